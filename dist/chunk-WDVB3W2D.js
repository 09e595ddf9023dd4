import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  plainText
} from "./chunk-XPCJRIST.js";

// src/turn/excerpt.ts
var MAX_MASKED_CHARS = 2 ** 21;
var MARK_CHARS = 16;
var MAX_WORD_CHARS = 64;
var WORD_CHAR = /[\w.,:-]/;
var MAX_PASSAGE_CHARS = 300;
var OPENING_CHARS = 24;
var mark = (label) => `\u27E6${label}\u27E7`;
var maskableStart = (raw) => raw.length <= MAX_MASKED_CHARS ? raw : raw.slice(0, MAX_MASKED_CHARS).replace(/\s\S{0,4000}$/, "");
function clean(raw, redact) {
  const start = maskableStart(raw);
  const text = redact(plainText(start)).replace(/[⟦〚]/g, "[").replace(/[⟧〛]/g, "]").replace(/\n{2,}/g, "\n").trim().toWellFormed();
  return start === raw ? text : `${text} ${mark(`cut ${raw.length - start.length}`)}`;
}
function wordsBetween(text, from, to) {
  const splitsWord = (at) => WORD_CHAR.test(text.charAt(at - 1)) && WORD_CHAR.test(text.charAt(at));
  let [start, end] = [Math.max(0, from), Math.min(text.length, to)];
  while (start < from + MAX_WORD_CHARS && splitsWord(start)) start++;
  while (end > Math.max(start, to - MAX_WORD_CHARS) && splitsWord(end)) end--;
  return text.slice(start, end).trim().toWellFormed();
}
var roomFor = ([from, to]) => to - from + MARK_CHARS;
function shorten(text, limit, wanted = []) {
  if (text.length <= limit) return text;
  let room = limit - 2 * MARK_CHARS;
  if (room <= 0) return limit < MARK_CHARS ? "" : mark("cut");
  const spans = wanted.filter(
    (span) => room - roomFor(span) >= limit / 4 && (room -= roomFor(span))
  );
  const third = Math.floor(room / 3);
  spans.push([0, 2 * third], [text.length - third, text.length]);
  const merged = [];
  for (const [from, to] of spans.sort(([a], [b]) => a - b)) {
    const last = merged.at(-1);
    if (last && from <= last[1]) last[1] = Math.max(last[1], to);
    else merged.push([from, to]);
  }
  return merged.map(([from, to], index) => {
    const gap = from - (merged[index - 1]?.[1] ?? 0);
    return (gap > 0 ? ` ${mark(`cut ${gap}`)} ` : "") + wordsBetween(text, from, to);
  }).join("").trim();
}
var excerpt = (raw, limit, redact) => shorten(clean(raw, redact), limit);
function lineAt(text, at) {
  const end = text.indexOf("\n", at);
  return [text.lastIndexOf("\n", at) + 1, end < 0 ? text.length : end];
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

// src/turn/render-args.ts
var MAX_DEPTH = 6;
var MAX_VALUES = 2e3;
var LONG_VALUE_CHARS = 300;
var OPENS_WITH_SETTING = /^[\w.-]{2,80}[ \t]{0,8}(?:=|:(?!\/\/))/;
var isLong = (value) => Number(
  typeof value === "object" || typeof value === "string" && value.length > LONG_VALUE_CHARS
);
function renderArgs(args) {
  let values = 0;
  function render(value, depth) {
    if (typeof value === "string") return `"${OPENS_WITH_SETTING.test(value) ? " " : ""}${value}"`;
    if (typeof value !== "object" || value === null) return String(value);
    if (depth > MAX_DEPTH) return "(nested too deeply, cut)";
    const isList = Array.isArray(value);
    const entries = Object.entries(value);
    if (!isList) entries.sort(([, a], [, b]) => isLong(a) - isLong(b));
    const parts = [];
    for (const [key, inner] of entries) {
      if (++values > MAX_VALUES) {
        parts.push("(more values, cut)");
        break;
      }
      parts.push((isList ? "" : `"${key}": `) + render(inner, depth + 1));
    }
    const body = parts.join(", ");
    return depth === 0 ? body : isList ? `[${body}]` : `{${body}}`;
  }
  return render(args, 0);
}

export {
  mark,
  maskableStart,
  clean,
  roomFor,
  shorten,
  excerpt,
  lineAt,
  opening,
  passageOf,
  renderArgs
};
