import {
  PLUGIN_ID
} from "./chunk-JXX3H2EQ.js";

// src/shared-state.ts
function sharedState(name, create) {
  const slots = globalThis;
  return slots[/* @__PURE__ */ Symbol.for(`${PLUGIN_ID}.${name}`)] ??= create();
}

export {
  sharedState
};
