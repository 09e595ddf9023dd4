import { isRecord } from "../json.ts";
import { readAsk } from "./ask.ts";
import { EARLIER_MESSAGES, findTurnStart, roleOf } from "./boundaries.ts";
import { type Calls, callsInEvents, callsInMessages } from "./calls.ts";
import { excuseKills } from "./kills.ts";
import { Message } from "./messages.ts";
import { pastTurns } from "./past.ts";
import { readReply } from "./reply.ts";
import type { CallEvent, Run, ToolCall, Turn } from "./turn.ts";
import { findUnknownShapes } from "./unknown-shapes.ts";
import { readWake } from "./wake.ts";

const EARLIER_EXCHANGES = 2;
/** How the host marks a CLI backend's reply, in a hook and in a transcript. */
const CLI_APIS = new Set<unknown>(["responses", "cli"]);

/** The host's own tools return an object with `content`; a CLI's stream holds only text. */
const isFromCliStream = ({ result }: CallEvent): boolean =>
  !(isRecord(result) && "content" in result);

/** A CLI backend's calls are in no message. Only some backends report their own tools as events. */
function readCliCalls(provider: string | undefined, events: Run["calls"]): Calls {
  const isWhole = events && (provider === "claude-cli" || events.some(isFromCliStream));
  return { calls: callsInEvents(events ?? []), partial: isWhole ? undefined : "cli-backend" };
}

/** From the messages, or from the run's events where the messages have lost some. */
function readCalls(messages: Message[], events: Run["calls"], mayLack: boolean): Calls {
  const found = callsInMessages(messages);
  const isCut = messages.some(({ role }) => role === "compactionSummary");
  if (!events) return { ...found, partial: isCut ? "compaction" : found.partial };
  if (!found.partial && !isCut && !mayLack) return found;
  const calls = callsInEvents(events);
  return found.partial || calls.length > found.calls.length ? { calls } : found;
}

function readExchange(messages: Message[], run: Run, before: ToolCall[], wasCompacted = false) {
  const replies = messages.filter(({ role }) => role === "assistant");
  const asks = messages.filter(({ role }) => role === "user");
  const last = replies.at(-1);
  const hasCalls = messages.some(({ role }) => role === "toolResult");
  const isCli = CLI_APIS.has(last?.api) && !hasCalls;
  const own = isCli
    ? readCliCalls(last?.provider, run.calls)
    : readCalls(messages, run.calls, wasCompacted || !!run.sendingTo);
  const asked = readAsk(asks, isCli && last?.api !== "cli");
  const wake = readWake(asked.ask, run.prompt, before);
  const calls = excuseKills([...wake.calls, ...own.calls], before);
  const reply = readReply(replies, calls, run.error);
  return { ...asked, ...wake, calls, partial: own.partial ?? wake.partial, ...reply };
}

/** Reads the last turn of a history. It never throws. */
export function readTurn(history: readonly unknown[], run: Run = {}): Turn {
  const parse = (from: number, to?: number) =>
    history.slice(from, to).map((message) => Message.parse(message));
  const start = findTurnStart(history, run.runId);
  // Compaction replaces the older turns with one summary at the head of the history.
  const wasCompacted = roleOf(history[0]) === "compactionSummary";
  const floor = Math.max(wasCompacted ? 1 : 0, start - EARLIER_MESSAGES);
  const readBetween = (from: number, to: number) => readExchange(parse(from, to), {}, []);
  const { past, notes } = pastTurns(history, [floor, start], readBetween, run.memory ?? new Map());
  const earlier = past
    .slice(0, EARLIER_EXCHANGES)
    .map((turn) => turn.read())
    .toReversed();
  const messages = parse(start);
  const before = earlier.flatMap(({ calls }) => calls);
  const exchange = readExchange(messages, run, before, wasCompacted);
  const unknownShapes = findUnknownShapes(messages);
  const { provider, model } = messages.findLast((message) => message.model) ?? {};
  return {
    ...exchange,
    partial: exchange.partial ?? (unknownShapes.length > 0 ? "unknown-shape" : undefined),
    model: provider && `${provider}/${model}`,
    sendingTo: run.sendingTo,
    unknownShapes,
    at: messages.findLast(({ timestamp }) => timestamp)?.timestamp,
    earlier,
    past,
    notes,
    hasOlderHistory: floor > 0 || run.hasHiddenTurns === true,
  };
}
