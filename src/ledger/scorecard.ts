import { ownersJobName } from "../turn/follow-up.ts";
import type { Ledger } from "./ledger.ts";
import { type Grouping, rank, type Score } from "./score.ts";
import { spendIn } from "./spend.ts";
import { type Cell, sumOf, type Traits } from "./traits.ts";

/** Names are read from the rows, so only this many jobs, the worst, get theirs. */
const NAMED_JOBS = 200;

const KEYS: Record<Grouping, (traits: Traits) => string | undefined> = {
  agent: ({ agentId }) => agentId ?? "unknown",
  model: ({ agentModel, isTurn }) => (isTurn ? (agentModel ?? "unknown") : undefined),
  job: ({ job }) => job,
};

const isFlagged = ({ scoredIn }: Traits): boolean => scoredIn.includes("flagged");
const isScored = ({ scoredIn }: Traits): boolean => scoredIn.includes("turns");
const isLaterFault = ({ scoredIn }: Traits): boolean => scoredIn.includes("outcomes");

const countsOf = (cells: Cell[] = []) => ({
  turns: sumOf(cells, "runs", isScored),
  flagged: sumOf(cells, "runs", isFlagged),
});

function costIn(cells: Cell[]) {
  const { costUsd, unpricedTokens, isEstimate } = spendIn(cells);
  return { costUsd, unpricedTokens, isEstimate };
}

function commonestIn(cells: Cell[]): string | undefined {
  const turnsWith = (fault: string) => sumOf(cells, "runs", ({ faults }) => faults.includes(fault));
  return [...new Set(cells.flatMap(({ traits }) => traits.faults))]
    .sort()
    .sort((a, b) => turnsWith(b) - turnsWith(a))[0];
}

/**
 * Scores each group's turns from `since` on, against as long a time before; with no `since`, all of them.
 * A turn that nothing read is left out, and so is a finding that was overruled or dismissed as wrong.
 */
export async function readScorecards<By extends Grouping>(
  ledger: Ledger,
  groupings: readonly By[],
  since: number | undefined,
  now: number,
): Promise<Record<By, Score[]>> {
  const having = { isListed: true, isRead: true };
  const [recent, earlier] = await Promise.all([
    ledger.query("cells", { having, since }),
    since === undefined
      ? []
      : ledger.query("cells", { having, since: 2 * since - now, until: since - 1 }),
  ]);
  async function scoresBy(by: By): Promise<Score[]> {
    const grouped = (cells: Cell[]) => Map.groupBy(cells, ({ traits }) => KEYS[by](traits));
    const [groups, before] = [grouped(recent), grouped(earlier)];
    const scores = rank(
      [...groups].flatMap(([key, cells]) =>
        key === undefined
          ? []
          : {
              key,
              ...countsOf(cells),
              outcomes: by === "model" ? undefined : sumOf(cells, "runs", isLaterFault),
              reviewed: sumOf(cells, "runs", (traits) => traits.isReviewed && isScored(traits)),
              commonest: commonestIn(cells),
              before: countsOf(before.get(key)),
              ...costIn(cells),
            },
      ),
    );
    if (by !== "job" || scores.length === 0) return scores;
    const latest = ({ key }: Score) => Math.max(...(groups.get(key) ?? []).map(({ last }) => last));
    const rows = await ledger.query("at", scores.slice(0, NAMED_JOBS).map(latest));
    const names = rows.map(({ job, forgotten }) =>
      job && !forgotten ? ownersJobName(job) : undefined,
    );
    return scores.map((score, index) => ({ ...score, name: names[index] }));
  }
  const cards = await Promise.all(groupings.map(async (by) => [by, await scoresBy(by)]));
  return Object.fromEntries(cards);
}
