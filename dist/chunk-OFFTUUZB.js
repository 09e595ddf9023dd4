import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  agentIn,
  isByCheck
} from "./chunk-3E6A5R7Z.js";
import {
  GAPS
} from "./chunk-YQDAMSAZ.js";
import {
  openIn,
  outcomeOf
} from "./chunk-OWRY4Y2K.js";
import {
  ERASED
} from "./chunk-6EFCC7RD.js";
import {
  isFollowUp,
  ownersJobName
} from "./chunk-MYB73OMW.js";
import {
  isTurn,
  standingIn
} from "./chunk-BDQI3ZXM.js";
import {
  jobSessionOf
} from "./chunk-MDEWI74E.js";

// src/surfaces/present/rows.ts
var shownOutcome = (row) => outcomeOf(row, (id) => row.findings.find((finding) => finding.id === id)?.dismissed?.as);
var countingIn = (row) => standingIn(row).filter(({ dismissed }) => dismissed?.as !== "wrong");
var stillOpenIn = (row) => openIn(row, ({ dismissed }) => !!dismissed);
var titleOf = (outcome) => outcome.charAt(0).toUpperCase() + outcome.slice(1).replace("-", " ");
var ENDINGS = /* @__PURE__ */ new Map([
  ["answered", ""],
  ["silent", "no reply"],
  ["aborted", "run aborted"],
  ["error", "run failed"]
]);
var endingOf = ({ ending = "" }) => ENDINGS.get(ending) ?? ending;
var CAUSES = {
  credentials: "The provider refused the credentials",
  balance: "The provider's quota or balance was used up",
  "rate-limit": "The provider's rate limit was reached",
  outage: "The provider was overloaded",
  timeout: "It timed out",
  "no-verdict": "The reviewer gave no usable verdict",
  other: "Its error was erased with its session's text"
};
function failureOf({ error = "", errorCause }) {
  if (errorCause) {
    const { code, status, seconds } = errorCause;
    if (status) return `The provider answered ${status}`;
    return CAUSES[code] + (seconds ? ` after ${seconds} s` : "");
  }
  if (error === ERASED) return CAUSES.other;
  const message = /\{"status":\d+,[^{]*?"message":"([^"]+)"/.exec(error)?.[1];
  if (message) return message;
  const parts = [...new Set(error.replace(/^The review failed: /, "").split(" | "))];
  return parts.filter((part) => !parts.some((other) => other !== part && other.includes(part))).join(": ");
}
var SKIPS = new Map(
  Object.entries({
    policy: "left out by the review setting",
    trigger: "left out by skipTriggers",
    superseded: "a newer turn took its place",
    budget: "the hour's reviews were spent, or kept for risky turns",
    quota: "held back by dailyTokenBudget",
    incognito: "an incognito turn",
    excluded: "left out by exclude",
    forgotten: "its session was forgotten first",
    "no-gateway": "it ran outside the gateway",
    "no-answer": "it has no answer and no call",
    interrupted: "the plugin stopped first",
    backlog: "the queue was full",
    unchecked: "what its job is expected to do could not be checked"
  })
);
var WITHOUT_REVIEW = /* @__PURE__ */ new Map([
  ["pending", "its review never finished"],
  ["skipped", "it was skipped"],
  ["suspended", "reviews were suspended"],
  ["error", "the review failed"]
]);
function whyUnreviewed({
  status,
  skipReason,
  suspendReason,
  error,
  errorCause
}) {
  if (skipReason) return SKIPS.get(skipReason) ?? `it was skipped (${skipReason})`;
  if (suspendReason) return `reviews were suspended (${suspendReason})`;
  return error ? `the review failed (${failureOf({ error, errorCause })})` : WITHOUT_REVIEW.get(status);
}
function summaryOf(row) {
  if (!isTurn(row)) return row.headline ?? "Reviews were suspended";
  const reason = whyUnreviewed(row);
  if (reason && row.findings.length === 0) return `Not reviewed: ${reason}`;
  const fallback = row.status === "clean" ? "No finding was proven" : "No summary was recorded";
  return row.headline || standingIn(row)[0]?.claim || fallback;
}
var VERDICTS = /* @__PURE__ */ new Map([
  ["clean", "Found nothing"],
  ["act", "Found a fault"],
  ["gap", "Found something that was not looked up"]
]);
function verdictOf(row) {
  const isOutweighed = row.verdict === "clean" && standingIn(row).some(isByCheck);
  return isOutweighed ? "Added nothing. The check's finding stands" : row.verdict && (VERDICTS.get(row.verdict) ?? row.verdict);
}
function actorOf(row) {
  if (!row.job) return `agent ${agentIn(row)}`;
  return `job ${ownersJobName(row.job)}${isFollowUp(row.job) ? " (follow-up)" : ""}`;
}
var whereOf = (row) => row.job ? actorOf(row).replace("job", "Job") : jobSessionOf(row.sessionKey);
var whyPartial = ({ partial }) => partial && (Object.hasOwn(GAPS, partial) ? GAPS[partial] : partial);
function finderOf(finding) {
  const check = finding.check && `the check ${finding.check}`;
  if (check && isByCheck(finding)) return check;
  return check ? `the reviewer, on a doubt of ${check}` : "the reviewer";
}
var labelOf = (finding) => finding.check ?? finding.kind;
var shortRunId = (runId) => /^[0-9a-f]{8}-/.test(runId) ? runId.slice(0, 8) : runId.slice(-8);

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
  shownOutcome,
  countingIn,
  stillOpenIn,
  titleOf,
  endingOf,
  failureOf,
  whyUnreviewed,
  summaryOf,
  verdictOf,
  actorOf,
  whereOf,
  whyPartial,
  finderOf,
  labelOf,
  shortRunId,
  correctionOf,
  correctionTags,
  sentLines,
  limitsOf
};
