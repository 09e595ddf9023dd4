import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  MAX_AGENTS,
  countRow,
  metricsText
} from "./chunk-TVKBSKY5.js";
import "./chunk-UGKZQ6T6.js";
import "./chunk-SMWD7NZL.js";
import "./chunk-HYYHILGU.js";
import "./chunk-3XAL2KQP.js";
import "./chunk-CCRM6ZR5.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-M5WJBOKV.js";
import "./chunk-AJWXCIVK.js";
import "./chunk-DNHGPNIC.js";
import "./chunk-YOPSHE3B.js";
import "./chunk-RI3ONCTS.js";
import "./chunk-AHUGCJHV.js";
import "./chunk-UOFCCHBS.js";
export {
  MAX_AGENTS,
  countRow,
  metricsText
};
