import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  Sidecar,
  problems
} from "./chunk-PDC5A24O.js";
import "./chunk-YR4ELAOY.js";
import "./chunk-6NF75NZP.js";
import "./chunk-HKP32LAW.js";
import "./chunk-RXYHGLC6.js";
import "./chunk-A5ONSMDM.js";
import "./chunk-2LMDSULV.js";
import "./chunk-TY2T7JJJ.js";
import "./chunk-KJRYZM3K.js";
import "./chunk-SN66V7MI.js";
import "./chunk-MYB73OMW.js";
import "./chunk-3WCESWVG.js";
import "./chunk-73NRCAAS.js";
import "./chunk-WDVB3W2D.js";
import "./chunk-RAJGXZ6J.js";
import "./chunk-WOXNB376.js";
import "./chunk-RGWOAP4U.js";
import "./chunk-44HEXGRL.js";
import "./chunk-QF4WLRSO.js";
import "./chunk-7CO5JNCB.js";
import "./chunk-FJ26OPIC.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-DZEABKA6.js";
import "./chunk-MDEWI74E.js";
import "./chunk-HMPYAY32.js";
import "./chunk-FQUXSGRB.js";
import "./chunk-AHUGCJHV.js";
import "./chunk-7R66K4WE.js";
import "./chunk-XPCJRIST.js";
import "./chunk-RS7AFDY7.js";
import "./chunk-UOFCCHBS.js";
export {
  Sidecar,
  problems
};
