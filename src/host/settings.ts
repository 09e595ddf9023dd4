// The settings in force. The host loads several copies of the plugin into one process. Each has one `Config`,
// which changes in place when the owner saves others. So read a setting where it is used, and do not keep it.
import { overwrite } from "../config/changes.ts";
import { readConfig } from "../config/read-config.ts";
import type { Config } from "../config/schema.ts";
import { sharedState } from "../shared-state.ts";

const settings = sharedState("settings.v1", () => ({
  copies: new Set<WeakRef<Config>>(),
  /** What the running service last read from the config file. The host's own copy may be older. */
  inForce: undefined as Config | undefined,
}));

/** The settings of one copy of the plugin. Throws an error that names a setting of a wrong shape. */
export function openSettings(pluginConfig: unknown): Config {
  const config = readConfig(pluginConfig);
  if (settings.inForce) overwrite(config, settings.inForce);
  settings.copies.add(new WeakRef(config));
  return config;
}

/** Changes the settings of every copy, and of those that the host loads until `leaveToHost`. */
export function putInForce(config: Config): void {
  settings.inForce = config;
  for (const ref of settings.copies) {
    const copy = ref.deref();
    if (copy) overwrite(copy, config);
    else settings.copies.delete(ref);
  }
}

/** For a service that stops. The copies that follow it get what the host gives them. */
export function leaveToHost(): void {
  settings.inForce = undefined;
}
