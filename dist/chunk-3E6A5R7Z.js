import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  TURN_PATH
} from "./chunk-YQDAMSAZ.js";
import {
  agentOf
} from "./chunk-MDEWI74E.js";
import {
  sha256
} from "./chunk-FQUXSGRB.js";

// src/ledger/same-finding.ts
var normalize = (text) => text.toLowerCase().replace(/\s+/g, " ").trim();
var isByCheck = ({ source }) => source === "check";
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
var NAME = new RegExp("[\\w~][/@]\\w|\\w\\.[a-z]{2}|\\p{Ll} \\p{Lu}\\p{Ll}", "u");
var TIME = /\d{4}-\d\d-\d\dT?|\d+:\d\d[\d:.]*|\b\d[\d.]* ?(?:ms|s|seconds?|minutes?)\b/g;
var isBare = (finding) => !namesFile(finding) && !finding.rule && !(isByCheck(finding) && finding.support === "contradicted") && !NAME.test(finding.quote);
function faultKey({ ask = "", job }, finding) {
  const steady = (text) => job ? text.replace(TIME, "") : text;
  const isReworded = !isByCheck(finding) && (job || finding.check);
  const claim = isReworded ? "" : finding.claim.replace(/\(call \d+\)/g, "");
  const fault = fingerprintOf({ ...finding, claim: steady(claim), quote: steady(finding.quote) });
  const target = isBare(finding) ? normalize(ask) : "";
  return sha256(JSON.stringify([fault, finding.hard === true, target])).slice(0, 16);
}
var agentIn = (row) => row.agentId ?? agentOf(row.sessionKey) ?? "unknown";
var repeatKey = (row, finding) => `${agentIn(row)}:${row.job?.id ?? ""}:${faultKey(row, finding)}`;
function withJob(row) {
  const [, id, name = "", ask] = !row.job && /^\[cron:(\S+) ([^\]]*)\] ([^]*)/.exec(row.ask ?? "") || [];
  return id ? { ...row, job: { id, name }, ask } : row;
}

export {
  isByCheck,
  namesFile,
  findingKey,
  fingerprintOf,
  isBare,
  faultKey,
  agentIn,
  repeatKey,
  withJob
};
