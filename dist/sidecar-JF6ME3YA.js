import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  Sidecar,
  problems
} from "./chunk-XNL2SK2M.js";
import "./chunk-PLAHA7QG.js";
import "./chunk-2E2A6IQQ.js";
import "./chunk-ODRJIFKL.js";
import "./chunk-7JLRCOWT.js";
import "./chunk-35YESVGU.js";
import "./chunk-3ZCLWHZP.js";
import "./chunk-2LMDSULV.js";
import "./chunk-MYB73OMW.js";
import "./chunk-FIPNKUS4.js";
import "./chunk-3WCESWVG.js";
import "./chunk-AWIKZ6EF.js";
import "./chunk-K75XY2F7.js";
import "./chunk-QJJC7K2H.js";
import "./chunk-T3ZXECWR.js";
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
import "./chunk-HMPYAY32.js";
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
