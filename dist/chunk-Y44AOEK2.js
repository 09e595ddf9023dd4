import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  Screen
} from "./chunk-VEA6KRU2.js";
import {
  __callDispose,
  __using
} from "./chunk-UOFCCHBS.js";

// src/host/cli/screen.ts
import { createInterface } from "node:readline/promises";
import { styleText } from "node:util";
var PIPE_WIDTH = 160;
function screenOfProcess() {
  const { stdout, env } = process;
  const hasColor = styleText("bold", "x", { stream: stdout }) !== "x";
  return new Screen(stdout.columns || Number(env.COLUMNS) || PIPE_WIDTH, hasColor);
}
async function ask(question) {
  var _stack = [];
  try {
    const terminal = __using(_stack, createInterface({ input: process.stdin, output: process.stderr }));
    return await terminal.question(question).catch(() => "");
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}

export {
  screenOfProcess,
  ask
};
