import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  tryParseJson
} from "./chunk-UGT5FAYN.js";
import {
  isSelected
} from "./chunk-QJYCBAP5.js";
import {
  array,
  literal,
  object,
  string
} from "./chunk-YOPSHE3B.js";
import {
  listDir,
  readJson,
  sha256,
  writeJson
} from "./chunk-FQUXSGRB.js";

// src/ledger/evidence.ts
import fs from "node:fs";
import path from "node:path";
var EVIDENCE_DAYS = 30;
var MAX_EVIDENCE_FILES = 5e3;
var Evidence = object({
  v: literal(1),
  runId: string(),
  sessionKey: string(),
  agentId: string().optional(),
  spawnedBy: array(string()).optional(),
  digest: string()
});
var dirIn = (dir) => path.join(dir, "evidence");
var fileOf = (dir, runId) => path.join(dirIn(dir), `${sha256(runId)}.json`);
var filesIn = (dir) => listDir(dirIn(dir)).map((name) => path.join(dirIn(dir), name));
function keepEvidence(dir, { parentRunId: runId, sessionKey, agentId, spawnedBy }, whole) {
  const digest = whole.slice(Math.max(0, whole.search(/^⟦ask[,⟧]/m)));
  writeJson(fileOf(dir, runId), { v: 1, runId, sessionKey, agentId, spawnedBy, digest });
}
function readEvidence(dir, runId) {
  const stored = readJson(fileOf(dir, runId), Evidence);
  return stored.state === "ok" ? stored.value.digest : void 0;
}
async function forgetEvidence(dir, selection, isDryRun) {
  let evidence = 0;
  for (const file of filesIn(dir)) {
    const text = await fs.promises.readFile(file, "utf8").catch(() => "");
    const stored = Evidence.safeParse(tryParseJson(text)).data;
    if (stored && !isSelected(selection, stored)) continue;
    if (stored) evidence++;
    if (!isDryRun) await fs.promises.rm(file, { force: true });
  }
  return { evidence };
}
async function pruneEvidence(dir, before) {
  const files = [];
  for (const file of filesIn(dir)) {
    files.push({
      file,
      at: await fs.promises.stat(file).then(
        ({ mtimeMs }) => mtimeMs,
        () => 0
      )
    });
  }
  for (const [index, { file, at }] of files.sort((a, b) => b.at - a.at).entries()) {
    if (at < before || index >= MAX_EVIDENCE_FILES) await fs.promises.rm(file, { force: true });
  }
}

export {
  EVIDENCE_DAYS,
  keepEvidence,
  readEvidence,
  forgetEvidence,
  pruneEvidence
};
