import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  TypedIn
} from "./chunk-QF4WLRSO.js";
import {
  appendLine,
  appendLineSync,
  tailReader
} from "./chunk-FJ26OPIC.js";
import {
  tryParseJson
} from "./chunk-UGT5FAYN.js";
import {
  _enum,
  boolean,
  object,
  string
} from "./chunk-HMPYAY32.js";
import {
  listDir
} from "./chunk-FQUXSGRB.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";

// src/ledger/dismissals.ts
import path from "node:path";
var MAX_DISMISSAL_BYTES = 8 * 1024 * 1024;
var DISMISSED_AS = ["wrong", "handled"];
var Line = object({
  ts: string(),
  findingId: string(),
  runId: string(),
  /** Null takes an earlier dismissal back. */
  as: _enum(DISMISSED_AS).nullable(),
  note: string().optional().catch(void 0),
  typedIn: TypedIn,
  /** Absent if another operator dismissed it, or if it is not known who did. */
  byOwner: boolean().optional().catch(void 0),
  /** The finding's `fingerprintOf`. Other agents and other asks may have findings with the same one. */
  fingerprint: string().optional().catch(void 0),
  /** The finding's `repeatKey`. Older lines have only the fingerprint. */
  repeat: string().optional().catch(void 0)
});
var dismissalsFileIn = (dir) => path.join(dir, "dismissals.jsonl");
var BETWEEN_NOTES = " \xB7 ";
function joinNotes(earlier, note) {
  if (!earlier || !note) return earlier || note;
  const isRepeated = (BETWEEN_NOTES + earlier).endsWith(BETWEEN_NOTES + note);
  return isRepeated ? earlier : earlier + BETWEEN_NOTES + note;
}
var readFile = tailReader(MAX_DISMISSAL_BYTES, (lines) => {
  const dismissals = /* @__PURE__ */ new Map();
  for (const text of lines) {
    const line = Line.safeParse(tryParseJson(text)).data;
    if (line?.as) {
      const earlier = dismissals.get(line.findingId);
      const note = joinNotes(earlier?.note, line.note);
      const ownersNote = joinNotes(earlier?.ownersNote, line.byOwner ? line.note : void 0);
      dismissals.set(line.findingId, { ...line, as: line.as, note, ownersNote });
    } else if (line) dismissals.delete(line.findingId);
  }
  return dismissals;
});
var readDismissals = (dir) => readFile(dismissalsFileIn(dir));
var dismissalsOrNone = (dir) => readDismissals(dir).catch(() => /* @__PURE__ */ new Map());
function appendDismissal(dir, line) {
  return appendLine(dismissalsFileIn(dir), { v: 1, ...line });
}

// src/ledger/files.ts
import fs from "node:fs";
import path2 from "node:path";
var INDEX_FILE = "index.sqlite";
var ROTATE_BYTES = 5 * 1024 * 1024;
var liveFileIn = (dir) => path2.join(dir, "results.jsonl");
function rotationTime(name) {
  const iso = name.replace(
    /^results-(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d)[-.](\d{3})Z\.jsonl$/,
    "$1T$2:$3:$4.$5Z"
  );
  return iso === name ? Infinity : Date.parse(iso) || Infinity;
}
function listArchives(dir) {
  return listDir(dir).filter((name) => /^results-.+\.jsonl$/.test(name)).sort().reverse().map((name) => ({ file: path2.join(dir, name), rotatedAt: rotationTime(name) }));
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
  fs.renameSync(live, path2.join(dir, `results-${time.replace(/[:.]/g, "-")}.jsonl`));
}
function appendRow(dir, row, now) {
  appendLineSync(liveFileIn(dir), row, () => rotateIfFull(dir, now));
}

export {
  DISMISSED_AS,
  dismissalsFileIn,
  readDismissals,
  dismissalsOrNone,
  appendDismissal,
  INDEX_FILE,
  ROTATE_BYTES,
  liveFileIn,
  listArchives,
  whyUnreadable,
  appendRow
};
