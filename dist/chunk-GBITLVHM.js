import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  count,
  percent
} from "./chunk-HKTUJFLL.js";

// src/surfaces/present/scores.ts
function nameOf({ name, key }, among) {
  const isShared = among.some((other) => other.name === name && other.key !== key);
  return name === void 0 ? key : isShared ? `${name} (${key.slice(0, 8)})` : name;
}
var shareOf = ({ share }) => share === void 0 ? "" : share > 0 && share < 5e-3 ? "<1%" : percent(share);
var rangeOf = ({ low, high }) => low === void 0 || high === void 0 ? "" : `${Math.floor(100 * low)}\u2013${Math.ceil(100 * high)}%`;
var laterFaultsOf = ({ outcomes }) => outcomes ? count(outcomes, "later fault") : "";
var TRENDS = { worse: "\u2191 worse", better: "\u2193 better", steady: "steady" };
var trendOf = ({ trend }) => trend ? TRENDS[trend] : "";
var GAPS_NOTE = "A gap counts as flagged here.";
var laterNote = (scores) => scores.some(({ outcomes }) => outcomes) ? "Later faults, of jobs and promises, are in no share." : "";
var RANGE_NOTE = "The true share is likely (95%) within the range, and its lower end sets the order.";

export {
  nameOf,
  shareOf,
  rangeOf,
  laterFaultsOf,
  trendOf,
  GAPS_NOTE,
  laterNote,
  RANGE_NOTE
};
