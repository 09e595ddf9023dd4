// Spreads a budget over its period: tokens over a UTC day, and dollars over the owner's month.
import * as z from "zod";
import { addDays, dateOf, localStart, startOf } from "../calendar.ts";
import type { Spent } from "../ledger/spend.ts";
import { DAY_MS } from "../time.ts";
import { RANKS, RESERVES } from "./priority.ts";

/** The day counts as at least a quarter gone. Otherwise any use just after midnight would be far ahead of pace. */
const MIN_ELAPSED = 0.25;
/** The share of a month's budget that may be spent on its first morning. */
const HEAD_START = 0.1;
/** What a million tokens count for if their price is not known. Few models charge more for a review. */
export const ASSUMED_USD = 10;

export interface Pressure {
  governorMode: "full" | "triage-only" | "skip";
  derivedPressure: number;
}

/** Pressure is the share of the budget used minus the share of the UTC day elapsed. */
export function govern(usedTokens: number, budget: number | undefined, now: number): Pressure {
  if (budget === undefined) return { governorMode: "full", derivedPressure: 0 };
  const used = usedTokens / budget;
  const derivedPressure = used - Math.max(MIN_ELAPSED, (now % DAY_MS) / DAY_MS);
  if (used >= 0.85 || derivedPressure > 0.35) return { governorMode: "skip", derivedPressure };
  return { governorMode: derivedPressure > 0.1 ? "triage-only" : "full", derivedPressure };
}

export const Month = z.object({
  /** Such as `2026-01`. */
  id: z.string(),
  /** All that was spent. */
  usd: z.number(),
  /** The part of it that the budget let through, and in how many calls. The rest only leaves less to spread. */
  pacedUsd: z.number(),
  pacedCalls: z.number(),
});
export type Month = z.infer<typeof Month>;

export const countedUsd = ({ tokens, costUsd }: Spent): number =>
  costUsd || (tokens * ASSUMED_USD) / 1e6;

/** What the next call is likely to cost. Undefined before the first. */
export const usualUsd = ({ pacedUsd, pacedCalls }: Month): number | undefined =>
  pacedCalls > 0 ? pacedUsd / pacedCalls : undefined;

export function shareOfMonthGone(now: number, zone: string): number {
  const start = localStart("month", now, zone);
  const end = startOf(`${addDays(dateOf(start, zone), 31).slice(0, 7)}-01`, zone);
  return (now - start) / (end - start);
}

/**
 * The lowest rank of turn that the month's budget pays for just now, or undefined for none. The money is
 * released evenly, so that some is left for each day, and a low rank may not use all that is released.
 */
export function lowestPaidRank(month: Month, budget: number, gone: number) {
  if (month.usd + (usualUsd(month) ?? 0) > budget) return undefined;
  const released = (budget - month.usd + month.pacedUsd) * (HEAD_START + (1 - HEAD_START) * gone);
  return (["harmless", "risky", "doubtful"] as const).find(
    (name) => month.pacedUsd < released * (1 - (RESERVES[RANKS[name]] ?? 0)),
  );
}
