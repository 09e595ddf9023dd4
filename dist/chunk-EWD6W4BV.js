import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/host/service/run-end.ts
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
var WAIT_MS = 2e3;
var PAUSE_MS = 100;
async function waitForRunEnd(runtime, runId, signal) {
  const aborted = once(signal, "abort").then(() => void 0);
  while (!signal.aborted) {
    const wait = runtime.subagent.waitForRun({ runId, timeoutMs: WAIT_MS });
    const end = await Promise.race([wait.catch(() => sleep(WAIT_MS, void 0)), aborted]);
    if (end?.status === "ok" || end?.status === "error") return end;
    if (end?.status === "timeout" && end.endedAt !== void 0 && !end.pendingError) return end;
    if (!signal.aborted) await sleep(PAUSE_MS);
  }
  return void 0;
}

export {
  waitForRunEnd
};
