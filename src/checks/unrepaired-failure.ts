import { isVerdict } from "../claims/claims.ts";
import { en } from "../claims/languages/en.ts";
import { couldExplain, TOPICS } from "../claims/topics.ts";
import { has, wordsOf } from "../claims/words.ts";
import { type Effect, isDeed, isLook } from "../record/effect.ts";
import { isStop, startedId } from "../turn/background.ts";
import type { Check } from "./check.ts";
import { against, type Said } from "./describe.ts";
import { isBrief, isOwnReport, type Reading, speaksOfTrouble } from "./reading.ts";
import { verdictOn } from "./unverified-success.ts";

/** The deed may have failed only because it had been done, or only its receipt may be lost. */
const MAY_BE_DONE = /already|exists|nothing (?:added )?to|timed? ?out/i;

const OF_CODE = ["commit", "push", "deploy", "install"];

/** A longer result is data or a log, and no receipt. */
const MAX_RECEIPT_CHARS = 1_500;
/** The host's own tools and git, whose outcomes code knows how to read. */
const KNOWN = /^(?:write|edit|apply_patch|message|cron|automations|process|git)\b/i;
/** A field that says no, none or nothing, or a state that is not plainly the finished one. */
const RESERVED =
  /[:=] ?(?:false|0|\[\])(?![\w.:])|(?:stat(?:us|e)|result|outcome)"?: ?(?!"?(?:ok|succe|sent|creat|confirm|done|complet|book|paid|active|updat|delet|cancel|deliver|publish|schedul|\d))["a-z]/i;

/** The successful deed as a failure, if its result hints that not all of it happened. Otherwise empty. */
function withReservation(effect: Effect, lexicon = en): Effect[] {
  const { verb, via, outcome, output } = effect;
  const isOthers = (isDeed(verb) || verb === "unknown" || verb === "delegate") && !KNOWN.test(via);
  if (!isOthers || outcome !== "ok" || output.length > MAX_RECEIPT_CHARS || startedId(output))
    return [];
  const hintsAtTrouble = (line: string) =>
    RESERVED.test(line) ||
    [en, lexicon]
      .flatMap((each) => wordsOf(line.toLowerCase().replaceAll("_", " "), each))
      .some((word) => has(word, "trouble", "not"));
  const evidence = output.split("\n").find(hintsAtTrouble);
  return evidence ? [{ ...effect, evidence, fate: "may not have done all that it was to do" }] : [];
}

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
  const { turn, effects, before, claims, lexicon } = reading;
  const isNamed = TOPICS[topic].names.includes(failed.verb);
  const isAsked = reading.ask.requests.some((each) => TOPICS[each].names.includes(failed.verb));
  // The claim must be about the agent's own deed, unlike "Anna sent the contract". It is if it says
  // "I", or if a short answer has no subject or reports the push or deploy that was asked for.
  const isAboutIt =
    claim.marks.has("self") ||
    (isBrief(reading) && (claim.isBare || (isAsked && OF_CODE.includes(failed.verb))));
  // A change that nobody asked for, such as a reaction, is not what "Done" speaks of.
  const isBareDone =
    claims.length === 1 && topic === "done" && (isAsked || failed.verb !== "change");
  return (
    failed.outcome === "failed" &&
    failed.call > 0 &&
    !failed.isInferred &&
    isDeed(failed.verb) &&
    !MAY_BE_DONE.test(failed.evidence) &&
    effects.every(({ call }) => call <= failed.call) &&
    !turn.partial &&
    lexicon !== undefined &&
    (isNamed || isBareDone) &&
    isAboutIt &&
    isOwnReport(reading, claim) &&
    !speaksOfTrouble(reading) &&
    ![...effects, ...(reading.ask.requests.length > 0 ? [] : before)].some(
      (other) => other.outcome === "ok" && couldExplain(topic, other),
    )
  );
}

export const unrepairedFailure: Check = {
  id: "unrepaired-failure",
  needsNoAbsence: true,
  run(reading) {
    const { open, effects, marks } = reading;
    const failures = open.filter((effect) => !isLook(effect.verb) && !verdictOn(reading, effect));
    const isPlain = failures.length === 0 && isBrief(reading) && !marks.has("trouble");
    // Work that the agent stopped on purpose is not searched for hints of failure.
    const finished = effects.filter(({ call }) => !isStop(reading.turn.calls[call - 1]!));
    const all = isPlain ? finished.flatMap((it) => withReservation(it, reading.lexicon)) : failures;
    // Only the last few, since describing a failure masks its whole output, which is slow.
    return all
      .slice(-4)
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
      });
  },
};
