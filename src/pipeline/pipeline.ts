import { reasonForRows, writeSuspension } from "../admission/kill-switch.ts";
import { Spending } from "../admission/spending.ts";
import { verifyActionClaims } from "../checks/on-disk.ts";
import { type Logger, messageOf } from "../errors.ts";
import { erased } from "../ledger/erase.ts";
import { Ledger } from "../ledger/ledger.ts";
import { Outbox } from "../ledger/outbox.ts";
import type { Row, TypedIn } from "../ledger/row.ts";
import { isExcluded, isSelected, type Selection } from "../sessions.ts";
import { type Capture, emptied } from "./capture.ts";
import { ReviewQueue, type ReviewQueueOptions } from "./review-queue.ts";
import {
  buildRow,
  keepRecord,
  type Outcome,
  outcomeWithoutContent,
  skipped,
  suspended,
  suspendRow,
} from "./rows.ts";
import { Spool } from "./spool.ts";

/** Turns that may wait for their run to end or for a review. Any more are `backlog` skips. */
export const MAX_BACKLOG = 200;
/** How long after its latest attempt a turn is taken as over, if the host never says so. */
const PATIENCE_MS = { answered: 2 * 60_000, unanswered: 60 * 60_000 };

export interface PipelineOptions extends ReviewQueueOptions {
  log: Logger;
  /** Resolves when the host's run is over or the signal aborts. It must not reject. */
  waitForRunEnd(runId: string, signal: AbortSignal): Promise<unknown>;
  /** Whether the files that the turn named are the gateway's own. It must not throw. */
  seesFilesOf(capture: Capture): boolean;
  /** Acts on a row that is about to be stored, and returns it with what was done. It must not reject. */
  correct?(capture: Capture, row: Row, isStopping: boolean): Promise<Row>;
  /** Called after each new row is on disk. It must not throw. */
  onRow(row: Row): void;
}

interface Tracked {
  capture: Capture;
  /** Aborted, with the outcome to record, when the turn's session is forgotten or excluded. */
  halt: AbortController;
  /** Resolves when its row is stored or waits for the disk. */
  work?: Promise<void>;
  /** Present while more attempts may come. */
  waiting?: { giveUp: AbortController; timer?: NodeJS.Timeout };
}

/** Takes each captured turn to exactly one row. A turn stays in the spool until its row is stored. */
export class Pipeline {
  readonly ledger: Ledger;
  readonly spending: Spending;
  /** Rows given up because the disk refused them for too long. */
  lostRows = 0;
  readonly #options: PipelineOptions;
  readonly #spool: Spool;
  readonly #outbox: Outbox;
  readonly #queue: ReviewQueue;
  readonly #turns = new Map<string, Tracked>();
  readonly #work = new Set<Promise<void>>();
  #isStopped = false;

  constructor(options: PipelineOptions) {
    const { dir, config, now, log } = options;
    this.#options = options;
    this.ledger = new Ledger(dir);
    this.spending = new Spending(dir, config, now, log);
    this.#spool = new Spool(dir);
    this.#queue = new ReviewQueue(options, this.spending);
    this.#outbox = new Outbox(this.ledger, now, (runId, row) => {
      this.#forget(runId);
      if (row) options.onRow(row);
    });
  }

  get queue(): { depth: number; running: number; unwritten: number } {
    const { running } = this.#queue;
    return { depth: this.#work.size, running, unwritten: this.#outbox.size };
  }

  /** The rows that the disk has refused so far. */
  get unwritten(): Row[] {
    return this.#outbox.rows;
  }

  /** Why state cannot be written at present. */
  get diskFailure(): string | undefined {
    return this.#outbox.failure ?? this.spending.failure;
  }

  /** Takes over the unwritten rows of a pipeline that was stopped. Call it before `accept`. */
  inherit(rows: Row[]): void {
    for (const row of rows) this.#outbox.add(row);
  }

  /** Takes up what an earlier process left in the spool. Those runs are over. */
  recover(): void {
    try {
      for (const capture of this.#spool.recover(this.#options.now())) this.accept(capture, true);
    } catch (error) {
      this.#options.log.error(`Could not read the spool: ${messageOf(error)}`);
    }
  }

  /** Takes an attempt at a turn. A later attempt replaces it until the run is over. */
  accept(capture: Capture, isOver = false): void {
    const known = this.#turns.get(capture.runId);
    if (known) {
      if (known.waiting && !isOver && !known.halt.signal.aborted) this.#expectMore(known, capture);
      return;
    }
    if (this.#outbox.has(capture.runId)) return;
    // It may have been captured before `exclude` named its session.
    const isOut =
      capture.body.type === "content" && isExcluded(this.#options.config.exclude, capture);
    const turn: Tracked = {
      capture: isOut ? emptied(capture, "excluded") : capture,
      halt: new AbortController(),
    };
    this.#turns.set(capture.runId, turn);
    const early = this.#outcomeOnArrival(turn.capture);
    if (!early && !isOver) this.#expectMore(turn, capture);
    const work = this.#process(turn, early).finally(() => this.#work.delete(work));
    this.#work.add((turn.work = work));
  }

  /**
   * Ends the selected turns, with no further review, and returns how many there were. When it resolves
   * their words are in no place but the ledger, from which the caller erases them.
   */
  async forget(selection: Selection, isDryRun: boolean): Promise<number> {
    const turns = [...this.#turns.values()].filter(({ capture }) => isSelected(selection, capture));
    const runs = turns.map(({ capture }) => capture.runId);
    if (isDryRun) return new Set([...runs, ...this.#spool.forget(selection, true)]).size;
    for (const turn of turns) {
      turn.capture = emptied(turn.capture, "forgotten");
      turn.waiting?.giveUp.abort();
      turn.halt.abort(skipped("forgotten"));
    }
    const spooled = this.#spool.forget(selection, false);
    await Promise.all(turns.map(({ work }) => work));
    await this.#outbox.change((row) => (isSelected(selection, row) ? erased(row) : row));
    return new Set([...runs, ...spooled]).size;
  }

  /** Call it when the settings have changed. It ends the reviews that they no longer allow. */
  applySettings(): void {
    const { config } = this.#options;
    this.#queue.resize();
    if (!config.enabled) this.#queue.haltAll(skipped("interrupted"));
    for (const turn of this.#turns.values()) {
      if (turn.capture.body.type !== "content" || !isExcluded(config.exclude, turn.capture))
        continue;
      turn.capture = emptied(turn.capture, "excluded");
      turn.waiting?.giveUp.abort();
      turn.halt.abort(skipped("excluded"));
    }
  }

  /** Throws, and changes nothing, if the suspension cannot be stored. */
  async suspend(reason: string, typedIn?: TypedIn): Promise<void> {
    const now = this.#options.now();
    writeSuspension(this.#options.dir, reason, now, typedIn);
    this.#queue.haltAll(suspended(reasonForRows({ reason, typedIn })));
    await this.#store(suspendRow(reason, now, typedIn));
  }

  resume(): void {
    writeSuspension(this.#options.dir, undefined, this.#options.now());
  }

  /** Tries again whatever the disk refused. */
  async retryWrites(): Promise<void> {
    if (this.spending.failure) this.spending.save();
    await this.#outbox.flush();
  }

  /** Resolves when every accepted turn has been dealt with. */
  async idle(): Promise<void> {
    while (this.#work.size > 0) await Promise.all(this.#work);
  }

  /** Interrupts running reviews, and returns the turns that are left for the next start. */
  async stop(): Promise<Capture[]> {
    this.#isStopped = true;
    this.#queue.haltAll(skipped("interrupted"));
    for (const turn of this.#turns.values()) turn.waiting?.giveUp.abort();
    await this.idle();
    await this.#outbox.flush();
    return [...this.#turns.values()].map((turn) => turn.capture);
  }

  #outcomeOnArrival({ body, isReviewStarted }: Capture): Outcome | undefined {
    if (body.type === "incognito" || body.type === "excluded") return skipped(body.type);
    // A review that was cut short is not paid for twice: it may be what crashed the gateway.
    if (isReviewStarted || !this.#options.config.enabled) return skipped("interrupted");
    return this.#work.size >= MAX_BACKLOG ? skipped("backlog") : undefined;
  }

  #expectMore(turn: Tracked, capture: Capture): void {
    const waiting = (turn.waiting ??= { giveUp: new AbortController() });
    turn.capture = capture;
    clearTimeout(waiting.timer);
    const patienceMs = capture.isAnswered ? PATIENCE_MS.answered : PATIENCE_MS.unanswered;
    waiting.timer = setTimeout(() => waiting.giveUp.abort(), patienceMs);
  }

  async #process(turn: Tracked, early: Outcome | undefined): Promise<void> {
    const { now, log, seesFilesOf, correct } = this.#options;
    const { runId } = turn.capture;
    const outcome =
      early ??
      (await this.#decide(turn).catch((error): Outcome => ({
        status: "error",
        error: messageOf(error),
      })));
    if (!outcome) return;
    const { capture } = turn;
    const { body } = capture;
    const brokenClaims =
      body.type === "content" && body.actionClaims.length > 0
        ? await verifyActionClaims(
            body.actionClaims,
            seesFilesOf(capture) ? capture.workspaceDir : undefined,
            (reason) => log.info(`An action claim in run ${runId} is unverifiable: ${reason}.`),
          )
        : [];
    const row = buildRow(capture, outcome, brokenClaims, now());
    const corrected = correct ? await correct(capture, row, this.#isStopped) : row;
    keepRecord(corrected, turn.capture, this.#options);
    const hasNoText = row.skipReason === "excluded" && body.type === "excluded";
    const kept = turn.halt.signal.aborted && !hasNoText ? erased(corrected) : corrected;
    // A correction may take seconds, and rows are stored in the order of their times.
    await this.#store({ ...kept, ts: new Date(now()).toISOString() });
  }

  /** Undefined when this pipeline has no row to write for the turn. */
  async #decide(turn: Tracked): Promise<Outcome | undefined> {
    const { runId } = turn.capture;
    if (turn.waiting) {
      await this.#options.waitForRunEnd(runId, turn.waiting.giveUp.signal);
      clearTimeout(turn.waiting.timer);
      turn.waiting = undefined;
    }
    // If the ledger cannot be read now, the outbox asks again before it writes.
    if (await this.ledger.hasRecent(runId).catch(() => false)) return void this.#forget(runId);
    const { body } = turn.capture;
    if (body.type !== "content") return outcomeWithoutContent(body);
    if (this.#isStopped) return undefined;
    const outcome = await this.#queue.review(turn.capture, body, turn.halt.signal, () =>
      this.#markStarted(turn),
    );
    const isUntouched = outcome.skipReason === "interrupted" && !turn.capture.isReviewStarted;
    return isUntouched && this.#options.config.enabled ? undefined : outcome;
  }

  #markStarted(turn: Tracked): void {
    turn.capture = { ...turn.capture, isReviewStarted: true };
    try {
      this.#spool.put(turn.capture);
    } catch (error) {
      this.#options.log.warn(`Could not update the spool: ${messageOf(error)}`);
    }
  }

  async #store(row: Row): Promise<void> {
    if (!this.#outbox.add(row)) {
      this.lostRows++;
      this.#forget(row.parentRunId);
    }
    await this.#outbox.flush();
  }

  #forget(runId: string): void {
    this.#turns.delete(runId);
    this.#spool.remove(runId);
  }
}
