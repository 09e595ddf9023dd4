import { readSuspension, type Suspension } from "../admission/kill-switch.ts";
import type { Spending, SpendingStatus } from "../admission/spending.ts";
import { localStart } from "../calendar.ts";
import { ACTION_CLAIM_CHECK } from "../checks/action-claims.ts";
import { CHECK_IDS, OUTCOME_CHECKS } from "../checks/ids.ts";
import { isReviewing, type Layer, layersOf } from "../config/policy.ts";
import type { Config } from "../config/schema.ts";
import { messageOf } from "../errors.ts";
import { readDeletions } from "../ledger/deletions.ts";
import { readDismissals } from "../ledger/dismissals.ts";
import { listArchives, whyUnreadable } from "../ledger/files.ts";
import { Rebuilding } from "../ledger/index/client.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { totalTokens } from "../ledger/row.ts";
import { readSpend, type Spend } from "../ledger/spend.ts";
import { MAX_UNWRITTEN_ROWS } from "../pipeline/row-writer.ts";
import type { Pipeline } from "../pipeline/pipeline.ts";
import { budgetSpent, unpricedModel } from "./budget-problems.ts";
import { count, duration, whole } from "./present/figures.ts";
import {
  diskCommand,
  type Problem,
  problem,
  setEntryCommand,
  settingAt,
  shellWord,
} from "./problem.ts";
import { reviewFailed } from "./review-failure.ts";

export interface Status extends SpendingStatus {
  enabled: boolean;
  suspended: boolean;
  suspendReason: string | null;
  lastTurnAt: string | null;
  /** By the owner's calendar, while `today` is the budget's UTC day. Absent while the ledger cannot be read. */
  spend?: { today: Spend; month: Spend };
  dailyTokenBudget?: number;
  /** The owner's. */
  timeZone: string;
  queue: Pipeline["queue"];
  /** Turns known to have got no row; null when there is no such count. */
  missedTurns: number | null;
  problems: Problem[];
}

export interface StatusSources {
  config: Config;
  ledger: Ledger;
  spending: Spending;
  timeZone: string;
  queue: Pipeline["queue"];
  lastTurnAt?: number;
  missedTurns: number;
  diskFailure?: string;
  hostProblems: Problem[];
}

const KNOWN_CHECKS: string[] = [...CHECK_IDS, ACTION_CLAIM_CHECK, ...OUTCOME_CHECKS];
const isKnownCheck = (id: string): boolean => KNOWN_CHECKS.includes(id);

const unwritable = (dir: string, failure: string): Problem =>
  problem(
    "state-unwritable",
    `Cannot write to ${dir} (${failure}). Free some space or fix its permissions; up to ${whole(MAX_UNWRITTEN_ROWS)} rows wait in memory.`,
    diskCommand(dir, failure),
  );

function unknownChecks({ path, disabledChecks = [] }: Layer): Problem | undefined {
  const unknown = disabledChecks.filter((id) => !isKnownCheck(id));
  if (unknown.length === 0) return undefined;
  const key = `${path}.disabledChecks`;
  const cause = `${settingAt(key)} names no such check: ${unknown.join(", ")}. Choose from: ${KNOWN_CHECKS.join(", ")}.`;
  return problem("unknown-check", cause, setEntryCommand(key, disabledChecks.filter(isKnownCheck)));
}

function findProblems(
  { config, ledger, diskFailure, missedTurns }: StatusSources,
  spending: SpendingStatus,
  suspension: Suspension | undefined,
): Problem[] {
  const { breakerState, bucketRemaining } = spending;
  const unforgotten = readDeletions(ledger.dir).find(({ failure }) => failure)?.failure;
  return [
    suspension?.isUnreadable &&
      problem(
        "control-unreadable",
        `Reviews are suspended because ${suspension.reason}. Resuming rewrites it.`,
        "openclaw fractal resume",
      ),
    diskFailure !== undefined && unwritable(ledger.dir, diskFailure),
    unforgotten !== undefined &&
      problem(
        "forget-unfinished",
        `Text of a deleted session may still be stored (${unforgotten}). Mend that; the gateway tries again each minute.`,
        diskCommand(ledger.dir, unforgotten),
      ),
    missedTurns > 0 &&
      problem(
        "turns-missed",
        `${count(missedTurns, "turn")} got no row because too many were waiting. Check that ${ledger.dir} is writable; a restart clears the count.`,
        "openclaw gateway restart",
      ),
    isReviewing(config) &&
      breakerState.state === "open" &&
      problem(
        "breaker-open",
        `Three reviews failed in a row, so the next is tried in ${duration(breakerState.opensAtMs - Date.now())}. "openclaw fractal feed" shows the errors. Once their cause is mended, you need not wait.`,
        "openclaw fractal resume --retry",
      ),
    isReviewing(config) &&
      bucketRemaining < 1 &&
      problem(
        "bucket-empty",
        `All ${config.maxSpawnsPerHour} reviews an hour are spent. Wait, or raise the limit.`,
        setEntryCommand("config.maxSpawnsPerHour", Math.max(30, 2 * config.maxSpawnsPerHour)),
      ),
    isReviewing(config) && budgetSpent(config, spending),
    ...layersOf(config).map(unknownChecks),
  ].filter((found) => typeof found === "object");
}

/** What the rows say of the plugin's health. */
async function readHealth({ config, ledger, hostProblems }: StatusSources) {
  const { failFast } = ledger;
  const [[last], [tried], unreadable] = await Promise.all([
    failFast.feed({ having: { isTurn: true }, limit: 1 }),
    failFast.feed({ having: { isTurn: true, isTried: true }, limit: 1 }),
    failFast.query("unreadableFiles"),
  ]);
  const wasUnpriced =
    config.monthlyBudgetUsd !== undefined &&
    !!tried?.usage &&
    totalTokens(tried.usage) > 0 &&
    !tried.costUsd &&
    !hostProblems.some(({ code }) => code === "unpriced-model");
  const problems = [
    isReviewing(config) && wasUnpriced && unpricedModel(tried.model ?? "of the last turn"),
    isReviewing(config) && tried?.error !== undefined && reviewFailed(tried, Date.now()),
    ...unreadable.map((file) =>
      problem(
        "ledger-file-unreadable",
        `${file} holds no readable row, so it counts nowhere. Rows are JSON Lines in UTF-8. Mend it or move it away.`,
        `head -c 300 ${shellWord(file)}`,
      ),
    ),
  ];
  const refused = listArchives(ledger.dir)
    .map(({ file }) => whyUnreadable(file))
    .find(Boolean);
  const cause = `Cannot read the ledger (${refused}). The rows of that file count nowhere.`;
  if (refused) problems.push(problem("ledger-unreadable", cause, diskCommand(ledger.dir, cause)));
  return {
    lastTurnAt: last && Date.parse(last.ts),
    problems: problems.filter((each) => each !== false),
  };
}

async function readCalendarSpend({ ledger, timeZone }: StatusSources, now: number) {
  const of = (unit: "day" | "month") =>
    readSpend(ledger.failFast, { since: localStart(unit, now, timeZone) });
  return { today: await of("day"), month: await of("month") };
}

/** Answers even when the ledger cannot be read, since that is when people ask. */
export async function readStatus(sources: StatusSources, now = Date.now()): Promise<Status> {
  const { config, ledger } = sources;
  const suspension = readSuspension(ledger.dir);
  const spending = sources.spending.status();
  const problems = [...sources.hostProblems, ...findProblems(sources, spending, suspension)];
  const unreadable = (what: string) => (error: unknown) => {
    const cause = `Cannot read the ${what} (${messageOf(error)}).`;
    problems.push(problem(`${what}-unreadable`, cause, diskCommand(ledger.dir, cause)));
    return undefined;
  };
  const unlessRebuilding = (what: string) => (error: unknown) =>
    error instanceof Rebuilding ? undefined : unreadable(what)(error);
  const health = await readHealth(sources).catch(unlessRebuilding("ledger"));
  const spend = health && (await readCalendarSpend(sources, now).catch(unlessRebuilding("spend")));
  problems.push(...(health?.problems ?? []));
  const lastTurnAt = sources.lastTurnAt ?? health?.lastTurnAt;
  await readDismissals(ledger.dir).catch(unreadable("dismissals"));
  return {
    enabled: config.enabled,
    suspended: suspension !== undefined,
    suspendReason: suspension?.reason ?? null,
    ...spending,
    spend,
    dailyTokenBudget: config.dailyTokenBudget,
    timeZone: sources.timeZone,
    lastTurnAt: lastTurnAt === undefined ? null : new Date(lastTurnAt).toISOString(),
    queue: sources.queue,
    missedTurns: sources.missedTurns || null,
    problems,
  };
}
