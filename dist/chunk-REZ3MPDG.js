import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  doubtOf,
  placed,
  verifyActionClaims
} from "./chunk-LVEICBNN.js";
import {
  summaryOf
} from "./chunk-VUSCWHI5.js";
import {
  CONTROL_SESSION,
  findingId
} from "./chunk-3AP7WWYE.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";

// src/pipeline/rows.ts
var skipped = (skipReason) => ({ status: "skipped", skipReason });
var failed = (error) => ({ status: "error", error: messageOf(error) });
var suspended = (suspendReason) => ({
  status: "suspended",
  suspendReason
});
function outcomeWithoutContent(body) {
  if (body.type === "suspended") return suspended(body.reason);
  return body.type === "failed" ? { status: "error", error: body.error } : skipped(body.type);
}
async function brokenClaimsOf(capture, { seesFilesOf, log }) {
  const { body, runId, workspaceDir } = capture;
  if (body.type !== "content" || body.actionClaims.length === 0) return [];
  const unverifiable = (reason) => {
    log.info(`An action claim in run ${runId} is unverifiable: ${reason}.`);
    return [];
  };
  const dir = seesFilesOf(capture) ? workspaceDir : void 0;
  return verifyActionClaims(body.actionClaims, dir, unverifiable).catch(
    (error) => unverifiable(messageOf(error))
  );
}
async function rowOf(capture, { checked: ruled, doubts, ...outcome }, surroundings) {
  const brokenClaims = await brokenClaimsOf(capture, surroundings);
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
    ts: new Date(surroundings.now()).toISOString(),
    endedAt: capture.capturedAt,
    parentRunId: runId,
    sessionKey,
    spawnedBy,
    sessionId,
    agentId,
    agentModel,
    trigger,
    job: job && { id: job.id, name: job.name },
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
function entryOf(row, turn) {
  const { body } = turn.capture;
  if (body.type !== "content" || row.forgotten) return { row };
  const isKept = turn.policy.keepEvidence !== "none" && row.findings.length > 0;
  const policy = summaryOf(turn.policy);
  return { row: { ...row, policy }, evidence: isKept ? body.evidence : void 0 };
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
  failed,
  suspended,
  outcomeWithoutContent,
  rowOf,
  entryOf,
  suspendRow
};
