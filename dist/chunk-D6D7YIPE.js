import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  CHECK_IDS,
  OUTCOME_CHECKS
} from "./chunk-7CCVB7EN.js";
import {
  ACTION_CLAIM_CHECK
} from "./chunk-VPDNFUVX.js";
import {
  outcomeOf
} from "./chunk-3MIAZ45A.js";
import {
  isLaterOutcome,
  isTurn,
  isUnreviewed,
  standingIn,
  totalTokens
} from "./chunk-3AP7WWYE.js";
import {
  sharedState
} from "./chunk-DZEABKA6.js";

// src/surfaces/metrics.ts
var MAX_AGENTS = 50;
var TRIGGERS = ["user", "cron", "heartbeat", "subagent"];
var CHECKS = [...CHECK_IDS, ACTION_CLAIM_CHECK, ...OUTCOME_CHECKS];
var COUNTERS = {
  turns_total: "Turns that got a row.",
  unreviewed_turns_total: "Turns on which no model gave a verdict.",
  findings_total: "Findings that stand, by the check that raised them.",
  review_failures_total: "Reviews that ended in an error.",
  review_tokens_total: "Tokens that reviews used.",
  review_cost_usd_total: "What reviews cost, in US dollars."
};
var counted = sharedState("metrics.v1", () => ({
  agents: /* @__PURE__ */ new Set(),
  series: /* @__PURE__ */ new Map()
}));
var labelled = (name, labels) => {
  const pairs = Object.entries(labels).map(([label, value]) => `${label}="${value}"`);
  return `fractal_${name}${pairs.length > 0 ? `{${pairs}}` : ""}`;
};
function agentLabel({ agentId = "" }) {
  if (counted.agents.size < MAX_AGENTS && /^[\w-]{1,64}$/.test(agentId))
    counted.agents.add(agentId);
  return counted.agents.has(agentId) ? agentId : "other";
}
function countRow(row) {
  if (!isTurn(row) && !isLaterOutcome(row)) return;
  const agent = agentLabel(row);
  function add(name, amount, labels = {}) {
    const series = labelled(name, { agent, ...labels });
    counted.series.set(series, (counted.series.get(series) ?? 0) + Number(amount));
  }
  for (const { check } of standingIn(row)) {
    add("findings_total", 1, { check: CHECKS.find((each) => each === check) ?? "reviewer" });
  }
  if (!isTurn(row)) return;
  const trigger = TRIGGERS.find((each) => each === row.trigger) ?? "other";
  add("turns_total", 1, { trigger, outcome: outcomeOf(row, () => void 0) });
  add("unreviewed_turns_total", isUnreviewed(row));
  add("review_failures_total", row.error !== void 0);
  add("review_tokens_total", row.usage ? totalTokens(row.usage) : 0);
  add("review_cost_usd_total", row.costUsd ?? 0);
}
function metricsText(status) {
  const family = (name, type, help, samples) => [
    `# HELP fractal_${name} ${help}`,
    `# TYPE fractal_${name} ${type}`,
    ...samples.map(([series, value]) => `${series} ${Number(value)}`)
  ];
  const gauge = (name, help, value) => family(name, "gauge", help, [[labelled(name, {}), value]]);
  const codes = [...new Set(status.problems.map(({ code }) => code))];
  const lines = [
    ...Object.entries(COUNTERS).flatMap(
      ([name, help]) => family(
        name,
        "counter",
        help,
        [...counted.series].filter(([series]) => series.startsWith(`fractal_${name}{`))
      )
    ),
    ...gauge("enabled", "1 if the plugin is switched on.", status.enabled),
    ...gauge("suspended", "1 if reviews are suspended.", status.suspended),
    ...gauge(
      "breaker_open",
      "1 if reviews are paused after failures.",
      status.breakerState.state === "open"
    ),
    ...gauge("queue_depth", "Turns that wait for a row.", status.queue.depth),
    ...gauge("reviews_remaining", "Reviews left in this hour's allowance.", status.bucketRemaining),
    ...gauge(
      "last_turn_timestamp_seconds",
      "When the last turn ended, or 0.",
      Date.parse(status.lastTurnAt ?? "") / 1e3 || 0
    ),
    ...family(
      "problem",
      "gauge",
      "1 for each problem that the status names.",
      codes.map((code) => [labelled("problem", { code }), 1])
    )
  ];
  return `${lines.join("\n")}
`;
}

export {
  MAX_AGENTS,
  countRow,
  metricsText
};
