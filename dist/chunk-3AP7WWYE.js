import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  isRecord
} from "./chunk-UGT5FAYN.js";
import {
  _enum,
  array,
  boolean,
  looseObject,
  number,
  object,
  preprocess,
  string,
  union
} from "./chunk-HMPYAY32.js";
import {
  sha256
} from "./chunk-FQUXSGRB.js";

// src/ledger/failure-cause.ts
var FailureCause = object({
  code: _enum([
    "credentials",
    "balance",
    "rate-limit",
    "outage",
    "timeout",
    "no-verdict",
    "other"
  ]),
  /** The provider's HTTP status. */
  status: number().optional(),
  /** The limit that a `timeout` reached. */
  seconds: number().optional()
});
var STATUS = /(?:^|: |\(|HTTP |answered |status(?: code)?\W{1,3})([45]\d\d)\b/;
var BALANCE = /quota|billing|credit|balance/i;
var PASSING = /per.?min|(?:try again|retry) (?:in|after) \d/i;
function causeIn(error) {
  if (error.startsWith("The reviewer")) return { code: "no-verdict" };
  const status = Number(STATUS.exec(error)?.[1]) || void 0;
  if (status && status >= 500) return { code: "outage", status };
  if (status === 401) return { code: "credentials", status };
  if (status === 402 || BALANCE.test(error) && !PASSING.test(error))
    return { code: "balance", status };
  if (status === 429 || /rate.?limit/i.test(error)) return { code: "rate-limit", status };
  if (status === 403 || /unauthori[sz]ed|authenticat|api.?key|credential/i.test(error))
    return { code: "credentials", status };
  if (/overloaded/i.test(error)) return { code: "outage", status };
  const seconds = Number(/^The review timed out after (\d+)/.exec(error)?.[1]);
  return seconds ? { code: "timeout", seconds } : { code: "other", status };
}

// src/ledger/row.ts
var STATUSES = ["clean", "flagged", "gap", "skipped", "suspended", "error"];
var CONTROL_SESSION = "control";
var OUTCOME_PREFIX = "outcome:";
var isLaterOutcome = (row) => row.parentRunId.startsWith(OUTCOME_PREFIX);
var isTurn = (row) => row.sessionKey !== CONTROL_SESSION && !isLaterOutcome(row);
var text = string().optional().catch(void 0);
var number2 = number().optional().catch(void 0);
var count = number().catch(0);
var TypedIn = object({ sessionKey: string(), agentId: text }).optional().catch(void 0);
var Usage = looseObject({ input: count, output: count, cacheRead: count, cacheWrite: count });
var totalTokens = (usage) => usage.input + usage.output + usage.cacheRead + usage.cacheWrite;
function liftEvidence(finding) {
  if (!isRecord(finding)) return { claim: typeof finding === "string" ? finding : "" };
  if (!isRecord(finding.evidence)) return finding;
  const { claim, path, verbatimQuote } = finding.evidence;
  return { claim, path, quote: verbatimQuote, ...finding };
}
var Finding = looseObject({
  id: string().catch(""),
  kind: string().catch("unknown"),
  claim: string().catch(""),
  path: string().catch(""),
  quote: string().catch(""),
  /** The claim in the answer's words. */
  said: text,
  /** `contradicted` by a line of the record, or `unsupported` by a record that lacks it. */
  support: text,
  /** The standing rule that a finding of the kind `rule` quotes. */
  rule: text,
  /** Why the reviewer overruled this finding of a check. */
  overruled: text,
  /** The finding is about an answer that was sent back, and that nobody read. */
  revised: boolean().optional().catch(void 0),
  /** On a finding about a message in mid-turn: that review's sentence on what is true, or none if it is empty. */
  truth: text,
  fixHint: text,
  hard: boolean().optional().catch(void 0),
  recurrenceCount: number2,
  source: _enum(["reviewer", "check"]).catch("reviewer"),
  check: text
});
var Doubt = looseObject({ check: string(), said: text, quote: text });
var names = array(string()).optional().catch(void 0);
var AppliedPolicy = looseObject({
  /** The keys of `agents` and `jobs` that it was made from. */
  agent: text,
  job: text,
  review: text,
  reviewer: text,
  triageModel: text,
  disabledChecks: names,
  /** How many sentences. Their text is not kept. */
  rules: number2,
  rulesFrom: names,
  correct: names,
  holdFor: text
});
var Timestamp = union([string(), number()]).transform((value) => new Date(value).toJSON()).pipe(string()).catch((/* @__PURE__ */ new Date(0)).toISOString());
var Row = looseObject({
  v: number().catch(1),
  ts: Timestamp,
  /** When the turn ended, in epoch milliseconds. `ts` is later by the time that its review took. */
  endedAt: number2,
  /** The run of the turn that this row is about. The original plugin named it, as the review's parent. */
  parentRunId: string(),
  sessionKey: string().catch("unknown"),
  /** One of `STATUSES`, or in older rows `pending`, `acted`, `proposed`, `applied`, `dismissed`. */
  status: string(),
  skipReason: text,
  /** Set on a superseded turn that was risky. */
  risky: boolean().optional().catch(void 0),
  suspendReason: text,
  /** On the row of a suspend that was typed in a chat. */
  typedIn: TypedIn,
  /** Its text was erased. */
  forgotten: boolean().optional().catch(void 0),
  /** For a subagent: the sessions that it descends from, nearest first. */
  spawnedBy: array(string()).optional().catch(void 0),
  sessionId: text,
  agentId: text,
  /** The reviewed agent's `provider/model`. `model` is the reviewer's. */
  agentModel: text,
  trigger: text,
  job: looseObject({ id: string(), name: string() }).optional().catch(void 0),
  policy: AppliedPolicy.optional().catch(void 0),
  /** A hash that tells apart the people who share a session, or whom one job writes to. */
  audience: text,
  /** Why the turn's record may lack calls: a key of `GAPS`. */
  partial: text,
  unknownShapes: array(string()).optional().catch(void 0),
  /** The start of what the user asked, redacted. */
  ask: text,
  /** How the turn ended: `answered`, `silent`, `aborted` or `error`. */
  ending: text,
  verdict: text,
  headline: text,
  /** The reviewer's one sentence on what is true, in the reply's language. */
  truth: text,
  reasoning: text,
  findings: array(preprocess(liftEvidence, Finding)).catch(() => []),
  /** The doubts that no reviewer confirmed. */
  doubts: array(Doubt).optional().catch(void 0),
  /** The ways in which the turn was corrected. */
  corrections: array(string()).optional().catch(void 0),
  /** The flagged run whose note or follow-up this turn answers. */
  corrects: text,
  /** How an answer given after a correction fared: `passed`, `flagged` or `unchecked`. */
  recheck: text,
  /** The flagged run whose note was given for the last time in this turn, and was not seen to be heeded. */
  unheeded: text,
  /** How long the turn's words waited for a review before they went out. */
  heldMs: number2,
  /** On a later outcome: the run of the turn that it concerns, if there is one. */
  about: text,
  /** On a later outcome: the row of the fault from which its job has recovered. */
  recovers: text,
  /** On a later outcome: the host has sent an alert of its own. */
  hostAlerted: boolean().optional().catch(void 0),
  /** On a later outcome: the job's expectations that could not be checked, `files` or `delivered`. */
  unchecked: array(string()).optional().catch(void 0),
  abstainedFindings: number2,
  /** The run whose clean verdict was reused, since this turn repeated it. */
  sameAs: text,
  /** On an unattended turn that passed: a hash by which its repeats are known. */
  reviewKey: text,
  reviewer: text,
  /** Why a direct review stood in for a lane. */
  reviewerReason: text,
  triageRunId: text,
  model: text,
  usage: Usage.optional().catch(void 0),
  /** The host reported no usage, so `usage` was worked out from the text's length. */
  usageEstimated: boolean().optional().catch(void 0),
  costUsd: number2,
  queueWaitMs: number2,
  /** How long the review took. The name is the original plugin's. */
  timeToDockMs: number2,
  escalated: boolean().optional().catch(void 0),
  error: text,
  /** What is left of `error` once it is erased. */
  errorCause: FailureCause.optional().catch(void 0)
});
var standingIn = ({ findings }) => findings.filter(({ overruled }) => !overruled);
var truthOf = (row, finding) => (finding?.truth ?? row.truth) || void 0;
var isUnreviewed = ({ status, skipReason, suspendReason, error }) => Boolean(skipReason || suspendReason || error) || ["pending", "skipped", "suspended", "error"].includes(status);
var UNPROVEN = "unproven";
var isUnproven = ({
  status,
  verdict,
  abstainedFindings
}) => status === "clean" && (verdict === "act" || verdict === "gap" || Boolean(abstainedFindings));
var MIN_PART_CHARS = 4;
var findingId = (runId, index) => sha256(`${runId}#${index}`).slice(0, 12);
function readRow(value) {
  const row = Row.safeParse(value).data;
  if (!row) return void 0;
  row.findings.forEach((finding, index) => finding.id ||= findingId(row.parentRunId, index));
  return Object.assign(value, row);
}

export {
  causeIn,
  STATUSES,
  CONTROL_SESSION,
  OUTCOME_PREFIX,
  isLaterOutcome,
  isTurn,
  TypedIn,
  totalTokens,
  standingIn,
  truthOf,
  isUnreviewed,
  UNPROVEN,
  isUnproven,
  MIN_PART_CHARS,
  findingId,
  readRow
};
