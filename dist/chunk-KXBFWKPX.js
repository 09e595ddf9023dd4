import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  maskSecretShapes
} from "./chunk-MCHWSIJM.js";

// src/host/redact.ts
import { redactToolPayloadText } from "openclaw/plugin-sdk/logging-core";
var redact = (text) => maskSecretShapes(redactToolPayloadText(text));

export {
  redact
};
