import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  Sidecar,
  problems
} from "./chunk-YVMABZBS.js";
import "./chunk-PLAHA7QG.js";
import "./chunk-2E2A6IQQ.js";
import "./chunk-HRI7HSUB.js";
import "./chunk-FW47CI63.js";
import "./chunk-2LMDSULV.js";
import "./chunk-UQUYFVCG.js";
import "./chunk-3ZCLWHZP.js";
import "./chunk-MYB73OMW.js";
import "./chunk-FIPNKUS4.js";
import "./chunk-ECMAI4G2.js";
import "./chunk-X2IETF3C.js";
import "./chunk-K75XY2F7.js";
import "./chunk-6REFYNJX.js";
import "./chunk-X5JXELLV.js";
import "./chunk-UTYPID3G.js";
import "./chunk-DOWAHHYZ.js";
import "./chunk-RAJGXZ6J.js";
import "./chunk-WOXNB376.js";
import "./chunk-7CO5JNCB.js";
import "./chunk-QKFMLGNY.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-M5WJBOKV.js";
import "./chunk-AJWXCIVK.js";
import "./chunk-MDEWI74E.js";
import "./chunk-YOPSHE3B.js";
import "./chunk-FQUXSGRB.js";
import "./chunk-AHUGCJHV.js";
import "./chunk-WX4PYCIK.js";
import "./chunk-7BEZGXOV.js";
import "./chunk-RS7AFDY7.js";
import "./chunk-D4MMI3TE.js";
import "./chunk-UOFCCHBS.js";
export {
  Sidecar,
  problems
};
