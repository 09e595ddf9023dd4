import { type Capture, emptied, whoseIs } from "../capture/capture.ts";
import { policyOf } from "../config/policy.ts";
import type { Config } from "../config/schema.ts";
import type { Correctable } from "../correct/turn.ts";
import type { Review, Send } from "./reviews.ts";
import { skipped } from "./rows.ts";

/** How many turns are remembered that have not ended yet, and how many that have their row already. */
const MAX_AT_REST = 200;
/** How long after its latest attempt a turn is taken as over, if the host never says so. */
const PATIENCE_MS = { answered: 2 * 60_000, unanswered: 60 * 60_000 };

/** What outlasts a reload. */
interface Lasting extends Omit<Correctable, "policy"> {
  /** Oldest first. There are several only if the agent went on after its words were reviewed. */
  reviews: Review[];
  /** Those of its messages that had a review or a finding. */
  sends?: Send[];
  /** The gist of an answer that is still on its way to a chat. It is not masked. */
  unsent?: string;
  heldMs?: number;
  /** It was sent back by blocking a `message` call. */
  wasBlocked?: boolean;
}

/** What a hook hands to the pipeline, and a pipeline that stops to the next. */
export interface Arrival extends Partial<Lasting> {
  capture: Capture;
  /** The answer as the agent wrote it. */
  answer?: string;
  /** It has not ended yet, or has its row already. */
  isAtRest?: boolean;
}

/** A turn on its way to its row. Every stage works on this one record. */
export interface LiveTurn extends Lasting, Correctable {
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
  turn.asked = turn.messages = turn.sends = turn.unsent = undefined;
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

  all(): LiveTurn[] {
    return [...this.open.values(), ...this.#atRest.values()];
  }

  /** The turn that a capture belongs to. A new one gets its policy here. */
  of(capture: Capture): LiveTurn {
    const known = this.get(capture.runId);
    if (known) return known;
    const turn = {
      capture,
      policy: policyOf(this.#config, whoseIs(capture)),
      halt: new AbortController(),
      reviews: [],
    };
    this.#rest(turn);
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
    if (turn?.chat) this.#rest(turn);
  }

  /** A turn that is still running outlasts those that have their rows. */
  #rest(turn: LiveTurn): void {
    this.#atRest.set(turn.capture.runId, turn);
    const alike = [...this.#atRest.values()].filter(({ hasRow }) => hasRow === turn.hasRow);
    if (alike.length > MAX_AT_REST) this.#atRest.delete(alike[0]?.capture.runId ?? "");
  }

  /** For the next pipeline: the turns that are owed a row, have not ended, or have a reply on its way. */
  unfinished(): Arrival[] {
    return this.all()
      .map((turn) => {
        const { policy: _policy, halt: _halt, waiting: _waiting, work: _work, ...lasting } = turn;
        return { ...lasting, asked: undefined, isAtRest: !this.open.has(turn.capture.runId) };
      })
      .filter(({ isAtRest, hasRow, unsent }) => !isAtRest || !hasRow || unsent);
  }

  /** The owner has saved other settings, and they hold for the turns in progress too. */
  renewPolicies(): void {
    for (const turn of this.all()) turn.policy = policyOf(this.#config, whoseIs(turn.capture));
  }

  /** Drops the turns that match, and ends their reviews, but for the open ones. */
  dropAtRest(matches: (capture: Capture) => boolean, reason: "forgotten" | "excluded"): void {
    for (const [runId, turn] of this.#atRest) {
      if (!matches(turn.capture)) continue;
      withdraw(turn, reason);
      this.#atRest.delete(runId);
    }
  }
}
