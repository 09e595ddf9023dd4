import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  hostSend
} from "./chunk-HCKBQU65.js";
import {
  timeZoneOf
} from "./chunk-RQM4IWVL.js";
import {
  answer
} from "./chunk-RZO2RULW.js";
import "./chunk-DM6ACWPO.js";
import "./chunk-EKVQ2W3X.js";
import "./chunk-PM4MGTBD.js";
import "./chunk-GXPG7HD3.js";
import "./chunk-CU5IKTYA.js";
import "./chunk-3WCESWVG.js";
import "./chunk-UTYPID3G.js";
import "./chunk-DOWAHHYZ.js";
import "./chunk-Q4FJPO5H.js";
import "./chunk-36ZKHDJ4.js";
import "./chunk-RAJGXZ6J.js";
import {
  statePath
} from "./chunk-WOXNB376.js";
import "./chunk-7CO5JNCB.js";
import {
  Store
} from "./chunk-S5UUIPWB.js";
import "./chunk-TR67T34T.js";
import "./chunk-QKFMLGNY.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-M5WJBOKV.js";
import "./chunk-AJWXCIVK.js";
import "./chunk-HMPYAY32.js";
import "./chunk-FQUXSGRB.js";
import "./chunk-AHUGCJHV.js";
import "./chunk-WX4PYCIK.js";
import "./chunk-7BEZGXOV.js";
import "./chunk-RS7AFDY7.js";
import "./chunk-D4MMI3TE.js";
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
