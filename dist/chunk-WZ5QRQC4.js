import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/surfaces/present/state.ts
function stateOf({ enabled, suspended, suspendReason, breakerState }) {
  if (!enabled) return "off";
  if (suspended) return `suspended (${suspendReason})`;
  return breakerState.state === "open" ? "paused after failed reviews" : "on";
}

export {
  stateOf
};
