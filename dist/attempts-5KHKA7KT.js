import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  captureDraft,
  recordAttempt
} from "./chunk-FVH27KPM.js";
import "./chunk-LQNGO3O2.js";
import "./chunk-LDZIAVW5.js";
import "./chunk-VPDNFUVX.js";
import "./chunk-2BRRULMM.js";
import "./chunk-PLAHA7QG.js";
import "./chunk-ZJI7PBNN.js";
import "./chunk-V5POIIJP.js";
import "./chunk-BPI2NDFC.js";
import "./chunk-2O6UDRWO.js";
import "./chunk-Y3FCKQQI.js";
import "./chunk-PGNDOH5L.js";
import "./chunk-XB65RH53.js";
import "./chunk-2E2A6IQQ.js";
import "./chunk-RMSOFBNI.js";
import "./chunk-YQDAMSAZ.js";
import "./chunk-2LMDSULV.js";
import "./chunk-BRYTYJB2.js";
import "./chunk-CI77CQKS.js";
import "./chunk-4HC3WXNR.js";
import "./chunk-Q7E4UWU2.js";
import "./chunk-FIPNKUS4.js";
import "./chunk-QDBF442R.js";
import "./chunk-ZCZZXZL5.js";
import "./chunk-2OQWLTJ7.js";
import "./chunk-K75XY2F7.js";
import "./chunk-ZHLSXHKQ.js";
import "./chunk-4QBDGOIB.js";
import "./chunk-7BFWX5WF.js";
import "./chunk-UTYPID3G.js";
import "./chunk-DOWAHHYZ.js";
import "./chunk-RAJGXZ6J.js";
import "./chunk-7CO5JNCB.js";
import "./chunk-K7X6Q2QX.js";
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
