import { isRecord } from "../../json.ts";
import { continuesTurn, EARLIER_MESSAGES, roleOf, runOf } from "../../turn/boundaries.ts";
import { readTurn } from "../../turn/read-turn.ts";
import type { SessionMemory, Turn } from "../../turn/turn.ts";
import { UNTOLD_WAKE } from "../../turn/wake.ts";

export interface NamedTurn {
  id: string;
  turn: Turn;
  /** When its last message was stored, in epoch milliseconds. 0 if that is not known. */
  at?: number;
  runId?: string;
  /** The same for every copy that the host has made of the turn, as it does on a rewind. */
  origin?: string;
}

/** One entry of a transcript, in the host's format. */
export type TranscriptEvent = Record<string, unknown>;

interface Step {
  message: unknown;
  id?: string;
  at?: number;
  /** The id of the last event before the next message, which is where a `leaf` points. */
  endId?: unknown;
}

/** The host files what it delivered or announced as the agent's message. The model never said it. */
const isHostsOwn = (message: unknown): boolean =>
  isRecord(message) &&
  message.role === "assistant" &&
  (message.provider === "openclaw" || message.openclawDeliveryMirror !== undefined);

const isSpoken = ({ message }: Step): boolean =>
  roleOf(message) === "user" || roleOf(message) === "assistant";

/** Cuts a transcript into turns as its events arrive, keeping only the history that a turn needs. */
export class Conversation {
  #history: unknown[] = [];
  #open: Step[] = [];
  #turns = 0;
  readonly #memory: SessionMemory = new Map();

  /** Yields the turns that this event shows to be over. */
  *add({ type, id, timestamp, message, targetId, appendMode }: TranscriptEvent) {
    const last = this.#open.at(-1);
    if (type === "session" || type === "reset") {
      yield* this.finish();
      this.#history = [];
      this.#memory.clear();
    } else if (type === "leaf") {
      // A `leaf` event undoes the messages after its target, such as an answer that a revision
      // rejected. Finished turns stay, since the user has read them.
      const kept = this.#open.findLastIndex((step) => [step.id, step.endId].includes(targetId));
      if (kept >= 0 && targetId) this.#open.length = kept + 1;
    } else if (type === "message" && !isHostsOwn(message) && appendMode !== "side") {
      const at = new Date(timestamp as string).getTime() || 0;
      yield* this.#cutBefore(message);
      this.#open.push({ message, id: typeof id === "string" ? id : undefined, at });
    } else if (last) {
      last.endId = id ?? last.endId;
    } else if (type === "compaction" && this.#history.length === 0) {
      // The transcript opens with a summary, so the calls before it are not here.
      this.#history.push({ role: "compactionSummary" });
    }
  }

  /** Yields what is left at the transcript's end. */
  *finish() {
    yield* this.#cutBefore(undefined);
    yield* this.#close(this.#open.length);
  }

  /** Whether a user message began a turn shows only once the `next` message names its run. */
  *#cutBefore(next: unknown) {
    const recent = this.#open.slice(-3).map(({ message }) => message);
    const last = recent.at(-1);
    if (roleOf(last) === "user") {
      if (!continuesTurn([...recent, next], recent.length - 1))
        yield* this.#close(this.#open.length - 1);
    } else if (roleOf(next) === "assistant" && runOf(last) && runOf(next)) {
      if (runOf(last) === runOf(next)) return;
      // The host does not store the prompt of every run that it starts itself.
      yield* this.#close(this.#open.length);
      this.#open.push({ message: { role: "user", content: UNTOLD_WAKE } });
    }
  }

  /** Reads the first `count` open messages as a turn. */
  *#close(count: number): Generator<NamedTurn> {
    const steps = this.#open.splice(0, count);
    const messages = this.#history.concat(steps.map(({ message }) => message));
    // Keeps more history than a turn reads, so that the next turn can tell that there is older history.
    const isLong = this.#history.length > 2 * EARLIER_MESSAGES;
    this.#history = isLong ? messages.slice(-EARLIER_MESSAGES - 1) : messages;
    const spoken = steps.filter(isSpoken);
    const end = spoken.at(-1);
    if (!end || !isRecord(end.message)) return;
    this.#turns++;
    const run = runOf(end.message);
    const runId = typeof run === "string" ? run : undefined;
    const turn = readTurn(messages, { memory: this.#memory });
    // Turns without a time are remembered by their place, which a cut changes.
    if (isLong) this.#memory.clear();
    yield {
      id: spoken.find(({ id }) => id)?.id ?? `turn-${this.#turns}`,
      turn: { ...turn, at: turn.at ?? end.at },
      at: end.at,
      runId,
      origin: runId ? `${runId} ${end.message.timestamp}` : end.id,
    };
  }
}

/** The turns of a transcript that is at hand as a whole. */
export function* turnsIn(events: Iterable<unknown>): Generator<NamedTurn> {
  const conversation = new Conversation();
  for (const event of events) if (isRecord(event)) yield* conversation.add(event);
  yield* conversation.finish();
}
