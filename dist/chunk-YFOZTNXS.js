import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  spendIn
} from "./chunk-Y3G3Q3CT.js";
import {
  rank
} from "./chunk-HIMBSIIB.js";
import {
  count
} from "./chunk-HKTUJFLL.js";
import {
  sumOf
} from "./chunk-3MIAZ45A.js";
import {
  ownersJobName
} from "./chunk-MYB73OMW.js";

// src/ledger/scorecard.ts
var NAMED_JOBS = 200;
var KEYS = {
  agent: ({ agentId }) => agentId ?? "unknown",
  model: ({ agentModel, isTurn }) => isTurn ? agentModel ?? "unknown" : void 0,
  job: ({ job }) => job
};
var isFlagged = ({ scoredIn }) => scoredIn.includes("flagged");
var isScored = ({ scoredIn }) => scoredIn.includes("turns");
var isLaterFault = ({ scoredIn }) => scoredIn.includes("outcomes");
var countsOf = (cells = []) => ({
  turns: sumOf(cells, "runs", isScored),
  flagged: sumOf(cells, "runs", isFlagged)
});
function costIn(cells) {
  const { costUsd, unpricedTokens, isEstimate } = spendIn(cells);
  return { costUsd, unpricedTokens, isEstimate };
}
function commonestIn(cells) {
  const turnsWith = (fault) => sumOf(cells, "runs", ({ faults }) => faults.includes(fault));
  return [...new Set(cells.flatMap(({ traits }) => traits.faults))].sort().sort((a, b) => turnsWith(b) - turnsWith(a))[0];
}
async function readScorecards(ledger, groupings, since, now) {
  const having = { isListed: true, isRead: true };
  const [recent, earlier] = await Promise.all([
    ledger.query("cells", { having, since }),
    since === void 0 ? [] : ledger.query("cells", { having, since: 2 * since - now, until: since - 1 })
  ]);
  async function scoresBy(by) {
    const grouped = (cells) => Map.groupBy(cells, ({ traits }) => KEYS[by](traits));
    const [groups, before] = [grouped(recent), grouped(earlier)];
    const scores = rank(
      [...groups].flatMap(
        ([key, cells]) => key === void 0 ? [] : {
          key,
          ...countsOf(cells),
          outcomes: by === "model" ? void 0 : sumOf(cells, "runs", isLaterFault),
          reviewed: sumOf(cells, "runs", (traits) => traits.isReviewed && isScored(traits)),
          commonest: commonestIn(cells),
          before: countsOf(before.get(key)),
          ...costIn(cells)
        }
      )
    );
    if (by !== "job" || scores.length === 0) return scores;
    const latest = ({ key }) => Math.max(...(groups.get(key) ?? []).map(({ last }) => last));
    const rows = await ledger.query("at", scores.slice(0, NAMED_JOBS).map(latest));
    const names = rows.map(
      ({ job, forgotten }) => job && !forgotten ? ownersJobName(job) : void 0
    );
    return scores.map((score, index) => ({ ...score, name: names[index] }));
  }
  const cards = await Promise.all(groupings.map(async (by) => [by, await scoresBy(by)]));
  return Object.fromEntries(cards);
}

// src/surfaces/present/waiting.ts
var turnsWaiting = (turns) => `${count(turns, "turn")} ${turns === 1 ? "is waiting for its result" : "are waiting for their results"}, and may still be flagged.`;
var runWaiting = (runId) => `The run ${runId} is waiting for its result. Look again in a moment.`;

export {
  readScorecards,
  turnsWaiting,
  runWaiting
};
