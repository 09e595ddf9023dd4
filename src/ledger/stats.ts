import type { Dismissals } from "./dismissals.ts";
import type { Ledger } from "./ledger.ts";
import { percentile } from "./percentile.ts";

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
  /** The `clean` rows whose reviewer objected and proved nothing. */
  unproven: number;
  tokens: number;
  costUsd: number;
  /** By check id, with the reviewer's findings under `reviewer`. */
  byCheck: Record<string, CheckStats>;
}

const share = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);

function tally(findingIds: string[], dismissals?: Dismissals): CheckStats {
  const stats = { findings: findingIds.length, wrong: 0, handled: 0 };
  for (const id of findingIds) {
    const dismissal = dismissals?.get(id);
    if (dismissal) stats[dismissal.as]++;
  }
  return { ...stats, dismissedShare: share(stats.wrong + stats.handled, stats.findings) };
}

export async function readStats(
  ledger: Ledger,
  since: number,
  dismissals?: Dismissals,
): Promise<Stats> {
  const { sum, byStatus, findingIds, docks } = await ledger.totals(since);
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
    turns: sum.turns,
    flaggedUnreviewed: sum.flaggedUnreviewed,
    unproven: sum.unproven,
    costUsd: sum.costUsd,
    tokens: sum.input + sum.output,
    byCheck: Object.fromEntries(
      [...findingIds].map(([check, ids]) => [check, tally(ids, dismissals)]),
    ),
  };
}
