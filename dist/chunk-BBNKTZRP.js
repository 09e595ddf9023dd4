import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  questionsIn,
  textOf
} from "./chunk-Y3FCKQQI.js";
import {
  problem,
  setCommand,
  setEntryCommand
} from "./chunk-CU5IKTYA.js";
import {
  PLUGIN_ID
} from "./chunk-AJWXCIVK.js";

// src/host/grants.ts
var entryIn = (host) => host.plugins?.entries?.[PLUGIN_ID] ?? {};
function whyBadModel({ triageModel }) {
  if (triageModel === void 0 || /^[^/\s]+\/\S+$/.test(triageModel)) return void 0;
  return `triageModel cannot be ${JSON.stringify(triageModel)}. Write the provider, a slash and the model, such as "anthropic/claude-haiku-4-5", or unset it to review with the agent's own model.`;
}
function missingGrants(host, config) {
  const { hooks, subagent, llm } = entryIn(host);
  const problems = [];
  if (hooks?.allowConversationAccess !== true) {
    const fix = setEntryCommand("hooks.allowConversationAccess", true);
    const cause = "A permission is missing: the plugin may not read conversations, so no turn is checked.";
    problems.push(problem("conversation-access", cause, fix));
  }
  const isDirect = config.reviewer === "direct";
  const mayOverride = subagent?.allowModelOverride || isDirect && llm?.allowModelOverride;
  const badModel = config.review !== "never" && whyBadModel(config);
  if (badModel) problems.push(problem("bad-model", badModel, "openclaw models list"));
  if (config.triageModel && config.review !== "never" && !mayOverride) {
    const fix = setEntryCommand(`${isDirect ? "llm" : "subagent"}.allowModelOverride`, true);
    const cause = "A permission is missing: reviews may not use triageModel, so they fail.";
    problems.push(problem("model-override", cause, fix));
  }
  if (config.correct.includes("note") && hooks?.allowPromptInjection === false) {
    const cause = "A permission is missing: the plugin may not add to a prompt, so no note reaches an agent.";
    problems.push(
      problem("notes-blocked", cause, setEntryCommand("hooks.allowPromptInjection", true))
    );
  }
  return problems;
}
function missingFromAllowlist(host) {
  const allow = host.plugins?.allow ?? [];
  if (allow.length === 0 || allow.includes(PLUGIN_ID)) return void 0;
  const fix = setCommand("plugins.allow", [...allow, PLUGIN_ID]);
  return problem("not-allowed", "The plugin is not in plugins.allow.", fix);
}

// src/admission/priority.ts
var RANKS = { harmless: 0, risky: 1, doubtful: 2 };
var rankOf = ({ evidence, risky }) => questionsIn(evidence).length > 0 ? RANKS.doubtful : risky ? RANKS.risky : RANKS.harmless;
function policySkip(policy, trigger, turn) {
  const { evidence } = turn;
  if (policy.skipTriggers.some((each) => each === trigger)) return "trigger";
  if (policy.review === "never" || policy.review === "risky" && !turn.risky) return "policy";
  const isEmpty = evidence.calls === 0 && !textOf(evidence, "answer");
  const mayOwe = evidence.ending === "silent" && (rankOf(turn) === RANKS.doubtful || policy.rules.length + policy.rulesFrom.length > 0);
  return isEmpty && !mayOwe ? "no-answer" : void 0;
}

export {
  entryIn,
  whyBadModel,
  missingGrants,
  missingFromAllowlist,
  RANKS,
  rankOf,
  policySkip
};
