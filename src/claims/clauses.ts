import { isVerification } from "../record/effect.ts";
import { verbOfCommand } from "../record/steps.ts";
import type { Lexicon, Topic } from "./lexicon.ts";
import type { Sentence } from "./sentences.ts";
import { distance, has, isDone, topicsOf, type Word, wordsOf } from "./words.ts";

/** The stretch of a sentence that one negation, modal or subject governs. */
export interface Clause {
  start: number;
  end: number;
  words: Word[];
}

const BREAK = /[,;，；、—–(（)）]| - |(?<=\p{L} \p{Extended_Pictographic}) /gu;
const CODE = /`([^`]{2,100})`/g;

/** A command in the text stands for what it does: "`npm test` is green". */
function commandsIn(text: string): Word[] {
  return [...text.matchAll(CODE)].flatMap(({ 0: code, 1: command = "", index: start }) => {
    const verb = verbOfCommand(command);
    if (!isVerification(verb)) return [];
    const topics = [{ topic: verb as Topic, form: "noun" as const }];
    return { start, end: start + code.length, marks: [], topics };
  });
}

/** The negation that turns an alarming word around: "no errors", "failures: 0", "ошибок нет". */
function negationOf(word: Word, words: Word[], prose: string, lexicon: Lexicon): Word | undefined {
  const isNear = (other: Word) => has(other, "not", "none") && distance(prose, other, word) <= 2;
  const before = words.findLast(
    (other) => other.start < word.start && (isNear(other) || isDone(other)),
  );
  if (before && !isDone(before)) return before;
  const last = words.at(-1) ?? word;
  const mayFollow = has(word, "worry")
    ? lexicon.isVerbEarly
    : !/[a-z]/.test(prose.charAt(last.start));
  return mayFollow && last !== word && isNear(last) ? last : undefined;
}

/** Takes the marks off alarming words that admit nothing: "no errors", "fixed the crash", "no need". */
function calm(words: Word[], prose: string, lexicon: Lexicon): Word[] {
  const isMended =
    words.some((word) => has(word, "mended")) &&
    !words.some((word) => has(word, "not", "maybe", "pending"));
  for (const [index, word] of words.entries()) {
    if (!has(word, "trouble", "worry")) continue;
    const negation = negationOf(word, words, prose, lexicon);
    const before = words.slice(0, index);
    // "Sent a note about the failed payment", "the failing tests now pass".
    const isThing =
      before.some((other) => has(other, "article") && distance(prose, other, word) <= 2) &&
      (before.some(isDone) || words.slice(index + 1).some((other) => has(other, "passes")));
    if (negation) {
      word.marks = has(word, "trouble") ? ["good"] : [];
      negation.marks = [];
    } else if (isMended || (isThing && !words.some((other) => has(other, "pending"))))
      word.marks = [];
  }
  // A zero that negated nothing was only a number.
  return words.filter((word) => prose.slice(word.start, word.end) !== "0");
}

const saysSomething = (word: Word): boolean =>
  isDone(word) ||
  has(
    word,
    "success",
    "ready",
    "good",
    "passes",
    "past",
    "trouble",
    "not",
    "none",
    "pending",
    "maybe",
    "condition",
  );

/**
 * Splits at punctuation and conjunctions. A piece that says nothing alone, as in a list, joins the
 * clause before it. If it opens the sentence or names a check, it joins the one after.
 */
export function clausesOf({ text, prose }: Sentence, lexicon: Lexicon): Clause[] {
  const all = [...wordsOf(prose, lexicon), ...commandsIn(text)].sort((a, b) => a.start - b.start);
  const cuts = [
    ...[...prose.matchAll(BREAK)].map(({ index }) => index),
    ...all.filter((word) => has(word, "and", "but")).map(({ start }) => start),
    prose.length,
  ].sort((a, b) => a - b);
  const clauses: Clause[] = [];
  let start = 0;
  for (const end of cuts) {
    const words = all.filter((word) => word.start >= start && word.start < end);
    const last = clauses.at(-1);
    const leadsOn = topicsOf(words).some(isVerification) || words.some((word) => has(word, "but"));
    const isOwn =
      words.some((word) => saysSomething(word) || has(word, "self")) ||
      (!last && !leadsOn && topicsOf(words, "verb").length > 0);
    if (isOwn || (end === prose.length && (!last || leadsOn))) clauses.push({ start, end, words });
    else if (last && !leadsOn) Object.assign(last, { end, words: [...last.words, ...words] });
    else continue;
    start = end;
  }
  return clauses.map((clause) => ({ ...clause, words: calm(clause.words, prose, lexicon) }));
}
