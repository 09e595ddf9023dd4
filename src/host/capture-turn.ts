import { randomUUID } from "node:crypto";
import { readSuspension } from "../admission/kill-switch.ts";
import type { Config } from "../config/schema.ts";
import { type Logger, messageOf } from "../errors.ts";
import { type Capture, captureContent } from "../pipeline/capture.ts";
import { Spool } from "../pipeline/spool.ts";
import type { Turn } from "../turn/turn.ts";
import { hub } from "./hub.ts";
import { toolsForLane } from "./lane-guard.ts";
import { readAttempt } from "./runs.ts";
import { redact } from "./sdk.ts";
import { isIncognito, triggerOf } from "./session-keys.ts";

/** It fills only while no service is running to empty it. */
const MAX_INBOX = 1_000;

type Context = Partial<
  Pick<Capture, "runId" | "sessionKey" | "sessionId" | "agentId" | "trigger" | "workspaceDir">
> & { modelProviderId?: string; modelId?: string };

/**
 * Passes to `keep` what `agent_end` keeps of one attempt, at once, and again if the host recovers
 * an answer afterwards. A turn that cannot be read still gets its row.
 */
export function captureAttempt(
  event: { messages: readonly unknown[]; error?: string },
  context: Context,
  { config, dir, log }: { config: Config; dir: string; log?: Logger },
  keep: (capture: Capture) => void,
): void {
  const { agentId, sessionId, workspaceDir, modelProviderId, modelId } = context;
  const runId = context.runId || `unknown:${randomUUID()}`;
  const sessionKey = context.sessionKey || "unknown";
  const facts = {
    v: 1 as const,
    runId,
    sessionKey,
    sessionId,
    agentId,
    agentModel: modelProviderId && modelId ? `${modelProviderId}/${modelId}` : undefined,
    trigger: triggerOf(sessionKey, context.trigger),
    capturedAt: Date.now(),
    isAnswered: true,
  };
  const failed = (cause: string): Capture => ({
    ...facts,
    body: { type: "failed", error: `The turn could not be read: ${redact(cause)}` },
  });
  function examine(turn: Turn): Capture {
    const onError = (check: string, error: unknown) =>
      log?.warn(`The ${check} check failed on run ${runId}: ${redact(messageOf(error))}`);
    const disabled = config.disabledChecks;
    const allowed = hub.readTools.get(runId);
    try {
      return {
        ...facts,
        agentModel: facts.agentModel ?? turn.model,
        workspaceDir,
        isAnswered: turn.ending === "answered" || turn.ending === "silent",
        readTools: allowed && toolsForLane(allowed, turn.calls),
        body: captureContent(turn, { redact, disabled, workspaceDir, onError }),
      };
    } catch (error) {
      return failed(messageOf(error));
    }
  }
  if (isIncognito(sessionKey)) return keep({ ...facts, body: { type: "incognito" } });
  const suspension = readSuspension(dir);
  if (suspension) return keep({ ...facts, body: { type: "suspended", reason: suspension.reason } });
  if (event.messages.length === 0)
    return keep(failed(event.error ?? "the host passed no messages."));
  try {
    readAttempt("review", event, runId, (turn) => keep(examine(turn)));
  } catch (error) {
    keep(failed(messageOf(error)));
  }
}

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
