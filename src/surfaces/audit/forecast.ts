// What a month of reviews would use, judged by the turns of the last days.
import { repeatKeyOf } from "../../admission/same-turn.ts";
import { type Policy, policyOf } from "../../config/policy.ts";
import type { Config } from "../../config/schema.ts";
import { totalTokens } from "../../ledger/row.ts";
import { REPLY_TOKENS } from "../../pipeline/on-request.ts";
import { messageFor } from "../../review/ask.ts";
import { priceOf } from "../../review/price.ts";
import { estimateUsage, NO_USAGE, type Rates } from "../../review/reviewer.ts";
import { jobSessionOf } from "../../sessions.ts";
import { DAY_MS } from "../../time.ts";
import { isReviewed, type PastTurn } from "./past-turn.ts";

/** Whole weeks, so that weekends have their true share. */
export const FORECAST_DAYS = 14;
const MONTH_DAYS = 30;
const ROUGH_BELOW_DAYS = 3;
/** A digest is slow to build. After the first of a kind, one turn's size stands for the next few. */
const SAMPLE = { first: 50, thenEvery: 29 };

export interface Month {
  reviews: number;
  tokens: number;
  /** Absent if some of the reviews have no known price. */
  usd?: number;
}

/** Under `review: "every-turn"`, and as `risky` under `review: "risky"`. */
export interface Forecast extends Month {
  risky: Month;
  /** The history that it rests on. */
  turns: number;
  days: number;
  /** There is too little history to trust it. */
  isRough: boolean;
  /** The reviewers' models, and those of them with no known price. */
  models: string[];
  unpriced: string[];
}

/** What only the host knows of a review. */
export interface Reviewers {
  prompt: string;
  modelFor(policy: Policy, past: PastTurn): string;
  rulesFor(policy: Policy, past: PastTurn): Promise<string>;
  /** Asked after the history was read, which may hold prices. */
  ratesOf(model: string): Rates;
}

const MODES = ["every-turn", "risky"] as const;

/** The reviews that one model would have made of one job's turns, or of the turns of no job. */
interface Sum {
  mode: (typeof MODES)[number];
  model: string;
  jobId?: string;
  reviews: number;
  input: number;
}

export class Forecaster {
  readonly since: number;
  readonly #config: Config;
  readonly #reviewers: Reviewers;
  readonly #now: number;
  readonly #sums = new Map<string, Sum>();
  /** The time of each job's oldest run, and under no id that of the oldest turn of all. */
  readonly #oldest = new Map<string | undefined, number>();
  readonly #sizes = new Map<string, { seen: number; tokens: number }>();
  readonly #repeats = new Set<string>();
  #previous?: string;
  #turns = 0;

  constructor(config: Config, reviewers: Reviewers, now: number) {
    this.since = now - FORECAST_DAYS * DAY_MS;
    this.#config = config;
    this.#reviewers = reviewers;
    this.#now = now;
  }

  async add(past: PastTurn): Promise<void> {
    const { at, job } = past.audited;
    if (at < this.since) return;
    this.#turns++;
    for (const id of [undefined, job?.id])
      this.#oldest.set(id, Math.min(at, this.#oldest.get(id) ?? at));
    // An agent's or a job's own `review` holds under either mode.
    const policies = MODES.map((review) => policyOf({ ...this.#config, review }, past.whose));
    const modes = MODES.filter((_, index) => isReviewed(policies[index]!, past));
    if (this.#isRepeat(past) || modes.length === 0) return;
    const policy = policies[0]!;
    const model = this.#reviewers.modelFor(policy, past);
    const input = await this.#tokensOf(policy, past);
    for (const mode of modes) {
      const key = JSON.stringify([mode, model, job?.id]);
      const sum = this.#sums.get(key) ?? { mode, model, jobId: job?.id, reviews: 0, input: 0 };
      this.#sums.set(key, { ...sum, reviews: sum.reviews + 1, input: sum.input + input });
    }
  }

  /** Undefined if no turn is recent. */
  result(): Forecast | undefined {
    if (this.#turns === 0) return undefined;
    const days = this.#daysOf(undefined);
    const models = [...new Set([...this.#sums.values()].map(({ model }) => model))];
    return {
      ...this.#month("every-turn"),
      risky: this.#month("risky"),
      turns: this.#turns,
      days: Math.round(days * 100) / 100,
      isRough: days < ROUGH_BELOW_DAYS,
      models,
      unpriced: models.filter(
        (model) => !priceOf({ ...NO_USAGE, input: 1, output: 1 }, this.#reviewers.ratesOf(model)),
      ),
    };
  }

  #daysOf(jobId: string | undefined): number {
    return Math.max(0, this.#now - (this.#oldest.get(jobId) ?? this.#now)) / DAY_MS;
  }

  #month(mode: Sum["mode"]): Month {
    const month = { reviews: 0, tokens: 0, usd: 0 };
    for (const sum of this.#sums.values().filter((each) => each.mode === mode)) {
      // The host drops a job's runs after a day or so, so each job goes by the runs that are left.
      // A busy ten minutes counts as a whole day's work.
      const times = MONTH_DAYS / Math.max(1, this.#daysOf(sum.jobId));
      const usage = { ...NO_USAGE, input: sum.input, output: sum.reviews * REPLY_TOKENS };
      month.reviews += times * sum.reviews;
      month.tokens += times * totalTokens(usage);
      month.usd += times * (priceOf(usage, this.#reviewers.ratesOf(sum.model)) ?? NaN);
    }
    const usd = Number.isNaN(month.usd) ? undefined : Number(month.usd.toPrecision(4));
    return { reviews: Math.round(month.reviews), tokens: Math.round(month.tokens), usd };
  }

  /** An unattended turn that is the same as an earlier one of its day reuses that one's verdict. */
  #isRepeat({ whose, audited, examine }: PastTurn): boolean {
    const isUnattended = whose.trigger === "cron" || whose.trigger === "heartbeat";
    const previous = this.#previous;
    this.#previous = undefined;
    if (!isUnattended || audited.findings.length > 0) return false;
    const { evidence } = examine();
    const day = Math.floor((this.#now - audited.at) / DAY_MS);
    const key = `${day} ${jobSessionOf(audited.sessionKey)} ${repeatKeyOf(evidence)}`;
    // As in `findSame`: where the reviewer is shown earlier turns, nothing else may have come between.
    const isSame = evidence.passages.some(({ age }) => age > 0)
      ? key === previous
      : this.#repeats.has(key);
    this.#repeats.add(key);
    this.#previous = key;
    return isSame;
  }

  async #tokensOf(policy: Policy, past: PastTurn): Promise<number> {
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
}
