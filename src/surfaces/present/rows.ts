// How every surface words a row.
import { ERASED } from "../../ledger/erase.ts";
import type { FailureCause } from "../../ledger/failure-cause.ts";
import {
  type Finding,
  isLaterOutcome,
  isTurn,
  type Row,
  type SkipReason,
  standingIn,
} from "../../ledger/row.ts";
import { agentIn, isByCheck } from "../../ledger/same-finding.ts";
import { openIn, type Outcome, outcomeOf } from "../../ledger/traits.ts";
import { jobSessionOf } from "../../sessions.ts";
import { isFollowUp, ownersJobName } from "../../turn/follow-up.ts";
import { type Gap, GAPS } from "../../turn/turn.ts";
import { LATER } from "./later.ts";
import type { ShownRow } from "./shown-row.ts";

export const shownOutcome = (row: ShownRow): Outcome =>
  outcomeOf(row, (id) => row.findings.find((finding) => finding.id === id)?.dismissed?.as);

/** The findings that count against the turn: neither overruled nor dismissed as wrong. */
export const countingIn = (row: ShownRow) =>
  standingIn(row).filter(({ dismissed }) => dismissed?.as !== "wrong");

export const stillOpenIn = (row: ShownRow) => openIn(row, ({ dismissed }) => !!dismissed);

export const titleOf = (outcome: string): string =>
  outcome.charAt(0).toUpperCase() + outcome.slice(1).replace("-", " ");

const ENDINGS = new Map([
  ["answered", ""],
  ["silent", "no reply"],
  ["aborted", "run aborted"],
  ["error", "run failed"],
]);

/** How the turn ended; empty if with an answer, or if the row does not say. */
export const endingOf = ({ ending = "" }: Row): string => ENDINGS.get(ending) ?? ending;

const CAUSES: Record<FailureCause["code"], string> = {
  credentials: "The provider refused the credentials",
  balance: "The provider's quota or balance was used up",
  "rate-limit": "The provider's rate limit was reached",
  outage: "The provider was overloaded",
  timeout: "It timed out",
  "no-verdict": "The reviewer gave no usable verdict",
  other: "Its error was erased with its session's text",
};

/** Why a review failed, said once. The host repeats a cause behind each error that wraps it. */
export function failureOf({ error = "", errorCause }: Pick<Row, "error" | "errorCause">): string {
  if (errorCause) {
    const { code, status, seconds } = errorCause;
    if (status) return `The provider answered ${status}`;
    return CAUSES[code] + (seconds ? ` after ${seconds} s` : "");
  }
  if (error === ERASED) return CAUSES.other;
  // A provider's own message says more than all that is wrapped around it.
  const message = /\{"status":\d+,[^{]*?"message":"([^"]+)"/.exec(error)?.[1];
  if (message) return message;
  const parts = [...new Set(error.replace(/^The review failed: /, "").split(" | "))];
  return parts
    .filter((part) => !parts.some((other) => other !== part && other.includes(part)))
    .join(": ");
}

const SKIPS = new Map<string, string>(
  Object.entries({
    policy: "left out by the review setting",
    trigger: "left out by skipTriggers",
    superseded: "a newer turn took its place",
    budget: "the hour's reviews were spent, or kept for risky turns",
    quota: "held back by dailyTokenBudget or monthlyBudgetUsd",
    incognito: "an incognito turn",
    excluded: "left out by exclude",
    forgotten: "its session was forgotten first",
    "no-gateway": "it ran outside the gateway",
    "no-answer": "it has no answer and no call",
    interrupted: "the plugin stopped first",
    backlog: "the queue was full",
    unchecked: "what its job is expected to do could not be checked",
  } satisfies Record<SkipReason, string>),
);

/** For rows of the original plugin, which may give no reason. */
const WITHOUT_REVIEW = new Map([
  ["pending", "its review never finished"],
  ["skipped", "it was skipped"],
  ["suspended", "reviews were suspended"],
  ["error", "the review failed"],
]);

/** Why the row has no review. A check can flag such a row, so its status does not tell. A later outcome needs none. */
export function whyUnreviewed(row: Row): string | undefined {
  const { status, skipReason, suspendReason, error, errorCause } = row;
  if (isLaterOutcome(row)) return undefined;
  if (skipReason) return SKIPS.get(skipReason) ?? `it was skipped (${skipReason})`;
  if (suspendReason) return `reviews were suspended (${suspendReason})`;
  return error
    ? `the review failed (${failureOf({ error, errorCause })})`
    : WITHOUT_REVIEW.get(status);
}

/** One line that says what became of a turn. */
export function summaryOf(row: Row): string {
  if (isLaterOutcome(row)) return row.headline || row.findings[0]?.claim || LATER;
  if (!isTurn(row)) return row.headline ?? "Reviews were suspended";
  const reason = whyUnreviewed(row);
  if (reason && row.findings.length === 0) return `Not reviewed: ${reason}`;
  const fallback = row.status === "clean" ? "No finding was proven" : "No summary was recorded";
  return row.headline || standingIn(row)[0]?.claim || fallback;
}

const VERDICTS = new Map([
  ["clean", "Found nothing"],
  ["act", "Found a fault"],
  ["gap", "Found something that was not looked up"],
]);

/** The reviewer's own verdict, which is not the turn's if it failed to overrule a check. */
export function verdictOf(row: Row): string | undefined {
  if (row.sameAs)
    return `Not asked again. It passed the same turn in run ${shortRunId(row.sameAs)}`;
  const isOutweighed = row.verdict === "clean" && standingIn(row).some(isByCheck);
  return isOutweighed
    ? "Added nothing. The check's finding stands"
    : row.verdict && (VERDICTS.get(row.verdict) ?? row.verdict);
}

/** Whose turn it was: a job by its name, or else the agent. */
export function actorOf(row: Row): string {
  if (!row.job) return `agent ${agentIn(row)}`;
  return `job ${ownersJobName(row.job)}${isFollowUp(row.job) ? " (follow-up)" : ""}`;
}

/** Where a list says that a turn took place: in a job, or else in a session. */
export const whereOf = (row: Row): string =>
  row.job ? actorOf(row).replace("job", "Job") : jobSessionOf(row.sessionKey);

/** Why the checks and the reviewer saw only part of the turn's calls, if that is so. */
export const whyPartial = ({ partial }: Row): string | undefined =>
  partial && (Object.hasOwn(GAPS, partial) ? GAPS[partial as Gap] : partial);

/** Who made a finding. */
export function finderOf(finding: Finding): string {
  const check = finding.check && `the check ${finding.check}`;
  if (check && isByCheck(finding)) return check;
  return check ? `the reviewer, on a doubt of ${check}` : "the reviewer";
}

/** The check that raised a finding, or else its kind. */
export const labelOf = (finding: Finding): string => finding.check ?? finding.kind;

/** Eight characters that people can type to name a run: a UUID's first, or any other id's last. */
export const shortRunId = (runId: string): string =>
  /^[0-9a-f]{8}-/.test(runId) ? runId.slice(0, 8) : runId.slice(-8);
