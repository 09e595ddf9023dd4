// Brings the index up to date with the ledger's files, whatever was done to them.
import fs from "node:fs";
import path from "node:path";
import { hash } from "node:crypto";
import type { Dismissals } from "../dismissals.ts";
import { listArchives, liveFileIn, ROTATE_BYTES, whyUnreadable } from "../files.ts";
import { type Database, FILE_SPAN } from "./database.ts";
import { identityOf, parseRow, type Place, readRows, Stale, Writer } from "./rows.ts";

const NEWLINE = 0x0a;
/** So many of the bytes already indexed are compared, to notice a file that was edited in place. */
const TAIL_BYTES = 256;

interface Known {
  id: number;
  name: string;
  identity: string;
  size: number;
  mtime: number;
  /** The offset up to which it is indexed. */
  indexed: number;
  tail: string;
  rows: number;
  earliest: number;
  latest: number;
}

interface Step {
  id: number;
  file: string;
  stats: fs.Stats;
  known?: Known;
}

const isUnchanged = ({ stats, known, file }: Step): boolean =>
  known?.identity === identityOf(stats) &&
  known.name === path.basename(file) &&
  known.size === stats.size &&
  known.mtime === stats.mtimeMs;

/**
 * Matches the ledger's files to their entries in the index. File ids must rise from oldest to newest,
 * so an entry that is out of order is dropped.
 */
function plan(db: Database, dir: string): { dropped: Known[]; steps: Step[] } {
  const live = liveFileIn(dir);
  const unused = new Set(db.all<Known>("SELECT * FROM files"));
  const byIdentity = new Map([...unused].map((known) => [known.identity, known]));
  const byName = new Map([...unused].map((known) => [known.name, known]));
  let next = Math.max(0, ...[...unused].map(({ id }) => id)) + 1;
  const steps: Step[] = [];
  for (const file of [
    ...listArchives(dir)
      .map((archive) => archive.file)
      .reverse(),
    live,
  ]) {
    // An unreadable archive is skipped, so that the others can still be read. `status` reports it.
    if (file !== live && whyUnreadable(file)) continue;
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) continue;
    const match = byIdentity.get(identityOf(stats)) ?? byName.get(path.basename(file));
    const known =
      match && match.id > (steps.at(-1)?.id ?? 0) && unused.delete(match) ? match : undefined;
    steps.push({ id: known?.id ?? next++, file, stats, known });
  }
  return { dropped: [...unused], steps: steps.filter((step) => !isUnchanged(step)) };
}

function drop(db: Database, writer: Writer, id: number): void {
  writer.removeFile(id);
  db.run("DELETE FROM files WHERE id = ?", id);
  db.run(
    "DELETE FROM traits WHERE NOT EXISTS (SELECT 1 FROM turns WHERE turns.traits = traits.id)",
  );
}

const tailOf = (bytes: Buffer, end: number) =>
  hash("sha256", bytes.subarray(Math.max(0, end - TAIL_BYTES), end));

function index(db: Database, writer: Writer, { id, file, stats, known }: Step): void {
  const fd = fs.openSync(file, "r");
  const readFrom = (position: number) => {
    const buffer = Buffer.allocUnsafe(stats.size - position);
    return buffer.subarray(0, fs.readSync(fd, buffer, 0, buffer.length, position));
  };
  try {
    if (identityOf(fs.fstatSync(fd)) !== identityOf(stats)) throw new Stale(`${file} was replaced`);
    const hasGrown =
      known?.identity === identityOf(stats) &&
      (stats.size > known.size || (stats.size === known.size && stats.mtimeMs === known.mtime));
    let base = hasGrown ? Math.max(0, known.indexed - TAIL_BYTES) : 0;
    let bytes = readFrom(base);
    const kept = hasGrown && tailOf(bytes, known.indexed - base) === known.tail ? known : undefined;
    if (known && !kept) drop(db, writer, id);
    if (base > 0 && !kept) bytes = readFrom((base = 0));
    let { rows, earliest, latest } = kept ?? { rows: 0, earliest: Infinity, latest: -Infinity };
    let start = (kept?.indexed ?? 0) - base;
    while (start < bytes.length) {
      const end = bytes.indexOf(NEWLINE, start) + 1;
      const line = bytes.subarray(start, end || bytes.length);
      const row = parseRow(line);
      // A last line that is no row may still be being written.
      if (!row && !end) break;
      if (row) {
        writer.add(row, { place: id * FILE_SPAN + base + start, length: line.length });
        const at = Date.parse(row.ts);
        [rows, earliest, latest] = [rows + 1, Math.min(earliest, at), Math.max(latest, at)];
      }
      start += line.length;
    }
    const entry = [
      id,
      path.basename(file),
      identityOf(stats),
      stats.size,
      stats.mtimeMs,
      base + start,
      tailOf(bytes, start),
    ];
    db.run(
      "REPLACE INTO files VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      ...entry,
      rows,
      earliest,
      latest,
    );
  } finally {
    fs.closeSync(fd);
  }
}

/** Each file is one transaction, so two processes share the work. `onBacklog` is told if it will take a while. */
export function catchUp(db: Database, dir: string, onBacklog: () => void): void {
  const first = plan(db, dir);
  const unread = ({ stats, known }: Step) =>
    stats.size - (known?.identity === identityOf(stats) ? known.indexed : 0);
  if (first.steps.reduce((sum, step) => sum + unread(step), 0) > 3 * ROTATE_BYTES) onBacklog();
  // Counted beforehand, so that a ledger that keeps growing cannot hold a query for ever.
  for (let left = first.steps.length + first.dropped.length; left > 0; left--) {
    db.change(() => {
      const writer = new Writer(db);
      const {
        dropped: [gone],
        steps: [step],
      } = plan(db, dir);
      if (gone) drop(db, writer, gone.id);
      else if (step) index(db, writer, step);
      writer.finish();
    });
  }
  if (!db.get("SELECT 1 FROM unsettled")) return;
  db.change(() => {
    const writer = new Writer(db);
    writer.settle(dir);
    writer.finish();
  });
}

/** Indexes again the rows whose findings were dismissed, or had a dismissal undone, since the last call. */
export function applyDismissals(db: Database, dir: string, dismissals: Dismissals): void {
  const stored = new Map(
    db.all<{ id: string; how: string }>("SELECT * FROM dismissed").map(({ id, how }) => [id, how]),
  );
  const changed = [...new Set([...stored.keys(), ...dismissals.keys()])].filter(
    (id) => stored.get(id) !== dismissals.get(id)?.as,
  );
  if (changed.length === 0) return;
  db.change(() => {
    const writer = new Writer(db);
    for (const id of changed) {
      const how = dismissals.get(id)?.as;
      if (how) db.run("REPLACE INTO dismissed VALUES (?, ?)", id, how);
      else db.run("DELETE FROM dismissed WHERE id = ?", id);
      const places = db.all<Place>(
        "SELECT place, length FROM findings JOIN turns USING (place) WHERE id = ?",
        id,
      );
      for (const { row, ...place } of readRows(db, dir, places)) writer.add(row, place);
    }
    writer.finish();
  });
}
