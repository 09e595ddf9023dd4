import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  sharedState
} from "./chunk-DZEABKA6.js";

// src/host/service/running.ts
import { setTimeout as sleep } from "node:timers/promises";
var state = sharedState("service.v1", () => ({}));
function setRunning(service) {
  state.latest = service;
}
var running = () => state.latest?.stopping.aborted ? void 0 : state.latest;
var currentNotifier = () => state.latest?.notifier;
async function runningService() {
  for (let waitedMs = 0; waitedMs < 8e3; waitedMs += 100) {
    const service = running();
    if (service) return service;
    await sleep(100);
  }
  throw new Error("The plugin's service is not running. See the gateway's log, then restart it.");
}

export {
  setRunning,
  running,
  currentNotifier,
  runningService
};
