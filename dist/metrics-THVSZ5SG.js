import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  MAX_AGENTS,
  countRow,
  metricsText
} from "./chunk-IFYH3GEF.js";
import "./chunk-UGKZQ6T6.js";
import "./chunk-FD7VAAW5.js";
import "./chunk-EJAAOWEL.js";
import "./chunk-2LMDSULV.js";
import "./chunk-ZAVXLW5Q.js";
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
