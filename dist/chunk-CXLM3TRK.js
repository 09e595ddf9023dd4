import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  TypedIn
} from "./chunk-3AP7WWYE.js";
import {
  appendLine,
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

export {
  DISMISSED_AS,
  dismissalsFileIn,
  readDismissals,
  dismissalsOrNone,
  appendDismissal
};
