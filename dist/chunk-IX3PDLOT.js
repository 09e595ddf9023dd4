import {
  isRecord,
  sha256
} from "./chunk-JXX3H2EQ.js";

// src/ledger/row.ts
import { z } from "zod";
var STATUSES = ["clean", "flagged", "gap", "skipped", "suspended", "error"];
var CONTROL_SESSION = "control";
var text = z.string().optional().catch(void 0);
var number = z.number().optional().catch(void 0);
var count = z.number().catch(0);
var Usage = z.looseObject({ input: count, output: count, cacheRead: count, cacheWrite: count });
var totalTokens = (usage) => usage.input + usage.output + usage.cacheRead + usage.cacheWrite;
function liftEvidence(finding) {
  if (!isRecord(finding)) return { claim: typeof finding === "string" ? finding : "" };
  if (!isRecord(finding.evidence)) return finding;
  const { claim, path, verbatimQuote } = finding.evidence;
  return { claim, path, quote: verbatimQuote, ...finding };
}
var Finding = z.looseObject({
  id: z.string().catch(""),
  kind: z.string().catch("unknown"),
  claim: z.string().catch(""),
  path: z.string().catch(""),
  quote: z.string().catch(""),
  fixHint: text,
  hard: z.boolean().optional().catch(void 0),
  recurrenceCount: number,
  source: z.enum(["reviewer", "check"]).catch("reviewer"),
  check: text
});
var Timestamp = z.union([z.string(), z.number()]).transform((value) => new Date(value).toJSON()).pipe(z.string()).catch((/* @__PURE__ */ new Date(0)).toISOString());
var Row = z.looseObject({
  v: z.number().catch(1),
  ts: Timestamp,
  parentRunId: z.string(),
  sessionKey: z.string().catch("unknown"),
  /** One of `STATUSES`, or in older rows `pending`, `acted`, `proposed`, `applied`, `dismissed`. */
  status: z.string(),
  skipReason: text,
  suspendReason: text,
  sessionId: text,
  agentId: text,
  /** The reviewed agent's `provider/model`. `model` is the reviewer's. */
  agentModel: text,
  trigger: text,
  job: z.looseObject({ id: z.string(), name: z.string() }).optional().catch(void 0),
  /** Why the turn's record may lack calls: a key of `GAPS`. */
  partial: text,
  unknownShapes: z.array(z.string()).optional().catch(void 0),
  /** The start of what the user asked, redacted. */
  ask: text,
  verdict: text,
  headline: text,
  reasoning: text,
  findings: z.array(z.preprocess(liftEvidence, Finding)).catch(() => []),
  abstainedFindings: number,
  reviewer: text,
  /** Why a direct review stood in for a lane. */
  reviewerReason: text,
  triageRunId: text,
  model: text,
  usage: Usage.optional().catch(void 0),
  /** The host reported no usage, so `usage` was worked out from the text's length. */
  usageEstimated: z.boolean().optional().catch(void 0),
  costUsd: number,
  queueWaitMs: number,
  timeToDockMs: number,
  escalated: z.boolean().optional().catch(void 0),
  error: text
});
var findingId = (runId, index) => sha256(`${runId}#${index}`).slice(0, 12);
var recurrenceKey = (finding) => `${finding.kind}
${finding.path}`;
function readRow(value) {
  const row = Row.safeParse(value).data;
  if (!row) return void 0;
  row.findings.forEach((finding, index) => finding.id ||= findingId(row.parentRunId, index));
  return Object.assign(value, row);
}

export {
  STATUSES,
  CONTROL_SESSION,
  totalTokens,
  findingId,
  recurrenceKey,
  readRow
};
