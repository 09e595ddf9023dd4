import type { Config } from "../../config/schema.ts";
import { messageOf } from "../../errors.ts";
import type { Capture } from "../../pipeline/capture.ts";
import { Spool } from "../../pipeline/spool.ts";
import { type Context, hub } from "../hub.ts";
import { type Api, dataDir, loggerOf } from "../sdk.ts";
import { captureAttempt } from "./capture-turn.ts";
import { recordWithoutGateway } from "./no-gateway.ts";

/** The inbox fills only while no service is running to empty it. */
const MAX_INBOX = 1_000;

/** Gives the capture to the service: through memory, and through the disk in case of a crash. */
export function handOver(capture: Capture, dir: string): void {
  hub.lastTurnAt = capture.capturedAt;
  if (hub.inbox.size >= MAX_INBOX && !hub.inbox.has(capture.runId)) {
    hub.droppedTurns++;
    return;
  }
  try {
    new Spool(dir).put(capture);
    hub.spoolFailure = undefined;
  } catch (error) {
    hub.spoolFailure = messageOf(error);
  }
  hub.inbox.set(capture.runId, capture);
  hub.wake?.();
}

/** What the `agent_end` hook does with an attempt. */
export async function recordAttempt(
  api: Api,
  config: Config,
  attempt: Parameters<typeof captureAttempt>[0],
  context: Context,
): Promise<void> {
  const dir = dataDir();
  let recorded: Promise<void> | undefined;
  captureAttempt(
    attempt,
    context,
    { runtime: api.runtime, config, dir, log: loggerOf(api) },
    (capture) => {
      handOver(capture, dir);
      hub.corrections?.attempted(capture, context);
      if (!hub.hasServed) recorded = recordWithoutGateway(api, config, capture, dir);
    },
  );
  await recorded;
}
