import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/turn/call-args.ts
function firstString(call, keys) {
  return keys.map((key) => call.args[key]).find((value) => typeof value === "string");
}
var commandOf = (call) => firstString(call, ["command", "cmd"]);
var pathOf = (call) => firstString(call, ["path", "file_path", "filePath", "filepath", "file"]);
var baseName = (path) => path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
var isChatOnly = ({ role }) => role === "reply" || role === "inert";
var SHELL_WRAPPER = /^(?:\S{0,100}\/)?(?:ba|z|da|k)?sh -l?c (?=['"])/;
var WORD_PIECE = /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)/gsy;
function unwrapShell(command) {
  const wrapper = SHELL_WRAPPER.exec(command)?.[0];
  if (!wrapper) return command;
  const pieces = [...command.slice(wrapper.length).matchAll(WORD_PIECE)];
  if (wrapper + pieces.map(([piece]) => piece).join("") !== command.trimEnd()) return command;
  return pieces.map(
    ([, single, double, escaped]) => single ?? escaped ?? double?.replace(/\\(["$`\\])/g, "$1")
  ).join("");
}

export {
  firstString,
  commandOf,
  pathOf,
  baseName,
  isChatOnly,
  unwrapShell
};
