import { readSuspension, type Suspension } from "../admission/kill-switch.ts";
import type { Spending, SpendingStatus } from "../admission/spending.ts";
import { ACTION_CLAIM_CHECK } from "../checks/action-claims.ts";
import { CHECK_IDS, RETIRED_CHECK_IDS } from "../checks/ids.ts";
import type { Config } from "../config/schema.ts";
import { messageOf } from "../errors.ts";
import { readDismissals } from "../ledger/dismissals.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { MAX_UNWRITTEN_ROWS } from "../ledger/outbox.ts";
import { isTurn } from "../ledger/row.ts";
import type { Pipeline } from "../pipeline/pipeline.ts";
import { count, duration, whole } from "./present/figures.ts";
import { diskCommand, type Problem, problem, setEntryCommand } from "./problem.ts";

export type { Problem };

export interface Status extends SpendingStatus {
  enabled: boolean;
  suspended: boolean;
  suspendReason: string | null;
  lastTurnAt: string | null;
  queue: Pipeline["queue"];
  /** Turns known to have got no row; null when there is no such count. */
  missedTurns: number | null;
  problems: Problem[];
}

export interface StatusSources {
  config: Config;
  ledger: Ledger;
  spending: Spending;
  queue: Pipeline["queue"];
  lastTurnAt?: number;
  missedTurns: number;
  diskFailure?: string;
  hostProblems: Problem[];
}

const KNOWN_CHECKS = [...CHECK_IDS, ACTION_CLAIM_CHECK];
const isAccepted = (id: string): boolean => [...KNOWN_CHECKS, ...RETIRED_CHECK_IDS].includes(id);

const unwritable = (dir: string, failure: string): Problem =>
  problem(
    "state-unwritable",
    `Cannot write to ${dir} (${failure}). Free some space or fix its permissions; up to ${whole(MAX_UNWRITTEN_ROWS)} rows wait in memory.`,
    diskCommand(dir, failure),
  );

function findProblems(
  { config, ledger, diskFailure, missedTurns }: StatusSources,
  spending: SpendingStatus,
  suspension: Suspension | undefined,
): Problem[] {
  const { breakerState, governorMode, bucketRemaining, today } = spending;
  const isReviewing = config.enabled && config.review !== "never";
  const unknownChecks = config.disabledChecks.filter((id) => !isAccepted(id));
  return [
    suspension?.isUnreadable &&
      problem(
        "control-unreadable",
        `Reviews are suspended because ${suspension.reason}. Resuming rewrites it.`,
        "openclaw fractal resume",
      ),
    diskFailure !== undefined && unwritable(ledger.dir, diskFailure),
    missedTurns > 0 &&
      problem(
        "turns-missed",
        `${count(missedTurns, "turn")} got no row because too many were waiting. Check that ${ledger.dir} is writable; a restart clears the count.`,
        "openclaw gateway restart",
      ),
    isReviewing &&
      breakerState.state === "open" &&
      problem(
        "breaker-open",
        `Three reviews failed in a row, so the next is tried in ${duration(breakerState.opensAtMs - Date.now())}. "openclaw fractal feed" shows the errors. Once their cause is mended, you need not wait.`,
        "openclaw fractal resume --retry",
      ),
    isReviewing &&
      bucketRemaining < 1 &&
      problem(
        "bucket-empty",
        `All ${config.maxSpawnsPerHour} reviews an hour are spent. Wait, or raise the limit.`,
        setEntryCommand("config.maxSpawnsPerHour", Math.max(30, 2 * config.maxSpawnsPerHour)),
      ),
    isReviewing &&
      governorMode === "skip" &&
      problem(
        "budget-spent",
        `Reviews have used ${whole(today.tokens)} of today's ${whole(config.dailyTokenBudget ?? 0)} tokens and are paused. Wait, or raise the budget.`,
        setEntryCommand("config.dailyTokenBudget", Math.ceil(4 * today.tokens)),
      ),
    unknownChecks.length > 0 &&
      problem(
        "unknown-check",
        `disabledChecks names no such check: ${unknownChecks.join(", ")}. Choose from: ${KNOWN_CHECKS.join(", ")}.`,
        setEntryCommand("config.disabledChecks", config.disabledChecks.filter(isAccepted)),
      ),
  ].filter((found) => typeof found === "object");
}

async function lastRowTime(ledger: Ledger): Promise<number | undefined> {
  let last: number | undefined;
  await ledger.scan({}, ({ row, at }) => {
    if (isTurn(row)) last = at;
    return last === undefined;
  });
  return last;
}

/** Answers even when the ledger cannot be read, since that is when people ask. */
export async function readStatus(sources: StatusSources): Promise<Status> {
  const { config, ledger } = sources;
  const suspension = readSuspension(ledger.dir);
  const spending = sources.spending.status();
  const problems = [...sources.hostProblems, ...findProblems(sources, spending, suspension)];
  const unreadable = (what: string) => (error: unknown) => {
    const cause = `Cannot read the ${what} (${messageOf(error)}).`;
    problems.push(problem(`${what}-unreadable`, cause, diskCommand(ledger.dir, cause)));
    return undefined;
  };
  const lastTurnAt = sources.lastTurnAt ?? (await lastRowTime(ledger).catch(unreadable("ledger")));
  await readDismissals(ledger.dir).catch(unreadable("dismissals"));
  return {
    enabled: config.enabled,
    suspended: suspension !== undefined,
    suspendReason: suspension?.reason ?? null,
    ...spending,
    lastTurnAt: lastTurnAt === undefined ? null : new Date(lastTurnAt).toISOString(),
    queue: sources.queue,
    missedTurns: sources.missedTurns || null,
    problems,
  };
}
