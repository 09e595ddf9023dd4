import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  TICK_JOB,
  removeLeftovers
} from "./chunk-CRGC2HLN.js";
import {
  state
} from "./chunk-ZDPSPPX5.js";
import {
  Store
} from "./chunk-BYTSQGGU.js";
import "./chunk-BUBFHZ5U.js";
import {
  hub
} from "./chunk-XYJD7JFR.js";
import "./chunk-7CO5JNCB.js";
import "./chunk-RAJGXZ6J.js";
import {
  statePath
} from "./chunk-6LZHNFIK.js";
import "./chunk-M5WJBOKV.js";
import "./chunk-AJWXCIVK.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-RI3ONCTS.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";
import "./chunk-YOPSHE3B.js";
import "./chunk-UOFCCHBS.js";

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
