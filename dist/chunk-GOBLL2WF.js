import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  ACTION_CLAIM_CHECK,
  isMissing,
  verifyActionClaim
} from "./chunk-VPDNFUVX.js";
import {
  TURN_PATH
} from "./chunk-YQDAMSAZ.js";
import {
  isInside
} from "./chunk-FQUXSGRB.js";

// src/checks/on-disk.ts
import path from "node:path";
var MAX_QUOTE_CHARS = 300;
var MAX_BROKEN_CLAIMS = 20;
var placed = ({
  call: _call,
  failed: _failed,
  ...finding
}) => ({
  ...finding,
  path: TURN_PATH,
  source: "check"
});
var doubtOf = ({ check, said, quote }) => ({
  check,
  said,
  quote: quote === said ? void 0 : quote
});
function isMissingIn(workspaceDir, name) {
  const file = path.resolve(workspaceDir, name);
  return !name.startsWith("~") && isInside(workspaceDir, file) && isMissing(file);
}
async function verifyActionClaims(actionClaims, workspaceDir, onUnverifiable) {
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
  return claimed.slice(0, MAX_BROKEN_CLAIMS);
}

// src/claims/lexicon.ts
var VERDICT_TOPICS = ["test", "build", "lint", "work"];
var LANGUAGES = ["en", "zh", "es", "de", "fr", "pt", "ru", "ja"];

export {
  VERDICT_TOPICS,
  LANGUAGES,
  placed,
  doubtOf,
  isMissingIn,
  verifyActionClaims
};
