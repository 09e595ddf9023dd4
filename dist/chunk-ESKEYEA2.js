import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  Screen
} from "./chunk-DFCB4UAL.js";

// src/host/cli/screen.ts
import { styleText } from "node:util";
var PIPE_WIDTH = 160;
function screenOfProcess() {
  const { stdout, env } = process;
  const hasColor = styleText("bold", "x", { stream: stdout }) !== "x";
  return new Screen(stdout.columns || Number(env.COLUMNS) || PIPE_WIDTH, hasColor);
}

export {
  screenOfProcess
};
