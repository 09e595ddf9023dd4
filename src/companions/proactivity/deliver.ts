// Sends a message that was held, once the owner approves it or its window frees.
import { messageOf } from "../../errors.ts";
import { redact } from "../../host/redact.ts";
import { excerpt } from "../../turn/excerpt.ts";
import { release, settle } from "./envelope.ts";
import { state } from "./state.ts";
import type { Attempt, HeldMessage, Store } from "./store.ts";

export const ERROR_CHARS = 200;

export interface Courier {
  store: Store;
  now(): number;
  /** Sends a message through the host's hooks. Rejects if it did not go out. */
  send(message: HeldMessage): Promise<void>;
}

export type Claim = { id: string; message: HeldMessage };

export const heldMessageOf = (row: Attempt): HeldMessage | undefined =>
  row.payload?.message ?? state.unstored.get(row.id);

/**
 * Takes a held row's message, if it has one, for `deliver`. Call it inside a store update: the row is
 * then no longer held before anything is sent, so neither a race nor a crash can send it twice.
 */
export function claim(attempts: Attempt[], row: Attempt, now: number): Claim | undefined {
  const message = heldMessageOf(row);
  if (!message) return undefined;
  release(attempts, row, "taken", now);
  Object.assign(row, { payload: null, isSending: true });
  state.sending.add(row.id);
  return { id: row.id, message };
}

/** Sends past our own gate, which would otherwise count the message again. */
export const sendUngoverned = async ({ send }: Courier, message: HeldMessage): Promise<void> =>
  state.ownSend.run({ hasPassed: false }, () => send(message));

/** Sends a claimed message and records how that ended. Resolves to the error, if there was one. */
export async function deliver(courier: Courier, { id, message }: Claim) {
  try {
    const error = await sendUngoverned(courier, message).then(
      () => undefined,
      (cause) => excerpt(messageOf(cause), ERROR_CHARS, redact),
    );
    await courier.store.update(({ attempts }) => {
      const row = attempts.find((each) => each.id === id);
      if (!row) return;
      delete row.isSending;
      // An error may quote the message, so a row that keeps no words gets none.
      const cause = error && row.target?.content === undefined ? "The send failed." : error;
      // Whoever approved it reads the error in the command's reply.
      if (error !== undefined && !row.approvedAt) row.isUntold = true;
      settle(attempts, id, cause, courier.now());
    });
    return error;
  } finally {
    state.sending.delete(id);
  }
}
