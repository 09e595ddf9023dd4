import { excerpt } from "../../turn/excerpt.ts";
import type { Redact } from "../../turn/turn.ts";

const ITEM_CHARS = 500;

/** Invisible characters, less the joiners that some scripts need. */
const INVISIBLE = /(?![\u200c\u200d])\p{Cf}/gu;

/**
 * One line that cannot pass for our frame, for the host's `<<<…>>>` markers, or for a chat
 * template's `<|…|>` tokens.
 */
export const flatten = (text: string): string =>
  text
    .replace(INVISIBLE, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/[⟦〚]/g, "[")
    .replace(/[⟧〛]/g, "]")
    .replace(/<(?=<<|\|)/g, "‹")
    .trim();

/** Text from a model or a tool, as it is stored: redacted, bounded and flat. */
export const tidy = (text: string, redact: Redact, limit = ITEM_CHARS): string =>
  flatten(excerpt(text, limit, redact));

const FILLER = new Set(
  "a an the of in on at to for from by with and or is are was were be been it its this that as what which how do does did 的 了 是".split(
    " ",
  ),
);
const segmenter = new Intl.Segmenter("en", { granularity: "word" });

/** A text's distinct words, without case, filler or a plural's s. */
export function termsOf(text: string): string[] {
  const words = [...segmenter.segment(text.normalize("NFKC").toLowerCase())]
    .filter(({ isWordLike, segment }) => isWordLike && !FILLER.has(segment))
    .map(({ segment }) => segment.replace(/(?<=\p{L}{3})['’]?(?<!s)s$/u, ""));
  return [...new Set(words)];
}

export const hasDigit = (term: string): boolean => /\p{N}/u.test(term);

/** Whether `whole` has four fifths of `part`'s terms, and all its numbers: 2023 is not 2024. */
export function covers(whole: string[], part: string[]): boolean {
  const missing = part.filter((term) => !whole.includes(term));
  return part.length > 0 && missing.length <= part.length / 5 && !missing.some(hasDigit);
}

export const isNearIdentical = (a: string[], b: string[]): boolean => covers(a, b) && covers(b, a);
