import * as z from "zod";
import { isRecord } from "../json.ts";
import { sha256 } from "../storage/files.ts";
import { FailureCause } from "./failure-cause.ts";

export const STATUSES = ["clean", "flagged", "gap", "skipped", "suspended", "error"] as const;
export type Status = (typeof STATUSES)[number];

export type SkipReason =
  | "superseded"
  | "budget"
  | "quota"
  | "policy"
  | "trigger"
  | "incognito"
  | "excluded"
  | "forgotten"
  | "no-gateway"
  | "no-answer"
  | "interrupted"
  | "backlog"
  | "unchecked";

/** The session key of the rows that record a suspend. */
export const CONTROL_SESSION = "control";

/** It starts the `parentRunId` of a row that tells what became of a job or a promise. */
export const OUTCOME_PREFIX = "outcome:";
export const isLaterOutcome = (row: Row): boolean => row.parentRunId.startsWith(OUTCOME_PREFIX);

export const isTurn = (row: Row): boolean =>
  row.sessionKey !== CONTROL_SESSION && !isLaterOutcome(row);

// Stored rows are read leniently: a known field of a wrong type is left out, and the row opens.
const text = z.string().optional().catch(undefined);
const number = z.number().optional().catch(undefined);
const count = z.number().catch(0);

/** The session in which a person typed a `/fractal` command. */
export const TypedIn = z
  .object({ sessionKey: z.string(), agentId: text })
  .optional()
  .catch(undefined);
export type TypedIn = z.infer<typeof TypedIn>;

const Usage = z.looseObject({ input: count, output: count, cacheRead: count, cacheWrite: count });
export type Usage = Record<"input" | "output" | "cacheRead" | "cacheWrite", number>;

export const totalTokens = (usage: Usage): number =>
  usage.input + usage.output + usage.cacheRead + usage.cacheWrite;

/** Some stored findings have their claim, path and quote inside `evidence`. This moves them up. */
function liftEvidence(finding: unknown): unknown {
  if (!isRecord(finding)) return { claim: typeof finding === "string" ? finding : "" };
  if (!isRecord(finding.evidence)) return finding;
  const { claim, path, verbatimQuote } = finding.evidence;
  return { claim, path, quote: verbatimQuote, ...finding };
}

const Finding = z.looseObject({
  id: z.string().catch(""),
  kind: z.string().catch("unknown"),
  claim: z.string().catch(""),
  path: z.string().catch(""),
  quote: z.string().catch(""),
  /** The claim in the answer's words. */
  said: text,
  /** `contradicted` by a line of the record, or `unsupported` by a record that lacks it. */
  support: text,
  /** The standing rule that a finding of the kind `rule` quotes. */
  rule: text,
  /** Why the reviewer overruled this finding of a check. */
  overruled: text,
  /** The finding is about an answer that was sent back, and that nobody read. */
  revised: z.boolean().optional().catch(undefined),
  /** On a finding about a message in mid-turn: that review's sentence on what is true, or none if it is empty. */
  truth: text,
  fixHint: text,
  hard: z.boolean().optional().catch(undefined),
  recurrenceCount: number,
  source: z.enum(["reviewer", "check"]).catch("reviewer"),
  check: text,
});
export type Finding = z.infer<typeof Finding>;

/** What code suspects and could not settle. It is never counted, notified or acted on. */
const Doubt = z.looseObject({ check: z.string(), said: text, quote: text });
export type Doubt = z.infer<typeof Doubt>;

const names = z.array(z.string()).optional().catch(undefined);

/** The settings that applied to a turn. What is unset or empty is left out. */
const AppliedPolicy = z.looseObject({
  /** The keys of `agents` and `jobs` that it was made from. */
  agent: text,
  job: text,
  review: text,
  reviewer: text,
  triageModel: text,
  disabledChecks: names,
  /** How many sentences. Their text is not kept. */
  rules: number,
  rulesFrom: names,
  correct: names,
  holdFor: text,
});

const Timestamp = z
  .union([z.string(), z.number()])
  .transform((value) => new Date(value).toJSON() as string | null)
  .pipe(z.string())
  .catch(new Date(0).toISOString());

const Row = z.looseObject({
  v: z.number().catch(1),
  ts: Timestamp,
  /** When the turn ended, in epoch milliseconds. `ts` is later by the time that its review took. */
  endedAt: number,
  /** The run of the turn that this row is about. The original plugin named it, as the review's parent. */
  parentRunId: z.string(),
  sessionKey: z.string().catch("unknown"),
  /** One of `STATUSES`, or in older rows `pending`, `acted`, `proposed`, `applied`, `dismissed`. */
  status: z.string(),
  skipReason: text,
  /** Set on a superseded turn that was risky. */
  risky: z.boolean().optional().catch(undefined),
  suspendReason: text,
  /** On the row of a suspend that was typed in a chat. */
  typedIn: TypedIn,
  /** Its text was erased. */
  forgotten: z.boolean().optional().catch(undefined),
  /** For a subagent: the sessions that it descends from, nearest first. */
  spawnedBy: z.array(z.string()).optional().catch(undefined),
  sessionId: text,
  agentId: text,
  /** The reviewed agent's `provider/model`. `model` is the reviewer's. */
  agentModel: text,
  trigger: text,
  job: z.looseObject({ id: z.string(), name: z.string() }).optional().catch(undefined),
  policy: AppliedPolicy.optional().catch(undefined),
  /** A hash that tells apart the people who share a session, or whom one job writes to. */
  audience: text,
  /** Why the turn's record may lack calls: a key of `GAPS`. */
  partial: text,
  unknownShapes: z.array(z.string()).optional().catch(undefined),
  /** The start of what the user asked, redacted. */
  ask: text,
  /** How the turn ended: `answered`, `silent`, `aborted` or `error`. */
  ending: text,
  verdict: text,
  headline: text,
  /** The reviewer's one sentence on what is true, in the reply's language. */
  truth: text,
  reasoning: text,
  findings: z.array(z.preprocess(liftEvidence, Finding)).catch(() => []),
  /** The doubts that no reviewer confirmed. */
  doubts: z.array(Doubt).optional().catch(undefined),
  /** The ways in which the turn was corrected. */
  corrections: z.array(z.string()).optional().catch(undefined),
  /** The flagged run whose note or follow-up this turn answers. */
  corrects: text,
  /** How an answer given after a correction fared: `passed`, `flagged` or `unchecked`. */
  recheck: text,
  /** The flagged run whose note was given for the last time in this turn, and was not seen to be heeded. */
  unheeded: text,
  /** How long the turn's words waited for a review before they went out. */
  heldMs: number,
  /** On a later outcome: the run of the turn that it concerns, if there is one. */
  about: text,
  /** On a later outcome: the row of the fault from which its job has recovered. */
  recovers: text,
  /** On a later outcome: the host has sent an alert of its own. */
  hostAlerted: z.boolean().optional().catch(undefined),
  /** On a later outcome: the job's expectations that could not be checked, `files` or `delivered`. */
  unchecked: z.array(z.string()).optional().catch(undefined),
  abstainedFindings: number,
  /** The run whose clean verdict was reused, since this turn repeated it. */
  sameAs: text,
  /** On an unattended turn that passed: a hash by which its repeats are known. */
  reviewKey: text,
  reviewer: text,
  /** Why a direct review stood in for a lane. */
  reviewerReason: text,
  triageRunId: text,
  model: text,
  usage: Usage.optional().catch(undefined),
  /** The host reported no usage, so `usage` was worked out from the text's length. */
  usageEstimated: z.boolean().optional().catch(undefined),
  costUsd: number,
  queueWaitMs: number,
  /** How long the review took. The name is the original plugin's. */
  timeToDockMs: number,
  escalated: z.boolean().optional().catch(undefined),
  error: text,
  /** What is left of `error` once it is erased. */
  errorCause: FailureCause.optional().catch(undefined),
});
export type Row = z.infer<typeof Row>;

/** The findings that count: all but those that the reviewer overruled. */
export const standingIn = <Each extends Finding>({ findings }: { findings: Each[] }): Each[] =>
  findings.filter(({ overruled }) => !overruled);

/** The reviewer's sentence on what is true, as far as this finding goes. */
export const truthOf = (row: Row, finding?: Finding): string | undefined =>
  (finding?.truth ?? row.truth) || undefined;

/** No model gave a verdict. A check can flag such a row, so its status alone does not tell. */
export const isUnreviewed = ({ status, skipReason, suspendReason, error }: Row): boolean =>
  Boolean(skipReason || suspendReason || error) ||
  ["pending", "skipped", "suspended", "error"].includes(status);

/** What an unproven row is called where people read or filter by status. */
export const UNPROVEN = "unproven";

/** The reviewer objected and proved nothing. The status is `clean`, but it is no plain pass. */
export const isUnproven = ({
  status,
  verdict,
  abstainedFindings,
}: Pick<Row, "status" | "verdict" | "abstainedFindings">): boolean =>
  status === "clean" && (verdict === "act" || verdict === "gap" || Boolean(abstainedFindings));

/** A shorter piece of a run id would match by chance. */
export const MIN_PART_CHARS = 4;

export const findingId = (runId: string, index: number): string =>
  sha256(`${runId}#${index}`).slice(0, 12);

/** Brings a stored value to today's shape, in place; undefined if it is no row. Unknown fields stay. */
export function readRow(value: unknown): Row | undefined {
  const row = Row.safeParse(value).data;
  if (!row) return undefined;
  row.findings.forEach((finding, index) => (finding.id ||= findingId(row.parentRunId, index)));
  // zod's copy is a hash table. What JSON.parse built is smaller, and much faster to scan.
  return Object.assign(value as Row, row);
}
