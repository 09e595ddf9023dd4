import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  RUN_STATES
} from "./chunk-DI5YHHZT.js";
import {
  EVIDENCE_DAYS
} from "./chunk-JSQZP6AH.js";
import {
  countingIn
} from "./chunk-PH23LCLK.js";
import {
  dotted
} from "./chunk-PM4MGTBD.js";
import {
  moment
} from "./chunk-HKTUJFLL.js";
import {
  isTurn
} from "./chunk-3AP7WWYE.js";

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

// src/surfaces/present/jobs.ts
var MARKS = {
  done: "\u2713",
  flagged: "!",
  failed: "\u2717",
  missed: "\u25CB",
  unchecked: "?"
};
var LEGEND = `Oldest run first: ${dotted(...RUN_STATES.map((state) => `${MARKS[state]} ${state}`))}`;
var NO_RUN = "no run seen";
var STRIP_RUNS = 20;
var recentRuns = ({ runs }) => runs.slice(-STRIP_RUNS);
var stripOf = (job) => recentRuns(job).map(({ state }) => MARKS[state]).join("") || NO_RUN;
function troubleOf({ state, runs }) {
  const last = runs.at(-1)?.state ?? "done";
  return dotted(
    state === "disabled" && "disabled by OpenClaw",
    last !== "done" && `last run ${last}`
  );
}
var lastFaultOf = (job) => recentRuns(job).findLast(({ state, runId }) => state !== "done" && runId)?.runId;
function placeOf(job) {
  if (troubleOf(job))
    return job.state !== "disabled" && job.runs.at(-1)?.state === "unchecked" ? 1 : 0;
  return job.isMaintenance || job.state === "paused" ? 3 : 2;
}
var troubledFirst = (jobs) => jobs.toSorted((a, b) => placeOf(a) - placeOf(b) || a.name.localeCompare(b.name));
function nextRunOf({ state, nextRunAt }, now, timeZone) {
  if (state === "paused") return state;
  if (state === "disabled" || !nextRunAt) return "no next run";
  return `${nextRunAt < now ? "was due" : "next"} ${moment(nextRunAt, timeZone)}`;
}
var ownerOfJob = ({ agentId, isMaintenance }) => isMaintenance ? "OpenClaw's own" : `agent ${agentId}`;
function expectationsOf({
  expect: { files = [], delivered, outcome } = {}
}) {
  const all = dotted(delivered && "delivery", files.join(", "), outcome && `\u201C${outcome}\u201D`);
  return all && `Expects: ${all}`;
}

// src/surfaces/present/story.ts
function markedAnswer(row) {
  const answer = row.story?.answer ?? "";
  const patterns = countingIn(row).map(({ said, quote }) => (said ?? quote).match(/[\p{L}\p{N}]+/gu)?.slice(0, 200) ?? []).filter((words) => words.length > 0).map((words) => words.join("[^\\p{L}\\p{N}]+"));
  return patterns.length > 0 ? answer.split(new RegExp(`(${patterns.join("|")})`, "iu")) : [answer];
}
var outcomeOfCall = ({ outcome }) => outcome.toLowerCase();
var whyNoStory = (row) => row.forgotten ? `Its text was erased with its session's${row.findings.length > 0 ? ", so its findings are no longer open" : ""}.` : isTurn(row) && !row.story && row.findings.length > 0 ? `The answer and the calls are not on file. They are kept for ${EVIDENCE_DAYS} days, unless keepEvidence is "none".` : void 0;
var noCallIn = ({ partial }) => partial ? "No call is on record." : "No tool was called.";

export {
  MEANINGS,
  EFFECTS,
  BOTH_WAYS,
  whatChanged,
  WORTH_A_LOOK,
  UNCONFIRMED,
  phraseOf,
  MARKS,
  LEGEND,
  NO_RUN,
  recentRuns,
  stripOf,
  troubleOf,
  lastFaultOf,
  troubledFirst,
  nextRunOf,
  ownerOfJob,
  expectationsOf,
  markedAnswer,
  outcomeOfCall,
  whyNoStory,
  noCallIn
};
