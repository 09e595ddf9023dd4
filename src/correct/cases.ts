import fs from "node:fs";
import path from "node:path";
import * as z from "zod";
import { WAYS } from "../config/schema.ts";
import { Observation } from "../digest/evidence.ts";
import { type Logger, messageOf } from "../errors.ts";
import { isSelected, type Selection } from "../sessions.ts";
import { readJson, writeJson } from "../storage/files.ts";
import { DAY_MS } from "../time.ts";
import { Fault } from "./faults.ts";

/** A job's note must outlast the wait for a monthly run. */
export const KEPT_MS = { session: 7 * DAY_MS, job: 32 * DAY_MS };
export const MAX_CASES = 200;
const MAX_FILE_BYTES = 16 << 20;

const Case = z.object({
  runId: z.string(),
  sessionKey: z.string(),
  trigger: z.string().optional(),
  expiresAt: z.number(),
  ways: z.array(z.enum(WAYS)),
  /** The findings on an answer that was sent back. */
  revised: z.array(Observation).optional(),
  /** What the agent is still to be told. */
  note: z.array(Fault).optional(),
  /** A hash of the channel chat that was misled. Several chats may share one session. */
  chat: z.string().optional(),
  /** The cron job whose next run is to be told. */
  job: z.string().optional(),
  /** The run that was given the note, and answered. */
  toldIn: z.string().optional(),
  /** The one-off job that follows the run up. */
  followUp: z.string().optional(),
  hasRow: z.boolean().optional(),
});
/** What has been done about one flagged run. It is kept until that run and its answer have rows. */
export type Case = z.infer<typeof Case>;

export type Run = Pick<Case, "runId" | "sessionKey" | "trigger" | "chat">;

const Saved = z.object({ v: z.literal(1), cases: z.array(Case) });

/** The open cases, in memory and in `corrections.json`. A disk that fails costs only their durability. */
export class Cases {
  readonly #file: string;
  readonly #now: () => number;
  readonly #log: Logger;
  #cases: Case[];
  #isDamaged: boolean;

  constructor(dir: string, now: () => number, log: Logger) {
    this.#file = path.join(dir, "corrections.json");
    this.#now = now;
    this.#log = log;
    const stored = readJson(this.#file, Saved, MAX_FILE_BYTES);
    this.#cases = stored.state === "ok" ? stored.value.cases : [];
    this.#isDamaged = stored.state === "unreadable";
    if (stored.state === "unreadable") {
      log.warn(`${this.#file} is unreadable (${stored.reason}); its notes will not be told.`);
    }
  }

  /** Oldest first. */
  get all(): Case[] {
    return this.#cases.filter(({ expiresAt }) => expiresAt > this.#now());
  }

  of(runId: string): Case | undefined {
    return this.all.find((each) => each.runId === runId);
  }

  /** Changes a run's case, opening one if there is none. */
  update(run: Run, change: (it: Case) => void): void {
    const { runId, sessionKey, trigger } = run;
    const expiresAt = this.#now() + KEPT_MS[trigger === "cron" ? "job" : "session"];
    const known = this.of(runId);
    const it = known ?? { runId, sessionKey, trigger, expiresAt, ways: [] };
    if (!known) this.#cases.push(it);
    change(it);
    this.#save();
  }

  /** Drops the cases of these sessions and returns how many. Throws if the disk keeps them. */
  forget(selection: Selection, isDryRun: boolean): number {
    const kept = this.#cases.filter((it) => !isSelected(selection, it));
    const dropped = this.#cases.length - kept.length;
    if (isDryRun || dropped === 0) return dropped;
    writeJson(this.#file, { v: 1, cases: kept });
    this.#cases = kept;
    return dropped;
  }

  /** Erases expired cases from the disk. Call it often. */
  sweep(): void {
    if (this.all.length < this.#cases.length) this.#save();
  }

  #save(): void {
    this.#cases = this.all.filter((it) => !it.hasRow || it.note || it.followUp).slice(-MAX_CASES);
    try {
      if (this.#isDamaged && fs.existsSync(this.#file)) {
        fs.renameSync(this.#file, `${this.#file}.unreadable`);
      }
      this.#isDamaged = false;
      writeJson(this.#file, { v: 1, cases: this.#cases });
    } catch (error) {
      this.#log.warn(`Could not store corrections, so a restart loses them: ${messageOf(error)}`);
    }
  }
}
