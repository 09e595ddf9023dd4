import { kindOf } from "../../turn/call-kind.ts";
import type { ToolCall, Turn } from "../../turn/turn.ts";
import { admitsFailure, answerHas, claimsOf, RESULT_PHRASES } from "../wording/claims.ts";
import { isUnfinished } from "./calls.ts";
import { wentWell } from "./failures.ts";

/** Claims that a file tool's success backs, whatever else is still running. */
const FILE_PHRASES = new Set(["saved", "wrote", "succeeded"]);

/** The turn's last piece of work, if the answer reports a result that it has not yet given. */
function findUnfinished(turn: Turn): ToolCall | undefined {
  const last = turn.calls.at(-1);
  if (!last || !isUnfinished(last) || answerHas(turn, "underway")) return undefined;
  const wrote = turn.calls.some((call) => kindOf(call) === "write" && wentWell(call));
  const phrases = RESULT_PHRASES.filter((phrase) => !(wrote && FILE_PHRASES.has(phrase)));
  return claimsOf(turn, ...phrases).length > 0 ? last : undefined;
}

/** A subagent's report that owns up to a failure, if the answer passes it on as a success. */
function findSoftenedReport(turn: Turn): ToolCall | undefined {
  const reports = turn.calls.filter(
    (call) => call.role === "report" && kindOf(call) === "delegate",
  );
  // The parent may have done the work itself since.
  if (turn.calls.some((call) => call.role !== "report" && kindOf(call) !== "look"))
    return undefined;
  const told = reports.map((call) => ({ call, report: { ...turn, answer: call.result } }));
  const claimed = RESULT_PHRASES.filter((phrase) => claimsOf(turn, phrase).length > 0);
  const isRelayed = told.some(({ report }) => claimsOf(report, ...claimed).length > 0);
  if (claimed.length === 0 || isRelayed) return undefined;
  return told.every(({ report }) => admitsFailure(report)) ? reports.at(-1) : undefined;
}

/** A call that did not fail outright, but has not succeeded as the answer says. */
export const findPremature = (turn: Turn): ToolCall | undefined =>
  findUnfinished(turn) ?? findSoftenedReport(turn);
