import { listAgentIds } from "openclaw/plugin-sdk/agent-scope-runtime";
import TRIAGE_PROMPT from "../../../triage-prompt.md";
import { hasCode } from "../../errors.ts";
import { totalTokens } from "../../ledger/row.ts";
import type { ReviewRequest, ReviewResult } from "../../review/reviewer.ts";
import { entryIn } from "../grants.ts";
import { ratesOf } from "../prices.ts";
import { currentHostConfig, hostTimeoutMs, type Runtime } from "../sdk.ts";
import { chooseRoute, routeOfAgent, type SessionRef } from "./account.ts";
import { explainFailure } from "./failure.ts";

export interface Completion extends SessionRef {
  systemPrompt: string;
  message: string;
  /** Names the call in the host's audit log. */
  purpose: string;
  model?: string;
  thinkLevel?: string;
  timeoutSeconds: number;
}

/**
 * One completion with no tools, on the session's account. The host has two calls for this, and sends
 * both through a CLI whose login pays. `llm.complete` reports usage, so it is preferred, but it needs
 * grants of its own to pick an agent or an account. `subagent.complete` reports no usage.
 */
export async function completeDirectly(
  runtime: Runtime,
  completion: Completion,
  signal: AbortSignal,
  explain: typeof explainFailure,
): Promise<Omit<ReviewResult, "reviewer">> {
  const { agentId, sessionKey, systemPrompt, message, purpose, thinkLevel } = completion;
  const route = chooseRoute(runtime, { agentId, sessionKey }, completion.model);
  const modelName = `${route.provider}/${route.model}`;
  const model = completion.model && modelName;
  // When no model is named, the host applies the agent's own pin, and asks for no grant.
  const isImplied = !model && route.authProfileId === routeOfAgent(runtime, agentId).authProfileId;
  const authProfileId = isImplied ? undefined : route.authProfileId;
  const host = currentHostConfig(runtime);
  const grants = entryIn(host);
  const mayNameAgent = grants.llm?.allowAgentIdOverride === true;
  const reachesAgent = mayNameAgent || listAgentIds(host).every((id) => id === agentId);
  const reachesModel =
    !model || grants.llm?.allowModelOverride || !grants.subagent?.allowModelOverride;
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
    const complete = (level?: string) =>
      runtime.llm.complete({
        messages: [{ role: "user", content: message }],
        systemPrompt,
        agentId: mayNameAgent ? agentId : undefined,
        model,
        reasoning: runtime.agent.normalizeThinkingLevel(level),
        purpose: `fractal-reflection.${purpose}`,
        execution: { mode: "isolated-agent-runtime", authProfileId, timeoutMs },
        signal,
      });
    // The host rejects a thinking level that the model lacks, before anything is sent.
    const result = await complete(thinkLevel).catch((error) =>
      hasCode(error, "LLM_ISOLATED_INPUT_REJECTED") ? complete() : Promise.reject(error),
    );
    const usage = {
      input: result.usage.inputTokens ?? 0,
      output: result.usage.outputTokens ?? 0,
      cacheRead: result.usage.cacheReadTokens ?? 0,
      cacheWrite: result.usage.cacheWriteTokens ?? 0,
    };
    return {
      reply: result.text,
      model: `${result.provider}/${result.model}`,
      usage: totalTokens(usage) ? usage : undefined,
      // The host prices a CLI's tokens as if the API had been called.
      costUsd: route.cli ? undefined : result.usage.costUsd,
      rates,
    };
  } catch (error) {
    return { rates, ...explain(error, api) };
  }
}

export function reviewDirectly(
  runtime: Runtime,
  { digest, policy, agentId, sessionKey }: ReviewRequest & SessionRef,
  signal: AbortSignal,
): Promise<Omit<ReviewResult, "reviewer">> {
  const review = {
    agentId,
    sessionKey,
    systemPrompt: TRIAGE_PROMPT,
    message: digest,
    purpose: "review",
    model: policy.triageModel,
    thinkLevel: policy.triageThinkLevel,
    timeoutSeconds: policy.triageTimeoutSeconds,
  };
  return completeDirectly(runtime, review, signal, explainFailure);
}
