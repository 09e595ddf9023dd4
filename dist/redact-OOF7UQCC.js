import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  redact
} from "./chunk-3C2EOHGM.js";
import "./chunk-SCAS2W6A.js";
import "./chunk-D4MMI3TE.js";
import "./chunk-RS7AFDY7.js";
import "./chunk-UOFCCHBS.js";
export {
  redact
};
