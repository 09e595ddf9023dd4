import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  handOver,
  recordAttempt
} from "./chunk-DCJ4VWNY.js";
import "./chunk-LRIAKLJE.js";
import "./chunk-3NFW66YW.js";
import "./chunk-LMLDZQHI.js";
import "./chunk-DM3EWYM7.js";
import "./chunk-UNIPCGLN.js";
import "./chunk-DIY5C6TO.js";
import "./chunk-YQDAMSAZ.js";
import "./chunk-BUBFHZ5U.js";
import "./chunk-AW4TZIOR.js";
import "./chunk-5YEJK3NR.js";
import "./chunk-A6KSLOQX.js";
import "./chunk-47ESYGCJ.js";
import "./chunk-XYJD7JFR.js";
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
import "./chunk-M5WJBOKV.js";
import "./chunk-AJWXCIVK.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-RI3ONCTS.js";
import "./chunk-AHUGCJHV.js";
import "./chunk-YOPSHE3B.js";
import "./chunk-UOFCCHBS.js";
export {
  handOver,
  recordAttempt
};
