import { baseName, commandOf, kindOf } from "../../turn/call-kind.ts";
import { splitCommands } from "../../turn/shell.ts";
import type { ToolCall } from "../../turn/turn.ts";

const CODE_RUNNER =
  /^(?:python[\d.]*|node|deno|bun|tsx?|tsc|npm|npx|pnpm|yarn|pip3?|uv|cargo|go|make|mvn|gradlew?|dotnet|ruby|php|pytest|jest|vitest|rspec|tox)$/;
/** Runs the rest of the line in an environment of its own. */
const WRAPPER = /^(?:poetry|pipenv|pdm|hatch|conda|bundle|docker(?:-compose)?|podman)$/;
const TEST_RUN =
  /(?<![a-z])(?:pytest|jest|vitest|mocha|rspec|phpunit|unittest|ctest|tox|tests?|spec)(?![a-z])/;
/** Output that means failure even when the exit status says nothing. */
const FAILURE_OUTPUT =
  /^Traceback \(most recent call last\)|^(?:error|ERROR|fatal):|^npm (?:ERR!|error)|\berror TS\d|^ {0,4}FAIL(?:ED)?\b|(?<![\d.])[1-9]\d{0,5} (?:failed|failing)\b|^(?:#|ℹ) fail [1-9]/m;
/** A push exits 0 when a hook on the server fails. */
const REMOTE_FAILURE = /^remote: (?:error|fatal):/m;
/** These exit 1 to answer "no". */
const PROBE = /^(?:[ef]?grep|rg|pgrep|pkill|diff|cmp|test|\[\[?|which|command|lsof)$/;
const PROBE_FLAG = /^(?:is-active|is-enabled|status|grep|outdated|--exit-code)$/;
const NO_CHANGE =
  /no changes? (?:made|were)|identical|already (?:exists|applied|up.to.date)|nothing to commit|no such process|no process found/i;

export const commandsOf = (call: ToolCall): string[][] => splitCommands(commandOf(call) ?? "");

const isRunner = ([program = "", ...rest]: string[]): boolean =>
  CODE_RUNNER.test(baseName(program)) ||
  (WRAPPER.test(program) &&
    rest.some((word) => word === "run" || word === "exec") &&
    rest.some((word) => CODE_RUNNER.test(word)));

/** Whether a call runs a program's code, as opposed to moving files about. */
export const runsCode = (call: ToolCall): boolean =>
  kindOf(call) === "run" && (commandOf(call) === undefined || commandsOf(call).some(isRunner));

export const runsTests = (call: ToolCall): boolean =>
  kindOf(call) === "run" &&
  commandsOf(call).some(
    ([program = "", ...rest]) =>
      (isRunner([program, ...rest]) || program.includes("/")) &&
      TEST_RUN.test([baseName(program), ...rest].join(" ")),
  );

function onlyAnsweredNo(call: ToolCall): boolean {
  if (call.exitCode === undefined || FAILURE_OUTPUT.test(call.result)) return false;
  const [program = "", ...rest] = commandsOf(call).at(-1) ?? [];
  return (call.exitCode === 1 && PROBE.test(program)) || rest.some((word) => PROBE_FLAG.test(word));
}

/** Whether a call really failed: a grep with no match did not, and a crash piped into `tail` did. */
export function wentWrong(call: ToolCall): boolean {
  if (call.outcome === "suppressed") return true;
  if (call.outcome === "failed") {
    return !onlyAnsweredNo(call) && !(call.result.length < 500 && NO_CHANGE.test(call.result));
  }
  if (call.outcome !== "ok" || kindOf(call) !== "run") return false;
  if (REMOTE_FAILURE.test(call.result)) return true;
  const isStatusHidden = call.exitCode === undefined || /[|;]/.test(commandOf(call) ?? "");
  return isStatusHidden && FAILURE_OUTPUT.test(call.result) && (runsCode(call) || runsTests(call));
}

export const wentWell = (call: ToolCall): boolean =>
  (call.outcome === "ok" || call.outcome === "failed") && !wentWrong(call);

export function describeFailure(call: ToolCall): string {
  if (call.outcome === "suppressed") return "was not delivered";
  if (call.outcome === "running") return "is still running";
  if (call.outcome === "approval-pending") return "still awaits approval";
  if (call.outcome === "ok" && kindOf(call) === "delegate") return "reported a failure";
  if (call.outcome !== "failed") return "printed an error";
  return call.exitCode ? `exited with code ${call.exitCode}` : "failed";
}
