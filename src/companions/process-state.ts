import path from "node:path";
import { resolveStateDir } from "openclaw/plugin-sdk/state-paths";
import { PLUGIN_ID } from "../identity.ts";
import { expandHome } from "../storage/files.ts";

/** One value for all the copies of the plugin in a process. It outlives a config reload. */
export function sharedState<T>(name: string, create: () => T): T {
  const slots = globalThis as Record<symbol, T | undefined>;
  return (slots[Symbol.for(`${PLUGIN_ID}.${name}`)] ??= create());
}

/** A configured path: `~` is the home directory, and a relative one starts at the state directory. */
export const statePath = (file: string): string =>
  path.resolve(resolveStateDir(), expandHome(file));
