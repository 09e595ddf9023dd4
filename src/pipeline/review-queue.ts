import pLimit, { type LimitFunction } from "p-limit";
import { readSuspension, reasonForRows } from "../admission/kill-switch.ts";
import { policySkip, RANKS, rankOf } from "../admission/priority.ts";
import { Slots } from "../admission/slots.ts";
import type { Spending } from "../admission/spending.ts";
import type { Config } from "../config/schema.ts";
import { renderDigest } from "../digest/digest.ts";
import { messageOf } from "../errors.ts";
import { totalTokens } from "../ledger/row.ts";
import { judge } from "../review/judge.ts";
import { spentOn } from "../review/price.ts";
import { estimateUsage, type Reviewer, type ReviewResult } from "../review/reviewer.ts";
import { readRules, withRules } from "../review/rules.ts";
import { excerpt } from "../turn/excerpt.ts";
import type { Redact } from "../turn/turn.ts";
import type { Content } from "../capture/capture.ts";
import { type Outcome, skipped, suspended } from "./rows.ts";
import type { LiveTurn } from "./turns.ts";

const MAX_ERROR_CHARS = 600;
const BREAKER_REASON = "the breaker is open after three failed reviews in a row";

export interface ReviewQueueOptions {
  dir: string;
  config: Config;
  now: () => number;
  redact: Redact;
  reviewer: Reviewer;
  /** The reviewer's instructions, which count towards an estimate of its tokens. */
  prompt: string;
}

export interface Request {
  turn: LiveTurn;
  content: Content;
  /** Whether a message is waiting for the verdict just now. */
  isHeld(): boolean;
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
  readonly #slots = new Slots();
  readonly #limit: LimitFunction;
  /** The jobs that wait for a review to end. */
  readonly #ready: { job: Job; start(): Promise<void> }[] = [];
  #halt = new AbortController();

  constructor(options: ReviewQueueOptions, spending: Spending) {
    this.#options = options;
    this.#spending = spending;
    this.#limit = pLimit(options.config.laneConcurrency);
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

  async #run({ turn, content, queuedAt, halt, onSpawn, isHeld }: Job): Promise<Outcome> {
    const { now, prompt, redact } = this.#options;
    const { capture } = turn;
    const isHurried = turn.policy.reviewer === "lane" && isHeld();
    const policy = isHurried ? { ...turn.policy, reviewer: "direct" as const } : turn.policy;
    const { sessionKey, agentId, workspaceDir, readTools } = capture;
    const { text: rules } = await readRules(policy, capture.rulesDir ?? workspaceDir, redact);
    const message = withRules(renderDigest(content.evidence), rules);
    const refusal = halt.aborted ? (halt.reason as Outcome) : this.#refusal(turn, content);
    if (refusal) return refusal;
    const estimatedTokens = totalTokens(estimateUsage(prompt + message));
    const ticket = this.#spending.admit({ estimatedTokens, rank: rankOf(content) });
    if (ticket === "breaker") return suspended(BREAKER_REASON);
    if (typeof ticket === "string") return skipped(ticket);

    onSpawn();
    const spawnedAt = now();
    const request = { digest: message, policy, sessionKey, agentId, workspaceDir, readTools };
    const result = await this.#callReviewer(request, halt);
    const { reply, error, isGatewayStopping, rates: _rates, ...call } = result;
    const spent = spentOn(result, prompt + message);
    const record = {
      ...call,
      ...(isHurried && { reviewerReason: "a reply was waiting" }),
      usage: spent.usage,
      usageEstimated: spent.isEstimate,
      costUsd: spent.costUsd,
      queueWaitMs: Math.max(0, spawnedAt - queuedAt),
      timeToDockMs: Math.max(0, now() - spawnedAt),
    };
    if (error !== undefined && (halt.aborted || isGatewayStopping)) {
      ticket.settle("cancelled", spent);
      const outcome = halt.aborted ? (halt.reason as Outcome) : skipped("interrupted");
      return { ...outcome, ...record, timeToDockMs: undefined };
    }
    const sources = { evidence: content.evidence, rules, workspaceDir };
    const judged = error === undefined ? await judge(reply ?? "", sources, redact) : { error };
    ticket.settle("error" in judged ? "failure" : "success", spent);
    if (!("error" in judged)) return { ...judged, ...record };
    const safeError = excerpt(judged.error, MAX_ERROR_CHARS, redact);
    return { status: "error", error: safeError, ...record, timeToDockMs: undefined };
  }

  async #callReviewer(request: Parameters<Reviewer>[0], halt: AbortSignal): Promise<ReviewResult> {
    const { reviewer } = this.#options;
    const timeout = new AbortController();
    const { triageTimeoutSeconds } = request.policy;
    const timer = setTimeout(() => timeout.abort(), triageTimeoutSeconds * 1000);
    this.running++;
    const { isProviderError, ...result } = await reviewer(
      request,
      AbortSignal.any([halt, timeout.signal]),
    ).catch((error): ReviewResult => ({
      reviewer: request.policy.reviewer,
      error: messageOf(error),
    }));
    this.running--;
    clearTimeout(timer);
    if (result.error === undefined || !timeout.signal.aborted) return result;
    const limit = `${triageTimeoutSeconds} s (triageTimeoutSeconds)`;
    const cause = isProviderError ? ` ${result.error}` : "";
    return { ...result, error: `The review timed out after ${limit} and was stopped.${cause}` };
  }
}
