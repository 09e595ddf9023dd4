import type { Finding, Row, SkipReason } from "../ledger/row.ts";
import { type Gap, GAPS } from "../turn/turn.ts";
import type { Status } from "./status.ts";
import { count, dollars, dotted } from "./text.ts";

const SKIPS = new Map<string, string>(
  Object.entries({
    policy: "left out by the review setting",
    trigger: "left out by skipTriggers",
    superseded: "a newer turn took its place",
    budget: "the hour's reviews were spent",
    quota: "held back by dailyTokenBudget",
    incognito: "an incognito turn",
    "no-gateway": "it ran outside the gateway",
    interrupted: "the plugin stopped first",
    backlog: "the queue was full",
  } satisfies Record<SkipReason, string>),
);

/** Why the row has no review. A check can flag such a row, so its status does not tell. */
export function whyUnreviewed({
  status,
  skipReason,
  suspendReason,
  error,
}: Row): string | undefined {
  if (skipReason) return SKIPS.get(skipReason) ?? skipReason;
  if (suspendReason) return `suspended (${suspendReason})`;
  if (status === "pending") return "its review never finished";
  return error ?? (["skipped", "suspended", "error"].includes(status) ? status : undefined);
}

/** Why the checks and the reviewer saw only part of the turn's calls, if that is so. */
export const whyPartial = ({ partial }: Row): string | undefined =>
  partial && (Object.hasOwn(GAPS, partial) ? GAPS[partial as Gap] : partial);

/** The check that made a finding, or else its kind. */
export const labelOf = (finding: Finding): string => finding.check ?? finding.kind;

/** What people type to name a run. An id that is no UUID varies at its end. */
export const shortRunId = (runId: string): string =>
  /^[0-9a-f]{8}-/.test(runId) ? runId.slice(0, 8) : runId.slice(-8);

export function stateOf({ enabled, suspended, suspendReason, breakerState }: Status): string {
  if (!enabled) return "off";
  if (suspended) return `suspended (${suspendReason})`;
  return breakerState.state === "open" ? "paused after failed reviews" : "on";
}

export const spendOf = ({ reviews, tokens, costUsd }: Status["today"]): string =>
  dotted(count(reviews, "review"), count(tokens, "token"), costUsd > 0 && dollars(costUsd));
