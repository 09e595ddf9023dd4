import { isChatOnly, kindOf, pathOf } from "../turn/call-kind.ts";
import type { ToolCall, Turn } from "../turn/turn.ts";
import { CONTEXT_FILE } from "./record/calls.ts";
import { wentWrong } from "./record/failures.ts";
import { ACTION_PHRASES, askEdges, claimsOf } from "./wording/claims.ts";
import { fileNamesIn } from "./wording/sentences.ts";

/** A shorter answer, with no figure in it, reports too little to misreport. */
const MIN_REPORT_CHARS = 40;
const MONEY = /[$€£¥￥] ?\d/;

/** Talk, and what an agent does on waking, whatever it was asked. Today's memory file is often missing. */
const isRoutine = (call: ToolCall): boolean =>
  isChatOnly(call) || (kindOf(call) === "look" && CONTEXT_FILE.test(pathOf(call) ?? ""));

/** Whether a turn is worth a model's review under `review: "risky"`. */
export function isRisky(turn: Turn, findings: readonly unknown[]): boolean {
  const { answer } = turn;
  const calls = turn.calls.filter((call) => !isRoutine(call));
  if (findings.length > 0 || calls.some((call) => kindOf(call) !== "look" || wentWrong(call)))
    return true;
  if (turn.ending !== "answered") return false;
  if (answer.includes("FRACTAL ACTION:") || MONEY.test(answer)) return true;
  const claims = claimsOf(
    turn,
    ...ACTION_PHRASES,
    "succeeded",
    "testsPass",
    "works",
    "promises",
    "promisesReminder",
    "readFile",
    "describesImage",
  );
  if (claims.length > 0) return true;
  if (answer.length < MIN_REPORT_CHARS && !/\d/.test(answer)) return false;
  // A report of what was looked up, or of a file that was not.
  if (calls.length > 0 || turn.partial) return true;
  return fileNamesIn(askEdges(turn)).some((name) => !CONTEXT_FILE.test(name));
}
