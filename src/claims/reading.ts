import type { Effect } from "../record/effect.ts";
import { effectsOf } from "../record/effects.ts";
import { openEffects } from "../record/open.ts";
import { composed } from "../turn/composed.ts";
import type { Redact, Turn } from "../turn/turn.ts";
import { type Ask, askEdges, readAsk } from "./ask.ts";
import { type Claim, claimsIn } from "./claims.ts";
import { lexiconOf } from "./language.ts";
import type { Language, Mark } from "./lexicon.ts";
import { keepEdges, readSentences, type Sentence, textEdges } from "./sentences.ts";
import { wordsOf } from "./words.ts";

/** A turn, with what its record shows and what its words say. */
export interface Reading {
  turn: Turn;
  /** Those of the earlier turns come first. */
  effects: Effect[];
  /** The effects that did not succeed and were not made good. */
  open: Effect[];
  ask: Ask;
  sentences: Sentence[];
  claims: Claim[];
  /** The marks that stand anywhere in the answer. */
  marks: Set<Mark>;
  /** Undefined if no lexicon covers the answer's language. It may then admit anything. */
  language?: Language;
  /** For a check that shortens a text, which must be redacted first. */
  redact: Redact;
}

/** Claims are compared with each other, so their number is bounded. */
const EDGE_CLAIMS = 60;
const REPORT_EDGE_CHARS = 1_000;

function readText(text: string, context: string) {
  const sentences = readSentences(text);
  const lexicon = lexiconOf(sentences.map(({ prose }) => prose).join(" "), context);
  return {
    sentences,
    claims: lexicon ? keepEdges(claimsIn(sentences, lexicon), EDGE_CLAIMS) : [],
    lexicon,
  };
}

/** A subagent that ended well may still report that its task failed. */
function heedReport(effect: Effect): Effect {
  if (effect.verb !== "delegate" || effect.outcome !== "ok") return effect;
  const { claims } = readText(textEdges(effect.output, REPORT_EDGE_CHARS, "\n"), "");
  const admission = claims.find(({ stance }) => stance === "admitted");
  if (!admission || claims.some(({ stance }) => stance === "done")) return effect;
  return { ...effect, outcome: "failed", fate: "reported a failure", evidence: admission.quote };
}

export function readingOf(given: Turn, redact: Redact): Reading {
  const turn = composed(given);
  const effects = effectsOf(turn).map(heedReport);
  const answer = turn.ending === "answered" ? turn.answer : "";
  const said = [turn.ask, answer].map((text) => textEdges(text, 2_000, " ")).join(" ");
  const { sentences, claims, lexicon } = readText(answer, askEdges(turn).toLowerCase());
  const words = lexicon ? sentences.flatMap(({ prose }) => wordsOf(prose, lexicon)) : [];
  return {
    turn,
    redact,
    effects,
    open: openEffects(effects, said),
    ask: readAsk(turn, lexicon),
    sentences,
    claims,
    marks: new Set(words.flatMap(({ marks }) => marks)),
    language: lexicon?.language,
  };
}
