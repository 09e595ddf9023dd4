import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  EARLIER_MESSAGES,
  continuesTurn,
  readTurn,
  roleOf,
  runOf
} from "./chunk-4MBKF2YO.js";
import {
  UNTOLD_WAKE
} from "./chunk-L6M4BXF2.js";
import {
  GAPS
} from "./chunk-YQDAMSAZ.js";
import {
  isRecord
} from "./chunk-UGT5FAYN.js";

// src/surfaces/check/conversation.ts
var isHostsOwn = (message) => isRecord(message) && message.role === "assistant" && (message.provider === "openclaw" || message.openclawDeliveryMirror !== void 0);
var isSpoken = ({ message }) => roleOf(message) === "user" || roleOf(message) === "assistant";
var Conversation = class {
  #history = [];
  #open = [];
  #turns = 0;
  #memory = /* @__PURE__ */ new Map();
  /** Yields the turns that this event shows to be over. */
  *add({ type, id, timestamp, message, targetId, appendMode }) {
    const last = this.#open.at(-1);
    if (type === "session" || type === "reset") {
      yield* this.finish();
      this.#history = [];
      this.#memory.clear();
    } else if (type === "leaf") {
      const kept = this.#open.findLastIndex((step) => [step.id, step.endId].includes(targetId));
      if (kept >= 0 && targetId) this.#open.length = kept + 1;
    } else if (type === "message" && !isHostsOwn(message) && appendMode !== "side") {
      const at = new Date(timestamp).getTime() || 0;
      yield* this.#cutBefore(message);
      this.#open.push({ message, id: typeof id === "string" ? id : void 0, at });
    } else if (last) {
      last.endId = id ?? last.endId;
    } else if (type === "compaction" && this.#history.length === 0) {
      this.#history.push({ role: "compactionSummary" });
    }
  }
  /** Yields what is left at the transcript's end. */
  *finish() {
    yield* this.#cutBefore(void 0);
    yield* this.#close(this.#open.length);
  }
  /** Whether a user message began a turn shows only once the `next` message names its run. */
  *#cutBefore(next) {
    const recent = this.#open.slice(-3).map(({ message }) => message);
    const last = recent.at(-1);
    if (roleOf(last) === "user") {
      if (!continuesTurn([...recent, next], recent.length - 1))
        yield* this.#close(this.#open.length - 1);
    } else if (roleOf(next) === "assistant" && runOf(last) && runOf(next)) {
      if (runOf(last) === runOf(next)) return;
      yield* this.#close(this.#open.length);
      this.#open.push({ message: { role: "user", content: UNTOLD_WAKE } });
    }
  }
  /** Reads the first `count` open messages as a turn. */
  *#close(count) {
    const steps = this.#open.splice(0, count);
    const messages = this.#history.concat(steps.map(({ message }) => message));
    const isLong = this.#history.length > 2 * EARLIER_MESSAGES;
    this.#history = isLong ? messages.slice(-EARLIER_MESSAGES - 1) : messages;
    const spoken = steps.filter(isSpoken);
    const end = spoken.at(-1);
    if (!end || !isRecord(end.message)) return;
    this.#turns++;
    const run = runOf(end.message);
    const runId = typeof run === "string" ? run : void 0;
    const turn = readTurn(messages, { memory: this.#memory });
    if (isLong) this.#memory.clear();
    yield {
      id: spoken.find(({ id }) => id)?.id ?? `turn-${this.#turns}`,
      turn: { ...turn, at: turn.at ?? end.at },
      at: end.at,
      runId,
      origin: runId ? `${runId} ${end.message.timestamp}` : end.id
    };
  }
};
function* turnsIn(events) {
  const conversation = new Conversation();
  for (const event of events) if (isRecord(event)) yield* conversation.add(event);
  yield* conversation.finish();
}

// src/surfaces/check/unchecked.ts
var UNCHECKED = {
  ...GAPS,
  language: "the answer is too short to tell its language, or in one that the checks do not know",
  "no-answer": "the turn has no answer, since it failed, was stopped or is still running",
  disk: "an action claim rests on a file, and today's disk does not show how it was then",
  "check-failed": "a check failed with an error"
};
var NO_CONTENT = new RegExp("^\\P{L}*(?:(?:hello|hi|hey|thanks)\\P{L}*)?$", "iu");
function whyUnchecked({ partial, ending, answer }, language) {
  if (partial) return partial;
  if (ending === "silent") return void 0;
  if (ending !== "answered") return "no-answer";
  return language || NO_CONTENT.test(answer) ? void 0 : "language";
}

export {
  Conversation,
  turnsIn,
  UNCHECKED,
  whyUnchecked
};
