import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  forecastFor,
  notingRates,
  reviewersOf
} from "./chunk-GHKX3HPE.js";
import "./chunk-NKLHNAXG.js";
import "./chunk-QYXAWBPF.js";
import "./chunk-H3LO6SKF.js";
import "./chunk-EMXIKN6S.js";
import "./chunk-5DPBHDPX.js";
import "./chunk-MRWZWDOL.js";
import "./chunk-XZMGLPRQ.js";
import "./chunk-DTNJ7TDP.js";
import "./chunk-LWTFFPGE.js";
import "./chunk-SHZGGO4N.js";
import "./chunk-VVOK7GGO.js";
import "./chunk-NXUS7B7J.js";
import "./chunk-YR4ELAOY.js";
import "./chunk-CBYL3OO3.js";
import "./chunk-FMREFXXI.js";
import "./chunk-REZ3MPDG.js";
import "./chunk-YYR2LWL7.js";
import "./chunk-LVEICBNN.js";
import "./chunk-VPDNFUVX.js";
import "./chunk-HIMBSIIB.js";
import "./chunk-2SWKM3EM.js";
import "./chunk-YSN4RFSD.js";
import "./chunk-4MBKF2YO.js";
import "./chunk-E3E6HBFR.js";
import "./chunk-SJPXJJRC.js";
import "./chunk-DJGODX2E.js";
import "./chunk-ONNHVQHM.js";
import "./chunk-L6M4BXF2.js";
import "./chunk-VUSCWHI5.js";
import "./chunk-5RQRI6RF.js";
import "./chunk-HKP32LAW.js";
import "./chunk-2LMDSULV.js";
import "./chunk-G2K7HNUR.js";
import "./chunk-47VORTJA.js";
import "./chunk-TY2T7JJJ.js";
import "./chunk-KJRYZM3K.js";
import "./chunk-3E6A5R7Z.js";
import "./chunk-YQDAMSAZ.js";
import "./chunk-EDQRUPBE.js";
import "./chunk-MYB73OMW.js";
import "./chunk-3WCESWVG.js";
import "./chunk-73NRCAAS.js";
import "./chunk-WDVB3W2D.js";
import "./chunk-RAJGXZ6J.js";
import "./chunk-EAMZAUQL.js";
import "./chunk-G5INPQBG.js";
import "./chunk-CXLM3TRK.js";
import "./chunk-3AP7WWYE.js";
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
  forecastFor,
  notingRates,
  reviewersOf
};
