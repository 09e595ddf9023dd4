import { hub } from "./hub.ts";

export const LANE_PREFIX = "fractal-reflection:";

/** The host rewrites a bare key to `agent:<id>:<key>`. */
export const isLaneKey = (sessionKey: string): boolean =>
  /^(?:agent:[^:]+:)?fractal-reflection:/.test(sessionKey);

/** The key alone must suffice: after a crash the host can restart a stored lane of version 0.1.0. */
export function isLane({ sessionKey, runId }: { sessionKey?: string; runId?: string }): boolean {
  return isLaneKey(sessionKey ?? "") || hub.lanes.has(runId ?? "");
}
