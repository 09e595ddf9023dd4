import { setBounded } from "../bounded-map.ts";
import { type Capture, emptied, whoseIs } from "../capture/capture.ts";
import { policyOf } from "../config/policy.ts";
import type { Config } from "../config/schema.ts";
import type { Correctable } from "../correct/corrector.ts";
import { isSelected, type Selection } from "../sessions.ts";
import { skipped } from "./rows.ts";

/** How many turns are remembered that have not ended yet, or have their row already. */
const MAX_AT_REST = 200;
/** How long after its latest attempt a turn is taken as over, if the host never says so. */
const PATIENCE_MS = { answered: 2 * 60_000, unanswered: 60 * 60_000 };

/** What a hook hands to the pipeline, and a pipeline that stops to the next. */
export type Arrival = Omit<Correctable, "policy">;

/** A turn on its way to its row. Every stage works on this one record. */
export interface LiveTurn extends Correctable {
  /** Aborted, with the outcome to record, when the turn's session is forgotten or excluded. */
  halt: AbortController;
  /** Present while more attempts may come. */
  waiting?: { giveUp: AbortController; timer?: NodeJS.Timeout };
  /** Resolves when its row is stored or waits for the disk. */
  work?: Promise<void>;
}

/** Waits for another attempt, for as long as the latest one makes that likely. */
export function expectMore(turn: LiveTurn): void {
  const waiting = (turn.waiting ??= { giveUp: new AbortController() });
  clearTimeout(waiting.timer);
  const patienceMs = PATIENCE_MS[turn.capture.isAnswered ? "answered" : "unanswered"];
  waiting.timer = setTimeout(() => waiting.giveUp.abort(), patienceMs);
}

/** Drops the turn's words, and ends its wait or its review. */
export function withdraw(turn: LiveTurn, reason: "forgotten" | "excluded"): void {
  turn.capture = emptied(turn.capture, reason);
  turn.asked?.refund();
  turn.asked = undefined;
  turn.waiting?.giveUp.abort();
  turn.halt.abort(skipped(reason));
}

/** The turns that the pipeline knows, by run id. */
export class Turns {
  /** Those that are owed a row. */
  readonly open = new Map<string, LiveTurn>();
  /** A revision is asked for before a turn ends, and a reply can go out after its row is written. */
  readonly #atRest = new Map<string, LiveTurn>();
  readonly #config: Config;

  constructor(config: Config) {
    this.#config = config;
  }

  get(runId: string): LiveTurn | undefined {
    return this.open.get(runId) ?? this.#atRest.get(runId);
  }

  /** The turn that a capture belongs to. A new one gets its policy here. */
  of(capture: Capture): LiveTurn {
    const known = this.get(capture.runId);
    if (known) return known;
    const turn = {
      capture,
      policy: policyOf(this.#config, whoseIs(capture)),
      halt: new AbortController(),
    };
    setBounded(this.#atRest, capture.runId, turn, MAX_AT_REST);
    return turn;
  }

  /** From now on the turn is owed a row. */
  begin(turn: LiveTurn): void {
    this.#atRest.delete(turn.capture.runId);
    this.open.set(turn.capture.runId, turn);
  }

  end(runId: string): void {
    const turn = this.open.get(runId);
    this.open.delete(runId);
    // Only a turn with a chat can still have a reply on its way.
    if (turn?.chat) setBounded(this.#atRest, runId, turn, MAX_AT_REST);
  }

  /** For the next pipeline: the turns that are owed a row, or whose reply is owed a warning. */
  unfinished(): Arrival[] {
    const unwarned = this.#atRest
      .values()
      .filter((it) => it.hasRow && it.faults?.length && !it.isWarned);
    return [...this.open.values(), ...unwarned].map(
      ({ capture, chat, origin, faults, isWarned, hasRow }) => ({
        capture,
        chat,
        origin,
        faults,
        isWarned,
        hasRow,
      }),
    );
  }

  /** The owner has saved other settings, and they hold for the turns in progress too. */
  renewPolicies(): void {
    for (const turn of [...this.open.values(), ...this.#atRest.values()])
      turn.policy = policyOf(this.#config, whoseIs(turn.capture));
  }

  /** Drops these sessions' turns, but for the open ones. */
  dropAtRest(selection: Selection): void {
    for (const [runId, { capture }] of this.#atRest)
      if (isSelected(selection, capture)) this.#atRest.delete(runId);
  }
}
