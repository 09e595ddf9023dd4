import { randomUUID } from "node:crypto";
import { resolveAgentConfig } from "openclaw/plugin-sdk/agent-scope-runtime";
import { totalTokens } from "../../ledger/row.ts";
import { lookUp } from "../../review/lookups.ts";
import { NO_USAGE, type ReviewRequest, type ReviewResult } from "../../review/reviewer.ts";
import { ratesOf } from "../prices.ts";
import { redact } from "../redact.ts";
import { currentHostConfig, hostTimeoutMs, type Runtime } from "../sdk.ts";
import { GUARDED_HARNESS } from "./confinement.ts";
import { explainFailure, explainProviderError } from "./failure.ts";
import { MAX_MODEL_CALLS } from "./guard.ts";
import { type Lane, LANE_PREFIX, lanes } from "./identity.ts";
import type { LanePlan } from "./plan.ts";

/**
 * Offers the few tools directly, without the tool catalogue's three wrappers, which are longer.
 * The host reads this option but does not publish its type. Were it ignored, lanes would still work.
 */
const DIRECT_TOOLS = { disableToolSearch: true };

type RunResult = Awaited<ReturnType<Runtime["agent"]["runEmbeddedAgent"]>>;

function readResult({ meta, payloads = [] }: RunResult): Partial<ReviewResult> {
  const { input = 0, output = 0, cacheRead = 0, cacheWrite = 0 } = meta.agentMeta?.usage ?? {};
  const usage = { input, output, cacheRead, cacheWrite };
  const reply = meta.finalAssistantRawText ?? meta.finalAssistantVisibleText;
  // A refused tool call is an error payload too, but no failure if a reply followed it.
  const failure = reply ? undefined : payloads.find(({ isError }) => isError)?.text;
  const cause = meta.error?.message ?? failure ?? (meta.aborted ? "it was stopped." : undefined);
  // The host fills in zeros for usage and prices that it does not know.
  return {
    reply,
    usage: totalTokens(usage) ? usage : undefined,
    costUsd: meta.agentMeta?.costUsd || undefined,
    error: cause && `The review failed: ${cause}`,
  };
}

/** Picks a host queue that no lane is using. A queue runs one job at a time, so a shared one would block. */
function freeQueue(): number {
  const busy = new Set(lanes.values().map(({ queue }) => queue));
  let queue = 0;
  while (busy.has(queue)) queue++;
  return queue;
}

/**
 * Runs a review with read-only tools as a detached run, of which the host stores nothing and tells
 * no session. Its system prompt comes from the `before_prompt_build` hook.
 */
export async function reviewInLane(
  runtime: Runtime,
  { digest, policy, readTools: tools = [] }: ReviewRequest,
  plan: LanePlan,
  signal: AbortSignal,
): Promise<ReviewResult> {
  const { agentId, runId, provider, model } = plan;
  const host = currentHostConfig(runtime);
  const workspaceDir = runtime.agent.resolveAgentWorkspaceDir(host, agentId);
  const isConfined =
    resolveAgentConfig(host, agentId)?.tools?.fs?.workspaceOnly ?? host.tools?.fs?.workspaceOnly;
  const reach = { workspaceDir, isConfined: isConfined === true, redact };
  const lane: Lane = {
    tools,
    lookUp: (tool: string, params: unknown) => lookUp(tool, params, reach),
    queue: freeQueue(),
    modelCalls: 0,
    usage: { ...NO_USAGE },
    overrun: new AbortController(),
  };
  lanes.set(runId, lane);
  const result = await runtime.agent
    .runEmbeddedAgent({
      ...plan,
      sessionId: randomUUID(),
      sessionPersistence: "detached",
      // Or a review that meets a 401 or a 429 would have the host rest the key, and fail the user's next turn.
      authProfileFailurePolicy: "local",
      trigger: "manual",
      lane: `${LANE_PREFIX}${lane.queue}`,
      ...DIRECT_TOOLS,
      config: host,
      workspaceDir,
      agentHarnessRuntimeOverride: GUARDED_HARNESS,
      toolsAllow: tools,
      codeModeOverride: false,
      disableMessageTool: true,
      disableTrajectory: true,
      bootstrapContextMode: "lightweight",
      promptMode: "minimal",
      prompt: digest,
      thinkLevel: runtime.agent.normalizeThinkingLevel(policy.triageThinkLevel),
      timeoutMs: hostTimeoutMs(policy.triageTimeoutSeconds),
      abortSignal: AbortSignal.any([signal, lane.overrun.signal]),
    })
    .then(readResult, (error) => ({
      usage: lane.modelCalls === 0 ? NO_USAGE : undefined,
      ...explainFailure(error, "subagent"),
    }))
    .finally(() => lanes.delete(runId));
  const error = lane.overrun.signal.aborted
    ? `The reviewer gave no verdict in ${MAX_MODEL_CALLS} model calls (tool rounds and retries), and was stopped.`
    : result.error;
  const usage = result.usage ?? (totalTokens(lane.usage) ? lane.usage : undefined);
  return {
    reviewer: "lane",
    triageRunId: runId,
    model: `${provider}/${model}`,
    ...result,
    usage,
    rates: ratesOf(host, plan),
    error,
    ...(error &&
      lane.providerError && {
        error: explainProviderError(lane.providerError),
        isProviderError: true,
      }),
  };
}
