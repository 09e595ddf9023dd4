import { resolveAgentIdFromSessionKey } from "openclaw/plugin-sdk/routing";
import type { Config } from "../../config/schema.ts";
import { NO_USAGE, type Reviewer } from "../../review/reviewer.ts";
import { whyBadModel } from "../grants.ts";
import { inOwnScope, type Runtime } from "../sdk.ts";
import { whyNoLane } from "./confinement.ts";
import { reviewDirectly } from "./direct.ts";
import { explainFailure } from "./failure.ts";
import { assertGranted, planLane, resolveLaneModel } from "./plan.ts";
import { reviewInLane } from "./run.ts";

/** A lane where one is asked for and safe, otherwise a direct review. Call it from the service. */
export function createReviewer(runtime: Runtime, config: Config): Reviewer {
  const { triageModel } = config;
  const badModel = whyBadModel(config);
  return async (request, signal) => {
    if (badModel) return { reviewer: config.reviewer, usage: NO_USAGE, error: badModel };
    const agentId = request.agentId ?? resolveAgentIdFromSessionKey(request.sessionKey);
    const usual = resolveLaneModel(runtime, agentId);
    const model = triageModel ?? `${usual.provider}/${usual.model}`;
    let reviewerReason: string | undefined;
    if (config.reviewer === "lane") {
      try {
        const plan = planLane(agentId, resolveLaneModel(runtime, agentId, triageModel));
        reviewerReason = whyNoLane(runtime, request, plan);
        if (!reviewerReason) {
          if (triageModel) assertGranted(runtime, agentId, plan);
          return await inOwnScope(() => reviewInLane(runtime, config, request, plan, signal));
        }
      } catch (error) {
        return { reviewer: "lane", model, usage: NO_USAGE, ...explainFailure(error, "subagent") };
      }
    }
    const result = await inOwnScope(() =>
      reviewDirectly(runtime, config, { ...request, agentId }, signal),
    ).catch((error) => explainFailure(error, "llm"));
    return { reviewer: "direct", reviewerReason, model, ...result };
  };
}
