import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  countingIn
} from "./chunk-OFFTUUZB.js";
import {
  EVIDENCE_DAYS
} from "./chunk-T5ROQUQK.js";

// src/surfaces/present/dismissing.ts
var MEANINGS = {
  wrong: "the finding is mistaken",
  handled: "it was right, and has been dealt with"
};
var EFFECTS = {
  wrong: "It leaves the scorecards, and its repeats will not notify.",
  handled: "It stays in the scorecards. If it comes back, it notifies again."
};
var BOTH_WAYS = `wrong (${MEANINGS.wrong}) or handled (${MEANINGS.handled})`;
function whatChanged({
  as,
  note,
  was,
  isOpen
}) {
  if (as) return `Dismissed as ${as}${note ? ", with your note" : ""}. ${EFFECTS[as]}`;
  if (!was) return "The finding was not dismissed, so nothing changed.";
  return isOpen ? "The finding is open again." : "The dismissal is taken back.";
}

// src/surfaces/present/doubts.ts
var WORTH_A_LOOK = "Worth a look";
var UNCONFIRMED = "Unconfirmed: no reviewer has judged this, and it counts as no fault.";
var PHRASES = new Map(
  Object.entries({
    "unbacked-action": "Work reported done may not have happened",
    "unrepaired-failure": "A failure may have been passed over",
    "unverified-success": "A reported pass may not be borne out",
    "overwritten-file": "A file may have been replaced, not added to",
    "invented-identifier": "An id or a link may be made up",
    "unopened-file": "It may report on something that it did not read",
    "empty-promise": "A promise may have nothing scheduled behind it",
    "secret-exposed": "A secret may have been exposed",
    "call-loop": "A call may have been repeated in vain",
    "printed-call": "A call may have been printed, not made",
    "action-claim": "A claimed change may not be on disk"
  })
);
var phraseOf = ({ check }) => PHRASES.get(check) ?? `The check ${check} has a doubt`;

// src/surfaces/present/story.ts
function markedAnswer(row) {
  const answer = row.story?.answer ?? "";
  const patterns = countingIn(row).map(({ said, quote }) => (said ?? quote).match(/[\p{L}\p{N}]+/gu)?.slice(0, 200) ?? []).filter((words) => words.length > 0).map((words) => words.join("[^\\p{L}\\p{N}]+"));
  return patterns.length > 0 ? answer.split(new RegExp(`(${patterns.join("|")})`, "iu")) : [answer];
}
var outcomeOfCall = ({ outcome }) => outcome.toLowerCase();
var whyNoStory = ({ story, findings, forgotten }) => forgotten ? `Its text was erased with its session's${findings.length > 0 ? ", so its findings are no longer open" : ""}.` : !story && findings.length > 0 ? `The answer and the calls are not on file. They are kept for ${EVIDENCE_DAYS} days, unless keepEvidence is "none".` : void 0;
var noCallIn = ({ partial }) => partial ? "No call is on record." : "No tool was called.";

export {
  MEANINGS,
  EFFECTS,
  BOTH_WAYS,
  whatChanged,
  WORTH_A_LOOK,
  UNCONFIRMED,
  phraseOf,
  markedAnswer,
  outcomeOfCall,
  whyNoStory,
  noCallIn
};
