import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/turn/follow-up.ts
var FOLLOW_UP = "Fractal follow-up: ";
var isFollowUp = (job) => job?.name.startsWith(FOLLOW_UP) === true;
var ownersJobName = (job) => isFollowUp(job) ? job.name.slice(FOLLOW_UP.length) : job.name;
var followUpOpening = (jobId) => `Follow-up of job ${jobId}.
`;
var followedIn = (ask) => /^Follow-up of job (\S{1,200})\.\n/.exec(ask)?.[1];
var TASK_HEADING = "\n\nThe job's task, as its owner wrote it, follows. Its limits bind you too. Do not simply run it again.\n\n";
function withOwnersAsk(turn) {
  const at = isFollowUp(turn.job) ? turn.ask.indexOf(TASK_HEADING) : -1;
  return at < 0 ? turn : { ...turn, ask: turn.ask.slice(at + TASK_HEADING.length) };
}

export {
  FOLLOW_UP,
  isFollowUp,
  ownersJobName,
  followUpOpening,
  followedIn,
  TASK_HEADING,
  withOwnersAsk
};
