import path from "node:path";

export const PLUGIN_ID = "tinkerclaw-fractal-reflection";
export const PLUGIN_NAME = "Fractal Reflection";
export const PLUGIN_DESCRIPTION =
  "Reviews every finished turn with a read-only reviewer, re-checks its evidence and keeps a ledger.";

export const CLI_COMMAND = {
  name: "fractal",
  description: "See and control the reviews of agent turns",
  hasSubcommands: true,
};

/** Where the plugin's settings live in `openclaw.json`. */
export const ENTRY_PATH = `plugins.entries.${PLUGIN_ID}`;

export const dataDirIn = (stateDir: string): string => path.join(stateDir, "data", "fractal");
