import { setTimeout as sleep } from "node:timers/promises";
import { readSuspension } from "../admission/kill-switch.ts";
import type { Spending } from "../admission/spending.ts";
import { setBounded } from "../bounded-map.ts";
import type { Config, Way } from "../config/schema.ts";
import { type Logger, messageOf } from "../errors.ts";
import { readDismissals } from "../ledger/dismissals.ts";
import type { Row } from "../ledger/row.ts";
import type { Capture, Content } from "../pipeline/capture.ts";
import { isSelected, type Selection } from "../sessions.ts";
import { type Case, Cases, type Run } from "./cases.ts";
import { type Fault, faultsIn, undismissed } from "./faults.ts";
import { note, revision } from "./instructions.ts";
import { Notes } from "./notes.ts";
import { withCorrections } from "./row.ts";
import { laterWarning, warningLine } from "./warnings.ts";

/** The longest that a turn or a reply waits for us. */
export const MAX_DELAY_MS = 250;
/** How long a reply has to pass the hook that adds its line, before a message is sent in its place. */
const REPLY_MS = 3_000;
const HOST_MS = 10_000;
const REMEMBERED_RUNS = 500;

/** How to reach the person and the job behind one turn. */
export interface Origin {
  /** Sends a message to where the reply went. False if there is no such place. */
  send(text: string): Promise<boolean>;
  /** Adds the follow-up job and returns its id, if the turn can have one and `admit` agrees. */
  followUp(faults: Fault[], admit: () => boolean): Promise<string | undefined>;
}

/** A finished turn. It is not stored, so no message or follow-up comes long after a restart. */
export interface Finished extends Pick<Content, "language" | "hasWork"> {
  run: Run;
  origin: Origin;
  faults: Fault[];
  isWarned?: boolean;
  hasRow?: boolean;
}

export interface CorrectorOptions {
  dir: string;
  config: Pick<Config, "correct">;
  now: () => number;
  log: Logger;
  spending: Spending;
  /** By run id. It may be that of an earlier corrector, from before a reload. */
  finished: Map<string, Finished>;
}

async function within<T>(ms: number, work: Promise<T>): Promise<T> {
  const late = sleep(ms, undefined, { ref: false }).then(() => {
    throw new Error(`it took more than ${ms} ms`);
  });
  return Promise.race([work, late]);
}

/**
 * Decides what is done about a false report. A turn gets at most one of `revise`, `follow-up` and
 * `note`, and a turn that answers one of them gets none, so no correction can loop. `warn` asks nothing
 * of the agent, and so applies to any answer. The methods are in the order of a turn's life.
 */
export class Corrector {
  readonly cases: Cases;
  readonly #notes: Notes;
  readonly #options: CorrectorOptions;
  /** Revisions that were asked for, and that the host has neither begun nor refused. */
  readonly #asked = new Map<string, { capture: Capture; refund(): void }>();

  constructor(options: CorrectorOptions) {
    this.#options = options;
    this.cases = new Cases(options.dir, options.now, options.log);
    this.#notes = new Notes(this.cases);
  }

  /** The note for a run that is starting. */
  async noteFor(run: Run, prompt: string): Promise<string | undefined> {
    const told: Fault[] = [];
    for (const due of this.#notes.dueTo(run, prompt)) {
      if (!this.#isOn("note")) break;
      const faults = await within(MAX_DELAY_MS, this.#open(due.note ?? [], due.runId));
      if (faults.length > 0) this.#notes.offer(due, run.runId);
      else this.cases.update(due, (it) => delete it.note);
      told.push(...faults);
    }
    return told.length > 0 ? note(told) : undefined;
  }

  /** Why an answer that has not gone out must be given again, if it must. */
  async revisionOf(capture: Capture): Promise<string | undefined> {
    const { runId, body } = capture;
    this.passBegan(runId);
    if (body.type !== "content" || this.#isCorrection(capture)) return undefined;
    const faults = await within(MAX_DELAY_MS, this.#open(faultsIn(body), runId));
    const leave = faults.length > 0 && this.#isOn("revise") && this.#admit(runId);
    if (!leave) return undefined;
    setBounded(this.#asked, runId, { capture, refund: leave.refund }, REMEMBERED_RUNS);
    return revision(faults);
  }

  /** The model is called again. That is the only sign that the host has allowed a revision. */
  passBegan(runId: string): void {
    const { capture } = this.#asked.get(runId) ?? {};
    if (capture?.body.type !== "content") return;
    const { findings } = capture.body.evidence;
    this.#asked.delete(runId);
    this.cases.update(capture, (it) => {
      it.ways.push("revise");
      it.revised = findings;
    });
  }

  /** Charges a model's use to the daily budget, if the run is a revision or a follow-up. */
  used(run: Run, tokens: number): void {
    const isPaid = this.cases.of(run.runId)?.revised ?? this.#answered(run).at(-1)?.followUp;
    if (isPaid) this.#options.spending.charge(tokens);
  }

  /** An attempt has ended. The checks' findings are ready now, since the next turn may not wait for a review. */
  attempted(capture: Capture, origin: Origin): void {
    const { runId, sessionKey, trigger, body } = capture;
    this.#asked.get(runId)?.refund();
    this.#asked.delete(runId);
    this.#notes.attempted(capture);
    if (body.type !== "content") return;
    const { language, hasWork } = body;
    const faults = faultsIn(body);
    const turn = { run: { runId, sessionKey, trigger }, origin, faults, language, hasWork };
    const { finished } = this.#options;
    setBounded(finished, runId, { ...finished.get(runId), ...turn }, REMEMBERED_RUNS);
    this.#leaveNote(capture, faults);
  }

  /** The line to add to a run's reply. It is given once. */
  async lineFor(runId: string): Promise<string | undefined> {
    const turn = this.#options.finished.get(runId);
    if (!turn || turn.faults.length === 0) return undefined;
    const faults = await within(MAX_DELAY_MS, this.#open(turn.faults, runId));
    if (faults.length === 0 || turn.isWarned || !this.#isOn("warn")) return undefined;
    turn.isWarned = true;
    if (!turn.hasRow) this.cases.update(turn.run, ({ ways }) => ways.push("warn"));
    return warningLine(faults, turn);
  }

  /** The review is over. Does what is left to do, and returns the row with all that was done. */
  async settle(capture: Capture, row: Row, isStopping: boolean): Promise<Row> {
    const { runId, body } = capture;
    const turn = this.#options.finished.get(runId);
    await this.#attempt(runId, async () => {
      if (body.type !== "content") return;
      const faults = await this.#open(faultsIn(body, row.findings), runId);
      if (turn) turn.faults = faults;
      if (turn && faults.length > 0 && !isStopping) {
        if (body.repliedBy) await this.#attempt(runId, () => this.#warnLater(turn, capture));
        await this.#attempt(runId, () => this.#followUp(turn));
      }
      this.#leaveNote(capture, faults);
    });
    if (turn) turn.hasRow = true;
    const own = this.cases.of(runId);
    const answered = this.#answered(capture);
    const corrected = withCorrections(row, capture, own, answered.at(-1)?.runId);
    if (own)
      this.cases.update(own, (it) => Object.assign(it, { hasRow: true, revised: undefined }));
    for (const each of answered) {
      this.cases.update(each, (it) => Object.assign(it, { note: undefined, followUp: undefined }));
    }
    return corrected;
  }

  /** Nothing more is done about the turns of these sessions. Returns how many cases were open. */
  forget(selection: Selection, isDryRun: boolean): number {
    const { finished } = this.#options;
    for (const [runId, { run }] of isDryRun ? [] : finished) {
      if (isSelected(selection, run)) finished.delete(runId);
    }
    return this.cases.forget(selection, isDryRun);
  }

  async #warnLater(turn: Finished, { capturedAt }: Capture): Promise<void> {
    const { now, config } = this.#options;
    if (turn.isWarned || !config.correct.includes("warn")) return;
    await sleep(Math.max(0, Math.min(REPLY_MS, capturedAt + REPLY_MS - now())));
    if (turn.isWarned || !this.#isOn("warn")) return;
    turn.isWarned = true;
    turn.isWarned = await within(HOST_MS, turn.origin.send(laterWarning(turn)));
    if (turn.isWarned) this.cases.update(turn.run, ({ ways }) => ways.push("warn"));
  }

  async #followUp({ run, origin, faults }: Finished): Promise<void> {
    if (!this.#isOn("follow-up") || this.#isCorrection(run)) return;
    if (this.#notes.readerOf(this.cases.of(run.runId))) return;
    const admit = () => this.#admit(run.runId) !== undefined;
    const jobId = await within(HOST_MS, origin.followUp(faults, admit));
    if (!jobId) return;
    this.cases.update(run, (it) => {
      it.ways.push("follow-up");
      it.followUp = jobId;
    });
  }

  #leaveNote(capture: Capture, faults: Fault[]): void {
    const hasHadPass =
      this.#isCorrection(capture) || this.cases.of(capture.runId)?.ways.includes("follow-up");
    this.#notes.leave(
      capture,
      faults.length > 0 && !hasHadPass && this.#isOn("note") ? faults : [],
    );
  }

  /** The cases whose note or follow-up this run answers. */
  #answered({ runId, sessionKey }: Run): Case[] {
    return this.cases.all.filter(
      (it) =>
        this.#notes.readerOf(it) === runId ||
        (it.followUp && `${sessionKey}:`.includes(`:cron:${it.followUp}:`)),
    );
  }

  #isCorrection(run: Run): boolean {
    return this.#answered(run).length > 0 || this.cases.of(run.runId)?.revised !== undefined;
  }

  #isOn(way: Way): boolean {
    return this.#options.config.correct.includes(way) && !readSuspension(this.#options.dir);
  }

  /** Rejects if the dismissals cannot be read, and then nothing is done. */
  async #open(faults: Fault[], runId: string): Promise<Fault[]> {
    if (faults.length === 0) return faults;
    return undismissed(faults, runId, await readDismissals(this.#options.dir));
  }

  #admit(runId: string) {
    const { spending, log } = this.#options;
    const leave = spending.admitCorrection();
    if (!leave) {
      const cause = spending.failure ?? "maxCorrectionsPerHour or dailyTokenBudget is reached";
      log.warn(`Run ${runId} gets no correcting pass: ${cause}.`);
    }
    return leave;
  }

  #attempt(runId: string, work: () => Promise<void>): Promise<void> {
    const { log } = this.#options;
    return work().catch((error) => log.warn(`Could not correct run ${runId}: ${messageOf(error)}`));
  }
}
