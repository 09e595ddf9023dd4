// How an agent, a model or a job is scored. The ledger's scorecards and the audit of history share it.

export const GROUPINGS = ["agent", "model", "job"] as const;
export type Grouping = (typeof GROUPINGS)[number];

export interface Counts {
  /** The agent's id, its `provider/model`, or the job's id. */
  key: string;
  /** A job's name. */
  name?: string;
  turns: number;
  flagged: number;
  /** Later outcomes with a fault. They are no turns, and so are in no share. */
  outcomes?: number;
  /** How many of the turns a model reviewed. The rest had only the checks. */
  reviewed?: number;
  /** The check, or the reviewer's kind of finding, that flagged the most rows. */
  commonest?: string;
  /** The same counts for the window before, which give the trend. */
  before?: { turns: number; flagged: number };
  /** What the reviews of these turns cost, as in a `Spend`. */
  costUsd?: number;
  unpricedTokens?: number;
  isEstimate?: boolean;
}

export interface Score extends Counts {
  /** Absent, like its range, from a group with no turn. */
  share?: number;
  /** The true share is between these, with 95% confidence. */
  low?: number;
  high?: number;
  /** Set if there were turns before. It is `steady` unless the two intervals are apart. */
  trend?: "worse" | "better" | "steady";
}

const Z = 1.96;

/** Wilson's interval, with the continuity correction. Without that, 1 of 2 would outrank 40 of 400. */
export function interval({ turns, flagged }: { turns: number; flagged: number }): [number, number] {
  const bound = (sign: number) => {
    const count = flagged + sign / 2;
    const spread = Z * Math.sqrt(count * (1 - count / turns) + Z ** 2 / 4);
    return (count + Z ** 2 / 2 + sign * spread) / (turns + Z ** 2);
  };
  return [flagged === 0 ? 0 : bound(-1), flagged === turns ? 1 : bound(1)];
}

function scoreOf(counts: Counts): Score {
  if (counts.turns === 0) return counts;
  const [low, high] = interval(counts);
  const score = { ...counts, share: counts.flagged / counts.turns, low, high };
  if (!counts.before?.turns) return score;
  const [lowBefore, highBefore] = interval(counts.before);
  return { ...score, trend: low > highBefore ? "worse" : high < lowBefore ? "better" : "steady" };
}

/** Scores the groups that have turns or later faults, worst first by `low`, so that a few unlucky turns do not top the list. */
export const rank = (groups: Counts[]): Score[] =>
  groups
    .filter(({ turns, outcomes }) => turns > 0 || outcomes)
    .map(scoreOf)
    .sort(
      (a, b) =>
        (b.low ?? 0) - (a.low ?? 0) ||
        (b.outcomes ?? 0) - (a.outcomes ?? 0) ||
        b.turns - a.turns ||
        (a.key < b.key ? -1 : 1),
    );
