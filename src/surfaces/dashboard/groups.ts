import { setImmediate as yieldToLoop } from "node:timers/promises";
import type { Dismissals } from "../../ledger/dismissals.ts";
import { type Finding, standingIn } from "../../ledger/row.ts";
import { findingKey } from "../../ledger/same-finding.ts";
import type { Entry } from "../../ledger/segment.ts";

const FINDINGS_PER_TICK = 200;

export interface Group {
  /** The newest finding, which stands for the others, and its time. */
  latest: Finding;
  at: number;
  turns: Set<Entry>;
  findingIds: Set<string>;
  dismissed: number;
}

export const openIn = (group: Group): number => group.findingIds.size - group.dismissed;

/** Every finding that stands, in exactly one group. Groups with the most open findings come first. */
export async function groupFindings(entries: Entry[], dismissals: Dismissals): Promise<Group[]> {
  const groups = new Map<string, Group>();
  let seen = 0;
  for (const entry of entries) {
    for (const finding of standingIn(entry.row)) {
      const key = findingKey(finding);
      const group: Group = groups.get(key) ?? {
        latest: finding,
        at: entry.at,
        turns: new Set(),
        findingIds: new Set(),
        dismissed: 0,
      };
      groups.set(key, group);
      group.turns.add(entry);
      if (dismissals.has(finding.id) && !group.findingIds.has(finding.id)) group.dismissed++;
      group.findingIds.add(finding.id);
      if (++seen % FINDINGS_PER_TICK === 0) await yieldToLoop();
    }
  }
  return [...groups.values()].sort((a, b) => openIn(b) - openIn(a) || b.at - a.at);
}
