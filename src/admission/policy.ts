import type { Config } from "../config/schema.ts";

/** Why the configuration spares this turn a model review, if it does. */
export function policySkip(
  config: Pick<Config, "review" | "skipTriggers">,
  turn: { trigger?: string; risky: boolean },
): "trigger" | "policy" | undefined {
  if (config.skipTriggers.some((trigger) => trigger === turn.trigger)) return "trigger";
  if (config.review === "never" || (config.review === "risky" && !turn.risky)) return "policy";
  return undefined;
}
