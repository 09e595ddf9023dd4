import { stripVTControlCharacters } from "node:util";

/** Controls, and the marks that reorder the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\ufeff]/gu;

/** Untrusted text as one line that no terminal obeys. */
export const plain = (text: string): string =>
  stripVTControlCharacters(text).replace(/\s/g, " ").replace(UNPRINTABLE, "").toWellFormed();

/** `plain`, with each run of spaces as one. */
export const oneLine = (text: string): string => plain(text).replace(/ +/g, " ").trim();

const WIDE =
  /^[\u1100-\u115f\u2e80-\u303e\u3041-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3ffff}\p{Emoji_Presentation}]|^\p{Emoji}\ufe0f/u;
const INVISIBLE = /^[\p{Mark}\p{Cf}]+$/u;
const segmenter = new Intl.Segmenter();

/** Each character as a reader sees it, with the terminal columns that it takes. */
export function* cellsOf(text: string): Generator<[string, number]> {
  for (const { segment } of segmenter.segment(text)) {
    yield [segment, WIDE.test(segment) ? 2 : INVISIBLE.test(segment) ? 0 : 1];
  }
}

export const widthOf = (text: string): number =>
  cellsOf(text).reduce((sum, [, width]) => sum + width, 0);

/** `oneLine`, cut with an ellipsis to at most `columns`. */
export function clip(text: string, columns: number): string {
  // No real character is this long, so the cut only bounds the work and piles of accents.
  const line = oneLine(text)
    .slice(0, columns * 12)
    .toWellFormed();
  let [kept, used] = ["", 0];
  for (const [char, width] of cellsOf(line)) {
    used += width;
    if (used > columns) return `${kept.trimEnd()}…`;
    if (used < columns) kept += char;
  }
  return line;
}

export const number = (value: number): string => Math.round(value).toLocaleString("en-US");

export const count = (value: number, noun: string): string =>
  `${number(value)} ${noun}${value === 1 ? "" : "s"}`;

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

export const dollars = (usd: number): string => `$${usd.toFixed(usd > 0 && usd < 0.1 ? 4 : 2)}`;

export function duration(ms: number): string {
  const seconds = Math.max(0, ms) / 1000;
  if (seconds < 60) return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  if (seconds < 3_600) return `${Math.round(seconds / 60)} min`;
  if (seconds < 48 * 3_600) return `${Math.round(seconds / 3_600)} h`;
  return `${Math.round(seconds / 86_400)} days`;
}

export function ago(time: string, now: number): string {
  const ms = now - Date.parse(time);
  return ms < 60_000 ? "just now" : `${duration(ms)} ago`;
}

/** The parts that are present, on one line. */
export const dotted = (...parts: (string | false | 0 | null | undefined)[]): string =>
  parts.filter(Boolean).join(" · ");

/** Controls that JSON leaves bare but a terminal would obey. */
const BARE_CONTROLS = /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;

/** One line of JSON that is safe to print. */
export function formatJson(value: object): string {
  const escape = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value).replace(BARE_CONTROLS, escape)}\n`;
}
