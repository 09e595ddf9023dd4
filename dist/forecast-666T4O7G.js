import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  FORECAST_DAYS,
  Forecaster
} from "./chunk-YWP2TP2Q.js";
import "./chunk-YL4RV4ZO.js";
import "./chunk-UBMN2OFX.js";
import "./chunk-LYIFWE5M.js";
import "./chunk-Y27BTVKF.js";
import "./chunk-YYR2LWL7.js";
import "./chunk-LVEICBNN.js";
import "./chunk-VPDNFUVX.js";
import "./chunk-2SWKM3EM.js";
import "./chunk-TJPOMYYZ.js";
import "./chunk-KKTLNEC6.js";
import "./chunk-VJNIP22U.js";
import "./chunk-L6M4BXF2.js";
import "./chunk-4DPJM7Y5.js";
import "./chunk-6NF75NZP.js";
import "./chunk-HKP32LAW.js";
import "./chunk-2LMDSULV.js";
import "./chunk-47VORTJA.js";
import "./chunk-TY2T7JJJ.js";
import "./chunk-KJRYZM3K.js";
import "./chunk-3E6A5R7Z.js";
import "./chunk-YQDAMSAZ.js";
import "./chunk-SN66V7MI.js";
import "./chunk-MYB73OMW.js";
import "./chunk-3WCESWVG.js";
import "./chunk-WDVB3W2D.js";
import "./chunk-RGWOAP4U.js";
import "./chunk-44HEXGRL.js";
import "./chunk-QF4WLRSO.js";
import "./chunk-FJ26OPIC.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-DZEABKA6.js";
import "./chunk-MDEWI74E.js";
import "./chunk-HMPYAY32.js";
import "./chunk-FQUXSGRB.js";
import "./chunk-AHUGCJHV.js";
import "./chunk-XPCJRIST.js";
import "./chunk-RS7AFDY7.js";
import "./chunk-UOFCCHBS.js";
export {
  FORECAST_DAYS,
  Forecaster
};
