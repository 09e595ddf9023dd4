// Carries turns from the hook to the service, and from a service that stops to the next. The host loads
// several copies of the plugin into one process, and runs the hooks in another copy than the service.
import { emptied } from "../capture/capture.ts";
import { Spool } from "../capture/spool.ts";
import { messageOf } from "../errors.ts";
import type { Leftovers } from "../pipeline/pipeline.ts";
import type { Arrival } from "../pipeline/turns.ts";
import { isSelected, type Selection } from "../sessions.ts";
import { sharedState } from "../shared-state.ts";

/** The inbox fills only while no service is running to empty it. */
const MAX_TURNS = 1_000;

interface Health {
  lastTurnAt?: number;
  /** Turns that found the inbox full. */
  droppedTurns: number;
  /** Why the spool cannot be written at present. */
  spoolFailure?: string;
}

const state = sharedState("inbox.v1", () => ({
  turns: new Map<string, Arrival>(),
  unwritten: [] as Leftovers["unwritten"],
  health: { droppedTurns: 0 } as Health,
  wake: () => {},
}));

function trySpool(write: () => void): void {
  try {
    write();
    state.health.spoolFailure = undefined;
  } catch (error) {
    state.health.spoolFailure = messageOf(error);
  }
}

export const inbox = {
  health: state.health as Readonly<Health>,

  /** Hands an attempt over: through memory, and through the disk in case of a crash. */
  put(arrival: Arrival, dir: string): void {
    const { turns, health } = state;
    const { capture } = arrival;
    health.lastTurnAt = capture.capturedAt;
    if (turns.size >= MAX_TURNS && !turns.has(capture.runId)) return void health.droppedTurns++;
    trySpool(() => new Spool(dir).put(capture));
    // What a stopped pipeline knew of the turn stays with it.
    turns.set(capture.runId, Object.assign(arrival, { ...turns.get(capture.runId), ...arrival }));
    state.wake();
  },

  /** Clears the spool's failure once the disk is mended, since the next turn may be long in coming. */
  retrySpool(dir: string): void {
    if (state.health.spoolFailure) trySpool(() => new Spool(dir).assertWritable());
  },

  /** Keeps what a stopped pipeline left, so that a reload loses nothing even if the disk is unwritable. */
  putBack({ turns, unwritten }: Leftovers): void {
    for (const turn of turns) {
      const { runId } = turn.capture;
      state.turns.set(runId, { ...turn, ...state.turns.get(runId) });
    }
    state.unwritten.push(...unwritten);
    state.wake();
  },

  takeTurns(): Arrival[] {
    const turns = [...state.turns.values()];
    state.turns.clear();
    return turns;
  },

  takeUnwritten: () => state.unwritten.splice(0),

  /** Takes one attempt out. False if a service has taken it, or a later attempt has replaced it. */
  take(arrival: Arrival): boolean {
    const { runId } = arrival.capture;
    return state.turns.get(runId) === arrival && state.turns.delete(runId);
  },

  /** Resolves when something is next put in. */
  next: () => new Promise<void>((resolve) => (state.wake = resolve)),

  /** Drops the words of these sessions' turns, and leaves their claim to a row. */
  forget(selection: Selection): void {
    for (const [runId, { capture, hasRow, isAtRest }] of state.turns) {
      if (isSelected(selection, capture))
        state.turns.set(runId, { capture: emptied(capture, "forgotten"), hasRow, isAtRest });
    }
  },
};
