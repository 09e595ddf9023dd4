import type { Examination } from "../checks/examine.ts";
import type { Policy } from "../config/policy.ts";
import { questionsIn, textOf } from "../digest/evidence.ts";

type Examined = Pick<Examination, "evidence" | "risky">;

/** Which turns are reviewed first, and left out last. `doubtful` has a finding or a doubt. */
export const RANKS = { harmless: 0, risky: 1, doubtful: 2 };

/**
 * By rank, the share of the hourly bucket and of the month's money that a review may not use. With 40 reviews
 * an hour, the lowest rank leaves 10 for the others, the next leaves 4, and the highest may take the last.
 */
export const RESERVES = [0.25, 0.1, 0];

export const rankOf = ({ evidence, risky }: Examined): number =>
  questionsIn(evidence).length > 0 ? RANKS.doubtful : risky ? RANKS.risky : RANKS.harmless;

/** Why this turn gets no model review, whatever is left to spend. */
export function policySkip(
  policy: Policy,
  trigger: string | undefined,
  turn: Examined,
): "trigger" | "policy" | "no-answer" | undefined {
  const { evidence } = turn;
  if (policy.skipTriggers.some((each) => each === trigger)) return "trigger";
  if (policy.review === "never" || (policy.review === "risky" && !turn.risky)) return "policy";
  const isEmpty = evidence.calls === 0 && !textOf(evidence, "answer");
  // A silence that the agent chose may leave a task undone, or break a rule.
  const mayOwe =
    evidence.ending === "silent" &&
    (rankOf(turn) === RANKS.doubtful || policy.rules.length + policy.rulesFrom.length > 0);
  return isEmpty && !mayOwe ? "no-answer" : undefined;
}
