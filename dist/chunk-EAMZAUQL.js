import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  listArchives,
  liveFileIn
} from "./chunk-G5INPQBG.js";
import {
  readRow
} from "./chunk-3AP7WWYE.js";
import {
  tryParseJson
} from "./chunk-UGT5FAYN.js";
import {
  decode
} from "./chunk-FQUXSGRB.js";

// src/ledger/index/client.ts
import { Worker } from "node:worker_threads";
var IDLE_MS = 5 * 6e4;
var ENTRY = import.meta.url.endsWith(".ts") ? new URL("./worker.ts", import.meta.url) : new URL("./index-worker.js", import.meta.url);
var Rebuilding = class extends Error {
  constructor() {
    super("The ledger's index is being rebuilt. No row is lost. Try again in a moment.");
  }
};
var waiting = /* @__PURE__ */ new Map();
var worker;
var idle;
var rebuilding;
var lastId = 0;
function receive(reply) {
  rebuilding = "rebuilding" in reply ? reply.rebuilding : void 0;
  for (const [id, { dir, isFailFast, resolve, reject }] of waiting) {
    if ("rebuilding" in reply ? !isFailFast || dir !== rebuilding : id !== reply.id) continue;
    waiting.delete(id);
    if ("rebuilding" in reply) reject(new Rebuilding());
    else if (reply.error === void 0) resolve(reply.result);
    else reject(new Error(reply.error));
  }
  if (waiting.size > 0) return;
  worker?.unref();
  clearTimeout(idle);
  if (!rebuilding) idle = setTimeout(stopIndex, IDLE_MS).unref();
}
function stopIndex(cause = new Error("The ledger's index was stopped.")) {
  void worker?.removeAllListeners("message").terminate();
  [worker, rebuilding] = [void 0, void 0];
  for (const { reject } of waiting.values()) reject(cause);
  waiting.clear();
}
function start() {
  const started = new Worker(ENTRY, { execArgv: [] });
  return started.on("message", receive).on("error", (error) => started === worker && stopIndex(error));
}
function ask(request, isFailFast) {
  if (isFailFast && rebuilding === request.dir) return Promise.reject(new Rebuilding());
  const waiter = { ...Promise.withResolvers(), dir: request.dir, isFailFast };
  clearTimeout(idle);
  (worker ??= start()).ref();
  waiting.set(++lastId, waiter);
  worker.postMessage({ ...request, id: lastId });
  return waiter.promise;
}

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
  /** Whether it shows only some sessions. */
  get isLimited() {
    return this.#options.visible !== void 0;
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
  Rebuilding,
  stopIndex,
  Ledger
};
