// Splits a shell line into parts, one for each thing that it sets out to do, and finds the lines of
// its output that belong to each. `npm test && git push` has two parts.
import { readSteps, type Step } from "./shell.ts";
import { type Intent, isLook, type Result } from "./effect.ts";
import { intentsOfStep } from "./steps.ts";
import { complaintOf, httpError, looksLikeTests, summaryOf } from "./summaries.ts";

export interface Part {
  intent: Intent;
  step?: Step;
  /** What the output says in the words of this part's own program. */
  said?: Result;
}

export const HTTP_CLIENT = /^(?:curl|wget|https?|xh)$/;

export const unknownPart = (action: string): Part => ({
  intent: { verb: "unknown", targets: [], action, via: "sh", isOpaque: true },
});

export const isWork = ({ intent }: Part): boolean =>
  !isLook(intent.verb) && intent.verb !== "prepare";

export function partsOf(command: string): Part[] {
  const steps = readSteps(command);
  if (!steps) return [unknownPart(command)];
  // A filter such as `| tail` only passes on what the step before it printed.
  const filters = new Set(steps.map(({ feeds }) => feeds));
  // Between `git stash` and `git stash pop`, tests run on the code as it was.
  const stashes = steps.filter(({ words }) => words[0] === "git" && words[1] === "stash");
  const isOnOldCode = (step: Step) =>
    stashes
      .findLast((stash) => steps.indexOf(stash) < steps.indexOf(step))
      ?.words.every((word) => word !== "pop" && word !== "apply");
  return steps.flatMap((step) =>
    intentsOfStep(step)
      .filter(({ verb }) => verb !== "read" || !filters.has(step))
      .map((intent): Part => ({
        intent:
          intent.verb === "test" && isOnOldCode(step) ? { ...intent, verb: "prepare" } : intent,
        step,
      })),
  );
}

function saidOf({ intent, step }: Part, parts: Part[], output: string): Result | undefined {
  const { verb, via, action, targets, isOpaque } = intent;
  if (HTTP_CLIENT.test(via)) return httpError(output, action.includes("http_code"));
  const summary = summaryOf(verb, output, step?.setsStatus === true && !isOpaque);
  if (summary) return summary;
  const complaint = complaintOf(via, output);
  // Of two steps with one program, the complaint is that of the one whose target it names.
  const hasTwin = parts.some((other) => other.step !== step && other.intent.via === via);
  return hasTwin && !targets.some((target) => complaint?.evidence.includes(target))
    ? undefined
    : complaint;
}

/** The parts with what is said of each. A script that prints a test runner's summary ran tests. */
export function withSummaries(given: Part[], output: string): Part[] {
  const isUntested = !given.some(({ intent }) => intent.verb === "test") && looksLikeTests(output);
  const runner = isUntested ? given.findLast(({ intent }) => intent.verb === "unknown") : undefined;
  return given
    .map((part): Part =>
      part === runner ? { ...part, intent: { ...part.intent, verb: "test", targets: [] } } : part,
    )
    .map((part) => ({ ...part, said: saidOf(part, given, output) }));
}
