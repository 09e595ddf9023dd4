// How every surface words the state of the plugin.
import type { Status } from "../status.ts";

export function stateOf({ enabled, suspended, suspendReason, breakerState }: Status): string {
  if (!enabled) return "off";
  if (suspended) return `suspended (${suspendReason})`;
  return breakerState.state === "open" ? "paused after failed reviews" : "on";
}
