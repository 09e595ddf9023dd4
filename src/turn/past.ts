// The turns before the one in hand. A session can be long, so each is read only when something is
// wanted of it, and what was worked out is remembered for the session's next turn.
import { isRecord } from "../json.ts";
import { findStart } from "./boundaries.ts";
import type { Exchange, Notes, PastTurn, SessionMemory } from "./turn.ts";

const timeOf = (message: unknown): number =>
  isRecord(message) && typeof message.timestamp === "number" ? message.timestamp : Number.NaN;

class Remembered implements PastTurn {
  readonly age: number;
  previous?: PastTurn;
  readonly #notes: Notes;
  readonly #read: () => Exchange;
  #exchange?: Exchange;

  constructor(age: number, notes: Notes, read: () => Exchange) {
    this.age = age;
    this.#notes = notes;
    this.#read = read;
  }

  read(): Exchange {
    return (this.#exchange ??= this.#read());
  }

  recall<T>(name: string, work: (exchange: Exchange) => T): T {
    return (this.#notes[name] ??= work(this.read())) as T;
  }
}

/** The turns between two places in a history, the latest first, and blank notes for the one that follows. */
export function pastTurns(
  history: readonly unknown[],
  [floor, start]: [number, number],
  readBetween: (from: number, to: number) => Exchange,
  memory: SessionMemory,
): { past: PastTurn[]; notes: Notes } {
  const past: PastTurn[] = [];
  const keys: string[] = [];
  for (let end = start; end > floor;) {
    const from = findStart(history, end, floor);
    const to = end;
    // A turn is known by its time, since its place changes when older ones are dropped.
    const time = timeOf(history[from]);
    const key = `${time < timeOf(history[to]) ? time : `${time} ${from}`} ${to - from}`;
    if (!memory.has(key)) memory.set(key, {});
    keys.push(key);
    past.push(new Remembered(keys.length, memory.get(key) as Notes, () => readBetween(from, to)));
    end = from;
  }
  past.forEach((turn, index) => (turn.previous = past[index + 1]));
  // What is remembered of turns that have left the history goes too.
  if (memory.size > keys.length) {
    for (const key of new Set(memory.keys()).difference(new Set(keys))) memory.delete(key);
  }
  const notes = {};
  const time = timeOf(history[start]);
  if (time > timeOf(history[start - 1]) || start === 0)
    memory.set(`${time} ${history.length - start}`, notes);
  return { past, notes };
}
