import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  redact
} from "./chunk-7R66K4WE.js";
import "./chunk-XPCJRIST.js";
import "./chunk-RS7AFDY7.js";
import "./chunk-UOFCCHBS.js";
export {
  redact
};
