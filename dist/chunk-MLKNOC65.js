import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  jobSessionOf
} from "./chunk-MDEWI74E.js";

// src/surfaces/service.ts
var zoneOf = ({ hostInfo }) => hostInfo?.timeZone() ?? "UTC";
var Refusal = class extends Error {
};
function limitService(service, visible) {
  if (!visible) return service;
  const ledger = service.ledger.limitedTo(visible);
  const waiting = () => service.waiting().filter(
    (turn) => turn.capturedAt >= (visible.get(jobSessionOf(turn.sessionKey)) ?? Infinity)
  );
  return { ...service, ledger, waiting, status: () => service.status(ledger) };
}

export {
  zoneOf,
  Refusal,
  limitService
};
