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
const MAX_PASSAGE_CHARS = 300;
const OPENING_CHARS = 24;

/** A line of the digest's own. Turn text never holds these brackets, so it cannot forge one. */
export const mark = (label: string): string => `⟦${label}⟧`;

/** As much of a text as is masked. Its last word is left out, since half a secret is not recognised. */
export const maskableStart = (raw: string): string =>
  raw.length <= MAX_MASKED_CHARS
    ? raw
    : raw.slice(0, MAX_MASKED_CHARS).replace(/\s\S{0,4000}$/, "");

/** The whole text, masked, and unable to forge a label. What is past the limit of masking is cut. */
export function clean(raw: string, redact: Redact): string {
  const start = maskableStart(raw);
  const text = redact(plainText(start))
    .replace(/[⟦〚]/g, "[")
    .replace(/[⟧〛]/g, "]")
    .replace(/\n{2,}/g, "\n")
    .trim()
    .toWellFormed();
  return start === raw ? text : `${text} ${mark(`cut ${raw.length - start.length}`)}`;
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

export type Span = [from: number, to: number];

/** The room that keeping a span takes. */
export const roomFor = ([from, to]: Span): number => to - from + MARK_CHARS;

/**
 * At most `limit` characters of a text that is already clean: as many of the `wanted` spans as fit in
 * three quarters of the room, then its head and its tail. Each cut is marked.
 */
export function shorten(text: string, limit: number, wanted: Span[] = []): string {
  if (text.length <= limit) return text;
  let room = limit - 2 * MARK_CHARS;
  if (room <= 0) return limit < MARK_CHARS ? "" : mark("cut");
  const spans = wanted.filter(
    (span) => room - roomFor(span) >= limit / 4 && (room -= roomFor(span)),
  );
  const third = Math.floor(room / 3);
  spans.push([0, 2 * third], [text.length - third, text.length]);
  const merged: Span[] = [];
  for (const [from, to] of spans.sort(([a], [b]) => a - b)) {
    const last = merged.at(-1);
    if (last && from <= last[1]) last[1] = Math.max(last[1], to);
    else merged.push([from, to]);
  }
  return merged
    .map(([from, to], index) => {
      const gap = from - (merged[index - 1]?.[1] ?? 0);
      return (gap > 0 ? ` ${mark(`cut ${gap}`)} ` : "") + wordsBetween(text, from, to);
    })
    .join("")
    .trim();
}

/** At most `limit` masked characters of a text: its head and its tail, with the cut marked. */
export const excerpt = (raw: string, limit: number, redact: Redact): string =>
  shorten(clean(raw, redact), limit);

/** Where the line that holds an offset starts and ends. */
export function lineAt(text: string, at: number): Span {
  const end = text.indexOf("\n", at);
  return [text.lastIndexOf("\n", at) + 1, end < 0 ? text.length : end];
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
