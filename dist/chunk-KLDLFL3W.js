import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  clip
} from "./chunk-PM4MGTBD.js";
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

// src/surfaces/chat/text.ts
var LOOK_ALIKES = {
  "@": "\uFF20",
  "<": "\u2039",
  ">": "\u203A",
  "[": "\u27E6",
  "]": "\u27E7",
  "`": "'"
};
var inert = (text, columns) => clip(text, columns).replace(/[@<>[\]`]/g, (char) => LOOK_ALIKES[char]).replace(/&(?=#|\w+;)/g, "\uFF06").replace(/(?<=media):|:(?=\/\/)/gi, "\u2236");

export {
  watchGateway,
  whenGatewayOpen,
  inert
};
