import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  isFollowUp,
  ownersJobName
} from "./chunk-MYB73OMW.js";
import {
  STATUSES,
  UNPROVEN,
  isLaterOutcome,
  isTurn,
  isUnproven,
  isUnreviewed,
  standingIn,
  totalTokens
} from "./chunk-3AP7WWYE.js";
import {
  agentOf
} from "./chunk-MDEWI74E.js";
import {
  sha256
} from "./chunk-FQUXSGRB.js";

// src/ledger/traits.ts
var OUTCOMES = [
  "flagged",
  "gap",
  "unproven",
  "cut-short",
  "error",
  "suspended",
  "skipped",
  "false-alarm",
  "other",
  "clean"
];
var CUT_SHORT = "cut-short";
var DOUBTFUL = "doubtful";
var STATUS_FILTERS = [...STATUSES, UNPROVEN, CUT_SHORT, DOUBTFUL];
var isCutShort = ({ ending }) => ending === "aborted" || ending === "error";
var openDoubts = (row) => isUnreviewed(row) && row.doubts || [];
function shownStatus(row) {
  if (isUnproven(row)) return UNPROVEN;
  return row.status === "clean" && isCutShort(row) ? CUT_SHORT : row.status;
}
var openIn = (row, isDismissed) => row.forgotten ? [] : standingIn(row).filter((finding) => !isDismissed(finding));
function outcomeOf(row, dismissed) {
  const standing = standingIn(row);
  if (standing.length > 0 && standing.every(({ id }) => dismissed(id) === "wrong"))
    return "false-alarm";
  return OUTCOMES.find((each) => each === shownStatus(row)) ?? "other";
}
var isUnread = (row) => isUnreviewed(row) && row.ask === void 0 && row.findings.length === 0;
var distinct = (values) => [...new Set(values)].sort();
var nameHash = (name) => sha256(name).slice(0, 16);
var SCORED = ["turns", "flagged", "outcomes"];
function scoredIn(row, outcome, faults) {
  if (isLaterOutcome(row) && faults > 0) return ["outcomes"];
  if (!isTurn(row) || isUnread(row)) return [];
  if (faults > 0 || outcome === "flagged" || outcome === "gap") return ["turns", "flagged"];
  return isCutShort(row) ? [] : ["turns"];
}
function jobOf({ job, sessionKey }) {
  return isFollowUp(job) ? void 0 : job?.id ?? /^agent:[^:]+:cron:([^:]+)/.exec(sessionKey)?.[1];
}
function traitsOf(row, dismissals, correctedJob) {
  const dismissed = (id) => dismissals.get(id)?.as;
  const standing = standingIn(row);
  const counting = standing.filter(({ id }) => dismissed(id) !== "wrong");
  const hasFailed = row.error !== void 0 || row.status === "error";
  const outcome = outcomeOf(row, dismissed);
  return {
    isTurn: isTurn(row),
    isLater: isLaterOutcome(row),
    /** All but the rows that record a suspend. */
    isListed: isTurn(row) || isLaterOutcome(row),
    agentId: row.agentId ?? agentOf(row.sessionKey),
    agentModel: row.agentModel,
    trigger: row.trigger,
    job: correctedJob ?? jobOf(row),
    jobName: row.job && nameHash(ownersJobName(row.job)),
    status: row.status,
    skipReason: row.skipReason,
    outcome,
    /** The values of a status filter that match the row, besides its stored status. */
    listedAs: openDoubts(row).length > 0 ? [outcome, DOUBTFUL] : [outcome],
    isRead: !isUnread(row),
    scoredIn: scoredIn(row, outcome, counting.length),
    isReviewed: !isUnreviewed(row),
    hasFailed,
    /** A model was asked, and gave a verdict or failed to. */
    isTried: !isUnreviewed(row) && !row.sameAs || hasFailed && row.reviewer !== void 0,
    isCheckedOnly: row.findings.length > 0 && !!(row.skipReason ?? row.suspendReason ?? row.error),
    hasAbstained: Boolean(row.abstainedFindings),
    /** The kinds of the findings that stand. */
    kinds: distinct(standing.map(({ kind }) => kind)),
    /**
     * `kinds` without the findings dismissed as wrong. `faults` names those same findings by check, or
     * else by kind.
     */
    countingKinds: distinct(counting.map(({ kind }) => kind)),
    faults: distinct(counting.map(({ check, kind }) => check ?? kind)),
    findings: distinct([
      ...openIn(row, ({ id }) => dismissals.has(id)).map(() => "open"),
      ...standing.filter(({ id }) => dismissals.has(id)).map(() => "dismissed")
    ])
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
  "unpricedTokens",
  "estimates"
];
function measuresOf(row, dismissals, copies) {
  const { usage, costUsd = 0 } = row;
  const standing = standingIn(row);
  const dismissed = standing.filter(({ id }) => dismissals.has(id)).length;
  return {
    runs: 1,
    copies,
    open: openIn(row, ({ id }) => dismissals.has(id)).length,
    dismissed,
    input: Math.max(0, usage ? usage.input + usage.cacheRead + usage.cacheWrite : 0),
    cached: Math.max(0, usage?.cacheRead ?? 0),
    output: Math.max(0, usage?.output ?? 0),
    costUsd: Math.max(0, costUsd),
    unpricedTokens: usage && !(costUsd > 0) ? Math.max(0, totalTokens(usage)) : 0,
    estimates: Number(!!usage && row.usageEstimated === true)
  };
}
var sumOf = (cells, measure, passes = () => true) => cells.reduce((sum, cell) => sum + (passes(cell.traits) ? cell[measure] : 0), 0);
function fits(traits, { status, kind, job, agentId, agentModel, trigger, having }) {
  const wanted = Object.entries({ agentId, agentModel, trigger, kinds: kind, ...having });
  return (status === void 0 || traits.status === status || traits.listedAs.includes(status)) && (job === void 0 || traits.job === job || !!traits.jobName && traits.jobName === nameHash(job)) && wanted.every(
    ([name, value]) => value === void 0 || [traits[name]].flat().includes(value)
  );
}

export {
  OUTCOMES,
  CUT_SHORT,
  DOUBTFUL,
  STATUS_FILTERS,
  isCutShort,
  openDoubts,
  shownStatus,
  openIn,
  outcomeOf,
  SCORED,
  traitsOf,
  MEASURES,
  measuresOf,
  sumOf,
  fits
};
