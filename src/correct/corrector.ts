import { readSuspension } from "../admission/kill-switch.ts";
import type { Spending } from "../admission/spending.ts";
import type { Capture, Content } from "../capture/capture.ts";
import type { Policy } from "../config/policy.ts";
import type { Way } from "../config/schema.ts";
import { messageOf } from "../errors.ts";
import { readDismissals } from "../ledger/dismissals.ts";
import { type Row, standingIn } from "../ledger/row.ts";
import type { Spent } from "../ledger/spend.ts";
import { within } from "../time.ts";
import type { Redact } from "../turn/turn.ts";
import { type Case, Cases, type Run } from "./cases.ts";
import { type Fault, faultsIn, isSure, undismissed } from "./faults.ts";
import { note } from "./instructions.ts";
import { Misled } from "./misled.ts";
import { doubtsOn, Notes } from "./notes.ts";
import { outcomeDoubts } from "./outcome.ts";
import { withCorrections } from "./row.ts";
import type { StoreOptions } from "./run-store.ts";
import {
  type Channels,
  type Chat,
  type Correctable,
  HOST_MS,
  type Message,
  type Origin,
} from "./turn.ts";
import { type Judged, Warner } from "./warner.ts";

/** The longest that a turn or a reply waits for us, beside any wait for a review. */
export const MAX_DELAY_MS = 250;

export interface CorrectorOptions extends StoreOptions {
  channels: Channels;
  redact: Redact;
  originOf(capture: Capture, chat: Chat): Origin;
}

/**
 * The pipeline's stage that decides what is done about a false report. A turn gets at most one of
 * `revise`, `follow-up` and `note`, and a turn that answers one of them gets none, so no correction can
 * loop. `warn` asks nothing of the agent, and so applies to any answer. The methods are in the order of
 * a turn's life.
 */
export class Corrector {
  readonly cases: Cases;
  readonly misled: Misled;
  readonly channels: Channels;
  readonly #notes: Notes;
  readonly #warner: Warner;
  readonly #options: CorrectorOptions;
  readonly #spending: Spending;

  constructor(options: CorrectorOptions, spending: Spending) {
    this.#options = options;
    this.#spending = spending;
    this.cases = new Cases(options);
    this.misled = new Misled(options);
    this.channels = options.channels;
    this.#warner = new Warner(this.misled, options.channels, options.now);
    this.#notes = new Notes(this.cases);
  }

  /** The note for a run that is starting. */
  async noteFor(run: Run, policy: Policy, prompt: string): Promise<string | undefined> {
    const told: Fault[] = [];
    for (const due of this.#notes.dueTo(run, prompt)) {
      if (!this.#isOn("note", policy)) break;
      const dismissals = await within(MAX_DELAY_MS, readDismissals(this.#options.dir));
      const faults = undismissed(due.note ?? [], due.runId, dismissals);
      if (faults.length > 0) this.#notes.offer(due, run.runId);
      else this.cases.update(due, (it) => delete it.note);
      told.push(...faults);
    }
    return told.length > 0 ? note(told) : undefined;
  }

  /** The turn's content as its reviewer is to get it, with questions on any note that it answers and on its job's outcome. */
  forReview({ policy }: Correctable, capture: Capture, content: Content): Content {
    const { evidence } = content;
    const asked = [
      ...doubtsOn(this.#answered(capture)),
      ...outcomeDoubts(policy, content, this.#options.redact),
    ];
    if (asked.length === 0) return content;
    return {
      ...content,
      risky: true,
      evidence: { ...evidence, doubts: [...evidence.doubts, ...asked] },
    };
  }

  /** Whether the agent could still be sent back in this turn. */
  mayRevise(turn: Correctable): boolean {
    return this.#may("revise", turn) && !this.#isCorrection(turn.capture);
  }

  /** The faults for which words that have not gone out are sent back. If there are any, `revising` is to follow. */
  askToRevise(turn: Correctable, judged: Judged, onGranted: () => void): Fault[] | undefined {
    const { runId } = turn.capture;
    const faults = undismissed(faultsIn(judged.content, judged.findings), runId, judged.dismissals);
    const permit = faults.length > 0 && this.mayRevise(turn) && this.#admit(runId);
    if (!permit) return undefined;
    const findings = standingIn(judged).filter(isSure);
    turn.asked = { findings, refund: permit.refund, onGranted };
    return faults;
  }

  /** The revision that was asked for has begun. For an answer, the only sign is that the model is called again. */
  revising(turn: Correctable): void {
    if (!turn.asked) return;
    const { findings, onGranted } = turn.asked;
    turn.asked = undefined;
    onGranted();
    this.cases.update(turn.capture, (it) => {
      it.ways.push("revise");
      it.revised = findings;
    });
  }

  /** Charges a model's use to the budgets, if the run is a revision or a follow-up. */
  used(run: Run, spent: Spent): void {
    if (this.cases.of(run.runId)?.revised) this.#spending.charge("revision", spent);
    else if (this.#answered(run).at(-1)?.followUp) this.#spending.charge("follow-up", spent);
  }

  /** An attempt has ended. Code's findings are acted on now, since the next turn may not wait for a review. */
  attempted(turn: Correctable): void {
    const { capture, chat } = turn;
    turn.asked?.refund();
    turn.asked = undefined;
    this.#notes.attempted(capture);
    if (capture.body.type !== "content") return;
    turn.origin ??= chat && this.#options.originOf(capture, chat);
    this.#leaveNote(turn, faultsIn(capture.body));
  }

  /** The line that a message is to carry, if any. */
  lineFor(turn: Correctable, message: Message, judged: Judged): string | undefined {
    return this.#may("warn", turn) ? this.#warner.lineFor(turn, message, judged) : undefined;
  }

  /** The review is over. Does what is left to do, and returns the row with all that was done. Never rejects. */
  async settle(turn: Correctable, row: Row, isStopping: () => boolean): Promise<Row> {
    const { capture } = turn;
    const { runId, body } = capture;
    await this.#orLog(runId, async () => {
      if (body.type !== "content") return;
      if (row.findings.length === 0) return this.#leaveNote(turn, []);
      const dismissals = await readDismissals(this.#options.dir);
      const faults = undismissed(faultsIn(body, row.findings), runId, dismissals);
      const mayWarn = () => !isStopping() && this.#may("warn", turn);
      const judged = { ...row, content: body, dismissals };
      const warnings = await this.#warner.settle(turn, judged, mayWarn);
      const warn = (send: () => Promise<boolean>) =>
        this.#orLog(runId, async () => {
          if (await send()) this.cases.update(capture, ({ ways }) => ways.push("warn"));
        });
      await Promise.all(warnings.map(warn));
      if (faults.length > 0 && !isStopping())
        await this.#orLog(runId, () => this.followUp(turn, faults));
      this.#leaveNote(turn, faults);
    });
    turn.hasRow = true;
    if (turn.messages?.some(({ warnedOf }) => warnedOf))
      this.cases.update(capture, ({ ways }) => ways.push("warn"));
    const own = this.cases.of(runId);
    const answered = this.#answered(capture);
    const corrected = withCorrections(row, capture, answered, own);
    if (own)
      this.cases.update(own, (it) => Object.assign(it, { hasRow: true, revised: undefined }));
    for (const each of answered) {
      if (each.followUp) this.cases.update(each, (it) => delete it.followUp);
      else if (this.#notes.judge(each, row)) corrected.unheeded ??= each.runId;
    }
    return corrected;
  }

  /** Drops what has expired, and takes back warnings that were mistaken. Call it often. Never rejects. */
  async upkeep(maySend: boolean): Promise<void> {
    this.cases.sweep();
    this.misled.sweep();
    if (maySend) await this.misled.retract(this.channels);
  }

  /** Gives the turn's job one more turn, if it may have one and has had none. Resolves to whether it did. */
  async followUp(turn: Correctable, faults: Fault[]): Promise<boolean> {
    const { capture, origin } = turn;
    if (!origin || !this.#may("follow-up", turn) || this.#isCorrection(capture)) return false;
    if (turn.isFollowedUp || this.#notes.readerOf(this.cases.of(capture.runId))) return false;
    // The review and the watch may each find a fault in the same run.
    turn.isFollowedUp = true;
    const admit = () => this.#admit(capture.runId) !== undefined;
    const jobId = await within(HOST_MS, origin.followUp(faults, admit));
    if (!jobId) return false;
    this.cases.update(capture, (it) => {
      it.ways.push("follow-up");
      Object.assign(it, { followUp: jobId, hasRow: turn.hasRow, note: undefined });
    });
    return true;
  }

  #leaveNote(turn: Correctable, faults: Fault[]): void {
    const { capture } = turn;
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
  #orLog(runId: string, work: () => Promise<unknown>): Promise<unknown> {
    const { log } = this.#options;
    return work().catch((error) => log.warn(`Could not correct run ${runId}: ${messageOf(error)}`));
  }
}
