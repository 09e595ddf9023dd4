import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  ruleProblems
} from "./chunk-V4IW2MBC.js";
import "./chunk-2LMDSULV.js";
import "./chunk-A37RJLPD.js";
import "./chunk-VMFSONT5.js";
import "./chunk-3JUBPHPY.js";
import "./chunk-AJWXCIVK.js";
import "./chunk-FQUXSGRB.js";
import "./chunk-AHUGCJHV.js";
import "./chunk-3AEXHEDW.js";
import "./chunk-UOFCCHBS.js";
export {
  ruleProblems
};
