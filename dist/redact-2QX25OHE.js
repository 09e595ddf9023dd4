import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  redact
} from "./chunk-KXBFWKPX.js";
import "./chunk-MCHWSIJM.js";
import "./chunk-UOFCCHBS.js";
export {
  redact
};
