interface Waiter {
  rank: number;
  wake(isGranted: boolean): void;
}

/** Per session, one review in flight and one turn waiting. */
export class Slots {
  /** A session is present while its slot is held; the value is the turn that waits for it. */
  readonly #held = new Map<string, Waiter | undefined>();

  /**
   * Resolves true once the caller holds the slot, or false if another turn has the waiting place.
   * The newer turn takes that place, unless the one that waits has a higher `rank`.
   */
  acquire(sessionKey: string, rank = 0): Promise<boolean> {
    return new Promise((wake) => {
      const isHeld = this.#held.has(sessionKey);
      const waiting = this.#held.get(sessionKey);
      if (waiting && waiting.rank > rank) return wake(false);
      waiting?.wake(false);
      this.#held.set(sessionKey, isHeld ? { rank, wake } : undefined);
      if (!isHeld) wake(true);
    });
  }

  release(sessionKey: string): void {
    const waiting = this.#held.get(sessionKey);
    if (waiting) this.#held.set(sessionKey, undefined);
    else this.#held.delete(sessionKey);
    waiting?.wake(true);
  }
}
