import type { Overview, ShownJob, ShownPromise } from "../../watch/overview.ts";
import { count, when } from "../present/figures.ts";
import {
  expectationsOf,
  lastFaultOf,
  LEGEND,
  nextRunOf,
  ownerOfJob,
  stripOf,
  troubledFirst,
  troubleOf,
} from "../present/jobs.ts";
import { clip, dotted } from "../present/text.ts";
import { shellWord } from "../problem.ts";
import { blocks, type Screen } from "./screen.ts";

const INDENT = "  ";

export function jobsLines(
  { jobs, promises }: Overview,
  screen: Screen,
  now: number,
  timeZone: string,
): string[] {
  const detail = (text: string) => (text ? screen.prose(clip(text, 600), INDENT) : []);
  const show = (runId?: string) =>
    runId ? [screen.command(`openclaw fractal show ${shellWord(runId)}`, INDENT)] : [];
  const jobLines = (job: ShownJob) => [
    ...screen.prose([
      `${clip(job.name, 200)} (${dotted(ownerOfJob(job), job.id)})`,
      troubleOf(job) ? "red" : undefined,
    ]),
    ...detail(dotted(stripOf(job), troubleOf(job), nextRunOf(job, now, timeZone))),
    ...detail(expectationsOf(job)),
    ...show(lastFaultOf(job)),
  ];
  const promiseLines = ({ kind, what, at, sessionKey, ask, runId }: ShownPromise) => [
    ...screen.prose(`${kind}: ${clip(what, 200)}`),
    ...detail(dotted(when(at, now, timeZone), sessionKey, ask && `asked: ${ask}`)),
    ...show(runId),
  ];
  return blocks(
    screen.prose([count(jobs.length, "job"), "bold"]),
    ...troubledFirst(jobs).map(jobLines),
    jobs.length > 0 ? screen.prose([LEGEND, "dim"]) : [],
    screen.prose([count(promises.length, "open promise"), "bold"]),
    ...promises.map(promiseLines),
  );
}
