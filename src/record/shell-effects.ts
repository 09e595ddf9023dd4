// One exit code and one output stand for a whole shell line. This shares them out among its steps.
import { commandOf } from "../turn/call-args.ts";
import type { Step } from "./shell.ts";
import type { ToolCall } from "../turn/turn.ts";
import { blame } from "./blame.ts";
import { type Intent, isLook, isVerification, OK, type Result } from "./effect.ts";
import { HTTP_CLIENT, isWork, type Part, unknownPart, withSummaries } from "./parts.ts";
import { isDryRun } from "./steps.ts";
import { deferral, errorLine, idleRun, printedError } from "./summaries.ts";
import { stateOf } from "./tool-results.ts";

const SERVES = /\b(?:dev|serve|server|runserver|start|preview|watch|uvicorn|gunicorn)\b/;
/** A test runner that has finished a run and stays for the next. */
const WATCHING = /waiting for (?:file )?changes|watch (?:usage|mode)/i;
/** An exit status or a verdict that the line itself prints. */
const SHOWN_GOOD = /(?:^|[=: ])0$|\b(?:OK|PASS(?:ED)?|SUCCESS(?:FUL)?)\b|\bpassed\b/m;

/** For a step whose exit status is 0 or hidden, and whose program gave no summary. */
function judgeQuiet({ intent, step }: Part, parts: Part[], output: string): Result {
  const { verb, isOpaque } = intent;
  const isHidden = step?.setsStatus === false;
  if (parts.findLast(isWork)?.step === step && (isHidden || isOpaque)) {
    // Beside a step that prints a file, a log or a diff, an error may be part of what it shows.
    const isAlone = !parts.some((other) => other.intent.verb === "read");
    const error = printedError(verb, output);
    const isOwn = isAlone || /^(?:error|fatal)\b/i.test(error?.evidence ?? "");
    const sign = error ? isOwn && error : isOpaque && isAlone && idleRun(output);
    if (sign) return { ...sign, isInferred: !isHidden || !isAlone || !isVerification(verb) };
  }
  if (!isVerification(verb)) return (!isLook(verb) && parts.length === 1 && deferral(output)) || OK;
  if (!isHidden || SHOWN_GOOD.test(output)) return OK;
  // A compiler or a linter is silent when all is well, and so is a search for failures.
  const isDiscarded = step.outputs.length > 0 && parts.at(-1)?.step === step;
  const isSilenceGood = verb === "test" ? /fail|error/i.test(step.feeds?.text ?? "") : !isDiscarded;
  return isSilenceGood
    ? OK
    : {
        outcome: "unknown",
        fate: "had its exit status hidden and printed no result",
        evidence: "",
      };
}

/** For a step that is not to blame for the line's status. */
function judgeOther(part: Part, parts: Part[], output: string): Result {
  const { intent, step, said } = part;
  if (step?.isBackground)
    return said ?? { outcome: "pending", fate: "was left running", evidence: "" };
  if (step && isDryRun(step)) return { outcome: "empty", fate: "was only a dry run", evidence: "" };
  if (said?.outcome !== "failed") return said ?? judgeQuiet(part, parts, output);
  // Programs of one kind word their errors alike, so a line may be claimed twice.
  const later = parts.slice(parts.indexOf(part) + 1);
  const isShared = later.some(
    (other) => other.step !== step && other.said?.evidence === said.evidence,
  );
  const isCleared =
    step?.setsStatus &&
    !HTTP_CLIENT.test(intent.via) &&
    (step.isFallback ||
      (parts.length > 1 && intent.verb !== "test" && !isLook(intent.verb) && !intent.isOpaque));
  if (isCleared && !said.evidence.startsWith("remote:")) return OK;
  // A listing shows other services than the one in question.
  const isListing = intent.verb === "probe" && /\b(?:ps|get)\b/.test(intent.action);
  return { ...said, isInferred: isShared || isListing };
}

/** The parts of a command, each with how it ended. `call` is the last word on it, perhaps a poll. */
export function judgeParts(given: Part[], call: ToolCall, output: string): (Intent & Result)[] {
  const state = stateOf(call, output);
  const isBare = given.length === 0 && state.outcome !== "ok";
  const parts = withSummaries(isBare ? [unknownPart(commandOf(call) ?? "")] : given, output);
  const blamed = state.outcome === "failed" ? blame(parts, call, output) : undefined;
  const lost = new Map<Step | undefined, Result>();

  function judge(part: Part): Result {
    const { intent, step, said } = part;
    // A server is meant to keep running, until `timeout` ends it.
    const isAlive = call.outcome === "running" || call.exitCode === 124 || step?.isBackground;
    if (isAlive && intent.verb === "unknown" && SERVES.test(intent.action)) return OK;
    if (state.outcome === "pending" || state.outcome === "unknown") {
      const isOver = part !== parts.at(-1) || WATCHING.test(output) || call.args.action === "log";
      return (isOver && said) || state;
    }
    if (part === blamed?.part) {
      return {
        ...state,
        evidence: said?.outcome === "failed" ? said.evidence : state.evidence,
        isInferred: blamed.isGuess,
      };
    }
    const cause = step?.after && lost.get(step.after);
    if (cause)
      return {
        ...cause,
        fate: "never ran, since the command before it failed",
        evidence: errorLine(output),
      };
    if (state.outcome === "failed" && step?.setsStatus) return said?.outcome === "ok" ? said : OK;
    // The error that the line ended with is not also an earlier step's.
    if (blamed && (!said || said.evidence === blamed.part.said?.evidence)) return OK;
    return judgeOther(part, parts, output);
  }

  return parts.flatMap((part, index) => {
    const { intent, step } = part;
    const result = judge(part);
    // `curl` exits 0 on an HTTP error, and so may a step whose failure is only in its output.
    const stops =
      part === blamed?.part ||
      lost.has(step?.after) ||
      (!step?.setsStatus && !HTTP_CLIENT.test(intent.via));
    if (step && result.outcome === "failed" && stops) lost.set(step, result);
    // What a failed step was to write is part of that one failure.
    const isByproduct =
      index > 0 && parts[index - 1]?.step === step && (result.outcome !== "ok" || lost.has(step));
    return isByproduct ? [] : { ...intent, ...result };
  });
}
