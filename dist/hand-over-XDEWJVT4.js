import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  captureDraft,
  recordAttempt
} from "./chunk-GZS2OA62.js";
import "./chunk-4JAFNZDS.js";
import "./chunk-LEXZMTZ3.js";
import "./chunk-SJQMZJB7.js";
import "./chunk-YZ3EFIZB.js";
import "./chunk-IWXXIIII.js";
import "./chunk-SHZGGO4N.js";
import "./chunk-5OVT4HCB.js";
import "./chunk-YR4ELAOY.js";
import "./chunk-GOBLL2WF.js";
import "./chunk-2SWKM3EM.js";
import "./chunk-VPDNFUVX.js";
import "./chunk-T5ROQUQK.js";
import "./chunk-RQM4IWVL.js";
import "./chunk-XB65RH53.js";
import "./chunk-VJNIP22U.js";
import "./chunk-BKWQ33WY.js";
import "./chunk-2SEQL57M.js";
import "./chunk-YQDAMSAZ.js";
import "./chunk-GONKAHCA.js";
import "./chunk-2LMDSULV.js";
import "./chunk-MYB73OMW.js";
import "./chunk-OKBRMMIC.js";
import "./chunk-ZJTLS7Y4.js";
import "./chunk-FIPNKUS4.js";
import "./chunk-RUYMBXKA.js";
import "./chunk-BMA4Z4PG.js";
import "./chunk-73NRCAAS.js";
import "./chunk-BXTK4MSD.js";
import "./chunk-JQDSGFPA.js";
import "./chunk-LE3QWS2I.js";
import "./chunk-RAJGXZ6J.js";
import "./chunk-7CO5JNCB.js";
import "./chunk-FJ26OPIC.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-DZEABKA6.js";
import "./chunk-MDEWI74E.js";
import "./chunk-HMPYAY32.js";
import "./chunk-FQUXSGRB.js";
import "./chunk-AHUGCJHV.js";
import "./chunk-3C2EOHGM.js";
import "./chunk-SCAS2W6A.js";
import "./chunk-D4MMI3TE.js";
import "./chunk-RS7AFDY7.js";
import "./chunk-UOFCCHBS.js";
export {
  captureDraft,
  recordAttempt
};
