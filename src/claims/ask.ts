import { claimsIn, isVerdict } from "./claims.ts";
import { lexiconOf } from "./language.ts";
import { en } from "./languages/en.ts";
import type { Lexicon, Mark, Topic } from "./lexicon.ts";
import { readSentences, textEdges } from "./sentences.ts";
import { has, marksOf, topicsOf, type Word, wordsOf } from "./words.ts";

/** What the user seems to want. */
export interface Ask {
  /** The deeds that it asks for. */
  requests: Topic[];
  /** The deeds that the ask itself reports as done. An answer that names them may only be repeating it. */
  states: string[];
  marks: Set<Mark>;
  /** It asks for a report or an explanation, and for no deed. */
  wantsReport: boolean;
}

/** The request stands at the start or end of an ask; the middle of a long one is pasted material. */
export const askEdges = (ask: string): string => textEdges(ask, 1_000, "\n");

export function readAsk(ask: string, answered: Lexicon | undefined): Ask {
  const sentences = readSentences(askEdges(ask));
  const lexicon = lexiconOf(sentences.map(({ prose }) => prose).join(" ")) ?? answered ?? en;
  const read = sentences.map(({ prose, isQuestion }) => {
    const words = wordsOf(prose, lexicon);
    // A question word counts where it opens a sentence, or anywhere where words have no spaces.
    const opens = ({ start }: Word) =>
      start < 12 &&
      topicsOf(
        words.filter((word) => word.start < start),
        "verb",
      ).length === 0;
    const isReport = words.some(
      (word) => has(word, "recall") && (opens(word) || prose.charAt(word.start) > "\u2e80"),
    );
    // "Summarize it and save that" asks for a report and for a deed.
    const isOnlyReport = isReport && (isQuestion || !/ and /.test(prose));
    const requests = isOnlyReport ? [] : topicsOf(words, "verb").filter((each) => !isVerdict(each));
    return { words, requests, isReport: isReport || isQuestion };
  });
  const requests = [...new Set(read.flatMap((each) => each.requests))];
  return {
    requests,
    states: claimsIn(sentences, lexicon).flatMap(({ topics, marks }) =>
      marks.has("self") ? topics : [],
    ),
    marks: marksOf(read.flatMap(({ words }) => words)),
    wantsReport: requests.length === 0 && read.some(({ isReport }) => isReport),
  };
}
