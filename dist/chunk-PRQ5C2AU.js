import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  excerpt,
  renderArgs
} from "./chunk-WDVB3W2D.js";
import {
  addressOf
} from "./chunk-TR67T34T.js";
import {
  stableJson,
  tryParseJson
} from "./chunk-UGT5FAYN.js";
import {
  sha256
} from "./chunk-FQUXSGRB.js";

// src/companions/proactivity/actions.ts
var PREVIEW_CHARS = 80;
var PARAMS_CHARS = 200;
var HELD_CHARS = 32e3;
var fingerprintOf = (...parts) => sha256(stableJson(parts));
var ifSmall = (payload) => JSON.stringify(payload).length <= HELD_CHARS ? payload : null;
function preview(text, redact) {
  const start = excerpt(text, 10 * PREVIEW_CHARS, redact);
  return start.length > PREVIEW_CHARS ? `${start.slice(0, PREVIEW_CHARS).toWellFormed()}\u2026` : start;
}
function previewParams(params, redact) {
  const text = excerpt(renderArgs(params), PARAMS_CHARS, redact);
  return tryParseJson(`{${text}}`) ?? { excerpt: text };
}
function messageAction(message, redact) {
  const { to, threadId = "", text, mediaUrls } = message;
  return {
    actionType: "message",
    fingerprint: fingerprintOf("message", addressOf(to), String(threadId), text, mediaUrls),
    target: { to, content: preview(text, redact) },
    payload: ifSmall({ message })
  };
}
function toolAction(toolName, params, redact) {
  return {
    actionType: toolName,
    fingerprint: fingerprintOf("tool", toolName, params),
    target: { toolName, params: previewParams(params, redact) },
    payload: ifSmall({ params })
  };
}
function withoutContent(action) {
  const { to, toolName } = action.target;
  return { ...action, target: { to, toolName }, payload: null };
}

export {
  preview,
  previewParams,
  messageAction,
  toolAction,
  withoutContent
};
