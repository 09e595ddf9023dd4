import { ASSUMED_USD } from "../admission/month.ts";
import type { SpendingStatus } from "../admission/spending.ts";
import type { Config } from "../config/schema.ts";
import { dollars, whole } from "./present/figures.ts";
import { type Problem, problem, setCommand, setEntryCommand } from "./problem.ts";

/** Set while a budget lets no turn be reviewed, or only doubtful ones. */
export function budgetSpent(config: Config, status: SpendingStatus): Problem | undefined {
  const { governorMode, today, monthlyBudget: month } = status;
  const isThrottled = month?.paysFor === "doubtful" && governorMode !== "skip";
  if (month && (isThrottled || month.paysFor === "none"))
    return problem(
      "budget-spent",
      `The plugin has used ${dollars(month.usedUsd)} of this month's ${dollars(month.usd)}, which is ${isThrottled ? "nearly all that it may by now, so only doubtful turns are reviewed" : "all that it may by now, so reviews are paused"}. Wait, or raise the budget.`,
      setEntryCommand("config.monthlyBudgetUsd", Math.ceil(2 * Math.max(month.usd, month.usedUsd))),
    );
  if (governorMode !== "skip") return undefined;
  return problem(
    "budget-spent",
    `Reviews have used ${whole(today.tokens)} of today's ${whole(config.dailyTokenBudget ?? 0)} tokens and are paused. Wait, or raise the budget.`,
    setEntryCommand("config.dailyTokenBudget", Math.ceil(4 * today.tokens)),
  );
}

/** `key` is where the host's config takes the model's price, if it lists the model. */
export function unpricedModel(model: string, key?: string): Problem {
  const cause = `The reviewer ${model} has no price, so monthlyBudgetUsd counts ${dollars(ASSUMED_USD)} for each million of its tokens.`;
  return key
    ? problem(
        "unpriced-model",
        `${cause} Give its real prices, in dollars for a million tokens, in place of these.`,
        setCommand(key, { input: 3, output: 15, cacheRead: 0.3, cacheWrite: 3.75 }),
      )
    : problem(
        "unpriced-model",
        `${cause} Give it a cost under models.providers. If a subscription pays for it, use dailyTokenBudget instead.`,
        "openclaw config get models.providers",
      );
}
