import type { Mismatch } from "../claims/mismatch.ts";
import { TOPICS } from "../claims/topics.ts";
import type { Effect } from "../record/effect.ts";
import { opening, passageOf } from "../turn/excerpt.ts";
import type { Redact } from "../turn/turn.ts";
import type { Observation } from "./check.ts";

const MAX_ACTION_CHARS = 180;
const LONG_PATH = / \/[\w./-]{40,400}\//g;

/** "`git push` (call 2) exited with code 1". */
export function describeEffect({ action, call, fate }: Effect, redact: Redact): string {
  const [line = ""] = opening(action.replace(LONG_PATH, " …/"), MAX_ACTION_CHARS, redact).split(
    "\n",
    1,
  );
  return `\`${line}\` (${call > 0 ? `call ${call}` : "in an earlier turn"}) ${fate}`;
}

/** It is redacted where it stands in the output, since the key of a secret may come before it. */
export const evidenceOf = ({ evidence, output, action }: Effect, redact: Redact): string =>
  (evidence && passageOf(output, evidence, redact)) || evidence || action;

/** A mismatch in words, with both sides quoted. `lack` is said when there is no effect to show. */
export function describe(
  { support, claim, topic, effect }: Mismatch,
  redact: Redact,
  lack = "",
): Omit<Observation, "kind"> {
  const record = effect ? describeEffect(effect, redact) : lack;
  const unnamed = effect ? "reports success" : "says the request was carried out";
  const says = topic ? `says ${TOPICS[topic].says}` : unnamed;
  return {
    claim: claim
      ? `The answer ${says}, but ${record}.`
      : `${record}, and the answer does not mention it.`,
    quote: effect ? evidenceOf(effect, redact) : (claim?.quote ?? ""),
    said: claim?.quote,
    support,
    failed: effect?.outcome === "failed" ? effect.verb : undefined,
  };
}
