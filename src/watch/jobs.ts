// Follows the scheduler's jobs: each run's end, and each run that does not come.
import { policyOf } from "../config/policy.ts";
import type { Config } from "../config/schema.ts";
import type { StoreOptions } from "../correct/run-store.ts";
import { type Row, standingIn } from "../ledger/row.ts";
import type { Pipeline } from "../pipeline/pipeline.ts";
import { excerpt } from "../turn/excerpt.ts";
import { isFollowUp } from "../turn/follow-up.ts";
import type { Redact } from "../turn/turn.ts";
import { checkExpectations } from "./expectations.ts";
import type { Job, WatchedHost } from "./host.ts";
import { dueAtOf, endOfRun, faultOfRun, graceOf, type RunFault, willRetry } from "./job-facts.ts";
import { addRun, type Entry, JobLog, type LoggedRun } from "./job-log.ts";
import { type LaterOutcome, type Outcomes, rowIdOf } from "./outcomes.ts";
import type { Promises } from "./promises.ts";

export const LIST_MS = 30_000;
/** How long the host's own alert may be on its way. */
const ALERT_MS = 15_000;
/** By then a run's files may have been moved on, so a run that is first seen later is not held to them. */
const FRESH_MS = 10 * 60_000;

export interface JobsOptions extends StoreOptions {
  config: Config;
  redact: Redact;
  host: WatchedHost;
  pipeline: Pipeline;
}

/** A fault of a job at some time. */
type Trouble = Omit<RunFault, "check"> &
  Pick<LaterOutcome, "turn"> & {
    check: RunFault["check"] | "unmet-expectation";
    at: number;
    hostAlerted?: boolean;
    unchecked?: string[];
  };

export class Jobs {
  readonly log: JobLog;
  /** As last listed, by id. */
  listed = new Map<string, Job>();
  readonly #options: JobsOptions;
  readonly #outcomes: Outcomes;
  readonly #promises: Promises;
  #listAt = 0;

  constructor(options: JobsOptions, outcomes: Outcomes, promises: Promises) {
    this.log = new JobLog(options);
    this.#options = options;
    this.#outcomes = outcomes;
    this.#promises = promises;
  }

  /** Whose a job is. It is as private as the conversation that it was made in. */
  whose({ id, name = id, agentId = this.#options.host.defaultAgent(), sessionKey }: Job) {
    const job = { id, name: excerpt(name, 300, this.#options.redact) };
    const spawnedBy = sessionKey ? [sessionKey] : undefined;
    return { sessionKey: `agent:${agentId}:cron:${id}`, agentId, spawnedBy, trigger: "cron", job };
  }

  policyOf({ id, name = id, agentId = this.#options.host.defaultAgent() }: Job) {
    return policyOf(this.#options.config, { agentId, job: { id, name } });
  }

  /** Takes up the scheduler's events and, now and then, its whole list. That also holds what no event told. */
  async look(): Promise<void> {
    const { host, now } = this.#options;
    const events = host.takeEvents();
    const before = this.listed;
    // An event holds too little of a new or changed job, or of a failure.
    const needsList = events.some(
      ({ action, jobId, job }) =>
        action !== "finished" || !before.has(jobId) || (job && faultOfRun(job)),
    );
    const listedAt = now();
    const isListDue = needsList || listedAt >= this.#listAt || this.#listAt - listedAt > LIST_MS;
    if (isListDue) this.#listAt = listedAt + LIST_MS;
    const jobs = isListDue ? await host.listJobs() : undefined;
    if (jobs) this.listed = new Map(jobs.map((job) => [job.id, job]));
    for (const { action, jobId, job } of events) {
      const known = this.listed.get(jobId) ?? before.get(jobId);
      if (action === "updated") delete this.log.entries.get(jobId)?.dueAt;
      if (action !== "finished" || !job) continue;
      const isListed = known?.state?.lastRunAtMs === job.state?.lastRunAtMs;
      await this.#lookAtRun(isListed && known ? known : { ...known, ...job });
    }
    if (jobs) await this.#lookAtAll(jobs, listedAt);
    this.log.save();
  }

  /** A turn's row may be written after its run was logged as done. */
  noteRow(row: Row): void {
    const findings = standingIn(row).length;
    const run =
      row.job &&
      this.log.entries.get(row.job.id)?.runs.find(({ runId }) => runId === row.parentRunId);
    if (!run || findings === 0) return;
    Object.assign(run, { state: "flagged", findings });
    this.log.touch("soon");
  }

  async #lookAtAll(jobs: Job[], listedAt: number): Promise<void> {
    for (const job of jobs) {
      await this.#lookAtRun(job);
      await this.#lookAtTime(job);
    }
    for (const id of this.log.entries.keys())
      if (!this.listed.has(id) && this.log.entries.delete(id)) this.log.touch("soon");
    // A reminder that was removed or paused is called off. One that has run was dealt with then.
    for (const [id, promise] of this.#promises.reminders()) {
      const isLive =
        this.listed.get(id)?.enabled ||
        this.listed.get(id)?.state?.lastFailureNotificationDeliveryStatus === "unknown";
      if (promise.at < listedAt && !isLive) this.#promises.close(promise);
    }
  }

  #entryOf(job: Job): Entry {
    const known = this.log.entries.get(job.id);
    if (known) return known;
    const entry: Entry = { seenAt: 0, runs: [] };
    this.log.entries.set(job.id, entry);
    this.log.touch("now");
    return entry;
  }

  async #lookAtRun(job: Job): Promise<void> {
    const { now, config } = this.#options;
    const { lastRunAtMs: at = 0, lastFailureNotificationDeliveryStatus: alert } = job.state ?? {};
    const entry = this.#entryOf(job);
    if (at === 0 || at === entry.seenAt) return;
    if (alert === "unknown" && now() - endOfRun(job) < ALERT_MS) return void (this.#listAt = 0);
    Object.assign(entry, { seenAt: at, dueAt: dueAtOf(job) });
    this.log.touch("soon");
    const fault = faultOfRun(job);
    if (fault === "idle" || isFollowUp({ name: job.name ?? "" })) return;
    // Proactivity tells the owner itself of what it holds back.
    const isHeld = config.proactivity.enabled && fault?.cause?.includes("message_sending_hook");
    if (isHeld) return addRun(entry, { at, state: "unchecked" });
    if (at < this.log.since || (fault && willRetry(job)))
      return addRun(entry, { at, state: fault ? "failed" : "done" });
    if (fault) return this.#report(job, { ...fault, at, hostAlerted: alert === "delivered" });
    const promise = this.#promises.reminders().get(job.id);
    if (promise) this.#promises.close(promise);
    await this.#lookAtWork(job, entry, at);
  }

  /** The host has nothing against this run. Did it do what its owner expects? */
  async #lookAtWork(job: Job, entry: Entry, at: number): Promise<void> {
    const { host, now } = this.#options;
    const [whose, policy] = [this.whose(job), this.policyOf(job)];
    const { turn, about, findings } = await this.#turnOf(job, at);
    const isPrivate = host.isPrivate(whose);
    const isChecked = !isPrivate && !policy.disabledChecks.includes("unmet-expectation");
    const expect = (isChecked && policy.expect) || {};
    const { misses, unchecked } = checkExpectations(expect, {
      job,
      content: turn?.capture.body.type === "content" ? turn.capture.body : undefined,
      workspaceDir:
        expect.files && now() - endOfRun(job) < FRESH_MS ? host.workspaceOf(whose) : undefined,
      ownersZone: host.timeZone(),
    });
    const open = unchecked.length > 0 ? unchecked : undefined;
    if (policy.expect) this.log.touch("now");
    if (misses.length > 0) {
      const fate = `did not do what is expected of it: ${misses.join("; ")}`;
      return this.#report(job, { check: "unmet-expectation", fate, at, turn, unchecked: open });
    }
    const key = `${job.id} ${at}`;
    const run: LoggedRun =
      open && !findings
        ? { at, state: "unchecked", runId: about ?? rowIdOf(key) }
        : { at, state: findings ? "flagged" : "done", runId: about, findings };
    addRun(entry, run);
    const headline = (fate: string) => `The job “${whose.job.name}” ${fate}.`;
    if (open) {
      const fate = `ran, and this expectation is unchecked: ${open.join(", ")}`;
      await this.#outcomes.record({
        key,
        policy,
        whose: { ...whose, about, unchecked: open },
        headline: headline(fate),
      });
    }
    const { trouble } = entry;
    if (!trouble || (open && trouble.check === "unmet-expectation")) return;
    const recovery = { ...whose, about, recovers: trouble.row, hostAlerted: trouble.hostAlerted };
    if (!isPrivate)
      await this.#outcomes.record({
        key: `${key} recovery`,
        policy,
        whose: recovery,
        headline: headline("works again"),
      });
    delete entry.trouble;
    this.log.touch("now");
  }

  async #lookAtTime(job: Job): Promise<void> {
    const { host, now } = this.#options;
    const { runningAtMs, autoDisabled } = job.state ?? {};
    const entry = this.#entryOf(job);
    if (autoDisabled && !job.enabled && entry.disabledAt !== autoDisabled.atMs) {
      const { atMs: at, reason: cause } = autoDisabled;
      const hostAlerted = job.state?.lastFailureNotificationDeliveryStatus === "delivered";
      entry.disabledAt = at;
      await this.#report(job, {
        check: "job-missed",
        fate: "was disabled by OpenClaw, and runs no more",
        cause,
        at,
        hostAlerted,
      });
    }
    const next = runningAtMs || isFollowUp({ name: job.name ?? "" }) ? undefined : dueAtOf(job);
    const dueAt = next && Math.min(next, entry.dueAt ?? next);
    if (dueAt !== entry.dueAt) this.log.touch(entry.dueAt ? "soon" : "now");
    entry.dueAt = dueAt;
    const isNoted = entry.runs.at(-1)?.state === "missed" && entry.runs.at(-1)?.at === dueAt;
    if (!dueAt || isNoted || now() - dueAt < graceOf(job)) return;
    const cause = (await host.isScheduling()) ? undefined : "OpenClaw's scheduler is switched off.";
    await this.#report(job, {
      check: "job-missed",
      fate: "is well past its time, and has not run",
      cause,
      at: dueAt,
    });
  }

  async #report(job: Job, { check, fate, cause, at, turn, ...more }: Trouble): Promise<void> {
    const [whose, policy, entry] = [this.whose(job), this.policyOf(job), this.#entryOf(job)];
    const state = (
      { "job-failed": "failed", "job-missed": "missed", "unmet-expectation": "flagged" } as const
    )[check];
    const hostAlerted = more.hostAlerted || undefined;
    const promise = this.#promises.reminders().get(job.id);
    this.log.touch("now");
    if (promise && hostAlerted) this.#promises.close(promise);
    else if (promise) {
      await this.#promises.break(promise, fate, cause);
      return addRun(entry, { at, state, runId: rowIdOf(promise.runId) });
    }
    if (policy.disabledChecks.includes(check) || this.#options.host.isPrivate(whose))
      return addRun(entry, { at, state });
    const key = `${job.id} ${at} ${check}`;
    const about = check === "job-missed" ? undefined : (await this.#turnOf(job, at)).about;
    // Its readers hear once that it has stopped working, and not over a line that has just failed.
    const isTold =
      job.delivery?.mode === "announce" && !entry.trouble && !hostAlerted && !more.isUndelivered;
    const { channel, to, accountId, threadId } = job.delivery ?? {};
    const route =
      (await turn?.origin?.route()) ??
      (channel === "last" ? undefined : { channel, to, accountId, threadId });
    await this.#outcomes.record({
      key,
      policy,
      check,
      cause,
      turn,
      whose: { ...whose, about, hostAlerted, unchecked: more.unchecked },
      headline: `The job “${whose.job.name}” ${fate}.`,
      reader: isTold ? { route } : undefined,
    });
    addRun(entry, { at, state, runId: rowIdOf(key), findings: 1 });
    entry.trouble = {
      check,
      row: rowIdOf(key),
      hostAlerted: hostAlerted ?? entry.trouble?.hostAlerted,
    };
  }

  /** The turn of the run that began at this time, its id, and how many findings its row has so far. */
  async #turnOf(job: Job, at: number) {
    const { turns, ledger } = this.#options.pipeline;
    const turn = turns
      .all()
      .findLast(
        ({ capture: { trigger, body, capturedAt } }) =>
          trigger === "cron" &&
          body.type === "content" &&
          body.job?.id === job.id &&
          capturedAt >= at &&
          capturedAt <= endOfRun(job) + 1_000,
      );
    const about = turn?.capture.runId;
    const row =
      about && turn.hasRow
        ? await ledger.failFast.byRunId(about).catch(() => undefined)
        : undefined;
    return { turn, about, findings: (row && standingIn(row).length) || undefined };
  }
}
