import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  count,
  dollars,
  dotted
} from "./chunk-CUXY22H6.js";
import {
  GAPS
} from "./chunk-YQDAMSAZ.js";
import {
  isTurn
} from "./chunk-UOEBOG6N.js";

// src/surfaces/present/rows.ts
var OUTCOMES = [
  "flagged",
  "gap",
  "error",
  "suspended",
  "skipped",
  "other",
  "clean"
];
var outcomeOf = ({ status }) => OUTCOMES.find((outcome) => outcome === status) ?? "other";
var titleOf = (outcome) => outcome.charAt(0).toUpperCase() + outcome.slice(1);
var SKIPS = new Map(
  Object.entries({
    policy: "left out by the review setting",
    trigger: "left out by skipTriggers",
    superseded: "a newer turn took its place",
    budget: "the hour's reviews were spent",
    quota: "held back by dailyTokenBudget",
    incognito: "an incognito turn",
    "no-gateway": "it ran outside the gateway",
    interrupted: "the plugin stopped first",
    backlog: "the queue was full"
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
  error
}) {
  if (skipReason) return SKIPS.get(skipReason) ?? `it was skipped (${skipReason})`;
  if (suspendReason) return `reviews were suspended (${suspendReason})`;
  return error ? `the review failed (${error})` : WITHOUT_REVIEW.get(status);
}
function summaryOf(row) {
  if (!isTurn(row)) return row.headline ?? "Reviews were suspended";
  const reason = whyUnreviewed(row);
  if (reason && row.findings.length === 0) return `Not reviewed: ${reason}`;
  const fallback = row.status === "clean" ? "No finding was proven" : "No summary was recorded";
  return row.headline || row.findings[0]?.claim || fallback;
}
var whyPartial = ({ partial }) => partial && (Object.hasOwn(GAPS, partial) ? GAPS[partial] : partial);
var labelOf = (finding) => finding.check ?? finding.kind;
var shortRunId = (runId) => /^[0-9a-f]{8}-/.test(runId) ? runId.slice(0, 8) : runId.slice(-8);
function stateOf({ enabled, suspended, suspendReason, breakerState }) {
  if (!enabled) return "off";
  if (suspended) return `suspended (${suspendReason})`;
  return breakerState.state === "open" ? "paused after failed reviews" : "on";
}
var spendOf = ({ reviews, tokens, costUsd }) => dotted(count(reviews, "review"), count(tokens, "token"), costUsd > 0 && dollars(costUsd));

export {
  OUTCOMES,
  outcomeOf,
  titleOf,
  whyUnreviewed,
  summaryOf,
  whyPartial,
  labelOf,
  shortRunId,
  stateOf,
  spendOf
};
