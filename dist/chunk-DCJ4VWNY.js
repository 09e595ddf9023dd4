import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  buildRow,
  outcomeWithoutContent,
  skipped
} from "./chunk-LRIAKLJE.js";
import {
  examine,
  verifyOnDisk
} from "./chunk-3NFW66YW.js";
import {
  readAttempt,
  toolsForLane
} from "./chunk-DM3EWYM7.js";
import {
  Ledger,
  appendRowSync
} from "./chunk-UNIPCGLN.js";
import {
  hub
} from "./chunk-XYJD7JFR.js";
import {
  isIncognitoSessionKey,
  triggerOf
} from "./chunk-VJ5NQD7Z.js";
import {
  readSuspension
} from "./chunk-LCYVZKZY.js";
import {
  currentHostConfig,
  dataDir,
  loggerOf
} from "./chunk-K75XY2F7.js";
import {
  excerpt
} from "./chunk-CQG3WDVJ.js";
import {
  redact
} from "./chunk-KXBFWKPX.js";
import {
  listDir,
  readJson,
  sha256,
  writeJson
} from "./chunk-RI3ONCTS.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";
import {
  _enum,
  array,
  boolean,
  discriminatedUnion,
  literal,
  number,
  object,
  string
} from "./chunk-YOPSHE3B.js";

// src/pipeline/spool.ts
import fs from "node:fs";
import path from "node:path";

// src/claims/lexicon.ts
var LANGUAGES = ["en", "zh", "es", "de", "fr", "pt", "ru", "ja"];

// src/pipeline/capture.ts
var MAX_ASK_CHARS = 300;
var CheckFinding = object({
  check: string(),
  kind: string(),
  claim: string(),
  quote: string(),
  said: string().optional(),
  support: _enum(["contradicted", "unsupported"]).optional(),
  failed: string().optional(),
  fixHint: string().optional(),
  unlessExists: string().optional()
});
var Content = object({
  ask: string(),
  job: object({ id: string(), name: string() }).optional(),
  partial: string().optional(),
  unknownShapes: array(string()).optional(),
  digest: string(),
  risky: boolean(),
  language: _enum(LANGUAGES).optional().catch(void 0),
  hasWork: boolean().optional(),
  repliedBy: _enum(["text", "tool"]).optional(),
  findings: array(CheckFinding),
  actionClaims: array(string())
});
var Capture = object({
  v: literal(1),
  runId: string(),
  sessionKey: string(),
  sessionId: string().optional(),
  agentId: string().optional(),
  agentModel: string().optional(),
  trigger: string().optional(),
  workspaceDir: string().optional(),
  capturedAt: number(),
  /** The attempt ended in an answer, so the host is unlikely to retry it. */
  isAnswered: boolean(),
  /** The read-only tools that the turn itself was allowed; absent if the host did not say. */
  readTools: array(string()).optional(),
  /** A review was begun. If that is all the spool knows after a restart, it was interrupted. */
  isReviewStarted: boolean().optional(),
  body: discriminatedUnion("type", [
    Content.extend({ type: literal("content") }),
    object({ type: literal("incognito") }),
    object({ type: literal("suspended"), reason: string() }),
    object({ type: literal("failed"), error: string() })
  ])
});
function captureContent(...[turn, options]) {
  const shorten = (text) => excerpt(text, MAX_ASK_CHARS, options.redact);
  return {
    type: "content",
    ask: shorten(turn.ask),
    job: turn.job && { id: turn.job.id, name: shorten(turn.job.name) },
    partial: turn.partial,
    unknownShapes: turn.unknownShapes.length > 0 ? turn.unknownShapes : void 0,
    ...examine(turn, options)
  };
}

// src/pipeline/spool.ts
var nameOf = (runId) => `${sha256(runId)}.json`;
var Spool = class {
  #dir;
  constructor(dataDir2) {
    this.#dir = path.join(dataDir2, "spool");
  }
  /** Replaces any earlier attempt at the same run. Throws if the disk refuses. */
  put(capture) {
    if (capture.body.type === "incognito") return;
    writeJson(path.join(this.#dir, nameOf(capture.runId)), capture);
  }
  has(runId) {
    return fs.existsSync(path.join(this.#dir, nameOf(runId)));
  }
  /** Never throws: an entry left behind is recognised by its row at the next start. */
  remove(runId) {
    try {
      fs.rmSync(path.join(this.#dir, nameOf(runId)), { force: true });
    } catch {
    }
  }
  /** What an earlier process left, oldest first. A damaged entry becomes a failed capture. */
  recover(now) {
    const captures = [];
    for (const name of listDir(this.#dir)) {
      const file = path.join(this.#dir, name);
      if (name.endsWith(".tmp")) fs.rmSync(file, { force: true });
      if (!name.endsWith(".json")) continue;
      const stored = readJson(file, Capture);
      if (stored.state === "ok") captures.push(stored.value);
      if (stored.state !== "unreadable") continue;
      fs.renameSync(file, `${file}.unreadable`);
      captures.push({
        v: 1,
        runId: `unreadable:${name}`,
        sessionKey: "unknown",
        capturedAt: now,
        isAnswered: true,
        body: { type: "failed", error: `The spooled turn ${name} is damaged: ${stored.reason}` }
      });
    }
    return captures.sort((a, b) => a.capturedAt - b.capturedAt);
  }
};

// src/host/hooks/capture-turn.ts
import { randomUUID } from "node:crypto";
function captureAttempt(event, context, { config, dir, log }, keep) {
  const { agentId, sessionId, workspaceDir, modelProviderId, modelId } = context;
  const runId = context.runId || `unknown:${randomUUID()}`;
  const sessionKey = context.sessionKey || "unknown";
  const facts = {
    v: 1,
    runId,
    sessionKey,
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
    try {
      return {
        ...facts,
        agentModel: facts.agentModel ?? turn.model,
        workspaceDir,
        isAnswered: turn.ending === "answered" || turn.ending === "silent",
        readTools: allowed && toolsForLane(allowed, turn.calls),
        body: captureContent(turn, { redact, disabled, workspaceDir, onError })
      };
    } catch (error) {
      return failed(messageOf(error));
    }
  }
  if (isIncognitoSessionKey(sessionKey)) return keep({ ...facts, body: { type: "incognito" } });
  const suspension = readSuspension(dir);
  if (suspension) return keep({ ...facts, body: { type: "suspended", reason: suspension.reason } });
  if (event.messages.length === 0)
    return keep(failed(event.error ?? "the host passed no messages."));
  try {
    readAttempt("review", event, runId, (turn) => keep(captureOf(turn)));
  } catch (error) {
    keep(failed(messageOf(error)));
  }
}

// src/host/lane/confinement.ts
import path2 from "node:path";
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
function whyNoLane(runtime, parent, { agentId, sessionKey: laneKey, provider, model: modelId }) {
  const cfg = currentHostConfig(runtime);
  const harness = provider.endsWith("-cli") ? provider : resolveEffectiveAgentRuntime({ cfg, provider, modelId, agentId });
  if (harness !== GUARDED_HARNESS) return `the ${harness} harness cannot hold a lane to read-only`;
  if (!parent.readTools) {
    return "the host did not report the turn's tools (is hooks.allowPromptInjection false?)";
  }
  if (isSandboxed(runtime, parent)) return "the turn ran in a sandbox";
  if (isSandboxed(runtime, { agentId, sessionKey: laneKey })) {
    return "a lane would run in a sandbox, away from the turn's files";
  }
  const workspace = runtime.agent.resolveAgentWorkspaceDir(cfg, agentId);
  if (parent.workspaceDir && path2.relative(workspace, parent.workspaceDir) !== "") {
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

// src/host/hooks/no-gateway.ts
var QUIET_MS = 3 * 6e4;
var pendingWrites = /* @__PURE__ */ new Set();
var writeAll = () => pendingWrites.forEach((write) => write());
async function recordWithoutGateway(api, capture, dir) {
  const { body, runId } = capture;
  const spool = new Spool(dir);
  const wasSpooled = spool.has(runId);
  const ledger = new Ledger(dir);
  const visibleDir = isSandboxed(api.runtime, capture) ? void 0 : capture.workspaceDir;
  const checked = body.type === "content" ? await verifyOnDisk(body, visibleDir) : [];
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
      if (!isStored && !isTaken) appendRowSync(dir, row, Date.now());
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
  captureAttempt(attempt, context, { config, dir, log: loggerOf(api) }, (capture) => {
    handOver(capture, dir);
    hub.corrections?.attempted(capture, context);
    if (!hub.hasServed) recorded = recordWithoutGateway(api, capture, dir);
  });
  await recorded;
}

export {
  CheckFinding,
  captureContent,
  Spool,
  captureAttempt,
  GUARDED_HARNESS,
  isSandboxed,
  whyNoLane,
  handOver,
  recordAttempt
};
