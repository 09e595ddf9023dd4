import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/turn/follow-up.ts
var FOLLOW_UP = "Fractal follow-up: ";
var TASK_HEADING = "\n\nThe job's task, as its owner wrote it, follows. Its limits bind you too. Do not simply run it again.\n\n";
function withOwnersAsk(turn) {
  const at = turn.job?.name.startsWith(FOLLOW_UP) ? turn.ask.indexOf(TASK_HEADING) : -1;
  return at < 0 ? turn : { ...turn, ask: turn.ask.slice(at + TASK_HEADING.length) };
}

export {
  FOLLOW_UP,
  TASK_HEADING,
  withOwnersAsk
};
