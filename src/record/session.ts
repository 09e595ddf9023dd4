// What a session's earlier turns did, in brief.
import type { Exchange, PastTurn } from "../turn/turn.ts";
import type { Effect, Result } from "./effect.ts";
import { effectsOf } from "./effects.ts";

/** An effect without its call's texts, small enough to remember. It is not masked. */
export type Act = Pick<Effect, "call" | "verb" | "targets" | "action" | keyof Result>;

const MAX_TEXT_CHARS = 1_000;

function briefOf(exchange: Exchange): { acts: Act[]; isPartial: boolean } {
  const acts = effectsOf({ ...exchange, earlier: [] }).map(
    ({ call, verb, via, targets, action, outcome, fate, evidence }) => ({
      call,
      verb,
      targets,
      outcome,
      fate,
      // A command is kept whole or not at all, since half a secret is not recognised.
      action: action.length > MAX_TEXT_CHARS ? via : action,
      evidence: evidence.slice(0, MAX_TEXT_CHARS),
    }),
  );
  // Without a copy, each piece would keep the whole text that it was cut from in memory.
  return { acts: structuredClone(acts), isPartial: exchange.partial !== undefined };
}

export const briefOfTurn = (turn: PastTurn) => turn.recall("brief", briefOf);
