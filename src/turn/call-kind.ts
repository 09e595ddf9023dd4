import { isReadOnlyCommand } from "./shell.ts";
import type { ToolCall } from "./turn.ts";

/**
 * `look` changes nothing, `write` changes a file, `run` executes code and so may do anything,
 * `delegate` hands work to another agent, and `act` is any other tool, unknown ones included.
 */
export type CallKind = "look" | "write" | "run" | "delegate" | "act";

const WRITERS =
  /^(?:write|edit|multi_?edit|(?:apply_)?patch|(?:write|edit|create)_file|str_replace\w*)$/i;
const RUNNERS =
  /^(?:exec|bash|shell|terminal|process|execute_code|code_execution|python|run_\w+)$/i;
const DELEGATES = /^(?:sessions_(?:spawn|send|yield)|subagents|task|agent|delegate\w*)$/i;
const LOOKS =
  /^(?:ls|glob|grep|think|calculate|image|pdf|update_plan|todo_?write)$|(?:^|[_.-])(?:read|get|list|search|find|fetch|view|describe|status|history|lookup)(?:$|[_.-])/i;
const CHANGES =
  /(?:^|[_.-])(?:set|update|create|add|delete|remove|mark|send|replace|save)(?:$|[_.-])/i;
const LOOKING_ACTIONS = /^(?:list|status|get|read|search|runs|log|snapshot|screenshot)$/;

function firstString(call: ToolCall, keys: string[]): string | undefined {
  return keys.map((key) => call.args[key]).find((value) => typeof value === "string");
}

export const commandOf = (call: ToolCall): string | undefined =>
  firstString(call, ["command", "cmd"]);

export const pathOf = (call: ToolCall): string | undefined =>
  firstString(call, ["path", "file_path", "filePath", "file"]);

/** The last part of a path, which is the same however the path is spelled. */
export const baseName = (path: string): string =>
  path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);

/** A call that changes nothing outside the chat, and so can back no claim. */
export const isChatOnly = ({ role }: ToolCall): boolean => role === "reply" || role === "inert";

function classify(call: ToolCall): CallKind {
  if (isChatOnly(call)) return "look";
  if (WRITERS.test(call.name)) return "write";
  if (DELEGATES.test(call.name)) return "delegate";
  if (RUNNERS.test(call.name)) {
    const command = commandOf(call);
    return command !== undefined && isReadOnlyCommand(command) ? "look" : "run";
  }
  if (LOOKING_ACTIONS.test(firstString(call, ["action"]) ?? "")) return "look";
  return LOOKS.test(call.name) && !CHANGES.test(call.name) ? "look" : "act";
}

const kinds = new WeakMap<ToolCall, CallKind>();

/** Remembered per call, since the digest and every check ask, and a command has to be parsed. */
export function kindOf(call: ToolCall): CallKind {
  const kind = kinds.get(call) ?? classify(call);
  kinds.set(call, kind);
  return kind;
}
