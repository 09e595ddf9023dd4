import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  examine
} from "./chunk-RITGZ4DK.js";
import {
  currentHostConfig
} from "./chunk-73NRCAAS.js";
import {
  excerpt
} from "./chunk-HCHLOLKO.js";
import {
  array,
  boolean,
  discriminatedUnion,
  listDir,
  literal,
  number,
  object,
  readJson,
  sha256,
  string,
  writeJson
} from "./chunk-MQKNULJL.js";

// src/pipeline/spool.ts
import fs from "node:fs";
import path from "node:path";

// src/pipeline/capture.ts
var MAX_ASK_CHARS = 300;
var Content = object({
  ask: string(),
  job: object({ id: string(), name: string() }).optional(),
  partial: string().optional(),
  unknownShapes: array(string()).optional(),
  digest: string(),
  risky: boolean(),
  findings: array(
    object({
      check: string(),
      kind: string(),
      claim: string(),
      quote: string(),
      fixHint: string().optional(),
      unlessExists: string().optional()
    })
  ),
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
  constructor(dataDir) {
    this.#dir = path.join(dataDir, "spool");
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

export {
  captureContent,
  Spool,
  GUARDED_HARNESS,
  isSandboxed,
  whyNoLane
};
