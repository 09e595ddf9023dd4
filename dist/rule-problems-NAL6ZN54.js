import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  ruleProblems
} from "./chunk-VNGEWPKT.js";
import "./chunk-2LMDSULV.js";
import "./chunk-5WXK3XPV.js";
import "./chunk-CU5IKTYA.js";
import "./chunk-ECMAI4G2.js";
import "./chunk-DOWAHHYZ.js";
import "./chunk-AJWXCIVK.js";
import "./chunk-FQUXSGRB.js";
import "./chunk-AHUGCJHV.js";
import "./chunk-D4MMI3TE.js";
import "./chunk-UOFCCHBS.js";
export {
  ruleProblems
};
