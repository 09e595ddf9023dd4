import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  PLUGIN_ID
} from "./chunk-AJWXCIVK.js";

// src/shared-state.ts
function sharedState(name, create) {
  const slots = globalThis;
  return slots[/* @__PURE__ */ Symbol.for(`${PLUGIN_ID}.${name}`)] ??= create();
}

export {
  sharedState
};
