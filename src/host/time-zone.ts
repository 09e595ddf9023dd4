import type { HostConfig } from "./sdk.ts";

/** By the setting. To ask the runtime takes too long to do for every turn. */
const zones = new Map<string | undefined, string>();

function resolve(timeZone: string | undefined): string {
  try {
    return new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  } catch {
    // As the host does with a zone that it does not know.
    return resolve(undefined);
  }
}

/** The owner's time zone. */
export function timeZoneOf(host: HostConfig | null | undefined): string {
  const setting = host?.agents?.defaults?.userTimezone;
  if (!zones.has(setting)) zones.set(setting, resolve(setting));
  return zones.get(setting) as string;
}
