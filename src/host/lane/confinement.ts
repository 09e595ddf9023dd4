import path from "node:path";
import { resolveEffectiveAgentRuntime } from "openclaw/plugin-sdk/command-auth-native";
import { isSubagentSessionKey } from "openclaw/plugin-sdk/routing";
import type { ReviewRequest } from "../../review/reviewer.ts";
import { currentHostConfig, type Runtime } from "../sdk.ts";
import type { LanePlan } from "./plan.ts";

/** OpenClaw's own agent runtime. Others, such as Codex, ignore a tool list or the guard hook. */
export const GUARDED_HARNESS = "openclaw";

/** Whether the session runs in a sandbox. If the host cannot say, it is assumed to. */
export function isSandboxed(
  runtime: Runtime,
  { agentId, sessionKey }: { agentId?: string; sessionKey: string },
): boolean {
  try {
    const config = currentHostConfig(runtime);
    return runtime.sandbox.resolveWorkspaceAuthority({ config, agentId, sessionKey }).sandboxed;
  } catch {
    return true;
  }
}

/**
 * Why a lane could write, or could read more than the turn it reviews. Undefined if it is safe.
 * `cli` is the CLI backend that the model's account belongs to, if any.
 */
export function whyNoLane(
  runtime: Runtime,
  parent: ReviewRequest,
  { agentId, sessionKey: laneKey, provider, model: modelId }: LanePlan,
  cli: string | undefined,
): string | undefined {
  const cfg = currentHostConfig(runtime);
  const harness = cli ?? resolveEffectiveAgentRuntime({ cfg, provider, modelId, agentId });
  if (harness !== GUARDED_HARNESS) return `the ${harness} harness cannot hold a lane to read-only`;
  if (!parent.readTools) {
    return "the host did not report the turn's tools (is hooks.allowPromptInjection false?)";
  }
  if (isSandboxed(runtime, parent)) return "the turn ran in a sandbox";
  if (isSandboxed(runtime, { agentId, sessionKey: laneKey })) {
    return "a lane would run in a sandbox, away from the turn's files";
  }
  const workspace = runtime.agent.resolveAgentWorkspaceDir(cfg, agentId);
  if (parent.workspaceDir && path.relative(workspace, parent.workspaceDir) !== "") {
    return "the turn ran outside its agent's workspace";
  }
  const { sessionKey } = parent;
  const entry = runtime.agent.session.getSessionEntry({
    agentId,
    sessionKey,
    hydrateSkillPromptRefs: false,
  });
  if (!entry && isSubagentSessionKey(sessionKey)) {
    return "the subagent's session is gone, and with it the record of its file access";
  }
  if (entry?.permissionMode && entry.permissionMode !== "full") {
    return `the session's ${entry.permissionMode} permission mode confines its file access`;
  }
  return undefined;
}
