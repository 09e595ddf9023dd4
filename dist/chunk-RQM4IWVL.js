import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/host/time-zone.ts
var zones = /* @__PURE__ */ new Map();
function resolve(timeZone) {
  try {
    return new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  } catch {
    return resolve(void 0);
  }
}
function timeZoneOf(host) {
  const setting = host?.agents?.defaults?.userTimezone;
  if (!zones.has(setting)) zones.set(setting, resolve(setting));
  return zones.get(setting);
}

export {
  timeZoneOf
};
