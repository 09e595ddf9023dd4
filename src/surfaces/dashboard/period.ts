import type { Ledger } from "../../ledger/ledger.ts";
import { type Spend, spendIn } from "../../ledger/spend.ts";
import { type Cell, OUTCOMES, type Outcome, sumOf } from "../../ledger/traits.ts";
import { DAY_MS } from "../../time.ts";
import { startOfDay } from "../present/figures.ts";
import type { Query } from "./query.ts";

const MAX_CHART_DAYS = 90;

/** The rows that record a suspend are no turns, so the page neither lists nor counts them. */
export const TURNS = { isTurn: true };

export interface Tally {
  turns: number;
  reviewed: number;
  /** Reviews that failed, also of turns that a check flagged. */
  errors: number;
  outcomes: Record<Outcome, number>;
  open: number;
  dismissed: number;
  spend: Spend;
}

export type Day = Tally & { at: number };

export const sinceOf = (days: Query["days"], now: number): number | undefined =>
  days === "all" ? undefined : startOfDay(now) - (Number(days) - 1) * DAY_MS;

export function tally(cells: Cell[] = []): Tally {
  const outcomes = OUTCOMES.map((name) => [
    name,
    sumOf(cells, "runs", ({ outcome }) => outcome === name),
  ]);
  return {
    turns: sumOf(cells, "runs"),
    reviewed: sumOf(cells, "runs", ({ isReviewed }) => isReviewed),
    errors: sumOf(cells, "runs", ({ hasFailed }) => hasFailed),
    outcomes: Object.fromEntries(outcomes),
    open: sumOf(cells, "open"),
    dismissed: sumOf(cells, "dismissed"),
    spend: spendIn(cells),
  };
}

/** Oldest first, up to today. */
export async function readDays(ledger: Ledger, days: Query["days"], now: number): Promise<Day[]> {
  const length = days === "all" ? MAX_CHART_DAYS : Number(days);
  const since = startOfDay(now) - (length - 1) * DAY_MS;
  const byDay = Map.groupBy(
    await ledger.query("cells", { having: TURNS, since }, true),
    ({ day }) => day,
  );
  return Array.from({ length }, (_, index) => since + index * DAY_MS).map((at) => ({
    at,
    ...tally(byDay.get(at)),
  }));
}
