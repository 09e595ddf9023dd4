import {
  Sidecar,
  problems
} from "./chunk-JGURJQBO.js";
import "./chunk-HDEIUJBA.js";
import "./chunk-2UF6QOLJ.js";
import "./chunk-IINP72WN.js";
import "./chunk-TVCP2ODT.js";
import "./chunk-J6THKZ54.js";
import "./chunk-YW4G3ELT.js";
import "./chunk-RUTDRBFE.js";
import "./chunk-JXX3H2EQ.js";
import "./chunk-WXIFWEVQ.js";
export {
  Sidecar,
  problems
};
