import { listAgentIds } from "openclaw/plugin-sdk/agent-scope-runtime";
import TRIAGE_PROMPT from "../../../triage-prompt.md";
import type { Config } from "../../config/schema.ts";
import { hasCode } from "../../errors.ts";
import { totalTokens } from "../../ledger/row.ts";
import type { ReviewResult } from "../../review/reviewer.ts";
import { entryIn } from "../grants.ts";
import { currentHostConfig, hostTimeoutMs, type Runtime } from "../sdk.ts";
import { explainFailure } from "./failure.ts";

export interface Completion {
  agentId: string;
  systemPrompt: string;
  message: string;
  /** Names the call in the host's audit log. */
  purpose: string;
  model?: string;
  thinkLevel?: string;
  timeoutSeconds: number;
}

/**
 * One completion with no tools, on the given agent's model and credentials. The host has two calls
 * for this. `llm.complete` reports usage, so it is preferred, but it needs a grant to pick one of
 * several agents. `subagent.complete` needs no such grant and reports no usage.
 */
export async function completeDirectly(
  runtime: Runtime,
  { agentId, systemPrompt, message, purpose, model, thinkLevel, timeoutSeconds }: Completion,
  signal: AbortSignal,
  explain: typeof explainFailure,
): Promise<Omit<ReviewResult, "reviewer">> {
  const host = currentHostConfig(runtime);
  const grants = entryIn(host);
  const mayNameAgent = grants.llm?.allowAgentIdOverride === true;
  const reachesAgent = mayNameAgent || listAgentIds(host).every((id) => id === agentId);
  const reachesModel =
    !model || grants.llm?.allowModelOverride || !grants.subagent?.allowModelOverride;
  const api = reachesAgent && reachesModel ? "llm" : "subagent";
  const timeoutMs = hostTimeoutMs(timeoutSeconds);
  try {
    if (api === "subagent") {
      const call = { agentId, model, message, extraSystemPrompt: systemPrompt };
      return { reply: (await runtime.subagent.complete({ ...call, timeoutMs, signal })).text };
    }
    const complete = (level?: string) =>
      runtime.llm.complete({
        messages: [{ role: "user", content: message }],
        systemPrompt,
        agentId: mayNameAgent ? agentId : undefined,
        model,
        reasoning: runtime.agent.normalizeThinkingLevel(level),
        purpose: `fractal-reflection.${purpose}`,
        execution: { mode: "isolated-agent-runtime", timeoutMs },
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
      costUsd: result.usage.costUsd,
    };
  } catch (error) {
    return explain(error, api);
  }
}

export function reviewDirectly(
  runtime: Runtime,
  config: Config,
  { digest, agentId }: { digest: string; agentId: string },
  signal: AbortSignal,
): Promise<Omit<ReviewResult, "reviewer">> {
  const review = {
    agentId,
    systemPrompt: TRIAGE_PROMPT,
    message: digest,
    purpose: "review",
    model: config.triageModel,
    thinkLevel: config.triageThinkLevel,
    timeoutSeconds: config.triageTimeoutSeconds,
  };
  return completeDirectly(runtime, review, signal, explainFailure);
}
