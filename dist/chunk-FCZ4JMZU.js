import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  forgetEvidence
} from "./chunk-V5POIIJP.js";
import {
  markForgotten
} from "./chunk-2O6UDRWO.js";
import {
  fingerprintOf,
  isByCheck,
  repeatKey,
  withJob
} from "./chunk-3E6A5R7Z.js";
import {
  openIn
} from "./chunk-K4ABAA7X.js";
import {
  forgetRows,
  namesSelected
} from "./chunk-UQUYFVCG.js";
import {
  appendDismissal,
  readDismissals
} from "./chunk-6REFYNJX.js";
import {
  MIN_PART_CHARS,
  standingIn
} from "./chunk-X5JXELLV.js";
import {
  tryParseJson
} from "./chunk-UGT5FAYN.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";

// src/ledger/find.ts
var NoMatch = class extends Error {
};
var namesRun = (id, runId) => id === runId || id.length >= MIN_PART_CHARS && (runId.startsWith(id) || runId.endsWith(id));
async function findRow(ledger, id) {
  const [row, other] = await ledger.query("find", id);
  if (!row) throw new NoMatch(`No run or finding has the id ${id}.`);
  if (!other) return row;
  throw new NoMatch(
    `${id} fits several runs, such as ${row.parentRunId} and ${other.parentRunId}.`
  );
}

// src/ledger/forget.ts
import fs from "node:fs";
import path from "node:path";
var ERASABLE = [
  "rows",
  "evidence",
  "notes",
  "reasons",
  "waiting",
  "corrections",
  "damaged",
  "artifacts",
  "goals",
  "actions",
  "research"
];
async function deleteDamaged(dir, selection, isDryRun) {
  const files = fs.globSync(["corrections.json*", "control.json.*", "spool/*"], { cwd: dir }).map((name) => path.join(dir, name)).filter((file) => {
    const text = fs.readFileSync(file, "utf8");
    const isInUse = file.endsWith(".json") && tryParseJson(text.trim()) !== void 0;
    return !isInUse && namesSelected(text, selection);
  });
  if (!isDryRun) for (const file of files) fs.rmSync(file, { force: true });
  return { damaged: files.length };
}
var Unfinished = class extends Error {
  failures;
  counts;
  /** Tries the failed stores again, and no other. */
  retry;
  constructor(failures, counts, isDryRun, retry) {
    const outcome = isDryRun ? "Nothing was erased" : "The rest was erased";
    super(`${failures} ${outcome}. Mend that, then forget again.`);
    this.failures = failures;
    this.counts = counts;
    this.retry = retry;
  }
};
function forget({ dir, waiting, others }, asked, isDryRun) {
  const counts = Object.fromEntries(ERASABLE.map((key) => [key, 0]));
  const now = Date.now();
  let selection = asked;
  const history = async () => {
    if (!isDryRun) markForgotten(dir, asked, now);
    return {};
  };
  const rows = async () => {
    const { reached, ...found } = await forgetRows(dir, asked, isDryRun);
    selection = reached;
    return found;
  };
  const afterRows = [
    forgetEvidence.bind(null, dir),
    ...others,
    deleteDamaged.bind(null, dir)
  ];
  async function run(erasers) {
    const failed = /* @__PURE__ */ new Map();
    const attempt = async (erase) => {
      try {
        Object.assign(counts, await erase(selection, isDryRun));
      } catch (error) {
        failed.set(erase, messageOf(error));
      }
    };
    for (const erase of erasers) await attempt(erase);
    if (erasers.includes(rows) && !failed.has(rows)) {
      for (const erase of afterRows) if (!erasers.includes(erase)) await attempt(erase);
    }
    if (failed.size === 0) return counts;
    const failures = [...failed.values()].join(" ");
    throw new Unfinished(failures, counts, isDryRun, () => run([...failed.keys()]));
  }
  return run([history, waiting, rows, ...afterRows]);
}

// src/ledger/dismiss.ts
async function dismiss(ledger, request, now) {
  const row = await findRow(ledger, request.findingId);
  const finding = row.findings.find(({ id }) => id === request.findingId);
  if (!finding) {
    const ids = row.findings.map(({ id }) => id).join(", ");
    throw new NoMatch(
      `${request.findingId} is a run, not a finding. Its findings: ${ids || "none"}.`
    );
  }
  const record = { ts: new Date(now).toISOString(), runId: row.parentRunId, ...request };
  const keys = { fingerprint: fingerprintOf(finding), repeat: repeatKey(row, finding) };
  const was = (await readDismissals(ledger.dir)).get(finding.id)?.as;
  if (request.as || was) await appendDismissal(ledger.dir, { ...record, ...keys });
  const isOpen = openIn(row, () => request.as !== null).includes(finding);
  return { ...record, claim: finding.claim, was, isOpen };
}
var appliesToRun = (dismissal, runId) => dismissal.as === "wrong" || dismissal.runId === runId;
function settles(dismissal, { fingerprint, key }, runId) {
  if (!appliesToRun(dismissal, runId)) return false;
  return dismissal.runId !== runId && key && dismissal.repeat ? dismissal.repeat.endsWith(`:${key}`) : dismissal.fingerprint === fingerprint;
}
function keyIn(row, fingerprint) {
  const finding = row && standingIn(row).find((each) => fingerprintOf(each) === fingerprint);
  return finding && repeatKey(withJob(row), finding);
}
function isReworded(old, findingId, row, finding) {
  const { check, quote, support } = old.findings.find(({ id }) => id === findingId) ?? {};
  const isSameFault = (!support || !isByCheck(finding)) && check === finding.check && [finding.quote, finding.said].includes(quote);
  const upgraded = withJob(old);
  return isSameFault && upgraded.ask === row.ask && repeatKey(upgraded, finding) === repeatKey(row, finding);
}
var dismissedRows = /* @__PURE__ */ new WeakMap();
async function dismissalsOf(row, finding, all, ledger) {
  const [key, fingerprint] = [repeatKey(row, finding), fingerprintOf(finding)];
  async function covers(dismissal) {
    const { repeat, as } = dismissal;
    if (repeat === key) return true;
    const hasSameWords = !repeat && dismissal.fingerprint === fingerprint;
    const mayBeReworded = !!finding.check && as === "wrong" && !(repeat && isByCheck(finding));
    if (!hasSameWords && !mayBeReworded) return false;
    if (!dismissedRows.has(dismissal)) {
      await ledger.byRunId(dismissal.runId).then(
        (found2) => dismissedRows.set(dismissal, found2),
        () => {
        }
      );
    }
    const old = dismissedRows.get(dismissal);
    if (hasSameWords && (keyIn(old, fingerprint) ?? key) === key) return true;
    return mayBeReworded && old !== void 0 && isReworded(old, dismissal.findingId, row, finding);
  }
  const found = [];
  for (const dismissal of all.values()) if (await covers(dismissal)) found.push(dismissal);
  return found;
}

export {
  NoMatch,
  namesRun,
  findRow,
  dismiss,
  appliesToRun,
  settles,
  dismissalsOf,
  Unfinished,
  forget
};
