import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  captureDraft,
  recordAttempt
} from "./chunk-3MSLEMVB.js";
import "./chunk-O2Z5BAW3.js";
import "./chunk-WIW5PUD7.js";
import "./chunk-VPDNFUVX.js";
import "./chunk-2BRRULMM.js";
import "./chunk-PLAHA7QG.js";
import "./chunk-Q25I46CW.js";
import "./chunk-V5POIIJP.js";
import "./chunk-BPI2NDFC.js";
import "./chunk-2O6UDRWO.js";
import "./chunk-RQM4IWVL.js";
import "./chunk-Y3FCKQQI.js";
import "./chunk-KPU7MEGV.js";
import "./chunk-XB65RH53.js";
import "./chunk-2E2A6IQQ.js";
import "./chunk-HRI7HSUB.js";
import "./chunk-YQDAMSAZ.js";
import "./chunk-2LMDSULV.js";
import "./chunk-UQUYFVCG.js";
import "./chunk-MYB73OMW.js";
import "./chunk-4HC3WXNR.js";
import "./chunk-Q7E4UWU2.js";
import "./chunk-FIPNKUS4.js";
import "./chunk-QDBF442R.js";
import "./chunk-X2IETF3C.js";
import "./chunk-K75XY2F7.js";
import "./chunk-6REFYNJX.js";
import "./chunk-X5JXELLV.js";
import "./chunk-UTYPID3G.js";
import "./chunk-DOWAHHYZ.js";
import "./chunk-RAJGXZ6J.js";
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
  captureDraft,
  recordAttempt
};
