import { randomUUID } from "node:crypto";
import type { ProactivityConfig } from "../../config/proactivity.ts";
import type { Action } from "./actions.ts";
import { type Limits, SOFT_CAPS } from "./soft-caps.ts";
import type { Attempt, Outcome } from "./store.ts";

export const MAX_ATTEMPTS = 1_000;
/** How long a held action waits for its approval, and an approval for its action. */
const HOLD_SECONDS = 86_400;
const RECENT_TICKS = 5;

export const limitsOf = (config: ProactivityConfig): Limits => ({
  ...config,
  recentSeconds: config.recentSeconds ?? RECENT_TICKS * config.tickSeconds,
});

/** In either direction, so that a clock set back neither lifts a limit nor makes it last for years. */
const isWithin = (time: string, seconds: number, now: number): boolean =>
  Math.abs(now - Date.parse(time)) < seconds * 1_000;

const wasAllowed = ({ governanceOutcome }: Attempt): boolean =>
  governanceOutcome === "taken" || governanceOutcome === "pending_approval";

/** A tool that failed has still run, while a message that failed reached nobody. */
const usesCap = (row: Attempt): boolean =>
  wasAllowed(row) || (row.governanceOutcome === "failed" && !!row.target?.toolName);

export const isHeld = (row: Attempt, now: number): boolean =>
  row.governanceOutcome === "pending_approval" &&
  row.fingerprint !== undefined &&
  isWithin(row.approvedAt ?? row.attemptedAt, HOLD_SECONDS, now);

function judge(
  attempts: Attempt[],
  action: Action,
  limits: Limits,
  now: number,
): [Outcome, string?] {
  const { perTickCap, tickSeconds, recentSeconds } = limits;
  const since = (seconds: number) =>
    attempts.filter((row) => isWithin(row.attemptedAt, seconds, now));
  if (since(tickSeconds).filter(usesCap).length >= perTickCap) {
    return [
      "hard_denied",
      `The cap of ${perTickCap} actions in a tick of ${tickSeconds} s is reached.`,
    ];
  }
  const recent = since(recentSeconds).filter(wasAllowed);
  for (const softCap of SOFT_CAPS) {
    const reason = softCap(action, recent, limits);
    if (reason) return ["soft_cap_denied", reason];
  }
  const same = attempts.filter((row) => row.fingerprint === action.fingerprint);
  const twin = same.find((row) => recent.includes(row) || (limits.dryRun && isHeld(row, now)));
  if (twin) return ["hard_denied", `This is a duplicate of attempt ${twin.id}.`];
  if (!limits.dryRun) return ["taken"];
  return ["pending_approval", "dryRun holds this until the owner approves it with /proactivity."];
}

/** Forgets expired text, and the oldest rows. Those that still count go last: denials lift no limit. */
function trim(attempts: Attempt[], limits: Limits, now: number): void {
  for (const row of attempts) if (row.fingerprint && !isHeld(row, now)) row.payload = null;
  const excess = attempts.length - MAX_ATTEMPTS;
  if (excess <= 0) return;
  const window = Math.max(limits.tickSeconds, limits.recentSeconds);
  const counts = (row: Attempt) =>
    Number(isHeld(row, now) || (usesCap(row) && isWithin(row.attemptedAt, window, now)));
  const older = attempts.slice(0, -1).sort((a, b) => counts(a) - counts(b));
  const dropped = new Set(older.slice(0, excess));
  attempts.splice(0, Infinity, ...attempts.filter((row) => !dropped.has(row)));
}

/** Decides on an action, adds its audit row to `attempts`, and returns that row. */
export function decide(attempts: Attempt[], action: Action, limits: Limits, now: number): Attempt {
  const approved = attempts.find(
    (row) => row.approvedAt && row.fingerprint === action.fingerprint && isHeld(row, now),
  );
  const [outcome, reason = null] = approved
    ? ["taken" as const]
    : judge(attempts, action, limits, now);
  const id = randomUUID();
  const tickId = String(Math.floor(now / 1_000 / limits.tickSeconds));
  const denied = outcome.endsWith("denied") ? `#denied:${id}` : "";
  const row: Attempt = {
    id,
    goalId: "_outbound",
    tickId,
    goalTickId: tickId,
    idempotencyKey: `${action.actionType}:${action.fingerprint}:${tickId}${denied}`,
    governanceOutcome: outcome,
    reasoning: "",
    denialReason: reason,
    overrideReason: null,
    attemptedAt: new Date(now).toISOString(),
    completedAt: null,
    error: null,
    ...action,
  };
  if (approved) {
    // The held row becomes the record of the action, so an approval serves once.
    const { id: heldId, approvedAt, conversation } = approved;
    Object.assign(row, { id: heldId, approvedAt, conversation });
    attempts.splice(attempts.indexOf(approved), 1);
  }
  attempts.push(row);
  trim(attempts, limits, now);
  return row;
}

/** Records how an allowed action ended. The host may retry a failed send, so this can come twice. */
export function settle(
  attempts: Attempt[],
  id: string,
  error: string | undefined,
  now: number,
): void {
  const row = attempts.find((each) => each.id === id);
  if (!row) return;
  row.governanceOutcome = error === undefined ? "taken" : "failed";
  row.completedAt = error === undefined ? new Date(now).toISOString() : null;
  row.error = error ?? null;
}
