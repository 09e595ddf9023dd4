import { setImmediate as yieldToLoop } from "node:timers/promises";
import type { Dismissals } from "../../ledger/dismissals.ts";
import type { Finding } from "../../ledger/row.ts";
import type { Entry } from "../../ledger/segment.ts";
import { TURN_PATH } from "../../review/evidence.ts";

/** The share of their words that two claims must have in common. */
const MIN_OVERLAP = 0.5;
/** Comparing is quadratic. Past this many wordings, a claim joins only its exact repeats. */
const MAX_COMPARED_WORDINGS = 1_000;
const MAX_CLAIM_CHARS = 600;
const FINDINGS_PER_TICK = 200;

/** What nearly every claim says, whatever it is about. */
const FILLER = new Set(
  "the and but that this was were has had have with for from not its although though while agent answer reply turn record result say said claim claimed report reported show".split(
    " ",
  ),
);

export interface Group {
  /** The newest finding, which stands for the others, and its time. */
  latest: Finding;
  at: number;
  turns: Set<Entry>;
  findingIds: Set<string>;
  dismissed: number;
}

export const namesFile = ({ path }: Finding): boolean => path !== TURN_PATH && path !== "";

/** Figures are left out, since they change from one repeat to the next. */
function wordsOf(claim: string): Set<string> {
  const text = claim.slice(0, MAX_CLAIM_CHARS).toLowerCase();
  const words = text.match(/\p{Script=Han}|[^\P{L}\p{Script=Han}]{3,}/gu) ?? [];
  const stems = words.map((word) => (FILLER.has(word) ? word : word.replace(/s$/, "")));
  return new Set(stems.filter((word) => !FILLER.has(word)));
}

function isAlike(some: Set<string>, others: Set<string>): boolean {
  let shared = 0;
  for (const word of some) if (others.has(word)) shared++;
  return shared >= MIN_OVERLAP * (some.size + others.size - shared);
}

/**
 * A check's findings belong together, as do a reviewer's of one kind about one file. Most of a
 * reviewer's findings name only the turn, so those are told apart by the words of their claims.
 */
function createKeyer(): (finding: Finding) => string {
  const keys = new Map<string, string>();
  const leaders: { kind: string; words: Set<string>; key: string }[] = [];
  return (finding) => {
    const { check, kind, path, claim } = finding;
    if (check) return `check\n${check}\n${path}`;
    if (namesFile(finding)) return `file\n${kind}\n${path}`;
    const words = wordsOf(claim);
    const wording = `claim\n${kind}\n${[...words].join(" ") || claim}`;
    if (words.size > 0 && !keys.has(wording) && keys.size < MAX_COMPARED_WORDINGS) {
      const leader = leaders.find((other) => other.kind === kind && isAlike(other.words, words));
      if (!leader) leaders.push({ kind, words, key: wording });
      keys.set(wording, leader?.key ?? wording);
    }
    return keys.get(wording) ?? wording;
  };
}

export const openIn = (group: Group): number => group.findingIds.size - group.dismissed;

/** Every finding in exactly one group. Groups with the most open findings come first. */
export async function groupFindings(entries: Entry[], dismissals: Dismissals): Promise<Group[]> {
  const keyOf = createKeyer();
  const groups = new Map<string, Group>();
  let seen = 0;
  for (const entry of entries) {
    for (const finding of entry.row.findings) {
      const key = keyOf(finding);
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
