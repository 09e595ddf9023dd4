// Follows the scheduler's jobs: each run's end, and each run that does not come.
import { type Row, standingIn } from "../ledger/row.ts";
import { isFollowUp } from "../turn/follow-up.ts";
import type { Job } from "./host.ts";
import {
  CATCH_UP_MS,
  dueAtOf,
  endOfRun,
  faultOfRun,
  isCatchingUp,
  isLate,
  willRetry,
} from "./job-facts.ts";
import { addRun, JobLog } from "./job-log.ts";
import { JobReports, type JobsOptions } from "./job-reports.ts";
import type { Outcomes } from "./outcomes.ts";
import type { Promises } from "./promises.ts";

export const LIST_MS = 60_000;
/** How long a job that is found late has, in case the host is just starting it. */
const STARTING_MS = 20_000;
/** How long the host's own alert may be on its way. */
const ALERT_MS = 15_000;

export class Jobs {
  readonly log: JobLog;
  readonly reports: JobReports;
  /** As last listed, by id. */
  listed = new Map<string, Job>();
  readonly #options: JobsOptions;
  readonly #promises: Promises;
  readonly #startedAt: number;
  /** By job, when it was first seen to be late. */
  readonly #lateSince = new Map<string, number>();
  #listAt = 0;

  constructor(options: JobsOptions, outcomes: Outcomes, promises: Promises) {
    this.log = new JobLog(options);
    this.#options = options;
    this.#startedAt = options.now();
    this.reports = new JobReports(options, this.log, outcomes, promises);
    this.#promises = promises;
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

  async #lookAtRun(job: Job): Promise<void> {
    const { now, config } = this.#options;
    const { lastRunAtMs: at = 0, lastFailureNotificationDeliveryStatus: alert } = job.state ?? {};
    const entry = this.log.entryOf(job.id);
    if (at === 0 || at === entry.seenAt) return;
    if (alert === "unknown" && now() - endOfRun(job) < ALERT_MS) return void (this.#listAt = 0);
    Object.assign(entry, { seenAt: at, dueAt: dueAtOf(job) });
    this.log.touch("soon");
    const fault = faultOfRun(job);
    if (fault === "idle" || isFollowUp({ name: job.name ?? "" })) return;
    // Proactivity tells the owner itself of what it holds back.
    const isHeld = config.proactivity.enabled && fault?.cause?.includes("message_sending_hook");
    if (isHeld) return addRun(entry, { at, state: "unchecked" });
    // The failure for which the host disables a job is reported as that.
    const isLast = (job.state?.autoDisabled?.atMs ?? 0) >= at;
    if (at < this.log.since || (fault && (willRetry(job) || isLast)))
      return addRun(entry, { at, state: fault ? "failed" : "done" });
    if (fault) return this.reports.fault(job, { ...fault, at, hostAlerted: alert === "delivered" });
    const promise = this.#promises.reminders().get(job.id);
    if (promise) this.#promises.close(promise);
    await this.reports.finished(job, entry, at);
  }

  async #lookAtTime(job: Job): Promise<void> {
    const { host, now } = this.#options;
    const { runningAtMs, autoDisabled } = job.state ?? {};
    const entry = this.log.entryOf(job.id);
    if (autoDisabled && !job.enabled && autoDisabled.atMs > (entry.disabledAt ?? this.log.since)) {
      const [at, cause] = [autoDisabled.atMs, job.state?.lastError ?? autoDisabled.reason];
      const hostAlerted = job.state?.lastFailureNotificationDeliveryStatus === "delivered";
      entry.disabledAt = at;
      await this.reports.fault(job, {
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
    if (!dueAt || isNoted || !isLate(job, dueAt, now(), this.#startedAt))
      return void this.#lateSince.delete(job.id);
    // After the machine has slept, the host may be about to run it. A reminder that comes late is still kept.
    const lateSince = this.#lateSince.get(job.id) ?? now();
    this.#lateSince.set(job.id, lateSince);
    const patienceMs = this.#promises.reminders().has(job.id)
      ? CATCH_UP_MS
      : next === dueAt
        ? STARTING_MS
        : 0;
    if (now() - lateSince < patienceMs)
      return void (this.#listAt = Math.min(this.#listAt, lateSince + patienceMs));
    const cause = (await host.isScheduling()) ? undefined : "OpenClaw's scheduler is switched off.";
    await this.reports.fault(job, {
      check: "job-missed",
      fate: "is well past its time, and has not run",
      cause,
      at: dueAt,
      isComing: isCatchingUp(job, dueAt, now()),
    });
  }
}
