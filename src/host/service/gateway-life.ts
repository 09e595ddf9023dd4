import { setTimeout as sleep } from "node:timers/promises";
import { hub } from "../hub.ts";
import type { Api } from "../sdk.ts";

const POLL_MS = 100;
/** In case the host never fires `gateway_start`. */
const MAX_WAIT_MS = 60_000;

/**
 * Notes when the gateway begins and ceases to accept runs. The service cannot tell by itself: it is
 * started before the first, and stopped only once every run has ended.
 */
export function watchGateway(api: Api): void {
  api.on("gateway_start", (_event, { abortSignal }) => {
    hub.draining = abortSignal ?? new AbortController().signal;
  });
}

/** Resolves when the gateway takes runs or `stopping` aborts. `onDrain` is called as it shuts down. */
export async function whenGatewayOpen(stopping: AbortSignal, onDrain: () => void): Promise<void> {
  for (let waitedMs = 0; waitedMs < MAX_WAIT_MS && !stopping.aborted; waitedMs += POLL_MS) {
    if (hub.draining && !hub.draining.aborted) {
      return hub.draining.addEventListener("abort", onDrain, { signal: stopping });
    }
    await sleep(POLL_MS);
  }
}
