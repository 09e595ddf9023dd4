import { resolveAgentIdFromSessionKey } from "openclaw/plugin-sdk/routing";
import { NO_USAGE, type Reviewer, type ReviewRequest } from "../../review/reviewer.ts";
import { setEntryCommand } from "../../surfaces/problem.ts";
import { entryIn, whyBadModel } from "../grants.ts";
import { ratesOf } from "../prices.ts";
import { currentHostConfig, inOwnScope, type Runtime } from "../sdk.ts";
import { chooseRoute } from "./account.ts";
import { whyNoLane } from "./confinement.ts";
import { reviewDirectly } from "./direct.ts";
import { explainFailure, isToolsRefusal } from "./failure.ts";
import { assertGranted, planLane, resolveLaneModel } from "./plan.ts";
import { reviewInLane } from "./run.ts";

/** A lane where one is asked for, safe and possible, otherwise a direct review. Call it from the service. */
export function createReviewer(runtime: Runtime): Reviewer {
  return async (request, signal) => {
    const { policy } = request;
    const { triageModel } = policy;
    const badModel = whyBadModel(policy);
    if (badModel) return { reviewer: policy.reviewer, usage: NO_USAGE, error: badModel };
    const agentId = request.agentId ?? resolveAgentIdFromSessionKey(request.sessionKey);
    const route = chooseRoute(runtime, { agentId, sessionKey: request.sessionKey }, triageModel);
    const model = `${route.provider}/${route.model}`;
    let reviewerReason: string | undefined;
    if (policy.reviewer === "lane") {
      try {
        const laneModel = resolveLaneModel(runtime, agentId, triageModel);
        const plan = planLane(agentId, laneModel, route.authProfileId);
        reviewerReason = whyNoLane(runtime, request, plan, route.cli);
        if (!reviewerReason) {
          if (triageModel) assertGranted(runtime, agentId, plan);
          const result = await inOwnScope(() => reviewInLane(runtime, request, plan, signal));
          if (!isToolsRefusal(result.error)) return result;
          reviewerReason = "the model takes no tools";
        }
      } catch (error) {
        return { reviewer: "lane", model, usage: NO_USAGE, ...explainFailure(error, "subagent") };
      }
    }
    const result = await inOwnScope(() =>
      reviewDirectly(runtime, { ...request, agentId }, signal),
    ).catch((error) => explainFailure(error, "llm"));
    return { reviewer: "direct", reviewerReason, model, ...result };
  };
}

/** The model that a direct review would go to and its prices, or why the host would refuse it. */
export function describeReviewer(runtime: Runtime, { policy, sessionKey, agentId }: ReviewRequest) {
  const badModel = whyBadModel(policy, "The reviewer's model");
  if (badModel) return { error: badModel };
  const host = currentHostConfig(runtime);
  const session = { sessionKey, agentId: agentId ?? resolveAgentIdFromSessionKey(sessionKey) };
  const route = chooseRoute(runtime, session, policy.triageModel);
  const model = `${route.provider}/${route.model}`;
  const { llm, subagent } = entryIn(host);
  if (!policy.triageModel || llm?.allowModelOverride || subagent?.allowModelOverride)
    return { model, rates: ratesOf(host, route) };
  const fix = setEntryCommand("llm.allowModelOverride", true);
  return { model, error: `A permission is missing: reviews may not use ${model}. Run:\n${fix}` };
}
