import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  dotted
} from "./chunk-ZHIGPDUG.js";
import {
  count,
  dollars
} from "./chunk-34H6RZAR.js";
import {
  fingerprintOf
} from "./chunk-DIY5C6TO.js";
import {
  GAPS
} from "./chunk-YQDAMSAZ.js";
import {
  appendDismissal,
  readDismissals
} from "./chunk-SWP5ZGTB.js";
import {
  UNPROVEN,
  isTurn,
  isUnproven,
  standingIn
} from "./chunk-LNV7V5EQ.js";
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
} from "./chunk-YOPSHE3B.js";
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

// src/surfaces/findings.ts
var MIN_PART_CHARS = 4;
var UNIQUE_AMONG_ROWS = 1e4;
var REVIEW_LAG_MS = 36e5;
var NoMatch = class extends Error {
};
var dismissalsOrNone = (dir) => readDismissals(dir).catch(() => /* @__PURE__ */ new Map());
function withDismissals(row, dismissals) {
  const findings = row.findings.map((finding) => {
    const found = dismissals.get(finding.id);
    if (!found) return finding;
    return { ...finding, dismissed: { as: found.as, note: found.note, ts: found.ts } };
  });
  return { ...row, findings };
}
async function inFull(ledger, row) {
  const shown = withDismissals(row, await dismissalsOrNone(ledger.dir));
  if (!row.corrections?.some((way) => way === "note" || way === "follow-up")) return shown;
  const sessionKey = row.trigger === "cron" ? void 0 : row.sessionKey;
  const since = Date.parse(row.ts) - REVIEW_LAG_MS;
  await ledger.scan({ sessionKey, since }, ({ row: { corrects, parentRunId, recheck } }) => {
    if (corrects === row.parentRunId) shown.answeredBy = { runId: parentRunId, recheck };
    return !shown.answeredBy;
  });
  return shown;
}
async function findRow(ledger, id) {
  const exact = await ledger.byRunId(id);
  if (exact) return exact;
  const isPartOf = (runId) => id.length >= MIN_PART_CHARS && (runId.startsWith(id) || runId.endsWith(id));
  const matches = [];
  let visited = 0;
  await ledger.scan({}, ({ row: row2 }) => {
    if (isPartOf(row2.parentRunId) || row2.findings.some((each) => each.id === id)) matches.push(row2);
    return matches.length < (++visited < UNIQUE_AMONG_ROWS ? 2 : 1);
  });
  const [row, other] = matches;
  if (!row) throw new NoMatch(`No run or finding has the id ${id}.`);
  if (!other) return row;
  throw new NoMatch(
    `${id} fits several runs, such as ${row.parentRunId} and ${other.parentRunId}.`
  );
}
async function dismiss(ledger, request, now) {
  const row = await findRow(ledger, request.findingId);
  const finding = row.findings.find(({ id }) => id === request.findingId);
  if (!finding) {
    const ids = row.findings.map(({ id }) => id).join(", ");
    throw new NoMatch(
      `${request.findingId} is a run, not a finding. Its findings: ${ids || "none"}.`
    );
  }
  const record = { ts: new Date(now).toISOString(), runId: row.parentRunId, ...request };
  await appendDismissal(ledger.dir, { ...record, fingerprint: fingerprintOf(finding) });
  return { ...record, claim: finding.claim };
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
    excluded: "left out by exclude",
    forgotten: "its session was forgotten first",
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
  NoMatch,
  dismissalsOrNone,
  withDismissals,
  inFull,
  findRow,
  dismiss,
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
