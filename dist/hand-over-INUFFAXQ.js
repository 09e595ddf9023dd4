import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  handOver,
  recordAttempt
} from "./chunk-R3XPRF6S.js";
import "./chunk-4GBI43BU.js";
import "./chunk-EXV7JXZM.js";
import "./chunk-LMLDZQHI.js";
import "./chunk-AUOZKI5Q.js";
import "./chunk-XCZQ2UT6.js";
import "./chunk-DIY5C6TO.js";
import "./chunk-YQDAMSAZ.js";
import "./chunk-BUBFHZ5U.js";
import "./chunk-772Q2ISG.js";
import "./chunk-M2DQ6PQK.js";
import "./chunk-I5B6E2JX.js";
import "./chunk-QS7LELJ7.js";
import "./chunk-XYJD7JFR.js";
import "./chunk-XIH3IUHF.js";
import "./chunk-VJ5NQD7Z.js";
import "./chunk-7CO5JNCB.js";
import "./chunk-23GNDNA4.js";
import "./chunk-K75XY2F7.js";
import "./chunk-UTYPID3G.js";
import "./chunk-CQG3WDVJ.js";
import "./chunk-KXBFWKPX.js";
import "./chunk-MCHWSIJM.js";
import "./chunk-RAJGXZ6J.js";
import "./chunk-M5WJBOKV.js";
import "./chunk-AJWXCIVK.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-RI3ONCTS.js";
import "./chunk-AHUGCJHV.js";
import "./chunk-UYL2MBMR.js";
import "./chunk-UOFCCHBS.js";
export {
  handOver,
  recordAttempt
};
