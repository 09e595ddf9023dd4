// How every surface words money. What has no known price is said to have none, and is never shown as zero.
import type { SpendingStatus } from "../../admission/spending.ts";
import { type Row, totalTokens } from "../../ledger/row.ts";
import type { Spend } from "../../ledger/spend.ts";
import { compact, count, dollars } from "./figures.ts";
import { dotted } from "./text.ts";

type Cost = Partial<Pick<Spend, "costUsd" | "unpricedTokens" | "isEstimate">>;

/** The sum of what has a price. */
export const pricedOf = ({ costUsd = 0, unpricedTokens, isEstimate }: Cost): string =>
  !costUsd && unpricedTokens ? "price unknown" : `${isEstimate ? "about " : ""}${dollars(costUsd)}`;

/** What that sum leaves out, if it is not the whole. */
export const unpricedOf = ({ costUsd, unpricedTokens }: Cost): string =>
  costUsd && unpricedTokens ? `+ ${compact(unpricedTokens)} tokens unpriced` : "";

/** As in "about $0.25 + 58.1K tokens unpriced". */
export const costOf = (cost: Cost): string => `${pricedOf(cost)} ${unpricedOf(cost)}`.trim();

/** `costOf`, but empty if nothing was spent. */
export const anyCostOf = (cost: Cost): string =>
  cost.costUsd || cost.unpricedTokens ? costOf(cost) : "";

/** What one turn's review cost. */
export const costOfRow = ({ usage, costUsd, usageEstimated: isEstimate }: Row): string =>
  anyCostOf({ costUsd, isEstimate, unpricedTokens: costUsd ? 0 : usage && totalTokens(usage) });

/** What the money went on. */
export const usesOf = ({ reviews, otherCalls, tokens, isEstimate }: Spend): string[] => [
  count(reviews, "review"),
  ...(otherCalls ? [count(otherCalls, "other call")] : []),
  `${isEstimate ? "about " : ""}${count(tokens, "token")}`,
];

/** The status has no spend while the ledger cannot be read. */
export const spendOf = (spend: Spend | undefined): string =>
  spend ? dotted(...usesOf(spend), costOf(spend)) : "not known just now";

export const monthlyBudgetOf = ({ monthlyBudget: month }: SpendingStatus): string | false =>
  !!month && `${dollars(month.usedUsd)} of ${dollars(month.usd)} used this month`;

/** Which turns a budget still lets be reviewed, unless it is all of them. */
export function throttleOf({ governorMode, monthlyBudget }: SpendingStatus): string | false {
  if (governorMode === "full") return false;
  const kept = monthlyBudget?.paysFor === "doubtful" ? "doubtful" : "risky";
  return `Ahead of the budget: ${governorMode === "skip" ? "no" : `only ${kept}`} turns are reviewed`;
}
