import { type Logger, messageOf } from "../../errors.ts";
import { currentNotifier } from "../../host/service/running.ts";
import { redact } from "../../host/redact.ts";
import { heldNotice } from "./approvals.ts";
import { claim, type Courier, deliver, heldMessageOf, sendUngoverned } from "./deliver.ts";
import { droppedNotice, markTold, type Route, untoldIn } from "./dropped.ts";
import { drop, expire, FOR_APPROVAL, isHeld, nextDue, release } from "./envelope.ts";
import type { Limits } from "./soft-caps.ts";
import { state } from "./state.ts";
import { type Attempt, sessionsOf } from "./store.ts";

/** With nothing held, the store is still read this often, since another process may hold a message. */
const IDLE_MS = 60_000;
const NOTICE_MS = 3_600_000;

export interface ReleaserOptions extends Courier {
  limits: Limits;
  log: Logger;
  owner(): Route | undefined;
  isPrivate(sessionKey: string): boolean;
  /** No further message is sent once this is true. */
  isStopping(): boolean;
}

/** Delivers held messages as their windows free, and tells the owner of those that are dropped. */
export class Releaser {
  /** How many dropped messages the owner had yet to hear of at the last pass. */
  untold = 0;
  readonly #options: ReleaserOptions;
  #passedAt = -Infinity;
  #noticedAt = -Infinity;

  constructor(options: ReleaserOptions) {
    this.#options = options;
  }

  /** Call it every few seconds, one call at a time. It never rejects. */
  async pass(): Promise<void> {
    const { store, now, log, isStopping } = this.#options;
    if (!state.hasWaiting && Math.abs(now() - this.#passedAt) < IDLE_MS) return;
    this.#passedAt = now();
    state.hasWaiting = false;
    try {
      // The change is first tried on a copy, so that a pass with nothing to do writes nothing.
      if (this.#dropLost(store.read().attempts)) {
        await store.update(({ attempts }) => this.#dropLost(attempts));
      }
      while (!isStopping() && (await this.#releaseNext()));
      const { attempts } = store.read();
      const held = attempts.filter((row) => isHeld(row, now()));
      for (const id of state.unstored.keys()) {
        if (!held.some((row) => row.id === id)) state.unstored.delete(id);
      }
      state.hasWaiting ||= held.some((row) => row.governanceOutcome === "held");
      await this.#tell(untoldIn(attempts));
    } catch (error) {
      log.warn(`Could not see to held messages: ${redact(messageOf(error))}`);
    }
  }

  /** Drops what has expired, and what a restart took. Returns whether there was any. */
  #dropLost(attempts: Attempt[]): boolean {
    const before = untoldIn(attempts).length;
    expire(attempts, this.#options.now());
    for (const row of attempts) {
      if (row.isSending && !state.sending.has(row.id)) {
        delete row.isSending;
        drop(row, "The gateway stopped while sending it, so it may not have arrived.");
      } else if (row.governanceOutcome === "held" && !heldMessageOf(row)) {
        drop(row, "It was private or very long, so it was held only in memory, which is gone.");
      }
    }
    return untoldIn(attempts).length > before;
  }

  /** Resolves to whether a message was due. */
  async #releaseNext(): Promise<boolean> {
    const { store, limits, now } = this.#options;
    if (!nextDue(store.read().attempts, limits, now())) return false;
    const claimed = await store.update(({ attempts }) => {
      const row = nextDue(attempts, limits, now());
      if (!row || !limits.dryRun) return row && claim(attempts, row, now());
      release(attempts, row, "pending_approval", now());
      row.denialReason = FOR_APPROVAL;
      void currentNotifier()?.announceAction(heldNotice(row, this.#isPrivate(row)));
      return undefined;
    });
    if (claimed) await deliver(this.#options, claimed);
    return claimed !== undefined || limits.dryRun;
  }

  /** One notice an hour at most. Rows stay untold until a notice gets through. */
  async #tell(rows: Attempt[]): Promise<void> {
    const { store, now, log, owner, isStopping } = this.#options;
    this.untold = rows.length;
    if (rows.length === 0 || isStopping() || Math.abs(now() - this.#noticedAt) < NOTICE_MS) return;
    this.#noticedAt = now();
    log.warn(`Proactivity could not deliver ${rows.length} message(s). /proactivity lists them.`);
    const route = owner();
    if (!route) return;
    const text = droppedNotice(rows, (row) => this.#isPrivate(row));
    await sendUngoverned(this.#options, { ...route, text, mediaUrls: [] });
    await markTold(store, rows);
    this.untold = 0;
  }

  #isPrivate(row: Attempt): boolean {
    return row.target?.content === undefined || sessionsOf(row).some(this.#options.isPrivate);
  }
}
