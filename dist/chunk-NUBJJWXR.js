import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  hub
} from "./chunk-XYJD7JFR.js";

// src/host/service/gateway-life.ts
import { setTimeout as sleep } from "node:timers/promises";
var POLL_MS = 100;
var MAX_WAIT_MS = 6e4;
function watchGateway(api) {
  api.on("gateway_start", (_event, { abortSignal }) => {
    hub.draining = abortSignal ?? new AbortController().signal;
  });
}
async function whenGatewayOpen(stopping, onDrain) {
  for (let waitedMs = 0; waitedMs < MAX_WAIT_MS && !stopping.aborted; waitedMs += POLL_MS) {
    if (hub.draining && !hub.draining.aborted) {
      return hub.draining.addEventListener("abort", onDrain, { signal: stopping });
    }
    await sleep(POLL_MS);
  }
}

export {
  watchGateway,
  whenGatewayOpen
};
