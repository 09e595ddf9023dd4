// What the owner's calendar month has cost, and which turns its budget still pays for.
import * as z from "zod";
import { addDays, dateOf, localStart, startOf } from "../calendar.ts";
import type { Spend, Spent } from "../ledger/spend.ts";
import { RANKS, RESERVES } from "./priority.ts";

/** The share of a month's budget that may be spent on its first morning. */
const HEAD_START = 0.1;
/** What a million tokens count for if their price is not known. Few models charge more for a review. */
export const ASSUMED_USD = 10;

export const MonthRecord = z.object({
  /** Such as `2026-01`. */
  id: z.string(),
  /** All that was spent. */
  usd: z.number(),
  /** The part of it that the budget let through, and in how many calls. */
  pacedUsd: z.number(),
  pacedCalls: z.number(),
  /** Where things stood at the last spend outside the pace. What was then left is spread over the days that were. */
  from: z.object({ usd: z.number(), shareGone: z.number() }).optional(),
});
export type MonthRecord = z.infer<typeof MonthRecord>;

export const countedUsd = ({ tokens, costUsd }: Spent): number =>
  costUsd || (tokens * ASSUMED_USD) / 1e6;

export class Month {
  readonly #now: () => number;
  readonly #zone: () => string;
  #record: MonthRecord | undefined;

  constructor(record: MonthRecord | undefined, now: () => number, zone: () => string) {
    this.#record = record;
    this.#now = now;
    this.#zone = zone;
  }

  get record(): MonthRecord {
    const id = dateOf(this.#now(), this.#zone()).slice(0, 7);
    if (!this.#record || id > this.#record.id)
      this.#record = { id, usd: 0, pacedUsd: 0, pacedCalls: 0 };
    // A clock set back carries the spend with it, rather than opening a fresh budget.
    this.#record.id = id;
    return this.#record;
  }

  get start(): number {
    return localStart("month", this.#now(), this.#zone());
  }

  get shareGone(): number {
    const { start } = this;
    const end = startOf(`${addDays(`${this.record.id}-01`, 31).slice(0, 7)}-01`, this.#zone());
    return (this.#now() - start) / (end - start);
  }

  /** What the next call is likely to cost. Undefined before the first. */
  get usualUsd(): number | undefined {
    const { pacedUsd, pacedCalls } = this.record;
    return pacedCalls > 0 ? pacedUsd / pacedCalls : undefined;
  }

  /**
   * The lowest rank of turn that the budget pays for just now. The money is released evenly, so that some
   * is left for each day, and a low rank may not use all that is released.
   */
  paysFor(budget: number): keyof typeof RANKS | "none" {
    const { usd, from = { usd: 0, shareGone: 0 } } = this.record;
    if (usd + (this.usualUsd ?? 0) > budget) return "none";
    const gone = Math.max(0, this.shareGone - from.shareGone) / (1 - from.shareGone);
    const released = (budget - from.usd) * (HEAD_START + (1 - HEAD_START) * gone);
    const isPaid = (rank: keyof typeof RANKS) =>
      usd - from.usd < released * (1 - RESERVES[RANKS[rank]]!);
    return (["harmless", "risky", "doubtful"] as const).find(isPaid) ?? "none";
  }

  /** Whether the owner may have a call outside the pace. The last of the money is kept for doubtful turns. */
  affords(likely: Spent, budget = Infinity): boolean {
    return this.record.usd + countedUsd(likely) <= budget * (1 - RESERVES[RANKS.risky]!);
  }

  /** Adds one call at its likely cost, and returns how to put in the real one. */
  book(usd: number, isPaced: boolean): (spent: Spent) => void {
    const { record } = this;
    const add = (amount: number, calls: number) => {
      record.usd += amount;
      if (!isPaced) return this.#spreadFromNow();
      record.pacedUsd += amount;
      record.pacedCalls += calls;
    };
    add(usd, 1);
    // A call that the provider refused says nothing of what the next will cost.
    return (spent) => add(countedUsd(spent) - usd, spent.tokens > 0 ? 0 : -1);
  }

  /** Takes up what the ledger shows since `start`, which is more if `spend.json` was lost or holds no month. */
  catchUp({ costUsd, unpricedTokens }: Spend): void {
    const usd = costUsd + countedUsd({ tokens: unpricedTokens });
    // The two sums are added up in different orders, and so differ in their last digits.
    if (usd <= this.record.usd + 1e-6) return;
    this.record.usd = usd;
    this.#spreadFromNow();
  }

  #spreadFromNow(): void {
    this.record.from = { usd: this.record.usd, shareGone: this.shareGone };
  }
}
