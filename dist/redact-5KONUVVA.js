import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  redact
} from "./chunk-J63S4BR7.js";
import "./chunk-SFE4B5TL.js";
import "./chunk-EJDNVWFZ.js";
import "./chunk-UOFCCHBS.js";
export {
  redact
};
