import { layersOf, policiesOf, waysOf } from "../config/policy.ts";
import type { Config } from "../config/schema.ts";
import { PLUGIN_ID } from "../identity.ts";
import {
  distinct,
  type Problem,
  problem,
  setCommand,
  setEntryCommand,
  settingAt,
} from "../surfaces/problem.ts";
import type { HostConfig } from "./sdk.ts";
import { unpricedReviewers } from "./unpriced.ts";

/** The plugin's entry in `openclaw.json`, where the operator grants it things. */
export const entryIn = (host: HostConfig) => host.plugins?.entries?.[PLUGIN_ID] ?? {};

/** What to write instead, if `triageModel` is set and has not the form of a model's name. */
export function whyBadModel(
  { triageModel }: Pick<Config, "triageModel">,
  name = "triageModel",
): string | undefined {
  if (triageModel === undefined || /^[^/\s]+\/\S+$/.test(triageModel)) return undefined;
  return `${name} cannot be ${JSON.stringify(triageModel)}. Write the provider, a slash and the model, such as "anthropic/claude-haiku-4-5", or unset it to review with the agent's own model.`;
}

/** What the host's config lacks for these settings: permissions, and the prices that a budget needs. */
export function missingGrants(host: HostConfig, config: Config): Problem[] {
  const { hooks, subagent, llm } = entryIn(host);
  const problems: Problem[] = [];
  if (hooks?.allowConversationAccess !== true) {
    const fix = setEntryCommand("hooks.allowConversationAccess", true);
    const cause =
      "A permission is missing: the plugin may not read conversations, so no turn is checked.";
    problems.push(problem("conversation-access", cause, fix));
  }
  for (const policy of policiesOf(config)) {
    const layer = layersOf(config, policy.from).findLast((it) => it.triageModel !== undefined);
    if (!layer || policy.review === "never") continue;
    const name = settingAt(`${layer.path}.triageModel`);
    const isDirect = policy.reviewer === "direct";
    const mayOverride = subagent?.allowModelOverride || (isDirect && llm?.allowModelOverride);
    const badModel = whyBadModel(policy, name);
    if (badModel) problems.push(problem("bad-model", badModel, "openclaw models list"));
    if (policy.triageModel && !mayOverride) {
      const fix = setEntryCommand(`${isDirect ? "llm" : "subagent"}.allowModelOverride`, true);
      const cause = `A permission is missing: reviews may not use ${name}, so they fail.`;
      problems.push(problem("model-override", cause, fix));
    }
  }
  if (waysOf(config).includes("note") && hooks?.allowPromptInjection === false) {
    const cause =
      "A permission is missing: the plugin may not add to a prompt, so no note reaches an agent.";
    problems.push(
      problem("notes-blocked", cause, setEntryCommand("hooks.allowPromptInjection", true)),
    );
  }
  return distinct([...problems, ...unpricedReviewers(host, config)]);
}

export function missingFromAllowlist(host: HostConfig): Problem | undefined {
  const allow = host.plugins?.allow ?? [];
  if (allow.length === 0 || allow.includes(PLUGIN_ID)) return undefined;
  const fix = setCommand("plugins.allow", [...allow, PLUGIN_ID]);
  return problem("not-allowed", "The plugin is not in plugins.allow.", fix);
}
