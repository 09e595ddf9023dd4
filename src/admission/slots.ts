/** Per session, one review in flight and one turn waiting. */
export class Slots {
  /** A session is present while its slot is held; the value wakes the turn that waits for it. */
  readonly #held = new Map<string, ((isGranted: boolean) => void) | undefined>();

  /** Resolves true once the caller holds the slot, or false if a newer turn took its place. */
  acquire(sessionKey: string): Promise<boolean> {
    return new Promise((resolve) => {
      const isHeld = this.#held.has(sessionKey);
      this.#held.get(sessionKey)?.(false);
      this.#held.set(sessionKey, isHeld ? resolve : undefined);
      if (!isHeld) resolve(true);
    });
  }

  release(sessionKey: string): void {
    const waiting = this.#held.get(sessionKey);
    if (waiting) this.#held.set(sessionKey, undefined);
    else this.#held.delete(sessionKey);
    waiting?.(true);
  }
}
