// The turns before the one in hand. A session can be long, so each is read only when something is
// wanted of it, and what was worked out is remembered for the session's next turn.
import { isRecord } from "../json.ts";
import { findStart } from "./boundaries.ts";
import type { Exchange, PastTurn, SessionMemory } from "./turn.ts";

const timeOf = (message: unknown): number =>
  isRecord(message) && typeof message.timestamp === "number" ? message.timestamp : Number.NaN;

/** The turns between two places in a history, the latest first. `memory` is left with theirs alone. */
export function pastTurns(
  history: readonly unknown[],
  [floor, start]: [number, number],
  readBetween: (from: number, to: number) => Exchange,
  memory: SessionMemory,
): PastTurn[] {
  const turns: PastTurn[] = [];
  const known = new Map(memory);
  memory.clear();
  for (let end = start; end > floor;) {
    const [from, to] = [findStart(history, end, floor), end];
    // A turn is known by its time, since its place changes when older ones are dropped.
    const time = timeOf(history[from]);
    const key = `${time < timeOf(history[to]) ? time : `${time} ${from}`} ${to - from}`;
    const notes = known.get(key) ?? {};
    memory.set(key, notes);
    let exchange: Exchange | undefined;
    const read = () => (exchange ??= readBetween(from, to));
    turns.push({
      age: turns.length + 1,
      read,
      recall: <T>(name: string, work: (exchange: Exchange) => T) =>
        (notes[name] ??= work(read())) as T,
    });
    end = from;
  }
  return turns;
}
