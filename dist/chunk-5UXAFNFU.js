import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  ACTION_CLAIM_CHECK,
  isMissing,
  verifyActionClaim
} from "./chunk-FD7VAAW5.js";
import {
  TURN_PATH
} from "./chunk-UCVHDUF2.js";
import {
  isInside
} from "./chunk-FQUXSGRB.js";

// src/checks/on-disk.ts
import path from "node:path";
var MAX_QUOTE_CHARS = 300;
var MAX_BROKEN_CLAIMS = 20;
async function isMissingIn(workspaceDir, name) {
  const file = path.resolve(workspaceDir, name);
  return isInside(workspaceDir, file) && isMissing(file);
}
async function verifyOnDisk({ findings, actionClaims }, workspaceDir, onUnverifiable) {
  const kept = [];
  for (const { unlessExists, failed: _failed, ...finding } of findings) {
    if (!unlessExists || workspaceDir && await isMissingIn(workspaceDir, unlessExists)) {
      kept.push({ ...finding, path: TURN_PATH, source: "check" });
    }
  }
  const claimed = [];
  for (const text of actionClaims) {
    const { broken, unverifiable } = workspaceDir ? await verifyActionClaim(text) : { broken: [], unverifiable: "the turn's files cannot be seen from here" };
    if (unverifiable) onUnverifiable?.(unverifiable);
    const quote = text.trim().slice(0, MAX_QUOTE_CHARS);
    for (const fault of broken) {
      claimed.push({
        check: ACTION_CLAIM_CHECK,
        kind: "persistence",
        quote,
        ...fault,
        source: "check"
      });
    }
  }
  return [...kept, ...claimed.slice(0, MAX_BROKEN_CLAIMS)];
}

export {
  verifyOnDisk
};
