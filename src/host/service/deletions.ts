// Forgets deleted sessions in the service, so that no deletion waits for it, and tries until it works.
import { setTimeout as sleep } from "node:timers/promises";
import { type Logger, messageOf } from "../../errors.ts";
import { dropDeletion, noteDeletion, readDeletions } from "../../ledger/deletions.ts";
import { sharedState } from "../../shared-state.ts";
import { forget, type Stores, Unfinished } from "../../ledger/forget.ts";
import { dataDir } from "../sdk.ts";

const RETRY_MS = 60_000;

/** The sessions that no service has taken up yet, and how to wake the one that runs. */
const inbox = sharedState("deletions.v1", () => ({
  keys: new Set<string>(),
  wake: new AbortController(),
}));

function note(sessionKey: string, log: Logger, failure?: string): void {
  try {
    noteDeletion(dataDir(), sessionKey, failure);
  } catch (error) {
    log.error(`A restart now would keep the text of ${sessionKey}: ${messageOf(error)}`);
  }
}

/** Hands a deleted session to the service: through memory, and through the disk in case of a crash. */
export function forgetDeleted(sessionKey: string, log: Logger): void {
  note(sessionKey, log);
  inbox.keys.add(sessionKey);
  inbox.wake.abort();
}

/** Sessions that are forgotten in one pass over the stores. */
interface Batch {
  sessions: string[];
  run(): Promise<unknown>;
  failure?: string;
}

/** Runs until the signal. */
export async function keepForgetting(stores: Stores, signal: AbortSignal, log: Logger) {
  const batches = new Set<Batch>();
  const isOpen = (key: string) =>
    inbox.keys.has(key) || batches.values().some(({ sessions }) => sessions.includes(key));

  async function attempt(batch: Batch) {
    try {
      await batch.run();
      batches.delete(batch);
      for (const key of batch.sessions) if (!isOpen(key)) dropDeletion(stores.dir, key);
    } catch (error) {
      // The key may be in use again by now, so a store that is done is not erased a second time.
      if (error instanceof Unfinished) batch.run = error.retry;
      const failure = error instanceof Unfinished ? error.failures : messageOf(error);
      if (failure === batch.failure) return;
      batch.failure = failure;
      for (const key of batch.sessions) {
        note(key, log, failure);
        log.error(`The deleted session ${key} was not forgotten, and is tried again: ${failure}`);
      }
    }
  }

  for (const { sessionKey } of readDeletions(stores.dir)) inbox.keys.add(sessionKey);
  while (!signal.aborted) {
    const wake = (inbox.wake = new AbortController());
    const sessions = [...inbox.keys];
    inbox.keys.clear();
    if (sessions.length > 0)
      batches.add({ sessions, run: () => forget(stores, { sessions }, false) });
    for (const batch of batches) await attempt(batch);
    const options = { signal: AbortSignal.any([signal, wake.signal]), ref: false };
    await sleep(RETRY_MS, undefined, options).catch(() => {});
  }
  for (const { sessions } of batches) for (const key of sessions) inbox.keys.add(key);
}
