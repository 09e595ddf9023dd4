import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  blocks
} from "./chunk-VEA6KRU2.js";
import {
  stateOf
} from "./chunk-WZ5QRQC4.js";
import {
  monthlyBudgetOf,
  spendOf,
  throttleOf
} from "./chunk-N5Q6AJRG.js";
import {
  dotted
} from "./chunk-PM4MGTBD.js";
import {
  causeOf
} from "./chunk-C25RYSFX.js";
import {
  ago,
  count,
  whole
} from "./chunk-HKTUJFLL.js";

// src/surfaces/terminal/status.ts
var problemBlocks = (problems, screen, mark = "\u2717") => problems.map((problem) => [
  ...screen.prose(causeOf(problem), `${mark} `),
  screen.command(problem.fix, "    ")
]);
function statusLines(status, isLive, screen, now) {
  const { queue, lastTurnAt, today, dailyTokenBudget, problems } = status;
  const state = stateOf(status);
  const isWorking = isLive && state === "on";
  const waiting = queue.depth - queue.running;
  const inQueue = dotted(
    queue.running && `${whole(queue.running)} in review`,
    waiting > 0 && `${whole(waiting)} waiting`,
    queue.unwritten && `${count(queue.unwritten, "row")} not yet written`
  );
  return blocks(
    screen.fields([
      [
        "State",
        [state === "on" && !isLive ? "on, but not running" : state, isWorking ? "green" : "yellow"]
      ],
      ["Last turn", lastTurnAt ? ago(lastTurnAt, now) : "none seen"],
      ["Queue", inQueue || "empty"],
      ["Today", spendOf(status.spend?.today)],
      ["This month", spendOf(status.spend?.month)],
      [
        "Allowance",
        dotted(
          `${count(status.bucketRemaining, "review")} left this hour`,
          dailyTokenBudget !== void 0 && `${whole(today.tokens)} of ${whole(dailyTokenBudget)} tokens used this UTC day`,
          monthlyBudgetOf(status),
          throttleOf(status)
        )
      ]
    ]),
    ...problemBlocks(problems, screen),
    problems.length === 0 && !(isWorking && lastTurnAt) ? screen.prose(["For what to do next: openclaw fractal doctor", "dim"]) : []
  );
}
function doctorLines({ problems, warnings, notes }, screen) {
  const title = problems.length === 0 ? screen.prose(
    [warnings.length > 0 ? "Nothing stops reviews." : "Nothing is wrong.", "green"],
    "\u2713 "
  ) : screen.prose([`${count(problems.length, "problem")} found`, "bold"]);
  return blocks(
    title,
    ...problemBlocks(problems, screen),
    ...problemBlocks(warnings, screen, "!"),
    notes.flatMap((note) => screen.prose(note)),
    problems.length > 0 ? screen.prose(["Then run this command again.", "dim"]) : []
  );
}

export {
  problemBlocks,
  statusLines,
  doctorLines
};
