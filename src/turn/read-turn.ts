import { isRecord } from "../json.ts";
import { Message, textOf } from "./messages.ts";
import { readToolCall } from "./tool-call.ts";
import type { Exchange, ToolCall, Turn } from "./turn.ts";

const EARLIER_EXCHANGES = 2;
export const EARLIER_MESSAGES = 400;
/** How many messages that steered a running turn are searched past for the one that began it. */
const STEERING_MESSAGES = 8;

/** How the host marks a CLI backend's reply, in a hook and in a transcript. */
const CLI_APIS = new Set<unknown>(["responses", "cli"]);

const isUser = (message: unknown): message is Record<string, unknown> =>
  isRecord(message) && message.role === "user";

const isToolResult = (message: unknown): boolean =>
  isRecord(message) && message.role === "toolResult";

/**
 * Where the exchange that ends before `end` begins: at its first of consecutive user messages. One
 * that follows a tool's result steered a running turn, and began none.
 */
function findStart(messages: readonly unknown[], end: number, floor: number): number {
  let index = end;
  for (let asks = 0; asks <= STEERING_MESSAGES; asks++) {
    index--;
    while (index > floor && !isUser(messages[index])) index--;
    while (index > floor && isUser(messages[index - 1])) index--;
    if (index <= floor || !isToolResult(messages[index - 1])) break;
  }
  return Math.max(index, floor);
}

function findTurnStart(messages: readonly unknown[], runId: string | undefined): number {
  const last = findStart(messages, messages.length, 0);
  if (runId === undefined) return last;
  const floor = Math.max(0, last - EARLIER_MESSAGES);
  for (let index = messages.length - 1, asks = 0; index >= floor; index--) {
    const message = messages[index];
    if (!isUser(message)) continue;
    if (message.idempotencyKey === `${runId}:user`) return index;
    if (++asks > STEERING_MESSAGES) break;
  }
  return last;
}

function readCalls(messages: Message[]): ToolCall[] {
  const calls: { name: string; args: unknown; reply?: Message }[] = [];
  // Call ids repeat, so a result answers the oldest open call with its id in the latest batch.
  const open = new Map<string | undefined, typeof calls>();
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

function readEnding(last: Message | undefined): Exchange["ending"] {
  if (last?.stopReason === "error" || last?.stopReason === "aborted") return last.stopReason;
  if (!last || last.content.some((block) => block.type === "toolCall")) return "unanswered";
  return textOf(last).trim() ? "answered" : "unanswered";
}

function readExchange(raw: readonly unknown[]): Exchange {
  const messages = raw.map((message) => Message.parse(message));
  const asks = messages.filter((message) => message.role === "user");
  const replies = messages.filter((message) => message.role === "assistant");
  const last = replies.at(-1);
  const ending = readEnding(last);
  const said = replies.map(textOf);
  const answer = ending === "unanswered" ? "" : (said.pop() ?? "");
  const calls = readCalls(messages);
  return {
    ask: asks.map(textOf).join("\n\n"),
    images: asks.flatMap((ask) => ask.content).filter((block) => block.type === "image").length,
    calls,
    hidesCalls: calls.length === 0 && CLI_APIS.has(last?.api),
    remarks: said.filter((text) => text.trim()),
    answer,
    ending,
    error: ending === "error" ? last?.errorMessage : undefined,
  };
}

/** Reads the last turn of a history. It never throws, and its cost ignores the history's length. */
export function readTurn(messages: readonly unknown[], runId?: string): Turn {
  const start = findTurnStart(messages, runId);
  const floor = Math.max(0, start - EARLIER_MESSAGES);
  const earlier: Exchange[] = [];
  let end = start;
  while (end > floor && earlier.length < EARLIER_EXCHANGES) {
    const from = findStart(messages, end, floor);
    earlier.unshift(readExchange(messages.slice(from, end)));
    end = from;
  }
  // Compaction replaces the older turns with one summary at the head of the history.
  const isCompacted = isRecord(messages[0]) && messages[0].role === "compactionSummary";
  return {
    ...readExchange(messages.slice(start)),
    earlier,
    hasOlderHistory: end > 0 || isCompacted,
  };
}
