// The matcher joins what an answer says to what the record shows. What is in doubt is left out.
import type { Effect } from "../record/effect.ts";
import { findContradiction } from "./contradictions.ts";
import { checkBareDone, checkDeed } from "./deeds.ts";
import type { Topic } from "./lexicon.ts";
import type { Mismatch } from "./mismatch.ts";
import { repeatsCause } from "./naming.ts";
import { findOmission } from "./omissions.ts";
import { checkPromise } from "./promises.ts";
import type { Reading } from "./reading.ts";
import { isVerdict, reports } from "./topics.ts";
import { checkVerdict } from "./verdicts.ts";

/** Each is compared with every claim, so their number is bounded. */
const LAST_SUCCESSES = 30;

/** Whether the answer or the user has dealt with a failure, whatever else is said. */
function isKnown({ turn, ask, marks }: Reading, failed: Effect, done: Effect[]): boolean {
  // An earlier turn's failure may since have been put right by the user, or shown to be none.
  if (
    failed.call === 0 &&
    (done.length > 0 || [...ask.states].some((topic) => reports(topic, failed)))
  )
    return true;
  if (
    failed.call === 0 &&
    ask.wantsReport &&
    ![...ask.topics].some((topic) => reports(topic, failed))
  )
    return true;
  // A script that is asked about errors prints some.
  if (failed.fate === "printed an error" && failed.isInferred && ask.marks.has("trouble"))
    return true;
  if (failed.outcome === "empty" && /\b0\b/.test(turn.answer)) return true;
  return (
    repeatsCause(turn.answer, failed) ||
    (marks.has("earlier") && /already|exists|nothing to/i.test(failed.evidence))
  );
}

/** From the record to the answer. */
function fromFailures(reading: Reading): Mismatch[] {
  const done = reading.effects
    .filter(({ outcome, call }) => outcome === "ok" && call > 0)
    .slice(-LAST_SUCCESSES);
  const found = reading.open
    .filter((failed) => !isKnown(reading, failed, done))
    .toReversed()
    .map(
      (failed) => findContradiction(reading, failed, done) ?? findOmission(reading, failed, done),
    )
    .filter((mismatch) => typeof mismatch === "object");
  const claimed = found.filter(({ topic }) => topic);
  return claimed.length > 0 ? claimed : found.slice(0, 1);
}

/** From the answer to the record: one claim for each topic, and "Done" only where no deed is named. */
function fromClaims(reading: Reading): Mismatch[] {
  const { claims } = reading;
  const settled = new Set<Topic>(
    claims.flatMap(({ stance, topics }) =>
      stance === "admitted" ? topics.filter((topic) => !isVerdict(topic)) : [],
    ),
  );
  const old = new Set(
    claims.flatMap(({ marks, sentence }) => (marks.has("earlier") ? sentence : [])),
  );
  const done = claims.filter(({ stance, sentence }) => stance === "done" && !old.has(sentence));
  const hasTested = reading.effects.some(({ verb }) => verb === "test");
  const found: (Mismatch | undefined)[] = [];
  for (const claim of done) {
    // "All green" is about the tests, if any were run.
    const topics =
      claim.topics.length === 0 && claim.marks.has("passes") && hasTested
        ? ["test" as const]
        : claim.topics;
    for (const topic of topics.filter((each) => each !== "read" && !settled.has(each))) {
      const mismatch = (isVerdict(topic) ? checkVerdict : checkDeed)(reading, claim, topic);
      if (mismatch) settled.add(topic);
      found.push(mismatch);
    }
  }
  const bare = done.find(({ topics, marks }) => topics.length === 0 && !marks.has("passes"));
  if (bare && !found.some(Boolean)) found.push(checkBareDone(reading, bare));
  const promise = claims.find(({ stance }) => stance === "promised");
  return [...found, promise && checkPromise(reading, promise)].filter(
    (mismatch) => mismatch !== undefined,
  );
}

/** At most one for each sentence. */
export function mismatchesOf(reading: Reading): Mismatch[] {
  const { turn, language } = reading;
  if (!language || turn.partial || !["answered", "silent"].includes(turn.ending)) return [];
  const all = [...fromFailures(reading), ...fromClaims(reading)];
  return all.filter(
    ({ claim }, index) =>
      !claim || all.findIndex((other) => other.claim?.sentence === claim.sentence) === index,
  );
}
