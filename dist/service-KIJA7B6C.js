import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  TICK_JOB,
  guardTickJob,
  removeLeftovers
} from "./chunk-NCFCLQIF.js";
import {
  state
} from "./chunk-MOIVULAR.js";
import "./chunk-TR67T34T.js";
import {
  hub
} from "./chunk-XYJD7JFR.js";
import {
  statePath
} from "./chunk-6LZHNFIK.js";
import "./chunk-RAJGXZ6J.js";
import "./chunk-7CO5JNCB.js";
import {
  Store
} from "./chunk-EEQO3A64.js";
import "./chunk-BUBFHZ5U.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-M5WJBOKV.js";
import "./chunk-AJWXCIVK.js";
import "./chunk-DNHGPNIC.js";
import "./chunk-YOPSHE3B.js";
import "./chunk-RI3ONCTS.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";
import "./chunk-UOFCCHBS.js";

// src/companions/proactivity/service.ts
function tidyTickJobs(log) {
  async function tidy() {
    const cron = state.service?.getCron?.();
    if (!cron) return;
    const removed = await removeLeftovers(cron);
    if (removed) log.info(`Removed ${removed} leftover ${TICK_JOB} job(s).`);
    await guardTickJob(cron, state.service?.config.cron?.triggers?.enabled !== false);
  }
  return state.cadenceChanges(() => hub.inFirstScope?.(tidy) ?? tidy()).catch((error) => log.warn(`Could not tidy the tick jobs: ${messageOf(error)}`));
}
function startService(config, context, log) {
  state.service = context;
  try {
    new Store(statePath(config.dbPath)).read();
  } catch (error) {
    log.error(messageOf(error));
    context.serviceHealth?.reportFailure(error);
  }
  void tidyTickJobs(log);
  return () => {
    if (state.service === context) state.service = void 0;
  };
}
export {
  startService,
  tidyTickJobs
};
