import { randomUUID } from "node:crypto";
import { resolveAgentIdFromSessionKey } from "openclaw/plugin-sdk/routing";
import type { Config } from "../config/schema.ts";
import type { Reviewer } from "../review/reviewer.ts";
import { unguardedHarness, whyNoLane } from "./confinement.ts";
import { reviewDirectly } from "./direct.ts";
import { LANE_PREFIX } from "./lane-identity.ts";
import type { LaneSweeper } from "./lane-sweeper.ts";
import { Lanes } from "./lane.ts";
import { explainFailure } from "./review-failure.ts";
import { currentHostConfig, inOwnScope, type Runtime } from "./sdk.ts";

/** A lane where one is asked for and safe, otherwise a direct review. Call it from the service. */
export function createReviewer(runtime: Runtime, config: Config, sweeper: LaneSweeper): Reviewer {
  const lanes = new Lanes(runtime, sweeper);
  return async (request, signal) => {
    const agentId = request.agentId ?? resolveAgentIdFromSessionKey(request.sessionKey);
    const cfg = currentHostConfig(runtime);
    const usual = runtime.modelConfig.resolveDefaultModelForAgent({ cfg, agentId });
    const model = config.triageModel ?? `${usual.provider}/${usual.model}`;
    let reviewerReason: string | undefined;
    if (config.reviewer === "lane") {
      const plan = { agentId, model, laneKey: `agent:${agentId}:${LANE_PREFIX}${randomUUID()}` };
      reviewerReason = whyNoLane(runtime, request, plan);
      if (!reviewerReason) {
        const result = await lanes.review(request, plan, config.triageModel, signal);
        if (!("harness" in result)) return result;
        reviewerReason = unguardedHarness(result.harness);
      }
    }
    const result = await inOwnScope(() =>
      reviewDirectly(runtime, config, { ...request, agentId }, signal),
    ).catch((error) => explainFailure(error, "llm"));
    return { reviewer: "direct", reviewerReason, model, ...result };
  };
}
