import {
  GAPS,
  count,
  dollars,
  dotted
} from "./chunk-ZE7TU2UL.js";

// src/surfaces/describe.ts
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
function whyUnreviewed({
  status,
  skipReason,
  suspendReason,
  error
}) {
  if (skipReason) return SKIPS.get(skipReason) ?? skipReason;
  if (suspendReason) return `suspended (${suspendReason})`;
  if (status === "pending") return "its review never finished";
  return error ?? (["skipped", "suspended", "error"].includes(status) ? status : void 0);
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
  whyUnreviewed,
  whyPartial,
  labelOf,
  shortRunId,
  stateOf,
  spendOf
};
