// When a quote counts as being in a text. Models retype punctuation; words and figures must be exact.
import { composeText } from "../secrets/controls.ts";

/** In UTF-8 bytes, so that a short Chinese phrase weighs as much as a short English one. */
const MIN_QUOTE_BYTES = 8;
/** A character that continues a word or a number, in the scripts that put spaces between words. */
const WORD = String.raw`(?![\u2e80-\uffff])[\p{L}\p{N}\p{M}]`;
const OPENS_WORD = new RegExp(`^${WORD}`, "u");
const ENDS_WORD = new RegExp(`${WORD}$`, "u");
const GOES_ON = new RegExp(String.raw`^(?:${WORD}|'t\b|[-_]\w)`, "u");
/** A mark of emphasis, which stands at the edge of a word. The `*` in `2*3` is none. */
const EMPHASIS = /(?<![\p{L}\p{N}*_~/])[*_~]{1,3}(?=\S)|(?<=[^\s/])[*_~]{1,3}(?![\p{L}\p{N}*_~])/gu;

export function plain(text: string): string {
  const unescaped = text.replace(/\\{1,8}u([\da-f]{4})/gi, (_, code) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
  return composeText(unescaped)
    .replace(/\\{1,8}[nrt]/g, " ")
    .replace(/\\{1,8}(?=["'“”/*_`])|\\(?=\\)/g, "")
    .replace(/["‘’‚“”„«»]/g, "'")
    .replace(/[‐-―−]|--/g, "-")
    .replace(/…/g, "...")
    .replace(/`|^ {0,8}(?:#{1,6}|>) /gm, "")
    .replace(/\*\*(?=[\u2e80-\uffff])|(?<=[\u2e80-\uffff])\*\*/g, "")
    .replace(EMPHASIS, "")
    .replace(/\s+/g, " ")
    .toLowerCase();
}

const needleOf = (quote: string): string =>
  plain(quote)
    .trim()
    .replace(/^'(.*)'$/, "$1")
    .replace(/[.,;:!?。，；：！？ ]{1,9}$/, "");

/** Whether a quote is too short to prove anything. */
export function isTrivial(quote: string): boolean {
  const needle = needleOf(quote);
  return (
    Buffer.byteLength(quote.replace(/\s/g, "")) < MIN_QUOTE_BYTES || !/[\p{L}\p{N}]/u.test(needle)
  );
}

/** What may stand just before or after a figure and belong to it: a sign, a decimal point, a group of digits. */
const FIGURE_BEFORE = /(?:\d[.,:/]|(?:^|[^\p{L}\p{N}])[.-][$€£]?)$/u;
const FIGURE_AFTER = /^[.,:/]\d/;
const NUMERAL = /[〇一二三四五六七八九十百千万亿两]/;

/** Whether the match cuts a word or a figure: "2 failed" is not in "12 failed", nor "$1" in "$1,815". */
function cutsWord(needle: string, before: string, after: string): boolean {
  const [first = "", last = ""] = [needle.at(0), needle.at(-1)];
  const cutsStart =
    (OPENS_WORD.test(needle) && ENDS_WORD.test(before)) ||
    (/^[$€£]?\d/.test(needle) && FIGURE_BEFORE.test(before)) ||
    (/^\d{3}\b/.test(needle) && /(?<!\d)\d{1,3} $/.test(before)) ||
    (NUMERAL.test(first) && NUMERAL.test(before.slice(-1)));
  const cutsEnd =
    (ENDS_WORD.test(needle) && GOES_ON.test(after)) ||
    (/\d/.test(last) && FIGURE_AFTER.test(after)) ||
    (NUMERAL.test(last) && NUMERAL.test(after.charAt(0)));
  return cutsStart || cutsEnd;
}

/** `texts` have been through `plain`. A quote must lie within one of them. */
export function isIn(quote: string, texts: readonly string[]): boolean {
  const needle = needleOf(quote);
  if (!needle || /[⟦⟧]/.test(needle)) return false;
  return texts.some((text) => {
    for (let at = text.indexOf(needle); at >= 0; at = text.indexOf(needle, at + 1)) {
      const end = at + needle.length;
      if (!cutsWord(needle, text.slice(Math.max(0, at - 5), at), text.slice(end, end + 5)))
        return true;
    }
    return false;
  });
}

export const isSameQuote = (a: string, b: string): boolean => needleOf(a) === needleOf(b);

/** A quote may be copied with the label of its line, or a mark of a cut at its end. Those are ours. */
export const withoutLabel = (quote: string): string =>
  quote.replace(/^(?:\s*⟦[^⟧]*⟧)+|⟦[^⟧]*⟧\s*$/g, "").trim();
