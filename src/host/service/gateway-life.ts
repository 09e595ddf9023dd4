// Where the gateway is in its life, which outlasts each service that a config reload starts.
import { AsyncLocalStorage } from "node:async_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { sharedState } from "../../shared-state.ts";
import type { Api } from "../sdk.ts";

const POLL_MS = 100;
/** In case the host never fires `gateway_start`. */
const MAX_WAIT_MS = 60_000;

interface Life {
  /** The async scope of the first service that started in this process. */
  firstScope?: <T>(work: () => T) => T;
  /** Set once the gateway takes runs, and aborted when it begins to shut down. */
  draining?: AbortSignal;
}

const life = sharedState("gateway-life.v1", (): Life => ({}));

/** Call it in the async scope in which the host starts the service. */
export function noteServiceStart(): void {
  life.firstScope ??= AsyncLocalStorage.snapshot();
}

/** Whether a service ever started here. In `openclaw agent --local` none does. */
export const hasServed = (): boolean => life.firstScope !== undefined;

/**
 * After a config reload the host starts a service in an async scope that it soon closes, and model calls
 * from there fail. The scope of the gateway's own start stays open, so lasting work runs in that.
 */
export const inFirstScope = <T>(work: () => T): T =>
  life.firstScope ? life.firstScope(work) : work();

/**
 * Notes when the gateway begins and ceases to accept runs. The service cannot tell by itself: it is
 * started before the first, and stopped only once every run has ended.
 */
export function watchGateway(api: Api): void {
  api.on("gateway_start", (_event, { abortSignal }) => {
    life.draining = abortSignal ?? new AbortController().signal;
  });
}

export const isGatewayOpen = (): boolean => life.draining?.aborted === false;

/** Resolves when the gateway takes runs or `stopping` aborts. `onDrain` is called as it shuts down. */
export async function whenGatewayOpen(stopping: AbortSignal, onDrain: () => void): Promise<void> {
  for (let waitedMs = 0; waitedMs < MAX_WAIT_MS && !stopping.aborted; waitedMs += POLL_MS) {
    if (life.draining && !life.draining.aborted) {
      return life.draining.addEventListener("abort", onDrain, { signal: stopping });
    }
    await sleep(POLL_MS);
  }
}
