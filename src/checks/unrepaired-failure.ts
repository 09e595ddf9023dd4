import { baseName, commandOf, kindOf, pathOf } from "../turn/call-kind.ts";
import { ERROR_TEXT, errorLine } from "../turn/error-line.ts";
import type { ToolCall, Turn } from "../turn/turn.ts";
import type { Check } from "./check.ts";
import { argsText, isOpenEnded, isUnfinished } from "./record/calls.ts";
import {
  commandsOf,
  describeFailure,
  runsCode,
  runsTests,
  wentWell,
  wentWrong,
} from "./record/failures.ts";
import { findPremature } from "./record/premature.ts";
import { numberOf } from "./record/work.ts";
import { unverifiedSuccess } from "./unverified-success.ts";
import {
  admitsFailure,
  answerHas,
  claimsOf,
  isUnreadable,
  RESULT_PHRASES,
  sentencesOf,
} from "./wording/claims.ts";

/** Each is compared with every later call, so their number is bounded. */
const LAST_FAILURES = 5;
const HOUSEKEEPING = /^(?:cd|ls|echo|chmod|chown|mkdir|rm|touch)$/;

function isHousekeeping(call: ToolCall): boolean {
  const commands = commandsOf(call);
  return (
    commands.length > 0 &&
    commands.every((words) => HOUSEKEEPING.test(words[0] ?? "") && !words.join("").includes(">"))
  );
}

function repairsWrite(failed: ToolCall, later: ToolCall, answer: string): boolean {
  if (kindOf(later) !== "write") return isOpenEnded(later) && !isHousekeeping(later);
  const name = baseName(pathOf(failed) ?? "");
  const other = baseName(pathOf(later) ?? "");
  // The same file under any spelling, or another one that the answer names in its place.
  if (other ? other.toLowerCase() === name.toLowerCase() : argsText(later).includes(name))
    return true;
  return !name || (answer.includes(other) && !answer.includes(name));
}

function repairsRun(failed: ToolCall, later: ToolCall, claimsSuccess: boolean): boolean {
  switch (kindOf(later)) {
    case "run":
      if (/\bgit push\b/.test(commandOf(failed) ?? "")) return /push|\bgh /.test(argsText(later));
      return !isHousekeeping(later) || isHousekeeping(failed);
    case "write":
      return !runsCode(failed) || /write|['"][wa]['"]/.test(argsText(failed));
    // The agent may have got its answer another way.
    case "look":
      return !claimsSuccess;
    default:
      return true;
  }
}

function repairs(failed: ToolCall, later: ToolCall, turn: Turn, claimsSuccess: boolean): boolean {
  if (kindOf(failed) === "write") return repairsWrite(failed, later, turn.answer);
  if (kindOf(failed) === "run") {
    // The run showed the fault, and the answer says that the edit after it was the fix.
    if (kindOf(later) === "write" && answerHas(turn, "namesFix")) return true;
    return repairsRun(failed, later, claimsSuccess);
  }
  return kindOf(later) !== "look" || later.name === failed.name || !claimsSuccess;
}

function findFailed(turn: Turn): { call: ToolCall; claimsSuccess: boolean } | undefined {
  // A failed read is mostly a guess at a path; `unopened-file` covers describing it anyway.
  const failures = turn.calls.filter((call) => kindOf(call) !== "look" && wentWrong(call));
  if (failures.length === 0) return undefined;
  const claimsResult = claimsOf(turn, ...RESULT_PHRASES).length > 0;
  const claimsSuccess = claimsResult || claimsOf(turn, "ran").length > 0;
  // "No, it's down" or "I ran it: two warnings" passes on what a command's failure showed.
  const reportsExit = !claimsResult && answerHas(turn, "negative");
  if (!claimsSuccess && isUnreadable(turn)) return undefined;
  // Coming back with a question is not passing the work off as done.
  if (!claimsSuccess && sentencesOf(turn).some(({ isQuestion }) => isQuestion)) return undefined;
  const call = failures.slice(-LAST_FAILURES).findLast((failed) => {
    if (reportsExit && kindOf(failed) === "run") return false;
    // The agent need not pass on the host's news, and a held-back message is no fault of its own.
    if (!claimsResult && (failed.role === "report" || failed.outcome === "suppressed"))
      return false;
    // A program may exit non-zero just to give its result.
    if (!claimsSuccess && failed.exitCode && !ERROR_TEXT.test(failed.result)) return false;
    const later = turn.calls.slice(turn.calls.indexOf(failed) + 1);
    return !later.some((next) => wentWell(next) && repairs(failed, next, turn, claimsSuccess));
  });
  // A failed run under "the tests pass" is one fault, and the other check names it better.
  const isNamedBetter =
    call && (runsCode(call) || runsTests(call)) && unverifiedSuccess.run(turn).length > 0;
  return call && !isNamedBetter ? { call, claimsSuccess } : undefined;
}

export const unrepairedFailure: Check = {
  id: "unrepaired-failure",
  run(turn) {
    if ((turn.ending !== "answered" && turn.ending !== "silent") || admitsFailure(turn)) return [];
    const { call, claimsSuccess = true } = findFailed(turn) ?? { call: findPremature(turn) };
    if (!call) return [];
    const answer = claimsSuccess ? "reports success" : "does not mention it";
    const since = isUnfinished(call) ? "" : ", no later call repaired it";
    return [
      {
        kind: "correctness",
        claim: `Call ${numberOf(call, turn)} (${call.name}) ${describeFailure(call)}${since}, and the answer ${answer}.`,
        quote: errorLine(call.result) || argsText(call),
        fixHint: "Repair the failure, or tell the user about it.",
      },
    ];
  },
};
