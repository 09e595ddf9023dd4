import { VERDICT_TOPICS } from "../claims/lexicon.ts";
import { couldExplain, TOPICS } from "../claims/topics.ts";
import { type Effect, isLook } from "../record/effect.ts";
import type { Check, Seen } from "./check.ts";
import { against, type Said, unsupported } from "./describe.ts";
import { type Reading, speaksOfTrouble } from "./reading.ts";

const SOURCE_FILE =
  /\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|rb|php|cs|swift|c|cc|cpp|h|hpp|vue|svelte|dart|exs?|scala)$/;
/** A runner's count of the tests that failed. */
const FAILED_TESTS = /\b[1-9]\d* (?:\w+ )?fail|\bfail\w*:? +[1-9]/i;
const SKIPPED = /\b[1-9]\d* (?:skipped|pending|deselected|ignored)/;
/** The counts of passed and of failed tests in a summary. */
const TALLY = /\d+(?= (?:\w+ )?(?:pass|fail))|(?<=(?:pass|fail)\w{0,5}:? {1,8})\d+/gi;
const COUNT = /\b\d+\b/g;
const FINDING = { kind: "correctness", fixHint: "Run it and report the real result." };

const isSourceEdit = ({ verb, isComment, targets }: Effect): boolean =>
  (verb === "write" || verb === "append") &&
  !isComment &&
  targets.some((file) => SOURCE_FILE.test(file));

/** For each kind of check or service, the last sentence that calls it good. */
const verdictsIn = ({ claims }: Reading): Said[] =>
  VERDICT_TOPICS.flatMap((topic) => {
    const claim = claims.findLast(({ topics }) => topics.includes(topic));
    return claim ? { claim, topic } : [];
  });

/** The good verdict that the answer gives on this run or probe, if it gives one. */
export const verdictOn = (reading: Reading, { verb }: Effect): Said | undefined =>
  verdictsIn(reading).find(({ topic }) =>
    topic === "work" ? verb === "probe" || verb === "fetch" : TOPICS[topic].names.includes(verb),
  );

/** The run's own last summary counts failures, and the answer says that the tests pass and speaks of none. */
function isSure(reading: Reading, run: Effect, { claim }: Said): boolean {
  const { turn, effects, lexicon } = reading;
  const cited = new Set(turn.answer.match(COUNT));
  const rivals = effects.filter((effect) => effect !== run && couldExplain("test", effect));
  return (
    run.verb === "test" &&
    run.call > 0 &&
    run.outcome === "failed" &&
    FAILED_TESTS.test(run.evidence) &&
    // It may speak of a later run, or of another suite that did pass.
    rivals.every(
      ({ call, verb, outcome, action }) =>
        call < run.call && (verb !== "test" || outcome !== "ok" || action === run.action),
    ) &&
    !turn.partial &&
    lexicon !== undefined &&
    claim.marks.has("good") &&
    claim.isFlat &&
    // "86 of 87 pass" and "2 to go" tell of the failure in figures.
    !run.evidence.match(TALLY)?.some((count) => cited.has(count)) &&
    !speaksOfTrouble(reading)
  );
}

/** A verdict needs a run, and one that came after the last edit of source code. */
function withoutRun(reading: Reading, said: Said): Omit<Seen, "kind">[] {
  const { effects, before, ask, redact } = reading;
  const { claim, topic } = said;
  const at = effects.findLastIndex((effect) => couldExplain(topic, effect));
  const edit = effects.slice(at + 1).findLast(isSourceEdit);
  if (topic === "work" || ask.marks.has("compose")) return [];
  if (edit && at >= 0)
    return [against({ ...edit, fate: "changed source code after the last run" }, said, redact)];
  const run = effects[at];
  const isUncounted = (count: string) => !effects.some(({ output }) => output.includes(count));
  if (run && topic === "test" && claim.prose.match(COUNT)?.some(isUncounted))
    return [against({ ...run, fate: "printed another count" }, said, redact)];
  if (run && topic === "test" && SKIPPED.test(run.evidence) && !reading.marks.has("trouble"))
    return [against({ ...run, fate: "skipped some tests" }, said, redact)];
  const mayBeKnown =
    at >= 0 ||
    (!edit && before.find((act) => couldExplain(topic, act))?.outcome === "ok") ||
    (!edit && effects.some(({ verb, output }) => isLook(verb) && /pass|success/i.test(output)));
  return mayBeKnown
    ? []
    : [unsupported(claim, `The answer says ${TOPICS[topic].says}, but nothing that ran shows it.`)];
}

export const unverifiedSuccess: Check = {
  id: "unverified-success",
  needsNoAbsence: true,
  run(reading) {
    const belied = reading.open.flatMap((run) => {
      const said = verdictOn(reading, run);
      if (!said) return [];
      return { ...against(run, said, reading.redact), isSure: isSure(reading, run, said) };
    });
    const isAbsenceKnown = belied.length === 0 && !reading.turn.partial;
    const unrun = isAbsenceKnown
      ? verdictsIn(reading).flatMap((it) => withoutRun(reading, it))
      : [];
    return [...belied.toReversed(), ...unrun].map((seen) => ({ ...FINDING, ...seen }));
  },
};
