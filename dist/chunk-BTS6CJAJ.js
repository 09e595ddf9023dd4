import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  EVIDENCE_DAYS
} from "./chunk-WRMBIYLO.js";
import {
  standingIn
} from "./chunk-ZAVXLW5Q.js";

// src/surfaces/present/story.ts
function markedAnswer(row) {
  const answer = row.story?.answer ?? "";
  const patterns = standingIn(row).filter(({ dismissed }) => dismissed?.as !== "wrong").map(({ said, quote }) => (said ?? quote).match(/[\p{L}\p{N}]+/gu)?.slice(0, 200) ?? []).filter((words) => words.length > 0).map((words) => words.join("[^\\p{L}\\p{N}]+"));
  return patterns.length > 0 ? answer.split(new RegExp(`(${patterns.join("|")})`, "iu")) : [answer];
}
var outcomeOfCall = ({ outcome }) => outcome.toLowerCase();
var whyNoStory = ({ story, findings, forgotten }) => forgotten ? "Its text was erased with its session's." : !story && findings.length > 0 ? `The answer and the calls are not on file. They are kept for ${EVIDENCE_DAYS} days, unless keepEvidence is "none".` : void 0;
var noCallIn = ({ partial }) => partial ? "No call is on record." : "No tool was called.";

export {
  markedAnswer,
  outcomeOfCall,
  whyNoStory,
  noCallIn
};
