import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/surfaces/sight.ts
var Refusal = class extends Error {
};
var seenWith = (service, sight) => sight ? { ...service, ledger: service.ledger.within(sight) } : service;

export {
  Refusal,
  seenWith
};
