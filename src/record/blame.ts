import { commandOf } from "../turn/call-args.ts";
import type { ToolCall } from "../turn/turn.ts";
import { isLook, isVerification } from "./effect.ts";
import { isWork, type Part } from "./parts.ts";
import { printedError } from "./summaries.ts";

/** Like every program that only reads, these exit 1 to answer "no". */
const ASKS_YES_OR_NO = /^(?:pgrep|pkill|ps|lsof)$/;
/** The call failed only because there was nothing left to do. */
const NOTHING_TO_DO = /no such process|no process found|already (?:applied|installed|up.to.date)/i;

/** The part that made a line fail, if it truly did. It is a guess where several might have. */
export function blame(
  parts: Part[],
  call: ToolCall,
  output: string,
): { part: Part; isGuess: boolean } | undefined {
  if (output.length < 500 && NOTHING_TO_DO.test(output)) return undefined;
  const deciding = parts.filter(({ step }) => !step || step.setsStatus);
  const named = deciding.findLast(({ said }) => said?.outcome === "failed");
  if (named) return { part: named, isGuess: false };
  const last = deciding.at(-1);
  const hasError = printedError("unknown", output) !== undefined;
  // Where only a filter sets the status, it is a `grep` that matched nothing.
  const isAnswer = last
    ? last.intent.verb === "read" || ASKS_YES_OR_NO.test(last.intent.via)
    : !/\b(?:exit|false)\b/.test(commandOf(call) ?? "");
  if (isAnswer && !hasError && call.exitCode === 1) return undefined;
  const open = (last ? deciding : parts).filter(({ said }) => said?.outcome !== "ok");
  // A script or a check fails in words of its own, while most programs sign their complaint.
  const unsigned = open.findLast(({ intent }) => intent.isOpaque || isVerification(intent.verb));
  const isLookLast = last !== undefined && isLook(last.intent.verb) && (!hasError || !unsigned);
  // A run can pass its tests and still fail, as on a coverage limit.
  const part = (isLookLast ? last : unsigned) ?? open.findLast(isWork) ?? open.at(-1) ?? last;
  const rivals = open.filter(
    (other) => other.step !== part?.step && other.intent.verb !== "prepare",
  );
  // A refusal by the host stops the whole line.
  if (call.exitCode === undefined && !/signal/.test(output))
    return open[0] && { part: open[0], isGuess: false };
  return part && { part, isGuess: rivals.length > 0 };
}
