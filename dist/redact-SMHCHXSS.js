import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  redact
} from "./chunk-XILYI54N.js";
import "./chunk-P42BYZCM.js";
import "./chunk-RS7AFDY7.js";
import "./chunk-3AEXHEDW.js";
import "./chunk-UOFCCHBS.js";
export {
  redact
};
