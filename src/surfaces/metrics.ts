// Prometheus metrics. They hold no text of any turn, and each label has a bounded set of values.
import { ACTION_CLAIM_CHECK } from "../checks/action-claims.ts";
import { CHECK_IDS, OUTCOME_CHECKS } from "../checks/ids.ts";
import {
  isLaterOutcome,
  isTurn,
  isUnreviewed,
  type Row,
  standingIn,
  totalTokens,
} from "../ledger/row.ts";
import { outcomeOf } from "../ledger/traits.ts";
import { sharedState } from "../shared-state.ts";
import type { Status } from "./status.ts";

export const MAX_AGENTS = 50;
const TRIGGERS = ["user", "cron", "heartbeat", "subagent"];
const CHECKS: string[] = [...CHECK_IDS, ACTION_CLAIM_CHECK, ...OUTCOME_CHECKS];

const COUNTERS = {
  turns_total: "Turns that got a row.",
  unreviewed_turns_total: "Turns on which no model gave a verdict.",
  findings_total: "Findings that stand, by the check that raised them.",
  review_failures_total: "Reviews that ended in an error.",
  review_tokens_total: "Tokens that reviews used.",
  review_cost_usd_total: "What reviews cost, in US dollars.",
};

/** Counted since the gateway started, as Prometheus expects. The ledger's totals fall with retention. */
const counted = sharedState("metrics.v1", () => ({
  agents: new Set<string>(),
  series: new Map<string, number>(),
}));

const labelled = (name: string, labels: Record<string, string>): string => {
  const pairs = Object.entries(labels).map(([label, value]) => `${label}="${value}"`);
  return `fractal_${name}${pairs.length > 0 ? `{${pairs}}` : ""}`;
};

function agentLabel({ agentId = "" }: Row): string {
  if (counted.agents.size < MAX_AGENTS && /^[\w-]{1,64}$/.test(agentId))
    counted.agents.add(agentId);
  return counted.agents.has(agentId) ? agentId : "other";
}

export function countRow(row: Row): void {
  if (!isTurn(row) && !isLaterOutcome(row)) return;
  const agent = agentLabel(row);
  function add(
    name: keyof typeof COUNTERS,
    amount: number | boolean,
    labels: Record<string, string> = {},
  ) {
    const series = labelled(name, { agent, ...labels });
    counted.series.set(series, (counted.series.get(series) ?? 0) + Number(amount));
  }
  for (const { check } of standingIn(row)) {
    add("findings_total", 1, { check: CHECKS.find((each) => each === check) ?? "reviewer" });
  }
  if (!isTurn(row)) return;
  const trigger = TRIGGERS.find((each) => each === row.trigger) ?? "other";
  add("turns_total", 1, { trigger, outcome: outcomeOf(row, () => undefined) });
  add("unreviewed_turns_total", isUnreviewed(row));
  add("review_failures_total", row.error !== undefined);
  add("review_tokens_total", row.usage ? totalTokens(row.usage) : 0);
  add("review_cost_usd_total", row.costUsd ?? 0);
}

export function metricsText(status: Status): string {
  const family = (
    name: string,
    type: string,
    help: string,
    samples: [string, number | boolean][],
  ) => [
    `# HELP fractal_${name} ${help}`,
    `# TYPE fractal_${name} ${type}`,
    ...samples.map(([series, value]) => `${series} ${Number(value)}`),
  ];
  const gauge = (name: string, help: string, value: number | boolean) =>
    family(name, "gauge", help, [[labelled(name, {}), value]]);
  const codes = [...new Set(status.problems.map(({ code }) => code))];
  const lines = [
    ...Object.entries(COUNTERS).flatMap(([name, help]) =>
      family(
        name,
        "counter",
        help,
        [...counted.series].filter(([series]) => series.startsWith(`fractal_${name}{`)),
      ),
    ),
    ...gauge("enabled", "1 if the plugin is switched on.", status.enabled),
    ...gauge("suspended", "1 if reviews are suspended.", status.suspended),
    ...gauge(
      "breaker_open",
      "1 if reviews are paused after failures.",
      status.breakerState.state === "open",
    ),
    ...gauge("queue_depth", "Turns that wait for a row.", status.queue.depth),
    ...gauge("reviews_remaining", "Reviews left in this hour's allowance.", status.bucketRemaining),
    ...gauge(
      "last_turn_timestamp_seconds",
      "When the last turn ended, or 0.",
      Date.parse(status.lastTurnAt ?? "") / 1_000 || 0,
    ),
    ...family(
      "problem",
      "gauge",
      "1 for each problem that the status names.",
      codes.map((code) => [labelled("problem", { code }), 1]),
    ),
  ];
  return `${lines.join("\n")}\n`;
}
