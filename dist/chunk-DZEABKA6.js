import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/identity.ts
import path from "node:path";
var PLUGIN_ID = "tinkerclaw-fractal-reflection";
var PLUGIN_NAME = "Fractal Reflection";
var PLUGIN_DESCRIPTION = "Reviews every finished turn with a read-only reviewer, re-checks its evidence and keeps a ledger.";
var CLI_COMMAND = {
  name: "fractal",
  description: "See and control the reviews of agent turns",
  hasSubcommands: true
};
var ENTRY_PATH = `plugins.entries.${PLUGIN_ID}`;
var dataDirIn = (stateDir) => path.join(stateDir, "data", "fractal");

// src/shared-state.ts
function sharedState(name, create) {
  const slots = globalThis;
  return slots[/* @__PURE__ */ Symbol.for(`${PLUGIN_ID}.${name}`)] ??= create();
}

export {
  PLUGIN_ID,
  PLUGIN_NAME,
  PLUGIN_DESCRIPTION,
  CLI_COMMAND,
  ENTRY_PATH,
  dataDirIn,
  sharedState
};
