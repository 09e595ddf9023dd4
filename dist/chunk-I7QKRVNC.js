import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  dotted
} from "./chunk-PM4MGTBD.js";
import {
  count,
  dollars
} from "./chunk-LRJSFUVC.js";

// src/surfaces/present/state.ts
function stateOf({ enabled, suspended, suspendReason, breakerState }) {
  if (!enabled) return "off";
  if (suspended) return `suspended (${suspendReason})`;
  return breakerState.state === "open" ? "paused after failed reviews" : "on";
}
var spendOf = ({ reviews, tokens, costUsd }) => dotted(count(reviews, "review"), count(tokens, "token"), costUsd > 0 && dollars(costUsd));

export {
  stateOf,
  spendOf
};
