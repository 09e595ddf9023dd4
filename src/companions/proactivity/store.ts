import fs from "node:fs";
import * as z from "zod";
import { isRecord } from "../../json.ts";
import { OWNER_ONLY, readJson, writeJson } from "../../storage/files.ts";
import { withLock } from "../../storage/jsonl.ts";

const MAX_STORE_BYTES = 128 * 1024 * 1024;

export interface Goal {
  id: string;
  entityId: string;
  title: string;
  objective: string;
  doneCondition: string;
  findings: string;
  nextActions: string | null;
  creationReasoning: string;
  status: "active" | "paused" | "completed" | "archived";
  priority: string;
  lastWorkedAt: string | null;
  createdAt: string;
  updatedAt: string;
  /** The conversations that gave it its text. Older goals have none. */
  writtenIn?: string[];
}

/** `held` is a message that waits for its window, and `dropped` one that will not be delivered. */
export type Outcome =
  | "taken"
  | "failed"
  | "hard_denied"
  | "soft_cap_denied"
  | "pending_approval"
  | "held"
  | "dropped";

/** A held message, kept whole so that it can be sent later. */
export interface HeldMessage {
  channel: string;
  to: string;
  accountId?: string;
  threadId?: string | number;
  text: string;
  mediaUrls: string[];
}

export interface Attempt {
  id: string;
  goalId: string;
  tickId: string;
  goalTickId: string;
  actionType: string;
  idempotencyKey: string;
  governanceOutcome: Outcome;
  reasoning: string;
  denialReason: string | null;
  overrideReason: string | null;
  target?: Record<string, unknown>;
  /** Only while the action is held. */
  payload: { message?: HeldMessage; params?: Record<string, unknown> } | null;
  attemptedAt: string;
  completedAt: string | null;
  error: string | null;
  // The original plugin's rows have none of these.
  fingerprint?: string;
  conversation?: string;
  /** The cron jobs whose report this may be. `conversation` is then the recipient's. */
  writtenIn?: string[];
  approvedAt?: string;
  /** When a `held` message is given up. */
  heldUntil?: string;
  /** A held message is being handed to the host. */
  isSending?: true;
  /** The message was not delivered, and the owner has yet to hear of that. */
  isUntold?: true;
  forgotten?: true;
}

/** The sessions whose privacy covers a row's words. */
export const sessionsOf = ({
  conversation,
  writtenIn = [],
}: Pick<Attempt, "conversation" | "writtenIn">) =>
  conversation ? [conversation, ...writtenIn] : writtenIn;

/** Rows are kept as they were found, so fields that we do not know survive a write. */
const rows = <T>() =>
  z
    .array(z.custom<T>(isRecord, "expected an object"))
    .nullish()
    .transform((found) => found ?? []);

const Data = z.looseObject({
  fractalVersion: z.literal(1, "it was written by a newer version").optional(),
  goals: rows<Goal>(),
  attempts: rows<Attempt>(),
});
export type Data = z.infer<typeof Data>;

/** `proactivity.json`. Read afresh each time, since every copy of the plugin must agree. */
export class Store {
  readonly #file: string;

  constructor(file: string) {
    this.#file = fs.existsSync(file) ? fs.realpathSync(file) : file;
  }

  /** Throws if the file exists and cannot be understood. */
  read(): Data {
    const stored = readJson(this.#file, Data, MAX_STORE_BYTES);
    if (stored.state === "missing") return { goals: [], attempts: [] };
    if (stored.state === "ok") return stored.value;
    throw new Error(
      `${this.#file} is unreadable (${stored.reason}). It was left as it is: repair it or move it away.`,
    );
  }

  /** Applies a change under a lock. If the change throws, nothing is written. */
  update<T>(change: (data: Data) => T): Promise<T> {
    return withLock(this.#file, () => {
      const data = this.read();
      const result = change(data);
      if (!data.fractalVersion) this.#keepOriginal();
      writeJson(this.#file, { ...data, fractalVersion: 1 });
      return result;
    });
  }

  /** The audit is bounded from here on, so the original plugin's file is first kept whole. */
  #keepOriginal(): void {
    if (!fs.existsSync(this.#file)) return;
    let copy = `${this.#file}.original`;
    for (let nth = 2; fs.existsSync(copy); nth++) copy = `${this.#file}.original-${nth}`;
    const bytes = fs.readFileSync(this.#file);
    try {
      fs.writeFileSync(copy, bytes, { mode: OWNER_ONLY });
    } catch (error) {
      fs.rmSync(copy, { force: true });
      throw error;
    }
  }
}
