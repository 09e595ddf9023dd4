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

const SHELL_WRAPPER = /^(?:\S{0,100}\/)?(?:ba|z|da|k)?sh -l?c (?=['"])/;
/** One piece of a shell word: in single quotes, in double quotes, or an escaped character. */
const WORD_PIECE = /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)/gsy;

/** The command inside `/bin/bash -lc '…'`, as Codex wraps each one. Any other is left as it is. */
export function unwrapShell(command: string): string {
  const wrapper = SHELL_WRAPPER.exec(command)?.[0];
  if (!wrapper) return command;
  const pieces = [...command.slice(wrapper.length).matchAll(WORD_PIECE)];
  if (wrapper + pieces.map(([piece]) => piece).join("") !== command.trimEnd()) return command;
  return pieces
    .map(
      ([, single, double, escaped]) => single ?? escaped ?? double?.replace(/\\(["$`\\])/g, "$1"),
    )
    .join("");
}
