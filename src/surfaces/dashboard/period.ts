import type { Ledger } from "../../ledger/ledger.ts";
import { type Spend, spendIn } from "../../ledger/spend.ts";
import { type Cell, OUTCOMES, type Outcome, sumOf } from "../../ledger/traits.ts";
import { addDays, dateOf, spanOf, startOf } from "../../calendar.ts";
import type { Query } from "./query.ts";

const MAX_CHART_DAYS = 90;

/** The page lists turns and later outcomes, and counts the findings of both. It leaves out suspends. */
export const LISTED = { isListed: true };
const TURNS = { isTurn: true };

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

export type Day = Tally & { date: string };

/** The moment of a request, and the zone whose days the page shows. */
export interface Clock {
  now: number;
  timeZone: string;
}

export const sinceOf = (days: Query["days"], { now, timeZone }: Clock): number | undefined =>
  days === "all" ? undefined : startOf(addDays(dateOf(now, timeZone), 1 - Number(days)), timeZone);

export function tally(cells: Cell[] = []): Tally {
  const turns = cells.filter(({ traits }) => traits.isTurn);
  const outcomes = OUTCOMES.map((name) => [
    name,
    sumOf(turns, "runs", ({ outcome }) => outcome === name),
  ]);
  return {
    turns: sumOf(turns, "runs"),
    reviewed: sumOf(turns, "runs", ({ isReviewed }) => isReviewed),
    errors: sumOf(turns, "runs", ({ hasFailed }) => hasFailed),
    outcomes: Object.fromEntries(outcomes),
    open: sumOf(cells, "open"),
    dismissed: sumOf(cells, "dismissed"),
    spend: spendIn(cells),
  };
}

/** The charts' days, oldest first. All time is shown in parts: `earlier` and `later` are the last days of the next ones. */
export async function readDays(ledger: Ledger, query: Query, { now, timeZone }: Clock) {
  const isAll = query.days === "all";
  const length = isAll ? MAX_CHART_DAYS : Number(query.days);
  const today = dateOf(now, timeZone);
  const last = isAll && query.chart && query.chart < today ? query.chart : today;
  const dates = Array.from({ length }, (_, index) => addDays(last, index + 1 - length));
  const spans = dates.map((date) => spanOf(date, timeZone));
  const cells = await ledger.query("cellsOfEach", { having: TURNS }, spans);
  const earlier = addDays(last, -length);
  // From 1, since a row whose time cannot be read has the time 0 and belongs to no day.
  const before = { having: TURNS, since: 1, until: spanOf(earlier, timeZone).until, limit: 1 };
  const since = startOf(addDays(today, 1 - MAX_CHART_DAYS), timeZone);
  const recent = spendIn(await ledger.query("cells", { having: TURNS, since }));
  return {
    /** As on a subscription. It goes by the latest days, so that no choice of period changes the unit. */
    isInTokens: recent.costUsd === 0 && recent.unpricedTokens > 0,
    days: dates.map((date, index): Day => ({ date, ...tally(cells[index]) })),
    earlier: isAll && (await ledger.feed(before)).length > 0 ? earlier : undefined,
    later: last < today ? addDays(last, length) : undefined,
  };
}
export type Days = Awaited<ReturnType<typeof readDays>>;
