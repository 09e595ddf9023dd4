import { reasonForRows, writeSuspension } from "../admission/kill-switch.ts";
import { Spending } from "../admission/spending.ts";
import { type Capture, emptied } from "../capture/capture.ts";
import { Spool } from "../capture/spool.ts";
import { Corrector, type CorrectorOptions } from "../correct/corrector.ts";
import { type Logger, messageOf } from "../errors.ts";
import { erased } from "../ledger/erase.ts";
import { Ledger } from "../ledger/ledger.ts";
import type { Row, TypedIn } from "../ledger/row.ts";
import { readSpend } from "../ledger/spend.ts";
import { isExcluded, isSelected, type Selection } from "../sessions.ts";
import { Holds, mustWait } from "./holds.ts";
import { type Asked, type OnRequestOptions, reviewOnRequest } from "./on-request.ts";
import { expectReport } from "./reports.ts";
import { ReviewQueue } from "./review-queue.ts";
import { outcomeFor } from "./reviews.ts";
import { type Entry, RowWriter } from "./row-writer.ts";
import {
  entryOf,
  failed,
  type Outcome,
  outcomeWithoutContent,
  rowOf,
  skipped,
  suspended,
  suspendRow,
} from "./rows.ts";
import { TurnReviews, type TurnReviewsOptions } from "./turn-reviews.ts";
import { type Arrival, expectMore, type LiveTurn, Turns, withdraw } from "./turns.ts";

/** Turns that may wait for their run to end or for a review. Any more are `backlog` skips. */
export const MAX_BACKLOG = 200;

export interface PipelineOptions
  extends
    OnRequestOptions,
    Pick<CorrectorOptions, "originOf" | "channels">,
    Pick<TurnReviewsOptions, "detach"> {
  log: Logger;
  /** The owner's. */
  timeZone(): string;
  /** Resolves when the host's run is over or the signal aborts. It must not reject. */
  waitForRunEnd(runId: string, signal: AbortSignal): Promise<unknown>;
  /** Whether the files that the turn named are the gateway's own. It must not throw. */
  seesFilesOf(capture: Capture): boolean;
  /** Called for each attempt that the pipeline takes. It must not throw. */
  onAttempt?(turn: LiveTurn): void;
  /** Called after each new row is on disk. It must not throw. */
  onRow(row: Row): void;
}

/** What a pipeline that stops leaves to the next. */
export interface Leftovers {
  turns: Arrival[];
  /** Rows that the disk refused. */
  unwritten: Entry[];
}

/**
 * Takes each captured turn to exactly one row: `#process` lists the stages. A turn stays in the spool
 * until its row is stored.
 */
export class Pipeline {
  readonly ledger: Ledger;
  readonly spending: Spending;
  readonly turns: Turns;
  readonly corrector: Corrector;
  readonly holds: Holds;
  readonly writer: RowWriter;
  readonly #options: PipelineOptions;
  readonly #spool: Spool;
  readonly #queue: ReviewQueue;
  readonly #reviews: TurnReviews;
  readonly #work = new Set<Promise<void>>();
  #isStopped = false;

  constructor(options: PipelineOptions) {
    const { dir, config, now, log } = options;
    this.#options = options;
    this.ledger = new Ledger(dir);
    this.spending = new Spending(dir, config, now, log, options.timeZone);
    this.turns = new Turns(config);
    this.#spool = new Spool(dir);
    this.#queue = new ReviewQueue(options, this.spending, this.ledger.failFast);
    this.#reviews = new TurnReviews({
      ...options,
      turns: this.turns,
      queue: this.#queue,
      spending: this.spending,
      isStopped: () => this.#isStopped,
      onSpawn: (turn, capture) => {
        if (this.turns.open.get(capture.runId)?.capture === capture) this.#markStarted(turn);
      },
    });
    this.corrector = new Corrector(options, this.spending);
    this.holds = new Holds({
      ...options,
      turns: this.turns,
      corrector: this.corrector,
      reviewOf: (...args) => this.#reviews.reviewFor(...args),
      rowOf: (capture, outcome) => rowOf(capture, outcome, options),
    });
    const onDone = (runId: string, row?: Row) => {
      this.turns.end(runId);
      if (row) options.onRow(row);
    };
    this.writer = new RowWriter({ ledger: this.ledger, spool: this.#spool, now, log, onDone });
  }

  get queue(): { depth: number; running: number; unwritten: number } {
    const { running } = this.#queue;
    return { depth: this.#work.size, running, unwritten: this.writer.unwritten.length };
  }

  /** Why state cannot be written at present. */
  get diskFailure(): string | undefined {
    return this.writer.failure ?? this.spending.failure;
  }

  /** Takes up what an earlier process left in the spool. Those runs are over. */
  recover(): void {
    try {
      for (const capture of this.#spool.recover(this.#options.now()))
        this.accept({ capture }, true);
    } catch (error) {
      this.#options.log.error(`Could not read the spool: ${messageOf(error)}`);
    }
  }

  /** Has the month's budget count all that the ledger shows. Rejects if that cannot be read. */
  async catchUpOnSpend(): Promise<void> {
    const { month } = this.spending;
    month.catchUp(await readSpend(this.ledger, { since: month.start }));
  }

  /** Takes an attempt at a turn. A later attempt replaces it until the run is over. */
  accept({ answer, isAtRest, ...arrival }: Arrival, isOver = false): void {
    const { capture } = arrival;
    const known = this.turns.open.get(capture.runId);
    // A stop ends the wait for more attempts, but the next pipeline must get the latest one.
    const isReplaceable = (known?.waiting || this.#isStopped) && !known?.halt.signal.aborted;
    if (known && (isOver || !isReplaceable)) return;
    if (this.writer.has(capture.runId)) return;
    const turn = Object.assign(this.turns.of(capture), arrival);
    if (isAtRest) return;
    // It may have been captured before `exclude` named its session.
    if (this.#isExcluded(capture)) turn.capture = emptied(capture, "excluded");
    else if (answer !== undefined) expectReport(turn, answer);
    if (turn.chat) this.corrector.attempted(turn);
    this.#options.onAttempt?.(turn);
    if (known) return turn.waiting && expectMore(turn);
    this.turns.begin(turn);
    const early = this.#outcomeOnArrival(turn);
    if (!early && !isOver) expectMore(turn);
    const work = this.#process(turn, early).finally(() => this.#work.delete(work));
    this.#work.add((turn.work = work));
  }

  reviewOnRequest(asked: Asked): Promise<Outcome> {
    if (this.#isStopped) return Promise.resolve(skipped("interrupted"));
    const parts = { ledger: this.ledger.failFast, spending: this.spending };
    return this.#options.detach(() =>
      reviewOnRequest(this.#options, parts, asked, this.#queue.halt),
    );
  }

  /**
   * Ends the selected turns, with no further review, and returns how many there were. When it resolves
   * their words are in no place but the ledger and the corrector's cases, which the caller erases.
   */
  async forget(selection: Selection, isDryRun: boolean): Promise<number> {
    const turns = [...this.turns.open.values()].filter((it) => isSelected(selection, it.capture));
    const runs = turns.map(({ capture }) => capture.runId);
    if (isDryRun) return new Set([...runs, ...this.#spool.forget(selection, true)]).size;
    for (const turn of turns) withdraw(turn, "forgotten");
    this.turns.dropAtRest((capture) => isSelected(selection, capture), "forgotten");
    const spooled = this.#spool.forget(selection, false);
    await Promise.all(turns.map(({ work }) => work));
    await this.writer.forget(selection);
    return new Set([...runs, ...spooled]).size;
  }

  /** Call it when the settings have changed. It ends the reviews that they no longer allow. */
  applySettings(): void {
    this.turns.renewPolicies();
    this.#queue.resize();
    if (!this.#options.config.enabled) this.#queue.haltAll(skipped("interrupted"));
    for (const turn of this.turns.open.values())
      if (this.#isExcluded(turn.capture)) withdraw(turn, "excluded");
    this.turns.dropAtRest((capture) => this.#isExcluded(capture), "excluded");
  }

  /** Throws, and changes nothing, if the suspension cannot be stored. */
  async suspend(reason: string, typedIn?: TypedIn): Promise<void> {
    const now = this.#options.now();
    writeSuspension(this.#options.dir, reason, now, typedIn);
    this.#queue.haltAll(suspended(reasonForRows({ reason, typedIn })));
    await this.writer.write({ row: suspendRow(reason, now, typedIn) });
  }

  resume(): void {
    writeSuspension(this.#options.dir, undefined, this.#options.now());
  }

  /** Tries again whatever the disk refused. */
  async retryWrites(): Promise<void> {
    if (this.spending.failure) this.spending.save();
    await this.writer.write();
  }

  /** Resolves when every accepted turn has been dealt with. */
  async idle(): Promise<void> {
    while (this.#work.size > 0) await Promise.all(this.#work);
  }

  /** Interrupts running reviews, and returns what is left for the next start. */
  async stop(): Promise<Leftovers> {
    this.#isStopped = true;
    this.#queue.haltAll(skipped("interrupted"));
    for (const turn of this.turns.open.values()) turn.waiting?.giveUp.abort();
    await this.idle();
    await Promise.all(this.turns.all().flatMap(({ reviews }) => reviews.map(({ done }) => done)));
    await this.writer.write();
    return { turns: this.turns.unfinished(), unwritten: this.writer.unwritten };
  }

  #isExcluded(capture: Capture): boolean {
    return capture.body.type === "content" && isExcluded(this.#options.config.exclude, capture);
  }

  #outcomeOnArrival({ capture, reviews }: LiveTurn): Outcome | undefined {
    const { body, isReviewStarted } = capture;
    if (body.type === "incognito" || body.type === "excluded") return skipped(body.type);
    // A review that was cut short is not paid for twice: it may be what crashed the gateway.
    if ((isReviewStarted && reviews.length === 0) || !this.#options.config.enabled)
      return skipped("interrupted");
    return this.#work.size >= MAX_BACKLOG ? skipped("backlog") : undefined;
  }

  /** The stages: wait for the run to end, review, build the row, correct, write. */
  async #process(turn: LiveTurn, early: Outcome | undefined): Promise<void> {
    const { now } = this.#options;
    const outcome = early ?? (await this.#review(turn).catch(failed));
    if (!outcome) return;
    const { body } = turn.capture;
    const built = await this.#reviews.withMessages(
      turn,
      await rowOf(turn.capture, outcome, this.#options),
    );
    const corrected = await this.corrector.settle(turn, built, () => this.#isStopped);
    // A turn that was forgotten or excluded during these stages may have left words in its row. One that
    // was excluded in time has none, and erasing its row would wrongly mark it as forgotten.
    const hasNoText = built.skipReason === "excluded" && body.type === "excluded";
    const kept = turn.halt.signal.aborted && !hasNoText ? erased(corrected) : corrected;
    // A correction may take seconds, and rows are stored in the order of their times.
    const ts = new Date(now()).toISOString();
    await this.writer.write(entryOf({ ...kept, heldMs: turn.heldMs, ts }, turn));
  }

  /** Undefined when this pipeline has no row to write for the turn. */
  async #review(turn: LiveTurn): Promise<Outcome | undefined> {
    const { runId } = turn.capture;
    if (turn.waiting) {
      await this.#options.waitForRunEnd(runId, turn.waiting.giveUp.signal);
      clearTimeout(turn.waiting.timer);
      turn.waiting = undefined;
    }
    // If the ledger cannot be read now, the writer asks again before it writes.
    if (await this.ledger.hasRecent(runId).catch(() => false)) {
      this.#spool.remove(runId);
      return void this.turns.end(runId);
    }
    const { capture } = turn;
    if (capture.body.type !== "content") return outcomeWithoutContent(capture.body);
    const content = this.corrector.forReview(turn, capture, capture.body);
    // Its reply may be a moment behind.
    const isHeld = turn.unsent !== undefined && mustWait(turn, capture.body);
    const review = this.#reviews.reviewFor(turn, capture, content, true, isHeld);
    const outcome = review && outcomeFor(review, await review.done, content);
    // A review that a stop kept from starting is left to the next pipeline.
    const isUntouched = !review || (outcome?.skipReason === "interrupted" && !review.isPaid);
    if (isUntouched && this.#options.config.enabled) return undefined;
    if (review) review.isInRow = true;
    return outcome ?? skipped("interrupted");
  }

  #markStarted(turn: LiveTurn): void {
    turn.capture = { ...turn.capture, isReviewStarted: true };
    try {
      this.#spool.put(turn.capture);
    } catch (error) {
      this.#options.log.warn(`Could not update the spool: ${messageOf(error)}`);
    }
  }
}
