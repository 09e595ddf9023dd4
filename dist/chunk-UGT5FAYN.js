import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/json.ts
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function tryParseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}
var sortKeys = (_key, value) => isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a < b ? -1 : 1)) : value;
var stableJson = (value) => JSON.stringify(value, sortKeys);

export {
  isRecord,
  tryParseJson,
  stableJson
};
