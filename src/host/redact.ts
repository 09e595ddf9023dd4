// The host's redactor is slow to import, so only code that is loaded on demand imports this file.
import { redactSensitiveText, redactToolPayloadText } from "openclaw/plugin-sdk/logging-core";
import { getRuntimeConfigSnapshot } from "openclaw/plugin-sdk/runtime-config-snapshot";
import { maskSecrets } from "../secrets/mask.ts";
import type { Redact } from "../turn/turn.ts";

function owners(text: string): string {
  const patterns = getRuntimeConfigSnapshot()?.logging?.redactPatterns;
  return patterns?.length ? redactSensitiveText(text, { mode: "tools", patterns }) : text;
}

/** The one function that masks text for every file, model and message. */
export const redact: Redact = (text) => maskSecrets(text, { owners, hosts: redactToolPayloadText });
