import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  forgetEvidence
} from "./chunk-MV5G774Q.js";
import {
  markForgotten
} from "./chunk-OEZRTQNW.js";
import {
  forgetReason
} from "./chunk-ADTJE4HL.js";
import {
  forgetRows,
  namesSelected
} from "./chunk-XESKG5TZ.js";
import {
  tryParseJson
} from "./chunk-UGT5FAYN.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";

// src/surfaces/forget.ts
import fs from "node:fs";
import path from "node:path";
var ERASABLE = {
  rows: "row",
  evidence: "kept digest",
  notes: "dismissal note",
  reasons: "suspend reason",
  waiting: "waiting turn",
  corrections: "pending correction",
  damaged: "damaged file",
  artifacts: "turn artifact",
  goals: "goal",
  actions: "governed action",
  research: "Re-TRAC group"
};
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
  const counts = Object.fromEntries(Object.keys(ERASABLE).map((key) => [key, 0]));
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
    async (...args) => ({ reasons: forgetReason(dir, ...args) }),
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

export {
  ERASABLE,
  Unfinished,
  forget
};
