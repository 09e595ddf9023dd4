import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  shortRunId
} from "./chunk-PH23LCLK.js";
import {
  clip
} from "./chunk-PM4MGTBD.js";

// src/surfaces/chat/text.ts
var LOOK_ALIKES = {
  "@": "\uFF20",
  "<": "\u2039",
  ">": "\u203A",
  "[": "\u27E6",
  "]": "\u27E7",
  "`": "'"
};
var inert = (text, columns) => clip(text, columns).replace(/[@<>[\]`]/g, (char) => LOOK_ALIKES[char]).replace(/&(?=#|\w+;)/g, "\uFF06").replace(/(?<=media):|:(?=\/\/)/gi, "\u2236");
var showCommand = (runId) => `/fractal show ${inert(shortRunId(runId), 20)}`;
var inertSentence = (text) => inert(text, 800);

export {
  inert,
  showCommand,
  inertSentence
};
