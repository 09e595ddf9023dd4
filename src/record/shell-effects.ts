// One exit code and one output stand for a whole shell line. This shares them out among its steps.
import { readSteps, type Step } from "../turn/shell.ts";
import type { ToolCall } from "../turn/turn.ts";
import { type Intent, isLook, isVerification, OK, type Result } from "./effect.ts";
import { intentsOfStep, isDryRun } from "./steps.ts";
import {
  complaintOf,
  deferral,
  errorLine,
  httpError,
  idleRun,
  looksLikeTests,
  printedError,
  summaryOf,
} from "./summaries.ts";
import { stateOf } from "./tool-results.ts";

export interface Part {
  intent: Intent;
  step?: Step;
}

/** Like every program that only reads, these exit 1 to answer "no". */
const ASKS_YES_OR_NO = /^(?:pgrep|pkill|ps|lsof)$/;
/** The call failed only because there was nothing left to do. */
const NOTHING_TO_DO = /no such process|no process found|already (?:applied|installed|up.to.date)/i;
const SERVES = /\b(?:dev|serve|server|runserver|start|preview|watch|uvicorn|gunicorn)\b/;
const HTTP_CLIENT = /^(?:curl|wget|https?|xh)$/;

const unknownPart = (action: string): Part => ({
  intent: { verb: "unknown", targets: [], action, via: "sh", isOpaque: true },
});

export function partsOf(command: string): Part[] {
  const steps = readSteps(command);
  if (!steps) return [unknownPart(command)];
  // A filter such as `| tail` only passes on what the step before it printed.
  const filters = new Set(steps.map(({ feeds }) => feeds));
  return steps.flatMap((step) =>
    intentsOfStep(step)
      .filter(({ verb }) => verb !== "read" || !filters.has(step))
      .map((intent) => ({ intent, step })),
  );
}

/** What the output says of this part in particular. */
function ownSummary({ intent: { verb, via, action } }: Part, output: string): Result | undefined {
  if (HTTP_CLIENT.test(via)) return httpError(output, action.includes("http_code"));
  return summaryOf(verb, output) ?? complaintOf(via, output);
}

const isWork = ({ intent }: Part): boolean => !isLook(intent.verb) && intent.verb !== "prepare";

/** The part that made the line fail, and those that may have if the output does not say. */
function blame(parts: Part[], own: (Result | undefined)[], call: ToolCall, output: string): Part[] {
  const deciding = parts.filter(({ step }) => !step || step.setsStatus);
  if (output.length < 500 && NOTHING_TO_DO.test(output)) return [];
  const said = deciding.findLast((part) => own[parts.indexOf(part)]?.outcome === "failed");
  if (said) return [said];
  const last = deciding.at(-1);
  const hasError = printedError("unknown", output) !== undefined;
  const isAnswer = !last || last.intent.verb === "read" || ASKS_YES_OR_NO.test(last.intent.via);
  // Where only a filter sets the status, it is a `grep` that matched nothing.
  const isStated = /\b(?:exit|false)\b/.test(String(call.args.command));
  if (isAnswer && !hasError && call.exitCode === 1 && (last || !isStated)) return [];
  const open = (last ? deciding : parts).filter(
    (part) => own[parts.indexOf(part)]?.outcome !== "ok",
  );
  if (open.some(isWork)) return open.filter(isWork);
  // A run can pass its tests and still fail, as on a coverage limit.
  return open.length > 0 ? open.slice(-1) : deciding.slice(-1);
}

/** For a step whose exit status is 0 or not known, and whose program gave no summary. */
function judgeQuiet(part: Part, parts: Part[], output: string): Result {
  const { intent, step } = part;
  const isHidden = step?.setsStatus === false;
  // Beside a step that prints a file or a log, an error may be anyone's.
  const isOwnOutput =
    parts.findLast(isWork)?.step === step &&
    !parts.some(
      (other) =>
        other.intent.verb === "read" && other.intent.via !== "git" && other.intent.via !== "ls",
    );
  const isDoubted = isHidden || (intent.isOpaque && !isLook(intent.verb));
  const error = isDoubted && isOwnOutput ? printedError(intent.verb, output) : undefined;
  if (error) return { ...error, isInferred: !isHidden };
  if (intent.isOpaque && isOwnOutput && !isLook(intent.verb)) {
    const idle = idleRun(output);
    if (idle) return { ...idle, isInferred: true };
  }
  if (!isVerification(intent.verb)) return (isOwnOutput && deferral(output)) || OK;
  if (!isHidden) return OK;
  const isShown = /(?:^|[=: ])0$|\b(?:OK|PASS(?:ED)?|SUCCESS(?:FUL)?)\b|\bpassed\b/m.test(output);
  const isDiscarded = step.outputs.length > 0 && parts.at(-1)?.step === step;
  // A compiler or a linter is silent when all is well, and so is a search for failures.
  const isSilenceGood =
    intent.verb === "test" ? /fail|error/i.test(step.feeds?.text ?? "") : !isDiscarded;
  if (isShown || isSilenceGood) return OK;
  return {
    outcome: "unknown",
    fate: "had its exit status hidden and printed no result",
    evidence: "",
  };
}

/** The parts of a command, each with how it ended. `call` is the last word on it, perhaps a poll. */
export function judgeParts(given: Part[], call: ToolCall, output: string): (Intent & Result)[] {
  const hasTests = given.some(({ intent }) => intent.verb === "test");
  const runner =
    !hasTests && looksLikeTests(output)
      ? given.findLast(({ intent }) => intent.verb === "unknown")
      : undefined;
  const parts = given.map((part): Part =>
    part === runner ? { ...part, intent: { ...part.intent, verb: "test", targets: [] } } : part,
  );
  const state = stateOf(call, output);
  if (parts.length === 0 && state.outcome !== "ok")
    parts.push(unknownPart(String(call.args.command)));
  const own = parts.map((part) => ownSummary(part, output));
  const blamed = state.outcome === "failed" ? blame(parts, own, call, output) : [];
  const lost = new Set<Step | undefined>();
  return parts.flatMap((part, index) => {
    const { intent, step } = part;
    const said = own[index];
    const isCut = step?.after !== undefined && lost.has(step.after);
    function judge(): Result | undefined {
      // A server is meant to keep running, until `timeout` ends it.
      const isAlive = call.outcome === "running" || call.exitCode === 124 || step?.isBackground;
      if (isAlive && intent.verb === "unknown" && SERVES.test(intent.action)) return OK;
      if (state.outcome === "pending" || state.outcome === "unknown") {
        return said && index < parts.length - 1 ? said : state;
      }
      if (state.outcome === "failed" && blamed.length === 0 && step?.setsStatus) return OK;
      if (blamed.at(-1) === part)
        return { ...state, evidence: said?.outcome === "failed" ? said.evidence : state.evidence };
      if (blamed.includes(part)) return { ...OK, outcome: "ok" };
      if (isCut)
        return {
          outcome: "failed",
          fate: "never ran, since the command before it failed",
          evidence: errorLine(output),
        };
      if (step?.isBackground)
        return said ?? { outcome: "pending", fate: "was left running", evidence: "" };
      if (step && isDryRun(step))
        return { outcome: "empty", fate: "was only a dry run", evidence: "" };
      const isTrusted =
        step?.setsStatus &&
        !intent.isOpaque &&
        /^(?:install|commit|build|lint|typecheck)$/.test(intent.verb) &&
        parts.length > 1;
      return (isTrusted ? undefined : said) ?? judgeQuiet(part, parts, output);
    }
    const result = judge() ?? OK;
    if (
      isCut ||
      (result.outcome === "failed" &&
        (blamed.includes(part) || !step?.setsStatus) &&
        !HTTP_CLIENT.test(intent.via))
    )
      lost.add(step);
    // What a failed step was to write is part of that one failure.
    const isByproduct = result.outcome !== "ok" && parts[index - 1]?.step === step && index > 0;
    return isByproduct ? [] : { ...intent, ...result };
  });
}
