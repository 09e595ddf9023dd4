import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  isLaterOutcome
} from "./chunk-3AP7WWYE.js";

// src/surfaces/present/policy.ts
var SHOWN = "review reviewer triageModel rules rulesFrom disabledChecks correct holdFor".split(
  " "
);
function policyLines(row) {
  const { policy } = row;
  if (!policy) return [];
  const { agent, job } = policy;
  const whose = [agent && `agent ${agent}`, job && `job ${job}`].filter(Boolean).join(" and ");
  return [
    whose ? `For ${whose}` : "The top level's",
    ...(isLaterOutcome(row) ? ["disabledChecks", "correct"] : SHOWN).filter((key) => policy[key]).map((key) => `${key}: ${[policy[key]].flat().join(", ")}`)
  ];
}

export {
  policyLines
};
