// How every surface words the state of the plugin.
import type { Status } from "../status.ts";
import { count, dollars } from "./figures.ts";
import { dotted } from "./text.ts";

export function stateOf({ enabled, suspended, suspendReason, breakerState }: Status): string {
  if (!enabled) return "off";
  if (suspended) return `suspended (${suspendReason})`;
  return breakerState.state === "open" ? "paused after failed reviews" : "on";
}

export const spendOf = ({ reviews, tokens, costUsd }: Status["today"]): string =>
  dotted(count(reviews, "review"), count(tokens, "token"), costUsd > 0 && dollars(costUsd));
