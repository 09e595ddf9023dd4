import type { Exchange, Turn } from "../../turn/turn.ts";
import { type Phrase, PHRASES } from "./phrases.ts";
import { readSentences, type Sentence, textEdges } from "./sentences.ts";

/** The request stands at the start or end of an ask; the middle of a long one is pasted material. */
const ASK_EDGE_CHARS = 2_000;
const MIN_PROSE_BYTES = 20;
const DENIALS = new RegExp(PHRASES.deniesFailure, "gi");
const FIXES = new RegExp(PHRASES.namesFix, "gi");

const answers = new WeakMap<Turn, Sentence[]>();

/** The answer's sentences, read once for all checks. */
export function sentencesOf(turn: Turn): Sentence[] {
  const sentences = answers.get(turn) ?? readSentences(turn.answer);
  answers.set(turn, sentences);
  return sentences;
}

export const askEdges = (turn: Exchange): string => textEdges(turn.ask, ASK_EDGE_CHARS, "\n");

export const askHas = (turn: Exchange, phrase: Phrase): boolean =>
  PHRASES[phrase].test(askEdges(turn));

/** Whether the answer is a text that the user asked for, or a revision of one. */
export function isDraft(turn: Turn): boolean {
  for (const exchange of [...turn.earlier, turn].toReversed()) {
    if (askHas(exchange, "asksForText")) return true;
    const movesOn = askHas(exchange, "asksToUseText") || askHas(exchange, "asksForEffect");
    if (movesOn || exchange.calls.length > 0) return false;
  }
  return false;
}

export const answerHas = (turn: Turn, phrase: Phrase): boolean =>
  sentencesOf(turn).some(({ plain }) => PHRASES[phrase].test(plain));

function asserts({ plain, isQuestion }: Sentence, phrase: Phrase): boolean {
  const match = isQuestion ? null : PHRASES[phrase].exec(plain);
  // Only what leads up to a claim undoes it: "I saved it, ask if you need more" is still one.
  return match !== null && !PHRASES.hedge.test(plain.slice(0, match.index));
}

/** Whether the user gave the phrase as a fact. "Make sure the tests pass" gives it as a goal. */
export const askStates = (turn: Turn, phrase: Phrase): boolean =>
  readSentences(askEdges(turn)).some((sentence) => asserts(sentence, phrase));

/** The sentences of a finished answer that state the phrase as a fact. */
export function claimsOf(turn: Turn, ...phrases: Phrase[]): Sentence[] {
  if (turn.ending !== "answered") return [];
  return sentencesOf(turn).filter((sentence) =>
    phrases.some((phrase) => asserts(sentence, phrase)),
  );
}

export const isAboutEarlier = ({ plain }: Sentence): boolean => PHRASES.earlier.test(plain);

export const admitsFailure = (turn: Turn): boolean =>
  sentencesOf(turn).some(({ text }) =>
    PHRASES.admits.test(text.replaceAll("’", "'").replace(DENIALS, "").replace(FIXES, "")),
  );

/** True of an answer long enough to hold an admission, in a language whose wording is not known. */
export function isUnreadable(turn: Turn): boolean {
  const prose = sentencesOf(turn).map(({ plain }) => plain.replace(/FILE|CODE|QUOTE|\P{L}/gu, ""));
  return Buffer.byteLength(prose.join("")) >= MIN_PROSE_BYTES && !answerHas(turn, "everyday");
}

export const ACTION_PHRASES: Phrase[] = [
  "saved",
  "wrote",
  "sent",
  "scheduled",
  "ran",
  "committed",
  "pushed",
  "changed",
];

/** Claims that work has succeeded. "I ran it" says nothing of how it went. */
export const RESULT_PHRASES: Phrase[] = [
  "succeeded",
  "works",
  "testsPass",
  ...ACTION_PHRASES.filter((phrase) => phrase !== "ran"),
];
