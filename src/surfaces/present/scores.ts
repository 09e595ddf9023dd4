// How every surface words a score.
import type { Score } from "../../ledger/score.ts";
import { count, percent } from "./figures.ts";

/** Jobs can share a name, and then each also gets the start of its id. */
export function nameOf({ name, key }: Score, among: Score[]): string {
  const isShared = among.some((other) => other.name === name && other.key !== key);
  return name === undefined ? key : isShared ? `${name} (${key.slice(0, 8)})` : name;
}

/** A share that is not zero never reads as 0%. */
export const shareOf = ({ share }: Score): string =>
  share === undefined ? "" : share > 0 && share < 0.005 ? "<1%" : percent(share);

export const rangeOf = ({ low, high }: Pick<Score, "low" | "high">): string =>
  low === undefined || high === undefined
    ? ""
    : `${Math.floor(100 * low)}–${Math.ceil(100 * high)}%`;

export const laterFaultsOf = ({ outcomes }: Score): string =>
  outcomes ? count(outcomes, "later fault") : "";

const TRENDS = { worse: "↑ worse", better: "↓ better", steady: "steady" };
export const trendOf = ({ trend }: Score): string => (trend ? TRENDS[trend] : "");

export const GAPS_NOTE = "A gap counts as flagged here.";

/** Empty if no group has any. */
export const laterNote = (scores: Score[]): string =>
  scores.some(({ outcomes }) => outcomes)
    ? "Later faults, of jobs and promises, are in no share."
    : "";

export const RANGE_NOTE =
  "The true share is likely (95%) within the range, and its lower end sets the order.";
