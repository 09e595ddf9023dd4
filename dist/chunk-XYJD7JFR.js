import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  sharedState
} from "./chunk-M5WJBOKV.js";

// src/host/hub.ts
import { setTimeout as sleep } from "node:timers/promises";
var hub = sharedState("hub.v1", () => ({
  inbox: /* @__PURE__ */ new Map(),
  droppedTurns: 0,
  hasServed: false,
  lanes: /* @__PURE__ */ new Map(),
  readTools: /* @__PURE__ */ new Map()
}));
async function runningService() {
  for (let waitedMs = 0; waitedMs < 8e3; waitedMs += 100) {
    if (hub.service) return hub.service;
    await sleep(100);
  }
  throw new Error("The plugin's service is not running. See the gateway's log, then restart it.");
}

export {
  hub,
  runningService
};
