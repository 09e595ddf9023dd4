import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  MAX_ASK_CHARS,
  examine
} from "./chunk-7T6FTELF.js";
import {
  LANGUAGES,
  doubtOf,
  placed
} from "./chunk-6R7DAUFE.js";
import {
  evidenceFromDigest,
  keepEvidence
} from "./chunk-MV5G774Q.js";
import {
  Evidence,
  Observation
} from "./chunk-MJYOKJKY.js";
import {
  CONTROL_SESSION,
  findingId
} from "./chunk-7BFWX5WF.js";
import {
  excerpt
} from "./chunk-DOWAHHYZ.js";
import {
  isSelected
} from "./chunk-QJYCBAP5.js";
import {
  _enum,
  array,
  boolean,
  discriminatedUnion,
  literal,
  looseObject,
  number,
  object,
  preprocess,
  string
} from "./chunk-YOPSHE3B.js";
import {
  listDir,
  readJson,
  sha256,
  writeJson
} from "./chunk-FQUXSGRB.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";

// src/pipeline/spool.ts
import fs from "node:fs";
import path from "node:path";

// src/pipeline/capture.ts
var Content = object({
  ask: string(),
  job: object({ id: string(), name: string() }).optional(),
  /** Hashes of the chat in which a person asked, and of all who read the turn's words. */
  chat: string().optional(),
  audience: string().optional(),
  partial: string().optional(),
  unknownShapes: array(string()).optional(),
  evidence: Evidence,
  risky: boolean(),
  language: _enum(LANGUAGES).optional().catch(void 0),
  hasWork: boolean().optional(),
  repliedBy: _enum(["text", "tool"]).optional(),
  actionClaims: array(string())
});
var Capture = object({
  v: literal(2),
  runId: string(),
  sessionKey: string(),
  spawnedBy: array(string()).optional(),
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
    object({ type: literal(["incognito", "excluded", "forgotten"]) }),
    object({ type: literal("suspended"), reason: string() }),
    object({ type: literal("failed"), error: string() })
  ])
});
var Version1 = looseObject({
  v: literal(1),
  body: looseObject({
    digest: string().optional(),
    findings: array(Observation).default([])
  })
});
var SpooledCapture = preprocess((stored) => {
  const old = Version1.safeParse(stored).data;
  if (!old) return stored;
  const { digest = "", findings: all } = old.body;
  const { findings = [], doubts = [] } = Object.groupBy(
    all,
    ({ support }) => support ? "doubts" : "findings"
  );
  const evidence = { ...evidenceFromDigest(digest), findings, doubts };
  return { ...old, v: 2, body: { ...old.body, evidence } };
}, Capture);
var emptied = (capture, type) => ({
  ...capture,
  workspaceDir: void 0,
  body: { type }
});
function captureContent(...[turn, options]) {
  const shorten = (text) => excerpt(text, MAX_ASK_CHARS, options.redact);
  return {
    type: "content",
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
    writeJson(path.join(this.#dir, nameOf(capture.runId)), capture);
  }
  has(runId) {
    return fs.existsSync(path.join(this.#dir, nameOf(runId)));
  }
  isForgotten(runId) {
    const stored = readJson(path.join(this.#dir, nameOf(runId)), SpooledCapture);
    return stored.state === "ok" && stored.value.body.type === "forgotten";
  }
  /** Never throws: an entry left behind is recognised by its row at the next start. */
  remove(runId) {
    try {
      fs.rmSync(path.join(this.#dir, nameOf(runId)), { force: true });
    } catch {
    }
  }
  /** Erases the words of the selected turns, which keep their claim to a row. Returns their run ids. */
  forget(selection, isDryRun) {
    const captures = listDir(this.#dir).filter((name) => name.endsWith(".json")).map((name) => readJson(path.join(this.#dir, name), SpooledCapture)).flatMap((stored) => stored.state === "ok" ? [stored.value] : []).filter((capture) => capture.body.type !== "forgotten" && isSelected(selection, capture));
    if (!isDryRun) for (const capture of captures) this.put(emptied(capture, "forgotten"));
    return captures.map(({ runId }) => runId);
  }
  /** What an earlier process left, oldest first. A damaged entry becomes a failed capture. */
  recover(now) {
    const captures = [];
    for (const name of listDir(this.#dir)) {
      const file = path.join(this.#dir, name);
      if (name.endsWith(".tmp")) fs.rmSync(file, { force: true });
      if (!name.endsWith(".json")) continue;
      const stored = readJson(file, SpooledCapture);
      if (stored.state === "ok") captures.push(stored.value);
      if (stored.state !== "unreadable") continue;
      fs.renameSync(file, `${file}.unreadable`);
      captures.push({
        v: 2,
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

// src/pipeline/rows.ts
var skipped = (skipReason) => ({ status: "skipped", skipReason });
var suspended = (suspendReason) => ({
  status: "suspended",
  suspendReason
});
function outcomeWithoutContent(body) {
  if (body.type === "suspended") return suspended(body.reason);
  return body.type === "failed" ? { status: "error", error: body.error } : skipped(body.type);
}
function buildRow(capture, { checked: ruled, doubts, ...outcome }, brokenClaims, now) {
  const { runId, sessionKey, spawnedBy, sessionId, agentId, agentModel, trigger, body } = capture;
  const { ask, job, audience, partial, unknownShapes, evidence } = body.type === "content" ? body : {};
  const own = (ruled ?? evidence?.findings ?? []).map(placed);
  const checked = [...own, ...brokenClaims];
  const [standing] = checked.filter(({ overruled }) => !overruled);
  const reviewed = outcome.findings ?? [];
  const findings = [
    ...checked,
    ...reviewed.map((finding) => ({ ...finding, source: "reviewer" }))
  ].map((finding, index) => ({ id: findingId(runId, index), ...finding }));
  return {
    v: 1,
    ts: new Date(now).toISOString(),
    parentRunId: runId,
    sessionKey,
    spawnedBy,
    sessionId,
    agentId,
    agentModel,
    trigger,
    job,
    audience,
    ask,
    ending: evidence?.ending,
    partial,
    unknownShapes,
    ...outcome,
    status: standing ? "flagged" : outcome.status,
    headline: reviewed.length > 0 ? outcome.headline : standing?.claim ?? outcome.headline,
    findings,
    doubts: (doubts ?? evidence?.doubts)?.map(doubtOf),
    escalated: false
  };
}
function keepRecord(row, { body }, { dir, config, log }) {
  if (config.keepEvidence === "none" || row.findings.length === 0 || body.type !== "content")
    return;
  try {
    keepEvidence(dir, row, body.evidence);
  } catch (error) {
    log.warn(`Could not keep the evidence of run ${row.parentRunId}: ${messageOf(error)}`);
  }
}
function suspendRow(reason, now, typedIn) {
  return {
    v: 1,
    ts: new Date(now).toISOString(),
    parentRunId: `control:suspend:${now}`,
    sessionKey: CONTROL_SESSION,
    typedIn,
    ...suspended(reason),
    headline: `Suspended: ${reason}`,
    findings: [],
    escalated: false
  };
}

export {
  skipped,
  suspended,
  outcomeWithoutContent,
  buildRow,
  keepRecord,
  suspendRow,
  emptied,
  captureContent,
  Spool
};
