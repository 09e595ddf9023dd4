import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  sharedState
} from "./chunk-DZEABKA6.js";

// src/host/service/gateway-life.ts
import { AsyncLocalStorage } from "node:async_hooks";
import { setTimeout as sleep } from "node:timers/promises";
var POLL_MS = 100;
var MAX_WAIT_MS = 6e4;
var life = sharedState("gateway-life.v1", () => ({}));
function noteServiceStart() {
  life.firstScope ??= AsyncLocalStorage.snapshot();
}
var hasServed = () => life.firstScope !== void 0;
var inFirstScope = (work) => life.firstScope ? life.firstScope(work) : work();
function watchGateway(api) {
  api.on("gateway_start", (_event, { abortSignal }) => {
    life.draining = abortSignal ?? new AbortController().signal;
  });
}
var isGatewayOpen = () => life.draining?.aborted === false;
async function whenGatewayOpen(stopping, onDrain) {
  for (let waitedMs = 0; waitedMs < MAX_WAIT_MS && !stopping.aborted; waitedMs += POLL_MS) {
    if (life.draining && !life.draining.aborted) {
      return life.draining.addEventListener("abort", onDrain, { signal: stopping });
    }
    await sleep(POLL_MS);
  }
}

export {
  noteServiceStart,
  hasServed,
  inFirstScope,
  watchGateway,
  isGatewayOpen,
  whenGatewayOpen
};
