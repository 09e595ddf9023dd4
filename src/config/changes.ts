// Which saved settings a running plugin can take up by itself.
import { isDeepStrictEqual } from "node:util";
import { isRecord } from "../json.ts";
import { waysOf } from "./policy.ts";
import type { Config, Overrides } from "./schema.ts";

/** The settings that decide which hooks, tools and stores the plugin opens as the host loads it. */
function atLoad(config: Config) {
  const { enabled, sidecar, proactivity, retrac } = config;
  return {
    enabled,
    correct: waysOf(config),
    sidecar: { enabled: sidecar.enabled, artifactsDir: sidecar.artifactsDir },
    proactivity: { enabled: proactivity.enabled, dbPath: proactivity.dbPath },
    retrac: {
      enabled: retrac.enabled,
      storagePath: retrac.storagePath,
      enableRedundancyCheck: retrac.enableRedundancyCheck,
    },
  };
}

/** The dotted names of the settings that differ. */
export function differences(a: unknown, b: unknown, name = ""): string[] {
  if (!isRecord(a) && !isRecord(b)) return isDeepStrictEqual(a, b) ? [] : [name];
  const [left, right] = [isRecord(a) ? a : {}, isRecord(b) ? b : {}];
  return Object.keys({ ...left, ...right }).flatMap((key) =>
    differences(left[key], right[key], name ? `${name}.${key}` : key),
  );
}

/**
 * The config to use until the host reloads the plugin: `saved`, but with the `atLoad` settings as they
 * were loaded. Switching off the plugin, a module or a way of correcting takes effect at once.
 */
export function withoutReload(loaded: Config, saved: Config): Config {
  const isSwitchedOff = loaded.enabled && !saved.enabled;
  const moduleOf = <Name extends "sidecar" | "proactivity" | "retrac">(name: Name) => ({
    ...saved[name],
    ...atLoad(loaded)[name],
    enabled: loaded[name].enabled && saved[name].enabled && !isSwitchedOff,
  });
  const hooked = isSwitchedOff ? [] : waysOf(loaded);
  const limited = <Layer extends Overrides>(layer: Layer): Layer =>
    layer.correct
      ? { ...layer, correct: layer.correct.filter((way) => hooked.includes(way)) }
      : layer;
  const eachLimited = <Layer extends Overrides>(layers: Record<string, Layer>) =>
    Object.fromEntries(Object.entries(layers).map(([key, layer]) => [key, limited(layer)]));
  return {
    ...limited(saved),
    enabled: loaded.enabled && saved.enabled,
    agents: eachLimited(saved.agents),
    jobs: eachLimited(saved.jobs),
    sidecar: moduleOf("sidecar"),
    proactivity: moduleOf("proactivity"),
    retrac: moduleOf("retrac"),
  };
}

/** The saved settings that have their full effect only once the host has loaded the plugin again. */
export const needingReload = (loaded: Config, saved: Config): string[] =>
  differences(atLoad(loaded), atLoad(saved));

/** Makes `target` equal to `source` in place, so that whoever holds it or a part of it sees the change. */
export function overwrite(target: Record<string, unknown>, source: Record<string, unknown>): void {
  for (const key of Object.keys({ ...target, ...source })) {
    // A job may be named "constructor".
    const [old, next] = [target, source].map((it) =>
      Object.hasOwn(it, key) ? it[key] : undefined,
    );
    if (Array.isArray(old) && Array.isArray(next)) old.splice(0, old.length, ...next);
    else if (isRecord(old) && isRecord(next)) overwrite(old, next);
    else if (next === undefined) delete target[key];
    else target[key] = structuredClone(next);
  }
}
