// How every surface words the jobs and the open promises.
import { RUN_STATES, type RunState, type ShownJob } from "../../watch/overview.ts";
import { moment } from "./figures.ts";
import { dotted } from "./text.ts";

/** A shape for each state, so that colour is never the only sign. */
export const MARKS: Record<RunState, string> = {
  done: "✓",
  flagged: "!",
  failed: "✗",
  missed: "○",
  unchecked: "?",
};
export const LEGEND = `Oldest run first: ${dotted(...RUN_STATES.map((state) => `${MARKS[state]} ${state}`))}`;
export const NO_RUN = "no run seen";
const STRIP_RUNS = 20;

export const recentRuns = ({ runs }: ShownJob) => runs.slice(-STRIP_RUNS);

export const stripOf = (job: ShownJob): string =>
  recentRuns(job)
    .map(({ state }) => MARKS[state])
    .join("") || NO_RUN;

/** Why the job needs a look; empty if it does not. */
export function troubleOf({ state, runs }: ShownJob): string {
  const last = runs.at(-1)?.state ?? "done";
  return dotted(
    state === "disabled" && "disabled by OpenClaw",
    last !== "done" && `last run ${last}`,
  );
}

/** The row of the latest run that did not simply go well. */
export const lastFaultOf = (job: ShownJob): string | undefined =>
  recentRuns(job).findLast(({ state, runId }) => state !== "done" && runId)?.runId;

/** Lower comes first. A job that is always unchecked, as in a sandbox, must not crowd out one that failed. */
function placeOf(job: ShownJob): number {
  if (troubleOf(job))
    return job.state !== "disabled" && job.runs.at(-1)?.state === "unchecked" ? 1 : 0;
  return job.isMaintenance || job.state === "paused" ? 3 : 2;
}

export const troubledFirst = (jobs: ShownJob[]): ShownJob[] =>
  jobs.toSorted((a, b) => placeOf(a) - placeOf(b) || a.name.localeCompare(b.name));

export function nextRunOf({ state, nextRunAt }: ShownJob, now: number, timeZone: string): string {
  if (state === "paused") return state;
  if (state === "disabled" || !nextRunAt) return "no next run";
  return `${nextRunAt < now ? "was due" : "next"} ${moment(nextRunAt, timeZone)}`;
}

export const ownerOfJob = ({ agentId, isMaintenance }: ShownJob): string =>
  isMaintenance ? "OpenClaw's own" : `agent ${agentId}`;

/** Empty if nothing is expected. */
export function expectationsOf({
  expect: { files = [], delivered, outcome } = {},
}: ShownJob): string {
  const all = dotted(delivered && "delivery", files.join(", "), outcome && `“${outcome}”`);
  return all && `Expects: ${all}`;
}
