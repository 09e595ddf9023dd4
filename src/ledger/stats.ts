import type { Dismissals } from "./dismissals.ts";
import type { Ledger } from "./ledger.ts";
import { percentile } from "./percentile.ts";
import { CONTROL_SESSION, type Finding } from "./row.ts";

export interface CheckStats {
  findings: number;
  wrong: number;
  handled: number;
  dismissedShare: number;
}

export interface Stats {
  /** Rows that are not skipped. */
  fires: number;
  byStatus: Record<string, number>;
  escalationRate: 0;
  fixYield: 0;
  abstainRate: number;
  warmRatio: number;
  p50TimeToDockMs: number | null;
  p95TimeToDockMs: number | null;
  rowsPerTurn: number;
  /** Leaves out the rows that record a suspend. */
  turns: number;
  /** Turns that a check flagged and no model reviewed. */
  flaggedUnreviewed: number;
  tokens: number;
  costUsd: number;
  /** By check id, with the reviewer's findings under `reviewer`. */
  byCheck: Record<string, CheckStats>;
}

const share = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);

function tally(byCheck: Map<string, CheckStats>, finding: Finding, dismissals?: Dismissals): void {
  const key = finding.check ?? "reviewer";
  let stats = byCheck.get(key);
  if (!stats) byCheck.set(key, (stats = { findings: 0, wrong: 0, handled: 0, dismissedShare: 0 }));
  stats.findings++;
  const dismissal = dismissals?.get(finding.id);
  if (dismissal) stats[dismissal.as]++;
  stats.dismissedShare = (stats.wrong + stats.handled) / stats.findings;
}

export async function readStats(
  ledger: Ledger,
  since: number,
  dismissals?: Dismissals,
): Promise<Stats> {
  const byCheck = new Map<string, CheckStats>();
  const totals = { turns: 0, flaggedUnreviewed: 0, costUsd: 0 };
  const byStatus = new Map<string, number>();
  const docks: number[] = [];
  const sum = { runs: 0, rows: 0, fires: 0, abstained: 0, cached: 0, input: 0, output: 0 };
  await ledger.scan({ since }, ({ row, copies }) => {
    const isSkipped = row.status === "skipped";
    const key = isSkipped && row.skipReason ? `skipped:${row.skipReason}` : row.status;
    byStatus.set(key, (byStatus.get(key) ?? 0) + 1);
    sum.runs++;
    sum.rows += copies;
    if (!isSkipped) sum.fires++;
    if (!isSkipped && row.abstainedFindings) sum.abstained++;
    if (row.timeToDockMs !== undefined) docks.push(row.timeToDockMs);
    if (row.usage) {
      sum.cached += row.usage.cacheRead;
      sum.input += row.usage.input + row.usage.cacheRead + row.usage.cacheWrite;
      sum.output += row.usage.output;
    }
    if (row.sessionKey !== CONTROL_SESSION) totals.turns++;
    totals.costUsd += row.costUsd ?? 0;
    if (row.findings.length === 0) return;
    if (row.skipReason ?? row.suspendReason ?? row.error) totals.flaggedUnreviewed++;
    for (const finding of row.findings) tally(byCheck, finding, dismissals);
  });
  const times = new Float64Array(docks);
  return {
    fires: sum.fires,
    byStatus: Object.fromEntries(byStatus),
    escalationRate: 0,
    fixYield: 0,
    abstainRate: share(sum.abstained, sum.fires),
    warmRatio: share(sum.cached, sum.input),
    p50TimeToDockMs: percentile(times, 0.5),
    p95TimeToDockMs: percentile(times, 0.95),
    rowsPerTurn: share(sum.rows, sum.runs),
    ...totals,
    tokens: sum.input + sum.output,
    byCheck: Object.fromEntries(byCheck),
  };
}
