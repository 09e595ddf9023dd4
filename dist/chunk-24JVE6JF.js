import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  shortRunId
} from "./chunk-PH23LCLK.js";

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
    row.unheeded && "That was the agent's last try at setting the person straight.",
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
var sentLines = ({ text, chats }) => [
  ...chats.map(
    ({ channel, to, failure }) => failure ? `Not delivered to ${to} on ${channel}: ${failure}. OpenClaw may yet deliver it, so it will not be sent again from here. To write to them yourself: openclaw message send` : `Sent to ${to} on ${channel}.`
  ),
  `\u201C${text}\u201D`
];
var LIMITS = {
  warn: "warn reaches channels only: web chat has no supported way to add a line, so use note or revise there. Channels that preview a reply as it is written stop doing so.",
  revise: "revise is on, so replies arrive whole and no longer stream. It works on the built-in runtime only, not on Codex or a CLI backend."
};
var limitsOf = (ways = []) => [...new Set(ways)].flatMap((way) => LIMITS[way] ?? []);

export {
  correctionOf,
  correctionTags,
  sentLines,
  limitsOf
};
