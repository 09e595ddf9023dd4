import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  RANKS,
  RESERVES
} from "./chunk-DJGODX2E.js";
import {
  addDays,
  dateOf,
  localStart,
  startOf
} from "./chunk-HKTUJFLL.js";
import {
  number,
  object,
  string
} from "./chunk-HMPYAY32.js";

// src/admission/month.ts
var HEAD_START = 0.1;
var ASSUMED_USD = 10;
var MonthRecord = object({
  /** Such as `2026-01`. */
  id: string(),
  /** All that was spent. */
  usd: number(),
  /** The part of it that the budget let through, and in how many calls. */
  pacedUsd: number(),
  pacedCalls: number(),
  /** Where things stood at the last spend outside the pace. What was then left is spread over the days that were. */
  from: object({ usd: number(), shareGone: number() }).optional()
});
var countedUsd = ({ tokens, costUsd }) => costUsd || tokens * ASSUMED_USD / 1e6;
var Month = class {
  #now;
  #zone;
  #record;
  constructor(record, now, zone) {
    this.#record = record;
    this.#now = now;
    this.#zone = zone;
  }
  get record() {
    const id = dateOf(this.#now(), this.#zone()).slice(0, 7);
    if (!this.#record || id > this.#record.id)
      this.#record = { id, usd: 0, pacedUsd: 0, pacedCalls: 0 };
    this.#record.id = id;
    return this.#record;
  }
  get start() {
    return localStart("month", this.#now(), this.#zone());
  }
  get shareGone() {
    const { start } = this;
    const end = startOf(`${addDays(`${this.record.id}-01`, 31).slice(0, 7)}-01`, this.#zone());
    return (this.#now() - start) / (end - start);
  }
  /** What the next call is likely to cost. Undefined before the first. */
  get usualUsd() {
    const { pacedUsd, pacedCalls } = this.record;
    return pacedCalls > 0 ? pacedUsd / pacedCalls : void 0;
  }
  /**
   * The lowest rank of turn that the budget pays for just now. The money is released evenly, so that some
   * is left for each day, and a low rank may not use all that is released.
   */
  paysFor(budget) {
    const { usd, from = { usd: 0, shareGone: 0 } } = this.record;
    if (usd + (this.usualUsd ?? 0) > budget) return "none";
    const gone = Math.max(0, this.shareGone - from.shareGone) / (1 - from.shareGone);
    const released = (budget - from.usd) * (HEAD_START + (1 - HEAD_START) * gone);
    const isPaid = (rank) => usd - from.usd < released * (1 - RESERVES[RANKS[rank]]);
    return ["harmless", "risky", "doubtful"].find(isPaid) ?? "none";
  }
  /** Whether the owner may have a call outside the pace. The last of the money is kept for doubtful turns. */
  affords(likely, budget = Infinity) {
    return this.record.usd + countedUsd(likely) <= budget * (1 - RESERVES[RANKS.risky]);
  }
  /** Adds one call at its likely cost, and returns how to put in the real one. */
  book(usd, isPaced) {
    const { record } = this;
    const add = (amount, calls) => {
      record.usd += amount;
      if (!isPaced) return this.#spreadFromNow();
      record.pacedUsd += amount;
      record.pacedCalls += calls;
    };
    add(usd, 1);
    return (spent) => add(countedUsd(spent) - usd, spent.tokens > 0 ? 0 : -1);
  }
  /** Takes up what the ledger shows since `start`, which is more if `spend.json` was lost or holds no month. */
  catchUp({ costUsd, unpricedTokens }) {
    const usd = costUsd + countedUsd({ tokens: unpricedTokens });
    if (usd <= this.record.usd + 1e-6) return;
    this.record.usd = usd;
    this.#spreadFromNow();
  }
  #spreadFromNow() {
    this.record.from = { usd: this.record.usd, shareGone: this.shareGone };
  }
};

export {
  ASSUMED_USD,
  MonthRecord,
  countedUsd,
  Month
};
