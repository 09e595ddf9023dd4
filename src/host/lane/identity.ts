import { hub } from "../hub.ts";

export const LANE_PREFIX = "fractal-reflection:";

/** Whether a session key is a lane's. The host may have put `agent:<id>:` in front of it. */
export const isLaneKey = (sessionKey: string): boolean =>
  /^(?:agent:[^:]+:)?fractal-reflection:/.test(sessionKey);

/** Whether a run is a lane. The key counts by itself, since a crash empties the list of lanes. */
export function isLane({ sessionKey, runId }: { sessionKey?: string; runId?: string }): boolean {
  return isLaneKey(sessionKey ?? "") || hub.lanes.has(runId ?? "");
}

/** The running lane that a hook is called for. Its run id is also the end of its key. */
export const laneOf = ({ sessionKey = "", runId = "" }: { sessionKey?: string; runId?: string }) =>
  hub.lanes.get(runId) ?? hub.lanes.get(sessionKey.slice(sessionKey.indexOf(LANE_PREFIX)));
