import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  MAX_RULES_CHARS,
  readRules
} from "./chunk-24MTYZRX.js";
import {
  whole
} from "./chunk-A37RJLPD.js";
import {
  problem,
  setEntryCommand,
  shellWord
} from "./chunk-VMFSONT5.js";
import "./chunk-3XAL2KQP.js";
import "./chunk-EQDDQSFN.js";
import {
  ENTRY_PATH
} from "./chunk-AJWXCIVK.js";
import "./chunk-RI3ONCTS.js";
import "./chunk-AHUGCJHV.js";
import "./chunk-FNQDVOLW.js";
import "./chunk-UOFCCHBS.js";

// src/surfaces/rule-problems.ts
var FAULTS = {
  missing: "is missing or unreadable, so its rules are not checked",
  outside: "lies outside that workspace, so it is not read",
  oversized: `does not fit the ${whole(MAX_RULES_CHARS)} characters that all rules share, so the reviewer misses some or all of it`
};
async function ruleProblems(config, workspaces) {
  const found = /* @__PURE__ */ new Map();
  for (const dir of workspaces) {
    for (const { file, fault } of (await readRules(config, dir, (text) => text)).faults) {
      const cause = `${file === void 0 ? "The rules setting" : `rulesFrom names ${file}, which in ${dir}`} ${FAULTS[fault]}.`;
      const others = config.rulesFrom.filter((name) => name !== file);
      const fix = file === void 0 ? `openclaw config get ${ENTRY_PATH}.config.rules` : fault === "missing" ? `ls -la ${shellWord(dir)}` : setEntryCommand("config.rulesFrom", others);
      found.set(cause, problem(`rules-${fault}`, cause, fix));
    }
  }
  return [...found.values()];
}
export {
  ruleProblems
};
