import { NO_USAGE, type ReviewRequest, type ReviewResult } from "../review/reviewer.ts";
import { GUARDED_HARNESS, type LanePlan } from "./confinement.ts";
import { hub, type LaneState } from "./hub.ts";
import { MAX_MODEL_CALLS } from "./lane-guard.ts";
import { LANE_PREFIX } from "./lane-identity.ts";
import type { LaneSweeper } from "./lane-sweeper.ts";
import { readLaneTranscript } from "./lane-transcript.ts";
import { explainFailure } from "./review-failure.ts";
import { waitForRunEnd } from "./run-end.ts";
import type { Runtime } from "./sdk.ts";

/** Runs reviews as subagents, each in a session of its own that is deleted afterwards. */
export class Lanes {
  readonly #runtime: Runtime;
  readonly #sweeper: LaneSweeper;
  readonly #busyQueues = new Set<number>();

  constructor(runtime: Runtime, sweeper: LaneSweeper) {
    this.#runtime = runtime;
    this.#sweeper = sweeper;
  }

  /** Returns the harness instead if the host chose one that the guard cannot hold. */
  async review(
    request: ReviewRequest,
    plan: LanePlan,
    modelOverride: string | undefined,
    signal: AbortSignal,
  ): Promise<ReviewResult | { harness: string }> {
    const { subagent } = this.#runtime;
    const sessionKey = plan.laneKey;
    const runId = sessionKey.slice(sessionKey.indexOf(LANE_PREFIX));
    const base = { reviewer: "lane" as const, triageRunId: runId, model: plan.model };
    const lane = { tools: request.readTools ?? [], modelCalls: 0, overrun: new AbortController() };
    // A queue of the host runs one job at a time; ours keep reviews out of the user's.
    let queue = 0;
    while (this.#busyQueues.has(queue)) queue++;
    this.#busyQueues.add(queue);
    hub.lanes.set(runId, lane);
    const startedAt = performance.now();
    try {
      const started = await subagent.run({
        sessionKey,
        idempotencyKey: runId,
        message: request.digest,
        model: modelOverride,
        lane: `${LANE_PREFIX}${queue}`,
        lightContext: true,
        promptMode: "minimal",
        deliver: false,
      });
      const harness = started.runtime?.harness ?? GUARDED_HARNESS;
      if (harness !== GUARDED_HARNESS) return { harness };
      const error = await this.#waitForFailure(runId, lane, signal);
      const timeToDockMs = Math.round(performance.now() - startedAt);
      // The wait's own copy of the reply stops at 4,096 characters, which can cut off the verdict.
      const { messages } = await subagent.getSessionMessages({ sessionKey });
      const transcript = readLaneTranscript(messages);
      return { ...base, ...transcript, model: transcript.model ?? plan.model, timeToDockMs, error };
    } catch (error) {
      const usage = lane.modelCalls === 0 ? NO_USAGE : undefined;
      return { ...base, usage, ...explainFailure(error, "subagent") };
    } finally {
      // Deleting the session also stops its run.
      await this.#sweeper.delete(sessionKey);
      hub.lanes.delete(runId);
      this.#busyQueues.delete(queue);
    }
  }

  async #waitForFailure(runId: string, lane: LaneState, signal: AbortSignal) {
    const stop = AbortSignal.any([signal, lane.overrun.signal]);
    const end = await waitForRunEnd(this.#runtime, runId, stop);
    if (lane.overrun.signal.aborted) {
      return `The reviewer gave no verdict in ${MAX_MODEL_CALLS} model calls (tool rounds and retries), and was stopped.`;
    }
    if (!end) return "The review was stopped.";
    return end.status === "ok" ? undefined : `The review failed: ${end.error ?? end.status}`;
  }
}
