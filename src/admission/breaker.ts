import * as z from "zod";

const FAILURES_TO_OPEN = 3;
const OPEN_MS = 15 * 60_000;

export const BreakerRecord = z.discriminatedUnion("state", [
  z.object({ state: z.literal("closed"), failures: z.number() }),
  z.object({ state: z.literal("open"), opensAtMs: z.number() }),
]);
export type BreakerRecord = z.infer<typeof BreakerRecord>;

/** `opensAtMs` is when an open breaker next lets one review through, to test the model. */
export type BreakerState = { state: "closed" | "half-open" } | { state: "open"; opensAtMs: number };

/** A review that was stopped from outside says nothing about the model's health. */
export type ReviewHealth = "success" | "failure" | "cancelled";

/**
 * Pauses reviews for 15 minutes after three failures in a row. Then one review, the probe, is let
 * through: its success ends the pause, and its failure starts another.
 */
export class Breaker {
  record: BreakerRecord;
  #isProbing = false;
  /** Changes whenever the breaker opens, so that a review begun earlier cannot close it. */
  #generation = 0;

  constructor(record: BreakerRecord = { state: "closed", failures: 0 }) {
    this.record = record;
  }

  state(now: number): BreakerState {
    if (this.record.state === "closed") return { state: "closed" };
    // A clock that went back must not lengthen the wait.
    this.record.opensAtMs = Math.min(this.record.opensAtMs, now + OPEN_MS);
    return now < this.record.opensAtMs ? { ...this.record } : { state: "half-open" };
  }

  allows(now: number): boolean {
    return this.state(now).state !== "open" && !this.#isProbing;
  }

  /** Ends the wait, so that the next review is the probe. */
  allowProbe(now: number): void {
    if (this.record.state === "open") this.record.opensAtMs = Math.min(this.record.opensAtMs, now);
  }

  /** Begins an allowed review. Call the result exactly once, with how it ended. */
  begin(): (health: ReviewHealth, now: number) => void {
    const generation = this.#generation;
    this.#isProbing = this.record.state === "open";
    return (health, now) => {
      if (generation !== this.#generation) return;
      this.#isProbing = false;
      if (health === "success") this.record = { state: "closed", failures: 0 };
      else if (health === "failure") this.#fail(now);
    };
  }

  #fail(now: number): void {
    if (this.record.state === "closed" && ++this.record.failures < FAILURES_TO_OPEN) return;
    this.record = { state: "open", opensAtMs: now + OPEN_MS };
    this.#generation++;
  }
}
