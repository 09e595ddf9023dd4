import type { OpenClawPluginServiceContext } from "openclaw/plugin-sdk/plugin-entry";
import type { Capture } from "../../capture/capture.ts";
import type { Chat, Origin } from "../../correct/turn.ts";
import { followUpOf, standingJob } from "../../correct/follow-up.ts";
import { messageOf } from "../../errors.ts";
import { FOLLOW_UP } from "../../turn/follow-up.ts";
import { hasReplied } from "../hooks/runs.ts";
import { type Api, currentHostConfig, loggerOf } from "../sdk.ts";
import { type JobRoute, routeOf } from "./route.ts";

/** Gives the corrector the host's routes and scheduler. */
export function createOrigins(api: Api, { getCron }: OpenClawPluginServiceContext) {
  const { runtime } = api;
  const log = loggerOf(api);

  async function readJob(id: string | undefined) {
    const jobs = id ? await getCron?.()?.list({ includeDisabled: true }) : undefined;
    return structuredClone(jobs?.find((job) => job.id === id)) as
      | (NonNullable<typeof jobs>[number] & JobRoute)
      | undefined;
  }

  function originOf(capture: Capture, chat: Chat): Origin {
    const { runId, trigger, body } = capture;
    // It is read at once, since the host deletes a one-off job when its run is over.
    const id = trigger === "cron" && body.type === "content" ? body.job?.id : undefined;
    const asRun = readJob(id).catch((error) => {
      log.warn(`Could not read the job of run ${runId}: ${messageOf(error)}`);
      return undefined;
    });
    return {
      route: async () => routeOf(runtime, capture, chat, await asRun),
      isUnread: () => trigger === "user" && !hasReplied(runId),
      async followUp(faults, admit) {
        const cron = getCron?.();
        if (!id || !cron || (await cron.isEnabled?.()) === false) return undefined;
        const job = standingJob(await asRun, await readJob(id));
        const hasRoles = currentHostConfig(runtime).gateway?.roles !== undefined;
        const copy = job
          ? followUpOf(job, faults, { now: Date.now(), hasRoles })
          : "it was changed or removed";
        if (typeof copy === "string") {
          return void log.info(`The job of run ${runId} gets no follow-up: ${copy}.`);
        }
        // The declared types are narrower than what the scheduler takes and returns.
        return admit() ? ((await cron.add(copy as never)) as { id: string }).id : undefined;
      },
    };
  }

  /** The host keeps a one-off job that failed, and may run it again. */
  async function removeFollowUp({ id, name }: { id: string; name?: string }): Promise<void> {
    if (name?.startsWith(FOLLOW_UP) && (await readJob(id))) await getCron?.()?.remove(id);
  }

  return { originOf, removeFollowUp };
}
