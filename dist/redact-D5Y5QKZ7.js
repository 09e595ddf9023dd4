import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  redact
} from "./chunk-VA7HB6IM.js";
import "./chunk-ZM4MMJGC.js";
import "./chunk-FNQDVOLW.js";
import "./chunk-UOFCCHBS.js";
export {
  redact
};
