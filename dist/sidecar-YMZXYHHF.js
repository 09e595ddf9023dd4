import {
  Sidecar,
  problems
} from "./chunk-VDAJTUPM.js";
import "./chunk-SOKWFMDA.js";
import "./chunk-2UF6QOLJ.js";
import "./chunk-OCP5RXH4.js";
import "./chunk-X2P45CDX.js";
import "./chunk-J6THKZ54.js";
import "./chunk-7OYN3B4M.js";
import "./chunk-3ASSUEOO.js";
import "./chunk-WXIFWEVQ.js";
export {
  Sidecar,
  problems
};
