import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/watch/overview.ts
var RUN_STATES = ["done", "flagged", "failed", "missed", "unchecked"];

export {
  RUN_STATES
};
