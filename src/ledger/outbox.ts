import pLimit from "p-limit";
import { messageOf } from "../errors.ts";
import { appendRow } from "./files.ts";
import type { Ledger } from "./ledger.ts";
import type { Row } from "./row.ts";

export const MAX_UNWRITTEN_ROWS = 1_000;

/** Writes rows in order, at most one per run, and holds them while the disk refuses. */
export class Outbox {
  /** Why the last write failed, until one succeeds. */
  failure: string | undefined;
  readonly #rows = new Map<string, Row>();
  readonly #oneAtATime = pLimit(1);
  readonly #ledger: Ledger;
  readonly #now: () => number;
  readonly #onStored: (runId: string, written: Row | undefined) => void;

  /** `onStored` must not throw. It gets no row when the ledger already had one for the run. */
  constructor(
    ledger: Ledger,
    now: () => number,
    onStored: (runId: string, written: Row | undefined) => void,
  ) {
    this.#ledger = ledger;
    this.#now = now;
    this.#onStored = onStored;
  }

  get size(): number {
    return this.#rows.size;
  }

  get rows(): Row[] {
    return [...this.#rows.values()];
  }

  has(runId: string): boolean {
    return this.#rows.has(runId);
  }

  /** Changes the rows that wait. It runs between writes, so that no row is being written meanwhile. */
  change(change: (row: Row) => Row): Promise<void> {
    return this.#oneAtATime(() =>
      this.#rows.forEach((row, runId) => this.#rows.set(runId, change(row))),
    );
  }

  /** False if the outbox is full and the row was dropped. */
  add(row: Row): boolean {
    if (this.#rows.size >= MAX_UNWRITTEN_ROWS) return false;
    this.#rows.set(row.parentRunId, row);
    return true;
  }

  /** Writes what it can. Never rejects. */
  flush(): Promise<void> {
    return this.#oneAtATime(async () => {
      try {
        for (const [runId, pending] of this.#rows) {
          const isStored = await this.#ledger.hasRecent(runId);
          const row = isStored ? undefined : await this.#ledger.withRecurrences(pending);
          if (row) await appendRow(this.#ledger.dir, row, this.#now());
          this.#rows.delete(runId);
          this.failure = undefined;
          this.#onStored(runId, row);
        }
      } catch (error) {
        this.failure = messageOf(error);
      }
    });
  }
}
