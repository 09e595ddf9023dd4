import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  appendLineSync
} from "./chunk-FJ26OPIC.js";
import {
  listDir
} from "./chunk-FQUXSGRB.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";

// src/ledger/files.ts
import fs from "node:fs";
import path from "node:path";
var INDEX_FILE = "index.sqlite";
var ROTATE_BYTES = 5 * 1024 * 1024;
var liveFileIn = (dir) => path.join(dir, "results.jsonl");
function rotationTime(name) {
  const iso = name.replace(
    /^results-(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d)[-.](\d{3})Z\.jsonl$/,
    "$1T$2:$3:$4.$5Z"
  );
  return iso === name ? Infinity : Date.parse(iso) || Infinity;
}
function listArchives(dir) {
  return listDir(dir).filter((name) => /^results-.+\.jsonl$/.test(name)).sort().reverse().map((name) => ({ file: path.join(dir, name), rotatedAt: rotationTime(name) }));
}
function whyUnreadable(file) {
  try {
    fs.accessSync(file, fs.constants.R_OK);
    return void 0;
  } catch (error) {
    return messageOf(error);
  }
}
function rotateIfFull(dir, now) {
  const live = liveFileIn(dir);
  if ((fs.statSync(live, { throwIfNoEntry: false })?.size ?? 0) <= ROTATE_BYTES) return;
  const newest = listArchives(dir).find((archive) => Number.isFinite(archive.rotatedAt));
  const time = new Date(Math.max(now, (newest?.rotatedAt ?? 0) + 1)).toISOString();
  fs.renameSync(live, path.join(dir, `results-${time.replace(/[:.]/g, "-")}.jsonl`));
}
function appendRow(dir, row, now) {
  appendLineSync(liveFileIn(dir), row, () => rotateIfFull(dir, now));
}

export {
  INDEX_FILE,
  ROTATE_BYTES,
  liveFileIn,
  listArchives,
  whyUnreadable,
  appendRow
};
