// The running service, for the hooks, RPCs and commands. The host runs those in other copies of the plugin.
import { setTimeout as sleep } from "node:timers/promises";
import type { Pipeline } from "../../pipeline/pipeline.ts";
import { sharedState } from "../../shared-state.ts";
import type { Notifier } from "../../surfaces/notify/notifier.ts";
import type { Service } from "../../surfaces/service.ts";
import type { Watch } from "../../watch/watch.ts";
import type * as attempts from "../hooks/hand-over.ts";

export interface Running extends Service {
  pipeline: Pipeline;
  watch: Watch;
  /** The service's copy of the hooks' code, which it has loaded and warmed up, so that no turn waits for that. */
  attempts: typeof attempts;
  /** Removes the job, if it is one of our follow-ups. */
  removeFollowUp(job: { id: string; name?: string }): Promise<void>;
  /** Hands the pipeline, at once, the turns that hooks have captured. */
  takeInbox(): void;
  notifier: Notifier | undefined;
  stopping: AbortSignal;
}

const state = sharedState("service.v1", (): { latest?: Running } => ({}));

export function setRunning(service: Running | undefined): void {
  state.latest = service;
}

/** Undefined before the service starts, in the gap of a reload, and outside a gateway. */
export const running = (): Running | undefined =>
  state.latest?.stopping.aborted ? undefined : state.latest;

/** Also that of a service that is stopping, which may still be sending. */
export const currentNotifier = (): Notifier | undefined => state.latest?.notifier;

/** For a request, which can arrive just before the service starts. */
export async function runningService(): Promise<Service> {
  for (let waitedMs = 0; waitedMs < 8_000; waitedMs += 100) {
    const service = running();
    if (service) return service;
    await sleep(100);
  }
  throw new Error("The plugin's service is not running. See the gateway's log, then restart it.");
}
