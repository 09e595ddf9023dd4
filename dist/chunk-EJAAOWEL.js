import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  UNPROVEN,
  isTurn,
  isUnproven,
  isUnreviewed,
  standingIn,
  totalTokens
} from "./chunk-ZAVXLW5Q.js";
import {
  agentOf
} from "./chunk-QJYCBAP5.js";
import {
  sha256
} from "./chunk-FQUXSGRB.js";

// src/ledger/traits.ts
var OUTCOMES = [
  "flagged",
  "gap",
  "unproven",
  "error",
  "suspended",
  "skipped",
  "false-alarm",
  "other",
  "clean"
];
function outcomeOf(row, dismissed) {
  const standing = standingIn(row);
  if (standing.length > 0 && standing.every(({ id }) => dismissed(id) === "wrong"))
    return "false-alarm";
  return OUTCOMES.find((each) => each === (isUnproven(row) ? UNPROVEN : row.status)) ?? "other";
}
var isUnread = (row) => isUnreviewed(row) && row.ask === void 0 && row.findings.length === 0;
var distinct = (values) => [...new Set(values)].sort();
var nameHash = (name) => sha256(name).slice(0, 16);
function traitsOf(row, dismissals) {
  const dismissed = (id) => dismissals.get(id)?.as;
  const standing = standingIn(row);
  const counting = standing.filter(({ id }) => dismissed(id) !== "wrong");
  const hasFailed = row.error !== void 0 || row.status === "error";
  return {
    isTurn: isTurn(row),
    agentId: row.agentId ?? agentOf(row.sessionKey),
    agentModel: row.agentModel,
    trigger: row.trigger,
    // Older rows name their job only in the session's key.
    job: row.job?.id ?? /^agent:[^:]+:cron:([^:]+)/.exec(row.sessionKey)?.[1],
    jobName: row.job && nameHash(row.job.name),
    status: row.status,
    skipReason: row.skipReason,
    outcome: outcomeOf(row, dismissed),
    isRead: !isUnread(row),
    isReviewed: !isUnreviewed(row),
    isUnproven: isUnproven(row),
    hasFailed,
    /** A model was asked, and gave a verdict or failed to. */
    isTried: !isUnreviewed(row) || hasFailed && row.reviewer !== void 0,
    isCheckedOnly: row.findings.length > 0 && !!(row.skipReason ?? row.suspendReason ?? row.error),
    hasAbstained: Boolean(row.abstainedFindings),
    /** The kinds of the findings that stand. */
    kinds: distinct(standing.map(({ kind }) => kind)),
    /** The same without those dismissed as wrong; and their checks, or for the reviewer's their kinds. */
    countingKinds: distinct(counting.map(({ kind }) => kind)),
    faults: distinct(counting.map(({ check, kind }) => check ?? kind)),
    findings: distinct(standing.map(({ id }) => dismissed(id) ? "dismissed" : "open"))
  };
}
var MEASURES = [
  "runs",
  "copies",
  "open",
  "dismissed",
  "input",
  "cached",
  "output",
  "costUsd",
  "unpriced"
];
function measuresOf(row, dismissals, copies) {
  const { usage, costUsd = 0 } = row;
  const standing = standingIn(row);
  const dismissed = standing.filter(({ id }) => dismissals.has(id)).length;
  return {
    runs: 1,
    copies,
    open: standing.length - dismissed,
    dismissed,
    input: Math.max(0, usage ? usage.input + usage.cacheRead + usage.cacheWrite : 0),
    cached: Math.max(0, usage?.cacheRead ?? 0),
    output: Math.max(0, usage?.output ?? 0),
    costUsd: Math.max(0, costUsd),
    unpriced: Number(!!usage && totalTokens(usage) > 0 && !costUsd)
  };
}
var sumOf = (cells, measure, passes = () => true) => cells.reduce((sum, cell) => sum + (passes(cell.traits) ? cell[measure] : 0), 0);
function fits(traits, { status, kind, job, agentId, agentModel, trigger, having }) {
  const wanted = Object.entries({ agentId, agentModel, trigger, kinds: kind, ...having });
  return (status === void 0 || traits.status === status || status === UNPROVEN && traits.isUnproven) && (job === void 0 || traits.job === job || !!traits.jobName && traits.jobName === nameHash(job)) && wanted.every(
    ([name, value]) => value === void 0 || [traits[name]].flat().includes(value)
  );
}

export {
  OUTCOMES,
  outcomeOf,
  traitsOf,
  MEASURES,
  measuresOf,
  sumOf,
  fits
};
