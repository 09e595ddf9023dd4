import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/ledger/score.ts
var GROUPINGS = ["agent", "model", "job"];
var Z = 1.96;
function interval({ turns, flagged }) {
  const bound = (sign) => {
    const count = flagged + sign / 2;
    const spread = Z * Math.sqrt(count * (1 - count / turns) + Z ** 2 / 4);
    return (count + Z ** 2 / 2 + sign * spread) / (turns + Z ** 2);
  };
  return [flagged === 0 ? 0 : bound(-1), flagged === turns ? 1 : bound(1)];
}
function scoreOf(counts) {
  if (counts.turns === 0) return counts;
  const [low, high] = interval(counts);
  const score = { ...counts, share: counts.flagged / counts.turns, low, high };
  if (!counts.before?.turns) return score;
  const [lowBefore, highBefore] = interval(counts.before);
  return { ...score, trend: low > highBefore ? "worse" : high < lowBefore ? "better" : "steady" };
}
var rank = (groups) => groups.filter(({ turns, outcomes }) => turns > 0 || outcomes).map(scoreOf).sort(
  (a, b) => (b.low ?? 0) - (a.low ?? 0) || (b.outcomes ?? 0) - (a.outcomes ?? 0) || b.turns - a.turns || (a.key < b.key ? -1 : 1)
);

export {
  GROUPINGS,
  interval,
  rank
};
