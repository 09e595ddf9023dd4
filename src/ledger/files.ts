import fs from "node:fs";
import path from "node:path";
import { messageOf } from "../errors.ts";
import { listDir } from "../storage/files.ts";
import { appendLineSync } from "../storage/jsonl.ts";
import type { Row } from "./row.ts";

export const INDEX_FILE = "index.sqlite";
export const ROTATE_BYTES = 5 * 1024 * 1024;

export interface Archive {
  file: string;
  /** No row in the archive is newer than this. Infinite if the name holds no time. */
  rotatedAt: number;
}

export const liveFileIn = (dir: string): string => path.join(dir, "results.jsonl");

function rotationTime(name: string): number {
  const iso = name.replace(
    /^results-(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d)[-.](\d{3})Z\.jsonl$/,
    "$1T$2:$3:$4.$5Z",
  );
  return iso === name ? Infinity : Date.parse(iso) || Infinity;
}

/** Newest first. */
export function listArchives(dir: string): Archive[] {
  return listDir(dir)
    .filter((name) => /^results-.+\.jsonl$/.test(name))
    .sort()
    .reverse()
    .map((name) => ({ file: path.join(dir, name), rotatedAt: rotationTime(name) }));
}

/** Why a file cannot be read, if it cannot. */
export function whyUnreadable(file: string): string | undefined {
  try {
    fs.accessSync(file, fs.constants.R_OK);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

function rotateIfFull(dir: string, now: number): void {
  const live = liveFileIn(dir);
  if ((fs.statSync(live, { throwIfNoEntry: false })?.size ?? 0) <= ROTATE_BYTES) return;
  // Names must keep their order, and never collide, when the clock has gone back.
  const newest = listArchives(dir).find((archive) => Number.isFinite(archive.rotatedAt));
  const time = new Date(Math.max(now, (newest?.rotatedAt ?? 0) + 1)).toISOString();
  fs.renameSync(live, path.join(dir, `results-${time.replace(/[:.]/g, "-")}.jsonl`));
}

/** Only `RowWriter` calls this. Throws `ELOCKED` if another process is writing. */
export function appendRow(dir: string, row: Row, now: number): void {
  appendLineSync(liveFileIn(dir), row, () => rotateIfFull(dir, now));
}
