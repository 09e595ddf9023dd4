// What a job's state in the scheduler means.
import type { Job } from "./host.ts";

const MINUTE_MS = 60_000;
/** After how long the host tries a run again that failed for a passing cause, the first time to the last. */
const RETRY_MS = [30_000, MINUTE_MS, 5 * MINUTE_MS];
export const CATCH_UP_MS = 5 * MINUTE_MS;
const GRACE_MS = { least: MINUTE_MS / 2, most: 15 * MINUTE_MS };

export const isMaintenance = ({ declarationKey = "" }: Job): boolean =>
  /^(?:heartbeat|skill-collection-review|memory-core):/.test(declarationKey);

/** How far apart the agent's heartbeats are, or 0 if it has none. */
export const heartbeatMsOf = (jobs: Iterable<Job>, agentId?: string): number =>
  [...jobs].find((job) => job.enabled && job.declarationKey === `heartbeat:${agentId}`)?.schedule
    ?.everyMs ?? 0;

export const isOneOff = ({ schedule }: Job): boolean => schedule?.kind === "at";

export const endOfRun = ({ state = {} }: Job): number =>
  (state.lastRunAtMs ?? 0) + (state.lastDurationMs ?? 0);

/** When it must next run. Undefined if it is paused, has a condition, or waits for an event. */
export function dueAtOf(job: Job): number | undefined {
  const isTimed = ["at", "every", "cron"].includes(job.schedule?.kind ?? "");
  return job.enabled && isTimed && !job.trigger && !isMaintenance(job)
    ? job.state?.nextRunAtMs
    : undefined;
}

/** How late a job may be. */
const graceOf = ({ schedule }: Job): number =>
  Math.min(GRACE_MS.most, Math.max(GRACE_MS.least, schedule?.everyMs ?? Infinity));

/** After a start, the host puts an overdue job off for some minutes, and then runs it once. */
export function isCatchingUp({ state }: Job, dueAt: number, now: number): boolean {
  const next = state?.nextRunAtMs ?? 0;
  return next > dueAt && Math.abs(next - now) < CATCH_UP_MS;
}

/** Those minutes do not count against it. `startedAt` is when the watch started. */
export const isLate = (job: Job, dueAt: number, now: number, startedAt: number): boolean =>
  (isCatchingUp(job, dueAt, now) ? startedAt : now) - dueAt >= graceOf(job);

/** The host does not say so. But it has then set the next run by its pauses between tries, ahead of the job's own time. */
export function willRetry(job: Job): boolean {
  const { nextRunAtMs = Infinity, consecutiveErrors = 1 } = job.state ?? {};
  const pauseMs = RETRY_MS[consecutiveErrors - 1] ?? NaN;
  const isEarly = pauseMs < (job.schedule?.everyMs ?? Infinity);
  const isPaused = isEarly && Math.abs(nextRunAtMs - endOfRun(job) - pauseMs) < 100;
  // The host disables a one-off job when it gives up.
  return job.enabled === true && (isOneOff(job) || isPaused);
}

export interface RunFault {
  check: "job-failed" | "job-missed";
  /** It follows the job's name in a sentence. */
  fate: string;
  /** The host's reason. It is not masked. */
  cause?: string;
  isUndelivered?: boolean;
}

/** How the last run went wrong, if it did. `idle` is a run that was passed over or stopped for a good reason. */
export function faultOfRun(job: Job): RunFault | "idle" | undefined {
  const {
    lastRunStatus,
    lastError: cause,
    lastDeliveryStatus,
    lastDeliveryError,
  } = job.state ?? {};
  if (/^(?:Cron job \w+|Cancelled) by operator/.test(cause ?? "")) return "idle";
  if (lastRunStatus === "error") return { check: "job-failed", fate: "ended in an error", cause };
  if (lastRunStatus === "skipped") {
    // A job in the main session is passed over in quiet hours or while that is busy, and a one-off job may be tried again.
    const isLost = isOneOff(job)
      ? !job.enabled
      : (job.sessionTarget !== "main" || cause === "disabled") && !job.trigger;
    return isLost && !isMaintenance(job)
      ? { check: "job-missed", fate: "was skipped", cause }
      : "idle";
  }
  // A run that chose to say nothing is not delivered either, and has no error.
  if (lastDeliveryStatus !== "not-delivered" || !lastDeliveryError) return undefined;
  const fate = "ran, but its report was not delivered";
  return { check: "job-failed", fate, cause: lastDeliveryError, isUndelivered: true };
}
