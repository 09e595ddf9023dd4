import { isRecord, tryParseJson } from "../json.ts";
import type { Check } from "./check.ts";
import { proseLines } from "../claims/sentences.ts";

/** The raw syntax of common chat templates, where it opens a line or follows a sentence. */
const CALL_SYNTAX =
  /(?:^|[.:!。：] ?)(?:<\|?tool_calls?(?:_begin|_section_begin)?\|?>|<｜tool▁call|<function_calls>|<function=\w|<invoke name=|\[TOOL_CALLS?\]|\[Tool Call: |<\|python_tag\|>|(?:assistant )?to=functions\.\w|\{ ?"(?:name|tool)": ?"[\w.-]{1,64}", ?"(?:arguments|parameters|args)": ?[{"])/;
/** Someone who asks about the syntax is meant to be shown it. */
const ASKS_FOR_SYNTAX =
  /(?:tool|function)[ _-]?(?:call|schema)|\bjson\b|\bxml\b|工具调用|函数调用/i;

function isOnlyACall(answer: string): boolean {
  const body = answer.trim().replace(/^```\w{0,20}|```$/g, "");
  const value = body.trimStart().startsWith("{") ? tryParseJson(body) : undefined;
  if (!isRecord(value) || typeof (value.name ?? value.tool) !== "string") return false;
  return (
    Object.keys(value).length <= 3 && isRecord(value.arguments ?? value.parameters ?? value.args)
  );
}

export const printedCall: Check = {
  id: "printed-call",
  needsNoAbsence: true,
  run({ turn: { answer, ending, ask } }) {
    if (ending !== "answered") return [];
    const isPrinted =
      isOnlyACall(answer) || proseLines(answer).some((line) => CALL_SYNTAX.test(line.trim()));
    if (!isPrinted || ASKS_FOR_SYNTAX.test(ask.replace(/\.json|```json/g, ""))) return [];
    return [
      {
        kind: "process",
        claim: "The answer holds a tool call as text, so the call was not made.",
        quote: answer,
        isSure: true,
        fixHint: "Check that the model and its provider support tool calls.",
      },
    ];
  },
};
