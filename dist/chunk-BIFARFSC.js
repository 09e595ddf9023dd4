import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  RowWriter,
  Spool,
  captureContent,
  emptied,
  whoseIs
} from "./chunk-5PR27ZZ7.js";
import {
  audienceOf,
  chatOf,
  readAttempt,
  toolsForLane,
  withoutForgotten
} from "./chunk-N34AZSE5.js";
import {
  timeZoneOf
} from "./chunk-RQM4IWVL.js";
import {
  privacyOf,
  triggerOf
} from "./chunk-YR4ELAOY.js";
import {
  entryOf,
  outcomeWithoutContent,
  rowOf,
  skipped
} from "./chunk-REZ3MPDG.js";
import {
  isMissingIn
} from "./chunk-LVEICBNN.js";
import {
  policyOf,
  spawnerOf
} from "./chunk-VUSCWHI5.js";
import {
  readSuspension,
  reasonForRows
} from "./chunk-5RQRI6RF.js";
import {
  hasServed
} from "./chunk-RUYMBXKA.js";
import {
  currentHostConfig,
  dataDir,
  loggerOf
} from "./chunk-73NRCAAS.js";
import {
  Ledger
} from "./chunk-EAMZAUQL.js";
import {
  sharedState
} from "./chunk-DZEABKA6.js";
import {
  agentOf,
  isSelected
} from "./chunk-MDEWI74E.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";
import {
  redact
} from "./chunk-7R66K4WE.js";
import {
  __export
} from "./chunk-UOFCCHBS.js";

// src/host/hooks/hand-over.ts
var hand_over_exports = {};
__export(hand_over_exports, {
  captureDraft: () => captureDraft,
  recordAttempt: () => recordAttempt
});

// src/host/inbox.ts
var MAX_TURNS = 1e3;
var state = sharedState("inbox.v1", () => ({
  turns: /* @__PURE__ */ new Map(),
  unwritten: [],
  health: { droppedTurns: 0 },
  wake: () => {
  }
}));
function trySpool(write) {
  try {
    write();
    state.health.spoolFailure = void 0;
  } catch (error) {
    state.health.spoolFailure = messageOf(error);
  }
}
var inbox = {
  health: state.health,
  /** Hands an attempt over: through memory, and through the disk in case of a crash. */
  put(arrival, dir) {
    const { turns, health } = state;
    const { capture } = arrival;
    health.lastTurnAt = capture.capturedAt;
    if (turns.size >= MAX_TURNS && !turns.has(capture.runId)) return void health.droppedTurns++;
    trySpool(() => new Spool(dir).put(capture));
    turns.set(capture.runId, Object.assign(arrival, { ...turns.get(capture.runId), ...arrival }));
    state.wake();
  },
  /** Clears the spool's failure once the disk is mended, since the next turn may be long in coming. */
  retrySpool(dir) {
    if (state.health.spoolFailure) trySpool(() => new Spool(dir).assertWritable());
  },
  /** Keeps what a stopped pipeline left, so that a reload loses nothing even if the disk is unwritable. */
  putBack({ turns, unwritten }) {
    for (const turn of turns) {
      const { runId } = turn.capture;
      state.turns.set(runId, { ...turn, ...state.turns.get(runId) });
    }
    state.unwritten.push(...unwritten);
    state.wake();
  },
  takeTurns() {
    const turns = [...state.turns.values()];
    state.turns.clear();
    return turns;
  },
  takeUnwritten: () => state.unwritten.splice(0),
  /** Takes one attempt out. False if a service has taken it, or a later attempt has replaced it. */
  take(arrival) {
    const { runId } = arrival.capture;
    return state.turns.get(runId) === arrival && state.turns.delete(runId);
  },
  /** Resolves when something is next put in. */
  next: () => new Promise((resolve) => state.wake = resolve),
  /** Drops the words of these sessions' turns, and leaves their claim to a row. */
  forget(selection) {
    for (const [runId, { capture, hasRow, isAtRest }] of state.turns) {
      if (isSelected(selection, capture))
        state.turns.set(runId, { capture: emptied(capture, "forgotten"), hasRow, isAtRest });
    }
  }
};

// src/host/hooks/capture-attempt.ts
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

// src/host/hooks/capture-attempt.ts
function masked(message) {
  try {
    return redact(message);
  } catch {
    return "its text could not be masked.";
  }
}
function rulesDirOf(runtime, whose) {
  const spawner = spawnerOf(whose);
  if (!spawner || spawner === (whose.agentId ?? agentOf(whose.sessionKey ?? ""))) return void 0;
  return runtime.agent.resolveAgentWorkspaceDir(currentHostConfig(runtime), spawner);
}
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
    body: { type: "failed", error: `The turn could not be read: ${masked(cause)}` }
  });
  function captureOf(turn) {
    const onError = (clause, error) => log?.warn(`In run ${runId} ${clause}: ${masked(messageOf(error))}`);
    const isMissing = (file) => !!workspaceDir && isMissingIn(workspaceDir, file) && !isSandboxed(runtime, facts);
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
    if (attempt)
      readAttempt("review", attempt, facts, (turn) => keep(captureOf(turn), turn.answer));
    else keep({ ...facts, body: { type: "forgotten" } });
  } catch (error) {
    keep(failed(messageOf(error)));
  }
}

// src/host/hooks/no-gateway.ts
var QUIET_MS = 3 * 6e4;
var pendingWrites = /* @__PURE__ */ new Set();
var writeAll = () => pendingWrites.forEach((write) => write());
async function recordWithoutGateway(api, config, arrival, dir) {
  const { capture } = arrival;
  const { body, runId } = capture;
  const [log, now, spool] = [loggerOf(api), Date.now, new Spool(dir)];
  const wasSpooled = spool.has(runId);
  const seesFilesOf = (it) => !isSandboxed(api.runtime, it);
  const outcome = body.type === "content" ? skipped("no-gateway") : outcomeWithoutContent(body);
  const row = await rowOf(capture, outcome, { seesFilesOf, log, now });
  const writer = new RowWriter({ ledger: new Ledger(dir), spool, now, log });
  const commit = await writer.prepare(
    entryOf(row, { capture, policy: policyOf(config, whoseIs(capture)) })
  );
  const write = () => {
    pendingWrites.delete(write);
    if (pendingWrites.size === 0) process.off("exit", writeAll);
    try {
      if (inbox.take(arrival) && (spool.has(runId) || !wasSpooled)) commit();
    } catch (error) {
      log.warn(`The row for run ${runId} waits for the next gateway: ${messageOf(error)}`);
    }
  };
  if (pendingWrites.size === 0) process.on("exit", writeAll);
  pendingWrites.add(write);
  setTimeout(write, QUIET_MS).unref();
}

// src/host/hooks/hand-over.ts
async function recordAttempt(api, config, attempt, context) {
  const dir = dataDir();
  const { channel, channelId, senderId } = context;
  const options = { runtime: api.runtime, config, dir, log: loggerOf(api) };
  let recorded;
  captureAttempt(attempt, context, options, (capture, answer = "") => {
    const arrival = {
      capture,
      answer,
      chat: { channel, channelId, senderId },
      origin: void 0,
      isAtRest: false
    };
    inbox.put(arrival, dir);
    if (!hasServed()) recorded = recordWithoutGateway(api, config, arrival, dir);
  });
  await recorded;
}
function captureDraft(api, config, attempt, context) {
  let draft;
  const options = { runtime: api.runtime, config, dir: dataDir() };
  captureAttempt(attempt, context, options, (capture) => draft = capture);
  return draft;
}

export {
  inbox,
  GUARDED_HARNESS,
  isSandboxed,
  whyNoLane,
  recordAttempt,
  captureDraft,
  hand_over_exports
};
