import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  sharedState
} from "./chunk-DZEABKA6.js";

// src/host/lane/identity.ts
var lanes = sharedState("lanes.v1", () => /* @__PURE__ */ new Map());
var LANE_PREFIX = "fractal-reflection:";
var isLaneKey = (sessionKey) => /^(?:agent:[^:]+:)?fractal-reflection:/.test(sessionKey);
function isLane({ sessionKey, runId }) {
  return isLaneKey(sessionKey ?? "") || lanes.has(runId ?? "");
}
var laneOf = ({ sessionKey = "", runId = "" }) => lanes.get(runId) ?? lanes.get(sessionKey.slice(sessionKey.indexOf(LANE_PREFIX)));

export {
  lanes,
  LANE_PREFIX,
  isLaneKey,
  isLane,
  laneOf
};
