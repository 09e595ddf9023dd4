import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  captureDraft,
  recordAttempt
} from "./chunk-UBI2AVVS.js";
import "./chunk-NBC6VLBM.js";
import "./chunk-C2CFGGFS.js";
import "./chunk-HBHWCYXV.js";
import "./chunk-PLAHA7QG.js";
import "./chunk-FORFPB2Z.js";
import "./chunk-T5ROQUQK.js";
import "./chunk-GOBLL2WF.js";
import "./chunk-BPI2NDFC.js";
import "./chunk-2SWKM3EM.js";
import "./chunk-VPDNFUVX.js";
import "./chunk-RQM4IWVL.js";
import "./chunk-VJNIP22U.js";
import "./chunk-5OVT4HCB.js";
import "./chunk-XB65RH53.js";
import "./chunk-2E2A6IQQ.js";
import "./chunk-ODRJIFKL.js";
import "./chunk-YQDAMSAZ.js";
import "./chunk-35YESVGU.js";
import "./chunk-2LMDSULV.js";
import "./chunk-MYB73OMW.js";
import "./chunk-OKBRMMIC.js";
import "./chunk-ZJTLS7Y4.js";
import "./chunk-FIPNKUS4.js";
import "./chunk-PIHKXFRY.js";
import "./chunk-AWIKZ6EF.js";
import "./chunk-K75XY2F7.js";
import "./chunk-QJJC7K2H.js";
import "./chunk-T3ZXECWR.js";
import "./chunk-UTYPID3G.js";
import "./chunk-DOWAHHYZ.js";
import "./chunk-RAJGXZ6J.js";
import "./chunk-7CO5JNCB.js";
import "./chunk-QKFMLGNY.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-M5WJBOKV.js";
import "./chunk-AJWXCIVK.js";
import "./chunk-MDEWI74E.js";
import "./chunk-HMPYAY32.js";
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
