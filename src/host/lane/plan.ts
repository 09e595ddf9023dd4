import { randomUUID } from "node:crypto";
import { entryIn } from "../grants.ts";
import { currentHostConfig, type Runtime } from "../sdk.ts";
import { LANE_PREFIX } from "./identity.ts";

export interface LaneModel {
  provider: string;
  model: string;
}

export interface LanePlan extends LaneModel {
  agentId: string;
  runId: string;
  sessionKey: string;
  authProfileId?: string;
  authProfileIdSource?: "user";
  allowAuthProfileFallback?: false;
}

export function planLane(agentId: string, model: LaneModel, authProfileId?: string): LanePlan {
  const runId = LANE_PREFIX + randomUUID();
  const plan = { ...model, agentId, runId, sessionKey: `agent:${agentId}:${runId}` };
  if (!authProfileId) return plan;
  // To the host a pin is only a first choice, unless its fallback is off.
  return { ...plan, authProfileId, authProfileIdSource: "user", allowAuthProfileFallback: false };
}

/** The agent's own model, or `triageModel` with any alias resolved. Throws if there is none such. */
export function resolveLaneModel(runtime: Runtime, agentId: string, name?: string): LaneModel {
  const cfg = currentHostConfig(runtime);
  const { provider, model } = runtime.modelConfig.resolveDefaultModelForAgent({ cfg, agentId });
  if (!name) return { provider, model };
  const defaults = { defaultProvider: provider, defaultModel: model };
  const found = runtime.modelConfig.resolveAllowedModelRef({
    cfg,
    agentId,
    catalog: [],
    raw: name,
    ...defaults,
  });
  if ("error" in found) throw new Error(`triageModel cannot be used: ${found.error}`);
  return found.ref;
}

/**
 * Throws unless the operator lets this plugin choose that model. The host would run a detached lane
 * on any model, so this applies the rule that it has for a plugin's subagents.
 */
export function assertGranted(runtime: Runtime, agentId: string, chosen: LaneModel): void {
  const { allowModelOverride, allowedModels } = entryIn(currentHostConfig(runtime)).subagent ?? {};
  const isChosen = (name: string): boolean => {
    try {
      const { provider, model } = resolveLaneModel(runtime, agentId, name);
      return name.includes("/") && provider === chosen.provider && model === chosen.model;
    } catch {
      return false;
    }
  };
  const isListed = allowedModels?.some((name) => name.trim() === "*" || isChosen(name)) ?? true;
  if (allowModelOverride === true && isListed) return;
  throw new Error(`the model override ${chosen.provider}/${chosen.model} is not granted.`);
}
