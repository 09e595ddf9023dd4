// Work that a person's turn left running or scheduled, until it is done, called off, or known to have failed.
import * as z from "zod";
import { type Content, whoseIs } from "../capture/capture.ts";
import { LANGUAGES } from "../claims/lexicon.ts";
import { policyOf } from "../config/policy.ts";
import type { Config } from "../config/schema.ts";
import { RunStore, type StoreOptions } from "../correct/run-store.ts";
import { canReach, type Chat, names, Route } from "../correct/turn.ts";
import { agentIn } from "../ledger/same-finding.ts";
import type { LiveTurn } from "../pipeline/turns.ts";
import { Left } from "../record/work.ts";
import { ownerOf } from "../sessions.ts";
import { DAY_MS, HOUR_MS } from "../time.ts";
import type { Job, Task, WatchedHost } from "./host.ts";
import { heartbeatMsOf } from "./job-facts.ts";
import type { Outcomes } from "./outcomes.ts";

export const MAX_PROMISES = 1_000;
export const PROMISE_DAYS = 35;
/** How long the host and the agent have to tell the person of a failure: when idle, and when busy. */
export const TELLING_MS = { idle: 60_000, busy: 10 * 60_000 };
/** The longest wait for a wake that the host has put off. Its default heartbeats are at most this far apart. */
export const MAX_WAKE_DELAY_MS = HOUR_MS;
/** Each session's tasks are read this often at most, and one session's at a time. */
const POLL_MS = 10_000;
/** How long a process may take to end once it is killed. */
const DYING_MS = 30_000;

type Turn = Pick<LiveTurn, "capture" | "chat" | "origin">;

const Pledge = Left.extend({
  /** Names the promise. `about` is the run that made it. */
  runId: z.string(),
  about: z.string(),
  sessionKey: z.string(),
  agentId: z.string().optional(),
  spawnedBy: z.array(z.string()).optional(),
  at: z.number(),
  expiresAt: z.number(),
  ask: z.string(),
  language: z.enum(LANGUAGES).optional().catch(undefined),
  /** The person's chat: the host's id for it, and its address. Web chat has neither. */
  chat: z.string().optional(),
  route: Route.optional(),
  /** The gateway's process at the time. A command does not report to any other. */
  processId: z.string(),
  /** The agent has seen it fail, and has not told the person. */
  isPassedOver: z.boolean().optional(),
  /** If it ends before this time, the agent may have killed it, or told of it in a turn that was not read. */
  excusedUntil: z.number().optional(),
  isClosed: z.boolean().optional(),
});
export type Pledge = z.infer<typeof Pledge>;

/** The open promises, in `promises.json`. */
export class PromiseStore extends RunStore<Pledge> {
  constructor(options: StoreOptions) {
    const isNeeded = ({ isClosed }: Pledge) => !isClosed;
    super(options, { file: "promises.json", schema: Pledge, most: MAX_PROMISES, isNeeded });
  }

  open(promise: Pledge): void {
    if (!this.of(promise.runId)) this.change(promise, () => {});
  }

  /** One that has been closed or forgotten meanwhile stays so. */
  amend(promise: Pledge, changes: Partial<Pledge>): void {
    if (this.of(promise.runId)) this.change(promise, (it) => Object.assign(it, changes));
  }
}

const chatIdOf = ({ channel, channelId }: Chat = {}): string | undefined =>
  canReach({ channel, to: channelId }) ? `${channel}:${channelId}`.toLowerCase() : undefined;

const NOUNS = {
  command: "The background command",
  subagent: "The subagent's task",
  reminder: "The reminder",
};

export class Promises {
  readonly store: PromiseStore;
  readonly #host: WatchedHost;
  readonly #config: Config;
  readonly #outcomes: Outcomes;
  readonly #now: () => number;
  /** By session, when its tasks are next read. */
  readonly #polls = new Map<string, number>();
  /** The host wakes an agent for one session at a time, half a minute apart. */
  #wokenAt = -Infinity;

  constructor(options: StoreOptions & { host: WatchedHost; config: Config }, outcomes: Outcomes) {
    this.store = new PromiseStore(options);
    this.#host = options.host;
    this.#config = options.config;
    this.#outcomes = outcomes;
    this.#now = options.now;
  }

  /** An attempt has ended. Notes what it has told of earlier work, and what it left going. */
  async attempted(turn: Turn): Promise<void> {
    if (turn.capture.trigger === "heartbeat") this.#wokenAt = this.#now();
    this.#noteTelling(turn);
    await this.#noteLeft(turn);
  }

  #noteTelling({ capture: { sessionKey, capturedAt, isAnswered, body }, chat }: Turn): void {
    const session = ownerOf(sessionKey);
    if (this.#polls.has(session)) this.#polls.set(session, 0);
    const { work, repliedBy } = body.type === "content" ? body : ({} as Partial<Content>);
    for (const promise of this.store.all) {
      if (promise.kind !== "command" || promise.sessionKey !== session) continue;
      const seen = work?.ended.findLast(({ id }) => promise.id.startsWith(id));
      const isAnsweredThere = !promise.chat || promise.chat === chatIdOf(chat);
      // Whether those words are true is for their review. Web chat shows every answer of its session.
      const isTold =
        (repliedBy && isAnsweredThere) ||
        work?.sentTo.some((to) =>
          to ? names(to, promise.chat?.replace(/^[^:]*:/, "")) : isAnsweredThere,
        );
      if (body.type !== "content" || work?.hasKilled)
        this.store.amend(promise, { excusedUntil: capturedAt + DYING_MS });
      if (seen && (seen.isStopped || isTold)) this.close(promise);
      // An attempt that broke down may be followed by one that tells.
      else if (seen && isAnswered) this.store.amend(promise, { isPassedOver: true });
    }
  }

  async #noteLeft({ capture, chat, origin }: Turn): Promise<void> {
    const { runId, sessionKey, agentId, spawnedBy, trigger, capturedAt: at, body } = capture;
    if (body.type !== "content" || !body.work?.left.length) return;
    const { left, isNews } = body.work;
    // An agent that is woken with the end of a person's work may start that work again.
    if (trigger !== "user" && !(trigger === "heartbeat" && isNews)) return;
    if (policyOf(this.#config, whoseIs(capture)).disabledChecks.includes("broken-promise")) return;
    const days = Math.min(PROMISE_DAYS, this.#config.retentionDays ?? Infinity);
    const made = left.map((work) => ({
      ...work,
      runId: `${runId} ${work.id}`,
      about: runId,
      sessionKey: ownerOf(sessionKey),
      agentId,
      spawnedBy,
      at,
      expiresAt: at + days * DAY_MS,
      ask: body.ask,
      language: body.language,
      chat: chatIdOf(chat),
      // With no chat, the turn was left in the spool by an earlier process.
      processId: chat ? this.#host.processId : "",
    }));
    for (const promise of made) this.store.open(promise);
    const route = await origin?.route();
    if (route) for (const promise of made) this.store.amend(promise, { route });
  }

  /** The open promises that jobs keep, by the job's id. */
  reminders(): Map<string, Pledge> {
    return new Map(
      this.store.all.filter(({ kind }) => kind === "reminder").map((it) => [it.id, it]),
    );
  }

  close(promise: Pledge): void {
    this.store.amend(promise, { isClosed: true });
  }

  /** `fate` follows the work's name in a sentence. */
  async break(promise: Pledge, fate: string, cause?: string): Promise<void> {
    const { runId: key, about, sessionKey, agentId, spawnedBy, ask, kind, what } = promise;
    const whose = { sessionKey, agentId, spawnedBy, trigger: "user", ask, about };
    const policy = policyOf(this.#config, whose);
    const isWanted =
      !policy.disabledChecks.includes("broken-promise") && !this.#host.isPrivate(whose);
    const headline = `${NOUNS[kind]} “${what}” ${fate}, and the person who asked was not told.`;
    if (isWanted && this.store.of(key))
      await this.#outcomes.record({
        key,
        whose,
        policy,
        check: "broken-promise",
        headline,
        cause,
        reader: promise,
      });
    this.close(promise);
  }

  /** Asks the host what became of the commands and subagents of the session that has waited longest. */
  async poll(jobs: ReadonlyMap<string, Job>): Promise<void> {
    const now = this.#now();
    const bySession = Map.groupBy(
      this.store.all.filter(({ kind }) => kind !== "reminder"),
      ({ sessionKey }) => sessionKey,
    );
    for (const session of this.#polls.keys())
      if (!bySession.has(session)) this.#polls.delete(session);
    // A session that has just had a turn comes first, and then one that has not been read yet.
    const [due] = [...bySession]
      .map(([session, open]) => ({ session, open, at: this.#polls.get(session) ?? 1 }))
      .sort((a, b) => a.at - b.at);
    if (!due?.open[0] || due.at > now) return;
    this.#polls.set(due.session, now + POLL_MS);
    const tasks = await this.#host.listTasks(due.open[0]);
    const heartbeatMs = heartbeatMsOf(jobs.values(), agentIn(due.open[0]));
    for (const promise of due.open) {
      const task = tasks.find(({ sourceId }) => sourceId === promise.id);
      await this.#settle(promise, task, heartbeatMs);
    }
  }

  async #settle(promise: Pledge, task: Task | undefined, heartbeatMs: number): Promise<void> {
    if (!task) return this.close(promise);
    const { status, deliveryStatus, endedAt = this.#now(), error } = task;
    const isGoing = status === "running" || status === "queued";
    const isOrphan = promise.kind === "command" && promise.processId !== this.#host.processId;
    // A server ends with its time limit or with the gateway, and nobody waits to hear of that.
    if (promise.isServer && (isOrphan || status === "timed_out" || status === "lost"))
      return this.close(promise);
    // The host takes minutes to see that, or lists a command that its own stop has ended as cancelled.
    if (isOrphan && (isGoing || status === "cancelled"))
      return this.break(promise, "was lost when the gateway stopped");
    if (isGoing) return;
    if (endedAt < (promise.excusedUntil ?? 0)) return this.close(promise);
    if (status === "cancelled" || deliveryStatus === "delivered" || deliveryStatus === "dismissed")
      return this.close(promise);
    const isBeingTold = deliveryStatus === "pending" || deliveryStatus === "session_queued";
    // A subagent that reports to nobody and ended within the turn was that turn's own affair.
    const wasAwaited =
      promise.kind === "subagent" && deliveryStatus === "not_applicable" && endedAt < promise.at;
    if (wasAwaited || (status === "succeeded" && deliveryStatus === "not_applicable"))
      return this.close(promise);
    if (status === "succeeded")
      return isBeingTold
        ? undefined
        : this.break(promise, "ended, but its result was not delivered");
    const isBusy =
      isBeingTold || this.#host.isBusy() || this.#now() - this.#wokenAt < TELLING_MS.idle;
    // Once a heartbeat has run, the host puts off the wake for a command until the next is due.
    const wakeMs = promise.kind === "command" ? Math.min(heartbeatMs, MAX_WAKE_DELAY_MS) : 0;
    const waitMs = wakeMs + TELLING_MS[isBusy ? "busy" : "idle"];
    if (!promise.isPassedOver && this.#now() - endedAt < waitMs) return;
    await this.break(
      promise,
      { lost: "was lost", timed_out: "timed out" }[status] ?? "failed",
      error,
    );
  }
}
