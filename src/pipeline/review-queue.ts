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

interface Job {
  turn: LiveTurn;
  content: Content;
  queuedAt: number;
  /** Aborted with the outcome to record. */
  halt: AbortSignal;
  onSpawn: () => void;
}

/** Admits finished turns to the model, in order: kill switch, policy, slot, concurrency, spending. */
export class ReviewQueue {
  running = 0;
  readonly #options: ReviewQueueOptions;
  readonly #spending: Spending;
  readonly #slots = new Slots();
  readonly #limit: LimitFunction;
  /** The jobs that hold their session's slot, and wait for a review to end. */
  readonly #ready: { rank: number; start(): Promise<void> }[] = [];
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

  /** The turn's `halt` ends this review alone. `onSpawn` is called just before the model is, and must not throw. */
  review(turn: LiveTurn, content: Content, onSpawn: () => void): Promise<Outcome> {
    const own = turn.halt.signal;
    const leave = Promise.withResolvers<Outcome>();
    // A review that has not begun need not wait for its turn to be refused.
    const onAbort = () => leave.resolve(own.reason as Outcome);
    own.addEventListener("abort", onAbort);
    const halt = AbortSignal.any([own, this.#halt.signal]);
    const queued = this.#enqueue(turn, content, halt, () => {
      own.removeEventListener("abort", onAbort);
      onSpawn();
    });
    return Promise.race([queued, leave.promise]);
  }

  async #enqueue(turn: LiveTurn, content: Content, halt: AbortSignal, onSpawn: () => void) {
    const { capture, policy } = turn;
    const refusal = this.#refusal(turn, content);
    if (refusal) return refusal;
    const job = { turn, content, onSpawn, queuedAt: this.#options.now(), halt };
    const rank = rankOf(content);
    // A waiting turn is replaced only by one whose rank is at least as high. With 0 for all, the latest wins.
    const slotRank = policy.supersede === "risky" || rank === RANKS.doubtful ? rank : 0;
    if (!(await this.#slots.acquire(capture.sessionKey, slotRank))) {
      return { ...skipped("superseded"), risky: content.risky || undefined };
    }
    try {
      return await new Promise<Outcome>((resolve, reject) => {
        this.#ready.push({ rank, start: () => this.#run(job).then(resolve, reject) });
        // Each free place goes to the highest rank that waits, and among equals to the oldest.
        void this.#limit(() =>
          this.#ready
            .sort((a, b) => b.rank - a.rank)
            .shift()
            ?.start(),
        );
      });
    } finally {
      this.#slots.release(capture.sessionKey);
    }
  }

  /** Why the turn gets no review, if it gets none. A suspend or a new setting may come while it waits. */
  #refusal({ capture: { trigger }, policy }: LiveTurn, content: Content): Outcome | undefined {
    const { dir, config } = this.#options;
    const suspension = readSuspension(dir);
    if (suspension) return suspended(reasonForRows(suspension));
    const skipReason = config.enabled ? policySkip(policy, trigger, content) : "interrupted";
    return skipReason && skipped(skipReason);
  }

  async #run({ turn, content, queuedAt, halt, onSpawn }: Job): Promise<Outcome> {
    const { now, prompt, redact } = this.#options;
    const { capture, policy } = turn;
    const { sessionKey, agentId, workspaceDir, readTools } = capture;
    const { text: rules } = await readRules(policy, workspaceDir, redact);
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
