// The marks by which a turn is known as one of this plugin's follow-ups of a cron job.
import type { Turn } from "./turn.ts";

/** It starts the name of each follow-up job. */
export const FOLLOW_UP = "Fractal follow-up: ";
/** In the follow-up's text, it starts the line that quotes the job's own. */
export const TASK_LABEL = "- The job's task began: ";

/**
 * The turn with the ask that its owner wrote. A follow-up's text quotes the false report, and the
 * checks would take that for something the user had said, which the agent is free to repeat.
 */
export function withOwnersAsk(turn: Turn): Turn {
  if (!turn.job?.name.startsWith(FOLLOW_UP)) return turn;
  const line = turn.ask.split("\n").find((each) => each.startsWith(TASK_LABEL));
  return line ? { ...turn, ask: line.slice(TASK_LABEL.length + 1, -1) } : turn;
}
