// A lane is the reviewer's own agent run, with read-only tools. This tells one from a user's run.
import type { Usage } from "../../ledger/row.ts";
import { sharedState } from "../../shared-state.ts";

export interface Lane {
  /** The read-only tools that this lane may use. */
  tools: readonly string[];
  /** Answers a call to one of them, with secrets masked. It never rejects. */
  lookUp(tool: string, params: unknown): Promise<string>;
  /** The number of the host queue that it runs in. Each running lane has its own. */
  queue: number;
  modelCalls: number;
  /** Tokens used so far. The host's result leaves them out if the lane is stopped. */
  usage: Usage;
  /** What the latest model call failed with, if it did. */
  providerError?: string;
  /** Aborted when the lane has made too many model calls. */
  overrun: AbortController;
}

/** The running lanes, by run id. `run.ts` adds and removes them. */
export const lanes = sharedState("lanes.v1", () => new Map<string, Lane>());

export const LANE_PREFIX = "fractal-reflection:";

/** Whether a session key is a lane's. The host may have put `agent:<id>:` in front of it. */
export const isLaneKey = (sessionKey: string): boolean =>
  /^(?:agent:[^:]+:)?fractal-reflection:/.test(sessionKey);

/** Whether a run is a lane. The key counts by itself, since a crash empties the list of lanes. */
export function isLane({ sessionKey, runId }: { sessionKey?: string; runId?: string }): boolean {
  return isLaneKey(sessionKey ?? "") || lanes.has(runId ?? "");
}

/** The running lane that a hook is called for. Its run id is also the end of its key. */
export const laneOf = ({ sessionKey = "", runId = "" }: { sessionKey?: string; runId?: string }) =>
  lanes.get(runId) ?? lanes.get(sessionKey.slice(sessionKey.indexOf(LANE_PREFIX)));
