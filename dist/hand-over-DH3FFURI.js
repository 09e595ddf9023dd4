import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  handOver,
  recordAttempt
} from "./chunk-4JUNCD7P.js";
import "./chunk-WVDMVBDO.js";
import "./chunk-7T6FTELF.js";
import "./chunk-6R7DAUFE.js";
import "./chunk-VPDNFUVX.js";
import "./chunk-4KBKZVMA.js";
import "./chunk-DVTZ55L5.js";
import "./chunk-PLAHA7QG.js";
import "./chunk-BW72M77G.js";
import "./chunk-MV5G774Q.js";
import "./chunk-GCGBM7XS.js";
import "./chunk-OEZRTQNW.js";
import "./chunk-MJYOKJKY.js";
import "./chunk-N2FV7REE.js";
import "./chunk-XB65RH53.js";
import "./chunk-UBNPW25W.js";
import "./chunk-ADTJE4HL.js";
import "./chunk-YQDAMSAZ.js";
import "./chunk-2LMDSULV.js";
import "./chunk-XESKG5TZ.js";
import "./chunk-CI77CQKS.js";
import "./chunk-4UYQWL5U.js";
import "./chunk-Q7E4UWU2.js";
import "./chunk-FIPNKUS4.js";
import "./chunk-SPXEGZCW.js";
import "./chunk-5Y22TJRM.js";
import "./chunk-K75XY2F7.js";
import "./chunk-EE4EILLH.js";
import "./chunk-TN2E4S5V.js";
import "./chunk-7BFWX5WF.js";
import "./chunk-UTYPID3G.js";
import "./chunk-DOWAHHYZ.js";
import "./chunk-XYJD7JFR.js";
import "./chunk-RAJGXZ6J.js";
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
  handOver,
  recordAttempt
};
