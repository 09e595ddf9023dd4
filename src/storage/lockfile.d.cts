export function loadLockfile(): typeof import("proper-lockfile");
