import type { OpenClawPluginServiceContext } from "openclaw/plugin-sdk/plugin-entry";
import type { ProactivityConfig } from "../../config/proactivity.ts";
import { type Logger, messageOf } from "../../errors.ts";
import { hub } from "../../host/hub.ts";
import { statePath } from "../state-path.ts";
import { removeLeftovers, TICK_JOB } from "./cadence.ts";
import { state } from "./state.ts";
import { Store } from "./store.ts";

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
  async function tidy() {
    const cron = context.getCron?.();
    const removed = cron && (await removeLeftovers(cron));
    if (removed) log.info(`Removed ${removed} leftover ${TICK_JOB} job(s).`);
  }
  state
    .cadenceChanges(() => hub.inFirstScope?.(tidy) ?? tidy())
    .catch((error) => log.warn(`Could not remove leftover tick jobs: ${messageOf(error)}`));
  return () => {
    if (state.service === context) state.service = undefined;
  };
}
