import { setTimeout as sleep } from "node:timers/promises";
import type { Corrector } from "../correct/corrector.ts";
import type { Row, Usage } from "../ledger/row.ts";
import type { Capture } from "../pipeline/capture.ts";
import { sharedState } from "../shared-state.ts";
import type { Notifier } from "../surfaces/notify/notifier.ts";
import type { Problem } from "../surfaces/problem.ts";
import type { Service } from "../surfaces/service.ts";
import type { Chat } from "./correct/route.ts";

export interface LaneState {
  /** The read-only tools that this lane may use. */
  tools: readonly string[];
  /** Answers a call to one of them, with secrets masked. It never rejects. */
  lookUp(tool: string, params: unknown): Promise<string>;
  /** The number of the host queue that it runs in. Each running lane has its own. */
  queue: number;
  modelCalls: number;
  /** Tokens used so far. The host's result leaves them out if the lane is stopped. */
  usage: Usage;
  /** Aborted when the lane has made too many model calls. */
  overrun: AbortController;
}

/** What the host tells a hook of its run. */
export type Context = Partial<
  Pick<Capture, "runId" | "sessionKey" | "sessionId" | "agentId" | "trigger" | "workspaceDir">
> &
  Chat & { modelProviderId?: string; modelId?: string };

/** What the hooks ask of the service, while `correct` is set. */
export interface Corrections {
  corrector: Corrector;
  attempted(capture: Capture, chat: Chat): void;
  revisionOf(messages: readonly unknown[], context: Context): Promise<string | undefined>;
  jobEnded(job: { id: string; name?: string }): Promise<void>;
}

/**
 * The state that the hooks and the service share. The host loads several copies of the plugin into
 * one process, and runs the service in one and hooks in others, so module variables would not do.
 */
export interface Hub {
  /** Captured turns that no service has taken yet, by run id. */
  inbox: Map<string, Capture>;
  /** Rows that the disk refused, on their way from one service to the next. */
  unwritten?: Row[];
  /** Turns that found the inbox full. */
  droppedTurns: number;
  lastTurnAt?: number;
  /** Why the hook could not write its latest turn to the spool. */
  spoolFailure?: string;
  /** Tells the service that the inbox has a turn. */
  wake?: () => void;
  service?: Service;
  corrections?: Corrections;
  notifier?: Notifier;
  /** What an optional module adds to the status. */
  moduleProblems?: () => Problem[];
  /** The service's copy of what `agent_end` runs, already loaded and warm. */
  recordAttempt?: typeof import("./hooks/hand-over.ts").recordAttempt;
  /** Whether a service ever started here. In `openclaw agent --local` none does. */
  hasServed: boolean;
  /** Runs work in the async scope of the first service that started in this process. */
  inFirstScope?: <T>(work: () => T) => T;
  /** Set once the gateway takes runs, and aborted when it begins to shut down. */
  draining?: AbortSignal;
  /** Running lanes, by run id. */
  lanes: Map<string, LaneState>;
  /** The read-only tools that recent turns were allowed, by run id. */
  readTools: Map<string, string[]>;
}

export const hub = sharedState<Hub>("hub.v1", () => ({
  inbox: new Map(),
  droppedTurns: 0,
  hasServed: false,
  lanes: new Map(),
  readTools: new Map(),
}));

/** The running service. A request can arrive just before it starts, or in the gap of a reload. */
export async function runningService(): Promise<Service> {
  for (let waitedMs = 0; waitedMs < 8_000; waitedMs += 100) {
    if (hub.service) return hub.service;
    await sleep(100);
  }
  throw new Error("The plugin's service is not running. See the gateway's log, then restart it.");
}
