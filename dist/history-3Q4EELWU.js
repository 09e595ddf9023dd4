import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  openHistory
} from "./chunk-5DPBHDPX.js";
import "./chunk-SHZGGO4N.js";
import "./chunk-YR4ELAOY.js";
import "./chunk-2SWKM3EM.js";
import "./chunk-73NRCAAS.js";
import "./chunk-RAJGXZ6J.js";
import "./chunk-DZEABKA6.js";
import "./chunk-MDEWI74E.js";
import "./chunk-HMPYAY32.js";
import "./chunk-FQUXSGRB.js";
import "./chunk-AHUGCJHV.js";
import "./chunk-UOFCCHBS.js";
export {
  openHistory
};
