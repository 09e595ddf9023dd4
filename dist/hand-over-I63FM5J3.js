import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  handOver,
  recordAttempt
} from "./chunk-WGUBSTWT.js";
import "./chunk-X3LM23EJ.js";
import "./chunk-ONIK5CX5.js";
import "./chunk-3WDQ7XVY.js";
import "./chunk-6BKIUY7U.js";
import "./chunk-SMWD7NZL.js";
import "./chunk-TZC45VPK.js";
import "./chunk-5QFY74PN.js";
import "./chunk-U5GFNW3V.js";
import "./chunk-VE4JMZ4Z.js";
import "./chunk-GVD77WZK.js";
import "./chunk-UFFRVE3J.js";
import "./chunk-5ZBC3UAH.js";
import "./chunk-YQDAMSAZ.js";
import "./chunk-3XAL2KQP.js";
import "./chunk-ZL473EAM.js";
import "./chunk-IUEOEEEG.js";
import "./chunk-TY2T7JJJ.js";
import "./chunk-K75XY2F7.js";
import "./chunk-ZCWQ6YNK.js";
import "./chunk-5Y22TJRM.js";
import "./chunk-WFONQEWL.js";
import "./chunk-37HRRNZ5.js";
import "./chunk-CCRM6ZR5.js";
import "./chunk-UTYPID3G.js";
import "./chunk-EQDDQSFN.js";
import "./chunk-XYJD7JFR.js";
import "./chunk-RAJGXZ6J.js";
import "./chunk-BUBFHZ5U.js";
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
  handOver,
  recordAttempt
};
