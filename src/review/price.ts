// What a model call used and cost, where the host does not say.
import { causeIn } from "../ledger/failure-cause.ts";
import { totalTokens, type Usage } from "../ledger/row.ts";
import type { Spent } from "../ledger/spend.ts";
import { estimateUsage, NO_USAGE, type Rates, type ReviewResult } from "./reviewer.ts";

/** Undefined unless every kind of token that was used has a rate. A price of zero is no price. */
export function priceOf(usage: Usage, rates: Rates = {}): number | undefined {
  let cost = 0;
  for (const kind of ["input", "output", "cacheRead", "cacheWrite"] as const) {
    if (usage[kind] > 0) cost += (usage[kind] * (rates[kind] ?? NaN)) / 1e6;
  }
  return cost || undefined;
}

/** The host's own figures come first. `request` is all the text that the model was sent. */
export function spentOn(
  call: Pick<ReviewResult, "usage" | "costUsd" | "rates" | "reply" | "error">,
  request: string,
): Spent & { usage: Usage } {
  // A provider does not charge for a request that it answers with an error status.
  const known = call.usage ?? (causeIn(call.error ?? "").status ? NO_USAGE : undefined);
  const usage = known ?? estimateUsage(request, call.reply);
  return {
    usage,
    tokens: totalTokens(usage),
    costUsd: call.costUsd || priceOf(usage, call.rates),
    isEstimate: known ? undefined : true,
  };
}
