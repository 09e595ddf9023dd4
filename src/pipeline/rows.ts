import { doubtOf, placed, type PlacedFinding, verifyActionClaims } from "../checks/on-disk.ts";
import { type Policy, summaryOf } from "../config/policy.ts";
import { type Logger, messageOf } from "../errors.ts";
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
import type { Capture, Content } from "../capture/capture.ts";
import type { Entry } from "./row-writer.ts";

/** What became of a turn's review, before the checks have their say. */
export interface Outcome
  extends
    Partial<Omit<KnownFields, "findings" | "doubts" | "status">>,
    Partial<Pick<Judgement, "findings" | "checked" | "doubts">> {
  status: Status;
}
type KnownFields = { [Key in keyof Row as string extends Key ? never : Key]: Row[Key] };

export const skipped = (skipReason: SkipReason): Outcome => ({ status: "skipped", skipReason });

export const failed = (error: unknown): Outcome => ({ status: "error", error: messageOf(error) });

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

export interface Surroundings {
  /** Whether the files that the turn named are this process's own. */
  seesFilesOf(capture: Capture): boolean;
  log: Logger;
  now: () => number;
}

/** The last of the checks, which reads files and so does not run in the hook. Never rejects. */
async function brokenClaimsOf(capture: Capture, { seesFilesOf, log }: Surroundings) {
  const { body, runId, workspaceDir } = capture;
  if (body.type !== "content" || body.actionClaims.length === 0) return [];
  const unverifiable = (reason: string): PlacedFinding[] => {
    log.info(`An action claim in run ${runId} is unverifiable: ${reason}.`);
    return [];
  };
  const dir = seesFilesOf(capture) ? workspaceDir : undefined;
  return verifyActionClaims(body.actionClaims, dir, unverifiable).catch((error) =>
    unverifiable(messageOf(error)),
  );
}

/** Reads the disk, to verify action claims. A check's finding that stands makes the row `flagged`, and leaves in place why there was no review. */
export async function rowOf(
  capture: Capture,
  { checked: ruled, doubts, ...outcome }: Outcome,
  surroundings: Surroundings,
): Promise<Row> {
  const brokenClaims = await brokenClaimsOf(capture, surroundings);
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
    headline: reviewed.length > 0 ? outcome.headline : (standing?.claim ?? outcome.headline),
    findings,
    doubts: (doubts ?? evidence?.doubts)?.map(doubtOf),
    escalated: false,
  };
}

/** A row with text gets its policy. The record of a turn with findings is kept beside it, to tell its story. */
export function entryOf(row: Row, turn: { capture: Capture; policy: Policy }): Entry {
  const { body } = turn.capture;
  if (body.type !== "content" || row.forgotten) return { row };
  const isKept = turn.policy.keepEvidence !== "none" && row.findings.length > 0;
  const policy = summaryOf(turn.policy);
  return { row: { ...row, policy }, evidence: isKept ? body.evidence : undefined };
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
