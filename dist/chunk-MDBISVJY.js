import {
  readBounded
} from "./chunk-HDEIUJBA.js";
import {
  expandHome
} from "./chunk-JXX3H2EQ.js";

// src/review/evidence.ts
import path from "node:path";
var TURN_PATH = "turn";
var MAX_FINDINGS = 20;
var MIN_QUOTE_BYTES = 8;
var collapse = (text) => text.replace(/\s+/g, " ").trim();
function isTrivial(quote) {
  return Buffer.byteLength(quote.replace(/\s/g, "")) < MIN_QUOTE_BYTES || !/[\p{L}\p{N}]/u.test(quote);
}
async function readSource(name, sources) {
  if (name === TURN_PATH) return sources.digest;
  const file = expandHome(name);
  if (path.isAbsolute(file)) return readBounded(file);
  return sources.workspaceDir && readBounded(path.resolve(sources.workspaceDir, file));
}
async function recheckFindings(proposed, sources) {
  const findings = [];
  for (const finding of proposed.slice(0, MAX_FINDINGS)) {
    const { claim, path: name, quote } = finding;
    if (!claim || !name || !quote || isTrivial(quote)) continue;
    const source = await readSource(name, sources);
    if (source && collapse(source).includes(collapse(quote))) {
      findings.push({ ...finding, claim, path: name, quote });
    }
  }
  return { findings, abstained: proposed.length - findings.length };
}

export {
  TURN_PATH,
  recheckFindings
};
