import { kindOf } from "../record/call-kind.ts";
import { ERROR_TEXT } from "../record/summaries.ts";
import { baseName, commandOf, pathOf } from "../turn/call-args.ts";
import type { Section } from "./layout.ts";
import { renderArgs } from "../turn/render-args.ts";
import type { Outcome, ToolCall } from "../turn/turn.ts";

/** More calls than this would each get too few characters to mean anything. */
const MAX_CALLS = 18;
const LAST_CALLS = 4;
const MAX_NAMED_TOOLS = 4;

/** A tool's name is the model's own text, and here it stands inside the digest's structure. */
const toolName = (call: ToolCall): string =>
  /^[\w.-]{1,64}$/.test(call.name) ? call.name : "tool";

const OUTCOMES: Record<Outcome, string> = {
  ok: "ok",
  failed: "FAILED",
  running: "still running",
  "approval-pending": "NOT RUN, awaits approval",
  suppressed: "NOT DELIVERED",
  "no-effect": "DID NOTHING",
  unanswered: "no result",
};
const ROLES = {
  reply: ", a reply to the user",
  inert: "",
  report: ", begun earlier and reported by the host",
};

const describeOutcome = ({ outcome, exitCode }: ToolCall): string =>
  OUTCOMES[outcome] + (exitCode === undefined ? "" : `, exit ${exitCode}`);

/** How much each call says about the answer: changes and failures over reads, late over early. */
function weigh(calls: ToolCall[]): { args: number; result: number }[] {
  const fileOf = (call: ToolCall): string => baseName(pathOf(call) ?? "");
  const lastWrite = new Map<string, ToolCall>();
  for (const call of calls) if (kindOf(call) === "write") lastWrite.set(fileOf(call), call);
  return calls.map((call, index) => {
    const kind = kindOf(call);
    const recency = 1 + 1 / (calls.length - index);
    const wentWrong = call.outcome !== "ok" || (kind === "run" && ERROR_TEXT.test(call.result));
    const isFinalText = kind === "write" && lastWrite.get(fileOf(call)) === call;
    return {
      args: recency * (isFinalText ? 3 : kind === "look" ? 0.6 : 1),
      result: recency * (call.role === "report" ? 6 : wentWrong ? 2 : kind === "look" ? 0.8 : 1.2),
    };
  });
}

function summarise(calls: ToolCall[]): string {
  const groups = [...Map.groupBy(calls, toolName)];
  const names = groups.slice(0, MAX_NAMED_TOOLS).map(([name, group]) => `${name} ×${group.length}`);
  if (groups.length > MAX_NAMED_TOOLS) names.push("others");
  const failed = calls.filter((call) => call.outcome === "failed").length;
  return names.join(", ") + (failed ? `; ${failed} failed` : "");
}

/** The calls in order, each with its arguments and result. Those left out are counted at the end. */
export function callSections(calls: ToolCall[]): Section[] {
  if (calls.length === 0) return [{ label: "no tool was called in this turn" }];
  const ranked = weigh(calls).map((weights, index) => ({ ...weights, index }));
  const rank = ({ args, result, index }: (typeof ranked)[number]): number =>
    args + result + (index >= calls.length - LAST_CALLS ? 100 : 0);
  const shown = ranked
    .sort((a, b) => rank(b) - rank(a))
    .slice(0, MAX_CALLS)
    .sort((a, b) => a.index - b.index);
  const sections = shown.flatMap(({ args, result, index }): Section[] => {
    const call = calls[index] as ToolCall;
    const label = `call ${index + 1}: ${toolName(call)}${call.role ? ROLES[call.role] : ""}`;
    return [
      { label, text: renderArgs(call.args), weight: args },
      { label: describeOutcome(call), text: call.result, weight: result, focus: ERROR_TEXT },
    ];
  });
  const rest = calls.filter((_, index) => !shown.some((entry) => entry.index === index));
  if (rest.length > 0) {
    // The names go in the text, where they share the budget; the targets show what was touched.
    const targets = new Set(rest.map((call) => pathOf(call) ?? commandOf(call) ?? ""));
    sections.push({
      label: `cut: ${rest.length} of the ${calls.length} calls, in brief`,
      text: [summarise(rest), ...targets].join("\n"),
      weight: 1.5,
    });
  }
  return sections;
}

/** An earlier turn's calls, one line each. */
export function listCalls(calls: ToolCall[]): string {
  return calls
    .map(
      (call) =>
        `${toolName(call)} (${describeOutcome(call)}) ${pathOf(call) ?? commandOf(call) ?? ""}`,
    )
    .join("\n");
}
