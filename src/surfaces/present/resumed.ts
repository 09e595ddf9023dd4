// What `resume` answers.
import { type Problem, SWITCHED_OFF } from "../problem.ts";
import type { Status } from "../status.ts";

/** The problems under which no turn gets a review. */
const STOPPING = [
  "conversation-access",
  "model-override",
  "bad-model",
  "breaker-open",
  "bucket-empty",
  "budget-spent",
];

/** What a resume changed, and what still stops reviews. `others` are obstacles that no status shows. */
export function resumed(before: Status, after: Status, others: Problem[] = []) {
  const obstacles = [
    ...(after.enabled ? [] : [SWITCHED_OFF]),
    ...others,
    ...after.problems.filter(({ code }) => STOPPING.includes(code)),
  ];
  const isStopped = obstacles.length > 0;
  const hasWaitEnded = before.breakerState.state === "open" && after.breakerState.state !== "open";
  const changes = [
    before.suspended && (isStopped ? "The suspension is lifted." : "Resumed."),
    hasWaitEnded && "The pause after failed reviews is over: the next review tests the model.",
  ].filter(Boolean);
  const change = changes.join(" ") || "Nothing was suspended, so nothing changed.";
  return { text: isStopped ? `${change} Reviews still do not run:` : change, obstacles };
}
