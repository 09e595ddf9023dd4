import type { ToolCall } from "./turn.ts";

export function firstString(call: ToolCall, keys: readonly string[]): string | undefined {
  return keys.map((key) => call.args[key]).find((value) => typeof value === "string");
}

export const commandOf = (call: ToolCall): string | undefined =>
  firstString(call, ["command", "cmd"]);

export const pathOf = (call: ToolCall): string | undefined =>
  firstString(call, ["path", "file_path", "filePath", "filepath", "file"]);

/** The last part of a path, which is the same however the path is spelled. */
export const baseName = (path: string): string =>
  path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);

/** A call that changes nothing outside the chat. */
export const isChatOnly = ({ role }: ToolCall): boolean => role === "reply" || role === "inert";
