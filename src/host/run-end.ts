import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Runtime } from "./sdk.ts";

/** Short, because the host cannot cancel a wait and will not reload a plugin that has one open. */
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
    // A timeout with no end time is only the wait's own.
    if (end?.status === "ok" || end?.status === "error") return end;
    if (end?.status === "timeout" && end.endedAt !== undefined && !end.pendingError) return end;
    if (!signal.aborted) await sleep(PAUSE_MS);
  }
  return undefined;
}
