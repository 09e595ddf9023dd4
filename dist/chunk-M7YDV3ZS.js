import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/surfaces/sight.ts
var Refusal = class extends Error {
};
function seenWith(service, sight) {
  if (!sight) return service;
  const ledger = service.ledger.within(sight);
  return { ...service, ledger, status: () => service.status(ledger) };
}

export {
  Refusal,
  seenWith
};
