import { randomUUID } from "node:crypto";
import { getRuntimeConfigSnapshot } from "openclaw/plugin-sdk/runtime-config-snapshot";
import { readSuspension, reasonForRows } from "../../admission/kill-switch.ts";
import { isMissingIn } from "../../checks/on-disk.ts";
import { policyOf, spawnerOf, type Whose } from "../../config/policy.ts";
import type { Chat } from "../../correct/turn.ts";
import type { Config } from "../../config/schema.ts";
import { type Logger, messageOf } from "../../errors.ts";
import { type Capture, captureContent } from "../../capture/capture.ts";
import { agentOf } from "../../sessions.ts";
import type { Turn } from "../../turn/turn.ts";
import { audienceOf, chatOf } from "../audience.ts";
import { isSandboxed } from "../lane/confinement.ts";
import { toolsForLane } from "../lane/guard.ts";
import { redact } from "../redact.ts";
import { currentHostConfig, type Runtime } from "../sdk.ts";
import { privacyOf, triggerOf } from "../session-keys.ts";
import { timeZoneOf } from "../time-zone.ts";
import { withoutForgotten } from "./forgotten-turns.ts";
import { type Attempt, readAttempt } from "./runs.ts";

/** What the host tells a hook of its run. */
export type Context = Partial<
  Pick<Capture, "runId" | "sessionKey" | "sessionId" | "agentId" | "trigger" | "workspaceDir">
> &
  Chat & { modelProviderId?: string; modelId?: string };

/** An error may quote the turn, and the masking may be what failed. */
function masked(message: string): string {
  try {
    return redact(message);
  } catch {
    return "its text could not be masked.";
  }
}

function rulesDirOf(runtime: Runtime, whose: Whose): string | undefined {
  const spawner = spawnerOf(whose);
  if (!spawner || spawner === (whose.agentId ?? agentOf(whose.sessionKey ?? ""))) return undefined;
  return runtime.agent.resolveAgentWorkspaceDir(currentHostConfig(runtime), spawner);
}

/**
 * Turns one attempt at a turn into a `Capture`, and passes it to `keep`. It does so a second time if
 * the host later recovers an answer. A turn that cannot be read is captured as failed, to get its row.
 */
export function captureAttempt(
  event: Attempt,
  context: Context,
  { runtime, config, dir, log }: { runtime: Runtime; config: Config; dir: string; log?: Logger },
  keep: (capture: Capture, answer?: string) => void,
): void {
  const { agentId, sessionId, workspaceDir, modelProviderId, modelId } = context;
  const runId = context.runId || `unknown:${randomUUID()}`;
  const sessionKey = context.sessionKey || "unknown";
  const { hiddenAs, spawnedBy } = privacyOf(runtime, config, { sessionKey, agentId });
  const facts = {
    v: 2 as const,
    runId,
    sessionKey,
    spawnedBy,
    sessionId,
    agentId,
    agentModel: modelProviderId && modelId ? `${modelProviderId}/${modelId}` : undefined,
    trigger: triggerOf(sessionKey, context.trigger),
    capturedAt: Date.now(),
    isAnswered: true,
  };
  const failed = (cause: string): Capture => ({
    ...facts,
    body: { type: "failed", error: `The turn could not be read: ${masked(cause)}` },
  });
  function captureOf(turn: Turn): Capture {
    const onError = (clause: string, error: unknown) =>
      log?.warn(`In run ${runId} ${clause}: ${masked(messageOf(error))}`);
    const isMissing = (file: string) =>
      !!workspaceDir && isMissingIn(workspaceDir, file) && !isSandboxed(runtime, facts);
    try {
      const disabled = policyOf(config, { ...facts, job: turn.job }).disabledChecks;
      const zone = timeZoneOf(getRuntimeConfigSnapshot());
      const options = { redact, disabled, workspaceDir, isMissing, zone, onError };
      return {
        ...facts,
        agentModel: facts.agentModel ?? turn.model,
        workspaceDir,
        rulesDir: rulesDirOf(runtime, facts),
        isAnswered: turn.ending === "answered" || turn.ending === "silent",
        readTools: toolsForLane(runId, turn.calls),
        body: {
          ...captureContent({ ...turn, at: turn.at ?? facts.capturedAt }, options),
          chat: chatOf(context),
          audience: audienceOf(sessionKey, context, turn),
        },
      };
    } catch (error) {
      return failed(messageOf(error));
    }
  }
  if (hiddenAs) return keep({ ...facts, body: { type: hiddenAs } });
  const suspension = readSuspension(dir);
  if (suspension)
    return keep({ ...facts, body: { type: "suspended", reason: reasonForRows(suspension) } });
  if (event.messages.length === 0)
    return keep(failed(event.error ?? "the host passed no messages."));
  try {
    const attempt = withoutForgotten(runtime, dir, event, facts);
    if (attempt)
      readAttempt("review", attempt, facts, (turn) => keep(captureOf(turn), turn.answer));
    else keep({ ...facts, body: { type: "forgotten" } });
  } catch (error) {
    keep(failed(messageOf(error)));
  }
}
