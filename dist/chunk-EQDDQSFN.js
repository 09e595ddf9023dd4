import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  maskPrivateKeys,
  withoutControls
} from "./chunk-FNQDVOLW.js";

// src/turn/excerpt.ts
var MARGIN = 128;
var MARK_CHARS = 16;
var TOKEN_CHAR = /[!#-&(-+\--_a-~]/;
var mark = (label) => `\u27E6${label}\u27E7`;
var withoutKeys = (text) => text.includes("PRIVATE KEY") ? maskPrivateKeys(withoutControls(text)) : text;
function clean(text, redact) {
  return redact(withoutControls(text)).replace(/[⟦〚]/g, "[").replace(/[⟧〛]/g, "]").replace(/\n{2,}/g, "\n");
}
function readWindow(text, from, to, redact) {
  const before = Math.min(MARGIN, from);
  const after = Math.min(MARGIN, text.length - to);
  const window = clean(text.slice(from - before, to + after), redact);
  const splitsToken = (at) => TOKEN_CHAR.test(window.charAt(at - 1)) && TOKEN_CHAR.test(window.charAt(at));
  let start = before;
  let end = Math.min(window.length - after, start + to - from);
  while (start < end && splitsToken(start)) start++;
  while (end > start && splitsToken(end)) end--;
  return end > start ? window.slice(start, end).trim().toWellFormed() : "";
}
function excerpt(raw, limit, redact, focus) {
  const text = withoutKeys(raw);
  if (text.length <= limit + MARGIN) {
    const whole = clean(text, redact).trim().toWellFormed();
    if (whole.length <= limit) return whole;
  }
  const room = Math.min(limit, text.length) - 2 * MARK_CHARS;
  if (room <= 0) return limit < MARK_CHARS ? "" : mark("cut");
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
    kept += readWindow(text, from, to, redact);
    position = to;
  }
  return kept.trim();
}
var LINE_REACH = 70;
function lineAround(raw, pattern, redact) {
  const text = withoutKeys(raw);
  const at = text.search(pattern);
  if (at < 0) return "";
  const window = readWindow(
    text,
    Math.max(0, at - 2 * LINE_REACH),
    Math.min(text.length, at + 2 * LINE_REACH),
    redact
  );
  const line = window.split("\n").find((each) => pattern.test(each)) ?? "";
  const found = line.search(pattern);
  const head = found > LINE_REACH ? line.slice(found - LINE_REACH, found).replace(/^[\w.,:-]*/, "") : line.slice(0, found);
  const tail = line.length - found > LINE_REACH ? line.slice(found, found + LINE_REACH).replace(/(?<=\W)[\w.,:-]*$/, "") : line.slice(found);
  return (head + tail).trim().toWellFormed();
}
var opening = (raw, limit, redact) => excerpt(raw, limit, redact).split(/ ?⟦/, 1)[0] ?? "";
function passageOf(raw, part, redact) {
  const at = raw.lastIndexOf(part);
  if (at < 0) return "";
  const from = raw.lastIndexOf("\n", at) + 1;
  const [line = ""] = raw.slice(from).split("\n", 1);
  return line.length <= 300 ? clean(line, redact).trim() : readWindow(raw, at, at + Math.min(part.length, 250), redact);
}

export {
  mark,
  excerpt,
  lineAround,
  opening,
  passageOf
};
