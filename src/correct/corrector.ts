import { setTimeout as sleep } from "node:timers/promises";
import { readSuspension } from "../admission/kill-switch.ts";
import type { Spending } from "../admission/spending.ts";
import type { Capture, Content } from "../capture/capture.ts";
import type { Policy } from "../config/policy.ts";
import type { Way } from "../config/schema.ts";
import { type Logger, messageOf } from "../errors.ts";
import { readDismissals } from "../ledger/dismissals.ts";
import type { Row } from "../ledger/row.ts";
import type { Spent } from "../ledger/spend.ts";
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

/** Where the host says that a run's reply goes. The ids lack what a channel needs to send. */
export interface Chat {
  channel?: string;
  channelId?: string;
  senderId?: string;
}

/** How to reach the person and the job behind one turn. */
export interface Origin {
  /** Sends a message to where the reply went. False if there is no such place. */
  send(text: string): Promise<boolean>;
  /** Adds the follow-up job and returns its id, if the turn can have one and `admit` agrees. */
  followUp(faults: Fault[], admit: () => boolean): Promise<string | undefined>;
}

/** The part of the pipeline's `LiveTurn` that this stage reads and writes. It is declared here since imports run one way. */
export interface Correctable {
  /** The latest attempt. */
  capture: Capture;
  policy: Policy;
  /** It is not stored, so no message or follow-up comes long after a restart. */
  chat?: Chat;
  origin?: Origin;
  /** Code's findings at first, and after the review all that stand. */
  faults?: Fault[];
  /** A revision that was asked for, and that the host has neither begun nor refused. */
  asked?: { draft: Content; refund(): void };
  isWarned?: boolean;
  hasRow?: boolean;
}

export interface CorrectorOptions {
  dir: string;
  now: () => number;
  log: Logger;
  originOf(capture: Capture, chat: Chat): Origin;
}

async function within<T>(ms: number, work: Promise<T>): Promise<T> {
  const late = sleep(ms, undefined, { ref: false }).then(() => {
    throw new Error(`it took more than ${ms} ms`);
  });
  return Promise.race([work, late]);
}

/**
 * The pipeline's stage that decides what is done about a false report. A turn gets at most one of
 * `revise`, `follow-up` and `note`, and a turn that answers one of them gets none, so no correction can
 * loop. `warn` asks nothing of the agent, and so applies to any answer. The methods are in the order of
 * a turn's life. The pipeline calls `attempted` and `settle`, and the host's hooks call the others.
 */
export class Corrector {
  readonly cases: Cases;
  readonly #notes: Notes;
  readonly #options: CorrectorOptions;
  readonly #spending: Spending;

  constructor(options: CorrectorOptions, spending: Spending) {
    this.#options = options;
    this.#spending = spending;
    this.cases = new Cases(options.dir, options.now, options.log);
    this.#notes = new Notes(this.cases);
  }

  /** The note for a run that is starting. */
  async noteFor(run: Run, policy: Policy, prompt: string): Promise<string | undefined> {
    const told: Fault[] = [];
    for (const due of this.#notes.dueTo(run, prompt)) {
      if (!this.#isOn("note", policy)) break;
      const faults = await within(MAX_DELAY_MS, this.#undismissed(due.note ?? [], due.runId));
      if (faults.length > 0) this.#notes.offer(due, run.runId);
      else this.cases.update(due, (it) => delete it.note);
      told.push(...faults);
    }
    return told.length > 0 ? note(told) : undefined;
  }

  /** Why a draft, which is an answer that has not gone out, must be given again, if it must. */
  async revisionOf(turn: Correctable, { runId, body }: Capture): Promise<string | undefined> {
    this.modelCalled(turn);
    if (body.type !== "content" || this.#isCorrection(turn.capture)) return undefined;
    const faults = await within(MAX_DELAY_MS, this.#undismissed(faultsIn(body), runId));
    const permit = faults.length > 0 && this.#isOn("revise", turn.policy) && this.#admit(runId);
    if (!permit) return undefined;
    turn.asked = { draft: body, refund: permit.refund };
    return revision(faults);
  }

  /** The model is called for this turn. After `revisionOf`, that is the only sign that the host has allowed the revision. */
  modelCalled(turn: Correctable): void {
    if (!turn.asked) return;
    const { findings } = turn.asked.draft.evidence;
    turn.asked = undefined;
    this.cases.update(turn.capture, (it) => {
      it.ways.push("revise");
      it.revised = findings;
    });
  }

  /** Charges a model's use to the daily budget, if the run is a revision or a follow-up. */
  used(run: Run, spent: Spent): void {
    if (this.cases.of(run.runId)?.revised) this.#spending.charge("revision", spent);
    else if (this.#answered(run).at(-1)?.followUp) this.#spending.charge("follow-up", spent);
  }

  /** An attempt has ended. Code's findings are acted on now, since the next turn may not wait for a review. */
  attempted(turn: Correctable): void {
    const { capture, chat, policy } = turn;
    turn.asked?.refund();
    turn.asked = undefined;
    this.#notes.attempted(capture);
    if (capture.body.type !== "content" || policy.correct.length === 0) return;
    turn.origin ??= chat && this.#options.originOf(capture, chat);
    turn.faults = faultsIn(capture.body);
    this.#leaveNote(turn);
  }

  /** The line to add to the turn's reply. It is given once. */
  async lineFor(turn: Correctable): Promise<string | undefined> {
    const { runId } = turn.capture;
    const faults = await within(MAX_DELAY_MS, this.#undismissed(turn.faults ?? [], runId));
    const { body } = turn.capture;
    if (faults.length === 0 || body.type !== "content" || !this.#mayWarn(turn)) return undefined;
    turn.isWarned = true;
    if (!turn.hasRow) this.cases.update(turn.capture, ({ ways }) => ways.push("warn"));
    return warningLine(faults, body);
  }

  /** The review is over. Does what is left to do, and returns the row with all that was done. Never rejects. */
  async settle(turn: Correctable, row: Row, isStopping: boolean): Promise<Row> {
    const { capture, origin, policy } = turn;
    const { runId, body } = capture;
    await this.#orLog(runId, async () => {
      if (body.type !== "content") return;
      const standing = policy.correct.length > 0 ? faultsIn(body, row.findings) : [];
      const faults = (turn.faults = await this.#undismissed(standing, runId));
      if (origin && faults.length > 0 && !isStopping) {
        if (body.repliedBy) await this.#orLog(runId, () => this.#warnLater(turn, origin, body));
        await this.#orLog(runId, () => this.#followUp(turn, origin, faults));
      }
      this.#leaveNote(turn);
    });
    turn.hasRow = true;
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

  async #warnLater(turn: Correctable, origin: Origin, content: Content): Promise<void> {
    if (!this.#mayWarn(turn)) return;
    const leftMs = turn.capture.capturedAt + REPLY_MS - this.#options.now();
    await sleep(Math.max(0, Math.min(REPLY_MS, leftMs)));
    if (!this.#mayWarn(turn)) return;
    // While the message is on its way, the reply must not get a line as well.
    turn.isWarned = true;
    turn.isWarned = await within(HOST_MS, origin.send(laterWarning(content)));
    if (turn.isWarned) this.cases.update(turn.capture, ({ ways }) => ways.push("warn"));
  }

  async #followUp(turn: Correctable, origin: Origin, faults: Fault[]): Promise<void> {
    const { capture } = turn;
    if (!this.#may("follow-up", turn) || this.#isCorrection(capture)) return;
    if (this.#notes.readerOf(this.cases.of(capture.runId))) return;
    const admit = () => this.#admit(capture.runId) !== undefined;
    const jobId = await within(HOST_MS, origin.followUp(faults, admit));
    if (!jobId) return;
    this.cases.update(capture, (it) => {
      it.ways.push("follow-up");
      it.followUp = jobId;
    });
  }

  #leaveNote(turn: Correctable): void {
    const { capture, faults = [] } = turn;
    const hadItsCorrection =
      this.#isCorrection(capture) || this.cases.of(capture.runId)?.ways.includes("follow-up");
    const isDue = faults.length > 0 && !hadItsCorrection && this.#may("note", turn);
    this.#notes.leave(capture, isDue ? faults : []);
  }

  /** The cases whose note or follow-up this run answers. */
  #answered({ runId, sessionKey }: Run): Case[] {
    return this.cases.all.filter(
      (it) =>
        this.#notes.readerOf(it) === runId ||
        (it.followUp && `${sessionKey}:`.includes(`:cron:${it.followUp}:`)),
    );
  }

  /** Whether the run is itself a revision, a follow-up or the answer to a note. */
  #isCorrection(run: Run): boolean {
    return this.#answered(run).length > 0 || this.cases.of(run.runId)?.revised !== undefined;
  }

  #isOn(way: Way, { correct }: Policy): boolean {
    return correct.includes(way) && !readSuspension(this.#options.dir);
  }

  /** Nothing is done about a turn whose session has meanwhile been forgotten or excluded. */
  #may(way: Way, { capture, policy }: Correctable): boolean {
    return capture.body.type === "content" && this.#isOn(way, policy);
  }

  #mayWarn(turn: Correctable): boolean {
    return !turn.isWarned && this.#may("warn", turn);
  }

  /** Rejects if the dismissals cannot be read, and then nothing is done. */
  async #undismissed(faults: Fault[], runId: string): Promise<Fault[]> {
    if (faults.length === 0) return faults;
    return undismissed(faults, runId, await readDismissals(this.#options.dir));
  }

  #admit(runId: string) {
    const permit = this.#spending.admitCorrection();
    if (!permit) {
      const cause =
        this.#spending.failure ?? "maxCorrectionsPerHour or dailyTokenBudget is reached";
      this.#options.log.warn(`Run ${runId} gets no correcting pass: ${cause}.`);
    }
    return permit;
  }

  /** A correction that fails is logged, and costs neither the row nor the other ways. */
  #orLog(runId: string, work: () => Promise<void>): Promise<void> {
    const { log } = this.#options;
    return work().catch((error) => log.warn(`Could not correct run ${runId}: ${messageOf(error)}`));
  }
}
