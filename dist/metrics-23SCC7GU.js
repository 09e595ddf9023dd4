import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  MAX_AGENTS,
  countRow,
  metricsText
} from "./chunk-MBQMWZNF.js";
import "./chunk-UGKZQ6T6.js";
import "./chunk-VPDNFUVX.js";
import "./chunk-LNMJTHYZ.js";
import "./chunk-2LMDSULV.js";
import "./chunk-7BFWX5WF.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-M5WJBOKV.js";
import "./chunk-AJWXCIVK.js";
import "./chunk-QJYCBAP5.js";
import "./chunk-YOPSHE3B.js";
import "./chunk-FQUXSGRB.js";
import "./chunk-AHUGCJHV.js";
import "./chunk-RS7AFDY7.js";
import "./chunk-UOFCCHBS.js";
export {
  MAX_AGENTS,
  countRow,
  metricsText
};
