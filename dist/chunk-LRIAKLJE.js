import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  CONTROL_SESSION,
  findingId
} from "./chunk-47ESYGCJ.js";

// src/pipeline/rows.ts
var skipped = (skipReason) => ({ status: "skipped", skipReason });
var suspended = (suspendReason) => ({
  status: "suspended",
  suspendReason
});
function outcomeWithoutContent(body) {
  if (body.type === "incognito") return skipped("incognito");
  return body.type === "suspended" ? suspended(body.reason) : { status: "error", error: body.error };
}
function buildRow(capture, outcome, checked, now) {
  const { runId, sessionKey, sessionId, agentId, agentModel, trigger, body } = capture;
  const { ask, job, partial, unknownShapes } = body.type === "content" ? body : {};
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
    sessionId,
    agentId,
    agentModel,
    trigger,
    job,
    ask,
    partial,
    unknownShapes,
    ...outcome,
    status: standing ? "flagged" : outcome.status,
    headline: reviewed.length > 0 ? outcome.headline : standing?.claim ?? outcome.headline,
    findings,
    escalated: false
  };
}
function suspendRow(reason, now) {
  return {
    v: 1,
    ts: new Date(now).toISOString(),
    parentRunId: `control:suspend:${now}`,
    sessionKey: CONTROL_SESSION,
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
  suspendRow
};
