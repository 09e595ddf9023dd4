import pLimit from "p-limit";
import type { Spool } from "../capture/spool.ts";
import type { Evidence } from "../digest/evidence.ts";
import { type Logger, messageOf } from "../errors.ts";
import { erased } from "../ledger/erase.ts";
import { keepEvidence } from "../ledger/evidence.ts";
import { appendRow } from "../ledger/files.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { Row } from "../ledger/row.ts";
import { isSelected, type Selection } from "../sessions.ts";
import { whenUnlocked } from "../storage/jsonl.ts";

export const MAX_UNWRITTEN_ROWS = 1_000;

/** A row, and the turn's record if that is to be kept beside it. */
export interface Entry {
  row: Row;
  evidence?: Evidence;
}

export interface RowWriterOptions {
  ledger: Ledger;
  spool: Spool;
  now: () => number;
  log: Logger;
  /** The run needs no more work. `written` is absent if it had a row already, or lost it. It must not throw. */
  onDone?(runId: string, written?: Row): void;
}

/** Every row reaches the ledger through here: in order, one for each run, and held while the disk refuses. */
export class RowWriter {
  /** Why the last write failed, until one succeeds. */
  failure: string | undefined;
  /** Rows given up because too many were waiting for the disk. */
  lostRows = 0;
  readonly #waiting = new Map<string, Entry>();
  readonly #oneAtATime = pLimit(1);
  readonly #options: RowWriterOptions;

  constructor(options: RowWriterOptions) {
    this.#options = options;
  }

  get unwritten(): Entry[] {
    return [...this.#waiting.values()];
  }

  has(runId: string): boolean {
    return this.#waiting.has(runId);
  }

  /** Writes these entries after those that wait, as far as the disk allows. Never rejects. */
  write(...entries: Entry[]): Promise<void> {
    for (const entry of entries) {
      const runId = entry.row.parentRunId;
      if (this.#waiting.size < MAX_UNWRITTEN_ROWS) this.#waiting.set(runId, entry);
      else {
        this.lostRows++;
        this.#finish(runId);
      }
    }
    return this.#oneAtATime(async () => {
      try {
        for (const [runId, entry] of this.#waiting) {
          await whenUnlocked(await this.prepare(entry));
          this.#waiting.delete(runId);
          this.failure = undefined;
        }
      } catch (error) {
        this.failure = messageOf(error);
      }
    });
  }

  /**
   * Does the reading that a write needs, and returns the write itself. That is synchronous, so a process
   * can call it as it exits. It throws if the disk refuses, or another process holds the ledger's lock.
   */
  async prepare({ row: pending, evidence }: Entry): Promise<() => void> {
    const { ledger, spool, now, log } = this.#options;
    const runId = pending.parentRunId;
    if (await ledger.hasRecent(runId)) return () => this.#finish(runId);
    const counted = await ledger.withRecurrences(pending);
    return () => {
      // `forget`, run meanwhile in another process, could reach only the spool.
      const isForgotten = counted.skipReason !== "forgotten" && spool.isForgotten(runId);
      const row = isForgotten ? erased(counted) : counted;
      appendRow(ledger.dir, row, now());
      try {
        if (evidence && !isForgotten) keepEvidence(ledger.dir, row, evidence);
      } catch (error) {
        log.warn(`Could not keep the evidence of run ${runId}: ${messageOf(error)}`);
      }
      this.#finish(runId, row);
    };
  }

  /** Erases the words of these sessions from the rows that wait. It lets a write in progress end first. */
  forget(selection: Selection): Promise<void> {
    return this.#oneAtATime(() => {
      for (const [runId, { row }] of this.#waiting) {
        if (isSelected(selection, row)) this.#waiting.set(runId, { row: erased(row) });
      }
    });
  }

  #finish(runId: string, written?: Row): void {
    this.#options.spool.remove(runId);
    this.#options.onDone?.(runId, written);
  }
}
