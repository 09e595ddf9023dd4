import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  RANKS,
  policySkip
} from "./chunk-DJGODX2E.js";
import {
  WAKE_MARKER
} from "./chunk-L6M4BXF2.js";

// src/surfaces/audit/past-turn.ts
function triggerOf({ job, ask }, sessionKey) {
  if (sessionKey.includes(":subagent:")) return "subagent";
  return job ? "cron" : WAKE_MARKER.test(ask) ? "heartbeat" : "user";
}
function isReviewed(policy, { turn, whose, rank, examine }) {
  if (turn.calls.length === 0 && !turn.answer) return !policySkip(policy, whose.trigger, examine());
  if (policy.skipTriggers.includes(whose.trigger)) return false;
  return policy.review === "every-turn" || policy.review === "risky" && rank > RANKS.harmless;
}

export {
  triggerOf,
  isReviewed
};
