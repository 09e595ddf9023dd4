import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  captureDraft,
  recordAttempt
} from "./chunk-YBUY7UOQ.js";
import "./chunk-UVLU6SCN.js";
import "./chunk-FHUYFPW5.js";
import "./chunk-VPDNFUVX.js";
import "./chunk-BRW5T7SA.js";
import "./chunk-H7QMAA7C.js";
import "./chunk-3C47VPUO.js";
import "./chunk-SHZGGO4N.js";
import "./chunk-5OVT4HCB.js";
import "./chunk-YR4ELAOY.js";
import "./chunk-CBYL3OO3.js";
import "./chunk-2SWKM3EM.js";
import "./chunk-T5ROQUQK.js";
import "./chunk-RQM4IWVL.js";
import "./chunk-XB65RH53.js";
import "./chunk-VJNIP22U.js";
import "./chunk-4DPJM7Y5.js";
import "./chunk-VMOKWO5Z.js";
import "./chunk-YQDAMSAZ.js";
import "./chunk-2LMDSULV.js";
import "./chunk-6EFCC7RD.js";
import "./chunk-MYB73OMW.js";
import "./chunk-OKBRMMIC.js";
import "./chunk-ZJTLS7Y4.js";
import "./chunk-FIPNKUS4.js";
import "./chunk-RUYMBXKA.js";
import "./chunk-2GVPJSIH.js";
import "./chunk-73NRCAAS.js";
import "./chunk-BXTK4MSD.js";
import "./chunk-BDQI3ZXM.js";
import "./chunk-WDVB3W2D.js";
import "./chunk-RAJGXZ6J.js";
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
  captureDraft,
  recordAttempt
};
