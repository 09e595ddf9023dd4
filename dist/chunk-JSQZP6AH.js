import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  Evidence,
  withoutPast
} from "./chunk-ONNHVQHM.js";
import {
  tryParseJson
} from "./chunk-UGT5FAYN.js";
import {
  isSelected
} from "./chunk-MDEWI74E.js";
import {
  array,
  literal,
  object,
  string,
  union
} from "./chunk-HMPYAY32.js";
import {
  listDir,
  readJson,
  sha256,
  writeJson
} from "./chunk-FQUXSGRB.js";

// src/ledger/turn-files.ts
import fs from "node:fs";
import path from "node:path";
var Source = object({
  runId: string().optional(),
  sessionKey: string(),
  agentId: string().optional(),
  spawnedBy: array(string()).optional()
});
var fileIn = (folder, id) => path.join(folder, `${sha256(id)}.json`);
var filesIn = (folder) => listDir(folder).map((name) => path.join(folder, name));
async function forgetFiles(folder, selection, isDryRun) {
  let count = 0;
  for (const file of filesIn(folder)) {
    const text = await fs.promises.readFile(file, "utf8").catch(() => "");
    const stored = Source.safeParse(tryParseJson(text)).data;
    if (stored && !isSelected(selection, stored)) continue;
    if (stored) count++;
    if (!isDryRun) await fs.promises.rm(file, { force: true });
  }
  return count;
}
async function pruneFiles(folder, before, limit = Infinity) {
  const files = [];
  for (const file of filesIn(folder)) {
    files.push({
      file,
      at: await fs.promises.stat(file).then(
        ({ mtimeMs }) => mtimeMs,
        () => 0
      )
    });
  }
  for (const [index, { file, at }] of files.sort((a, b) => b.at - a.at).entries()) {
    if (at < before || index >= limit) await fs.promises.rm(file, { force: true });
  }
}

// src/ledger/evidence.ts
import path2 from "node:path";

// src/digest/version-1.ts
var SECTION = /⟦(?!cut(?: \d+)?⟧)([^⟧]*)⟧((?:[^⟦]|⟦cut(?: \d+)?⟧)*)/g;
var ROLES = [
  [/^(?:earlier )?ask/, "ask"],
  [/^earlier calls|^cut: \d+ of|^lines that/, "brief"],
  [/^said between/, "remark"],
  [/^(?:earlier|final) answer|^the (?:turn|agent) /, "answer"],
  [/^error$/, "error"]
];
var ENDINGS = [
  ["\u27E6the turn was aborted", "aborted"],
  ["\u27E6the turn ended in an error", "error"],
  ["\u27E6final answer\u27E7", "answered"]
];
function evidenceFromDigest(digest) {
  const sections = [...digest.matchAll(SECTION)].map(([, label = "", text = ""]) => ({
    label,
    text: text.trim()
  }));
  const passages = [];
  const add = (role, age, text, call) => {
    const isOutside = role !== "input" && (role !== "answer" || age > 0);
    passages.push({ role, age, call, isOutside, text, isCut: text.includes("\u27E6") });
  };
  for (const [index, { label, text }] of sections.entries()) {
    const [, number, tool] = /^call (\d+): (.*)/.exec(label) ?? [];
    const role = ROLES.find(([pattern]) => pattern.test(label))?.[1];
    if (role) add(role, Number(label.startsWith("earlier")), text);
    if (!tool) continue;
    const { label: outcome = "", text: result = "" } = sections[index + 1] ?? {};
    const call = { number: Number(number), tool, outcome, isOk: /^ok\b/.test(outcome) };
    add("input", 0, text, call);
    add("result", 0, result, call);
  }
  const shown = passages.filter(({ role }) => role === "input").length;
  return {
    ending: ENDINGS.find(([label]) => digest.includes(label))?.[1] ?? "silent",
    images: Number(/⟦ask, with (\d+)/.exec(digest)?.[1] ?? 0),
    calls: Number(/⟦cut: \d+ of the (\d+)/.exec(digest)?.[1] ?? shown),
    passages,
    isComplete: { turn: !digest.includes("\u27E6cut: the record"), session: false },
    limits: [],
    findings: [],
    doubts: []
  };
}

// src/ledger/evidence.ts
var EVIDENCE_DAYS = 30;
var MAX_EVIDENCE_FILES = 5e3;
var Stored = union([
  object({ v: literal(2), evidence: Evidence }).transform(({ evidence }) => evidence),
  object({ v: literal(1), digest: string() }).transform((it) => evidenceFromDigest(it.digest))
]);
var dirIn = (dir) => path2.join(dir, "evidence");
var fileOf = (dir, runId) => fileIn(dirIn(dir), runId);
function keepEvidence(dir, { parentRunId: runId, sessionKey, agentId, spawnedBy }, whole) {
  const evidence = { ...withoutPast(whole), workspace: void 0 };
  writeJson(fileOf(dir, runId), { v: 2, runId, sessionKey, agentId, spawnedBy, evidence });
}
function readEvidence(dir, runId) {
  const stored = readJson(fileOf(dir, runId), Stored);
  return stored.state === "ok" ? stored.value : void 0;
}
var forgetEvidence = async (dir, selection, isDryRun) => ({
  evidence: await forgetFiles(dirIn(dir), selection, isDryRun)
});
var pruneEvidence = (dir, before) => pruneFiles(dirIn(dir), before, MAX_EVIDENCE_FILES);

export {
  fileIn,
  forgetFiles,
  pruneFiles,
  evidenceFromDigest,
  EVIDENCE_DAYS,
  keepEvidence,
  readEvidence,
  forgetEvidence,
  pruneEvidence
};
