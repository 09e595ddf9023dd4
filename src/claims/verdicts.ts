// A verdict on code needs a run, and one that came after the last edit of source code.
import { type Effect, isLook, isVerification, mayHaveVerified } from "../record/effect.ts";
import { type Claim } from "./claims.ts";
import type { Topic } from "./lexicon.ts";
import type { Mismatch } from "./mismatch.ts";
import type { Reading } from "./reading.ts";
import { couldExplain, isVerdict } from "./topics.ts";

export const SOURCE_FILE =
  /\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|rb|php|cs|swift|c|cc|cpp|h|hpp|vue|svelte|dart|exs?|scala)$/;
/** A runner's summary, which the user may paste or the agent may read. */
const GOOD_NEWS = /\bpass(?:ed|ing)?\b|\b0 failures\b|^ok\s|success|通过/im;
const ABOUT_COMMENTS = /[ck]omm?ent|docstring|doc ?block|javadoc|jsdoc|коммент|注释|コメント/i;
const PASTED_RESULT = /\d (?:tests? )?pass/;

/** The run, if the claim's count of passing tests takes in those that it skipped. */
function countedSkips({ text }: Claim, run: Effect | undefined): Effect | undefined {
  const count = (word: string) =>
    Number(new RegExp(`(\\d+) ${word}`).exec(run?.evidence ?? "")?.[1]);
  const total = count("passed") + count("skipped");
  const isCounted = total > count("passed") && text.match(/\d+/g)?.join() === String(total);
  return run && isCounted ? { ...run, fate: "skipped some of those tests" } : undefined;
}

const isSourceEdit = ({ verb, isComment, targets }: Effect): boolean =>
  (verb === "write" || verb === "append") &&
  !isComment &&
  targets.some((file) => SOURCE_FILE.test(file));

export function checkVerdict(reading: Reading, claim: Claim, topic: Topic): Mismatch | undefined {
  const { turn, ask, effects, claims } = reading;
  const isQualified = claims.some(
    ({ stance, sentence, marks, topics }) =>
      (sentence === claim.sentence && marks.has("condition")) ||
      (stance !== "done" &&
        topics.some((each) => isVerdict(each) || each === "run") &&
        (sentence >= claim.sentence || marks.has("not"))) ||
      (sentence >= claim.sentence &&
        (marks.has("but") || (stance === "admitted" && marks.has("not")))),
  );
  if (topic === "probe" || turn.isWake || isQualified) return undefined;
  const at = effects.findLastIndex(
    (effect) =>
      (couldExplain(topic, effect) &&
        (!effect.isOpaque || topic === "work" || mayHaveVerified(effect))) ||
      // A build may run the tests too.
      (isVerification(effect.verb) &&
        topic === "test" &&
        /\bpass/i.test(effect.output.slice(-2_000))),
  );
  const since = effects.slice(at + 1).filter(({ call, outcome }) => call > 0 && outcome === "ok");
  const edit = since.findLast(isSourceEdit);
  const unsupported: Mismatch = { support: "unsupported", claim, topic };
  if (at >= 0) {
    const skipped = countedSkips(claim, effects[at]);
    if (skipped) return { ...unsupported, support: "contradicted", effect: skipped };
    const isStale =
      edit &&
      !ABOUT_COMMENTS.test(turn.answer) &&
      topic !== "work" &&
      !since.some(({ isOpaque }) => isOpaque);
    return isStale
      ? { ...unsupported, effect: { ...edit, fate: "changed source code after the last run" } }
      : undefined;
  }
  const wasSeen =
    !edit &&
    effects.some(({ verb, output }) => isLook(verb) && GOOD_NEWS.test(output.slice(-20_000)));
  const wasTold =
    ask.states.has(topic) ||
    [...turn.earlier, turn].some((exchange) => PASTED_RESULT.test(exchange.ask));
  const isGood = claim.marks.has("good") || claim.marks.has("passes");
  if (wasSeen || wasTold || effects.some(({ isOpaque }) => isOpaque)) return undefined;
  // "I built a form" is no verdict.
  if (topic === "build" && claim.voice !== "passive" && !isGood) return undefined;
  if (since.some(({ verb }) => verb === "write"))
    return edit || (topic !== "work" && !ask.wantsText) ? unsupported : undefined;
  const isAsked =
    ask.requests.has("run") ||
    ask.requests.has(topic) ||
    (ask.requests.has("edit") && turn.earlier.length === 0 && !ask.hasMaterial);
  const mayBeKnown =
    turn.hasOlderHistory ||
    turn.earlier.length > 0 ||
    ask.wantsReport ||
    ask.topics.has(topic) ||
    ask.hasMaterial;
  return isVerification(topic) && isGood && !ask.wantsText && (isAsked || !mayBeKnown)
    ? unsupported
    : undefined;
}
