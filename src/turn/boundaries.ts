// Where a turn begins in a session's history. The host does not mark it reliably.
import { isRecord } from "../json.ts";
import { isRetryPrompt } from "./ask.ts";

/** How far back the history before a turn is searched. */
export const EARLIER_MESSAGES = 4_000;
/** How many user messages inside one turn are searched past for the one that began it. */
const INNER_ASKS = 16;

export const roleOf = (message: unknown): unknown => (isRecord(message) ? message.role : undefined);

const isUser = (message: unknown): boolean => roleOf(message) === "user";

/** The run that wrote a message. The host notes it as it stores the agent's messages and results. */
export const runOf = (message: unknown): unknown =>
  isRecord(message) && isRecord(message.__openclaw) ? message.__openclaw.runId : undefined;

/**
 * Whether a user message goes on with a running turn: it steers the turn after a tool's result,
 * repeats the ask for another attempt, or is the host's own prompt to try again.
 */
export function continuesTurn(
  messages: readonly unknown[],
  index: number,
  runId?: string,
): boolean {
  const before = roleOf(messages[index - 1]) === "compactionSummary" ? index - 2 : index - 1;
  const role = roleOf(messages[before]);
  // A run can end on a tool's result, as when it replies by tool or is aborted.
  const [earlier, later] = [runOf(messages[before]), runOf(messages[index + 1]) ?? runId];
  if (role === "toolResult") return !earlier || !later || earlier === later;
  if (role === "user") return true;
  // Every ask of a session comes through here, so only its first text is looked at.
  const { content } = messages[index] as { content?: unknown };
  const text = Array.isArray(content) && isRecord(content[0]) ? content[0].text : content;
  return typeof text === "string" && isRetryPrompt(text);
}

/** Where the exchange that ends before `end` begins, but not before `floor`. */
export function findStart(
  messages: readonly unknown[],
  end: number,
  floor: number,
  runId?: string,
): number {
  for (let index = end - 1, asks = 0; index > floor; index--) {
    if (!isUser(messages[index])) continue;
    if (!continuesTurn(messages, index, runId) || ++asks > INNER_ASKS) return index;
  }
  return floor;
}

/** Where the last turn begins. Its first message carries the run's id, though not always. */
export function findTurnStart(messages: readonly unknown[], runId: string | undefined): number {
  const last = findStart(messages, messages.length, 0, runId);
  if (runId === undefined) return last;
  const floor = Math.max(0, last - EARLIER_MESSAGES);
  for (let index = messages.length - 1, asks = 0; index >= floor; index--) {
    const message = messages[index];
    if (!isRecord(message) || !isUser(message)) continue;
    if (message.idempotencyKey === `${runId}:user`) return index;
    if (++asks > INNER_ASKS) break;
  }
  return last;
}

/**
 * Where the first turn that began after `time` begins, and undefined if even the last began before.
 * It is 0 if none that is near enough to be read is that old. An earlier message with no time counts as old.
 */
export function findFirstTurnAfter(
  messages: readonly unknown[],
  time: number,
  runId: string | undefined,
): number | undefined {
  const start = findTurnStart(messages, runId);
  const isOld = (message: unknown, index: number) =>
    isRecord(message) && typeof message.timestamp === "number"
      ? message.timestamp <= time
      : index < start;
  const floor = Math.max(0, start - EARLIER_MESSAGES);
  let lastOld = messages.length - 1;
  while (lastOld >= floor && !isOld(messages[lastOld], lastOld)) lastOld--;
  if (lastOld < floor) return 0;
  if (lastOld >= start) return undefined;
  let first = lastOld + 1;
  while (first < start && !(isUser(messages[first]) && !continuesTurn(messages, first))) first++;
  return first;
}

/**
 * The host joins unanswered user messages, such as commands, to the next one, and gives the whole the
 * later time. This takes them off the first ask. It returns the same list if there are none.
 */
export function withoutJoinedAsks(messages: readonly unknown[]): readonly unknown[] {
  const index = messages.findIndex(isUser);
  const ask = messages[index];
  if (!isRecord(ask) || !Array.isArray(ask.content)) return messages;
  const own = ask.content.findLastIndex((block) => isRecord(block) && block.type === "text");
  return own > 0 ? messages.with(index, { ...ask, content: ask.content.slice(own) }) : messages;
}
