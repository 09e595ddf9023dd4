// Begins a turn's reviews, finds one that already stands, and brings those of its messages into its row.
import type { Spending } from "../admission/spending.ts";
import type { Capture, Content } from "../capture/capture.ts";
import { findingsOn } from "../correct/warner.ts";
import { type Row, totalTokens } from "../ledger/row.ts";
import { fingerprintOf } from "../ledger/same-finding.ts";
import type { ReviewQueue } from "./review-queue.ts";
import { covers, type Review, withSent } from "./reviews.ts";
import { failed, type Outcome, rowOf, skipped, type Surroundings } from "./rows.ts";
import type { LiveTurn, Turns } from "./turns.ts";

export interface TurnReviewsOptions extends Surroundings {
  turns: Turns;
  queue: ReviewQueue;
  spending: Spending;
  /** Runs work as the service's own, since the host refuses a model call that descends from a turn's hook. */
  detach<T>(work: () => T): T;
  isStopped(): boolean;
  /** The model is about to be asked about this state of the turn. It must not throw. */
  onSpawn(turn: LiveTurn, capture: Capture): void;
}

export class TurnReviews {
  readonly #options: TurnReviewsOptions;

  constructor(options: TurnReviewsOptions) {
    this.#options = options;
  }

  /** The review that stands for these words. If there is none, one is begun if `mayBegin`. */
  reviewFor(turn: LiveTurn, capture: Capture, content: Content, mayBegin: boolean, isHeld = true) {
    // A review that was refused cost nothing, and may be asked for again until the turn has its row.
    const counts = (it: Review) => it.isPaid || !it.outcome || it.isInRow;
    const known = turn.reviews.findLast((it) => counts(it) && covers(it, content));
    if (known || !mayBegin || this.#options.isStopped() || turn.hasRow) return known;
    const heldUntil = isHeld ? performance.now() + 1000 * turn.policy.holdSeconds : 0;
    const { promise, resolve } = Promise.withResolvers<Outcome>();
    const review: Review = { capture, content, heldUntil, done: promise };
    const onSpawn = () => {
      review.isPaid = true;
      this.#options.onSpawn(turn, capture);
    };
    const isAlone = () =>
      this.#options.turns.open
        .values()
        .every((it) => it === turn || it.capture.sessionKey !== capture.sessionKey);
    const isWaitedFor = () => performance.now() < review.heldUntil;
    const request = { turn, content, onSpawn, isAlone, isHeld: isWaitedFor };
    turn.reviews.push(review);
    void this.#options
      .detach(() => this.#options.queue.review(request))
      .catch(failed)
      .then((outcome) => resolve((review.outcome = outcome)));
    return review;
  }

  /** Adds what was found in the messages that the turn sent on its way, and books their reviews. */
  async withMessages(turn: LiveTurn, row: Row): Promise<Row> {
    for (const review of turn.reviews.filter(({ isInRow }) => !isInRow)) {
      const { usage, costUsd, usageEstimated: isEstimate } = await review.done;
      if (usage)
        this.#options.spending.record("review", {
          tokens: totalTokens(usage),
          costUsd,
          isEstimate,
        });
    }
    if (turn.capture.body.type !== "content") return row;
    for (const { message, capture, review } of turn.sends ?? []) {
      const sent = await rowOf(capture, review?.outcome ?? skipped("policy"), this.#options);
      message.found = findingsOn(message, turn, sent.findings).map(fingerprintOf);
      row = withSent(row, sent);
    }
    return row;
  }
}
