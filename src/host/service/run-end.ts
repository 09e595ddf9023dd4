import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Runtime } from "../sdk.ts";

/** How long one wait lasts. It is short, since the host reloads no plugin that is in the middle of one. */
const WAIT_MS = 2_000;
const PAUSE_MS = 100;

type RunEnd = Awaited<ReturnType<Runtime["subagent"]["waitForRun"]>>;

/** How a run ended, after all of the host's retries; undefined if the signal came first. */
export async function waitForRunEnd(
  runtime: Runtime,
  runId: string,
  signal: AbortSignal,
): Promise<RunEnd | undefined> {
  const aborted = once(signal, "abort").then(() => undefined);
  while (!signal.aborted) {
    const wait = runtime.subagent.waitForRun({ runId, timeoutMs: WAIT_MS });
    const end = await Promise.race([wait.catch(() => sleep(WAIT_MS, undefined)), aborted]);
    // `timeout` can mean that the run timed out, or only our wait. The first has an end time.
    if (end?.status === "ok" || end?.status === "error") return end;
    if (end?.status === "timeout" && end.endedAt !== undefined && !end.pendingError) return end;
    if (!signal.aborted) await sleep(PAUSE_MS);
  }
  return undefined;
}
