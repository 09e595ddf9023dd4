// Parts of a text, for a digest, a row or a message. A text is always masked whole before it is cut,
// since what marks a secret, such as a table's heading, may be far from it.
import { plainText } from "../secrets/controls.ts";
import type { Redact } from "./turn.ts";

/** Masking takes time on the turn's path. What a text holds beyond this is never shown. */
const MAX_MASKED_CHARS = 2 ** 21;
/** Room for the widest cut mark. */
const MARK_CHARS = 16;
/** How far a cut moves so as not to split a word or a figure. */
const MAX_WORD_CHARS = 64;
const WORD_CHAR = /[\w.,:-]/;
/** How much of a long line is kept on each side of a match. */
const LINE_REACH = 70;
const MAX_PASSAGE_CHARS = 300;
const OPENING_CHARS = 24;

/** A line of the digest's own. Turn text never holds these brackets, so it cannot forge one. */
export const mark = (label: string): string => `⟦${label}⟧`;

/** As much of a text as is masked. Its last word is left out, since half a secret is not recognised. */
export const maskableStart = (raw: string): string =>
  raw.length <= MAX_MASKED_CHARS
    ? raw
    : raw.slice(0, MAX_MASKED_CHARS).replace(/\s\S{0,4000}$/, "");

/** The whole text, masked, and unable to forge a label. */
function clean(raw: string, redact: Redact): string {
  return redact(plainText(maskableStart(raw)))
    .replace(/[⟦〚]/g, "[")
    .replace(/[⟧〛]/g, "]")
    .replace(/\n{2,}/g, "\n")
    .trim()
    .toWellFormed();
}

/** The text between two offsets, less a word that either would split. */
function wordsBetween(text: string, from: number, to: number): string {
  const splitsWord = (at: number): boolean =>
    WORD_CHAR.test(text.charAt(at - 1)) && WORD_CHAR.test(text.charAt(at));
  let [start, end] = [Math.max(0, from), Math.min(text.length, to)];
  while (start < from + MAX_WORD_CHARS && splitsWord(start)) start++;
  while (end > Math.max(start, to - MAX_WORD_CHARS) && splitsWord(end)) end--;
  return text.slice(start, end).trim().toWellFormed();
}

/** At most `limit` masked characters of a text: its head, its tail and the part around `focus`, with each cut marked. */
export function excerpt(raw: string, limit: number, redact: Redact, focus?: RegExp): string {
  const text = clean(raw, redact);
  const unread = raw.length - maskableStart(raw).length;
  if (text.length <= limit && unread === 0) return text;
  const room = Math.min(limit, text.length) - 2 * MARK_CHARS;
  if (room <= 0) return limit < MARK_CHARS ? "" : mark("cut");
  if (unread > 0) return `${wordsBetween(text, 0, room)} ${mark(`cut ${raw.length - room}`)}`;
  const third = Math.floor(room / 3);
  const tail = text.length - third;
  const found = focus ? text.slice(third, tail).search(focus) : -1;
  // A few words before the match usually say what it is about.
  const middle = Math.min(Math.max(third, third + found - Math.floor(third / 4)), tail - third);
  const spans: [number, number][] =
    middle > third
      ? [
          [0, third],
          [middle, middle + third],
        ]
      : [[0, 2 * third]];
  let kept = "";
  let position = 0;
  for (const [from, to] of [...spans, [tail, text.length] as const]) {
    if (from > 0) kept += ` ${mark(`cut ${Math.max(1, from - position)}`)} `;
    kept += wordsBetween(text, from, to);
    position = to;
  }
  return kept.trim();
}

/** Where the line that holds an offset starts and ends. */
function lineAt(text: string, at: number): [from: number, to: number] {
  const end = text.indexOf("\n", at);
  return [text.lastIndexOf("\n", at) + 1, end < 0 ? text.length : end];
}

/** The masked line on which a pattern first matches, or the part of a long one around the match. */
export function lineAround(raw: string, pattern: RegExp, redact: Redact): string {
  const text = clean(raw, redact);
  const at = text.search(pattern);
  if (at < 0) return "";
  const [from, to] = lineAt(text, at);
  return wordsBetween(text, Math.max(from, at - LINE_REACH), Math.min(to, at + LINE_REACH));
}

/** A quote is one unbroken passage, so a long text keeps only its masked opening. */
export const opening = (raw: string, limit: number, redact: Redact): string =>
  excerpt(raw, limit, redact).split(/ ?⟦/, 1)[0] ?? "";

/** The masked line that holds a part of a text, or of a long line that part. Empty if it is not found. */
export function passageOf(raw: string, part: string, redact: Redact): string {
  const text = clean(raw, redact);
  // The part may hold a secret, or end in half of one.
  const forms = [plainText(part), clean(part, redact), part.slice(0, OPENING_CHARS)];
  const found = forms.find((form) => text.includes(form));
  if (!found) return "";
  const at = text.lastIndexOf(found);
  const [from, to] = lineAt(text, at);
  return to - from <= MAX_PASSAGE_CHARS
    ? text.slice(from, to).trim()
    : wordsBetween(text, at, at + Math.min(part.length, MAX_PASSAGE_CHARS));
}
