import { CONTROL_SESSION, type Row, type SkipReason } from "../../ledger/row.ts";

/** The statuses, most urgent first. `other` stands for those that only older ledgers hold. */
export const OUTCOMES = [
  "flagged",
  "gap",
  "error",
  "suspended",
  "skipped",
  "other",
  "clean",
] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const outcomeOf = ({ status }: Row): Outcome =>
  OUTCOMES.find((outcome) => outcome === status) ?? "other";

export const labelOf = (outcome: Outcome): string =>
  outcome.charAt(0).toUpperCase() + outcome.slice(1);

/** False for the row that records a suspend. */
export const isTurn = (row: Row): boolean => row.sessionKey !== CONTROL_SESSION;

const SKIPS = new Map<string | undefined, string>(
  Object.entries({
    policy: "the review setting leaves this turn out",
    trigger: "skipTriggers leaves this turn out",
    superseded: "a newer turn took its place in the queue",
    budget: "the hour's reviews were spent",
    quota: "the daily budget held it back",
    incognito: "the turn was incognito",
    "no-gateway": "the turn ran outside the gateway",
    interrupted: "a stop or reload interrupted it",
    backlog: "too many turns were waiting",
  } satisfies Record<SkipReason, string>),
);

/** Why a turn got no verdict. A check can flag such a turn, so the status alone does not tell. */
export function whyUnreviewed(row: Row): string | undefined {
  const { status, error, suspendReason, skipReason } = row;
  if (error || status === "error") return `the review failed${error ? ` (${error})` : ""}`;
  if (suspendReason || status === "suspended") {
    return `reviews were suspended${suspendReason ? ` (${suspendReason})` : ""}`;
  }
  if (skipReason || status === "skipped") {
    return SKIPS.get(skipReason) ?? `it was skipped${skipReason ? ` (${skipReason})` : ""}`;
  }
  return status === "pending" ? "its review never finished" : undefined;
}

/** One line that says what became of a turn. */
export function summaryOf(row: Row): string {
  if (!isTurn(row)) return row.headline ?? "Reviews were suspended";
  const reason = whyUnreviewed(row);
  if (reason && row.findings.length === 0) return `Not reviewed: ${reason}`;
  const fallback = row.status === "clean" ? "No finding was proven" : "No summary was recorded";
  return row.headline || row.findings[0]?.claim || fallback;
}
