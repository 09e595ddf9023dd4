import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  Spool,
  buildRow,
  captureContent,
  keepRecord,
  outcomeWithoutContent,
  skipped
} from "./chunk-WVDMVBDO.js";
import {
  isMissingIn,
  verifyActionClaims
} from "./chunk-6R7DAUFE.js";
import {
  audienceOf,
  chatOf,
  readAttempt,
  timeZoneOf,
  toolsForLane,
  withoutForgotten
} from "./chunk-BW72M77G.js";
import {
  privacyOf,
  triggerOf
} from "./chunk-UBNPW25W.js";
import {
  readSuspension,
  reasonForRows
} from "./chunk-ADTJE4HL.js";
import {
  erased
} from "./chunk-XESKG5TZ.js";
import {
  Ledger
} from "./chunk-SPXEGZCW.js";
import {
  currentHostConfig,
  dataDir,
  loggerOf
} from "./chunk-K75XY2F7.js";
import {
  appendRowSync
} from "./chunk-EE4EILLH.js";
import {
  hub
} from "./chunk-XYJD7JFR.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";
import {
  redact
} from "./chunk-WX4PYCIK.js";

// src/host/hooks/capture-turn.ts
import { randomUUID } from "node:crypto";
import { getRuntimeConfigSnapshot } from "openclaw/plugin-sdk/runtime-config-snapshot";

// src/host/lane/confinement.ts
import path from "node:path";
import { resolveEffectiveAgentRuntime } from "openclaw/plugin-sdk/command-auth-native";
import { isSubagentSessionKey } from "openclaw/plugin-sdk/routing";
var GUARDED_HARNESS = "openclaw";
function isSandboxed(runtime, { agentId, sessionKey }) {
  try {
    const config = currentHostConfig(runtime);
    return runtime.sandbox.resolveWorkspaceAuthority({ config, agentId, sessionKey }).sandboxed;
  } catch {
    return true;
  }
}
function whyNoLane(runtime, parent, { agentId, sessionKey: laneKey, provider, model: modelId }, cli) {
  const cfg = currentHostConfig(runtime);
  const harness = cli ?? resolveEffectiveAgentRuntime({ cfg, provider, modelId, agentId });
  if (harness !== GUARDED_HARNESS) return `the ${harness} harness cannot hold a lane to read-only`;
  if (!parent.readTools) {
    return "the host did not report the turn's tools (is hooks.allowPromptInjection false?)";
  }
  if (isSandboxed(runtime, parent)) return "the turn ran in a sandbox";
  if (isSandboxed(runtime, { agentId, sessionKey: laneKey })) {
    return "a lane would run in a sandbox, away from the turn's files";
  }
  const workspace = runtime.agent.resolveAgentWorkspaceDir(cfg, agentId);
  if (parent.workspaceDir && path.relative(workspace, parent.workspaceDir) !== "") {
    return "the turn ran outside its agent's workspace";
  }
  const { sessionKey } = parent;
  const entry = runtime.agent.session.getSessionEntry({
    agentId,
    sessionKey,
    hydrateSkillPromptRefs: false
  });
  if (!entry && isSubagentSessionKey(sessionKey)) {
    return "the subagent's session is gone, and with it the record of its file access";
  }
  if (entry?.permissionMode && entry.permissionMode !== "full") {
    return `the session's ${entry.permissionMode} permission mode confines its file access`;
  }
  return void 0;
}

// src/host/hooks/capture-turn.ts
function captureAttempt(event, context, { runtime, config, dir, log }, keep) {
  const { agentId, sessionId, workspaceDir, modelProviderId, modelId } = context;
  const runId = context.runId || `unknown:${randomUUID()}`;
  const sessionKey = context.sessionKey || "unknown";
  const { hiddenAs, spawnedBy } = privacyOf(runtime, config, { sessionKey, agentId });
  const facts = {
    v: 2,
    runId,
    sessionKey,
    spawnedBy,
    sessionId,
    agentId,
    agentModel: modelProviderId && modelId ? `${modelProviderId}/${modelId}` : void 0,
    trigger: triggerOf(sessionKey, context.trigger),
    capturedAt: Date.now(),
    isAnswered: true
  };
  const failed = (cause) => ({
    ...facts,
    body: { type: "failed", error: `The turn could not be read: ${redact(cause)}` }
  });
  function captureOf(turn) {
    const onError = (check, error) => log?.warn(`The ${check} check failed on run ${runId}: ${redact(messageOf(error))}`);
    const disabled = config.disabledChecks;
    const allowed = hub.readTools.get(runId);
    const isMissing = (file) => !!workspaceDir && isMissingIn(workspaceDir, file) && !isSandboxed(runtime, facts);
    const zone = timeZoneOf(getRuntimeConfigSnapshot());
    const options = { redact, disabled, workspaceDir, isMissing, zone, onError };
    try {
      return {
        ...facts,
        agentModel: facts.agentModel ?? turn.model,
        workspaceDir,
        isAnswered: turn.ending === "answered" || turn.ending === "silent",
        readTools: allowed && toolsForLane(allowed, turn.calls),
        body: {
          ...captureContent({ ...turn, at: turn.at ?? facts.capturedAt }, options),
          chat: chatOf(context),
          audience: audienceOf(sessionKey, context, turn)
        }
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
    if (attempt) readAttempt("review", attempt, facts, (turn) => keep(captureOf(turn)));
    else keep({ ...facts, body: { type: "forgotten" } });
  } catch (error) {
    keep(failed(messageOf(error)));
  }
}

// src/host/hooks/no-gateway.ts
var QUIET_MS = 3 * 6e4;
var pendingWrites = /* @__PURE__ */ new Set();
var writeAll = () => pendingWrites.forEach((write) => write());
async function recordWithoutGateway(api, config, capture, dir) {
  const { body, runId } = capture;
  const spool = new Spool(dir);
  const wasSpooled = spool.has(runId);
  const ledger = new Ledger(dir);
  const visibleDir = isSandboxed(api.runtime, capture) ? void 0 : capture.workspaceDir;
  const checked = body.type === "content" ? await verifyActionClaims(body.actionClaims, visibleDir) : [];
  const outcome = body.type === "content" ? skipped("no-gateway") : outcomeWithoutContent(body);
  const row = await ledger.withRecurrences(buildRow(capture, outcome, checked, Date.now()));
  const isStored = await ledger.hasRecent(runId);
  const log = loggerOf(api);
  const write = () => {
    pendingWrites.delete(write);
    if (pendingWrites.size === 0) process.off("exit", writeAll);
    if (hub.inbox.get(runId) !== capture) return;
    try {
      const isTaken = wasSpooled && !spool.has(runId);
      if (!isStored && !isTaken) {
        const isForgotten = spool.isForgotten(runId);
        appendRowSync(dir, isForgotten ? erased(row) : row, Date.now());
        if (!isForgotten) keepRecord(row, capture, { dir, config, log });
      }
      hub.inbox.delete(runId);
      spool.remove(runId);
    } catch (error) {
      log.warn(`The row for run ${runId} waits for the next gateway: ${messageOf(error)}`);
    }
  };
  if (pendingWrites.size === 0) process.on("exit", writeAll);
  pendingWrites.add(write);
  setTimeout(write, QUIET_MS).unref();
}

// src/host/hooks/hand-over.ts
var MAX_INBOX = 1e3;
function handOver(capture, dir) {
  hub.lastTurnAt = capture.capturedAt;
  if (hub.inbox.size >= MAX_INBOX && !hub.inbox.has(capture.runId)) {
    hub.droppedTurns++;
    return;
  }
  try {
    new Spool(dir).put(capture);
    hub.spoolFailure = void 0;
  } catch (error) {
    hub.spoolFailure = messageOf(error);
  }
  hub.inbox.set(capture.runId, capture);
  hub.wake?.();
}
async function recordAttempt(api, config, attempt, context) {
  const dir = dataDir();
  let recorded;
  captureAttempt(
    attempt,
    context,
    { runtime: api.runtime, config, dir, log: loggerOf(api) },
    (capture) => {
      handOver(capture, dir);
      hub.corrections?.attempted(capture, context);
      if (!hub.hasServed) recorded = recordWithoutGateway(api, config, capture, dir);
    }
  );
  await recorded;
}

export {
  GUARDED_HARNESS,
  isSandboxed,
  whyNoLane,
  captureAttempt,
  handOver,
  recordAttempt
};
