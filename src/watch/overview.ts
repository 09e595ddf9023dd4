// What the watch shows of itself: the jobs, and the promises that are still open.
import type { Expectation } from "../config/schema.ts";

/** `unchecked`: the run ended well, but an expectation could not be checked. */
export const RUN_STATES = ["done", "flagged", "failed", "missed", "unchecked"] as const;
export type RunState = (typeof RUN_STATES)[number];

export interface ShownJob {
  id: string;
  /** Masked, like all text here. */
  name: string;
  agentId: string;
  sessionKey: string;
  /** A `paused` job was stopped by someone or has had its one run. A `disabled` one was stopped by the host. */
  state: "enabled" | "paused" | "disabled";
  /** One of the host's own, such as a heartbeat's. */
  isMaintenance: boolean;
  nextRunAt?: number;
  expect?: Expectation;
  /** Oldest first. `runId` is the row that tells most about the run, if it has one. */
  runs: { at: number; state: RunState; runId?: string }[];
}

export interface ShownPromise {
  /** The turn that made it. */
  runId: string;
  sessionKey: string;
  agentId?: string;
  at: number;
  kind: "command" | "subagent" | "reminder";
  /** The command, the subagent's task or the reminder's name. */
  what: string;
  ask: string;
}

/** Private sessions are in neither list. */
export interface Overview {
  jobs: ShownJob[];
  /** Newest first. */
  promises: ShownPromise[];
}
