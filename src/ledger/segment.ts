import fs from "node:fs";
import { setImmediate as yieldToLoop } from "node:timers/promises";
import { tryParseJson } from "../json.ts";
import { decode } from "../storage/files.ts";
import { readRow, type Row, standingIn } from "./row.ts";
import { findingKey } from "./same-finding.ts";

const NEWLINE = 0x0a;
const LINES_PER_TICK = 250;
/** How many of the bytes already read are compared, to notice a file rewritten in place. */
const OVERLAP_BYTES = 64;

export interface Entry {
  row: Row;
  /** The row's time, in epoch milliseconds. */
  at: number;
  /** Rows stored for this run so far. Older ledgers hold two, and the last wins. */
  copies: number;
  isReplaced: boolean;
}

/** The parsed rows of one ledger file. Following the file reads only what was appended. */
export class Segment {
  entries: Entry[] = [];
  byRunId = new Map<string, Entry>();
  /** How many rows hold each finding, by `findingKey`. */
  recurrences = new Map<string, number>();
  /** The latest time of any row. */
  latestAt = -Infinity;
  /** How many entries a later row has replaced. */
  replaced = 0;
  #seen: fs.Stats | undefined;
  #offset = 0;
  #overlap: Buffer = Buffer.alloc(0);

  /** Whether this was read from that file, under whatever name. */
  isOf(stats: fs.Stats | undefined): boolean {
    return (
      stats !== undefined &&
      stats.ino === this.#seen?.ino &&
      stats.birthtimeMs === this.#seen.birthtimeMs
    );
  }

  /** Catches up with the file. Calls must not overlap. */
  async follow(file: string): Promise<this> {
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) return this.#clear();
    const seen = this.#seen;
    if (this.isOf(stats) && stats.size === seen?.size && stats.mtimeMs === seen.mtimeMs)
      return this;
    await using handle = await fs.promises.open(file);
    const opened = await handle.stat();
    if (!this.isOf(opened) || opened.size === seen?.size) this.#clear();
    const readFrom = async (position: number) => {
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
  }

  /** Returns where it stopped: before a last line that may still be being written. */
  async #addLines(bytes: Buffer, start: number): Promise<number> {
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

  #add(row: Row): void {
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

  #count(row: Row, change: number): void {
    for (const key of new Set(standingIn(row).map(findingKey))) {
      this.recurrences.set(key, (this.recurrences.get(key) ?? 0) + change);
    }
  }

  #clear(): this {
    this.entries = [];
    this.byRunId = new Map();
    this.recurrences = new Map();
    this.latestAt = -Infinity;
    this.replaced = 0;
    this.#seen = undefined;
    this.#offset = 0;
    this.#overlap = Buffer.alloc(0);
    return this;
  }
}
