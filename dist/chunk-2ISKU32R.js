import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  readEvidence
} from "./chunk-V5POIIJP.js";
import {
  textOf
} from "./chunk-Y3FCKQQI.js";
import {
  sumOf
} from "./chunk-M2JVRAFQ.js";
import {
  dismissalsOrNone
} from "./chunk-4QBDGOIB.js";

// src/ledger/score.ts
var GROUPINGS = ["agent", "model", "job"];
var Z = 1.96;
function interval({ turns, flagged }) {
  const bound = (sign) => {
    const count = flagged + sign / 2;
    const spread = Z * Math.sqrt(count * (1 - count / turns) + Z ** 2 / 4);
    return (count + Z ** 2 / 2 + sign * spread) / (turns + Z ** 2);
  };
  return [flagged === 0 ? 0 : bound(-1), flagged === turns ? 1 : bound(1)];
}
function scoreOf(counts) {
  const [low, high] = interval(counts);
  const score = { ...counts, share: counts.flagged / counts.turns, low, high };
  if (!counts.before?.turns) return score;
  const [lowBefore, highBefore] = interval(counts.before);
  return { ...score, trend: low > highBefore ? "worse" : high < lowBefore ? "better" : "steady" };
}
var rank = (groups) => groups.filter(({ turns }) => turns > 0).map(scoreOf).sort((a, b) => b.low - a.low || b.turns - a.turns || (a.key < b.key ? -1 : 1));

// src/ledger/scorecard.ts
var NAMED_JOBS = 200;
var KEYS = {
  agent: ({ agentId }) => agentId ?? "unknown",
  model: ({ agentModel }) => agentModel ?? "unknown",
  job: ({ job }) => job
};
var isFlagged = ({ outcome, faults }) => faults.length > 0 || outcome === "flagged" || outcome === "gap";
var isScored = (traits) => !traits.isCutShort || isFlagged(traits);
var countsOf = (cells = []) => ({
  turns: sumOf(cells, "runs", isScored),
  flagged: sumOf(cells, "runs", isFlagged)
});
function commonestIn(cells) {
  const turnsWith = (fault) => sumOf(cells, "runs", ({ faults }) => faults.includes(fault));
  return [...new Set(cells.flatMap(({ traits }) => traits.faults))].sort().sort((a, b) => turnsWith(b) - turnsWith(a))[0];
}
async function readScorecards(ledger, groupings, since, now) {
  const having = { isTurn: true, isRead: true };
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
          reviewed: sumOf(cells, "runs", (traits) => traits.isReviewed && isScored(traits)),
          commonest: commonestIn(cells),
          before: countsOf(before.get(key)),
          costUsd: sumOf(cells, "costUsd")
        }
      )
    );
    if (by !== "job" || scores.length === 0) return scores;
    const latest = ({ key }) => Math.max(...(groups.get(key) ?? []).map(({ last }) => last));
    const rows = await ledger.query("at", scores.slice(0, NAMED_JOBS).map(latest));
    const names = new Map(
      rows.map(({ job, forgotten }) => [job?.id, forgotten ? void 0 : job?.name])
    );
    return scores.map((score) => ({ ...score, name: names.get(score.key) }));
  }
  const cards = await Promise.all(groupings.map(async (by) => [by, await scoresBy(by)]));
  return Object.fromEntries(cards);
}

// src/digest/story.ts
var ENDINGS = {
  answered: void 0,
  silent: "the agent sent no reply",
  aborted: "the turn was aborted",
  error: "the turn ended in an error"
};
var withoutName = (args) => /^"(?:command|path)": " ?((?:(?!", ")[^])*)"$/.exec(args)?.[1] ?? args;
var readable = (text = "") => text.replace(/⟦cut(?: \d+)?⟧/g, "\u2026");
function storyOf(evidence) {
  const own = evidence.passages.filter(({ age }) => age === 0);
  const calls = own.flatMap(({ role, call, text }, index) => {
    if (!call || role !== "input") return [];
    const { number, tool, outcome, isOk } = call;
    const [args, result] = [withoutName(readable(text)), readable(own[index + 1]?.text)];
    return { number, tool, args, outcome, isOk, result };
  });
  const count = evidence.calls - calls.length;
  return {
    ask: readable(textOf(evidence, "ask")),
    calls,
    omitted: count > 0 ? { count, brief: readable(textOf(evidence, "brief")) } : void 0,
    remarks: readable(textOf(evidence, "remark")) || void 0,
    answer: readable(textOf(evidence, "answer")),
    ending: ENDINGS[evidence.ending]
  };
}

// src/surfaces/present/shown-row.ts
function withDismissals(row, dismissals) {
  const findings = row.findings.map((finding) => {
    const found = dismissals.get(finding.id);
    if (!found) return finding;
    return { ...finding, dismissed: { as: found.as, note: found.note, ts: found.ts } };
  });
  return { ...row, findings };
}
async function inFull({ ledger, hostInfo }, row) {
  const shown = withDismissals(row, await dismissalsOrNone(ledger.dir));
  shown.link = hostInfo?.linkTo(row.sessionKey);
  const evidence = row.forgotten ? void 0 : readEvidence(ledger.dir, row.parentRunId);
  if (evidence) shown.story = storyOf(evidence);
  const [answer] = row.corrections ? await ledger.feed({ corrects: row.parentRunId, limit: 1 }) : [];
  if (answer) shown.answeredBy = { runId: answer.parentRunId, recheck: answer.recheck };
  return shown;
}

export {
  GROUPINGS,
  rank,
  readScorecards,
  withDismissals,
  inFull
};
