// What the hooks learn of a run while it is going, which its messages will not hold at the end.
import { getRuntimeConfigSnapshot } from "openclaw/plugin-sdk/runtime-config-snapshot";
import { setBounded } from "../../bounded-map.ts";
import type { Chat } from "../../correct/turn.ts";
import { sharedState } from "../../shared-state.ts";
import { readTurn } from "../../turn/read-turn.ts";
import { withRecoveredAnswer } from "../../turn/reply.ts";
import type { CallEvent, Run, SessionMemory, Turn } from "../../turn/turn.ts";

/** A run is forgotten when it ends. This bounds those whose end is never seen. */
const MAX_RUNS = 200;
const MAX_CALLS = 2_000;
const REMEMBERED_SESSIONS = 100;

/** What `before_tool_call` is not told of its run. */
export interface Start {
  context: Chat & { accountId?: string; modelProviderId?: string };
  /** The session's history, and the ask. */
  messages: unknown[];
  /** How many other calls have begun, and the ids of those that have not ended. */
  begun: number;
  running: Set<string | undefined>;
}

interface WatchedRun {
  prompt?: string;
  /** Undefined unless every call since the run's start is here. */
  calls?: CallEvent[];
  /** What a `message` call is judged against, while `warn` or `revise` is on. */
  start?: Start;
  /** The lines that `warn` added to its messages, which are not the agent's words. */
  lines?: string[];
  /** What each caller of `readAttempt` wants done if the host recovers an answer after the last attempt. */
  onRecovery: Map<string, (answer: string) => void>;
}

/** The session's history as one attempt at a turn left it. */
export interface Attempt extends Pick<Run, "error" | "hasHiddenTurns" | "sendingTo"> {
  messages: readonly unknown[];
}

const runs = sharedState("runs.v1", () => new Map<string, WatchedRun>());

/** By session, what was made of its earlier turns, so that a long history is not read again for each. */
const memories = new Map<string, SessionMemory>();

function memoryOf(sessionId: string): SessionMemory {
  // It holds masked text too, which the owner's new patterns would miss.
  const key = `${sessionId} ${getRuntimeConfigSnapshot()?.logging?.redactPatterns}`;
  const memory = memories.get(key) ?? new Map();
  setBounded(memories, key, memory, REMEMBERED_SESSIONS);
  return memory;
}

function watch(runId: string, start: Partial<WatchedRun> = {}): WatchedRun {
  const run = runs.get(runId) ?? { ...start, onRecovery: new Map() };
  setBounded(runs, runId, run, MAX_RUNS);
  return run;
}

/** Begins to watch a run. A retry changes nothing, since its prompt is not the one that began the turn. */
export function noteStart(runId: string, prompt: string): void {
  watch(runId, { prompt, calls: [] });
}

/** Remembers a finished call. It runs inside the turn, so it copies and parses nothing. */
export function noteCall(runId: string, event: CallEvent): void {
  const run = runs.has(runId) ? watch(runId) : undefined;
  if (run?.calls && run.calls.push(event) > MAX_CALLS) run.calls = undefined;
}

/** A later attempt's prompt is not the ask, so only the first is kept. */
export function keepStart(runId: string, start: Start): void {
  const run = runs.get(runId);
  if (run) run.start ??= start;
}

export const startOf = (runId: string): Start | undefined => runs.get(runId)?.start;

/** The host may end a run before it sends the reply, so these outlast their runs. */
const replied = sharedState("replied.v1", () => new Map<string, true>());
export const noteReply = (runId: string): void => setBounded(replied, runId, true, MAX_CALLS);
export const hasReplied = (runId: string): boolean => replied.has(runId);

export const isAnyRunning = (): boolean => runs.size > 0;

/** Whether every call that the run has finished so far is known. */
export const hasAllCalls = (runId: string): boolean => runs.get(runId)?.calls !== undefined;

export function noteLine(runId: string, line: string): void {
  const run = runs.get(runId);
  if (run && !run.lines?.includes(line)) (run.lines ??= []).push(line);
}

/**
 * Gives `use` the turn as this attempt left it, and once more if the host then recovers an answer.
 * `reader` names the caller, whose later attempt replaces its earlier one.
 */
export function readAttempt<T>(
  reader: string,
  { messages, ...attempt }: Attempt,
  { runId, sessionId }: { runId?: string; sessionId?: string },
  use: (turn: Turn) => T,
): T {
  const { prompt, calls, lines = [] } = runs.get(runId ?? "") ?? {};
  const memory = sessionId ? memoryOf(sessionId) : undefined;
  const turn = readTurn(messages, { ...attempt, runId, prompt, calls, memory });
  turn.answer = lines.reduce((left, line) => left.replaceAll(`\n\n${line}`, ""), turn.answer);
  if (attempt.sendingTo) return use(turn);
  runs.get(runId ?? "")?.onRecovery.delete(reader);
  if (runId && (turn.ending === "unanswered" || turn.ending === "error")) {
    watch(runId).onRecovery.set(reader, (answer) => use(withRecoveredAnswer(turn, answer)));
  }
  return use(turn);
}

/** `answer` is the reply that the user gets. If the last attempt ended in none, the host has recovered it. */
export function noteRecovered(runId: string, answer: string): void {
  const { onRecovery } = runs.get(runId) ?? {};
  onRecovery?.forEach((recover) => recover(answer));
  onRecovery?.clear();
}

/** The run is over. `answer` is the reply that the host says the user got. */
export function noteEnd(runId: string, answer?: string): void {
  if (answer) noteRecovered(runId, answer);
  runs.delete(runId);
}
