import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  handOver,
  recordAttempt
} from "./chunk-Z4I2JV2M.js";
import "./chunk-X3LM23EJ.js";
import "./chunk-2LK3SCZL.js";
import "./chunk-JKD3L2FU.js";
import "./chunk-AKGADYGM.js";
import "./chunk-SMWD7NZL.js";
import "./chunk-TZC45VPK.js";
import "./chunk-5QFY74PN.js";
import "./chunk-U5GFNW3V.js";
import "./chunk-VE4JMZ4Z.js";
import "./chunk-TDBTROJH.js";
import "./chunk-5DFMV2GD.js";
import "./chunk-5ZBC3UAH.js";
import "./chunk-YQDAMSAZ.js";
import "./chunk-3XAL2KQP.js";
import "./chunk-IUEOEEEG.js";
import "./chunk-TY2T7JJJ.js";
import "./chunk-K75XY2F7.js";
import "./chunk-CQYNNNFX.js";
import "./chunk-ZJ66OSUK.js";
import "./chunk-WFONQEWL.js";
import "./chunk-CCRM6ZR5.js";
import "./chunk-DNHGPNIC.js";
import "./chunk-UTYPID3G.js";
import "./chunk-KFOX537X.js";
import "./chunk-XYJD7JFR.js";
import "./chunk-RAJGXZ6J.js";
import "./chunk-BUBFHZ5U.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-M5WJBOKV.js";
import "./chunk-AJWXCIVK.js";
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
