import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  maskSecrets
} from "./chunk-XPCJRIST.js";

// src/host/redact.ts
import { redactSensitiveText, redactToolPayloadText } from "openclaw/plugin-sdk/logging-core";
import { getRuntimeConfigSnapshot } from "openclaw/plugin-sdk/runtime-config-snapshot";
function owners(text) {
  const patterns = getRuntimeConfigSnapshot()?.logging?.redactPatterns;
  return patterns?.length ? redactSensitiveText(text, { mode: "tools", patterns }) : text;
}
var redact = (text) => maskSecrets(text, { owners, hosts: redactToolPayloadText });

export {
  redact
};
