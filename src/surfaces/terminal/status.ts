import type { Diagnosis } from "../doctor.ts";
import { ago, count, whole } from "../present/figures.ts";
import { monthlyBudgetOf, spendOf, throttleOf } from "../present/spend.ts";
import { stateOf } from "../present/state.ts";
import { dotted } from "../present/text.ts";
import { causeOf, type Problem } from "../problem.ts";
import type { Status } from "../status.ts";
import { blocks, type Screen } from "./screen.ts";

export const problemBlocks = (problems: Problem[], screen: Screen, mark = "✗"): string[][] =>
  problems.map((problem) => [
    ...screen.prose(causeOf(problem), `${mark} `),
    screen.command(problem.fix, "    "),
  ]);

/** `isLive` says that a running service gave the status, and not its files. */
export function statusLines(
  status: Status,
  isLive: boolean,
  screen: Screen,
  now: number,
): string[] {
  const { queue, lastTurnAt, today, dailyTokenBudget, problems } = status;
  const state = stateOf(status);
  const isWorking = isLive && state === "on";
  const waiting = queue.depth - queue.running;
  const inQueue = dotted(
    queue.running && `${whole(queue.running)} in review`,
    waiting > 0 && `${whole(waiting)} waiting`,
    queue.unwritten && `${count(queue.unwritten, "row")} not yet written`,
  );
  return blocks(
    screen.fields([
      [
        "State",
        [state === "on" && !isLive ? "on, but not running" : state, isWorking ? "green" : "yellow"],
      ],
      ["Last turn", lastTurnAt ? ago(lastTurnAt, now) : "none seen"],
      ["Queue", inQueue || "empty"],
      ["Today", spendOf(status.spend?.today)],
      ["This month", spendOf(status.spend?.month)],
      [
        "Allowance",
        dotted(
          `${count(status.bucketRemaining, "review")} left this hour`,
          dailyTokenBudget !== undefined &&
            `${whole(today.tokens)} of ${whole(dailyTokenBudget)} tokens used this UTC day`,
          monthlyBudgetOf(status),
          throttleOf(status),
        ),
      ],
    ]),
    ...problemBlocks(problems, screen),
    problems.length === 0 && !(isWorking && lastTurnAt)
      ? screen.prose(["For what to do next: openclaw fractal doctor", "dim"])
      : [],
  );
}

export function doctorLines({ problems, warnings, notes }: Diagnosis, screen: Screen): string[] {
  const title =
    problems.length === 0
      ? screen.prose(
          [warnings.length > 0 ? "Nothing stops reviews." : "Nothing is wrong.", "green"],
          "✓ ",
        )
      : screen.prose([`${count(problems.length, "problem")} found`, "bold"]);
  return blocks(
    title,
    ...problemBlocks(problems, screen),
    ...problemBlocks(warnings, screen, "!"),
    notes.flatMap((note) => screen.prose(note)),
    problems.length > 0 ? screen.prose(["Then run this command again.", "dim"]) : [],
  );
}
