// Words on their way out: whether they wait for their review, and what the corrector then does to them.
import { setTimeout as sleep } from "node:timers/promises";
import { RANKS, rankOf } from "../admission/priority.ts";
import type { Capture, Content } from "../capture/capture.ts";
import { type Corrector, MAX_DELAY_MS } from "../correct/corrector.ts";
import { refusal, revision } from "../correct/instructions.ts";
import type { Message } from "../correct/turn.ts";
import { findingsOn, type Judged } from "../correct/warner.ts";
import { textOf } from "../digest/evidence.ts";
import { readDismissals } from "../ledger/dismissals.ts";
import type { Row } from "../ledger/row.ts";
import { unlessLate, within } from "../time.ts";
import { reporterOf } from "./reports.ts";
import { isSameWords, outcomeFor, type Review } from "./reviews.ts";
import { type Outcome, skipped } from "./rows.ts";
import type { LiveTurn, Turns } from "./turns.ts";

/** A turn's further messages are not remembered, and so get no later warning. */
const MAX_MESSAGES = 200;
const SIBLING_MS = 100;

/** The `performance.now()` at which a hook was called, and by which it must have answered. */
export interface Span {
  from: number;
  to: number;
}

export interface HoldsOptions {
  dir: string;
  now: () => number;
  turns: Turns;
  corrector: Corrector;
  /** The review that stands for these words. If there is none, one is begun if `mayBegin`. */
  reviewOf(
    turn: LiveTurn,
    capture: Capture,
    content: Content,
    mayBegin: boolean,
  ): Review | undefined;
  rowOf(capture: Capture, outcome: Outcome): Promise<Row>;
}

/** Whether these words wait for their review, where they can be corrected. */
export function mustWait(
  { policy, capture }: Pick<LiveTurn, "policy" | "capture">,
  content: Content,
) {
  const isUnattended = capture.trigger === "cron" || capture.trigger === "heartbeat";
  const least = isUnattended || policy.holdFor === "risky" ? RANKS.risky : RANKS.doubtful;
  return policy.holdSeconds > 0 && rankOf(content) >= least;
}

export class Holds {
  readonly #options: HoldsOptions;

  constructor(options: HoldsOptions) {
    this.#options = options;
  }

  /** For an answer that is not final yet: why the agent must give it again, if it must. */
  async draft(draft: Capture, span: Span): Promise<string | undefined> {
    const { turns, corrector } = this.#options;
    const turn = turns.of(draft);
    corrector.revising(turn);
    const { body } = draft;
    if (body.type !== "content" || !textOf(body.evidence, "answer")) return undefined;
    if (!corrector.mayRevise(turn)) return undefined;
    const { judged, review } = await this.#judge(turn, draft, span);
    const withhold = () => review && (review.fate = "withheld");
    // What has been sent cannot be taken back.
    const findings = findingsOn({ text: "" }, turn, judged?.findings ?? []);
    const faults = judged && corrector.askToRevise(turn, { ...judged, findings }, withhold);
    return faults && revision(faults);
  }

  /**
   * For a call of the `message` tool. `isCurrent` is false if other calls are running beside it. The record
   * then lacks them, so the message is left to the review at the turn's end.
   */
  send(draft: Capture, message: Message, span: Span, isCurrent: () => boolean) {
    const { turns, corrector } = this.#options;
    const turn = turns.of(draft);
    return this.#inOrder(turn, async (): Promise<{ blockReason?: string; line?: string }> => {
      const { correct } = turn.policy;
      if (!correct.includes("warn") && !corrector.mayRevise(turn)) return {};
      // Calls that the model made in one breath with this one begin a moment later.
      if (draft.body.type === "content" && mustWait(turn, draft.body))
        await sleep(Math.min(SIBLING_MS, (span.to - performance.now()) / 4));
      const { judged, review } = isCurrent() ? await this.#judge(turn, draft, span) : {};
      if (!isCurrent()) return { line: this.#pass(turn, message) };
      const findings = findingsOn(message, turn, judged?.findings ?? []);
      const faults = judged && corrector.askToRevise(turn, { ...judged, findings }, () => {});
      if (review) review.fate = faults ? "withheld" : "sent";
      if (!faults) {
        if (review || judged) (turn.sends ??= []).push({ message, capture: draft, review });
        return { line: this.#pass(turn, message, judged) };
      }
      corrector.revising(turn);
      turn.wasBlocked = true;
      return { blockReason: refusal(faults) };
    });
  }

  /** That call failed, so nobody has read its words. */
  unsend(runId: string, callId: string): void {
    const turn = this.#options.turns.get(runId);
    if (!turn) return;
    const { review } = turn.sends?.find(({ message }) => message.callId === callId) ?? {};
    turn.messages = turn.messages?.filter((it) => it.callId !== callId);
    turn.sends = turn.sends?.filter(({ message }) => message.callId !== callId);
    if (review && !turn.sends?.some((it) => it.review === review)) review.fate = undefined;
  }

  /** For the reply to a turn that has ended: the line that it is to carry, if any. */
  async reply(turn: LiveTurn, message: Message, span: Span): Promise<string | undefined> {
    if (!turn.chat || !turn.policy.correct.includes("warn")) return undefined;
    // A review that begins from now on has nobody waiting for it, unless we begin it.
    turn.unsent = undefined;
    return this.#inOrder(turn, async () => {
      const { judged, review } = await this.#judge(turn, turn.capture, span);
      // A verdict on a message is not about the receipt that follows it.
      const isReceipt =
        judged && review?.fate === "sent" && !isSameWords(review.content, judged.content);
      return this.#pass(turn, message, isReceipt ? undefined : judged);
    });
  }

  /** For a message that names no run: the line that it is to carry, if it is some turn's report. */
  async report(message: Message, span: Span): Promise<string | undefined> {
    const turn = reporterOf(this.#options.turns.all(), message, this.#options.now());
    return turn && this.reply(turn, { ...message, isAddressed: true }, span);
  }

  /** A message that need not wait must not overtake one of the same turn that does. */
  #inOrder<T>(turn: LiveTurn, work: () => Promise<T>): Promise<T> {
    const result = (turn.outgoing ?? Promise.resolve()).then(work);
    turn.outgoing = result.catch(() => {});
    return result;
  }

  #pass(turn: LiveTurn, message: Message, judged?: Judged): string | undefined {
    const { corrector, now } = this.#options;
    const line = judged && corrector.lineFor(turn, message, judged);
    const messages = (turn.messages ??= []);
    if (line || messages.length < MAX_MESSAGES)
      messages.push(Object.assign(message, { at: now() }));
    // The host may hand a message on as the turn's reply.
    return line && !message.text.endsWith(line) ? line : undefined;
  }

  /** Waits as long as the words may. With no verdict by then, `judged` holds code's findings alone. */
  async #judge(turn: LiveTurn, capture: Capture, span: Span) {
    const { dir, corrector, reviewOf, rowOf } = this.#options;
    const { body } = capture;
    if (body.type !== "content") return {};
    const content = corrector.forReview(turn, capture, body);
    const isHeld = mustWait(turn, body);
    const review = reviewOf(turn, capture, content, isHeld);
    const graceMs = Math.min(MAX_DELAY_MS, (span.to - span.from) / 2);
    if (review && !review.outcome && isHeld) {
      const began = performance.now();
      const until = Math.min(this.#deadlineOf(turn, review, span), span.to - graceMs);
      await unlessLate(until - began, review.done);
      turn.heldMs = (turn.heldMs ?? 0) + Math.round(performance.now() - began);
    }
    const outcome = review?.outcome
      ? outcomeFor(review, review.outcome, content)
      : skipped("policy");
    const seen = [outcome.findings, outcome.checked ?? body.evidence.findings, body.actionClaims];
    if (seen.every((each) => !each?.length)) return { review };
    const [row, dismissals] = await within(
      Math.min(MAX_DELAY_MS, span.to - performance.now()),
      Promise.all([rowOf(capture, outcome), readDismissals(dir)]),
    );
    return { review, judged: { ...row, content, dismissals } };
  }

  /** One wait for each review, however many hooks its words pass, and none behind a review that is overdue. */
  #deadlineOf({ reviews, policy }: LiveTurn, review: Review, span: Span): number {
    if (!review.isAwaited) {
      const earlier = reviews.filter((it) => it.isAwaited && !it.outcome);
      const ends = earlier.map(({ heldUntil }) => heldUntil);
      review.heldUntil = Math.min(span.from + 1000 * policy.holdSeconds, ...ends);
      review.isAwaited = true;
    }
    return review.heldUntil;
  }
}
