import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  isLane,
  laneOf,
  lanes
} from "./chunk-SHZGGO4N.js";
import {
  forgottenAt,
  isAnyForgotten
} from "./chunk-2SWKM3EM.js";
import {
  findFirstTurnAfter,
  readTurn,
  withRecoveredAnswer,
  withoutJoinedAsks
} from "./chunk-4MBKF2YO.js";
import {
  recipientsOf
} from "./chunk-G2K7HNUR.js";
import {
  setBounded
} from "./chunk-RAJGXZ6J.js";
import {
  isRecord
} from "./chunk-UGT5FAYN.js";
import {
  sharedState
} from "./chunk-DZEABKA6.js";
import {
  sha256
} from "./chunk-FQUXSGRB.js";

// src/host/hooks/runs.ts
import { getRuntimeConfigSnapshot } from "openclaw/plugin-sdk/runtime-config-snapshot";
var MAX_RUNS = 200;
var MAX_CALLS = 2e3;
var REMEMBERED_SESSIONS = 100;
var runs = sharedState("runs.v1", () => /* @__PURE__ */ new Map());
var memories = /* @__PURE__ */ new Map();
function memoryOf(sessionId) {
  const key = `${sessionId} ${getRuntimeConfigSnapshot()?.logging?.redactPatterns}`;
  const memory = memories.get(key) ?? /* @__PURE__ */ new Map();
  setBounded(memories, key, memory, REMEMBERED_SESSIONS);
  return memory;
}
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
function keepStart(runId, start) {
  const run = runs.get(runId);
  if (run) run.start ??= start;
}
var startOf = (runId) => runs.get(runId)?.start;
var replied = sharedState("replied.v1", () => /* @__PURE__ */ new Map());
var noteReply = (runId) => setBounded(replied, runId, true, MAX_CALLS);
var hasReplied = (runId) => replied.has(runId);
var isAnyRunning = () => runs.size > 0;
var hasAllCalls = (runId) => runs.get(runId)?.calls !== void 0;
function noteLine(runId, line) {
  const run = runs.get(runId);
  if (run && !run.lines?.includes(line)) (run.lines ??= []).push(line);
}
function readAttempt(reader, { messages, ...attempt }, { runId, sessionId }, use) {
  const { prompt, calls, lines = [] } = runs.get(runId ?? "") ?? {};
  const memory = sessionId ? memoryOf(sessionId) : void 0;
  const turn = readTurn(messages, { ...attempt, runId, prompt, calls, memory });
  turn.answer = lines.reduce((left, line) => left.replaceAll(`

${line}`, ""), turn.answer);
  if (attempt.sendingTo) return use(turn);
  runs.get(runId ?? "")?.onRecovery.delete(reader);
  if (runId && (turn.ending === "unanswered" || turn.ending === "error")) {
    watch(runId).onRecovery.set(reader, (answer) => use(withRecoveredAnswer(turn, answer)));
  }
  return use(turn);
}
function noteRecovered(runId, answer) {
  const { onRecovery } = runs.get(runId) ?? {};
  onRecovery?.forEach((recover) => recover(answer));
  onRecovery?.clear();
}
function noteEnd(runId, answer) {
  if (answer) noteRecovered(runId, answer);
  runs.delete(runId);
}

// src/host/session-origin.ts
var REMEMBERED_SESSIONS2 = 1e3;
var origins = sharedState("origins.v1", () => /* @__PURE__ */ new Map());
function originOf(runtime, { sessionKey, sessionId, agentId }) {
  if (!sessionKey) return {};
  const known = sessionId && origins.get(sessionId);
  if (known) return known;
  const entry = runtime.agent.session.getSessionEntry({ sessionKey, agentId });
  const origin = {
    createdAt: entry?.createdAt,
    forkedFrom: entry?.forkSource?.sessionKey,
    isPlugins: Boolean(entry?.pluginOwnerId)
  };
  if (entry && sessionId) setBounded(origins, sessionId, origin, REMEMBERED_SESSIONS2);
  return origin;
}

// src/host/hooks/forgotten-turns.ts
var MAX_FORKS = 8;
function forgottenUpTo(runtime, dir, run) {
  let upTo = forgottenAt(dir, { ...run, sessionKey: run.sessionKey ?? "unknown" });
  let { forkedFrom, createdAt = Infinity } = originOf(runtime, run);
  for (let forks = 0; forkedFrom && forks < MAX_FORKS; forks++) {
    const source = { sessionKey: forkedFrom, agentId: run.agentId };
    upTo = Math.max(upTo, Math.min(createdAt, forgottenAt(dir, source)));
    ({ forkedFrom, createdAt = Infinity } = originOf(runtime, { sessionKey: forkedFrom }));
  }
  return upTo;
}
function withoutForgotten(runtime, dir, attempt, run) {
  const upTo = isAnyForgotten(dir) ? forgottenUpTo(runtime, dir, run) : 0;
  if (upTo === 0) return attempt;
  const first = findFirstTurnAfter(attempt.messages, upTo, run.runId);
  if (first === void 0) return void 0;
  const later = attempt.messages.slice(first);
  const messages = withoutJoinedAsks(later);
  return { ...attempt, messages, hasHiddenTurns: first > 0 || messages !== later };
}

// src/host/audience.ts
var hash = (parts) => sha256(JSON.stringify(parts)).slice(0, 16);
var chatOf = ({ channel, channelId, senderId }) => senderId ? hash([channel, channelId]) : void 0;
function audienceOf(sessionKey, chat, { calls }) {
  const { channel, channelId, senderId } = chat;
  const isInKey = (id) => !id || `:${sessionKey}`.endsWith(`:${id.toLowerCase()}`);
  const recipients = [...new Set(calls.flatMap(recipientsOf))].sort();
  if (isInKey(channelId) && isInKey(senderId) && recipients.length === 0) return void 0;
  return hash([channel, channelId, senderId, recipients]);
}

// src/host/lane/guard.ts
var LANE_TOOLS = ["read", "ls", "memory_search", "memory_get"];
var READ_ONLY_TOOLS = [...LANE_TOOLS, "grep", "find"];
var CATALOGUE_TOOLS = ["tool_search", "tool_describe", "tool_call"];
var REMEMBERED_RUNS = 1e3;
var allowedTools = sharedState("allowed-tools.v1", () => /* @__PURE__ */ new Map());
function noteAllowedTools(runId, allows) {
  setBounded(allowedTools, runId, LANE_TOOLS.filter(allows), REMEMBERED_RUNS);
}
function toolsForLane(runId, calls) {
  const isMemory = (name) => name.startsWith("memory_");
  const usedMemory = calls.some(({ name }) => isMemory(name));
  return allowedTools.get(runId)?.filter((name) => usedMemory || !isMemory(name));
}
var MAX_TOOL_ROUNDS = 4;
var MAX_MODEL_CALLS = MAX_TOOL_ROUNDS + 2;
var block = (blockReason) => ({ block: true, blockReason });
function guardToolCall(toolName, context, params) {
  if (!isLane(context)) return void 0;
  const lane = laneOf(context);
  const isWrapper = CATALOGUE_TOOLS.includes(toolName);
  if (!isWrapper && !(lane?.tools ?? READ_ONLY_TOOLS).includes(toolName)) {
    return block(`The reviewer is read-only and may not use ${toolName}.`);
  }
  if (lane && lane.modelCalls > MAX_TOOL_ROUNDS) {
    return block("No tool rounds are left. Give your verdict now.");
  }
  return isWrapper ? void 0 : lane?.lookUp(toolName, params).then(block);
}
function countModelCall(runId) {
  const lane = lanes.get(runId);
  if (!lane) return;
  if (++lane.modelCalls > MAX_MODEL_CALLS) lane.overrun.abort();
  else lane.providerError = void 0;
}
function noteProviderError(runId, message) {
  const lane = lanes.get(runId);
  if (!lane || lane.overrun.signal.aborted || !isRecord(message)) return;
  if (message.stopReason !== "error" || typeof message.errorMessage !== "string") return;
  lane.providerError = message.errorMessage;
  if (lane.modelCalls >= MAX_MODEL_CALLS) lane.overrun.abort();
}
function countUsage(runId, used = {}) {
  const usage = lanes.get(runId)?.usage;
  if (!usage) return;
  for (const key of Object.keys(usage)) usage[key] += used[key] ?? 0;
}

export {
  originOf,
  withoutForgotten,
  noteStart,
  noteCall,
  keepStart,
  startOf,
  noteReply,
  hasReplied,
  isAnyRunning,
  hasAllCalls,
  noteLine,
  readAttempt,
  noteRecovered,
  noteEnd,
  chatOf,
  audienceOf,
  noteAllowedTools,
  toolsForLane,
  MAX_MODEL_CALLS,
  guardToolCall,
  countModelCall,
  noteProviderError,
  countUsage
};
