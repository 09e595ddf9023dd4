import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  Sidecar,
  problems
} from "./chunk-RUU7FKDR.js";
import "./chunk-GVD77WZK.js";
import "./chunk-5ZBC3UAH.js";
import "./chunk-7ZD4U4JA.js";
import "./chunk-3XAL2KQP.js";
import "./chunk-K75XY2F7.js";
import "./chunk-UTYPID3G.js";
import "./chunk-EQDDQSFN.js";
import "./chunk-6LZHNFIK.js";
import "./chunk-RAJGXZ6J.js";
import "./chunk-7CO5JNCB.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-M5WJBOKV.js";
import "./chunk-AJWXCIVK.js";
import "./chunk-DNHGPNIC.js";
import "./chunk-YOPSHE3B.js";
import "./chunk-RI3ONCTS.js";
import "./chunk-AHUGCJHV.js";
import "./chunk-VA7HB6IM.js";
import "./chunk-ZM4MMJGC.js";
import "./chunk-FNQDVOLW.js";
import "./chunk-UOFCCHBS.js";
export {
  Sidecar,
  problems
};
