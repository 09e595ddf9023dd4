// How every surface words a row and the state of the plugin.
import {
  type Finding,
  isTurn,
  isUnproven,
  type Row,
  type SkipReason,
  standingIn,
  UNPROVEN,
} from "../../ledger/row.ts";
import { type Gap, GAPS } from "../../turn/turn.ts";
import type { Status } from "../status.ts";
import { count, dollars } from "./figures.ts";
import { dotted } from "./text.ts";

/** The statuses, most urgent first. `unproven` is a `clean` row with an objection, and `other` stands for those that only older ledgers hold. */
export const OUTCOMES = [
  "flagged",
  "gap",
  "unproven",
  "error",
  "suspended",
  "skipped",
  "other",
  "clean",
] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** The status as people are shown it. */
export const shownStatus = (row: Row): string => (isUnproven(row) ? UNPROVEN : row.status);

export const outcomeOf = (row: Row): Outcome =>
  OUTCOMES.find((outcome) => outcome === shownStatus(row)) ?? "other";

export const titleOf = (outcome: Outcome): string =>
  outcome.charAt(0).toUpperCase() + outcome.slice(1);

const SKIPS = new Map<string, string>(
  Object.entries({
    policy: "left out by the review setting",
    trigger: "left out by skipTriggers",
    superseded: "a newer turn took its place",
    budget: "the hour's reviews were spent, or kept for risky turns",
    quota: "held back by dailyTokenBudget",
    incognito: "an incognito turn",
    excluded: "left out by exclude",
    forgotten: "its session was forgotten first",
    "no-gateway": "it ran outside the gateway",
    interrupted: "the plugin stopped first",
    backlog: "the queue was full",
  } satisfies Record<SkipReason, string>),
);

/** For rows of the original plugin, which may give no reason. */
const WITHOUT_REVIEW = new Map([
  ["pending", "its review never finished"],
  ["skipped", "it was skipped"],
  ["suspended", "reviews were suspended"],
  ["error", "the review failed"],
]);

/** Why the row has no review. A check can flag such a row, so its status does not tell. */
export function whyUnreviewed({
  status,
  skipReason,
  suspendReason,
  error,
}: Row): string | undefined {
  if (skipReason) return SKIPS.get(skipReason) ?? `it was skipped (${skipReason})`;
  if (suspendReason) return `reviews were suspended (${suspendReason})`;
  return error ? `the review failed (${error})` : WITHOUT_REVIEW.get(status);
}

/** One line that says what became of a turn. */
export function summaryOf(row: Row): string {
  if (!isTurn(row)) return row.headline ?? "Reviews were suspended";
  const reason = whyUnreviewed(row);
  if (reason && row.findings.length === 0) return `Not reviewed: ${reason}`;
  const fallback = row.status === "clean" ? "No finding was proven" : "No summary was recorded";
  return row.headline || standingIn(row)[0]?.claim || fallback;
}

/** Why the checks and the reviewer saw only part of the turn's calls, if that is so. */
export const whyPartial = ({ partial }: Row): string | undefined =>
  partial && (Object.hasOwn(GAPS, partial) ? GAPS[partial as Gap] : partial);

/** The check that made a finding, or else its kind. */
export const labelOf = (finding: Finding): string => finding.check ?? finding.kind;

/** Eight characters that people can type to name a run: a UUID's first, or any other id's last. */
export const shortRunId = (runId: string): string =>
  /^[0-9a-f]{8}-/.test(runId) ? runId.slice(0, 8) : runId.slice(-8);

export function stateOf({ enabled, suspended, suspendReason, breakerState }: Status): string {
  if (!enabled) return "off";
  if (suspended) return `suspended (${suspendReason})`;
  return breakerState.state === "open" ? "paused after failed reviews" : "on";
}

export const spendOf = ({ reviews, tokens, costUsd }: Status["today"]): string =>
  dotted(count(reviews, "review"), count(tokens, "token"), costUsd > 0 && dollars(costUsd));
