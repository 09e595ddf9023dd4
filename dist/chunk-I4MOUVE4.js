import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  readConfig
} from "./chunk-HXYYRBVG.js";
import {
  dropDeletion,
  noteDeletion,
  readDeletions
} from "./chunk-JKW5XO2N.js";
import {
  Unfinished,
  forget
} from "./chunk-QDZ6POMJ.js";
import {
  waysOf
} from "./chunk-VUSCWHI5.js";
import {
  inert
} from "./chunk-IMEUSUF2.js";
import {
  causeOf
} from "./chunk-C25RYSFX.js";
import {
  dataDir
} from "./chunk-73NRCAAS.js";
import {
  isRecord
} from "./chunk-UGT5FAYN.js";
import {
  sharedState
} from "./chunk-DZEABKA6.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";

// src/host/service/deletions.ts
import { setTimeout as sleep } from "node:timers/promises";
var RETRY_MS = 6e4;
var inbox = sharedState("deletions.v1", () => ({
  keys: /* @__PURE__ */ new Set(),
  wake: new AbortController()
}));
function note(sessionKey, log, failure) {
  try {
    noteDeletion(dataDir(), sessionKey, failure);
  } catch (error) {
    log.error(`A restart now would keep the text of ${sessionKey}: ${messageOf(error)}`);
  }
}
function forgetDeleted(sessionKey, log) {
  note(sessionKey, log);
  inbox.keys.add(sessionKey);
  inbox.wake.abort();
}
async function keepForgetting(stores, signal, log) {
  const batches = /* @__PURE__ */ new Set();
  const isOpen = (key) => inbox.keys.has(key) || batches.values().some(({ sessions }) => sessions.includes(key));
  async function attempt(batch) {
    try {
      await batch.run();
      batches.delete(batch);
      for (const key of batch.sessions) if (!isOpen(key)) dropDeletion(stores.dir, key);
    } catch (error) {
      if (error instanceof Unfinished) batch.run = error.retry;
      const failure = error instanceof Unfinished ? error.failures : messageOf(error);
      if (failure === batch.failure) return;
      batch.failure = failure;
      for (const key of batch.sessions) {
        note(key, log, failure);
        log.error(`The deleted session ${key} was not forgotten, and is tried again: ${failure}`);
      }
    }
  }
  for (const { sessionKey } of readDeletions(stores.dir)) inbox.keys.add(sessionKey);
  while (!signal.aborted) {
    const wake = inbox.wake = new AbortController();
    const sessions = [...inbox.keys];
    inbox.keys.clear();
    if (sessions.length > 0)
      batches.add({ sessions, run: () => forget(stores, { sessions }, false) });
    for (const batch of batches) await attempt(batch);
    const options = { signal: AbortSignal.any([signal, wake.signal]), ref: false };
    await sleep(RETRY_MS, void 0, options).catch(() => {
    });
  }
  for (const { sessions } of batches) for (const key of sessions) inbox.keys.add(key);
}

// src/host/hooks/job-events.ts
var MAX_EVENTS = 2e3;
var events = sharedState("job-events.v1", () => []);
var takeJobEvents = () => events.splice(0);
function registerJobEvents(api, config) {
  api.on("cron_changed", ({ action, jobId, job }) => {
    if (!config.enabled || action === "started" || action === "scheduled") return;
    if (events.push({ action, jobId, job }) > MAX_EVENTS) events.shift();
  });
}

// src/config/changes.ts
import { isDeepStrictEqual } from "node:util";
function atLoad(config) {
  const { enabled, sidecar, proactivity, retrac } = config;
  return {
    enabled,
    correct: waysOf(config),
    sidecar: { enabled: sidecar.enabled, artifactsDir: sidecar.artifactsDir },
    proactivity: { enabled: proactivity.enabled, dbPath: proactivity.dbPath },
    retrac: {
      enabled: retrac.enabled,
      storagePath: retrac.storagePath,
      enableRedundancyCheck: retrac.enableRedundancyCheck
    }
  };
}
function differences(a, b, name = "") {
  if (!isRecord(a) && !isRecord(b)) return isDeepStrictEqual(a, b) ? [] : [name];
  const [left, right] = [isRecord(a) ? a : {}, isRecord(b) ? b : {}];
  return Object.keys({ ...left, ...right }).flatMap(
    (key) => differences(left[key], right[key], name ? `${name}.${key}` : key)
  );
}
function withoutReload(loaded, saved) {
  const isSwitchedOff = loaded.enabled && !saved.enabled;
  const moduleOf = (name) => ({
    ...saved[name],
    ...atLoad(loaded)[name],
    enabled: loaded[name].enabled && saved[name].enabled && !isSwitchedOff
  });
  const hooked = isSwitchedOff ? [] : waysOf(loaded);
  const limited = (layer) => layer.correct ? { ...layer, correct: layer.correct.filter((way) => hooked.includes(way)) } : layer;
  const eachLimited = (layers) => Object.fromEntries(Object.entries(layers).map(([key, layer]) => [key, limited(layer)]));
  return {
    ...limited(saved),
    enabled: loaded.enabled && saved.enabled,
    agents: eachLimited(saved.agents),
    jobs: eachLimited(saved.jobs),
    sidecar: moduleOf("sidecar"),
    proactivity: moduleOf("proactivity"),
    retrac: moduleOf("retrac")
  };
}
var needingReload = (loaded, saved) => differences(atLoad(loaded), atLoad(saved));
function overwrite(target, source) {
  for (const key of Object.keys({ ...target, ...source })) {
    const [old, next] = [target, source].map(
      (it) => Object.hasOwn(it, key) ? it[key] : void 0
    );
    if (Array.isArray(old) && Array.isArray(next)) old.splice(0, old.length, ...next);
    else if (isRecord(old) && isRecord(next)) overwrite(old, next);
    else if (next === void 0) delete target[key];
    else target[key] = structuredClone(next);
  }
}

// src/host/settings.ts
var settings = sharedState("settings.v1", () => ({
  copies: /* @__PURE__ */ new Set(),
  /** What the running service last read from the config file. The host's own copy may be older. */
  inForce: void 0
}));
function openSettings(pluginConfig) {
  const config = readConfig(pluginConfig);
  if (settings.inForce) overwrite(config, settings.inForce);
  settings.copies.add(new WeakRef(config));
  return config;
}
function putInForce(config) {
  settings.inForce = config;
  for (const ref of settings.copies) {
    const copy = ref.deref();
    if (copy) overwrite(copy, config);
    else settings.copies.delete(ref);
  }
}
function leaveToHost() {
  settings.inForce = void 0;
}

// src/surfaces/chat/problems.ts
var SHOWN = 2;
var problemLines = (problems, { redact = (text) => text, withFixes = false } = {}) => problems.slice(0, SHOWN).map((problem) => {
  const inChat = /^openclaw (fractal resume.*)/.exec(problem.fix)?.[1];
  const inTerminal = withFixes ? `
Run: ${inert(redact(problem.fix), 200)}` : "";
  return `\u26A0 ${inert(redact(causeOf(problem)), 600)}${inChat ? ` Send: /${inChat}` : inTerminal}`;
});

export {
  forgetDeleted,
  keepForgetting,
  takeJobEvents,
  registerJobEvents,
  problemLines,
  differences,
  withoutReload,
  needingReload,
  openSettings,
  putInForce,
  leaveToHost
};
