import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  findingKey
} from "./chunk-DIY5C6TO.js";
import {
  ROTATE_BYTES,
  listArchives,
  liveFileIn
} from "./chunk-FKFDVAPI.js";
import {
  UNPROVEN,
  isTurn,
  isUnproven,
  readRow,
  standingIn
} from "./chunk-LNV7V5EQ.js";
import {
  ownerOf
} from "./chunk-MV44IGUT.js";
import {
  pLimit
} from "./chunk-7CO5JNCB.js";
import {
  tryParseJson
} from "./chunk-UGT5FAYN.js";
import {
  array,
  literal,
  number,
  object,
  string,
  tuple
} from "./chunk-YOPSHE3B.js";
import {
  decode,
  readJson,
  writeJson
} from "./chunk-RI3ONCTS.js";
import {
  __callDispose,
  __using
} from "./chunk-UOFCCHBS.js";

// src/ledger/ledger.ts
import fs3 from "node:fs";

// src/ledger/archives.ts
import fs2 from "node:fs";
import path from "node:path";
import { setImmediate as yieldToLoop2 } from "node:timers/promises";

// src/ledger/segment.ts
import fs from "node:fs";
import { setImmediate as yieldToLoop } from "node:timers/promises";
var NEWLINE = 10;
var LINES_PER_TICK = 250;
var OVERLAP_BYTES = 64;
var Segment = class {
  entries = [];
  byRunId = /* @__PURE__ */ new Map();
  /** How many rows hold each finding, by `findingKey`. */
  recurrences = /* @__PURE__ */ new Map();
  /** The latest time of any row. */
  latestAt = -Infinity;
  /** How many entries a later row has replaced. */
  replaced = 0;
  #seen;
  #offset = 0;
  #overlap = Buffer.alloc(0);
  /** Whether this was read from that file, under whatever name. */
  isOf(stats) {
    return stats !== void 0 && stats.ino === this.#seen?.ino && stats.birthtimeMs === this.#seen.birthtimeMs;
  }
  /** Catches up with the file. Calls must not overlap. */
  async follow(file) {
    var _stack = [];
    try {
      const stats = fs.statSync(file, { throwIfNoEntry: false });
      if (!stats?.isFile()) return this.#clear();
      const seen = this.#seen;
      if (this.isOf(stats) && stats.size === seen?.size && stats.mtimeMs === seen.mtimeMs)
        return this;
      const handle = __using(_stack, await fs.promises.open(file), true);
      const opened = await handle.stat();
      if (!this.isOf(opened) || opened.size === seen?.size) this.#clear();
      const readFrom = async (position) => {
        const buffer = Buffer.allocUnsafe(Math.max(0, opened.size - position));
        return buffer.subarray(0, (await handle.read({ buffer, position })).bytesRead);
      };
      let bytes = await readFrom(this.#offset - this.#overlap.length);
      if (!bytes.subarray(0, this.#overlap.length).equals(this.#overlap)) {
        this.#clear();
        bytes = await readFrom(0);
      }
      const end = await this.#addLines(bytes, this.#overlap.length);
      this.#offset += end - this.#overlap.length;
      this.#overlap = Buffer.from(bytes.subarray(Math.max(0, end - OVERLAP_BYTES), end));
      this.#seen = opened;
      return this;
    } catch (_) {
      var _error = _, _hasError = true;
    } finally {
      var _promise = __callDispose(_stack, _error, _hasError);
      _promise && await _promise;
    }
  }
  /** Returns where it stopped: before a last line that may still be being written. */
  async #addLines(bytes, start) {
    for (let lines = 1; start < bytes.length; lines++) {
      const newline = bytes.indexOf(NEWLINE, start);
      const end = newline === -1 ? bytes.length : newline + 1;
      const row = readRow(tryParseJson(decode(bytes.subarray(start, end))));
      if (row) this.#add(row);
      else if (newline === -1) break;
      start = end;
      if (lines % LINES_PER_TICK === 0) await yieldToLoop();
    }
    return start;
  }
  #add(row) {
    const previous = this.byRunId.get(row.parentRunId);
    if (previous) {
      previous.isReplaced = true;
      this.replaced++;
      this.#count(previous.row, -1);
    }
    const copies = (previous?.copies ?? 0) + 1;
    const entry = { row, at: Date.parse(row.ts), copies, isReplaced: false };
    this.entries.push(entry);
    this.latestAt = Math.max(this.latestAt, entry.at);
    this.byRunId.set(row.parentRunId, entry);
    this.#count(row, 1);
  }
  #count(row, change) {
    for (const key of new Set(standingIn(row).map(findingKey))) {
      this.recurrences.set(key, (this.recurrences.get(key) ?? 0) + change);
    }
  }
  #clear() {
    this.entries = [];
    this.byRunId = /* @__PURE__ */ new Map();
    this.recurrences = /* @__PURE__ */ new Map();
    this.latestAt = -Infinity;
    this.replaced = 0;
    this.#seen = void 0;
    this.#offset = 0;
    this.#overlap = Buffer.alloc(0);
    return this;
  }
};

// src/ledger/archives.ts
var SEARCH_CHUNK_BYTES = 256 * 1024;
async function mentions({ file }, values) {
  var _stack = [];
  try {
    let missing = values.map((value) => Buffer.from(JSON.stringify(value)));
    if (missing.length === 0) return true;
    const overlap = Math.max(...missing.map((needle) => needle.length));
    const buffer = Buffer.allocUnsafe(SEARCH_CHUNK_BYTES + overlap);
    const handle = __using(_stack, await fs2.promises.open(file), true);
    for (let position = 0; missing.length > 0; position += SEARCH_CHUNK_BYTES) {
      const { bytesRead } = await handle.read({ buffer, position });
      if (bytesRead === 0) return false;
      missing = missing.filter((needle) => !buffer.subarray(0, bytesRead).includes(needle));
    }
    return true;
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
}
var Index = object({
  v: literal(2),
  size: number(),
  recurrences: array(tuple([string(), number()]))
});
async function recurrencesIn({ file }) {
  await yieldToLoop2();
  const indexFile = path.join(path.dirname(file), "index", `${path.basename(file, ".jsonl")}.json`);
  const { size, ino } = fs2.statSync(file);
  const index = readJson(indexFile, Index, 2 * ROTATE_BYTES);
  if (index.state === "ok" && index.value.size === size) return new Map(index.value.recurrences);
  const { recurrences } = await new Segment().follow(file);
  try {
    if (fs2.statSync(file).ino === ino)
      writeJson(indexFile, { v: 2, size, recurrences: [...recurrences] });
  } catch {
  }
  return recurrences;
}

// src/ledger/totals.ts
var BLOCK_ROWS = 256;
var Totals = class {
  sum = {
    runs: 0,
    rows: 0,
    fires: 0,
    turns: 0,
    abstained: 0,
    unproven: 0,
    flaggedUnreviewed: 0,
    cached: 0,
    input: 0,
    output: 0,
    costUsd: 0
  };
  byStatus = /* @__PURE__ */ new Map();
  /** By check. Ids are kept rather than counts, since a finding may be dismissed later. */
  findingIds = /* @__PURE__ */ new Map();
  docks = [];
  earliestAt = Infinity;
  latestAt = -Infinity;
  add({ row, at, copies }) {
    const { sum } = this;
    const isSkipped = row.status === "skipped";
    this.#countStatus(isSkipped && row.skipReason ? `skipped:${row.skipReason}` : row.status, 1);
    this.earliestAt = Math.min(this.earliestAt, at);
    this.latestAt = Math.max(this.latestAt, at);
    sum.runs++;
    sum.rows += copies;
    if (!isSkipped) sum.fires++;
    if (!isSkipped && row.abstainedFindings) sum.abstained++;
    if (row.timeToDockMs !== void 0) this.docks.push(row.timeToDockMs);
    if (row.usage) {
      sum.cached += row.usage.cacheRead;
      sum.input += row.usage.input + row.usage.cacheRead + row.usage.cacheWrite;
      sum.output += row.usage.output;
    }
    if (isUnproven(row)) sum.unproven++;
    if (isTurn(row)) sum.turns++;
    sum.costUsd += row.costUsd ?? 0;
    if (row.findings.length === 0) return;
    if (row.skipReason ?? row.suspendReason ?? row.error) sum.flaggedUnreviewed++;
    for (const finding of standingIn(row))
      this.#idsOf(finding.check ?? "reviewer").push(finding.id);
  }
  merge(block) {
    for (const key of Object.keys(this.sum)) {
      this.sum[key] += block.sum[key];
    }
    for (const [status, count] of block.byStatus) this.#countStatus(status, count);
    for (const [check, ids] of block.findingIds) {
      const merged = this.#idsOf(check);
      for (const id of ids) merged.push(id);
    }
    this.docks.push(...block.docks);
    this.earliestAt = Math.min(this.earliestAt, block.earliestAt);
    this.latestAt = Math.max(this.latestAt, block.latestAt);
  }
  #countStatus(status, count) {
    this.byStatus.set(status, (this.byStatus.get(status) ?? 0) + count);
  }
  #idsOf(check) {
    let ids = this.findingIds.get(check);
    if (!ids) this.findingIds.set(check, ids = []);
    return ids;
  }
};
var kept = /* @__PURE__ */ new WeakMap();
function sumOf(entries, since) {
  const totals = new Totals();
  for (const entry of entries.toReversed()) {
    if (!entry.isReplaced && entry.at >= since) totals.add(entry);
  }
  return totals;
}
function totalsOf({ entries, replaced }, since) {
  const all = new Totals();
  for (let index = Math.ceil(entries.length / BLOCK_ROWS) - 1; index >= 0; index--) {
    const start = index * BLOCK_ROWS;
    const length = Math.min(BLOCK_ROWS, entries.length - start);
    const sumFrom = (time) => sumOf(entries.slice(start, start + length), time);
    const first = entries[start];
    let block = kept.get(first);
    if (block?.length !== length || block.replaced !== replaced) {
      kept.set(first, block = { length, replaced, totals: sumFrom(-Infinity) });
    }
    if (block.totals.latestAt < since) continue;
    all.merge(block.totals.earliestAt >= since ? block.totals : sumFrom(since));
  }
  return all;
}

// src/ledger/ledger.ts
function matches({ row, at }, filter) {
  return (filter.since === void 0 || at >= filter.since) && (filter.until === void 0 || at <= filter.until) && (filter.status === void 0 || row.status === filter.status || filter.status === UNPROVEN && isUnproven(row)) && (filter.sessionKey === void 0 || row.sessionKey === filter.sessionKey) && (filter.kind === void 0 || standingIn(row).some((finding) => finding.kind === filter.kind));
}
var isInSight = ({ row, at }, sight) => !sight || !isTurn(row) || at >= (sight.get(row.sessionKey) ?? sight.get(ownerOf(row.sessionKey)) ?? Infinity);
function visitAll(segment, newer, filter, visit) {
  const entries = segment.latestAt < (filter.since ?? -Infinity) ? [] : segment.entries;
  for (let index = entries.length - 1; index >= 0; index--) {
    const entry = entries[index];
    if (entry.isReplaced || !matches(entry, filter)) continue;
    if (!newer?.byRunId.has(entry.row.parentRunId) && visit(entry) === false) return false;
  }
  return true;
}
var Ledger = class _Ledger {
  dir;
  #sight;
  #kept = { live: new Segment(), newestArchive: new Segment(), oneAtATime: pLimit(1) };
  constructor(dir, sight) {
    this.dir = dir;
    this.#sight = sight;
  }
  /** The same ledger without the rows of other sessions. */
  within(sight) {
    const view = new _Ledger(this.dir, sight);
    view.#kept = this.#kept;
    return view;
  }
  /** Visits each run's last row, newest first, until `visit` returns false. */
  async scan(filter, visit) {
    const values = [
      filter.status === UNPROVEN ? "clean" : filter.status,
      filter.sessionKey,
      filter.kind
    ].filter((v) => v !== void 0);
    let newer;
    for await (const segment of this.#segments(values, filter.since)) {
      if (!visitAll(segment, newer, filter, (entry) => !isInSight(entry, this.#sight) || visit(entry)))
        return;
      newer = segment;
    }
  }
  /** Adds up the rows that `scan` would visit. */
  async totals(since) {
    let totals = new Totals();
    if (this.#sight) return this.scan({ since }, totals.add.bind(totals)).then(() => totals);
    let newer;
    for await (const segment of this.#segments([], since)) {
      if (newer) visitAll(segment, newer, { since }, totals.add.bind(totals));
      else totals = totalsOf(segment, since);
      newer = segment;
    }
    return totals;
  }
  async feed(query) {
    const rows = [];
    let toSkip = query.offset ?? 0;
    await this.scan(query, ({ row }) => toSkip-- > 0 || rows.push(row) < query.limit);
    return rows;
  }
  async byRunId(runId) {
    for await (const segment of this.#segments([runId])) {
      const entry = segment.byRunId.get(runId);
      if (entry) return isInSight(entry, this.#sight) ? entry.row : void 0;
    }
    return void 0;
  }
  /** Whether the run has a row in the live file or the newest archive. */
  async hasRecent(runId) {
    const { live, archives } = await this.#catchUp();
    if (live.byRunId.has(runId)) return true;
    const [newest] = archives;
    if (!newest) return false;
    return (await this.#open(newest, true, [runId]))?.byRunId.has(runId) ?? false;
  }
  /** The row, with each finding's count of stored rows that hold the same finding. */
  async withRecurrences(row) {
    if (row.findings.length === 0) return row;
    const findings = row.findings.map((finding) => ({ ...finding, recurrenceCount: 0 }));
    const add = (counts) => {
      for (const finding of findings) {
        finding.recurrenceCount += counts.get(findingKey(finding)) ?? 0;
      }
    };
    const { live, archives } = await this.#catchUp();
    add(live.recurrences);
    for (const archive of archives) await recurrencesIn(archive).then(add, () => {
    });
    return { ...row, findings };
  }
  async *#segments(mustMention, since = -Infinity) {
    const { live, archives } = await this.#catchUp();
    yield live;
    for (const [index, archive] of archives.entries()) {
      if (archive.rotatedAt < since) return;
      const segment = await this.#open(archive, index === 0, mustMention);
      if (segment) yield segment;
    }
  }
  /** Undefined if a search of the archive's bytes shows that it need not be parsed. */
  async #open(archive, isNewest, mustMention) {
    const isKept = isNewest && this.#kept.newestArchive.isOf(fs3.statSync(archive.file));
    if (!isKept && !await mentions(archive, mustMention)) return void 0;
    if (!isNewest) return new Segment().follow(archive.file);
    return this.#kept.oneAtATime(() => this.#kept.newestArchive.follow(archive.file));
  }
  #catchUp() {
    return this.#kept.oneAtATime(async () => {
      const archives = listArchives(this.dir);
      if (archives[0] && this.#kept.live.isOf(fs3.statSync(archives[0].file))) {
        [this.#kept.newestArchive, this.#kept.live] = [this.#kept.live, new Segment()];
      }
      return { live: await this.#kept.live.follow(liveFileIn(this.dir)), archives };
    });
  }
};

export {
  Ledger
};
