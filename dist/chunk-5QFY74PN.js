import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  isLane
} from "./chunk-U5GFNW3V.js";
import {
  readTurn,
  withRecoveredAnswer
} from "./chunk-VE4JMZ4Z.js";
import {
  hub
} from "./chunk-XYJD7JFR.js";
import {
  setBounded
} from "./chunk-RAJGXZ6J.js";
import {
  sharedState
} from "./chunk-M5WJBOKV.js";

// src/host/hooks/runs.ts
var MAX_RUNS = 200;
var MAX_CALLS = 2e3;
var runs = sharedState("runs.v1", () => /* @__PURE__ */ new Map());
function watch(runId, start = {}) {
  const run = runs.get(runId) ?? { ...start, onRecovery: /* @__PURE__ */ new Map() };
  setBounded(runs, runId, run, MAX_RUNS);
  return run;
}
function noteStart(runId, prompt) {
  watch(runId, { prompt, calls: [] });
}
function noteCall(runId, event) {
  const run = runs.has(runId) ? watch(runId) : void 0;
  if (run?.calls && run.calls.push(event) > MAX_CALLS) run.calls = void 0;
}
function readAttempt(reader, { messages, error }, runId, use) {
  const { prompt, calls } = runs.get(runId ?? "") ?? {};
  const turn = readTurn(messages, { runId, prompt, calls, error });
  runs.get(runId ?? "")?.onRecovery.delete(reader);
  if (runId && (turn.ending === "unanswered" || turn.ending === "error")) {
    watch(runId).onRecovery.set(reader, (answer) => use(withRecoveredAnswer(turn, answer)));
  }
  return use(turn);
}
function noteEnd(runId, answer) {
  const run = runs.get(runId);
  runs.delete(runId);
  if (answer) run?.onRecovery.forEach((recover) => recover(answer));
}

// src/host/lane/guard.ts
var READ_ONLY_TOOLS = ["read", "grep", "find", "ls", "memory_search", "memory_get"];
var CATALOGUE_TOOLS = ["tool_search", "tool_describe", "tool_call"];
function toolsForLane(allowed, calls) {
  const isMemory = (name) => name.startsWith("memory_");
  return calls.some(({ name }) => isMemory(name)) ? allowed : allowed.filter((name) => !isMemory(name));
}
var MAX_TOOL_ROUNDS = 4;
var MAX_MODEL_CALLS = MAX_TOOL_ROUNDS + 2;
function guardToolCall(toolName, context) {
  if (!isLane(context)) return void 0;
  const lane = hub.lanes.get(context.runId ?? "");
  if (!(lane?.tools ?? READ_ONLY_TOOLS).includes(toolName) && !CATALOGUE_TOOLS.includes(toolName)) {
    return { block: true, blockReason: `The reviewer is read-only and may not use ${toolName}.` };
  }
  if (lane && lane.modelCalls > MAX_TOOL_ROUNDS) {
    return { block: true, blockReason: "No tool rounds are left. Give your verdict now." };
  }
  return void 0;
}
function countModelCall(runId) {
  const lane = hub.lanes.get(runId);
  if (lane && ++lane.modelCalls > MAX_MODEL_CALLS) lane.overrun.abort();
}
function countUsage(runId, used = {}) {
  const usage = hub.lanes.get(runId)?.usage;
  if (!usage) return;
  for (const key of Object.keys(usage)) usage[key] += used[key] ?? 0;
}

export {
  noteStart,
  noteCall,
  readAttempt,
  noteEnd,
  READ_ONLY_TOOLS,
  toolsForLane,
  MAX_MODEL_CALLS,
  guardToolCall,
  countModelCall,
  countUsage
};
