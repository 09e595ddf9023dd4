// The host's redactor is slow to import, so only code that is loaded on demand imports this file.
import { redactToolPayloadText } from "openclaw/plugin-sdk/logging-core";
import { maskSecretShapes } from "../turn/secret-shapes.ts";
import type { Redact } from "../turn/turn.ts";

/** Masks secrets: by the host's default patterns and the user's own, then by ours. */
export const redact: Redact = (text) => maskSecretShapes(redactToolPayloadText(text));
