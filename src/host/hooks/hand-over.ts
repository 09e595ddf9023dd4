// Where a captured attempt goes: to the pipeline, or as a draft to the corrector.
import type { Capture } from "../../capture/capture.ts";
import type { Config } from "../../config/schema.ts";
import { inbox } from "../inbox.ts";
import { type Api, dataDir, loggerOf } from "../sdk.ts";
import { hasServed } from "../service/gateway-life.ts";
import { captureAttempt, type Context } from "./capture-attempt.ts";
import { recordWithoutGateway } from "./no-gateway.ts";
import type { Attempt } from "./runs.ts";

/** For `agent_end`: captures the attempt, and hands it to the pipeline. */
export async function recordAttempt(
  api: Api,
  config: Config,
  attempt: Attempt,
  context: Context,
): Promise<void> {
  const dir = dataDir();
  const { channel, channelId, senderId } = context;
  const options = { runtime: api.runtime, config, dir, log: loggerOf(api) };
  let recorded: Promise<void> | undefined;
  captureAttempt(attempt, context, options, (capture, answer = "") => {
    // A new attempt may have been answered in another way, so its origin is worked out again.
    const arrival = {
      capture,
      answer,
      chat: { channel, channelId, senderId },
      origin: undefined,
      isAtRest: false,
    };
    inbox.put(arrival, dir);
    if (!hasServed()) recorded = recordWithoutGateway(api, config, arrival, dir);
  });
  await recorded;
}

/** For an answer that has not gone out, and may yet be sent back. Nothing is stored. */
export function captureDraft(api: Api, config: Config, attempt: Attempt, context: Context) {
  let draft: Capture | undefined;
  const options = { runtime: api.runtime, config, dir: dataDir() };
  captureAttempt(attempt, context, options, (capture) => (draft = capture));
  return draft;
}
