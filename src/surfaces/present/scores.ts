// How every surface words a score.
import type { Score } from "../../ledger/score.ts";
import { percent } from "./figures.ts";

export const nameOf = ({ name, key }: Score): string => name ?? key;

/** A share that is not zero never reads as 0%. */
export const shareOf = ({ share }: Score): string =>
  share > 0 && share < 0.005 ? "<1%" : percent(share);

export const rangeOf = ({ low, high }: Score): string =>
  `${Math.floor(100 * low)}–${Math.ceil(100 * high)}%`;

const TRENDS = { worse: "↑ worse", better: "↓ better", steady: "steady" };
export const trendOf = ({ trend }: Score): string => (trend ? TRENDS[trend] : "");

export const RANGE_NOTE =
  "The true share is likely (95%) within the range, and its lower end sets the order.";
