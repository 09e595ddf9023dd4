import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { tryParseJson } from "../json.ts";
import { decode } from "../storage/files.ts";
import { listArchives, liveFileIn } from "./files.ts";
import { ask } from "./index/client.ts";
import type { RowFilter, VisibleSessions } from "./index/filters.ts";
import type { Queries } from "./index/queries.ts";
import { readRow, type Row } from "./row.ts";

export type { RowFilter, VisibleSessions };

const PAGE_ROWS = 100;
/** How long a new row waits for its recurrence counts before it is stored without them. */
const COUNT_PATIENCE_MS = 2_000;
const NEWLINE = 0x0a;

/** A search of the file's bytes, which is far cheaper than parsing them. */
async function holdsRun(file: string, runId: string): Promise<boolean> {
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
  const bytes = await fs.promises.readFile(file);
  const id = JSON.stringify(runId);
  for (let at = bytes.indexOf(id); at >= 0; at = bytes.indexOf(id, at + 1)) {
    const line = bytes.subarray(
      bytes.lastIndexOf(NEWLINE, at) + 1,
      bytes.indexOf(NEWLINE, at) + 1 || undefined,
    );
    if (readRow(tryParseJson(decode(line)))?.parentRunId === runId) return true;
  }
  return false;
}

/** Reads the ledger, archives included. The files are the truth, and an index beside them finds the rows. */
export class Ledger {
  readonly dir: string;
  readonly #options: { visible?: VisibleSessions; isFailFast?: boolean };

  constructor(dir: string, options: { visible?: VisibleSessions; isFailFast?: boolean } = {}) {
    this.dir = dir;
    this.#options = options;
  }

  /** The same ledger without the rows of other sessions. */
  limitedTo(visible: VisibleSessions): Ledger {
    return new Ledger(this.dir, { ...this.#options, visible });
  }

  /** The same ledger, but while its index is being rebuilt, queries reject with `Rebuilding` and do not wait. */
  get failFast(): Ledger {
    return new Ledger(this.dir, { ...this.#options, isFailFast: true });
  }

  /** Whether it shows only some sessions. */
  get isLimited(): boolean {
    return this.#options.visible !== undefined;
  }

  query<Name extends keyof Queries>(query: Name, ...args: Parameters<Queries[Name]>) {
    const { visible, isFailFast = false } = this.#options;
    return ask({ dir: this.dir, visible, query, args }, isFailFast) as Promise<
      ReturnType<Queries[Name]>
    >;
  }

  feed(query: Parameters<Queries["feed"]>[0]): Promise<Row[]> {
    return this.query("feed", query);
  }

  byRunId(runId: string): Promise<Row | undefined> {
    return this.query("byRunId", runId);
  }

  /** Each run's last row, newest first. */
  async *rows(filter: RowFilter): AsyncGenerator<Row> {
    for (let before: string | undefined; ;) {
      const rows = await this.feed({ ...filter, before, limit: PAGE_ROWS });
      yield* rows;
      if (rows.length < PAGE_ROWS) return;
      before = rows.at(-1)?.parentRunId;
    }
  }

  /** Brings the index up to date now, and not at the next query. */
  async refresh(): Promise<void> {
    await this.query("at", []);
  }

  /** Whether the run has a row in the live file or the newest archive. It needs no index. */
  async hasRecent(runId: string): Promise<boolean> {
    if (await holdsRun(liveFileIn(this.dir), runId)) return true;
    const [newest] = listArchives(this.dir);
    return newest !== undefined && holdsRun(newest.file, runId);
  }

  /** The row, with each finding's count of stored rows that hold the same one, if the index can say so now. */
  async withRecurrences(row: Row): Promise<Row> {
    if (row.findings.length === 0) return row;
    const counts = await Promise.race([
      this.failFast.query("recurrences", row.findings).catch(() => undefined),
      sleep(COUNT_PATIENCE_MS, undefined, { ref: false }),
    ]);
    return {
      ...row,
      findings: row.findings.map((each, index) => ({ ...each, recurrenceCount: counts?.[index] })),
    };
  }
}
