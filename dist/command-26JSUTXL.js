import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  hostSend
} from "./chunk-HCKBQU65.js";
import {
  timeZoneOf
} from "./chunk-RQM4IWVL.js";
import {
  answer
} from "./chunk-3KWYNOCI.js";
import "./chunk-DM6ACWPO.js";
import "./chunk-IMEUSUF2.js";
import "./chunk-PH23LCLK.js";
import "./chunk-PM4MGTBD.js";
import "./chunk-C25RYSFX.js";
import "./chunk-HKTUJFLL.js";
import "./chunk-3MIAZ45A.js";
import "./chunk-3E6A5R7Z.js";
import "./chunk-YQDAMSAZ.js";
import "./chunk-EDQRUPBE.js";
import "./chunk-MYB73OMW.js";
import "./chunk-3WCESWVG.js";
import "./chunk-7IP73LIC.js";
import "./chunk-GVFSEWVJ.js";
import "./chunk-WDVB3W2D.js";
import "./chunk-RAJGXZ6J.js";
import {
  statePath
} from "./chunk-WOXNB376.js";
import "./chunk-EAMZAUQL.js";
import "./chunk-G5INPQBG.js";
import "./chunk-CXLM3TRK.js";
import "./chunk-3AP7WWYE.js";
import "./chunk-7CO5JNCB.js";
import {
  Store
} from "./chunk-C4TBDV5G.js";
import "./chunk-TR67T34T.js";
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

// src/companions/proactivity/command.ts
function runCommand(config, request) {
  const store = new Store(statePath(config.dbPath));
  const send = hostSend.bind(null, request.config);
  const assertOwner = request.assertOwnerCurrent;
  const timeZone = timeZoneOf(request.config);
  return answer({ store, now: Date.now, send, assertOwner, timeZone }, request.args ?? "");
}
export {
  runCommand
};
