import fs from "node:fs";
import path from "node:path";
import * as z from "zod";
import type { Config } from "../config/schema.ts";
import { type Logger, messageOf } from "../errors.ts";
import { recordOtherCall, type Spent } from "../ledger/spend.ts";
import { readJson, writeJson } from "../storage/files.ts";
import { HOUR_MS } from "../time.ts";
import { Breaker, BreakerRecord, type BreakerState, type ReviewHealth } from "./breaker.ts";
import { govern, type Pressure } from "./governor.ts";
import { countedUsd, Month, MonthRecord } from "./month.ts";
import { RANKS, RESERVES } from "./priority.ts";
import { Bucket, refill, take } from "./token-bucket.ts";

const Day = z.object({
  date: z.string(),
  reviews: z.number(),
  tokens: z.number(),
  costUsd: z.number(),
});
type Day = z.infer<typeof Day>;

const Saved = z.object({
  v: z.literal(1),
  bucket: Bucket,
  breaker: BreakerRecord,
  today: Day,
  month: MonthRecord.optional(),
  /** When the last hour's revisions and follow-ups began. */
  corrections: z.array(z.number()).optional(),
});

export type Refusal = "breaker" | "quota" | "budget";

/** Permission for one model call. When the call ends, call `settle` exactly once with its result and real cost. */
export interface Ticket {
  settle(health: ReviewHealth, spent: Spent): void;
}

export interface SpendingStatus extends Pressure {
  breakerState: BreakerState;
  bucketRemaining: number;
  today: Day;
  /** With a monthly budget. `usedUsd` counts unpriced tokens too, and `paysFor` is the lowest rank of turn that is reviewed now. */
  monthlyBudget?: { usd: number; usedUsd: number; paysFor: keyof typeof RANKS | "none" };
}

type Limits = Pick<
  Config,
  "maxSpawnsPerHour" | "maxCorrectionsPerHour" | "dailyTokenBudget" | "monthlyBudgetUsd"
>;

/** Composes the breaker, the governor and the bucket, and keeps their state in `spend.json`. */
export class Spending {
  /** Why the state could not be saved, until it can. */
  failure: string | undefined;
  readonly month: Month;
  readonly #file: string;
  readonly #limits: Limits;
  readonly #now: () => number;
  readonly #log: Logger;
  readonly #breaker: Breaker;
  #bucket: Bucket;
  #day: Day | undefined;
  #corrections: number[];
  #isDamaged: boolean;

  /** It writes nothing, so a command in another process may construct one just to call `status`. */
  constructor(dir: string, limits: Limits, now: () => number, log: Logger, zone = () => "UTC") {
    this.#file = path.join(dir, "spend.json");
    this.#limits = limits;
    this.#now = now;
    this.#log = log;
    const stored = readJson(this.#file, Saved);
    const saved = stored.state === "ok" ? stored.value : undefined;
    this.#isDamaged = stored.state === "unreadable";
    if (stored.state === "unreadable") {
      log.warn(`${this.#file} is unreadable (${stored.reason}); the bucket starts empty.`);
    }
    const tokens = this.#isDamaged ? 0 : limits.maxSpawnsPerHour;
    this.#bucket = {
      perHour: limits.maxSpawnsPerHour,
      ...(saved?.bucket ?? { tokens, at: now() }),
    };
    this.#breaker = new Breaker(saved?.breaker);
    this.#day = saved?.today;
    this.month = new Month(saved?.month, now, zone);
    const spent = this.#isDamaged ? limits.maxCorrectionsPerHour : 0;
    this.#corrections = saved?.corrections ?? Array.from({ length: spent }, now);
  }

  status(): SpendingStatus {
    const now = this.#now();
    const today = this.#today();
    const { dailyTokenBudget, monthlyBudgetUsd: usd, maxSpawnsPerHour } = this.#limits;
    const status: SpendingStatus = {
      breakerState: this.#breaker.state(now),
      ...govern(today.tokens, dailyTokenBudget, now),
      bucketRemaining: Math.floor(refill(this.#bucket, maxSpawnsPerHour, now).tokens),
      today: { ...today },
    };
    if (usd === undefined) return status;
    const [usedUsd, paysFor] = [this.month.record.usd, this.month.paysFor(usd)];
    const daily = dailyTokenBudget === undefined ? -Infinity : status.derivedPressure;
    status.derivedPressure = Math.max(daily, usedUsd / usd - this.month.shareGone);
    if (paysFor !== "harmless" && status.governorMode !== "skip")
      status.governorMode = paysFor === "none" ? "skip" : "triage-only";
    return { ...status, monthlyBudget: { usd, usedUsd, paysFor } };
  }

  /**
   * The estimate is charged and saved before the call is made, so a crash cannot make it free.
   * The lower a call's `rank`, the sooner it is refused when the governor throttles or the bucket runs low.
   */
  admit(call: { estimatedTokens: number; rank: number }): Ticket | Refusal {
    const now = this.#now();
    if (!this.#breaker.allows(now)) return "breaker";
    const { governorMode, monthlyBudget } = this.status();
    if (monthlyBudget?.paysFor === "doubtful" && call.rank < RANKS.doubtful) return "quota";
    const isHarmless = call.rank === RANKS.harmless;
    if (governorMode === "skip" || (governorMode !== "full" && isHarmless)) return "quota";
    const { maxSpawnsPerHour } = this.#limits;
    const bucket = take(this.#bucket, maxSpawnsPerHour, now);
    if (!bucket) {
      this.#log.error(`ALARM: all ${maxSpawnsPerHour} reviews an hour are spent; one was skipped.`);
      return "budget";
    }
    if (bucket.tokens < Math.floor(maxSpawnsPerHour * (RESERVES[call.rank] ?? 0))) return "budget";
    this.#bucket = bucket;
    const day = this.#today();
    day.reviews++;
    day.tokens += call.estimatedTokens;
    const likely = this.month.usualUsd ?? countedUsd({ tokens: call.estimatedTokens });
    const setCost = this.month.book(likely, monthlyBudget !== undefined);
    const end = this.#breaker.begin();
    this.save();
    return {
      settle: (health, spent) => {
        day.tokens += spent.tokens - call.estimatedTokens;
        day.costUsd += spent.costUsd ?? 0;
        setCost(spent);
        end(health, this.#now());
        this.save();
      },
    };
  }

  /** Charges the month for a call that the owner has asked for. Call the result with what it really used. */
  admitOnRequest(purpose: string, likely: Spent): (spent: Spent) => void {
    const setCost = this.month.book(countedUsd(likely), false);
    this.save();
    return (spent) => {
      setCost(spent);
      this.save();
      this.record(purpose, spent);
    };
  }

  /**
   * Permission for one revision or follow-up. Call `refund` if it is not used. Undefined if the hour's
   * cap or a budget is spent, or if the count cannot be saved.
   */
  admitCorrection(): { refund(): void } | undefined {
    const now = this.#now();
    // A clock that went back must not lengthen the wait.
    this.#corrections = this.#corrections
      .map((at) => Math.min(at, now))
      .filter((at) => now - at < HOUR_MS);
    if (this.#corrections.length >= this.#limits.maxCorrectionsPerHour) return undefined;
    if (this.status().governorMode === "skip") return undefined;
    const refund = () => {
      const index = this.#corrections.lastIndexOf(now);
      if (index >= 0) this.#corrections.splice(index, 1);
      this.save();
    };
    this.#corrections.push(now);
    this.save();
    return this.failure ? void refund() : { refund };
  }

  /** Counts a correcting pass against the budgets, and records it. */
  charge(purpose: string, spent: Spent): void {
    const day = this.#today();
    day.tokens += spent.tokens;
    day.costUsd += spent.costUsd ?? 0;
    this.month.book(countedUsd(spent), this.#limits.monthlyBudgetUsd !== undefined);
    this.save();
    this.record(purpose, spent);
  }

  /** Records a call that is in no row, for the sums that people are shown. */
  record(purpose: string, { tokens, costUsd, isEstimate }: Spent): void {
    if (tokens === 0) return;
    try {
      const call = { at: this.#now(), purpose, tokens, costUsd, isEstimate };
      recordOtherCall(path.dirname(this.#file), call);
    } catch (error) {
      this.#log.warn(`The spend that is shown leaves out a ${purpose}: ${messageOf(error)}`);
    }
  }

  /** Ends an open breaker's wait, for `resume --retry`. */
  allowProbe(): void {
    this.#breaker.allowProbe(this.#now());
    this.save();
  }

  save(): void {
    try {
      if (this.#isDamaged && fs.existsSync(this.#file)) {
        fs.renameSync(this.#file, `${this.#file}.unreadable`);
      }
      this.#isDamaged = false;
      const state = { bucket: this.#bucket, breaker: this.#breaker.record, today: this.#today() };
      const corrections = this.#corrections.length > 0 ? this.#corrections : undefined;
      writeJson(this.#file, { v: 1, ...state, month: this.month.record, corrections });
      this.failure = undefined;
    } catch (error) {
      this.failure = messageOf(error);
    }
  }

  #today(): Day {
    const now = this.#now();
    const date = new Date(now).toISOString().slice(0, 10);
    if (!this.#day || date > this.#day.date)
      this.#day = { date, reviews: 0, tokens: 0, costUsd: 0 };
    // A clock set back carries the usage with it, rather than opening a fresh budget.
    this.#day.date = date;
    return this.#day;
  }
}
