import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  shortRunId
} from "./chunk-6TTUFMFC.js";

// src/surfaces/present/corrections.ts
var DONE = {
  warn: "The chat was warned.",
  note: "A note was left for the agent's next turn.",
  revise: "The agent was sent back.",
  "follow-up": "The job got one more turn."
};
var TAGS = {
  warn: "chat warned",
  note: "note left",
  revise: "sent back",
  "follow-up": "followed up"
};
var fared = (recheck) => recheck === "passed" ? "passed the checks" : recheck === "flagged" ? "was flagged too" : "could not be checked";
var worded = (words, { corrections = [] }) => corrections.map((way) => Object.hasOwn(words, way) && words[way] || way);
function correctionOf(row) {
  const { corrects, recheck, answeredBy } = row;
  return [
    corrects && `This answers a correction of run ${shortRunId(corrects)}, and ${fared(recheck)}.`,
    ...worded(DONE, row),
    recheck && !corrects && `Its second answer ${fared(recheck)}.`,
    answeredBy && `Its next answer, in run ${shortRunId(answeredBy.runId)}, ${fared(answeredBy.recheck)}.`
  ].filter(Boolean).join(" ");
}
var correctionTags = (row) => [
  ...row.corrects ? ["after a correction"] : [],
  ...worded(TAGS, row),
  ...row.recheck ? [`new answer ${row.recheck}`] : []
];
var LIMITS = {
  warn: "warn reaches channels only: web chat has no supported way to add a line, so use note or revise there. Channels that preview a reply as it is written stop doing so.",
  revise: "revise is on, so replies arrive whole and no longer stream. It works on the built-in runtime only, not on Codex or a CLI backend."
};
var limitsOf = (ways = []) => [...new Set(ways)].flatMap((way) => LIMITS[way] ?? []);

export {
  correctionOf,
  correctionTags,
  limitsOf
};
