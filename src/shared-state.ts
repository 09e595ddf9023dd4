import { PLUGIN_ID } from "./identity.ts";

/** One value for all the copies of the plugin in a process. It outlives a config reload. */
export function sharedState<T>(name: string, create: () => T): T {
  const slots = globalThis as Record<symbol, T | undefined>;
  return (slots[Symbol.for(`${PLUGIN_ID}.${name}`)] ??= create());
}
