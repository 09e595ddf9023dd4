import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  Sidecar,
  problems
} from "./chunk-3R5W6OH6.js";
import "./chunk-H7QMAA7C.js";
import "./chunk-YR4ELAOY.js";
import "./chunk-OWZVSQ33.js";
import "./chunk-RXYHGLC6.js";
import "./chunk-2LMDSULV.js";
import "./chunk-A5ONSMDM.js";
import "./chunk-FIPNKUS4.js";
import "./chunk-EIN5IGL7.js";
import "./chunk-MYB73OMW.js";
import "./chunk-3WCESWVG.js";
import "./chunk-73NRCAAS.js";
import "./chunk-WDVB3W2D.js";
import "./chunk-RAJGXZ6J.js";
import "./chunk-WOXNB376.js";
import "./chunk-SVMIODT5.js";
import "./chunk-BXTK4MSD.js";
import "./chunk-4QNNA4WK.js";
import "./chunk-7CO5JNCB.js";
import "./chunk-FJ26OPIC.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-DZEABKA6.js";
import "./chunk-HMPYAY32.js";
import "./chunk-MDEWI74E.js";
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
