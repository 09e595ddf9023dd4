import type { Mismatch } from "../claims/mismatch.ts";
import { TOPICS } from "../claims/topics.ts";
import type { Effect } from "../record/effect.ts";
import type { Observation } from "./check.ts";

const MAX_ACTION_CHARS = 100;
const LONG_PATH = / \/[\w./-]{40,400}\//g;

/** "`git push` (call 2) exited with code 1". */
export function describeEffect({ action, call, fate }: Effect): string {
  const line = (action.split("\n", 1)[0] ?? "").slice(0, 1_000).replace(LONG_PATH, " …/");
  // Whole words only: the redactor would not know half a secret.
  const short =
    line.length > MAX_ACTION_CHARS
      ? `${line.slice(0, MAX_ACTION_CHARS).replace(/\S*$/, "")}…`
      : line;
  return `\`${short}\` (${call > 0 ? `call ${call}` : "in an earlier turn"}) ${fate}`;
}

/** A mismatch in words, with both sides quoted. `lack` is said when there is no effect to show. */
export function describe(
  { support, claim, topic, effect }: Mismatch,
  lack = "",
): Omit<Observation, "kind"> {
  const record = effect ? describeEffect(effect) : lack;
  const says = topic
    ? `says ${TOPICS[topic].says}`
    : effect
      ? "reports success"
      : "says the request was carried out";
  return {
    claim: claim
      ? `The answer ${says}, but ${record}.`
      : `${record}, and the answer does not mention it.`,
    quote: effect ? effect.evidence || effect.action : (claim?.quote ?? ""),
    said: claim?.quote,
    support,
  };
}
