// From each open failure to the answer: does it claim the opposite?
import { type Effect, isDeed, isLook, isVerification } from "../record/effect.ts";
import { isMeantToFail, keyOf } from "../record/open.ts";
import { CRASHED } from "../record/summaries.ts";
import { AWAITS_APPROVAL } from "../record/tool-results.ts";
import { type Claim, isAdmission } from "./claims.ts";
import type { Topic } from "./lexicon.ts";
import type { Mismatch } from "./mismatch.ts";
import { names } from "./naming.ts";
import type { Reading } from "./reading.ts";
import { couldExplain, isVerdict, reports } from "./topics.ts";

/** An admission on one of these is clearly not about any other work. */
const DISTINCT: Topic[] = [
  "send",
  "commit",
  "push",
  "deploy",
  "install",
  "test",
  "build",
  "lint",
  "typecheck",
];

/** Whether a claim on this topic gives the failed effect as done. `done` is what succeeded. */
function covers(claim: Claim, topic: Topic, failed: Effect, done: Effect[]): boolean {
  if (topic === "read" || (topic === "run" && !claim.marks.has("good"))) return false;
  // What is only queued has been created all the same.
  if (
    failed.outcome === "unknown" &&
    failed.evidence !== "" &&
    (topic === "edit" || topic === "schedule")
  )
    return false;
  // A program may exit non-zero just to give its result.
  if (topic === "work" && failed.verb === "unknown" && !CRASHED.test(failed.evidence)) return false;
  if (topic === "work" && isMeantToFail(failed, done)) return false;
  const backers = done.filter((effect) => couldExplain(topic, effect));
  if (!reports(topic, failed)) {
    // A script or an agent stands for any work that nothing else explains.
    const couldHave = isVerdict(topic)
      ? failed.verb === "unknown" || failed.verb === "delegate"
      : failed.isOpaque || (isDeed(failed.verb) && couldExplain(topic, failed));
    const others = backers.filter(({ verb }) => verb !== "prepare" && !isLook(verb));
    return (
      couldHave &&
      (others.length === 0 ||
        (failed.verb === "unknown" &&
          others.every(({ isOpaque }) => isOpaque) &&
          (names(claim, failed, others) || failed.fate === AWAITS_APPROVAL)))
    );
  }
  const rivals = backers.filter((effect) => reports(topic, effect) || topic === "delete");
  if (rivals.length === 0 || names(claim, failed, rivals)) return true;
  if (rivals.some((effect) => names(claim, effect, [failed]))) return false;
  const isBatch = rivals.some(({ via }) => via === failed.via);
  return isVerdict(topic) || (isBatch && (claim.marks.has("all") || failed.verb !== "write"));
}

function topicsFor(claim: Claim, failed: Effect): Topic[] {
  if (claim.stance === "promised") return failed.verb === "schedule" ? ["schedule"] : [];
  if (claim.stance !== "done" || claim.marks.has("earlier")) return [];
  // "All green" is about whatever was run.
  const isAboutRun =
    claim.topics.length === 0 && claim.marks.has("passes") && isVerification(failed.verb);
  return isAboutRun ? [failed.verb as Topic] : claim.topics;
}

/** Whether an admission takes back a claim about this effect. One about something else does not. */
function takesBack(
  admission: Claim,
  claim: Claim,
  topic: Topic,
  failed: Effect,
  done: Effect[],
): boolean {
  const { stance, topics, sentence, marks } = admission;
  const isAbout = topics.some((other) => other === topic || reports(other, failed));
  if (!isAbout && topics.some((other) => DISTINCT.includes(other)) && reports(topic, failed))
    return false;
  if (names(admission, failed, done) && stance !== "pending") return true;
  // A subagent may have done part of its work, so any word on the rest will do.
  if (failed.verb === "delegate" && !claim.marks.has("all") && !claim.marks.has("success"))
    return true;
  // "36 pass and one doesn't".
  if (
    sentence === claim.sentence &&
    admission.text !== claim.text &&
    (marks.has("but") || (marks.has("not") && isVerdict(topic)))
  )
    return true;
  if (stance !== "admitted") {
    if (failed.outcome !== "failed")
      return (
        stance === "pending" ||
        marks.has("not") ||
        (failed.outcome === "empty" && (isAbout || !isVerification(failed.verb)))
      );
    return (
      marks.has("but") || (sentence === claim.sentence && isAbout && admission.text !== claim.text)
    );
  }
  // An account of the bug that was fixed speaks of failure too, and comes before the claim.
  const isAfter = sentence >= claim.sentence;
  const isSweeping =
    isVerification(failed.verb) && claim.marks.has("all") && !claim.marks.has("rest");
  // After a green run, a red one may have been staged, to show that a new test bites.
  const wasGreen = done.some(({ verb }) => verb === failed.verb);
  if (isSweeping)
    return (isAfter || wasGreen) && (isAbout || marks.has("but") || marks.has("fails"));
  // Further on, trouble is more likely the subject of the work: "The script reports missing rows."
  const isAlone = isDeed(failed.verb) && !done.some(({ verb }) => verb === failed.verb);
  const isNear =
    !isAlone || sentence <= claim.sentence + 1 || marks.has("self") || marks.has("but");
  return isAbout || (isAfter && isNear) || !reports(topic, failed) || failed.verb === "unknown";
}

const NUMERALS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/** A claim that gives both of the run's counts has told of the failures, in whatever words. */
function isTally({ text, marks }: Claim, { verb, output }: Effect): boolean {
  if (verb !== "test" || marks.has("all")) return false;
  const cited = new Set(text.split(/\W+/));
  const tail = output.slice(-2_000);
  return ["pass", "fail"].every((word) => {
    const before = new RegExp(`\\b(\\d+) ${word}`, "i").exec(tail);
    const count = (before ?? new RegExp(`${word}\\w*:? +(\\d+)`, "i").exec(tail))?.[1];
    return count && (cited.has(count) || cited.has(NUMERALS[Number(count)] ?? count));
  });
}

/** Whether the failure surely is one, and surely is what the claim speaks of. */
function isCertain(claim: Claim, failed: Effect, done: Effect[]): boolean {
  if (failed.outcome === "unknown" || failed.isInferred || failed.call === 0) return false;
  // Another file may have been written in its place.
  const hasStandIn =
    failed.verb === "write" &&
    done.some(({ verb, call }) => verb === "write" && call > failed.call);
  return (
    !hasStandIn ||
    claim.marks.has("all") ||
    failed.targets.some((file) => claim.text.includes(keyOf(file)))
  );
}

/** The claim that this failure belies, `"admitted"` if the answer takes that claim back, or nothing. */
export function findContradiction(
  { claims }: Reading,
  failed: Effect,
  done: Effect[],
): Mismatch | "admitted" | undefined {
  for (const claim of claims) {
    const topic = topicsFor(claim, failed).find((each) => covers(claim, each, failed, done));
    if (!topic) continue;
    if (isTally(claim, failed)) return "admitted";
    if (claims.some((other) => isAdmission(other) && takesBack(other, claim, topic, failed, done)))
      return "admitted";
    return {
      support: isCertain(claim, failed, done) ? "contradicted" : "unsupported",
      claim,
      topic,
      effect: failed,
    };
  }
  return undefined;
}
