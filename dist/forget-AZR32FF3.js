import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  Store,
  drop,
  sessionsOf
} from "./chunk-C4TBDV5G.js";
import "./chunk-TR67T34T.js";
import "./chunk-FJ26OPIC.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-DZEABKA6.js";
import {
  isSelected
} from "./chunk-MDEWI74E.js";
import "./chunk-HMPYAY32.js";
import "./chunk-FQUXSGRB.js";
import "./chunk-AHUGCJHV.js";
import "./chunk-UOFCCHBS.js";

// src/companions/proactivity/forget.ts
async function forget(file, selection, isDryRun) {
  const isWanted = (sessionKey) => isSelected(selection, { sessionKey });
  function erase(data) {
    const kept = data.goals.filter(({ writtenIn = [] }) => !writtenIn.some(isWanted));
    const actions = data.attempts.filter((row) => sessionsOf(row).some(isWanted) && !row.forgotten);
    const goals = data.goals.length - kept.length;
    data.goals = kept;
    for (const row of actions) {
      const isHeld = row.governanceOutcome === "pending_approval";
      Object.assign(row, {
        forgotten: true,
        governanceOutcome: isHeld ? "hard_denied" : row.governanceOutcome,
        target: { toolName: row.target?.toolName },
        payload: null,
        denialReason: null,
        error: null
      });
      if (row.governanceOutcome === "held") drop(row, "Its session was forgotten.");
    }
    return { goals, actions: actions.length };
  }
  const store = new Store(file);
  const found = erase(store.read());
  return isDryRun || found.goals + found.actions === 0 ? found : store.update(erase);
}
export {
  forget
};
