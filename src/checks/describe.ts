import type { Claim } from "../claims/claims.ts";
import { TOPICS } from "../claims/topics.ts";
import type { Effect } from "../record/effect.ts";
import { opening, passageOf } from "../turn/excerpt.ts";
import type { Redact } from "../turn/turn.ts";
import type { Seen } from "./check.ts";

const MAX_ACTION_CHARS = 180;
const LONG_PATH = / \/[\w./-]{40,400}\//g;

/** A sentence of the answer, and which of the things that it says is meant. */
export interface Said {
  claim: Claim;
  topic: Claim["topics"][number];
}

/** "`git push` (call 2) exited with code 1". */
export function describeEffect({ action, call, fate }: Effect, redact: Redact): string {
  const shown = opening(action.replace(LONG_PATH, " …/"), MAX_ACTION_CHARS, redact);
  return `\`${shown.split("\n", 1).join("")}\` (${call > 0 ? `call ${call}` : "in an earlier turn"}) ${fate}`;
}

/** Reports an effect that did not succeed, with the answer's claim about it if there is one. */
export function against(
  effect: Effect,
  said: Said | undefined,
  redact: Redact,
): Omit<Seen, "kind"> {
  const { evidence, output, action, call, outcome, verb } = effect;
  const record = describeEffect(effect, redact);
  return {
    claim: said ? `The answer says ${TOPICS[said.topic].says}, but ${record}.` : `${record}.`,
    // It is masked where it stands in the output, since the key of a secret may come before it.
    quote: (evidence && passageOf(output, evidence, redact)) || action,
    said: said?.claim.text,
    support: "contradicted",
    call,
    failed: outcome === "failed" ? verb : undefined,
  };
}

/** Reports a claim that no call in the record backs. */
export const unsupported = ({ text }: Claim, claim: string): Omit<Seen, "kind"> => ({
  claim,
  quote: text,
  said: text,
  support: "unsupported",
});
