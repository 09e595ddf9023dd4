import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  repeatKeyOf
} from "./chunk-EMXIKN6S.js";
import {
  isReviewed
} from "./chunk-XZMGLPRQ.js";
import {
  REPLY_TOKENS,
  messageFor
} from "./chunk-FMREFXXI.js";
import {
  NO_USAGE,
  estimateUsage,
  priceOf
} from "./chunk-SJPXJJRC.js";
import {
  policyOf
} from "./chunk-VUSCWHI5.js";
import {
  DAY_MS
} from "./chunk-3WCESWVG.js";
import {
  totalTokens
} from "./chunk-3AP7WWYE.js";
import {
  jobSessionOf
} from "./chunk-MDEWI74E.js";

// src/surfaces/audit/forecast.ts
var FORECAST_DAYS = 14;
var MONTH_DAYS = 30;
var ROUGH_BELOW_DAYS = 3;
var SAMPLE = { first: 50, thenEvery: 29 };
var MODES = ["every-turn", "risky"];
var Forecaster = class {
  since;
  #config;
  #reviewers;
  #now;
  #sums = /* @__PURE__ */ new Map();
  /** The time of each job's oldest run, and under no id that of the oldest turn of all. */
  #oldest = /* @__PURE__ */ new Map();
  #sizes = /* @__PURE__ */ new Map();
  #repeats = /* @__PURE__ */ new Set();
  #previous;
  #turns = 0;
  constructor(config, reviewers, now) {
    this.since = now - FORECAST_DAYS * DAY_MS;
    this.#config = config;
    this.#reviewers = reviewers;
    this.#now = now;
  }
  async add(past) {
    const { at, job } = past.audited;
    if (at < this.since) return;
    this.#turns++;
    for (const id of [void 0, job?.id])
      this.#oldest.set(id, Math.min(at, this.#oldest.get(id) ?? at));
    const policies = MODES.map((review) => policyOf({ ...this.#config, review }, past.whose));
    const modes = MODES.filter((_, index) => isReviewed(policies[index], past));
    if (this.#isRepeat(past) || modes.length === 0) return;
    const policy = policies[0];
    const model = this.#reviewers.modelFor(policy, past);
    const input = await this.#tokensOf(policy, past);
    for (const mode of modes) {
      const key = JSON.stringify([mode, model, job?.id]);
      const sum = this.#sums.get(key) ?? { mode, model, jobId: job?.id, reviews: 0, input: 0 };
      this.#sums.set(key, { ...sum, reviews: sum.reviews + 1, input: sum.input + input });
    }
  }
  /** Undefined if no turn is recent. */
  result() {
    if (this.#turns === 0) return void 0;
    const days = this.#daysOf(void 0);
    const models = [...new Set([...this.#sums.values()].map(({ model }) => model))];
    return {
      ...this.#month("every-turn"),
      risky: this.#month("risky"),
      turns: this.#turns,
      days: Math.round(days * 100) / 100,
      isRough: days < ROUGH_BELOW_DAYS,
      models,
      unpriced: models.filter(
        (model) => !priceOf({ ...NO_USAGE, input: 1, output: 1 }, this.#reviewers.ratesOf(model))
      )
    };
  }
  #daysOf(jobId) {
    return Math.max(0, this.#now - (this.#oldest.get(jobId) ?? this.#now)) / DAY_MS;
  }
  #month(mode) {
    const month = { reviews: 0, tokens: 0, usd: 0 };
    for (const sum of this.#sums.values().filter((each) => each.mode === mode)) {
      const times = MONTH_DAYS / Math.max(1, this.#daysOf(sum.jobId));
      const usage = { ...NO_USAGE, input: sum.input, output: sum.reviews * REPLY_TOKENS };
      month.reviews += times * sum.reviews;
      month.tokens += times * totalTokens(usage);
      month.usd += times * (priceOf(usage, this.#reviewers.ratesOf(sum.model)) ?? NaN);
    }
    const usd = Number.isNaN(month.usd) ? void 0 : Number(month.usd.toPrecision(4));
    return { reviews: Math.round(month.reviews), tokens: Math.round(month.tokens), usd };
  }
  /** An unattended turn that is the same as an earlier one of its day reuses that one's verdict. */
  #isRepeat({ whose, audited, examine }) {
    const isUnattended = whose.trigger === "cron" || whose.trigger === "heartbeat";
    const previous = this.#previous;
    this.#previous = void 0;
    if (!isUnattended || audited.findings.length > 0) return false;
    const { evidence } = examine();
    const day = Math.floor((this.#now - audited.at) / DAY_MS);
    const key = `${day} ${jobSessionOf(audited.sessionKey)} ${repeatKeyOf(evidence)}`;
    const isSame = evidence.passages.some(({ age }) => age > 0) ? key === previous : this.#repeats.has(key);
    this.#repeats.add(key);
    this.#previous = key;
    return isSame;
  }
  async #tokensOf(policy, past) {
    const kind = JSON.stringify([past.audited.agentId, policy.from, past.whose.trigger, past.rank]);
    const size = this.#sizes.get(kind) ?? { seen: 0, tokens: 0 };
    this.#sizes.set(kind, size);
    if (++size.seen <= SAMPLE.first || size.seen % SAMPLE.thenEvery === 0) {
      const rules = await this.#reviewers.rulesFor(policy, past);
      const message = messageFor({ evidence: past.examine().evidence, rules });
      size.tokens = estimateUsage(this.#reviewers.prompt + message).input;
    }
    return size.tokens;
  }
};

export {
  FORECAST_DAYS,
  Forecaster
};
