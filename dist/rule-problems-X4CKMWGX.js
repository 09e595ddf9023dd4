import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  ruleProblems
} from "./chunk-FKR5ZCH7.js";
import "./chunk-2LMDSULV.js";
import "./chunk-GXPG7HD3.js";
import "./chunk-CU5IKTYA.js";
import "./chunk-3WCESWVG.js";
import "./chunk-DOWAHHYZ.js";
import "./chunk-AJWXCIVK.js";
import "./chunk-FQUXSGRB.js";
import "./chunk-AHUGCJHV.js";
import "./chunk-D4MMI3TE.js";
import "./chunk-UOFCCHBS.js";
export {
  ruleProblems
};
