import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/surfaces/service.ts
var Refusal = class extends Error {
};
function limitService(service, visible) {
  if (!visible) return service;
  const ledger = service.ledger.limitedTo(visible);
  return { ...service, ledger, status: () => service.status(ledger) };
}

export {
  Refusal,
  limitService
};
