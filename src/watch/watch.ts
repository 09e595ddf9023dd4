import pLimit from "p-limit";
import { readSuspension } from "../admission/kill-switch.ts";
import { messageOf } from "../errors.ts";
import { dismissalsOrNone } from "../ledger/dismissals.ts";
import { isFollowUp } from "../turn/follow-up.ts";
import type { Job } from "./host.ts";
import { isMaintenance } from "./job-facts.ts";
import type { JobsOptions } from "./job-reports.ts";
import { Jobs } from "./jobs.ts";
import { Outcomes } from "./outcomes.ts";
import type { Overview, ShownJob } from "./overview.ts";
import { Promises } from "./promises.ts";

/** Notices work that silently did not happen. It goes by what the host reports, and calls no model. */
export class Watch {
  readonly jobs: Jobs;
  readonly promises: Promises;
  readonly #options: JobsOptions;
  readonly #oneAtATime = pLimit(1);
  #failure: string | undefined;

  constructor(options: JobsOptions) {
    const outcomes = new Outcomes(options.pipeline, options);
    this.#options = options;
    this.promises = new Promises(options, outcomes);
    this.jobs = new Jobs(options, outcomes, this.promises);
  }

  /** Call it every few seconds while the gateway takes runs. Never rejects. */
  async tick(): Promise<void> {
    const { config, dir, log } = this.#options;
    if (this.#oneAtATime.activeCount > 0) return;
    await this.#oneAtATime(async () => {
      this.promises.store.sweep();
      if (!config.enabled || readSuspension(dir)) return;
      // The jobs come first, since they say how long a wake may be put off.
      const results = await Promise.allSettled([this.jobs.look()]);
      results.push(...(await Promise.allSettled([this.promises.poll(this.jobs.listed)])));
      const failed = results.find((result) => result.status === "rejected");
      const failure = failed && messageOf(failed.reason);
      if (failure && failure !== this.#failure)
        log.warn(`Could not look at jobs or promises: ${failure}`);
      this.#failure = failure;
    });
  }

  /** Resolves when the tick in progress is over, and all is stored. */
  settle(): Promise<void> {
    return this.#oneAtATime(() => this.jobs.log.save(Infinity));
  }

  async overview(): Promise<Overview> {
    const { host, dir } = this.#options;
    const [jobs = [], dismissals] = await Promise.all([host.listJobs(), dismissalsOrNone(dir)]);
    const wrong = Map.groupBy(
      dismissals.values().filter(({ as }) => as === "wrong"),
      ({ runId }) => runId,
    );
    const shown = (job: Job): ShownJob[] => {
      const whose = this.jobs.reports.whose(job);
      if (isFollowUp(whose.job) || host.isPrivate(whose)) return [];
      const runs = (this.jobs.log.entries.get(job.id)?.runs ?? []).map(
        ({ findings = 1, ...run }) => {
          const isCleared =
            run.state === "flagged" && (wrong.get(run.runId ?? "")?.length ?? 0) >= findings;
          return isCleared ? { ...run, state: "done" as const } : run;
        },
      );
      return [
        {
          ...whose.job,
          agentId: whose.agentId,
          sessionKey: whose.sessionKey,
          state: job.enabled ? "enabled" : job.state?.autoDisabled ? "disabled" : "paused",
          isMaintenance: isMaintenance(job),
          nextRunAt: job.enabled ? job.state?.nextRunAtMs : undefined,
          expect: this.jobs.reports.policyOf(job).expect,
          runs,
        },
      ];
    };
    return {
      jobs: jobs.flatMap(shown),
      promises: this.promises.store.all
        .filter((promise) => !host.isPrivate(promise))
        .map(({ about, sessionKey, agentId, at, kind, what, ask }) => ({
          runId: about,
          sessionKey,
          agentId,
          at,
          kind,
          what,
          ask,
        }))
        .reverse(),
    };
  }
}
