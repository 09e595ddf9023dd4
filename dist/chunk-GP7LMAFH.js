import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  plainText
} from "./chunk-D4MMI3TE.js";

// src/turn/excerpt.ts
var MAX_MASKED_CHARS = 2 ** 21;
var MARK_CHARS = 16;
var MAX_WORD_CHARS = 64;
var WORD_CHAR = /[\w.,:-]/;
var LINE_REACH = 70;
var MAX_PASSAGE_CHARS = 300;
var OPENING_CHARS = 24;
var mark = (label) => `\u27E6${label}\u27E7`;
var maskableStart = (raw) => raw.length <= MAX_MASKED_CHARS ? raw : raw.slice(0, MAX_MASKED_CHARS).replace(/\s\S{0,4000}$/, "");
function clean(raw, redact) {
  return redact(plainText(maskableStart(raw))).replace(/[⟦〚]/g, "[").replace(/[⟧〛]/g, "]").replace(/\n{2,}/g, "\n").trim().toWellFormed();
}
function wordsBetween(text, from, to) {
  const splitsWord = (at) => WORD_CHAR.test(text.charAt(at - 1)) && WORD_CHAR.test(text.charAt(at));
  let [start, end] = [Math.max(0, from), Math.min(text.length, to)];
  while (start < from + MAX_WORD_CHARS && splitsWord(start)) start++;
  while (end > Math.max(start, to - MAX_WORD_CHARS) && splitsWord(end)) end--;
  return text.slice(start, end).trim().toWellFormed();
}
function excerpt(raw, limit, redact, focus) {
  const text = clean(raw, redact);
  const unread = raw.length - maskableStart(raw).length;
  if (text.length <= limit && unread === 0) return text;
  const room = Math.min(limit, text.length) - 2 * MARK_CHARS;
  if (room <= 0) return limit < MARK_CHARS ? "" : mark("cut");
  if (unread > 0) return `${wordsBetween(text, 0, room)} ${mark(`cut ${raw.length - room}`)}`;
  const third = Math.floor(room / 3);
  const tail = text.length - third;
  const found = focus ? text.slice(third, tail).search(focus) : -1;
  const middle = Math.min(Math.max(third, third + found - Math.floor(third / 4)), tail - third);
  const spans = middle > third ? [
    [0, third],
    [middle, middle + third]
  ] : [[0, 2 * third]];
  let kept = "";
  let position = 0;
  for (const [from, to] of [...spans, [tail, text.length]]) {
    if (from > 0) kept += ` ${mark(`cut ${Math.max(1, from - position)}`)} `;
    kept += wordsBetween(text, from, to);
    position = to;
  }
  return kept.trim();
}
function lineAt(text, at) {
  const end = text.indexOf("\n", at);
  return [text.lastIndexOf("\n", at) + 1, end < 0 ? text.length : end];
}
function lineAround(raw, pattern, redact) {
  const text = clean(raw, redact);
  const at = text.search(pattern);
  if (at < 0) return "";
  const [from, to] = lineAt(text, at);
  return wordsBetween(text, Math.max(from, at - LINE_REACH), Math.min(to, at + LINE_REACH));
}
var opening = (raw, limit, redact) => excerpt(raw, limit, redact).split(/ ?⟦/, 1)[0] ?? "";
function passageOf(raw, part, redact) {
  const text = clean(raw, redact);
  const forms = [plainText(part), clean(part, redact), part.slice(0, OPENING_CHARS)];
  const found = forms.find((form) => text.includes(form));
  if (!found) return "";
  const at = text.lastIndexOf(found);
  const [from, to] = lineAt(text, at);
  return to - from <= MAX_PASSAGE_CHARS ? text.slice(from, to).trim() : wordsBetween(text, at, at + Math.min(part.length, MAX_PASSAGE_CHARS));
}

export {
  mark,
  maskableStart,
  excerpt,
  lineAround,
  opening,
  passageOf
};
