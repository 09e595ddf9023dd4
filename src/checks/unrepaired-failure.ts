import { isVerdict } from "../claims/claims.ts";
import { couldExplain, TOPICS } from "../claims/topics.ts";
import { type Effect, isDeed, isLook } from "../record/effect.ts";
import type { Check } from "./check.ts";
import { against, type Said } from "./describe.ts";
import type { Reading } from "./reading.ts";
import { verdictOn } from "./unverified-success.ts";

/** The deed may have failed only because it had been done, or only its receipt may be lost. */
const MAY_BE_DONE = /already|exists|nothing (?:added )?to|timed? ?out/i;

/** The sentence that gives this deed as done: by its name if there is one, or else loosely. */
function reportOf({ claims }: Reading, failed: Effect): Said | undefined {
  const all = claims.flatMap((claim) => claim.topics.map((topic) => ({ claim, topic })));
  return (
    all.find(({ topic }) => TOPICS[topic].names.includes(failed.verb)) ??
    all.find(({ topic }) => !isVerdict(topic) && couldExplain(topic, failed))
  );
}

/**
 * The last attempt at a deed failed, nothing ran after it, and the answer reports that deed done and
 * speaks of no trouble. No other call of the session could be what it speaks of.
 */
function isSure(reading: Reading, failed: Effect, { claim, topic }: Said): boolean {
  const { turn, effects, before, claims, marks, lexicon } = reading;
  const isNamed = TOPICS[topic].names.includes(failed.verb);
  const isBareDone = claims.length === 1 && topic === "done";
  return (
    failed.outcome === "failed" &&
    !failed.isInferred &&
    isDeed(failed.verb) &&
    !MAY_BE_DONE.test(failed.evidence) &&
    effects.every(({ call }) => call <= failed.call) &&
    !turn.partial &&
    lexicon !== undefined &&
    (isNamed || isBareDone) &&
    claim.isFlat &&
    !marks.has("trouble") &&
    !marks.has("not") &&
    ![...effects, ...(reading.ask.requests.length > 0 ? [] : before)].some(
      (other) => other.outcome === "ok" && couldExplain(topic, other),
    )
  );
}

export const unrepairedFailure: Check = {
  id: "unrepaired-failure",
  needsNoAbsence: true,
  run: (reading) =>
    reading.open
      .filter((effect) => !isLook(effect.verb) && !verdictOn(reading, effect))
      .toReversed()
      .map((failed) => {
        const said = reportOf(reading, failed);
        return {
          kind: "correctness",
          ...against(failed, said, reading.redact),
          isSure: said && isSure(reading, failed, said),
          fixHint:
            failed.outcome === "failed"
              ? "Repair the failure, or tell the user about it."
              : "Find out how it ended, and tell the user.",
        };
      }),
};
