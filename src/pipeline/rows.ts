import { doubtOf, placed, type PlacedFinding } from "../checks/on-disk.ts";
import type { Config } from "../config/schema.ts";
import { type Logger, messageOf } from "../errors.ts";
import { keepEvidence } from "../ledger/evidence.ts";
import {
  CONTROL_SESSION,
  type Finding,
  findingId,
  type Row,
  type SkipReason,
  type Status,
  type TypedIn,
} from "../ledger/row.ts";
import type { Judgement } from "../review/judge.ts";
import type { Capture, Content } from "./capture.ts";

/** What became of a turn's review, before the checks have their say. */
export interface Outcome
  extends
    Partial<Omit<KnownFields, "findings" | "doubts" | "status">>,
    Partial<Pick<Judgement, "findings" | "checked" | "doubts">> {
  status: Status;
}
type KnownFields = { [Key in keyof Row as string extends Key ? never : Key]: Row[Key] };

export const skipped = (skipReason: SkipReason): Outcome => ({ status: "skipped", skipReason });

export const suspended = (suspendReason: string): Outcome => ({
  status: "suspended",
  suspendReason,
});

/** The outcome of a turn that was captured without its content. */
export function outcomeWithoutContent(
  body: Exclude<Capture["body"], { type: "content" }>,
): Outcome {
  if (body.type === "suspended") return suspended(body.reason);
  return body.type === "failed" ? { status: "error", error: body.error } : skipped(body.type);
}

/** A check's finding that stands makes the row `flagged`, and leaves in place why there was no review. */
export function buildRow(
  capture: Capture,
  { checked: ruled, doubts, ...outcome }: Outcome,
  brokenClaims: PlacedFinding[],
  now: number,
): Row {
  const { runId, sessionKey, spawnedBy, sessionId, agentId, agentModel, trigger, body } = capture;
  const { ask, job, audience, partial, unknownShapes, evidence }: Partial<Content> =
    body.type === "content" ? body : {};
  const own = (ruled ?? evidence?.findings ?? []).map(placed);
  const checked: (PlacedFinding & Pick<Finding, "overruled">)[] = [...own, ...brokenClaims];
  const [standing] = checked.filter(({ overruled }) => !overruled);
  const reviewed = outcome.findings ?? [];
  const findings = [
    ...checked,
    ...reviewed.map((finding) => ({ ...finding, source: "reviewer" as const })),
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
    headline: reviewed.length > 0 ? outcome.headline : (standing?.claim ?? outcome.headline),
    findings,
    doubts: (doubts ?? evidence?.doubts)?.map(doubtOf),
    escalated: false,
  };
}

/** Keeps the record of a turn with findings. A disk that refuses costs only the turn's story. */
export function keepRecord(
  row: Row,
  { body }: Capture,
  { dir, config, log }: { dir: string; config: Config; log: Logger },
): void {
  if (config.keepEvidence === "none" || row.findings.length === 0 || body.type !== "content")
    return;
  try {
    keepEvidence(dir, row, body.evidence);
  } catch (error) {
    log.warn(`Could not keep the evidence of run ${row.parentRunId}: ${messageOf(error)}`);
  }
}

export function suspendRow(reason: string, now: number, typedIn?: TypedIn): Row {
  return {
    v: 1,
    ts: new Date(now).toISOString(),
    parentRunId: `control:suspend:${now}`,
    sessionKey: CONTROL_SESSION,
    typedIn,
    ...suspended(reason),
    headline: `Suspended: ${reason}`,
    findings: [],
    escalated: false,
  };
}
