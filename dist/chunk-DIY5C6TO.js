import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  TURN_PATH
} from "./chunk-YQDAMSAZ.js";
import {
  sha256
} from "./chunk-RI3ONCTS.js";

// src/ledger/same-finding.ts
var normalize = (text) => text.toLowerCase().replace(/\s+/g, " ").trim();
var namesFile = ({ path }) => path !== TURN_PATH && path !== "";
function findingKey(finding) {
  const { kind, check, path, claim } = finding;
  if (finding.rule) return JSON.stringify([kind, TURN_PATH, normalize(finding.rule)]);
  if (namesFile(finding)) return JSON.stringify([kind, path]);
  return JSON.stringify(check ?? [kind, TURN_PATH, normalize(claim.replace(/\d+/g, "0"))]);
}
function fingerprintOf({ kind, check, path, quote, claim }) {
  const isFromFile = path !== TURN_PATH && !check && quote !== "";
  const parts = [kind, check, path, normalize(quote), isFromFile ? "" : normalize(claim)];
  return sha256(JSON.stringify(parts)).slice(0, 16);
}

export {
  namesFile,
  findingKey,
  fingerprintOf
};
