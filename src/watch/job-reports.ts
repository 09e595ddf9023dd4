// What is recorded about one run of a job, or about one that did not come.
import { policyOf } from "../config/policy.ts";
import type { Config } from "../config/schema.ts";
import type { StoreOptions } from "../correct/run-store.ts";
import { standingIn } from "../ledger/row.ts";
import type { Pipeline } from "../pipeline/pipeline.ts";
import { agentOf } from "../sessions.ts";
import { excerpt } from "../turn/excerpt.ts";
import type { Redact } from "../turn/turn.ts";
import { checkExpectations } from "./expectations.ts";
import type { Job, WatchedHost } from "./host.ts";
import { endOfRun, type RunFault } from "./job-facts.ts";
import { addRun, type Entry, type JobLog, type LoggedRun } from "./job-log.ts";
import { type LaterOutcome, type Outcomes, rowIdOf } from "./outcomes.ts";
import type { Promises } from "./promises.ts";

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
    /** The host is about to make up for it. */
    isComing?: boolean;
    unchecked?: string[];
  };

export class JobReports {
  readonly #options: JobsOptions;
  readonly #log: JobLog;
  readonly #outcomes: Outcomes;
  readonly #promises: Promises;

  constructor(options: JobsOptions, log: JobLog, outcomes: Outcomes, promises: Promises) {
    this.#options = options;
    this.#log = log;
    this.#outcomes = outcomes;
    this.#promises = promises;
  }

  /** Whose a job is. It is as private as the conversation that it was made in, or runs in. */
  whose({ id, name = id, sessionKey, sessionTarget, ...rest }: Job) {
    const agentId = rest.agentId ?? agentOf(sessionKey ?? "") ?? this.#options.host.defaultAgent();
    const job = { id, name: excerpt(name, 300, this.#options.redact) };
    const sessions = [
      /^session:(.+)/.exec(sessionTarget ?? "")?.[1] ?? [],
      sessionKey ?? [],
    ].flat();
    const spawnedBy = sessions.length > 0 ? [...new Set(sessions)] : undefined;
    return { sessionKey: `agent:${agentId}:cron:${id}`, agentId, spawnedBy, trigger: "cron", job };
  }

  policyOf(job: Job) {
    const { id, name = id } = job;
    return policyOf(this.#options.config, { agentId: this.whose(job).agentId, job: { id, name } });
  }

  /** The host has nothing against this run. Did it do what its owner expects? */
  async finished(job: Job, entry: Entry, at: number): Promise<void> {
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
        expect.files && now() - endOfRun(job) < FRESH_MS
          ? host.workspaceOf(turn?.capture ?? whose)
          : undefined,
      ownersZone: host.timeZone(),
    });
    const open = unchecked.length > 0 ? unchecked : undefined;
    if (policy.expect) this.#log.touch("now");
    if (misses.length > 0) {
      const fate = `did not do what is expected of it: ${misses.join("; ")}`;
      return this.fault(job, { check: "unmet-expectation", fate, at, turn, unchecked: open });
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
    this.#log.touch("now");
  }

  async fault(job: Job, { check, fate, cause, at, turn, ...more }: Trouble): Promise<void> {
    const [whose, policy, entry] = [this.whose(job), this.policyOf(job), this.#log.entryOf(job.id)];
    const state = (
      { "job-failed": "failed", "job-missed": "missed", "unmet-expectation": "flagged" } as const
    )[check];
    const hostAlerted = more.hostAlerted || undefined;
    const promise = this.#promises.reminders().get(job.id);
    this.#log.touch("now");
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
      job.delivery?.mode === "announce" &&
      !entry.trouble &&
      !hostAlerted &&
      !more.isUndelivered &&
      !more.isComing;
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
