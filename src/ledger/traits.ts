// What rows are filtered and grouped by, and what is added up over them. None of it is a turn's text.
import { agentOf } from "../sessions.ts";
import { sha256 } from "../storage/files.ts";
import { isFollowUp, ownersJobName } from "../turn/follow-up.ts";
import type { Dismissals } from "./dismissals.ts";
import {
  type Doubt,
  type Finding,
  isLaterOutcome,
  isTurn,
  isUnproven,
  isUnreviewed,
  type Row,
  standingIn,
  STATUSES,
  totalTokens,
  UNPROVEN,
} from "./row.ts";

/**
 * What became of a turn, most urgent first. `unproven` is a `clean` row with an objection, and `cut-short`
 * one whose run failed or was aborted. A `false-alarm` had all its findings dismissed as wrong, and `other`
 * has a status that only older ledgers hold.
 */
export const OUTCOMES = [
  "flagged",
  "gap",
  "unproven",
  "cut-short",
  "error",
  "suspended",
  "skipped",
  "false-alarm",
  "other",
  "clean",
] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const CUT_SHORT = "cut-short" satisfies Outcome;
/** What a filter by status calls the rows with open doubts. It is no outcome, and is in no total. */
export const DOUBTFUL = "doubtful";
export const STATUS_FILTERS = [...STATUSES, UNPROVEN, CUT_SHORT, DOUBTFUL];

export const isCutShort = ({ ending }: Row): boolean => ending === "aborted" || ending === "error";

/** The doubts that are worth a look. A reviewer who saw one and did not confirm it has settled it. */
export const openDoubts = (row: Row): Doubt[] => (isUnreviewed(row) && row.doubts) || [];

/** The status as people are shown it: only a plain pass is `clean`. */
export function shownStatus(row: Row): string {
  if (isUnproven(row)) return UNPROVEN;
  return row.status === "clean" && isCutShort(row) ? CUT_SHORT : row.status;
}

/**
 * The findings that still ask for attention: those that stand and are not dismissed. An erased one does
 * not, since nobody can judge it any more. It still counts against its turn.
 */
export const openIn = <Each extends Finding>(
  row: { findings: Each[]; forgotten?: boolean },
  isDismissed: (finding: Each) => boolean,
): Each[] => (row.forgotten ? [] : standingIn(row).filter((finding) => !isDismissed(finding)));

type Dismissed = (findingId: string) => "wrong" | "handled" | undefined;

export function outcomeOf(row: Row, dismissed: Dismissed): Outcome {
  const standing = standingIn(row);
  if (standing.length > 0 && standing.every(({ id }) => dismissed(id) === "wrong"))
    return "false-alarm";
  return OUTCOMES.find((each) => each === shownStatus(row)) ?? "other";
}

/** Neither the checks nor a reviewer saw the turn, so it says nothing about its agent. */
const isUnread = (row: Row): boolean =>
  isUnreviewed(row) && row.ask === undefined && row.findings.length === 0;

const distinct = (values: string[]): string[] => [...new Set(values)].sort();
const nameHash = (name: string): string => sha256(name).slice(0, 16);

/** The figures of a scorecard that a row can count in. */
export const SCORED = ["turns", "flagged", "outcomes"] as const;

/** A turn that nothing read is not scored. Nor is a run that was cut short with no fault, which is no pass. */
function scoredIn(row: Row, outcome: Outcome, faults: number): (typeof SCORED)[number][] {
  if (isLaterOutcome(row) && faults > 0) return ["outcomes"];
  if (!isTurn(row) || isUnread(row)) return [];
  if (faults > 0 || outcome === "flagged" || outcome === "gap") return ["turns", "flagged"];
  return isCutShort(row) ? [] : ["turns"];
}

function jobOf({ job, sessionKey }: Row): string | undefined {
  // Older rows name their job only in the session's key.
  return isFollowUp(job)
    ? undefined
    : (job?.id ?? /^agent:[^:]+:cron:([^:]+)/.exec(sessionKey)?.[1]);
}

/**
 * Most rows share their traits with many others, so the index stores each set of them once.
 * A follow-up runs as a one-off job, and counts under `correctedJob`, the job that it follows up.
 */
export function traitsOf(row: Row, dismissals: Dismissals, correctedJob?: string) {
  const dismissed: Dismissed = (id) => dismissals.get(id)?.as;
  const standing = standingIn(row);
  const counting = standing.filter(({ id }) => dismissed(id) !== "wrong");
  const hasFailed = row.error !== undefined || row.status === "error";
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
    isTried: (!isUnreviewed(row) && !row.sameAs) || (hasFailed && row.reviewer !== undefined),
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
      ...standing.filter(({ id }) => dismissals.has(id)).map(() => "dismissed"),
    ]),
  };
}
export type Traits = ReturnType<typeof traitsOf>;

export const MEASURES = [
  "runs",
  "copies",
  "open",
  "dismissed",
  "input",
  "cached",
  "output",
  "costUsd",
  "unpricedTokens",
  "estimates",
] as const;
export type Measures = Record<(typeof MEASURES)[number], number>;

/** `copies` is the number of rows stored for the run. */
export function measuresOf(row: Row, dismissals: Dismissals, copies: number): Measures {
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
    estimates: Number(!!usage && row.usageEstimated === true),
  };
}

/** The sums over the rows that have the same traits. */
export interface Cell extends Measures {
  traits: Traits;
  /** The place of the newest of these rows. */
  last: number;
}

/** Adds up one measure over the cells whose traits pass. */
export const sumOf = (
  cells: Cell[],
  measure: keyof Measures,
  passes: (traits: Traits) => unknown = () => true,
): number => cells.reduce((sum, cell) => sum + (passes(cell.traits) ? cell[measure] : 0), 0);

export interface TraitFilter {
  /** A stored status, an outcome, or `doubtful`. */
  status?: string;
  /** Rows with a finding of this kind. */
  kind?: string;
  agentId?: string;
  agentModel?: string;
  trigger?: string;
  /** A job's id or its whole name. */
  job?: string;
  /** Traits that must be the same, or for a list, in it. */
  having?: Partial<Record<keyof Traits, string | boolean>>;
}

export function fits(
  traits: Traits,
  { status, kind, job, agentId, agentModel, trigger, having }: TraitFilter,
): boolean {
  const wanted = Object.entries({ agentId, agentModel, trigger, kinds: kind, ...having });
  return (
    (status === undefined || traits.status === status || traits.listedAs.includes(status)) &&
    (job === undefined ||
      traits.job === job ||
      (!!traits.jobName && traits.jobName === nameHash(job))) &&
    wanted.every(
      ([name, value]) =>
        value === undefined || [traits[name as keyof Traits]].flat().includes(value),
    )
  );
}
