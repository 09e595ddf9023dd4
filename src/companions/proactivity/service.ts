import { setTimeout as sleep } from "node:timers/promises";
import type { OpenClawPluginServiceContext } from "openclaw/plugin-sdk/plugin-entry";
import type { Config } from "../../config/schema.ts";
import { type Logger, messageOf } from "../../errors.ts";
import { type Api, currentHostConfig, inOwnScope, loggerOf } from "../../host/sdk.ts";
import { inFirstScope, whenGatewayOpen } from "../../host/service/gateway-life.ts";
import { privacyOf } from "../../host/session-keys.ts";
import { statePath } from "../state-path.ts";
import { guardTickJob, removeLeftovers, TICK_JOB } from "./cadence.ts";
import { droppedProblems, ownerRoute } from "./dropped.ts";
import { limitsOf } from "./envelope.ts";
import { hostSend } from "./host-send.ts";
import { Releaser } from "./releaser.ts";
import { state } from "./state.ts";
import { Store } from "./store.ts";

const PASS_MS = 5_000;
/** How long a stop waits for a message on its way. */
const SETTLE_MS = 2_000;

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
    .cadenceChanges(() => inFirstScope(tidy))
    .catch((error) => log.warn(`Could not tidy the tick jobs: ${messageOf(error)}`));
}

/**
 * Lends the scheduler to the tools, checks the store, tidies tick jobs and delivers held messages.
 * Returns how to stop.
 */
export function startService(api: Api, config: Config, context: OpenClawPluginServiceContext) {
  const log = loggerOf(api);
  const store = new Store(statePath(config.proactivity.dbPath));
  state.service = context;
  try {
    store.read();
  } catch (error) {
    log.error(messageOf(error));
    context.serviceHealth?.reportFailure(error);
  }
  void tidyTickJobs(log);

  const stopping = new AbortController();
  const { signal } = stopping;
  const releaser = new Releaser({
    store,
    log,
    get limits() {
      return limitsOf(config.proactivity);
    },
    now: Date.now,
    // The scope in which a reload starts a service soon closes.
    send: (message) => inOwnScope(() => hostSend(currentHostConfig(api.runtime), message)),
    owner: () => ownerRoute(config, currentHostConfig(api.runtime)),
    isPrivate: (sessionKey) => !!privacyOf(api.runtime, config, { sessionKey }).hiddenAs,
    isStopping: () => signal.aborted,
  });
  state.problems = () => droppedProblems(releaser.untold);
  async function keepReleasing() {
    await whenGatewayOpen(signal, () => stopping.abort());
    while (!signal.aborted) {
      if (config.proactivity.enabled) await releaser.pass();
      await sleep(PASS_MS, undefined, { signal, ref: false }).catch(() => {});
    }
  }
  const releasing = keepReleasing();

  return async () => {
    stopping.abort();
    if (state.service === context) state.service = state.problems = undefined;
    await Promise.race([releasing, sleep(SETTLE_MS, undefined, { ref: false })]);
  };
}
