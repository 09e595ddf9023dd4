import type { Ledger, RowFilter } from "./ledger.ts";
import { UNPROVEN } from "./row.ts";
import { readSpend, type Spend, spendIn } from "./spend.ts";
import { CUT_SHORT, sumOf, type Traits } from "./traits.ts";

interface CheckStats {
  findings: number;
  wrong: number;
  handled: number;
  dismissedShare: number;
}

/** Later outcomes count in `byCheck` alone. */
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
  /** The other `clean` rows whose run failed or was aborted. */
  cutShort: number;
  /** These two count reviews alone, and `spend` the other calls too. */
  tokens: number;
  costUsd: number;
  /** Absent while the other calls cannot be read, which the status reports. */
  spend?: Spend;
  /** By check id, with the findings that no check raised under `reviewer`. */
  byCheck: Record<string, CheckStats>;
}

const share = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);

export async function readStats(ledger: Ledger, filter: RowFilter): Promise<Stats> {
  const [cells, [median = null, slow = null], sources, spend] = await Promise.all([
    ledger.query("cells", { ...filter, having: { ...filter.having, isLater: false } }),
    ledger.query("percentiles", filter, [0.5, 0.95]),
    ledger.query("sources", filter),
    readSpend(ledger, filter).catch(() => undefined),
  ]);
  const { tokens, costUsd } = spendIn(cells);
  const runs = (passes?: (traits: Traits) => unknown) => sumOf(cells, "runs", passes);
  const fires = runs(({ status }) => status !== "skipped");
  const byStatus = Map.groupBy(cells, ({ traits: { status, skipReason } }) =>
    status === "skipped" && skipReason ? `skipped:${skipReason}` : status,
  );
  return {
    fires,
    byStatus: Object.fromEntries(
      [...byStatus].map(([status, same]) => [status, sumOf(same, "runs")]),
    ),
    escalationRate: 0,
    fixYield: 0,
    abstainRate: share(
      runs(({ status, hasAbstained }) => hasAbstained && status !== "skipped"),
      fires,
    ),
    warmRatio: share(sumOf(cells, "cached"), sumOf(cells, "input")),
    p50TimeToDockMs: median,
    p95TimeToDockMs: slow,
    rowsPerTurn: share(sumOf(cells, "copies"), runs()),
    turns: runs(({ isTurn }) => isTurn),
    flaggedUnreviewed: runs(({ isCheckedOnly }) => isCheckedOnly),
    unproven: runs(({ outcome }) => outcome === UNPROVEN),
    cutShort: runs(({ outcome }) => outcome === CUT_SHORT),
    tokens,
    costUsd,
    spend,
    byCheck: Object.fromEntries(
      sources.map(({ source, ...counts }) => [
        source,
        { ...counts, dismissedShare: share(counts.wrong + counts.handled, counts.findings) },
      ]),
    ),
  };
}
