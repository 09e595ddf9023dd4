import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  appendLine
} from "./chunk-K7X6Q2QX.js";
import {
  tryParseJson
} from "./chunk-UGT5FAYN.js";
import {
  _enum,
  object,
  string
} from "./chunk-YOPSHE3B.js";

// src/ledger/dismissals.ts
import fs from "node:fs";
import path from "node:path";
import { text as readText } from "node:stream/consumers";
var MAX_DISMISSAL_BYTES = 8 * 1024 * 1024;
var DISMISSED_AS = ["wrong", "handled"];
var Line = object({
  ts: string(),
  findingId: string(),
  runId: string(),
  /** Null takes an earlier dismissal back. */
  as: _enum(DISMISSED_AS).nullable(),
  note: string().optional().catch(void 0),
  /** The finding's `fingerprintOf`. Other agents and other asks may have findings with the same one. */
  fingerprint: string().optional().catch(void 0),
  /** The finding's `repeatKey`. Older lines have only the fingerprint. */
  repeat: string().optional().catch(void 0)
});
var dismissalsFileIn = (dir) => path.join(dir, "dismissals.jsonl");
var cached;
async function readDismissals(dir) {
  const file = dismissalsFileIn(dir);
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats) return /* @__PURE__ */ new Map();
  if (!stats.isFile()) throw new Error(`${file} is not a regular file`);
  const version = [file, stats.ino, stats.size, stats.mtimeMs].join("\n");
  if (cached?.version === version) return cached.dismissals;
  const start = Math.max(0, stats.size - MAX_DISMISSAL_BYTES);
  const dismissals = /* @__PURE__ */ new Map();
  for (const text of (await readText(fs.createReadStream(file, { start }))).split("\n")) {
    const line = Line.safeParse(tryParseJson(text)).data;
    if (line?.as) dismissals.set(line.findingId, { ...line, as: line.as });
    else if (line) dismissals.delete(line.findingId);
  }
  cached = { version, dismissals };
  return dismissals;
}
var dismissalsOrNone = (dir) => readDismissals(dir).catch(() => /* @__PURE__ */ new Map());
function appendDismissal(dir, line) {
  return appendLine(dismissalsFileIn(dir), { v: 1, ...line });
}

export {
  DISMISSED_AS,
  dismissalsFileIn,
  readDismissals,
  dismissalsOrNone,
  appendDismissal
};
