import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  RANKS,
  RESERVES
} from "./chunk-KKTLNEC6.js";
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
  /** The part of it that the budget let through, and in how many calls. The rest only leaves less to spread. */
  pacedUsd: number(),
  pacedCalls: number()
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
    const { usd, pacedUsd } = this.record;
    if (usd + (this.usualUsd ?? 0) > budget) return "none";
    const released = (budget - usd + pacedUsd) * (HEAD_START + (1 - HEAD_START) * this.shareGone);
    const isPaid = (rank) => pacedUsd < released * (1 - RESERVES[RANKS[rank]]);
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
      if (!isPaced) return;
      record.pacedUsd += amount;
      record.pacedCalls += calls;
    };
    add(usd, 1);
    return (spent) => add(countedUsd(spent) - usd, spent.tokens > 0 ? 0 : -1);
  }
  /** Takes up what the ledger shows since `start`, which is more if `spend.json` was lost or holds no month. */
  catchUp({ costUsd, unpricedTokens }) {
    this.record.usd = Math.max(this.record.usd, costUsd + countedUsd({ tokens: unpricedTokens }));
  }
};

export {
  ASSUMED_USD,
  MonthRecord,
  countedUsd,
  Month
};
