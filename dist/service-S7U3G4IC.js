import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  hostSend
} from "./chunk-HCKBQU65.js";
import {
  privacyOf
} from "./chunk-YR4ELAOY.js";
import {
  claim,
  deliver,
  droppedNotice,
  droppedProblems,
  heldMessageOf,
  heldNotice,
  markTold,
  ownerRoute,
  sendUngoverned,
  untoldIn
} from "./chunk-3KWYNOCI.js";
import "./chunk-DM6ACWPO.js";
import "./chunk-IMEUSUF2.js";
import "./chunk-PH23LCLK.js";
import "./chunk-PM4MGTBD.js";
import "./chunk-C25RYSFX.js";
import "./chunk-HKTUJFLL.js";
import "./chunk-3MIAZ45A.js";
import "./chunk-3E6A5R7Z.js";
import "./chunk-YQDAMSAZ.js";
import "./chunk-EDQRUPBE.js";
import "./chunk-MYB73OMW.js";
import "./chunk-3WCESWVG.js";
import {
  TICK_JOB,
  guardTickJob,
  removeLeftovers
} from "./chunk-W7XJMB5T.js";
import {
  inFirstScope,
  whenGatewayOpen
} from "./chunk-RUYMBXKA.js";
import {
  currentHostConfig,
  inOwnScope,
  loggerOf
} from "./chunk-73NRCAAS.js";
import {
  state
} from "./chunk-7IP73LIC.js";
import {
  currentNotifier
} from "./chunk-7DMDWAAA.js";
import "./chunk-GVFSEWVJ.js";
import "./chunk-WDVB3W2D.js";
import "./chunk-RAJGXZ6J.js";
import {
  statePath
} from "./chunk-WOXNB376.js";
import "./chunk-EAMZAUQL.js";
import "./chunk-G5INPQBG.js";
import "./chunk-CXLM3TRK.js";
import "./chunk-3AP7WWYE.js";
import "./chunk-7CO5JNCB.js";
import {
  FOR_APPROVAL,
  Store,
  drop,
  expire,
  isHeld,
  limitsOf,
  nextDue,
  release,
  sessionsOf
} from "./chunk-C4TBDV5G.js";
import "./chunk-TR67T34T.js";
import "./chunk-FJ26OPIC.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-DZEABKA6.js";
import "./chunk-MDEWI74E.js";
import "./chunk-HMPYAY32.js";
import "./chunk-FQUXSGRB.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";
import {
  redact
} from "./chunk-7R66K4WE.js";
import "./chunk-XPCJRIST.js";
import "./chunk-RS7AFDY7.js";
import "./chunk-UOFCCHBS.js";

// src/companions/proactivity/service.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/companions/proactivity/releaser.ts
var IDLE_MS = 6e4;
var NOTICE_MS = 36e5;
var Releaser = class {
  /** How many dropped messages the owner had yet to hear of at the last pass. */
  untold = 0;
  #options;
  #passedAt = -Infinity;
  #noticedAt = -Infinity;
  constructor(options) {
    this.#options = options;
  }
  /** Call it every few seconds, one call at a time. It never rejects. */
  async pass() {
    const { store, now, log, isStopping } = this.#options;
    if (!state.hasWaiting && Math.abs(now() - this.#passedAt) < IDLE_MS) return;
    this.#passedAt = now();
    state.hasWaiting = false;
    try {
      if (this.#dropLost(store.read().attempts)) {
        await store.update(({ attempts: attempts2 }) => this.#dropLost(attempts2));
      }
      while (!isStopping() && await this.#releaseNext()) ;
      const { attempts } = store.read();
      const held = attempts.filter((row) => isHeld(row, now()));
      for (const id of state.unstored.keys()) {
        if (!held.some((row) => row.id === id)) state.unstored.delete(id);
      }
      state.hasWaiting ||= held.some((row) => row.governanceOutcome === "held");
      await this.#tell(untoldIn(attempts));
    } catch (error) {
      log.warn(`Could not see to held messages: ${redact(messageOf(error))}`);
    }
  }
  /** Drops what has expired, and what a restart took. Returns whether there was any. */
  #dropLost(attempts) {
    const before = untoldIn(attempts).length;
    expire(attempts, this.#options.now());
    for (const row of attempts) {
      if (row.isSending && !state.sending.has(row.id)) {
        delete row.isSending;
        drop(row, "The gateway stopped while sending it, so it may not have arrived.");
      } else if (row.governanceOutcome === "held" && !heldMessageOf(row)) {
        drop(row, "It was private or very long, so it was held only in memory, which is gone.");
      }
    }
    return untoldIn(attempts).length > before;
  }
  /** Resolves to whether a message was due. */
  async #releaseNext() {
    const { store, limits, now } = this.#options;
    if (!nextDue(store.read().attempts, limits, now())) return false;
    const claimed = await store.update(({ attempts }) => {
      const row = nextDue(attempts, limits, now());
      if (!row || !limits.dryRun) return row && claim(attempts, row, now());
      release(attempts, row, "pending_approval", now());
      row.denialReason = FOR_APPROVAL;
      void currentNotifier()?.announceAction(heldNotice(row, this.#isPrivate(row)));
      return void 0;
    });
    if (claimed) await deliver(this.#options, claimed);
    return claimed !== void 0 || limits.dryRun;
  }
  /** One notice an hour at most. Rows stay untold until a notice gets through. */
  async #tell(rows) {
    const { store, now, log, owner, isStopping } = this.#options;
    this.untold = rows.length;
    if (rows.length === 0 || isStopping() || Math.abs(now() - this.#noticedAt) < NOTICE_MS) return;
    this.#noticedAt = now();
    log.warn(`Proactivity could not deliver ${rows.length} message(s). /proactivity lists them.`);
    const route = owner();
    if (!route) return;
    const text = droppedNotice(rows, (row) => this.#isPrivate(row));
    await sendUngoverned(this.#options, { ...route, text, mediaUrls: [] });
    await markTold(store, rows);
    this.untold = 0;
  }
  #isPrivate(row) {
    return row.target?.content === void 0 || sessionsOf(row).some(this.#options.isPrivate);
  }
};

// src/companions/proactivity/service.ts
var PASS_MS = 5e3;
var SETTLE_MS = 2e3;
function tidyTickJobs(log) {
  async function tidy() {
    const cron = state.service?.getCron?.();
    if (!cron) return;
    const removed = await removeLeftovers(cron);
    if (removed) log.info(`Removed ${removed} leftover ${TICK_JOB} job(s).`);
    await guardTickJob(cron, state.service?.config.cron?.triggers?.enabled !== false);
  }
  return state.cadenceChanges(() => inFirstScope(tidy)).catch((error) => log.warn(`Could not tidy the tick jobs: ${messageOf(error)}`));
}
function startService(api, config, context) {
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
    isStopping: () => signal.aborted
  });
  state.problems = () => droppedProblems(releaser.untold);
  async function keepReleasing() {
    await whenGatewayOpen(signal, () => stopping.abort());
    while (!signal.aborted) {
      if (config.proactivity.enabled) await releaser.pass();
      await sleep(PASS_MS, void 0, { signal, ref: false }).catch(() => {
      });
    }
  }
  const releasing = keepReleasing();
  return async () => {
    stopping.abort();
    if (state.service === context) state.service = state.problems = void 0;
    await Promise.race([releasing, sleep(SETTLE_MS, void 0, { ref: false })]);
  };
}
export {
  startService,
  tidyTickJobs
};
