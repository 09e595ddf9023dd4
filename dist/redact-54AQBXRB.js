import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  redact
} from "./chunk-WX4PYCIK.js";
import "./chunk-7BEZGXOV.js";
import "./chunk-RS7AFDY7.js";
import "./chunk-D4MMI3TE.js";
import "./chunk-UOFCCHBS.js";
export {
  redact
};
