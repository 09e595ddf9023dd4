import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  handOver,
  recordAttempt
} from "./chunk-7JWBPZHQ.js";
import "./chunk-QBVIB6L3.js";
import "./chunk-R3UUCY7A.js";
import "./chunk-E2FY4PA4.js";
import "./chunk-TZC45VPK.js";
import "./chunk-4CL22Y4J.js";
import "./chunk-NZKEB4P7.js";
import "./chunk-5ZBC3UAH.js";
import "./chunk-XXGWKGUJ.js";
import "./chunk-XIH3IUHF.js";
import "./chunk-IUEOEEEG.js";
import "./chunk-TY2T7JJJ.js";
import "./chunk-WAXG64GW.js";
import "./chunk-XYJD7JFR.js";
import "./chunk-DIY5C6TO.js";
import "./chunk-K75XY2F7.js";
import "./chunk-YQDAMSAZ.js";
import "./chunk-FKFDVAPI.js";
import "./chunk-LNV7V5EQ.js";
import "./chunk-MV44IGUT.js";
import "./chunk-RAJGXZ6J.js";
import "./chunk-7CO5JNCB.js";
import "./chunk-UTYPID3G.js";
import "./chunk-KFOX537X.js";
import "./chunk-BUBFHZ5U.js";
import "./chunk-M5WJBOKV.js";
import "./chunk-AJWXCIVK.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-YOPSHE3B.js";
import "./chunk-RI3ONCTS.js";
import "./chunk-AHUGCJHV.js";
import "./chunk-J63S4BR7.js";
import "./chunk-SFE4B5TL.js";
import "./chunk-EJDNVWFZ.js";
import "./chunk-UOFCCHBS.js";
export {
  handOver,
  recordAttempt
};
