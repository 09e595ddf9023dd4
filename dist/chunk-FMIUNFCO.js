import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  dotted
} from "./chunk-ZHIGPDUG.js";
import {
  count,
  dollars
} from "./chunk-34H6RZAR.js";
import {
  GAPS
} from "./chunk-YQDAMSAZ.js";
import {
  UNPROVEN,
  isTurn,
  isUnproven,
  standingIn
} from "./chunk-QS7LELJ7.js";
import {
  ZodBigInt,
  ZodBoolean,
  ZodDate,
  ZodISODate,
  ZodISODateTime,
  ZodISODuration,
  ZodISOTime,
  ZodNumber,
  ZodString,
  _coercedBigint,
  _coercedBoolean,
  _coercedDate,
  _coercedNumber,
  _coercedString,
  _isoDate,
  _isoDateTime,
  _isoDuration,
  _isoTime
} from "./chunk-UYL2MBMR.js";
import {
  __export
} from "./chunk-UOFCCHBS.js";

// node_modules/zod/v4/classic/iso.js
var iso_exports = {};
__export(iso_exports, {
  ZodISODate: () => ZodISODate,
  ZodISODateTime: () => ZodISODateTime,
  ZodISODuration: () => ZodISODuration,
  ZodISOTime: () => ZodISOTime,
  date: () => date,
  datetime: () => datetime,
  duration: () => duration,
  time: () => time
});
function datetime(params) {
  return _isoDateTime(ZodISODateTime, params);
}
function date(params) {
  return _isoDate(ZodISODate, params);
}
function time(params) {
  return _isoTime(ZodISOTime, params);
}
function duration(params) {
  return _isoDuration(ZodISODuration, params);
}

// node_modules/zod/v4/classic/coerce.js
var coerce_exports = {};
__export(coerce_exports, {
  bigint: () => bigint,
  boolean: () => boolean,
  date: () => date2,
  number: () => number,
  string: () => string
});
function string(params) {
  return _coercedString(ZodString, params);
}
function number(params) {
  return _coercedNumber(ZodNumber, params);
}
function boolean(params) {
  return _coercedBoolean(ZodBoolean, params);
}
function bigint(params) {
  return _coercedBigint(ZodBigInt, params);
}
function date2(params) {
  return _coercedDate(ZodDate, params);
}

// src/surfaces/present/rows.ts
var OUTCOMES = [
  "flagged",
  "gap",
  "unproven",
  "error",
  "suspended",
  "skipped",
  "other",
  "clean"
];
var shownStatus = (row) => isUnproven(row) ? UNPROVEN : row.status;
var outcomeOf = (row) => OUTCOMES.find((outcome) => outcome === shownStatus(row)) ?? "other";
var titleOf = (outcome) => outcome.charAt(0).toUpperCase() + outcome.slice(1);
var SKIPS = new Map(
  Object.entries({
    policy: "left out by the review setting",
    trigger: "left out by skipTriggers",
    superseded: "a newer turn took its place",
    budget: "the hour's reviews were spent, or kept for risky turns",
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
  return row.headline || standingIn(row)[0]?.claim || fallback;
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
  iso_exports,
  coerce_exports,
  OUTCOMES,
  shownStatus,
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
