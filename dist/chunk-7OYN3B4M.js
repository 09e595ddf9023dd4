import {
  PLUGIN_ID,
  expandHome
} from "./chunk-3ASSUEOO.js";

// src/companions/process-state.ts
import path from "node:path";
import { resolveStateDir } from "openclaw/plugin-sdk/state-paths";
function sharedState(name, create) {
  const slots = globalThis;
  return slots[/* @__PURE__ */ Symbol.for(`${PLUGIN_ID}.${name}`)] ??= create();
}
var statePath = (file) => path.resolve(resolveStateDir(), expandHome(file));

export {
  sharedState,
  statePath
};
