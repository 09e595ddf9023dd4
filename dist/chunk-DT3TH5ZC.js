import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  fileIn,
  forgetFiles,
  pruneFiles
} from "./chunk-JSQZP6AH.js";
import {
  forgottenAt
} from "./chunk-2SWKM3EM.js";
import {
  array,
  boolean,
  literal,
  number,
  object,
  string
} from "./chunk-HMPYAY32.js";
import {
  readJson,
  writeJson
} from "./chunk-FQUXSGRB.js";

// src/ledger/audit-verdicts.ts
import fs from "node:fs";
import path from "node:path";
var text = string().optional();
var Fault = object({
  kind: string(),
  check: text,
  claim: string(),
  said: text,
  quote: string(),
  support: text,
  rule: text,
  hard: boolean().optional()
});
var Verdict = object({
  model: text,
  truth: text,
  findings: array(Fault),
  /** The reviewer objected and proved nothing. */
  isUnproven: boolean().optional()
});
var Kept = object({ verdict: Verdict.optional(), failures: number().optional() });
var Stored = Kept.extend({ v: literal(1) });
var folderIn = (dir) => path.join(dir, "audited");
function readVerdict(dir, turnId) {
  const stored = readJson(fileIn(folderIn(dir), turnId), Stored);
  return stored.state === "ok" ? stored.value : {};
}
function keepVerdict(dir, turn, kept) {
  const file = fileIn(folderIn(dir), turn.id);
  const isForgotten = () => forgottenAt(dir, turn.source) >= turn.readAt;
  if (isForgotten()) return;
  writeJson(file, { v: 1, ...turn.source, ...kept });
  if (isForgotten()) fs.rmSync(file, { force: true });
}
var forgetVerdicts = async (dir, selection, isDryRun) => ({
  verdicts: await forgetFiles(folderIn(dir), selection, isDryRun)
});
var pruneVerdicts = (dir, before) => pruneFiles(folderIn(dir), before);

export {
  Fault,
  readVerdict,
  keepVerdict,
  forgetVerdicts,
  pruneVerdicts
};
