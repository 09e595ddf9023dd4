import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  Sidecar,
  problems
} from "./chunk-VYROWNDM.js";
import "./chunk-PLAHA7QG.js";
import "./chunk-UBNPW25W.js";
import "./chunk-ADTJE4HL.js";
import "./chunk-ZTIBECJ7.js";
import "./chunk-2LMDSULV.js";
import "./chunk-XESKG5TZ.js";
import "./chunk-CI77CQKS.js";
import "./chunk-3ZCLWHZP.js";
import "./chunk-FIPNKUS4.js";
import "./chunk-SPXEGZCW.js";
import "./chunk-5Y22TJRM.js";
import "./chunk-K75XY2F7.js";
import "./chunk-EE4EILLH.js";
import "./chunk-TN2E4S5V.js";
import "./chunk-7BFWX5WF.js";
import "./chunk-UTYPID3G.js";
import "./chunk-DOWAHHYZ.js";
import "./chunk-RAJGXZ6J.js";
import "./chunk-WOXNB376.js";
import "./chunk-7CO5JNCB.js";
import "./chunk-7HF6RWWL.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-M5WJBOKV.js";
import "./chunk-AJWXCIVK.js";
import "./chunk-QJYCBAP5.js";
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
