import pLimit, { type LimitFunction } from "p-limit";
import { readSuspension, reasonForRows } from "../admission/kill-switch.ts";
import { policySkip, RANKS, rankOf } from "../admission/priority.ts";
import { findSame, repeatKeyOf } from "../admission/same-turn.ts";
import { Slots } from "../admission/slots.ts";
import type { Spending } from "../admission/spending.ts";
import type { Content } from "../capture/capture.ts";
import type { Config } from "../config/schema.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { totalTokens } from "../ledger/row.ts";
import { agentIn } from "../ledger/same-finding.ts";
import { type Asker, askReviewer, messageFor } from "../review/ask.ts";
import { readLessons } from "../review/lessons.ts";
import { estimateUsage } from "../review/reviewer.ts";
import { readRules } from "../review/rules.ts";
import { sha256 } from "../storage/files.ts";
import { type Outcome, skipped, suspended } from "./rows.ts";
import type { LiveTurn } from "./turns.ts";

const BREAKER_REASON = "the breaker is open after three failed reviews in a row";

export interface ReviewQueueOptions extends Asker {
  dir: string;
  config: Config;
}

export interface Request {
  turn: LiveTurn;
  content: Content;
  /** Whether a message is waiting for the verdict just now. */
  isHeld(): boolean;
  /** Whether every other turn of the session has its row. */
  isAlone(): boolean;
  /** Called just before the model is. It must not throw. */
  onSpawn(): void;
}

interface Job extends Request {
  queuedAt: number;
  /** Aborted with the outcome to record. */
  halt: AbortSignal;
}

const urgencyOf = (job: Job): number => rankOf(job.content) + (job.isHeld() ? 10 : 0);

/** Admits finished turns to the model, in order: kill switch, policy, slot, concurrency, spending. */
export class ReviewQueue {
  running = 0;
  readonly #options: ReviewQueueOptions;
  readonly #spending: Spending;
  readonly #ledger: Ledger;
  readonly #slots = new Slots();
  readonly #limit: LimitFunction;
  /** The jobs that wait for a review to end. */
  readonly #ready: { job: Job; start(): Promise<void> }[] = [];
  #halt = new AbortController();

  constructor(options: ReviewQueueOptions, spending: Spending, ledger: Ledger) {
    this.#ledger = ledger;
    this.#options = options;
    this.#spending = spending;
    this.#limit = pLimit(options.config.laneConcurrency);
  }

  /** Aborted when all reviews are ended. */
  get halt(): AbortSignal {
    return this.#halt.signal;
  }

  /** Takes up a changed `laneConcurrency`. */
  resize(): void {
    this.#limit.concurrency = this.#options.config.laneConcurrency;
  }

  /** Ends every queued and running review with this outcome. */
  haltAll(outcome: Outcome): void {
    this.#halt.abort(outcome);
    this.#halt = new AbortController();
  }

  /** The turn's `halt` ends this review alone. */
  review(request: Request): Promise<Outcome> {
    const own = request.turn.halt.signal;
    const halt = AbortSignal.any([own, this.#halt.signal]);
    const leave = Promise.withResolvers<Outcome>();
    // A review that has not begun need not wait for its turn to be refused.
    const onAbort = () => leave.resolve(halt.reason as Outcome);
    halt.addEventListener("abort", onAbort);
    const onSpawn = () => {
      halt.removeEventListener("abort", onAbort);
      request.onSpawn();
    };
    const queued = this.#enqueue({ ...request, onSpawn, halt, queuedAt: this.#options.now() });
    return Promise.race([queued, leave.promise]).finally(() =>
      halt.removeEventListener("abort", onAbort),
    );
  }

  async #enqueue(job: Job): Promise<Outcome> {
    const { turn, content } = job;
    const { capture, policy } = turn;
    const refusal = this.#refusal(turn, content);
    if (refusal) return refusal;
    // The session's slot may be taken by a turn that is far back in the queue.
    if (job.isHeld()) return this.#inTurn(job);
    const rank = rankOf(content);
    // A waiting turn is replaced only by one whose rank is at least as high. With 0 for all, the latest wins.
    const slotRank = policy.supersede === "risky" || rank === RANKS.doubtful ? rank : 0;
    if (!(await this.#slots.acquire(capture.sessionKey, slotRank))) {
      return { ...skipped("superseded"), risky: content.risky || undefined };
    }
    return this.#inTurn(job).finally(() => this.#slots.release(capture.sessionKey));
  }

  /** Each free place goes to the most urgent job that waits, and among equals to the oldest. */
  #inTurn(job: Job): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      this.#ready.push({ job, start: () => this.#run(job).then(resolve, reject) });
      void this.#limit(() =>
        this.#ready
          .sort((a, b) => urgencyOf(b.job) - urgencyOf(a.job))
          .shift()
          ?.start(),
      );
    });
  }

  /** Why the turn gets no review, if it gets none. A suspend or a new setting may come while it waits. */
  #refusal({ capture: { trigger }, policy }: LiveTurn, content: Content): Outcome | undefined {
    const { dir, config } = this.#options;
    const suspension = readSuspension(dir);
    if (suspension) return suspended(reasonForRows(suspension));
    const skipReason = config.enabled ? policySkip(policy, trigger, content) : "interrupted";
    return skipReason && skipped(skipReason);
  }

  /** For an unattended turn: a hash of all that its verdict depends on, but for the clock and earlier turns. */
  #keyOf({ capture, policy }: LiveTurn, { evidence }: Content, rules: string): string | undefined {
    if (capture.trigger !== "heartbeat" && capture.trigger !== "cron") return undefined;
    const { reviewer, triageModel = capture.agentModel, triageThinkLevel } = policy;
    const by = [this.#options.prompt, reviewer, triageModel, triageThinkLevel];
    return sha256(JSON.stringify([repeatKeyOf(evidence), rules, by])).slice(0, 32);
  }

  async #run({ turn, content, queuedAt, halt, onSpawn, isHeld, isAlone }: Job): Promise<Outcome> {
    const { now, prompt, redact, config } = this.#options;
    const { capture } = turn;
    const { evidence } = content;
    const isHurried = turn.policy.reviewer === "lane" && isHeld();
    const policy = isHurried ? { ...turn.policy, reviewer: "direct" as const } : turn.policy;
    const { sessionKey, agentId, workspaceDir, readTools } = capture;
    const { text: rules } = await readRules(policy, capture.rulesDir ?? workspaceDir, redact);
    const reviewKey = this.#keyOf(turn, content, rules);
    const sought = reviewKey && { sessionKey, reviewKey, evidence, isAlone: isAlone() };
    const same = sought && (await findSame(this.#ledger, sought, now()).catch(() => {}));
    const lessons = same ? "" : await readLessons(this.#ledger, config, agentIn(capture), redact);
    const refusal = halt.aborted ? (halt.reason as Outcome) : this.#refusal(turn, content);
    if (refusal) return refusal;
    if (same) {
      const { verdict, headline, parentRunId: sameAs } = same;
      return { status: "clean", verdict, headline, sameAs, reviewKey };
    }

    const sources = { evidence, rules, lessons, workspaceDir };
    const digest = messageFor(sources);
    const estimatedTokens = totalTokens(estimateUsage(prompt + digest));
    const ticket = this.#spending.admit({ estimatedTokens, rank: rankOf(content) });
    if (ticket === "breaker") return suspended(BREAKER_REASON);
    if (typeof ticket === "string") return skipped(ticket);

    onSpawn();
    const queueWaitMs = Math.max(0, now() - queuedAt);
    const request = { digest, policy, sessionKey, agentId, workspaceDir, readTools };
    this.running++;
    const asked = askReviewer(this.#options, request, sources, halt);
    const { spent, record, result } = await asked.finally(() => this.running--);
    ticket.settle(!result ? "cancelled" : result.status === "error" ? "failure" : "success", spent);
    const stopped = halt.aborted ? (halt.reason as Outcome) : skipped("interrupted");
    const outcome: Outcome = { ...(result ?? stopped), ...record, queueWaitMs };
    if (isHurried) outcome.reviewerReason = "a reply was waiting";
    const isPass = outcome.status === "clean" && outcome.verdict === "clean";
    const isPlain = isPass && !outcome.abstainedFindings && evidence.findings.length === 0;
    return isPlain && reviewKey ? { ...outcome, reviewKey } : outcome;
  }
}
