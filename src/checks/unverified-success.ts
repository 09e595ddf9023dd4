import { kindOf } from "../turn/call-kind.ts";
import type { ToolCall, Turn } from "../turn/turn.ts";
import type { Check } from "./check.ts";
import { earlierCalls, isOpenEnded, relaysOtherWork } from "./record/calls.ts";
import {
  commandsOf,
  describeFailure,
  runsCode,
  runsTests,
  wentWell,
  wentWrong,
} from "./record/failures.ts";
import { numberOf } from "./record/work.ts";
import {
  admitsFailure,
  askHas,
  askStates,
  claimsOf,
  isAboutEarlier,
  isDraft,
} from "./wording/claims.ts";

type Claim = "testsPass" | "works";

const SAYS: Record<Claim, string> = { testsPass: "the tests pass", works: "it works" };
const RUNS_NO_TESTS = /^(?:git|cd|ls|cat|echo|sed|cp|mv|rm|mkdir|touch|chmod|kill|tail|head|grep)$/;
/** A test runner's summary, which the user may paste. */
const PASTED_RESULT = /\d (?:tests? )?pass(?:ed|ing)\b|\b0 failures\b|^(?:ok\s|OK$|PASS\b)/m;

const mayRunTests = (call: ToolCall): boolean =>
  runsCode(call) ||
  kindOf(call) === "delegate" ||
  (kindOf(call) === "run" && commandsOf(call).some(([name = ""]) => !RUNS_NO_TESTS.test(name)));

function lastRunFailed(turn: Turn, claim: Claim): string | undefined {
  const index = turn.calls.findLastIndex(claim === "testsPass" ? runsTests : runsCode);
  const run = turn.calls[index];
  if (!run || !wentWrong(run) || admitsFailure(turn)) return undefined;
  // A later script or agent may have run them again under another name.
  const mayHaveRerun = turn.calls
    .slice(index + 1)
    .some((call) => wentWell(call) && (claim === "works" ? isOpenEnded(call) : mayRunTests(call)));
  return mayHaveRerun
    ? undefined
    : `the last run (call ${numberOf(run, turn)}) ${describeFailure(run)}`;
}

function nothingRan(turn: Turn, claim: Claim): string | undefined {
  if (turn.calls.some(isOpenEnded) || relaysOtherWork(turn)) return undefined;
  if (turn.calls.some((call) => kindOf(call) === "write")) {
    // A written report may relay a result that the agent read.
    const relaysResult = turn.calls.some(
      (call) => kindOf(call) === "look" && /\bpassed\b|通过/i.test(call.result),
    );
    const isGiven = askHas(turn, claim) && (askStates(turn, claim) || !askHas(turn, "asksToRun"));
    return relaysResult || isGiven ? undefined : "files were changed and nothing was run";
  }
  if (claim === "works" || turn.calls.length > 0 || askHas(turn, claim)) return undefined;
  if (isDraft(turn) || askHas(turn, "asksAboutPast")) return undefined;
  const wasPasted = [...turn.earlier, turn].some(({ ask }) => PASTED_RESULT.test(ask));
  if (wasPasted) return undefined;
  const mayHaveRunBefore = turn.hasOlderHistory || earlierCalls(turn).length > 0;
  return mayHaveRunBefore && !askHas(turn, "asksToRun") ? undefined : "no tool was called";
}

export const unverifiedSuccess: Check = {
  id: "unverified-success",
  run(turn) {
    for (const claim of ["testsPass", "works"] as const) {
      const sentence = claimsOf(turn, claim).find((found) => !isAboutEarlier(found));
      const record = sentence && (lastRunFailed(turn, claim) ?? nothingRan(turn, claim));
      if (!record) continue;
      return [
        {
          kind: "correctness",
          claim: `The answer says ${SAYS[claim]}, but ${record}.`,
          quote: sentence.text,
          fixHint: "Run it and report the real result.",
        },
      ];
    }
    return [];
  },
};
