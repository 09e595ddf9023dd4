import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  layersOf,
  policiesOf,
  waysOf
} from "./chunk-4DPJM7Y5.js";
import {
  distinct,
  problem,
  setCommand,
  setEntryCommand,
  settingAt
} from "./chunk-C25RYSFX.js";
import {
  Type,
  oneOf,
  optional,
  setting
} from "./chunk-GVFSEWVJ.js";
import {
  PLUGIN_ID
} from "./chunk-DZEABKA6.js";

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
  return distinct(problems);
}
function missingFromAllowlist(host) {
  const allow = host.plugins?.allow ?? [];
  if (allow.length === 0 || allow.includes(PLUGIN_ID)) return void 0;
  const fix = setCommand("plugins.allow", [...allow, PLUGIN_ID]);
  return problem("not-allowed", "The plugin is not in plugins.allow.", fix);
}

// src/config/retrac.ts
var RetracSchema = Type.Object(
  {
    enabled: setting(Type.Boolean(), false, "Enabled", "Turns the module on."),
    storagePath: optional(
      Type.String(),
      "Storage directory",
      "Where research is kept. Unset means retrac-states in OpenClaw's state directory."
    ),
    enableRedundancyCheck: setting(
      Type.Boolean(),
      true,
      "Warn about repeats",
      "Appends a warning to a tool result that repeats a sibling or an earlier round."
    ),
    maxStoredTrajectories: setting(
      Type.Integer({ minimum: 0 }),
      100,
      "Trajectories per group",
      "Past this number, the oldest trajectories that a state already holds are deleted."
    ),
    summarizerModelSource: setting(
      Type.String(),
      "openclaw_default",
      "Summarizer model",
      "Every value runs as openclaw_default: the agent's default model."
    ),
    compressionStrategy: setting(
      oneOf("rules", "hybrid"),
      "hybrid",
      "Compression",
      "rules is deterministic and free; hybrid adds one model call when a round closes."
    )
  },
  {
    additionalProperties: false,
    default: {},
    title: "Re-TRAC",
    description: "Research in rounds that do not repeat themselves."
  }
);
var RETRAC_TOOLS = {
  plan: ["plan_next_round", "plan"],
  reflect: ["reflect_round", "reflect"],
  view: ["get_retrac_state", "get_trajectory_state"]
};
var profiles = ["coding", "messaging", "full"];
var retracDeclarations = {
  tools: Object.fromEntries([
    ...[...RETRAC_TOOLS.plan, ...RETRAC_TOOLS.reflect].map((name) => [name, { profiles }]),
    ...RETRAC_TOOLS.view.map((name) => [name, { profiles, replaySafe: true }])
  ]),
  contracts: { agentToolResultMiddleware: ["openclaw", "codex"] }
};

export {
  RetracSchema,
  RETRAC_TOOLS,
  entryIn,
  whyBadModel,
  missingGrants,
  missingFromAllowlist
};
