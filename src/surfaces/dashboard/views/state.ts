import { isReviewing, layersOf } from "../../../config/policy.ts";
import type { Config } from "../../../config/schema.ts";
import type { Outcome } from "../../../ledger/traits.ts";
import { ago, compact, whole } from "../../present/figures.ts";
import { causeOf, setEntryCommand } from "../../problem.ts";
import type { Status } from "../../status.ts";
import { monthlyBudgetOf, throttleOf } from "../../present/spend.ts";
import { clip, html, type Markup } from "../html.ts";
import type { Notice } from "./page.ts";
import { icon } from "./parts.ts";

const ACTIVITIES: Record<Config["review"], string> = {
  "every-turn": "Reviewing turns",
  risky: "Reviewing risky turns",
  never: "Checks only",
};

export function stateBadge(status: Status, config: Config): Markup {
  const state = (look: Outcome, label: string) =>
    html`<span class="badge state ${look}">${icon(look)}${label}</span>`;
  if (!status.enabled) return state("skipped", "Switched off");
  if (status.suspended) return state("suspended", "Suspended");
  if (status.problems.length > 0) return state("flagged", "Needs attention");
  const varies = layersOf(config).some(({ review }) => review && review !== config.review);
  return state("clean", varies ? "Reviewing by policy" : ACTIVITIES[config.review]);
}

/** Whatever keeps turns from being reviewed, each with its fix. */
export function obstacles({ enabled, suspended, suspendReason, problems }: Status): Notice[] {
  const isExplained = problems.some(({ code }) => code === "control-unreadable");
  return [
    !enabled && {
      text: "The plugin is switched off, so no turn is checked. To switch it on, run:",
      run: setEntryCommand("config.enabled", true),
    },
    suspended &&
      !isExplained && {
        text: `Reviews are suspended (${clip(suspendReason ?? "", 500)}). To go on, run:`,
        run: "openclaw fractal resume",
      },
    ...problems.map((problem) => ({ text: causeOf(problem), run: problem.fix })),
  ].filter((notice) => notice !== false);
}

export function vitals(status: Status, config: Config, now: number): string[] {
  const { lastTurnAt, today, bucketRemaining, governorMode, breakerState } = status;
  const budget = config.dailyTokenBudget;
  const spending = [
    `${whole(bucketRemaining)} of ${whole(config.maxSpawnsPerHour)} hourly reviews left`,
    budget !== undefined && `${compact(today.tokens)} of ${compact(budget)} tokens this UTC day`,
    monthlyBudgetOf(status),
    governorMode === "triage-only" && throttleOf(status),
    breakerState.state === "half-open" && "After three failures, the next review is a probe",
  ];
  return [
    lastTurnAt ? `Last turn ${ago(Date.parse(lastTurnAt), now)}` : "No turn seen yet",
    ...(isReviewing(config) ? spending : []),
  ].filter((fact) => fact !== false);
}
