// A file of its own, so that the bundler includes the library but runs it only when asked.
exports.loadLockfile = () => require("proper-lockfile");
