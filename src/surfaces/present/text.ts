import { stripVTControlCharacters } from "node:util";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

/** Controls, and the marks that reorder the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\ufeff]/gu;

/** Stored text marks each cut for the reviewer. People get an ellipsis. */
export const withoutMarks = (text: string): string => text.replace(/⟦cut(?: \d+)?⟧/g, "…");

/** Untrusted text as one line that no terminal obeys. */
export const plain = (text: string): string =>
  stripVTControlCharacters(withoutMarks(text))
    .replace(/\s/g, " ")
    .replace(UNPRINTABLE, "")
    .toWellFormed();

/** `plain`, with each run of spaces as one. */
export const oneLine = (text: string): string => plain(text).replace(/ +/g, " ").trim();

/** `oneLine`, cut with an ellipsis to at most `columns`. */
export function clip(text: string, columns: number): string {
  // No real character is this long, so the cut only bounds the work and piles of accents.
  const line = oneLine(text)
    .slice(0, columns * 12)
    .toWellFormed();
  if (stringWidth(line) <= columns) return line;
  return `${wrapAnsi(line, columns - 1, { hard: true, wordWrap: false }).split("\n", 1)[0]}…`;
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
