import type { Overview } from "../../watch/overview.ts";
import { count, when, whole } from "../present/figures.ts";
import {
  expectationsOf,
  lastFaultOf,
  LEGEND,
  nextRunOf,
  stripOf,
  troubledFirst,
  troubleOf,
} from "../present/jobs.ts";
import { dotted } from "../present/text.ts";
import { inert, showCommand } from "./text.ts";

const SHOWN = { jobs: 5, promises: 3 };

/** Short enough for one chat message. It quotes no ask, since a promise may be another conversation's. */
export function describeJobs({ jobs, promises }: Overview, now: number, timeZone: string): string {
  const troubled = jobs.filter(troubleOf).length;
  const more = (left: number) => left > 0 && `And ${whole(left)} more: openclaw fractal jobs`;
  return [
    `${count(jobs.length, "job")}${troubled > 0 ? `, ${whole(troubled)} to look at` : ""}`,
    ...troubledFirst(jobs)
      .slice(0, SHOWN.jobs)
      .flatMap((job) => {
        const fault = lastFaultOf(job);
        return [
          `• ${inert(job.name, 40)}: ${stripOf(job)}`,
          dotted(troubleOf(job), nextRunOf(job, now, timeZone), fault && showCommand(fault)),
          inert(expectationsOf(job), 80),
        ];
      }),
    more(jobs.length - SHOWN.jobs),
    jobs.length > 0 && LEGEND,
    `\n${count(promises.length, "open promise")}`,
    ...promises
      .slice(0, SHOWN.promises)
      .map(
        ({ kind, what, at, runId }) =>
          `• ${kind}: ${inert(what, 60)}\n(${when(at, now, timeZone)}) ${showCommand(runId)}`,
      ),
    more(promises.length - SHOWN.promises),
  ]
    .filter(Boolean)
    .join("\n");
}
