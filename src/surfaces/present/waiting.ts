// How every surface words the turns that have no row yet.
import { count } from "./figures.ts";

export const turnsWaiting = (turns: number): string =>
  `${count(turns, "turn")} ${turns === 1 ? "is waiting for its result" : "are waiting for their results"}, and may still be flagged.`;

export const runWaiting = (runId: string): string =>
  `The run ${runId} is waiting for its result. Look again in a moment.`;
