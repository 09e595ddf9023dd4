import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  triage_prompt_default
} from "./chunk-NXUS7B7J.js";
import {
  entryIn
} from "./chunk-6AC42LD5.js";
import {
  configuredModelOf,
  parseModelName,
  ratesOf
} from "./chunk-YSN4RFSD.js";
import {
  NO_USAGE
} from "./chunk-SJPXJJRC.js";
import {
  currentHostConfig,
  hostTimeoutMs
} from "./chunk-73NRCAAS.js";
import {
  totalTokens
} from "./chunk-3AP7WWYE.js";
import {
  ENTRY_PATH
} from "./chunk-DZEABKA6.js";
import {
  hasCode
} from "./chunk-AHUGCJHV.js";

// src/host/lane/direct.ts
import { listAgentIds } from "openclaw/plugin-sdk/agent-scope-runtime";

// src/host/lane/account.ts
import { resolveEffectiveAgentRuntime } from "openclaw/plugin-sdk/command-auth-native";
function routeOfAgent(runtime, agentId) {
  const cfg = currentHostConfig(runtime);
  const name = configuredModelOf(cfg, agentId);
  const { provider, model } = runtime.modelConfig.resolveDefaultModelForAgent({ cfg, agentId });
  return { provider, model, authProfileId: parseModelName(name ?? "").authProfileId };
}
function pinOfSession(runtime, session) {
  const entry = runtime.agent.session.getSessionEntry({
    ...session,
    hydrateSkillPromptRefs: false
  });
  return entry?.authProfileOverrideSource === "auto" ? void 0 : entry?.authProfileOverride;
}
function providerOfAccount(runtime, agentId, { provider, authProfileId }) {
  const cfg = currentHostConfig(runtime);
  const store = runtime.modelAuth.ensureAuthProfileStore(
    runtime.agent.resolveAgentDir(cfg, agentId),
    {
      profileId: authProfileId,
      readOnly: true,
      allowKeychainPrompt: false
    }
  );
  const id = authProfileId ?? (store.order?.[provider] ?? cfg.auth?.order?.[provider])?.[0] ?? runtime.modelAuth.resolveAuthProfileOrder({ cfg, store, provider })[0];
  return id ? (cfg.auth?.profiles?.[id] ?? store.profiles[id])?.provider : void 0;
}
var isCli = (id) => id?.endsWith("-cli");
function chooseRoute(runtime, session, name) {
  const { agentId } = session;
  const cfg = currentHostConfig(runtime);
  const loginOf = (provider2) => runtime.modelAuth.resolveProviderIdForAuth(provider2, { config: cfg });
  const cliOfModel = ({ provider: provider2, model: modelId }) => [provider2, resolveEffectiveAgentRuntime({ cfg, provider: provider2, modelId, agentId })].find(isCli);
  const withCli = (route) => ({
    ...route,
    cli: [cliOfModel(route), providerOfAccount(runtime, agentId, route)].find(isCli)
  });
  const usual = routeOfAgent(runtime, agentId);
  const wanted = name ? parseModelName(name) : usual;
  if (name && wanted.authProfileId) return withCli(wanted);
  const isUsable = (provider2 = wanted.provider) => loginOf(provider2) === loginOf(wanted.provider);
  const pinned = { ...wanted, authProfileId: pinOfSession(runtime, session) };
  const holds = pinned.authProfileId && isUsable(providerOfAccount(runtime, agentId, pinned));
  const sessionPin = holds ? pinned.authProfileId : void 0;
  if (!isUsable(usual.provider)) return withCli({ ...wanted, authProfileId: sessionPin });
  const provider = !cliOfModel(wanted) && cliOfModel(usual) || wanted.provider;
  return withCli({ ...wanted, provider, authProfileId: sessionPin ?? usual.authProfileId });
}

// src/host/lane/failure.ts
import { formatErrorMessage } from "openclaw/plugin-sdk/error-runtime";
var TOOLS = String.raw`(?:tools?|tool[ _](?:use|call\w*|choice)|function[ _]call\w*)\W{0,2}`;
var TOOLS_REFUSAL = new RegExp(
  [
    String.raw`(?:not|n't|no endpoints found that) support \W?${TOOLS}(?!\w)`,
    String.raw`\b${TOOLS} ?(?:param(?:eter)? )?(?:is |are )?(?:not (?:supported|enabled)|unsupported|requires --)`,
    String.raw`(?:unsupported parameter|unrecognized request arguments? supplied): \W?tools\b`
  ].join("|"),
  "i"
);
var isToolsRefusal = (error = "") => TOOLS_REFUSAL.test(error);
function causeOf(thrown) {
  const message = formatErrorMessage(thrown);
  const said = thrown?.rawError;
  if (typeof said !== "string" || message.includes(said)) return message;
  const words = formatErrorMessage(said).replace(
    /^\d{3} /,
    (status) => message.includes(status.trim()) ? "" : status
  );
  return `${message} The provider said: ${words}`;
}
function explainProviderError(error) {
  const said = formatErrorMessage(error);
  const [, status, words] = /^(?:HTTP )?([45]\d\d)\b:? ?(.*)/s.exec(said) ?? [];
  return status ? `The provider answered ${status}: ${words}` : `The model call failed: ${said}`;
}
function explainFailure(thrown, api) {
  const cause = causeOf(thrown);
  if (/gateway is draining/i.test(cause)) {
    return { error: cause, usage: NO_USAGE, isGatewayStopping: true };
  }
  if (!/model override|override the target model/i.test(cause)) {
    return { error: `The review failed: ${cause}` };
  }
  const grant = `${ENTRY_PATH}.${api}`;
  return {
    error: `The host refused the review's model or account. A triageModel or a pinned account needs ${grant}.allowModelOverride: true, and a place in ${grant}.allowedModels if that is set. The cause: ${cause}`,
    usage: NO_USAGE
  };
}

// src/host/lane/direct.ts
async function completeDirectly(runtime, completion, signal, explain) {
  const { agentId, sessionKey, systemPrompt, message, purpose, thinkLevel } = completion;
  const route = chooseRoute(runtime, { agentId, sessionKey }, completion.model);
  const modelName = `${route.provider}/${route.model}`;
  const model = completion.model && modelName;
  const isImplied = !model && route.authProfileId === routeOfAgent(runtime, agentId).authProfileId;
  const authProfileId = isImplied ? void 0 : route.authProfileId;
  const host = currentHostConfig(runtime);
  const grants = entryIn(host);
  const mayNameAgent = grants.llm?.allowAgentIdOverride === true;
  const reachesAgent = mayNameAgent || listAgentIds(host).every((id) => id === agentId);
  const reachesModel = !model || grants.llm?.allowModelOverride || !grants.subagent?.allowModelOverride;
  const reachesAccount = !authProfileId || grants.llm?.allowAuthProfileOverride;
  const api = reachesAgent && reachesModel && reachesAccount ? "llm" : "subagent";
  const timeoutMs = hostTimeoutMs(completion.timeoutSeconds);
  const rates = ratesOf(host, route);
  try {
    if (api === "subagent") {
      const pinned = authProfileId ? `${modelName}@${authProfileId}` : model;
      const call = { agentId, model: pinned, message, extraSystemPrompt: systemPrompt };
      const { text } = await runtime.subagent.complete({ ...call, timeoutMs, signal });
      return { reply: text, rates };
    }
    const complete = (level) => runtime.llm.complete({
      messages: [{ role: "user", content: message }],
      systemPrompt,
      agentId: mayNameAgent ? agentId : void 0,
      model,
      reasoning: runtime.agent.normalizeThinkingLevel(level),
      purpose: `fractal-reflection.${purpose}`,
      execution: { mode: "isolated-agent-runtime", authProfileId, timeoutMs },
      signal
    });
    const result = await complete(thinkLevel).catch(
      (error) => hasCode(error, "LLM_ISOLATED_INPUT_REJECTED") ? complete() : Promise.reject(error)
    );
    const usage = {
      input: result.usage.inputTokens ?? 0,
      output: result.usage.outputTokens ?? 0,
      cacheRead: result.usage.cacheReadTokens ?? 0,
      cacheWrite: result.usage.cacheWriteTokens ?? 0
    };
    return {
      reply: result.text,
      model: `${result.provider}/${result.model}`,
      usage: totalTokens(usage) ? usage : void 0,
      // The host prices a CLI's tokens as if the API had been called.
      costUsd: route.cli ? void 0 : result.usage.costUsd,
      rates
    };
  } catch (error) {
    return { rates, ...explain(error, api) };
  }
}
function reviewDirectly(runtime, { digest, policy, agentId, sessionKey }, signal) {
  const review = {
    agentId,
    sessionKey,
    systemPrompt: triage_prompt_default,
    message: digest,
    purpose: "review",
    model: policy.triageModel,
    thinkLevel: policy.triageThinkLevel,
    timeoutSeconds: policy.triageTimeoutSeconds
  };
  return completeDirectly(runtime, review, signal, explainFailure);
}

export {
  chooseRoute,
  isToolsRefusal,
  explainProviderError,
  explainFailure,
  completeDirectly,
  reviewDirectly
};
