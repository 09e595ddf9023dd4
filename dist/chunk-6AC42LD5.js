import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  ASSUMED_USD
} from "./chunk-SGGCIROZ.js";
import {
  configuredModelOf,
  ratesOf
} from "./chunk-YSN4RFSD.js";
import {
  layersOf,
  policiesOf,
  policyOf,
  waysOf
} from "./chunk-VUSCWHI5.js";
import {
  distinct,
  problem,
  setCommand,
  setEntryCommand,
  settingAt
} from "./chunk-C25RYSFX.js";
import {
  dollars,
  whole
} from "./chunk-HKTUJFLL.js";
import {
  PLUGIN_ID
} from "./chunk-DZEABKA6.js";

// src/host/unpriced.ts
import { listAgentIds } from "openclaw/plugin-sdk/agent-scope-runtime";

// src/surfaces/budget-problems.ts
function budgetSpent(config, status) {
  const { governorMode, today, monthlyBudget: month } = status;
  const isThrottled = month?.paysFor === "doubtful" && governorMode !== "skip";
  if (month && (isThrottled || month.paysFor === "none"))
    return problem(
      "budget-spent",
      `The plugin has used ${dollars(month.usedUsd)} of this month's ${dollars(month.usd)}, which is ${isThrottled ? "nearly all that it may by now, so only doubtful turns are reviewed" : "all that it may by now, so reviews are paused"}. Wait, or raise the budget.`,
      setEntryCommand("config.monthlyBudgetUsd", Math.ceil(2 * Math.max(month.usd, month.usedUsd)))
    );
  if (governorMode !== "skip") return void 0;
  return problem(
    "budget-spent",
    `Reviews have used ${whole(today.tokens)} of today's ${whole(config.dailyTokenBudget ?? 0)} tokens and are paused. Wait, or raise the budget.`,
    setEntryCommand("config.dailyTokenBudget", Math.ceil(4 * today.tokens))
  );
}
function unpricedModel(model, key) {
  const cause = `The reviewer ${model} has no price, so monthlyBudgetUsd counts ${dollars(ASSUMED_USD)} for each million of its tokens.`;
  return key ? problem(
    "unpriced-model",
    `${cause} Give its real prices, in dollars for a million tokens, in place of these.`,
    setCommand(key, { input: 3, output: 15, cacheRead: 0.3, cacheWrite: 3.75 })
  ) : problem(
    "unpriced-model",
    `${cause} Give it a cost under models.providers. If a subscription pays for it, use dailyTokenBudget instead.`,
    "openclaw config get models.providers"
  );
}

// src/host/unpriced.ts
function unpricedReviewers(host, config) {
  if (config.monthlyBudgetUsd === void 0) return [];
  const names = [
    ...policiesOf(config).map((policy) => ({ policy, own: void 0 })),
    ...listAgentIds(host).map((agentId) => ({
      policy: policyOf(config, { agentId }),
      own: configuredModelOf(host, agentId)
    }))
  ].flatMap(({ policy, own }) => policy.review === "never" ? [] : policy.triageModel ?? own);
  return Object.entries(host.models?.providers ?? {}).flatMap(
    ([provider, { models = [] }]) => models.flatMap(({ id: model }, index) => {
      const name = `${provider}/${model}`;
      const isUsed = names.some((each) => each === name || each?.startsWith(`${name}@`));
      const { input, output } = ratesOf(host, { provider, model });
      const key = `models.providers.${provider}.models[${index}].cost`;
      return isUsed && !input && !output ? [unpricedModel(name, key)] : [];
    })
  );
}

// src/host/grants.ts
var entryIn = (host) => host.plugins?.entries?.[PLUGIN_ID] ?? {};
function whyBadModel({ triageModel }, name = "triageModel") {
  if (triageModel === void 0 || /^[^/\s]+\/\S+$/.test(triageModel)) return void 0;
  return `${name} cannot be ${JSON.stringify(triageModel)}. Write the provider, a slash and the model, such as "anthropic/claude-haiku-4-5", or unset it to review with the agent's own model.`;
}
function missingGrants(host, config) {
  const { hooks, subagent, llm } = entryIn(host);
  const problems = [];
  if (hooks?.allowConversationAccess !== true) {
    const fix = setEntryCommand("hooks.allowConversationAccess", true);
    const cause = "A permission is missing: the plugin may not read conversations, so no turn is checked.";
    problems.push(problem("conversation-access", cause, fix));
  }
  for (const policy of policiesOf(config)) {
    const layer = layersOf(config, policy.from).findLast((it) => it.triageModel !== void 0);
    if (!layer || policy.review === "never") continue;
    const name = settingAt(`${layer.path}.triageModel`);
    const isDirect = policy.reviewer === "direct";
    const mayOverride = subagent?.allowModelOverride || isDirect && llm?.allowModelOverride;
    const badModel = whyBadModel(policy, name);
    if (badModel) problems.push(problem("bad-model", badModel, "openclaw models list"));
    if (policy.triageModel && !mayOverride) {
      const fix = setEntryCommand(`${isDirect ? "llm" : "subagent"}.allowModelOverride`, true);
      const cause = `A permission is missing: reviews may not use ${name}, so they fail.`;
      problems.push(problem("model-override", cause, fix));
    }
  }
  if (waysOf(config).includes("note") && hooks?.allowPromptInjection === false) {
    const cause = "A permission is missing: the plugin may not add to a prompt, so no note reaches an agent.";
    problems.push(
      problem("notes-blocked", cause, setEntryCommand("hooks.allowPromptInjection", true))
    );
  }
  return distinct([...problems, ...unpricedReviewers(host, config)]);
}
function missingFromAllowlist(host) {
  const allow = host.plugins?.allow ?? [];
  if (allow.length === 0 || allow.includes(PLUGIN_ID)) return void 0;
  const fix = setCommand("plugins.allow", [...allow, PLUGIN_ID]);
  return problem("not-allowed", "The plugin is not in plugins.allow.", fix);
}

export {
  budgetSpent,
  unpricedModel,
  entryIn,
  whyBadModel,
  missingGrants,
  missingFromAllowlist
};
