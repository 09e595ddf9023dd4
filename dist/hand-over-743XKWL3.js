import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  captureDraft,
  recordAttempt
} from "./chunk-JHDO57HC.js";
import "./chunk-IPEGJ3NO.js";
import "./chunk-NLZMZ5ID.js";
import "./chunk-VPDNFUVX.js";
import "./chunk-QSJTNEM5.js";
import "./chunk-H7QMAA7C.js";
import "./chunk-2VUVIGQO.js";
import "./chunk-SHZGGO4N.js";
import "./chunk-FFGYAOK7.js";
import "./chunk-YR4ELAOY.js";
import "./chunk-CBYL3OO3.js";
import "./chunk-5KTIWZUI.js";
import "./chunk-YDC2WA7P.js";
import "./chunk-RQM4IWVL.js";
import "./chunk-XYRW7T5K.js";
import "./chunk-VJNIP22U.js";
import "./chunk-4DPJM7Y5.js";
import "./chunk-OWZVSQ33.js";
import "./chunk-2LMDSULV.js";
import "./chunk-CLEIEUZN.js";
import "./chunk-FIPNKUS4.js";
import "./chunk-YQDAMSAZ.js";
import "./chunk-EIN5IGL7.js";
import "./chunk-MYB73OMW.js";
import "./chunk-RUYMBXKA.js";
import "./chunk-73NRCAAS.js";
import "./chunk-WDVB3W2D.js";
import "./chunk-RAJGXZ6J.js";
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
  captureDraft,
  recordAttempt
};
