import { randomUUID } from "node:crypto";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { setBounded } from "../../bounded-map.ts";
import { IGNORED_NOTE, isSure } from "../../correct/faults.ts";
import { type Logger, messageOf } from "../../errors.ts";
import { appliesToRun, dismissalsOf } from "../../ledger/dismiss.ts";
import { dismissalsOrNone } from "../../ledger/dismissals.ts";
import { Rebuilding } from "../../ledger/index/client.ts";
import type { Ledger } from "../../ledger/ledger.ts";
import { type Finding, type Row, standingIn } from "../../ledger/row.ts";
import { agentIn } from "../../ledger/same-finding.ts";
import { isSelected } from "../../sessions.ts";
import { HOUR_MS } from "../../time.ts";
import type { Redact } from "../../turn/turn.ts";
import { type Problem, problem } from "../problem.ts";
import { Informer, type Watched } from "./informer.ts";
import { type Memory, readMemory, writeMemory } from "./memory.ts";
import {
  jobsMessage,
  type Notice,
  overflowMessage,
  turnMessage,
  unheededMessage,
} from "./message.ts";
import { isFolded, isUnattended, rekey, toldKey } from "./repeats.ts";

export const MAX_REMEMBERED = 2_000;
const SETTLE_MS = 2_000;
const GATHER_MS = 500;

export interface NotifierOptions {
  dir: string;
  ledger: () => Ledger;
  /** Names the recipient. A new one has been told nothing yet. */
  target: string;
  maxPerHour: number;
  /** Only such turns notify. Unset or empty means all. */
  triggers?: string[];
  agents?: string[];
  now: () => number;
  log: Logger;
  /** It may reject. The host owns retries, so a message is never handed over twice. */
  send(text: string, rich?: Notice["rich"]): Promise<unknown>;
  /** Whether `correct` could reach a chat that read this finding. */
  canCorrect?(row: Row, finding: Finding): boolean;
}

/** Sends one message for each turn with new findings, within an hourly cap. Never rejects. */
export class Notifier {
  /** Holds the latest failed delivery, until one succeeds. */
  problems: Problem[] = [];
  readonly #options: NotifierOptions;
  readonly #file: string;
  readonly #memory: Memory;
  /** Gone once the notifier has settled, since its successor would send the same. */
  #informer: Informer | undefined;
  readonly #oneAtATime = pLimit(1);
  readonly #gathering = new Map<string, { rows: Row[]; done: Promise<void> }>();
  /** The messages on their way. */
  readonly #sending = new Map<string, Promise<void>>();

  constructor(options: NotifierOptions) {
    this.#options = options;
    this.#file = path.join(options.dir, "notify.json");
    this.#memory = readMemory(this.#file, options.target, options.log);
    const isChoosy = options.triggers?.length || options.agents?.length;
    const isWanted = isChoosy ? (row: Row) => this.#isWanted(row) : undefined;
    this.#informer = new Informer(this.#memory.informed, options.now(), isWanted);
  }

  async announce(row: Row): Promise<void> {
    this.#informer?.noteRow(row);
    if (row.forgotten || !this.#isWanted(row)) return;
    if (row.unheeded) await this.#announceUnheeded(row.unheeded);
    if (row.recovers)
      return this.#together("recovered", row, (rows) => this.#announceRecovery(rows));
    if (row.findings[0]?.check === "job-missed")
      return this.#together("missed", row, (rows) => this.#announceFindings(rows));
    if (row.findings.length > 0) await this.#announceFindings([row]);
  }

  /** After downtime many jobs are missed at once, and then recover at once. Their rows share a message. */
  #together(kind: string, row: Row, announce: (rows: Row[]) => Promise<void>): Promise<void> {
    const known = this.#gathering.get(kind);
    if (known) return (known.rows.push(row), known.done);
    const rows = [row];
    const gather = async () => {
      for (let seen = 0; seen < rows.length; await sleep(GATHER_MS)) seen = rows.length;
      this.#gathering.delete(kind);
      await announce(rows);
    };
    return this.#gathering.set(kind, { rows, done: gather() }).get(kind)!.done;
  }

  #announceFindings(rows: Row[]): Promise<void> {
    const { told, held } = this.#memory;
    return this.#decide(async (now) => {
      const due: { row: Row; news: Finding[] }[] = [];
      for (const row of rows) {
        const news = await this.#newsIn(row, now);
        if (!row.hostAlerted && news.length > 0) due.push({ row, news });
        else
          for (const finding of news) setBounded(told, toldKey(row, finding), now, MAX_REMEMBERED);
      }
      const [first] = due;
      if (!first) return undefined;
      const isUrgent = isUnattended(first.row) || first.news.some(({ hard }) => hard);
      const isSent = this.#takeRoom(isUrgent, now);
      for (const { row, news } of due) {
        const source = { runId: row.parentRunId, agentId: agentIn(row), jobId: row.job?.id };
        for (const key of news.map((finding) => toldKey(row, finding))) {
          held.delete(key);
          if (isSent) setBounded(told, key, now, MAX_REMEMBERED);
          else setBounded(held, key, { ...source, isUrgent }, MAX_REMEMBERED);
        }
      }
      if (!isSent) return undefined;
      if (due.length > 1) return jobsMessage(due.map(({ row }) => row));
      const correctable = first.news.find((finding) =>
        this.#options.canCorrect?.(first.row, finding),
      );
      return turnMessage(first.row, first.news, correctable);
    });
  }

  /** Only to a recipient who was told of the fault. That fault is news again if it comes back. */
  #announceRecovery(rows: Row[]): Promise<void> {
    const { told } = this.#memory;
    return this.#decide(async (now) => {
      const due = rows.filter((row) => {
        const keys = [...told.keys()].filter((key) =>
          key.startsWith(`${agentIn(row)}:${row.job?.id}:`),
        );
        for (const key of keys) told.delete(key);
        return keys.length > 0 && !row.hostAlerted;
      });
      return due.length > 0 && this.#takeRoom(true, now) ? jobsMessage(due) : undefined;
    });
  }

  #announceUnheeded(runId: string): Promise<void> {
    const { dir, ledger, canCorrect } = this.#options;
    return this.#decide(async (now) => {
      const [row, dismissals] = await Promise.all([ledger().byRunId(runId), dismissalsOrNone(dir)]);
      const finding = row && standingIn(row).find((it) => isSure(it) && !dismissals.has(it.id));
      if (!row || !finding || row.forgotten) return undefined;
      if (this.#takeRoom(true, now))
        return unheededMessage(row, finding, !!canCorrect?.(row, finding));
      const source = { runId, agentId: agentIn(row), jobId: row.job?.id, isUrgent: true };
      setBounded(this.#memory.held, toldKey(row, finding), source, MAX_REMEMBERED);
      return undefined;
    });
  }

  /** Sends the notice of an action that waits for approval, or counts it if the cap is reached. */
  announceAction(notice: string): Promise<void> {
    return this.#decide(async (now) => {
      if (this.#takeRoom(false, now)) return { text: notice };
      setBounded(this.#memory.held, randomUUID(), { isAction: true }, MAX_REMEMBERED);
      return undefined;
    });
  }

  /** Once the cap allows, says in one message what it held back. Call it often. */
  async sumUpHeld(): Promise<void> {
    const { dir, ledger, now: clock } = this.#options;
    const { held } = this.#memory;
    if (held.size === 0 || !this.#hasRoom(this.#holdsUrgent(), clock())) return;
    await this.#decide(async (now) => {
      for (const dismissal of (await dismissalsOrNone(dir)).values()) {
        const { repeat, fingerprint } = dismissal;
        for (const [key, source] of held) {
          const isSame = key === fingerprint || (repeat && key.startsWith(repeat));
          if (isSame && appliesToRun(dismissal, source.runId)) held.delete(key);
        }
      }
      if (held.size === 0 || !this.#takeRoom(this.#holdsUrgent(), now)) return undefined;
      const all = [...held.values()];
      held.clear();
      return { text: await overflowMessage(all, ledger()) };
    });
  }

  /** Sends a summary, or word that the plugin is blind or sees again. These are outside the cap. Call it often. */
  async keepInformed(service: Watched, redact: Redact): Promise<void> {
    const { now, log } = this.#options;
    const stored = () => JSON.stringify(this.#memory.informed);
    const looks = this.#informer?.looks(service, redact, now()) ?? [];
    const take = async (look: (typeof looks)[number]) => {
      const before = stored();
      const text = await look();
      if (stored() !== before) this.#commit(text ? { text } : undefined);
    };
    const failed = (error: unknown) =>
      error instanceof Rebuilding || log.warn(`A notice may be late: ${messageOf(error)}`);
    await Promise.all(looks.map((look) => this.#oneAtATime(take, look).catch(failed)));
  }

  isSending(text: string): boolean {
    return this.#sending.has(text);
  }

  /** Waits for the state to be stored, and briefly for messages on their way. */
  async settle(): Promise<void> {
    this.#informer = undefined;
    await Promise.all(this.#gathering.values().map(({ done }) => done));
    await this.#oneAtATime(() => {});
    const sent = Promise.all(this.#sending.values());
    await Promise.race([sent, sleep(SETTLE_MS, undefined, { ref: false })]);
  }

  #isWanted(row: Row): boolean {
    const { triggers = [], agents = [] } = this.#options;
    return (
      (triggers.length === 0 || triggers.includes(row.trigger ?? "")) &&
      (agents.length === 0 || isSelected({ agents }, row))
    );
  }

  /** The row's findings that are neither muted nor repeats. A repeat in a chat restarts its `FOLD_MS`. */
  async #newsIn(row: Row, now: number): Promise<Finding[]> {
    const { told } = this.#memory;
    const ledger = this.#options.ledger();
    const all = await dismissalsOrNone(this.#options.dir);
    const news: Finding[] = [];
    // The owner hears of an ignored note once the agent has had its last try.
    for (const finding of standingIn(row).filter(({ check }) => check !== IGNORED_NOTE)) {
      const dismissals = await dismissalsOf(row, finding, all, ledger);
      if (dismissals.some(({ as }) => as === "wrong")) continue;
      await rekey(told, row, finding, ledger);
      const key = toldKey(row, finding);
      if (!isFolded(row, told.get(key), dismissals, now)) news.push(finding);
      else if (!isUnattended(row)) setBounded(told, key, now, MAX_REMEMBERED);
    }
    return news;
  }

  #holdsUrgent(): boolean {
    return this.#memory.held.values().some(({ isUrgent }) => isUrgent);
  }

  /** A third of the cap is kept for urgent messages, and no other goes while one of those waits. */
  #hasRoom(isUrgent: boolean, now: number): boolean {
    const { maxPerHour } = this.#options;
    // A clock that went back must not lengthen the wait.
    const sent = (this.#memory.sent = this.#memory.sent
      .map((each) => ({ ...each, at: Math.min(each.at, now) }))
      .filter(({ at }) => now - at < HOUR_MS));
    if (sent.length >= maxPerHour) return false;
    if (isUrgent) return true;
    const share = Math.max(1, Math.floor((maxPerHour * 2) / 3));
    return sent.filter((each) => !each.isUrgent).length < share && !this.#holdsUrgent();
  }

  #takeRoom(isUrgent: boolean, now: number): boolean {
    const hasRoom = this.#hasRoom(isUrgent, now);
    if (hasRoom) this.#memory.sent.push({ at: now, isUrgent });
    return hasRoom;
  }

  #decide(choose: (now: number) => Promise<Notice | undefined>): Promise<void> {
    const { now, log } = this.#options;
    return this.#oneAtATime(async () => this.#commit(await choose(now()))).catch((error) =>
      log.warn(`Could not record notifications: ${messageOf(error)}`),
    );
  }

  /** The choice is stored before anything is sent, so that a crash repeats nothing. */
  #commit(notice: Notice | undefined): void {
    try {
      writeMemory(this.#file, this.#options.target, this.#memory);
    } finally {
      if (notice) {
        const { text } = notice;
        // It begins a moment later, so that `isSending` is true from its very start.
        const sending = Promise.resolve().then(() => this.#send(notice));
        this.#sending.set(text, sending);
        void sending.then(() => this.#sending.delete(text));
      }
    }
  }

  async #send({ text, rich }: Notice): Promise<void> {
    try {
      await this.#options.send(text, rich);
      this.problems = [];
    } catch (error) {
      const cause = `The last notification was not delivered (${messageOf(error)}). Check notify.channel and notify.to against your channels.`;
      this.#options.log.warn(cause);
      this.problems = [problem("notify-failed", cause, "openclaw channels status")];
    }
  }
}
