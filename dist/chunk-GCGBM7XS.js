import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  hub
} from "./chunk-XYJD7JFR.js";

// src/host/lane/identity.ts
var LANE_PREFIX = "fractal-reflection:";
var isLaneKey = (sessionKey) => /^(?:agent:[^:]+:)?fractal-reflection:/.test(sessionKey);
function isLane({ sessionKey, runId }) {
  return isLaneKey(sessionKey ?? "") || hub.lanes.has(runId ?? "");
}
var laneOf = ({ sessionKey = "", runId = "" }) => hub.lanes.get(runId) ?? hub.lanes.get(sessionKey.slice(sessionKey.indexOf(LANE_PREFIX)));

export {
  LANE_PREFIX,
  isLaneKey,
  isLane,
  laneOf
};
