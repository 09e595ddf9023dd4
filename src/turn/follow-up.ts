// The marks by which a turn is known as one of this plugin's follow-ups of a cron job.
import type { Turn } from "./turn.ts";

export type Job = NonNullable<Turn["job"]>;

/** It starts the name of each follow-up job. */
export const FOLLOW_UP = "Fractal follow-up: ";
export const isFollowUp = (job: { name: string } | undefined): boolean =>
  job?.name.startsWith(FOLLOW_UP) === true;

/** A job's name, or for a follow-up, that of the job which it follows up. */
export const ownersJobName = (job: { name: string }): string =>
  isFollowUp(job) ? job.name.slice(FOLLOW_UP.length) : job.name;

/** A follow-up's text opens with the id of the job that it follows up. */
export const followUpOpening = (jobId: string): string => `Follow-up of job ${jobId}.\n`;
export const followedIn = (ask: string): string | undefined =>
  /^Follow-up of job (\S{1,200})\.\n/.exec(ask)?.[1];

/** In a follow-up's text, the job's own comes after this. */
export const TASK_HEADING =
  "\n\nThe job's task, as its owner wrote it, follows. Its limits bind you too. Do not simply run it again.\n\n";

/**
 * The turn with the ask that its owner wrote. A follow-up's text quotes the false report, and the
 * checks would take that for something the user had said, which the agent is free to repeat.
 */
export function withOwnersAsk(turn: Turn): Turn {
  const at = isFollowUp(turn.job) ? turn.ask.indexOf(TASK_HEADING) : -1;
  return at < 0 ? turn : { ...turn, ask: turn.ask.slice(at + TASK_HEADING.length) };
}
