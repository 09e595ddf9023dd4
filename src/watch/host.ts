// What the watch needs of the host.
import type { Route } from "../correct/turn.ts";
import type { Source } from "../sessions.ts";

/** A job as the scheduler lists it. An event holds only part of one. */
export interface Job {
  id: string;
  name?: string;
  agentId?: string;
  enabled?: boolean;
  /** The conversation that it was made in. */
  sessionKey?: string;
  declarationKey?: string;
  /** A condition that decides whether it runs. */
  trigger?: unknown;
  sessionTarget?: string;
  wakeMode?: string;
  schedule?: { kind: string; everyMs?: number; tz?: string };
  payload?: { kind?: string };
  delivery?: Route & { mode?: string };
  state?: {
    nextRunAtMs?: number;
    runningAtMs?: number;
    lastRunAtMs?: number;
    lastDurationMs?: number;
    lastRunStatus?: string;
    lastError?: string;
    lastDeliveryStatus?: string;
    lastDeliveryError?: string;
    lastFailureNotificationDeliveryStatus?: string;
    consecutiveErrors?: number;
    autoDisabled?: { reason: string; atMs: number };
  };
}

export interface JobEvent {
  action: string;
  jobId: string;
  job?: Job;
}

/** A background command's or a subagent's record in the host. */
export interface Task {
  sourceId?: string;
  status: string;
  deliveryStatus: string;
  endedAt?: number;
  error?: string;
}

export interface WatchedHost {
  /** With the disabled ones. Undefined if there is no scheduler. */
  listJobs(): Promise<Job[] | undefined>;
  isScheduling(): Promise<boolean>;
  /** The scheduler's events since the last call. */
  takeEvents(): JobEvent[];
  listTasks(source: Source): Promise<Task[]>;
  /** The agent of a job that names none. */
  defaultAgent(): string;
  /** Undefined if the session's files cannot be seen from here, as in a sandbox. */
  workspaceOf(source: Source): string | undefined;
  isPrivate(source: Source): boolean;
  /** Whether some turn is running, which may keep the host from waking an agent. */
  isBusy(): boolean;
  /** The owner's. */
  timeZone(): string;
  /** It changes when the gateway's process does. */
  processId: string;
}
