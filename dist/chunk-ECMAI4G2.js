import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/time.ts
var HOUR_MS = 36e5;
var DAY_MS = 24 * HOUR_MS;

export {
  HOUR_MS,
  DAY_MS
};
