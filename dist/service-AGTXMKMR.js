import {
  TICK_JOB,
  removeLeftovers
} from "./chunk-KDTMQ4X3.js";
import {
  state
} from "./chunk-MZ55UHTB.js";
import {
  Store
} from "./chunk-TMXQQBVA.js";
import "./chunk-TEQR3U4M.js";
import {
  hub
} from "./chunk-RFFMEICS.js";
import "./chunk-J6THKZ54.js";
import {
  statePath
} from "./chunk-YW4G3ELT.js";
import "./chunk-RUTDRBFE.js";
import "./chunk-JXX3H2EQ.js";
import {
  messageOf
} from "./chunk-WXIFWEVQ.js";

// src/companions/proactivity/service.ts
function startService(config, context, log) {
  state.service = context;
  try {
    new Store(statePath(config.dbPath)).read();
  } catch (error) {
    log.error(messageOf(error));
    context.serviceHealth?.reportFailure(error);
  }
  async function tidy() {
    const cron = context.getCron?.();
    const removed = cron && await removeLeftovers(cron);
    if (removed) log.info(`Removed ${removed} leftover ${TICK_JOB} job(s).`);
  }
  state.cadenceChanges(() => hub.inFirstScope?.(tidy) ?? tidy()).catch((error) => log.warn(`Could not remove leftover tick jobs: ${messageOf(error)}`));
  return () => {
    if (state.service === context) state.service = void 0;
  };
}
export {
  startService
};
