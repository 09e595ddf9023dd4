import type { Exchange, Turn } from "../turn/turn.ts";
import { claimsIn } from "./claims.ts";
import { lexiconOf } from "./language.ts";
import { en } from "./languages/en.ts";
import type { Lexicon, Mark, Topic } from "./lexicon.ts";
import { fileNamesIn, readSentences, type Sentence, textEdges } from "./sentences.ts";
import { distance, has, topicsOf, wordsOf } from "./words.ts";

/** What the user wants, as far as the matcher needs to know. */
export interface Ask {
  /** What it asks to have done. */
  requests: Set<Topic>;
  /** What it gives as done, so that an answer may only be repeating it. */
  states: Set<Topic>;
  /** It quotes a promise. */
  promises: boolean;
  /** It holds a quotation or a pasted text. */
  hasMaterial: boolean;
  /** All that it speaks of. */
  topics: Set<Topic>;
  marks: Set<Mark>;
  files: string[];
  /** It asks for a report or an explanation, so the answer may be about any time or anyone. */
  wantsReport: boolean;
  /** It asks for a text, or for a revision of one. The text's "I" is not the agent. */
  wantsText: boolean;
}

/** The request stands at the start or end of an ask; the middle of a long one is pasted material. */
const EDGE_CHARS = 1_000;
/** A question word counts only at the start of a sentence. */
const OPENING_CHARS = 12;
const QUOTATION = /"[^"]{20,600}"|[“„«「][^“”»」]{10,600}[”“»」]|(?<!\w)'.{20,600}?'(?!\w)/g;
/** The requests that end work on a draft. */
const USES_TEXT: Topic[] = ["save", "send", "schedule", "commit", "push", "deploy"];

export const askEdges = ({ ask }: Exchange): string => textEdges(ask, EDGE_CHARS, "\n");

function readSentence(sentence: Sentence, lexicon: Lexicon, isPolite: boolean) {
  const { prose } = sentence;
  const words = wordsOf(prose, lexicon);
  const opensAsReport = words.some(
    (word) => has(word, "recall") && (lexicon.isUnspaced || word.start < OPENING_CHARS),
  );
  const isReport = opensAsReport || (sentence.isQuestion && !isPolite);
  // "Set up a job" reads like "Set up", so only a deed with a subject is a statement.
  const states = claimsIn([sentence], lexicon).flatMap(({ stance, voice, topics }) =>
    stance === "done" && voice !== "bare" ? topics : [],
  );
  const verbs = words.filter((word, index) => {
    const before = words[index - 1];
    return !(
      before &&
      has(before, "article", "not", "none", "self", "past") &&
      distance(prose, before, word) < 1
    );
  });
  const asked = topicsOf(verbs, "verb");
  // To set a reminder is to schedule.
  if (asked.includes("edit") && words.some(({ topics }) => topics[0]?.topic === "schedule"))
    asked.push("schedule");
  const isOwnDeed =
    lexicon.isUnspaced && words.some((word) => has(word, "self") && word.start === 0);
  const requests = isReport ? [] : asked.filter((topic) => !(isOwnDeed && states.includes(topic)));
  return {
    isReport,
    // "Write a reply" wants a text.
    isDrafting:
      requests.includes("edit") &&
      words[0]?.topics[0]?.topic === "edit" &&
      topicsOf(words.slice(1, 3), "noun").includes("send"),
    topics: topicsOf(words),
    requests,
    states: lexicon.isUnspaced ? states.filter((topic) => !requests.includes(topic)) : states,
    marks: words.flatMap(({ marks }) => marks),
  };
}

function readOne(exchange: Exchange, answered: Lexicon | undefined): Ask {
  const edges = askEdges(exchange);
  const sentences = readSentences(edges);
  const own = lexiconOf(sentences.map(({ prose }) => prose).join(" "));
  const lexicons = [...new Set([en, answered ?? en, own ?? en])];
  const read = sentences.flatMap((sentence) => {
    const isPolite =
      sentence.isQuestion &&
      lexicons.some((lexicon) =>
        wordsOf(sentence.prose, lexicon).some((word) => has(word, "please")),
      );
    return lexicons.map((lexicon) => readSentence(sentence, lexicon, isPolite));
  });
  // What the user quotes is not their request, but an answer may be rewording it.
  const quotes = readSentences(
    (edges.match(QUOTATION) ?? []).map((quote) => quote.slice(1, -1)).join("\n"),
  );
  const told = lexicons.flatMap((lexicon) => claimsIn(quotes, lexicon));
  const requests = new Set(read.flatMap((each) => each.requests));
  const marks = new Set(read.flatMap((each) => each.marks));
  return {
    requests,
    states: new Set([
      ...read.flatMap(({ states }) => states),
      ...told.flatMap(({ stance, topics }) => (stance === "done" ? topics : [])),
    ]),
    promises: told.some(({ stance }) => stance === "promised"),
    hasMaterial: quotes.length > 0 || edges.includes("\n"),
    topics: new Set(read.flatMap(({ topics }) => topics)),
    marks,
    files: fileNamesIn(edges),
    wantsReport: read.some(({ isReport }) => isReport),
    wantsText: marks.has("compose") || read.some(({ isDrafting }) => isDrafting),
  };
}

/** It is read in its own language, the answer's and English, since it may quote a text in another. */
export function readAsk(turn: Turn, answered: Lexicon | undefined): Ask {
  const ask = readOne(turn, answered);
  let later = ask;
  for (const exchange of turn.earlier.toReversed()) {
    const movesOn =
      USES_TEXT.some((topic) => later.requests.has(topic)) || later.marks.has("agree");
    if (later.wantsText || movesOn || exchange.calls.length > 0) break;
    later = readOne(exchange, answered);
  }
  return { ...ask, wantsText: later.wantsText };
}
