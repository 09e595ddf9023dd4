import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  MAX_AGENTS,
  countRow,
  metricsText
} from "./chunk-D6D7YIPE.js";
import "./chunk-7CCVB7EN.js";
import "./chunk-VPDNFUVX.js";
import "./chunk-2LMDSULV.js";
import "./chunk-3MIAZ45A.js";
import "./chunk-MYB73OMW.js";
import "./chunk-3AP7WWYE.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-DZEABKA6.js";
import "./chunk-MDEWI74E.js";
import "./chunk-HMPYAY32.js";
import "./chunk-FQUXSGRB.js";
import "./chunk-AHUGCJHV.js";
import "./chunk-RS7AFDY7.js";
import "./chunk-UOFCCHBS.js";
export {
  MAX_AGENTS,
  countRow,
  metricsText
};
