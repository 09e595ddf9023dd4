import type { Config } from "./schema.ts";

/** The settings that say how one turn is treated. The others, such as the budgets, hold for all turns together. */
const POLICY_KEYS = [
  "disabledChecks",
  "review",
  "skipTriggers",
  "supersede",
  "reviewer",
  "triageModel",
  "triageThinkLevel",
  "triageTimeoutSeconds",
  "rules",
  "rulesFrom",
  "correct",
  "keepEvidence",
] as const;

export type Policy = Readonly<Pick<Config, (typeof POLICY_KEYS)[number]>>;

/** A copy of the settings in force now. `Turns` keeps one for each turn, and renews it only when the owner saves others. */
export function policyOf(config: Config): Policy {
  const policy = Object.fromEntries(POLICY_KEYS.map((key) => [key, config[key]])) as Policy;
  return structuredClone(config.enabled ? policy : { ...policy, correct: [] });
}
