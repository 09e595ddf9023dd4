import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  dotted
} from "./chunk-PM4MGTBD.js";
import {
  compact,
  count,
  dollars
} from "./chunk-HKTUJFLL.js";
import {
  totalTokens
} from "./chunk-3AP7WWYE.js";

// src/surfaces/present/spend.ts
var pricedOf = ({ costUsd = 0, unpricedTokens, isEstimate }) => !costUsd && unpricedTokens ? "price unknown" : `${isEstimate ? "about " : ""}${dollars(costUsd)}`;
var unpricedOf = ({ costUsd, unpricedTokens }) => costUsd && unpricedTokens ? `+ ${compact(unpricedTokens)} tokens unpriced` : "";
var costOf = (cost) => `${pricedOf(cost)} ${unpricedOf(cost)}`.trim();
var anyCostOf = (cost) => cost.costUsd || cost.unpricedTokens ? costOf(cost) : "";
var costOfRow = ({ usage, costUsd, usageEstimated: isEstimate }) => anyCostOf({ costUsd, isEstimate, unpricedTokens: costUsd ? 0 : usage && totalTokens(usage) });
var usesOf = ({ reviews, otherCalls, tokens, isEstimate }) => [
  count(reviews, "review"),
  ...otherCalls ? [count(otherCalls, "other call")] : [],
  `${isEstimate ? "about " : ""}${count(tokens, "token")}`
];
var spendOf = (spend) => spend ? dotted(...usesOf(spend), costOf(spend)) : "not known just now";
var monthlyBudgetOf = ({ monthlyBudget: month }) => !!month && `${dollars(month.usedUsd)} of ${dollars(month.usd)} used this month`;
function throttleOf({ governorMode, monthlyBudget }) {
  if (governorMode === "full") return false;
  const kept = monthlyBudget?.paysFor === "doubtful" ? "doubtful" : "risky";
  return `Ahead of the budget: ${governorMode === "skip" ? "no" : `only ${kept}`} turns are reviewed`;
}

export {
  pricedOf,
  unpricedOf,
  costOf,
  anyCostOf,
  costOfRow,
  usesOf,
  spendOf,
  monthlyBudgetOf,
  throttleOf
};
