import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  percent
} from "./chunk-LRJSFUVC.js";

// src/surfaces/present/scores.ts
var nameOf = ({ name, key }) => name ?? key;
var shareOf = ({ share }) => share > 0 && share < 5e-3 ? "<1%" : percent(share);
var rangeOf = ({ low, high }) => `${Math.floor(100 * low)}\u2013${Math.ceil(100 * high)}%`;
var TRENDS = { worse: "\u2191 worse", better: "\u2193 better", steady: "steady" };
var trendOf = ({ trend }) => trend ? TRENDS[trend] : "";
var RANGE_NOTE = "The true share is likely (95%) within the range, and its lower end sets the order.";

export {
  nameOf,
  shareOf,
  rangeOf,
  trendOf,
  RANGE_NOTE
};
