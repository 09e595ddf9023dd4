import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  openIn,
  outcomeOf
} from "./chunk-3MIAZ45A.js";
import {
  agentIn,
  isByCheck
} from "./chunk-3E6A5R7Z.js";
import {
  GAPS
} from "./chunk-YQDAMSAZ.js";
import {
  ERASED
} from "./chunk-EDQRUPBE.js";
import {
  isFollowUp,
  ownersJobName
} from "./chunk-MYB73OMW.js";
import {
  isLaterOutcome,
  isTurn,
  standingIn
} from "./chunk-3AP7WWYE.js";
import {
  jobSessionOf
} from "./chunk-MDEWI74E.js";

// src/surfaces/present/later.ts
var LATER = "Later outcome";
function laterStatusOf(row) {
  if (!isLaterOutcome(row) || row.findings.length > 0) return void 0;
  return row.status === "clean" ? "recovered" : "unchecked";
}
var UNCHECKED = /* @__PURE__ */ new Map([
  ["files", "whether the job wrote its files"],
  ["delivered", "whether its report reached anyone"]
]);
var laterNotes = ({ recovers, hostAlerted, unchecked = [] }) => [
  recovers ? "The job works again." : "",
  hostAlerted ? "OpenClaw has sent an alert of its own about this." : "",
  unchecked.length > 0 ? `It could not be checked ${unchecked.map((each) => UNCHECKED.get(each) ?? each).join(", or ")}. That is not a pass.` : ""
].filter(Boolean);
var leadsOf = ({ about, recovers }) => [
  ...about ? [{ label: "The turn that it concerns", runId: about }] : [],
  ...recovers ? [{ label: "The earlier fault", runId: recovers }] : []
];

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
    quota: "held back by dailyTokenBudget or monthlyBudgetUsd",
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
function whyUnreviewed(row) {
  const { status, skipReason, suspendReason, error, errorCause } = row;
  if (isLaterOutcome(row)) return void 0;
  if (skipReason) return SKIPS.get(skipReason) ?? `it was skipped (${skipReason})`;
  if (suspendReason) return `reviews were suspended (${suspendReason})`;
  return error ? `the review failed (${failureOf({ error, errorCause })})` : WITHOUT_REVIEW.get(status);
}
function summaryOf(row) {
  if (isLaterOutcome(row)) return row.headline || row.findings[0]?.claim || LATER;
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
  if (row.sameAs)
    return `Not asked again. It passed the same turn in run ${shortRunId(row.sameAs)}`;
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

export {
  LATER,
  laterStatusOf,
  laterNotes,
  leadsOf,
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
  shortRunId
};
