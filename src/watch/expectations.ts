// `jobs.<job>.expect`, as far as code can check it after a run.
import { unwritten } from "../checks/expected.ts";
import type { Expectation } from "../config/schema.ts";
import type { Content } from "../capture/capture.ts";
import type { Job } from "./host.ts";

export interface Finished {
  job: Job;
  /** The run's turn, if it is still known. */
  content?: Content;
  /** Undefined if its files cannot be seen from here. */
  workspaceDir?: string;
  ownersZone: string;
}

/** The host reads a cron expression with no zone in the machine's. */
export function zoneOf({ schedule }: Job, ownersZone: string): string {
  if (schedule?.kind !== "cron") return ownersZone;
  return schedule.tz || Intl.DateTimeFormat().resolvedOptions().timeZone;
}

function fileMisses(files: string[], { job, workspaceDir, ownersZone }: Finished) {
  // Such a run is over for the scheduler before the agent has begun.
  const isQueued = job.sessionTarget === "main" && job.wakeMode !== "now";
  if (!workspaceDir || isQueued) return undefined;
  try {
    const startedAt = job.state?.lastRunAtMs ?? 0;
    return unwritten(files, { workspaceDir, startedAt, zone: zoneOf(job, ownersZone) });
  } catch {
    return undefined;
  }
}

function deliveryMisses({ job, content }: Finished): string[] | undefined {
  const status = job.state?.lastDeliveryStatus;
  if (status === "delivered" || content?.work?.sentTo.length) return [];
  // A turn may have sent a message of which the scheduler knows nothing.
  const isKnown = job.payload?.kind === "command" || (content && !content.partial);
  return isKnown && status !== "unknown" ? ["no report or message reached anyone"] : undefined;
}

/** What the run left undone, each as a clause, and which expectations could not be checked. */
export function checkExpectations({ files = [], delivered }: Expectation, run: Finished) {
  const results = {
    files: files.length > 0 ? fileMisses(files, run) : [],
    delivered: delivered ? deliveryMisses(run) : [],
  };
  return {
    misses: Object.values(results).flatMap((misses) => misses ?? []),
    unchecked: Object.entries(results).flatMap(([name, misses]) => (misses ? [] : name)),
  };
}
