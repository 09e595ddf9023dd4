import { randomUUID } from "node:crypto";
import { readSuspension } from "../admission/kill-switch.ts";
import type { Config } from "../config/schema.ts";
import { type Logger, messageOf } from "../errors.ts";
import { type Capture, captureContent } from "../pipeline/capture.ts";
import { Spool } from "../pipeline/spool.ts";
import { readTurn } from "../turn/read-turn.ts";
import { hub } from "./hub.ts";
import { redact } from "./sdk.ts";
import { isIncognito, triggerOf } from "./session-keys.ts";

/** It fills only while no service is running to empty it. */
const MAX_INBOX = 1_000;

type Context = Partial<
  Pick<Capture, "runId" | "sessionKey" | "agentId" | "trigger" | "workspaceDir">
>;

/** What `agent_end` keeps of one attempt. A turn that cannot be read still gets its row. */
export function captureAttempt(
  messages: readonly unknown[],
  context: Context,
  config: Config,
  dir: string,
  log?: Logger,
): Capture {
  const { agentId, workspaceDir } = context;
  const runId = context.runId || `unknown:${randomUUID()}`;
  const sessionKey = context.sessionKey || "unknown";
  const facts = {
    v: 1 as const,
    runId,
    sessionKey,
    agentId,
    trigger: triggerOf(sessionKey, context.trigger),
    capturedAt: Date.now(),
    isAnswered: true,
  };
  if (isIncognito(sessionKey)) return { ...facts, body: { type: "incognito" } };
  const suspension = readSuspension(dir);
  if (suspension) return { ...facts, body: { type: "suspended", reason: suspension.reason } };
  try {
    const turn = readTurn(messages, runId);
    if (messages.length === 0) throw new Error("the host passed no messages.");
    return {
      ...facts,
      workspaceDir,
      isAnswered: turn.ending === "answered",
      readTools: hub.readTools.get(runId),
      body: captureContent(turn, {
        redact,
        disabled: config.disabledChecks,
        workspaceDir,
        onError: (check, error) =>
          log?.warn(`The ${check} check failed on run ${runId}: ${redact(messageOf(error))}`),
      }),
    };
  } catch (error) {
    const reason = `The turn could not be read: ${redact(messageOf(error))}`;
    return { ...facts, body: { type: "failed", error: reason } };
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
