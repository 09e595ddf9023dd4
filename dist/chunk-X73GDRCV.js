import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  spendIn
} from "./chunk-REROTT7O.js";
import {
  readEvidence
} from "./chunk-YDC2WA7P.js";
import {
  textOf
} from "./chunk-VJNIP22U.js";
import {
  compact,
  count,
  dollars
} from "./chunk-GXPG7HD3.js";
import {
  dotted
} from "./chunk-PM4MGTBD.js";
import {
  sumOf
} from "./chunk-3CUJD3UF.js";
import {
  ownersJobName
} from "./chunk-MYB73OMW.js";
import {
  dismissalsOrNone
} from "./chunk-BXTK4MSD.js";
import {
  isTurn,
  totalTokens
} from "./chunk-4QNNA4WK.js";
import {
  jobSessionOf
} from "./chunk-MDEWI74E.js";

// src/ledger/score.ts
var GROUPINGS = ["agent", "model", "job"];
var Z = 1.96;
function interval({ turns, flagged }) {
  const bound = (sign) => {
    const count2 = flagged + sign / 2;
    const spread = Z * Math.sqrt(count2 * (1 - count2 / turns) + Z ** 2 / 4);
    return (count2 + Z ** 2 / 2 + sign * spread) / (turns + Z ** 2);
  };
  return [flagged === 0 ? 0 : bound(-1), flagged === turns ? 1 : bound(1)];
}
function scoreOf(counts) {
  if (counts.turns === 0) return counts;
  const [low, high] = interval(counts);
  const score = { ...counts, share: counts.flagged / counts.turns, low, high };
  if (!counts.before?.turns) return score;
  const [lowBefore, highBefore] = interval(counts.before);
  return { ...score, trend: low > highBefore ? "worse" : high < lowBefore ? "better" : "steady" };
}
var rank = (groups) => groups.filter(({ turns, outcomes }) => turns > 0 || outcomes).map(scoreOf).sort(
  (a, b) => (b.low ?? 0) - (a.low ?? 0) || (b.outcomes ?? 0) - (a.outcomes ?? 0) || b.turns - a.turns || (a.key < b.key ? -1 : 1)
);

// src/ledger/scorecard.ts
var NAMED_JOBS = 200;
var KEYS = {
  agent: ({ agentId }) => agentId ?? "unknown",
  model: ({ agentModel, isTurn: isTurn2 }) => isTurn2 ? agentModel ?? "unknown" : void 0,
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
  const count2 = evidence.calls - calls.length;
  return {
    ask: readable(textOf(evidence, "ask")),
    calls,
    omitted: count2 > 0 ? { count: count2, brief: readable(textOf(evidence, "brief")) } : void 0,
    remarks: readable(textOf(evidence, "remark")) || void 0,
    answer: readable(textOf(evidence, "answer")),
    ending: ENDINGS[evidence.ending]
  };
}

// src/surfaces/present/conversation.ts
var none = (reason) => ({ linkNote: `No link to the conversation: ${reason}.` });
function conversationOf(row, host) {
  if (!isTurn(row) || !host) return {};
  const key = jobSessionOf(row.sessionKey);
  const link = host.linkTo(key);
  if (!link) return none("the Control UI is off, or has no address for this session");
  let session;
  try {
    session = host.currentSession(key, row.agentId);
  } catch {
    return none("OpenClaw's sessions could not be read");
  }
  if (!session) return none("its session has been deleted");
  const endedAt = row.endedAt ?? Date.parse(row.ts) - (row.timeToDockMs ?? 0) - (row.queueWaitMs ?? 0);
  const { sessionId, sessionStartedAt = 0 } = session;
  if ((row.sessionId ?? sessionId) === sessionId && sessionStartedAt <= endedAt) return { link };
  return none(
    key === row.sessionKey ? "its session has started afresh since this turn" : "the job has run again, and OpenClaw shows only its latest run"
  );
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
  Object.assign(shown, conversationOf(row, hostInfo));
  const evidence = row.forgotten ? void 0 : readEvidence(ledger.dir, row.parentRunId);
  if (evidence) shown.story = storyOf(evidence);
  const [answer] = row.corrections ? await ledger.feed({ corrects: row.parentRunId, limit: 1 }) : [];
  if (answer) shown.answeredBy = { runId: answer.parentRunId, recheck: answer.recheck };
  return shown;
}

// src/surfaces/present/waiting.ts
var turnsWaiting = (turns) => `${count(turns, "turn")} ${turns === 1 ? "is waiting for its result" : "are waiting for their results"}, and may still be flagged.`;
var runWaiting = (runId) => `The run ${runId} is waiting for its result. Look again in a moment.`;

// src/surfaces/service.ts
var zoneOf = ({ hostInfo }) => hostInfo?.timeZone() ?? "UTC";
async function overviewOf(service) {
  if (service.overview) return service.overview();
  throw new Error(
    "Jobs and promises can be listed only by a running gateway, with the plugin switched on. Run: openclaw fractal doctor"
  );
}
var Refusal = class extends Error {
};
function limitService(service, visible) {
  if (!visible) return service;
  const ledger = service.ledger.limitedTo(visible);
  const startOf = ({ sessionKey }) => visible.get(jobSessionOf(sessionKey)) ?? Infinity;
  const waiting = () => service.waiting().filter((turn) => turn.capturedAt >= startOf(turn));
  const overview = async () => {
    const { jobs, promises } = await overviewOf(service);
    return {
      jobs: jobs.filter((job) => startOf(job) < Infinity).map((job) => ({ ...job, runs: job.runs.filter(({ at }) => at >= startOf(job)) })),
      promises: promises.filter((promise) => promise.at >= startOf(promise))
    };
  };
  return { ...service, ledger, waiting, overview, status: () => service.status(ledger) };
}

// src/surfaces/present/spend.ts
var pricedOf = ({ costUsd = 0, unpricedTokens, isEstimate }) => !costUsd && unpricedTokens ? "price unknown" : `${isEstimate ? "about " : ""}${dollars(costUsd)}`;
var unpricedOf = ({ costUsd, unpricedTokens }) => costUsd && unpricedTokens ? `+ ${compact(unpricedTokens)} tokens unpriced` : "";
var costOf = (cost) => `${pricedOf(cost)} ${unpricedOf(cost)}`.trim();
var anyCostOf = (cost) => cost.costUsd || cost.unpricedTokens ? costOf(cost) : "";
var costOfRow = ({ usage, costUsd, usageEstimated: isEstimate }) => anyCostOf({ costUsd, isEstimate, unpricedTokens: costUsd ? 0 : usage && totalTokens(usage) });
var usesOf = ({ reviews, otherCalls, tokens, isEstimate }) => [
  count(reviews, "review"),
  ...otherCalls ? [count(otherCalls, "other call")] : [],
  `${isEstimate ? "about " : ""}${count(tokens, "token")}`
];
var spendOf = (spend) => spend ? dotted(...usesOf(spend), costOf(spend)) : "not known just now";

export {
  GROUPINGS,
  rank,
  readScorecards,
  withDismissals,
  inFull,
  turnsWaiting,
  runWaiting,
  zoneOf,
  overviewOf,
  Refusal,
  limitService,
  pricedOf,
  unpricedOf,
  costOf,
  anyCostOf,
  costOfRow,
  usesOf,
  spendOf
};
