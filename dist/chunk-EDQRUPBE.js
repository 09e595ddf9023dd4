import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  FOLLOW_UP
} from "./chunk-MYB73OMW.js";
import {
  Ledger
} from "./chunk-EAMZAUQL.js";
import {
  INDEX_FILE,
  listArchives,
  liveFileIn
} from "./chunk-G5INPQBG.js";
import {
  dismissalsFileIn
} from "./chunk-CXLM3TRK.js";
import {
  CONTROL_SESSION,
  TypedIn,
  causeIn,
  readRow
} from "./chunk-3AP7WWYE.js";
import {
  withLock
} from "./chunk-FJ26OPIC.js";
import {
  isRecord,
  tryParseJson
} from "./chunk-UGT5FAYN.js";
import {
  agentOf,
  isSelected,
  withoutAgent
} from "./chunk-MDEWI74E.js";
import {
  OWNER_ONLY,
  decode,
  listDir
} from "./chunk-FQUXSGRB.js";

// src/ledger/erase.ts
import fs2 from "node:fs";
import path2 from "node:path";
import { setImmediate as yieldToLoop } from "node:timers/promises";

// src/storage/rewrite.ts
import fs from "node:fs";
import path from "node:path";
var NEWLINE = 10;
function sync(file) {
  const fd = fs.openSync(file, "r");
  try {
    fs.fsyncSync(fd);
  } finally {
    fs.closeSync(fd);
  }
}
function changeLines(bytes, change) {
  const kept = [];
  let changed = 0;
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
    const line = bytes.subarray(start, end);
    const text = change(decode(line));
    if (text !== void 0) changed++;
    if (text !== null) kept.push(text === void 0 ? line : Buffer.from(`${text}
`));
  }
  return { kept, changed };
}
function replace(file, temporary, kept, before) {
  if (kept.length > 0)
    fs.writeFileSync(temporary, Buffer.concat(kept), { mode: OWNER_ONLY, flush: true });
  const now = fs.statSync(file);
  if (now.ino !== before.ino || now.size !== before.size) {
    throw new Error(`${file} changed while it was being rewritten, and was left as it is.`);
  }
  if (kept.length > 0) fs.renameSync(temporary, file);
  else fs.rmSync(file);
  if (process.platform !== "win32") sync(path.dirname(file));
}
async function rewriteLines(link, change, { lock = link, isDryRun } = {}) {
  if (!fs.existsSync(link)) return 0;
  if (isDryRun) return changeLines(await fs.promises.readFile(link), change).changed;
  return withLock(lock, () => {
    if (!fs.existsSync(link)) return 0;
    const file = fs.realpathSync(link);
    const temporary = `${file}.${process.pid}.tmp`;
    const before = fs.statSync(file);
    const { kept, changed } = changeLines(fs.readFileSync(file), change);
    try {
      if (changed > 0) replace(file, temporary, kept, before);
    } finally {
      fs.rmSync(temporary, { force: true });
    }
    return changed;
  });
}

// src/ledger/erase.ts
var ERASED = "(erased)";
var ROW_FIELDS = `v ts endedAt parentRunId sessionKey spawnedBy status skipReason typedIn risky sessionId agentId
  agentModel trigger partial ending verdict corrections corrects recheck unheeded heldMs
  about recovers hostAlerted unchecked abstainedFindings sameAs reviewer triageRunId
  model usage usageEstimated costUsd queueWaitMs timeToDockMs escalated`.split(/\s+/);
var FINDING_FIELDS = "id source check support revised hard recurrenceCount".split(" ");
var pick = (from, fields) => Object.fromEntries(fields.map((field) => [field, from[field]]));
var erased = (row) => ({
  ...pick(row, ROW_FIELDS),
  forgotten: true,
  job: row.job && { id: row.job.id, name: ERASED },
  ask: row.ask === void 0 ? void 0 : ERASED,
  headline: ERASED,
  suspendReason: row.suspendReason && ERASED,
  error: row.error && ERASED,
  errorCause: row.error ? row.errorCause ?? causeIn(row.error) : void 0,
  doubts: row.doubts?.map(({ check }) => ({ check })),
  findings: row.findings.map((finding) => ({
    ...pick(finding, FINDING_FIELDS),
    // A reviewer may put any text in `kind`, so only a plain word is kept.
    kind: /^[a-z-]{1,24}$/.test(finding.kind) ? finding.kind : "unknown",
    claim: ERASED,
    path: "",
    quote: "",
    overruled: finding.overruled && ERASED
  }))
});
var tracesOf = ({ agents = [], sessions = [] }) => [
  ...agents.flatMap((id) => [`"agent:${id}:`, JSON.stringify(id)]),
  ...sessions.map((key) => JSON.stringify(key).slice(0, -1)),
  // An agent's part of a shared session is stored under the shared key.
  ...sessions.map((key) => `"sessionKey":${JSON.stringify(withoutAgent(key))}`)
];
var valuesOf = (field, text) => [...new Set(text.match(new RegExp(`"${field}": ?"(?:[^"\\\\\\n]|\\\\.)+"`, "g")))].flatMap(
  (pair) => {
    const value = tryParseJson(pair.slice(field.length + 3));
    return typeof value === "string" ? value : [];
  }
);
var namesSelected = (text, selection) => ["", ...valuesOf("sessionKey", text)].some(
  (sessionKey) => [void 0, ...valuesOf("agentId", text)].some(
    (agentId) => isSelected(selection, { sessionKey, agentId })
  )
);
async function namesInLedger(dir) {
  const [sessions, agents] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
  for (const file of [liveFileIn(dir), ...listArchives(dir).map((archive) => archive.file)]) {
    const text = await fs2.promises.readFile(file, "utf8").catch(() => "");
    for (const key of valuesOf("sessionKey", text)) sessions.add(key);
    for (const id of valuesOf("agentId", text)) agents.add(id);
  }
  return { sessions: [...sessions], agents: [...agents] };
}
async function dropCopies(ledger) {
  const { dir } = ledger;
  if (!fs2.existsSync(dir)) return;
  fs2.rmSync(path2.join(dir, "index"), { recursive: true, force: true });
  await withLock(liveFileIn(dir), () => {
    for (const name of listDir(dir).filter((each) => /\.jsonl\.\d+\.tmp$/.test(each))) {
      fs2.rmSync(path2.join(dir, name), { force: true });
    }
  });
  if (fs2.existsSync(path2.join(dir, INDEX_FILE))) await ledger.refresh();
}
function eraseNotes(dir, isWanted, isDryRun) {
  const change = (text) => {
    const line = tryParseJson(text);
    if (!isRecord(line) || !line.note || !isWanted(line)) return void 0;
    return JSON.stringify({ ...line, note: void 0 });
  };
  return rewriteLines(dismissalsFileIn(dir), change, { isDryRun });
}
async function rewriteLedger(dir, change, isDryRun) {
  const options = { lock: liveFileIn(dir), isDryRun };
  let changed = await rewriteLines(liveFileIn(dir), change, options);
  for (const { file } of listArchives(dir)) {
    await yieldToLoop();
    changed += await rewriteLines(file, change, options);
  }
  return changed;
}
var QUOTING = /"(?:suspendReason|corrects)":/;
var quotedBy = ({ typedIn, corrects, job }) => typedIn ?? (job?.name.startsWith(FOLLOW_UP) ? { sessionKey: "", runId: corrects } : void 0);
async function forgetRows(dir, selection, isDryRun) {
  const traces = tracesOf(selection);
  const runs = /* @__PURE__ */ new Set();
  const sessions = new Set(selection.sessions);
  const quoting = /* @__PURE__ */ new Map();
  function erase(row) {
    runs.add(row.parentRunId);
    if (agentOf(row.sessionKey) && !isSelected(selection, { sessionKey: row.sessionKey }))
      sessions.add(row.sessionKey);
    const isErased = row.forgotten && (row.suspendReason ?? ERASED) === ERASED;
    return isErased ? void 0 : JSON.stringify(erased(row));
  }
  const eraseSelected = (line) => {
    if (!traces.some((trace) => line.includes(trace)) && !QUOTING.test(line)) return void 0;
    const row = readRow(tryParseJson(line));
    if (!row) return namesSelected(line, selection) ? null : void 0;
    if (isSelected(selection, row)) return erase(row);
    const quoted = quotedBy(row);
    if (quoted) quoting.set(row.parentRunId, quoted);
    const losesReason = sessions.has(CONTROL_SESSION) && (row.suspendReason ?? ERASED) !== ERASED;
    return losesReason ? JSON.stringify({ ...row, suspendReason: ERASED }) : void 0;
  };
  const reach = () => ({ ...selection, sessions: [...sessions], runs });
  let rows = await rewriteLedger(dir, eraseSelected, isDryRun);
  const found = reach();
  const due = new Set(
    quoting.keys().filter((run) => isSelected(found, quoting.get(run)))
  );
  const eraseQuoting = (line) => {
    const row = QUOTING.test(line) ? readRow(tryParseJson(line)) : void 0;
    return row && due.has(row.parentRunId) ? erase(row) : void 0;
  };
  if (due.size > 0) rows += await rewriteLedger(dir, eraseQuoting, isDryRun);
  const reached = reach();
  const isTheirs = ({ runId, typedIn }) => isSelected(reached, { sessionKey: "", runId: String(runId), typedIn: TypedIn.parse(typedIn) });
  const notes = await eraseNotes(dir, isTheirs, isDryRun);
  if (!isDryRun) await dropCopies(new Ledger(dir));
  return { rows, notes, reached };
}
async function removeRowsBefore(dir, before) {
  const ledger = new Ledger(dir).failFast;
  const isOld = (line) => {
    const at = isRecord(line) ? new Date(line.ts).getTime() : NaN;
    return at > 0 && at < before;
  };
  const options = { lock: liveFileIn(dir) };
  const inFileOf = (rotatedAt) => (line) => rotatedAt < before || isOld(tryParseJson(line)) ? null : void 0;
  let removed = await rewriteLines(liveFileIn(dir), inFileOf(Infinity), options);
  const holding = new Set(await ledger.query("filesWithRowsBefore", before));
  for (const { file, rotatedAt } of listArchives(dir)) {
    if (rotatedAt >= before && !holding.has(path2.basename(file))) continue;
    await yieldToLoop();
    removed += await rewriteLines(file, inFileOf(rotatedAt), options);
  }
  await eraseNotes(dir, isOld);
  if (removed > 0) await dropCopies(ledger);
  return removed;
}

export {
  ERASED,
  erased,
  namesSelected,
  namesInLedger,
  forgetRows,
  removeRowsBefore
};
