import type { OpenClawPluginServiceContext } from "openclaw/plugin-sdk/plugin-entry";
import type { ProactivityConfig } from "../../config/proactivity.ts";
import { type Logger, messageOf } from "../../errors.ts";
import { hub } from "../../host/hub.ts";
import { statePath } from "../state-path.ts";
import { guardTickJob, removeLeftovers, TICK_JOB } from "./cadence.ts";
import { state } from "./state.ts";
import { Store } from "./store.ts";

/** Leaves one tick job, and renews its condition. It never rejects. */
export function tidyTickJobs(log: Logger): Promise<void> {
  async function tidy() {
    const cron = state.service?.getCron?.();
    if (!cron) return;
    const removed = await removeLeftovers(cron);
    if (removed) log.info(`Removed ${removed} leftover ${TICK_JOB} job(s).`);
    await guardTickJob(cron, state.service?.config.cron?.triggers?.enabled !== false);
  }
  return state
    .cadenceChanges(() => hub.inFirstScope?.(tidy) ?? tidy())
    .catch((error) => log.warn(`Could not tidy the tick jobs: ${messageOf(error)}`));
}

/** Lends the scheduler to the tools, checks the store and tidies tick jobs. Returns how to stop. */
export function startService(
  config: ProactivityConfig,
  context: OpenClawPluginServiceContext,
  log: Logger,
): () => void {
  state.service = context;
  try {
    new Store(statePath(config.dbPath)).read();
  } catch (error) {
    log.error(messageOf(error));
    context.serviceHealth?.reportFailure(error);
  }
  void tidyTickJobs(log);
  return () => {
    if (state.service === context) state.service = undefined;
  };
}
