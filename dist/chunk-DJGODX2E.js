import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  questionsIn,
  textOf
} from "./chunk-ONNHVQHM.js";

// src/admission/priority.ts
var RANKS = { harmless: 0, risky: 1, doubtful: 2 };
var RESERVES = [0.25, 0.1, 0];
var rankOf = ({ evidence, risky }) => questionsIn(evidence).length > 0 ? RANKS.doubtful : risky ? RANKS.risky : RANKS.harmless;
function policySkip(policy, trigger, turn) {
  const { evidence } = turn;
  if (policy.skipTriggers.some((each) => each === trigger)) return "trigger";
  if (policy.review === "never" || policy.review === "risky" && !turn.risky) return "policy";
  const isEmpty = evidence.calls === 0 && !textOf(evidence, "answer");
  const mayOwe = evidence.ending === "silent" && (rankOf(turn) === RANKS.doubtful || policy.rules.length + policy.rulesFrom.length > 0);
  return isEmpty && !mayOwe ? "no-answer" : void 0;
}

export {
  RANKS,
  RESERVES,
  rankOf,
  policySkip
};
