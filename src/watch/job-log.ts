import fs from "node:fs";
import path from "node:path";
import * as z from "zod";
import type { StoreOptions } from "../correct/run-store.ts";
import { messageOf } from "../errors.ts";
import { readJson, writeJson } from "../storage/files.ts";
import { RUN_STATES } from "./overview.ts";

const MAX_FILE_BYTES = 64 << 20;
const KEPT_RUNS = 14;
/** A run that went well is stored with others, at the latest after this long. */
const SAVE_MS = 30_000;

const Run = z.object({
  at: z.number(),
  state: z.enum(RUN_STATES),
  runId: z.string().optional(),
  /** How many findings that row has. */
  findings: z.number().optional(),
});
export type LoggedRun = z.infer<typeof Run>;

const Entry = z.object({
  /** When the latest run that was looked at began. */
  seenAt: z.number(),
  /** When the next run was first due. After downtime the host forgets that. */
  dueAt: z.number().optional(),
  /** When the host disabled it, if that has been reported. */
  disabledAt: z.number().optional(),
  /** The fault from which it has not recovered. */
  trouble: z
    .object({ check: z.string(), row: z.string(), hostAlerted: z.boolean().optional() })
    .optional(),
  runs: z.array(Run),
});
export type Entry = z.infer<typeof Entry>;

const Saved = z.object({
  v: z.literal(1),
  since: z.number(),
  jobs: z.array(z.tuple([z.string(), Entry])),
});

export function addRun({ runs }: Entry, run: LoggedRun): void {
  if (runs.push(run) > KEPT_RUNS) runs.shift();
}

/** What the watch remembers of each job, by its id, in `jobs.json`. It holds times and ids, and no text. */
export class JobLog {
  readonly entries: Map<string, Entry>;
  /** When the watch began. Earlier runs are not reported. */
  readonly since: number;
  readonly #options: StoreOptions;
  readonly #file: string;
  #isDamaged: boolean;
  #saveAt = Infinity;

  constructor(options: StoreOptions) {
    this.#options = options;
    this.#file = path.join(options.dir, "jobs.json");
    const stored = readJson(this.#file, Saved, MAX_FILE_BYTES);
    const saved = stored.state === "ok" ? stored.value : undefined;
    this.entries = new Map(saved?.jobs);
    this.since = saved?.since ?? options.now();
    this.#isDamaged = stored.state === "unreadable";
    if (stored.state === "unreadable")
      options.log.warn(`${this.#file} is unreadable (${stored.reason}); jobs are watched afresh.`);
  }

  entryOf(jobId: string): Entry {
    const known = this.entries.get(jobId);
    if (known) return known;
    const entry: Entry = { seenAt: 0, runs: [] };
    this.entries.set(jobId, entry);
    this.touch("now");
    return entry;
  }

  /** Call it after changing an entry. */
  touch(when: "now" | "soon"): void {
    this.#saveAt = Math.min(this.#saveAt, when === "now" ? 0 : this.#options.now() + SAVE_MS);
  }

  /** Stores the changes, if they are due by then. A disk that fails is tried again later. */
  save(by = this.#options.now()): void {
    if (this.#saveAt === Infinity || this.#saveAt > by) return;
    this.#saveAt = Infinity;
    try {
      if (this.#isDamaged && fs.existsSync(this.#file))
        fs.renameSync(this.#file, `${this.#file}.unreadable`);
      this.#isDamaged = false;
      writeJson(this.#file, { v: 1, since: this.since, jobs: [...this.entries] });
    } catch (error) {
      this.#options.log.warn(`Could not store the jobs' runs: ${messageOf(error)}`);
      this.touch("soon");
    }
  }
}
