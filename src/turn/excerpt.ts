import { withoutControls } from "../secrets/controls.ts";
import { maskPrivateKeys } from "../secrets/private-keys.ts";
import type { Redact } from "./turn.ts";

/** Context the redactor sees on the far side of a cut, such as the key before a value. */
const MARGIN = 128;
/** Room for the widest cut mark. */
const MARK_CHARS = 16;
/** Printable ASCII, less the quotes and comma that end a value. */
const TOKEN_CHAR = /[!#-&(-+\--_a-~]/;

/** A line of the digest's own. Turn text never holds these brackets, so it cannot forge one. */
export const mark = (label: string): string => `⟦${label}⟧`;

/** A key is longer than any margin, so it is looked for in the whole text before that is cut. */
const withoutKeys = (text: string): string =>
  text.includes("PRIVATE KEY") ? maskPrivateKeys(withoutControls(text)) : text;

function clean(text: string, redact: Redact): string {
  return redact(withoutControls(text))
    .replace(/[⟦〚]/g, "[")
    .replace(/[⟧〛]/g, "]")
    .replace(/\n{2,}/g, "\n");
}

/** The redacted text between two offsets. A token that a cut would split is left out whole. */
function readWindow(text: string, from: number, to: number, redact: Redact): string {
  const before = Math.min(MARGIN, from);
  const after = Math.min(MARGIN, text.length - to);
  const window = clean(text.slice(from - before, to + after), redact);
  const splitsToken = (at: number): boolean =>
    TOKEN_CHAR.test(window.charAt(at - 1)) && TOKEN_CHAR.test(window.charAt(at));
  let start = before;
  // Masks can be longer than what they hide.
  let end = Math.min(window.length - after, start + to - from);
  while (start < end && splitsToken(start)) start++;
  while (end > start && splitsToken(end)) end--;
  return end > start ? window.slice(start, end).trim().toWellFormed() : "";
}

/**
 * At most `limit` redacted characters of a text: its head, its tail and the part around `focus`,
 * with each cut marked. Only what is kept, and a margin, goes through the redactor.
 */
export function excerpt(raw: string, limit: number, redact: Redact, focus?: RegExp): string {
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
    kept += readWindow(text, from, to, redact);
    position = to;
  }
  return kept.trim();
}

/** How much of a long line is kept on each side of a match. */
const LINE_REACH = 70;

/** The redacted line on which a pattern first matches, or the part of a long one around the match. */
export function lineAround(raw: string, pattern: RegExp, redact: Redact): string {
  const text = withoutKeys(raw);
  const at = text.search(pattern);
  if (at < 0) return "";
  const window = readWindow(
    text,
    Math.max(0, at - 2 * LINE_REACH),
    Math.min(text.length, at + 2 * LINE_REACH),
    redact,
  );
  const line = window.split("\n").find((each) => pattern.test(each)) ?? "";
  const found = line.search(pattern);
  // Cut between words, so that no figure is left with half its digits.
  const head =
    found > LINE_REACH
      ? line.slice(found - LINE_REACH, found).replace(/^[\w.,:-]*/, "")
      : line.slice(0, found);
  const tail =
    line.length - found > LINE_REACH
      ? line.slice(found, found + LINE_REACH).replace(/(?<=\W)[\w.,:-]*$/, "")
      : line.slice(found);
  return (head + tail).trim().toWellFormed();
}

/** A quote is one unbroken passage, so a long text keeps only its redacted opening. */
export const opening = (raw: string, limit: number, redact: Redact): string =>
  excerpt(raw, limit, redact).split(/ ?⟦/, 1)[0] ?? "";

/** A part of a text, redacted in view of what surrounds it. Empty if the text does not hold it. */
export function passageOf(raw: string, part: string, redact: Redact): string {
  const at = raw.lastIndexOf(part);
  if (at < 0) return "";
  const from = raw.lastIndexOf("\n", at) + 1;
  const [line = ""] = raw.slice(from).split("\n", 1);
  // Where the whole line is too long to quote, a token that the part's ends would split is left out.
  return line.length <= 300
    ? clean(line, redact).trim()
    : readWindow(raw, at, at + Math.min(part.length, 250), redact);
}
