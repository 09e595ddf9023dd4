import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  Sidecar,
  problems
} from "./chunk-KMTHEVV2.js";
import "./chunk-ZQORNPWH.js";
import "./chunk-VJ5NQD7Z.js";
import "./chunk-7CO5JNCB.js";
import "./chunk-5T7MX5C6.js";
import "./chunk-73NRCAAS.js";
import "./chunk-GYOG5333.js";
import "./chunk-RAJGXZ6J.js";
import "./chunk-Q55SI7DE.js";
import "./chunk-DZEABKA6.js";
import "./chunk-MQKNULJL.js";
import "./chunk-WIGU64HX.js";
export {
  Sidecar,
  problems
};
