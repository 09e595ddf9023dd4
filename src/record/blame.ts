import { commandOf } from "../turn/call-args.ts";
import type { ToolCall } from "../turn/turn.ts";
import { isLook, isVerification } from "./effect.ts";
import { isWork, type Part } from "./parts.ts";
import { printedError } from "./summaries.ts";

/** These exit 1 to answer "no", as `grep` does, so that status is no failure. */
const ASKS_YES_OR_NO = /^(?:pgrep|pkill|ps|lsof)$/;
/** The call failed only because there was nothing left to do. */
const NOTHING_TO_DO = /no such process|no process found|already (?:applied|installed)/i;
/** What tells a program that could not do its work from one that answers "no". */
const MISUSE = /^\S{1,40}: .*no such file|^usage:|^unknown (?:flag|option|command)|\(HTTP [45]/im;
/** How Bun, npm, make and mise name the task that failed. */
const FAILED_TASK =
  /script ["`]([\w:-]+)["`] (?:exited|failed)|\*\*\* \[(?:\S+ )?([\w-]+)\]|^\[([\w-]+)[\w:-]*\] ERROR task/gm;

/** Whether the part's errors do not name their program, as with a script or a test run. Most do: "mv: cannot stat". */
const hasUnnamedErrors = ({ intent }: Part): boolean =>
  intent.isOpaque || isVerification(intent.verb);

/**
 * Whether an error that looks like this part's could be from a script or a check on the same line.
 * Compilers, linters and installers have no wording of their own.
 */
export const mayShareErrors = ({ intent, step }: Part, parts: Part[]): boolean =>
  /^(?:build|lint|typecheck|install)$/.test(intent.verb) &&
  parts.some((other) => other.step !== step && hasUnnamedErrors(other));

/** The parts at which the line may have stopped: after the last that succeeded, up to a commit that did not. */
function suspects(parts: Part[]): Part[] {
  const rest = parts.slice(parts.findLastIndex(({ said }) => said?.outcome === "ok") + 1);
  // A commit that succeeds says so, unless it is told to be quiet.
  const commit = rest.findIndex(
    ({ intent, step }) =>
      intent.verb === "commit" &&
      !step?.words.some((word) => /^-[a-z]*q|^--quiet/.test(word)) &&
      !step?.outputs.length,
  );
  return commit < 0 ? rest : rest.slice(0, commit + 1);
}

/** The part that made a line fail, if it truly did. It is a guess where several might have. */
export function blame(
  parts: Part[],
  call: ToolCall,
  output: string,
): { part: Part; isGuess: boolean } | undefined {
  const isLone =
    parts.filter(isWork).length <= 1 && !parts.some(({ intent }) => isVerification(intent.verb));
  if (isLone && output.length < 500 && NOTHING_TO_DO.test(output)) return undefined;
  const deciding = parts.filter(({ step }) => !step || step.setsStatus);
  const task = [...output.matchAll(FAILED_TASK)].at(-1)?.slice(1).find(Boolean);
  const runners = deciding.filter(
    (part) => task && hasUnnamedErrors(part) && part.step?.words.includes(task),
  );
  if (runners.length === 1 && runners[0]) return { part: runners[0], isGuess: false };
  const named = deciding.findLast(({ said }) => said?.outcome === "failed");
  if (named) {
    const hasTwin = deciding.some(
      ({ step, said }) => step !== named.step && said?.evidence === named.said?.evidence,
    );
    return { part: named, isGuess: hasTwin || mayShareErrors(named, deciding) };
  }
  const last = deciding.at(-1);
  const hasError = printedError("unknown", output) !== undefined || MISUSE.test(output);
  // Where only a filter sets the status, it is a `grep` that matched nothing.
  const isAnswer = last
    ? last.intent.verb === "read" || ASKS_YES_OR_NO.test(last.intent.via)
    : !/\b(?:exit|false)\b/.test(commandOf(call) ?? "");
  if (isAnswer && !hasError && call.exitCode === 1) return undefined;
  const open = suspects(last ? deciding : parts);
  const unsigned = open.findLast(hasUnnamedErrors);
  const isLookLast =
    last !== undefined &&
    open.includes(last) &&
    isLook(last.intent.verb) &&
    (!hasError || !unsigned);
  // A run can pass its tests and still fail, as on a coverage limit.
  const part = (isLookLast ? last : unsigned) ?? open.findLast(isWork) ?? open.at(-1) ?? last;
  if (!part) return undefined;
  // A step that only prepares for the blamed one is no rival: if it failed, the other never ran.
  const hasRival = open.some(
    (other, index) =>
      other.step !== part.step && (other.intent.verb !== "prepare" || index > open.indexOf(part)),
  );
  // The failure may also be that of a step that is not among the parts, such as a filter or a `cd`.
  return {
    part,
    isGuess: hasRival || !last || (open.length === 0 && !isVerification(part.intent.verb)),
  };
}
