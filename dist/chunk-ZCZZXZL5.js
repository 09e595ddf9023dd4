import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  ask
} from "./chunk-2OQWLTJ7.js";
import {
  listArchives,
  liveFileIn
} from "./chunk-ZHLSXHKQ.js";
import {
  readRow
} from "./chunk-7BFWX5WF.js";
import {
  tryParseJson
} from "./chunk-UGT5FAYN.js";
import {
  decode
} from "./chunk-FQUXSGRB.js";

// src/ledger/ledger.ts
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
var PAGE_ROWS = 100;
var COUNT_PATIENCE_MS = 2e3;
var NEWLINE = 10;
async function holdsRun(file, runId) {
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
  const bytes = await fs.promises.readFile(file);
  const id = JSON.stringify(runId);
  for (let at = bytes.indexOf(id); at >= 0; at = bytes.indexOf(id, at + 1)) {
    const line = bytes.subarray(
      bytes.lastIndexOf(NEWLINE, at) + 1,
      bytes.indexOf(NEWLINE, at) + 1 || void 0
    );
    if (readRow(tryParseJson(decode(line)))?.parentRunId === runId) return true;
  }
  return false;
}
var Ledger = class _Ledger {
  dir;
  #options;
  constructor(dir, options = {}) {
    this.dir = dir;
    this.#options = options;
  }
  /** The same ledger without the rows of other sessions. */
  limitedTo(visible) {
    return new _Ledger(this.dir, { ...this.#options, visible });
  }
  /** The same ledger, but while its index is being rebuilt, queries reject with `Rebuilding` and do not wait. */
  get failFast() {
    return new _Ledger(this.dir, { ...this.#options, isFailFast: true });
  }
  query(query, ...args) {
    const { visible, isFailFast = false } = this.#options;
    return ask({ dir: this.dir, visible, query, args }, isFailFast);
  }
  feed(query) {
    return this.query("feed", query);
  }
  byRunId(runId) {
    return this.query("byRunId", runId);
  }
  /** Each run's last row, newest first. */
  async *rows(filter) {
    for (let before; ; ) {
      const rows = await this.feed({ ...filter, before, limit: PAGE_ROWS });
      yield* rows;
      if (rows.length < PAGE_ROWS) return;
      before = rows.at(-1)?.parentRunId;
    }
  }
  /** Brings the index up to date now, and not at the next query. */
  async refresh() {
    await this.query("at", []);
  }
  /** Whether the run has a row in the live file or the newest archive. It needs no index. */
  async hasRecent(runId) {
    if (await holdsRun(liveFileIn(this.dir), runId)) return true;
    const [newest] = listArchives(this.dir);
    return newest !== void 0 && holdsRun(newest.file, runId);
  }
  /** The row, with each finding's count of stored rows that hold the same one, if the index can say so now. */
  async withRecurrences(row) {
    if (row.findings.length === 0) return row;
    const counts = await Promise.race([
      this.failFast.query("recurrences", row.findings).catch(() => void 0),
      sleep(COUNT_PATIENCE_MS, void 0, { ref: false })
    ]);
    return {
      ...row,
      findings: row.findings.map((each, index) => ({ ...each, recurrenceCount: counts?.[index] }))
    };
  }
};

export {
  Ledger
};
