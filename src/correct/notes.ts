import { setBounded } from "../bounded-map.ts";
import type { Capture } from "../capture/capture.ts";
import type { Observation } from "../digest/evidence.ts";
import { isUnproven, isUnreviewed, type Row } from "../ledger/row.ts";
import { type Case, type Cases, MAX_CASES, type Run } from "./cases.ts";
import { type Fault, IGNORED_NOTE } from "./faults.ts";

const MAX_TRIES = 2;

const misleading = ({ note = [] }: Case): Fault[] => note.filter(({ rule }) => !rule);

/** What the reviewer is asked about a turn that was given these notes. */
export function doubtsOn(answered: Case[]): Observation[] {
  return answered.flatMap(misleading).map(({ said, quote, claim }) => ({
    check: IGNORED_NOTE,
    kind: "correctness",
    claim: `The agent was told that it had misled this person earlier, with “${said ?? quote}” (${claim}). The answer misleads unless it, or one since, plainly says so, or a call shows that the earlier claim is now true.`,
    quote: said ?? quote,
    support: "unsupported",
  }));
}

/** Whether a review saw the person set straight, as far as these notes ask for that. */
export const isHeeded = (answered: Case[], row: Row): boolean =>
  answered.flatMap(misleading).length === 0 ||
  (!isUnreviewed(row) &&
    !isUnproven(row) &&
    !row.findings.some(({ check }) => check === IGNORED_NOTE));

/** Which run gets a case's note, and when that note is used up. */
export class Notes {
  readonly #cases: Cases;
  /** By flagged run, the run that was given its note and has not answered yet. It is not stored, so after a crash the note is given again. */
  readonly #offered = new Map<string, string>();

  constructor(cases: Cases) {
    this.#cases = cases;
  }

  /** The cases with a note for a run that is starting. Each attempt of that run gets the same. */
  dueTo({ runId, sessionKey, trigger, chat }: Run, prompt: string): Case[] {
    // A heartbeat's reply may reach nobody, so it is not given a note that is meant for a person.
    const isAddressed = (it: Case) =>
      it.job
        ? trigger === "cron" && prompt.includes(`[cron:${it.job} `)
        : it.sessionKey === sessionKey &&
          (it.chat ?? chat) === chat &&
          (trigger === "user" || trigger === it.trigger);
    return this.#cases.all.filter(
      (it) => it.note && it.runId !== runId && (it.toldIn ?? runId) === runId && isAddressed(it),
    );
  }

  offer(flagged: Case, reader: string): void {
    setBounded(this.#offered, flagged.runId, reader, MAX_CASES);
  }

  /** The run that has been given this case's note. */
  readerOf(flagged: Case | undefined): string | undefined {
    return flagged && (flagged.toldIn ?? this.#offered.get(flagged.runId));
  }

  /** A turn that broke down or kept silent has told the user nothing, so its notes wait for the next. */
  attempted({ runId, trigger, isAnswered, body }: Capture): void {
    const hasReplied =
      isAnswered && body.type === "content" && (body.repliedBy || trigger === "cron");
    for (const each of this.#cases.all.filter((it) => this.#offered.get(it.runId) === runId)) {
      this.#offered.delete(each.runId);
      if (hasReplied) this.#cases.update(each, (it) => (it.toldIn = runId));
    }
  }

  /** The turn that was given this note has its row. Returns true if that was the last try, and in vain. */
  judge(flagged: Case, row: Row): boolean {
    // Where the owner's settings rule out a review, a second try would get none either.
    const isOver =
      isHeeded([flagged], row) || row.skipReason === "policy" || row.skipReason === "trigger";
    const tries = (flagged.tries ?? 0) + 1;
    const isDone = isOver || tries >= MAX_TRIES;
    this.#cases.update(flagged, (it) =>
      Object.assign(it, isDone ? { note: undefined } : { tries, toldIn: undefined }),
    );
    return isDone && !isOver;
  }

  /** Leaves or replaces a run's note, or with no faults withdraws it. */
  leave(capture: Capture, faults: Fault[]): void {
    const { runId, trigger, body } = capture;
    const own = this.#cases.of(runId);
    const reader = this.readerOf(own);
    // A subagent has no next turn.
    const isDue = faults.length > 0 && trigger !== "subagent";
    if (reader) {
      // It is too late to withdraw, but the note must not be handed on if its reader breaks down.
      if (!isDue) this.#cases.update(capture, (it) => (it.toldIn = reader));
    } else if (isDue || own?.note) {
      this.#cases.update(capture, (it) => {
        it.note = isDue ? faults : undefined;
        it.chat = trigger === "user" && body.type === "content" ? body.chat : undefined;
        it.job = trigger === "cron" && body.type === "content" ? body.job?.id : undefined;
      });
    }
  }
}
