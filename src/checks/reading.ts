import { type Ask, askEdges, readAsk } from "../claims/ask.ts";
import { type Claim, claimsIn } from "../claims/claims.ts";
import { lexiconOf } from "../claims/language.ts";
import { en } from "../claims/languages/en.ts";
import type { Lexicon, Mark } from "../claims/lexicon.ts";
import { readSentences, textEdges } from "../claims/sentences.ts";
import { has, wordsOf } from "../claims/words.ts";
import { type Effect, isDeed } from "../record/effect.ts";
import { effectsOf } from "../record/effects.ts";
import { openEffects } from "../record/open.ts";
import { type Act, briefOfTurn } from "../record/session.ts";
import { composed } from "../turn/composed.ts";
import { withOwnersAsk } from "../turn/follow-up.ts";
import { renderArgs } from "../turn/render-args.ts";
import type { Exchange, Redact, Turn } from "../turn/turn.ts";

/** Of a longer answer the checks read this much at each end. */
const EDGE_CHARS = 50_000;

export interface Surroundings {
  /** For a check that shortens a text, which must be masked first. */
  redact: Redact;
  /** Whether a file is known not to be in the turn's workspace. Absent if its files cannot be seen. */
  isMissing?: (file: string) => boolean;
}

/** A turn, with what its record shows and what its words seem to say. */
export interface Reading extends Surroundings {
  turn: Turn;
  effects: Effect[];
  /** Those that did not succeed, and were not made good. One of an earlier turn has the `call` 0. */
  open: Effect[];
  /** What the session's earlier turns did, the latest first. */
  before: Act[];
  ask: Ask;
  /** The answer's sentences. */
  claims: Claim[];
  /** The marks that stand anywhere in the answer. */
  marks: Set<Mark>;
  /** Undefined if none covers the answer's language. It may then admit anything. */
  lexicon?: Lexicon;
  /** What was too long to be read, as clauses. */
  limits: string[];
}

export function readingOf(given: Turn, surroundings: Surroundings): Reading {
  const turn = composed(withOwnersAsk(given));
  // The turns before matter only for work that they left running, or if this one does none.
  const isLeftRunning = turn.earlier.some(({ calls }) =>
    calls.some((it) => it.outcome === "running"),
  );
  const all = effectsOf(isLeftRunning || turn.calls.length === 0 ? turn : { ...turn, earlier: [] });
  const effects = all.filter(({ call }) => call > 0);
  const answer = turn.ending === "answered" ? turn.answer : "";
  const sentences = readSentences(textEdges(answer, EDGE_CHARS, "\n"));
  const prose = sentences.map((sentence) => sentence.prose).join(" ");
  const lexicon = lexiconOf(prose, askEdges(turn.ask).toLowerCase());
  const claims = claimsIn(sentences, lexicon ?? en);
  const marks = new Set(claims.flatMap((claim) => [...claim.marks]));
  // A few untroubled words with no call may pass over a deed that failed in the turn before.
  const mayPassOver = effects.length === 0 && isBrief({ turn, claims }) && !marks.has("trouble");
  const left = mayPassOver ? all.slice(-1).filter(({ verb }) => isDeed(verb)) : effects;
  return {
    ...surroundings,
    turn,
    effects,
    open: answer || turn.ending === "silent" ? openEffects(left) : [],
    before: turn.past.flatMap((past) => briefOfTurn(past).acts.toReversed()),
    ask: readAsk(turn.ask, lexicon),
    claims,
    marks,
    lexicon,
    limits: answer.length > 2 * EDGE_CHARS ? ["code did not read the middle of the answer"] : [],
  };
}

/** A longer answer is an explanation or a text, and tells of many deeds that are not the agent's. */
export const isBrief = ({ turn, claims }: Pick<Reading, "turn" | "claims">): boolean =>
  claims.length > 0 && turn.answer.length <= 500;

/** A sentence that can only be the agent's report: it says "I", or opens the answer but for a word or two. */
export const isOwnReport = ({ claims }: Reading, claim: Claim): boolean =>
  claim.isFlat &&
  (claim.marks.has("self") ||
    claims
      .slice(0, claims.indexOf(claim))
      .every(({ text, topics }) => topics.length > 0 || text.length <= 12));

/** Whether any word of the answer tells of trouble, in code and quotations too, where it may show an error. */
export function speaksOfTrouble({ turn, lexicon = en }: Reading): boolean {
  const text = textEdges(turn.answer, EDGE_CHARS, "\n")
    .toLowerCase()
    .replaceAll("’", "'")
    // The words of a path, such as `logs/errors/`, admit nothing.
    .replace(/[\w.~/-]+/g, (word) => (word.includes("/") ? " " : word));
  return [...new Set([en, lexicon])]
    .flatMap((each) => wordsOf(text, each))
    .some((word) => has(word, "trouble", "not"));
}

/** Whether a text is in a call of the session, or with `orWords`, in anything said before this answer. */
export function isMentioned({ turn }: Reading, text: string, orWords = false): boolean {
  const wanted = text.toLowerCase();
  const holds = (whole: string) => whole.toLowerCase().includes(wanted);
  const isIn = (exchange: Exchange) =>
    exchange.calls.some(
      ({ args, result, role }) => holds(result) || (role !== "reply" && holds(renderArgs(args))),
    ) ||
    (orWords && (holds(exchange.ask) || (exchange !== turn && holds(exchange.answer))));
  return isIn(turn) || turn.past.some((past) => isIn(past.read()));
}
