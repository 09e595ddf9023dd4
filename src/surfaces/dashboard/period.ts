import type { Ledger } from "../../ledger/ledger.ts";
import { isTurn, totalTokens } from "../../ledger/row.ts";
import type { Entry } from "../../ledger/segment.ts";
import { DAY_MS, startOfDay } from "../present/figures.ts";
import { type Outcome, outcomeOf, whyUnreviewed } from "../present/rows.ts";
import type { Query } from "./query.ts";

/** No request reads more rows than this, however large the ledger is. */
export const MAX_ROWS = 20_000;
const MAX_CHART_DAYS = 90;

export interface Period {
  /** Newest first. */
  entries: Entry[];
  /** The period holds older rows, which were not read. */
  isCut: boolean;
}

export interface Tally {
  turns: number;
  reviewed: number;
  outcomes: Partial<Record<Outcome, number>>;
  tokens: number;
  costUsd: number;
  /** Reviews that used tokens and have no recorded cost. */
  unpriced: number;
}

export type Day = Tally & { at: number };

const firstDay = (days: number, now: number): number => startOfDay(now) - (days - 1) * DAY_MS;

export async function readPeriod(
  ledger: Ledger,
  days: Query["days"],
  now: number,
): Promise<Period> {
  const entries: Entry[] = [];
  const since = days === "all" ? undefined : firstDay(Number(days), now);
  await ledger.scan({ since }, (entry) => entries.push(entry) <= MAX_ROWS);
  return { isCut: entries.splice(MAX_ROWS).length > 0, entries };
}

/** Unlike `Ledger.byRunId`, this gives up after `MAX_ROWS`. */
export async function findTurn(
  ledger: Ledger,
  runId: string,
): Promise<{ entry?: Entry; isCut: boolean }> {
  let entry: Entry | undefined;
  let read = 0;
  await ledger.scan({}, (candidate) => {
    if (++read > MAX_ROWS) return false;
    if (candidate.row.parentRunId === runId) entry = candidate;
    return !entry;
  });
  return { entry, isCut: read > MAX_ROWS };
}

export function tally(entries: Entry[]): Tally {
  const sum: Tally = { turns: 0, reviewed: 0, outcomes: {}, tokens: 0, costUsd: 0, unpriced: 0 };
  for (const { row } of entries) {
    if (!isTurn(row)) continue;
    const outcome = outcomeOf(row);
    const tokens = Math.max(0, row.usage ? totalTokens(row.usage) : 0);
    sum.turns++;
    sum.outcomes[outcome] = (sum.outcomes[outcome] ?? 0) + 1;
    if (!whyUnreviewed(row)) sum.reviewed++;
    sum.tokens += tokens;
    sum.costUsd += Math.max(0, row.costUsd ?? 0);
    if (tokens > 0 && !row.costUsd) sum.unpriced++;
  }
  return sum;
}

/** Oldest first, up to today. Days that were not read are left out, lest they look quiet. */
export function tallyDays({ entries, isCut }: Period, days: Query["days"], now: number): Day[] {
  const byDay = Map.groupBy(entries, ({ at }) => startOfDay(at));
  const today = startOfDay(now);
  const oldestRead = isCut ? startOfDay(entries.at(-1)?.at ?? 0) : -Infinity;
  const first = firstDay(days === "all" ? MAX_CHART_DAYS : Number(days), now);
  const tallies: Day[] = [];
  for (let at = Math.min(today, Math.max(first, oldestRead)); at <= today; at += DAY_MS) {
    tallies.push({ at, ...tally(byDay.get(at) ?? []) });
  }
  return tallies;
}
