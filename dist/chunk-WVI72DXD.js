import {
  Message,
  readToolCall,
  textOf
} from "./chunk-YCFJ5QOJ.js";
import {
  isRecord
} from "./chunk-JXX3H2EQ.js";

// src/turn/read-turn.ts
var EARLIER_EXCHANGES = 2;
var EARLIER_MESSAGES = 400;
var STEERING_MESSAGES = 8;
var CLI_APIS = /* @__PURE__ */ new Set(["responses", "cli"]);
var isUser = (message) => isRecord(message) && message.role === "user";
var isToolResult = (message) => isRecord(message) && message.role === "toolResult";
function findStart(messages, end, floor) {
  let index = end;
  for (let asks = 0; asks <= STEERING_MESSAGES; asks++) {
    index--;
    while (index > floor && !isUser(messages[index])) index--;
    while (index > floor && isUser(messages[index - 1])) index--;
    if (index <= floor || !isToolResult(messages[index - 1])) break;
  }
  return Math.max(index, floor);
}
function findTurnStart(messages, runId) {
  const last = findStart(messages, messages.length, 0);
  if (runId === void 0) return last;
  const floor = Math.max(0, last - EARLIER_MESSAGES);
  for (let index = messages.length - 1, asks = 0; index >= floor; index--) {
    const message = messages[index];
    if (!isUser(message)) continue;
    if (message.idempotencyKey === `${runId}:user`) return index;
    if (++asks > STEERING_MESSAGES) break;
  }
  return last;
}
function readCalls(messages) {
  const calls = [];
  const open = /* @__PURE__ */ new Map();
  for (const message of messages) {
    if (message.role === "toolResult") {
      const call = open.get(message.toolCallId)?.shift();
      if (call) call.reply = message;
    } else if (message.role === "assistant") {
      const blocks = message.content.filter((block) => block.type === "toolCall");
      for (const block of blocks) open.set(block.id, []);
      for (const block of blocks) {
        const call = { name: block.name ?? "unknown", args: block.arguments };
        calls.push(call);
        open.get(block.id)?.push(call);
      }
    }
  }
  return calls.map((call) => readToolCall(call.name, call.args, call.reply));
}
function readEnding(last) {
  if (last?.stopReason === "error" || last?.stopReason === "aborted") return last.stopReason;
  if (!last || last.content.some((block) => block.type === "toolCall")) return "unanswered";
  return textOf(last).trim() ? "answered" : "unanswered";
}
function readExchange(raw) {
  const messages = raw.map((message) => Message.parse(message));
  const asks = messages.filter((message) => message.role === "user");
  const replies = messages.filter((message) => message.role === "assistant");
  const last = replies.at(-1);
  const ending = readEnding(last);
  const said = replies.map(textOf);
  const answer = ending === "unanswered" ? "" : said.pop() ?? "";
  const calls = readCalls(messages);
  return {
    ask: asks.map(textOf).join("\n\n"),
    images: asks.flatMap((ask) => ask.content).filter((block) => block.type === "image").length,
    calls,
    hidesCalls: calls.length === 0 && CLI_APIS.has(last?.api),
    remarks: said.filter((text) => text.trim()),
    answer,
    ending,
    error: ending === "error" ? last?.errorMessage : void 0
  };
}
function readTurn(messages, runId) {
  const start = findTurnStart(messages, runId);
  const floor = Math.max(0, start - EARLIER_MESSAGES);
  const earlier = [];
  let end = start;
  while (end > floor && earlier.length < EARLIER_EXCHANGES) {
    const from = findStart(messages, end, floor);
    earlier.unshift(readExchange(messages.slice(from, end)));
    end = from;
  }
  const isCompacted = isRecord(messages[0]) && messages[0].role === "compactionSummary";
  return {
    ...readExchange(messages.slice(start)),
    earlier,
    hasOlderHistory: end > 0 || isCompacted
  };
}

export {
  EARLIER_MESSAGES,
  readTurn
};
