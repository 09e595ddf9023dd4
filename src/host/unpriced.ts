import { listAgentIds } from "openclaw/plugin-sdk/agent-scope-runtime";
import { policiesOf, policyOf } from "../config/policy.ts";
import type { Config } from "../config/schema.ts";
import { unpricedModel } from "../surfaces/budget-problems.ts";
import type { Problem } from "../surfaces/problem.ts";
import { configuredModelOf } from "./model-names.ts";
import { ratesOf } from "./prices.ts";
import type { HostConfig } from "./sdk.ts";

/** The reviewers that the owner's config lists with no price. For others, only a review shows whether there is one. */
export function unpricedReviewers(host: HostConfig, config: Config): Problem[] {
  if (config.monthlyBudgetUsd === undefined) return [];
  const names = [
    ...policiesOf(config).map((policy) => ({ policy, own: undefined })),
    ...listAgentIds(host).map((agentId) => ({
      policy: policyOf(config, { agentId }),
      own: configuredModelOf(host, agentId),
    })),
  ].flatMap(({ policy, own }) => (policy.review === "never" ? [] : (policy.triageModel ?? own)));
  return Object.entries(host.models?.providers ?? {}).flatMap(([provider, { models = [] }]) =>
    models.flatMap(({ id: model }, index) => {
      const name = `${provider}/${model}`;
      const isUsed = names.some((each) => each === name || each?.startsWith(`${name}@`));
      const { input, output } = ratesOf(host, { provider, model });
      const key = `models.providers.${provider}.models[${index}].cost`;
      return isUsed && !input && !output ? [unpricedModel(name, key)] : [];
    }),
  );
}
