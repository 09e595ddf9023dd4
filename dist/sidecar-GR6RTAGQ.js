import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  Sidecar,
  problems
} from "./chunk-HPIC56WR.js";
import "./chunk-XIH3IUHF.js";
import "./chunk-VJ5NQD7Z.js";
import "./chunk-7CO5JNCB.js";
import "./chunk-LCYVZKZY.js";
import "./chunk-K75XY2F7.js";
import "./chunk-UTYPID3G.js";
import "./chunk-CQG3WDVJ.js";
import "./chunk-KXBFWKPX.js";
import "./chunk-MCHWSIJM.js";
import "./chunk-RAJGXZ6J.js";
import "./chunk-6LZHNFIK.js";
import "./chunk-M5WJBOKV.js";
import "./chunk-AJWXCIVK.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-RI3ONCTS.js";
import "./chunk-AHUGCJHV.js";
import "./chunk-YOPSHE3B.js";
import "./chunk-UOFCCHBS.js";
export {
  Sidecar,
  problems
};
