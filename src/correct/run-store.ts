import fs from "node:fs";
import path from "node:path";
import * as z from "zod";
import { type Logger, messageOf } from "../errors.ts";
import { isSelected, type Selection, type Source } from "../sessions.ts";
import { readJson, writeJson } from "../storage/files.ts";

const MAX_FILE_BYTES = 16 << 20;

export interface StoreOptions {
  dir: string;
  now: () => number;
  log: Logger;
}

type OfRun = Source & { runId: string; expiresAt: number };

interface Kind<Each> {
  file: string;
  schema: z.ZodType<Each>;
  /** Past this many, the oldest go. */
  most: number;
  isNeeded(record: Each): boolean;
}

/** One record for each of some runs, in memory and in a file. A disk that fails costs only their durability. */
export class RunStore<Each extends OfRun> {
  readonly #file: string;
  readonly #kind: Kind<Each>;
  protected readonly options: StoreOptions;
  #records: Each[];
  #isDamaged: boolean;

  constructor(options: StoreOptions, kind: Kind<Each>) {
    this.#file = path.join(options.dir, kind.file);
    this.#kind = kind;
    this.options = options;
    const Saved = z.object({ v: z.literal(1), cases: z.array(kind.schema) });
    const stored = readJson(this.#file, Saved, MAX_FILE_BYTES);
    this.#records = stored.state === "ok" ? stored.value.cases : [];
    this.#isDamaged = stored.state === "unreadable";
    if (stored.state === "unreadable") {
      options.log.warn(`${this.#file} is unreadable (${stored.reason}); it will not be acted on.`);
    }
  }

  /** Oldest first. */
  get all(): Each[] {
    return this.#records.filter(({ expiresAt }) => expiresAt > this.options.now());
  }

  of(runId: string): Each | undefined {
    return this.all.find((each) => each.runId === runId);
  }

  /** Changes a run's record. If it has none, `blank` becomes that. */
  protected change(blank: Each, change: (it: Each) => void): void {
    const known = this.of(blank.runId);
    if (!known) this.#records.push(blank);
    change(known ?? blank);
    this.save();
  }

  /** Drops the records of these sessions and returns how many. Throws if the disk keeps them. */
  forget(selection: Selection, isDryRun: boolean): number {
    const kept = this.#records.filter((it) => !isSelected(selection, it));
    const dropped = this.#records.length - kept.length;
    if (isDryRun || dropped === 0) return dropped;
    writeJson(this.#file, { v: 1, cases: kept });
    this.#records = kept;
    return dropped;
  }

  /** Erases expired records from the disk. Call it often. */
  sweep(): void {
    if (this.all.length < this.#records.length) this.save();
  }

  protected save(): void {
    this.#records = this.all.filter(this.#kind.isNeeded).slice(-this.#kind.most);
    try {
      if (this.#isDamaged && fs.existsSync(this.#file)) {
        fs.renameSync(this.#file, `${this.#file}.unreadable`);
      }
      this.#isDamaged = false;
      writeJson(this.#file, { v: 1, cases: this.#records });
    } catch (error) {
      this.options.log.warn(
        `Could not store corrections, so a restart loses them: ${messageOf(error)}`,
      );
    }
  }
}
