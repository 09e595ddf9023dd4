import { isTurn, isUnproven, standingIn } from "./row.ts";
import type { Entry, Segment } from "./segment.ts";

export const BLOCK_ROWS = 256;

/** What can be added up over rows, in a form in which two sets of rows can be merged. */
export class Totals {
  readonly sum = {
    runs: 0,
    rows: 0,
    fires: 0,
    turns: 0,
    abstained: 0,
    unproven: 0,
    flaggedUnreviewed: 0,
    cached: 0,
    input: 0,
    output: 0,
    costUsd: 0,
  };
  readonly byStatus = new Map<string, number>();
  /** By check. Ids are kept rather than counts, since a finding may be dismissed later. */
  readonly findingIds = new Map<string, string[]>();
  readonly docks: number[] = [];
  earliestAt = Infinity;
  latestAt = -Infinity;

  add({ row, at, copies }: Entry): void {
    const { sum } = this;
    const isSkipped = row.status === "skipped";
    this.#countStatus(isSkipped && row.skipReason ? `skipped:${row.skipReason}` : row.status, 1);
    this.earliestAt = Math.min(this.earliestAt, at);
    this.latestAt = Math.max(this.latestAt, at);
    sum.runs++;
    sum.rows += copies;
    if (!isSkipped) sum.fires++;
    if (!isSkipped && row.abstainedFindings) sum.abstained++;
    if (row.timeToDockMs !== undefined) this.docks.push(row.timeToDockMs);
    if (row.usage) {
      sum.cached += row.usage.cacheRead;
      sum.input += row.usage.input + row.usage.cacheRead + row.usage.cacheWrite;
      sum.output += row.usage.output;
    }
    if (isUnproven(row)) sum.unproven++;
    if (isTurn(row)) sum.turns++;
    sum.costUsd += row.costUsd ?? 0;
    if (row.findings.length === 0) return;
    if (row.skipReason ?? row.suspendReason ?? row.error) sum.flaggedUnreviewed++;
    for (const finding of standingIn(row))
      this.#idsOf(finding.check ?? "reviewer").push(finding.id);
  }

  merge(block: Totals): void {
    for (const key of Object.keys(this.sum) as (keyof Totals["sum"])[]) {
      this.sum[key] += block.sum[key];
    }
    for (const [status, count] of block.byStatus) this.#countStatus(status, count);
    for (const [check, ids] of block.findingIds) {
      const merged = this.#idsOf(check);
      for (const id of ids) merged.push(id);
    }
    this.docks.push(...block.docks);
    this.earliestAt = Math.min(this.earliestAt, block.earliestAt);
    this.latestAt = Math.max(this.latestAt, block.latestAt);
  }

  #countStatus(status: string, count: number): void {
    this.byStatus.set(status, (this.byStatus.get(status) ?? 0) + count);
  }

  #idsOf(check: string): string[] {
    let ids = this.findingIds.get(check);
    if (!ids) this.findingIds.set(check, (ids = []));
    return ids;
  }
}

/** By a block's first entry, so that they go when the file is read afresh. */
const kept = new WeakMap<Entry, { length: number; replaced: number; totals: Totals }>();

function sumOf(entries: Entry[], since: number): Totals {
  const totals = new Totals();
  for (const entry of entries.toReversed()) {
    if (!entry.isReplaced && entry.at >= since) totals.add(entry);
  }
  return totals;
}

/**
 * Adds up a segment's rows from `since` on, newest first. Each block of rows is summed once, and
 * only a block that `since` cuts through is visited again.
 */
export function totalsOf({ entries, replaced }: Segment, since: number): Totals {
  const all = new Totals();
  for (let index = Math.ceil(entries.length / BLOCK_ROWS) - 1; index >= 0; index--) {
    const start = index * BLOCK_ROWS;
    const length = Math.min(BLOCK_ROWS, entries.length - start);
    const sumFrom = (time: number) => sumOf(entries.slice(start, start + length), time);
    const first = entries[start] as Entry;
    let block = kept.get(first);
    if (block?.length !== length || block.replaced !== replaced) {
      kept.set(first, (block = { length, replaced, totals: sumFrom(-Infinity) }));
    }
    if (block.totals.latestAt < since) continue;
    all.merge(block.totals.earliestAt >= since ? block.totals : sumFrom(since));
  }
  return all;
}
