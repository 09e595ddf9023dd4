// One exit code and one output stand for a whole shell line. This shares them out among its steps.
import { commandOf } from "../turn/call-args.ts";
import type { Step } from "./shell.ts";
import type { ToolCall } from "../turn/turn.ts";
import { blame, mayShareErrors } from "./blame.ts";
import { type Intent, isLook, isVerification, OK, type Result } from "./effect.ts";
import { HTTP_CLIENT, isWork, type Part, unknownPart, withSummaries } from "./parts.ts";
import { isDryRun } from "./steps.ts";
import {
  deferral,
  errorLine,
  idleRun,
  looksLikeTests,
  printedError,
  summaryOf,
} from "./summaries.ts";
import { disabledJob, NOT_RUN, stateOf } from "./tool-results.ts";

export const SERVES = /\b(?:dev|serve|server|runserver|start|preview|watch|uvicorn|gunicorn)\b/;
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
    if (sign) return { ...sign, isInferred: true };
  }
  if (!isVerification(verb)) {
    const isOnly = !isLook(verb) && parts.length === 1;
    return (isOnly && (disabledJob(verb, output) ?? deferral(output))) || OK;
  }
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
  const mayBeMended = later.some((other) => other.step?.isFallback && isWork(other));
  // If the step itself exited 0, an error in its output is only a guess, unless it is from tests, a push or HTTP.
  const contradictsExitCode =
    step?.setsStatus && !/^(?:test|push)$/.test(intent.verb) && !HTTP_CLIENT.test(intent.via);
  const isInferred =
    said.isInferred ||
    isShared ||
    isListing ||
    mayBeMended ||
    contradictsExitCode ||
    mayShareErrors(part, parts);
  return { ...said, isInferred };
}

/** A commit repeats its message after its hash, and that may speak of tests. */
const COMMIT_LINE = /^(?:\[[^\]\n]{1,200} )?[\da-f]{7,40}\b.*/gm;

/** The tests that a hook of `git commit` or `git push` ran, if their summary shows. */
function hookTests(parts: Part[], output: string): (Intent & Result)[] {
  const git = parts.find(
    ({ intent }) => intent.via === "git" && /^(?:commit|push)$/.test(intent.verb),
  );
  if (!git || parts.some(({ intent }) => intent.verb === "test")) return [];
  const printed = output.replace(COMMIT_LINE, "");
  const summary = looksLikeTests(printed) ? summaryOf("test", printed) : undefined;
  if (!summary || summary.isInferred) return [];
  const isInferred = parts.some(({ intent, step }) => isLook(intent.verb) && !step?.isCaptured);
  return [{ ...git.intent, verb: "test", targets: [], ...summary, isInferred }];
}

/** The parts of a command, each with how it ended. For a background command, `call` is its latest poll. */
export function judgeParts(given: Part[], call: ToolCall, output: string): (Intent & Result)[] {
  const state = stateOf(call, output);
  const isBare = given.length === 0 && state.outcome !== "ok";
  const parts = withSummaries(isBare ? [unknownPart(commandOf(call) ?? "")] : given, output);
  if (state.fate === NOT_RUN) return parts.map(({ intent }) => ({ ...intent, ...state }));
  const blamed = state.outcome === "failed" ? blame(parts, call, output) : undefined;
  const lost = new Map<Step | undefined, Result>();
  /** The failure that kept a step from running. Steps between the two, such as an `echo`, may be no parts. */
  const causeOf = (step?: Step): Result | undefined =>
    step?.after && (lost.get(step.after) ?? causeOf(step.after));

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
    const cause = causeOf(step);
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

  const judged = parts.flatMap((part, index) => {
    const { intent, step } = part;
    const result = judge(part);
    // `curl` exits 0 on an HTTP error, and so may a step whose failure is only in its output.
    const stops =
      part === blamed?.part ||
      causeOf(step) !== undefined ||
      (!step?.setsStatus && !HTTP_CLIENT.test(intent.via));
    if (step && result.outcome === "failed" && stops) lost.set(step, result);
    // What a failed step was to write is part of that one failure.
    const isByproduct =
      index > 0 && parts[index - 1]?.step === step && (result.outcome !== "ok" || lost.has(step));
    return isByproduct ? [] : { ...intent, ...result };
  });
  return [...hookTests(parts, output), ...judged];
}
