import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  Sidecar,
  problems
} from "./chunk-ODDDKRAW.js";
import "./chunk-YZ3EFIZB.js";
import "./chunk-YR4ELAOY.js";
import "./chunk-2SEQL57M.js";
import "./chunk-RXYHGLC6.js";
import "./chunk-A5ONSMDM.js";
import "./chunk-GONKAHCA.js";
import "./chunk-2LMDSULV.js";
import "./chunk-MYB73OMW.js";
import "./chunk-FIPNKUS4.js";
import "./chunk-3WCESWVG.js";
import "./chunk-BMA4Z4PG.js";
import "./chunk-73NRCAAS.js";
import "./chunk-BXTK4MSD.js";
import "./chunk-JQDSGFPA.js";
import "./chunk-LE3QWS2I.js";
import "./chunk-RAJGXZ6J.js";
import "./chunk-WOXNB376.js";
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
  Sidecar,
  problems
};
