import { randomUUID } from "node:crypto";
import type { ProactivityConfig } from "../../config/proactivity.ts";
import type { Action } from "./actions.ts";
import { type Limits, SOFT_CAPS, subjectKey } from "./soft-caps.ts";
import type { Attempt, Outcome } from "./store.ts";

export const MAX_ATTEMPTS = 1_000;
/** How long a held action waits for its approval, and an approval for its action. */
const HOLD_SECONDS = 86_400;
const LATEST_DATE = 8.64e15;
const RECENT_TICKS = 5;
export const MAX_HELD = { perRecipient: 50, inAll: 500 };
/** What the agent is told of a `held` message. */
export const WILL_BE_SENT =
  "It is queued, and will be delivered automatically when the limits allow. Do not send it again.";
export const FOR_APPROVAL = "dryRun holds this until the owner approves it with /proactivity.";

export const limitsOf = (config: ProactivityConfig): Limits => ({
  ...config,
  recentSeconds: config.recentSeconds ?? RECENT_TICKS * config.tickSeconds,
});

/**
 * Whether `time` is that close to now, before or after. A clock set back then neither lifts a limit
 * nor makes it last for years.
 */
const isWithin = (time: string, seconds: number, now: number): boolean =>
  Math.abs(now - Date.parse(time)) < seconds * 1_000;

const wasAllowed = ({ governanceOutcome }: Attempt): boolean =>
  governanceOutcome === "taken" || governanceOutcome === "pending_approval";

/** A tool that failed has still run, while a message that failed reached nobody. */
const usesCap = (row: Attempt): boolean =>
  wasAllowed(row) || (row.governanceOutcome === "failed" && !!row.target?.toolName);

const longestWindow = ({ tickSeconds, recentSeconds }: Limits): number =>
  Math.max(tickSeconds, recentSeconds);

/** Whether the action still waits, for its window or for approval. */
export const isHeld = (row: Attempt, now: number): boolean =>
  row.governanceOutcome === "held"
    ? now < Date.parse(row.heldUntil ?? "")
    : row.governanceOutcome === "pending_approval" &&
      row.fingerprint !== undefined &&
      isWithin(row.approvedAt ?? row.attemptedAt, HOLD_SECONDS, now);

/** The messages that wait for their window or are just leaving, oldest first. */
const queueIn = (attempts: Attempt[], now: number): Attempt[] =>
  attempts.filter((row) => row.isSending || (row.governanceOutcome === "held" && isHeld(row, now)));

/** The rows that count towards the cap, and towards the soft caps. */
const countedIn = (attempts: Attempt[], limits: Limits, now: number) => ({
  inTick: attempts.filter(
    (row) => usesCap(row) && isWithin(row.attemptedAt, limits.tickSeconds, now),
  ),
  recent: attempts.filter(
    (row) => wasAllowed(row) && isWithin(row.attemptedAt, limits.recentSeconds, now),
  ),
});

type Verdict = [Outcome, reason?: string];

function overLimit(
  action: Pick<Attempt, "target">,
  { inTick, recent }: ReturnType<typeof countedIn>,
  limits: Limits,
): Verdict | undefined {
  const { perTickCap, tickSeconds } = limits;
  if (inTick.length >= perTickCap) {
    return [
      "hard_denied",
      `The cap of ${perTickCap} actions in a tick of ${tickSeconds} s is reached.`,
    ];
  }
  for (const softCap of SOFT_CAPS) {
    const reason = softCap(action, recent, limits);
    if (reason) return ["soft_cap_denied", reason];
  }
  return undefined;
}

function judge(attempts: Attempt[], action: Action, limits: Limits, now: number): Verdict {
  const counted = countedIn(attempts, limits, now);
  const queue = queueIn(attempts, now);
  const same = attempts.filter((row) => row.fingerprint === action.fingerprint);
  const twin = same.find(
    (row) =>
      counted.recent.includes(row) || queue.includes(row) || (limits.dryRun && isHeld(row, now)),
  );
  if (twin) {
    const fate = isHeld(twin, now) ? ", which is still held" : "";
    return ["hard_denied", `This is a duplicate of attempt ${twin.id}${fate}.`];
  }
  const denial = overLimit(action, counted, limits);
  const ahead = queue.filter((row) => subjectKey(row) === subjectKey(action));
  if (!denial && ahead.length === 0) {
    return limits.dryRun ? ["pending_approval", FOR_APPROVAL] : ["taken"];
  }
  if (denial && action.target.toolName) return denial;
  // If the action is over a limit even with nothing counted, as with a cap of 0, waiting cannot help.
  if (overLimit(action, { inTick: [], recent: [] }, limits))
    return ["dropped", "A limit of 0 lets none through."];
  if (ahead.length >= MAX_HELD.perRecipient || queue.length >= MAX_HELD.inAll) {
    return ["dropped", "Too many messages are held already."];
  }
  return ["held", denial?.[1] ?? "Earlier messages to this recipient are still held."];
}

/** The oldest held message that the limits now allow, and that is first in line for its recipient. */
export function nextDue(attempts: Attempt[], limits: Limits, now: number): Attempt | undefined {
  const counted = countedIn(attempts, limits, now);
  return Map.groupBy(queueIn(attempts, now), subjectKey)
    .values()
    .filter((line) => !line.some((row) => row.isSending))
    .map((line) => line[0] as Attempt)
    .find((row) => !overLimit(row, counted, limits));
}

/** Lets a held row go on. It becomes the newest, and counts towards the limits from now. */
export function release(attempts: Attempt[], row: Attempt, outcome: Outcome, now: number): void {
  row.governanceOutcome = outcome;
  row.attemptedAt = new Date(now).toISOString();
  row.denialReason = null;
  delete row.heldUntil;
  attempts.push(...attempts.splice(attempts.indexOf(row), 1));
}

/** Marks a message as never to be sent, and as one that the owner must be told of. */
export function drop(row: Attempt, denialReason: string): void {
  Object.assign(row, { governanceOutcome: "dropped", denialReason, payload: null, isUntold: true });
}

/** Erases the text of what is no longer held. A message that waited in vain is dropped. */
export function expire(attempts: Attempt[], now: number): void {
  for (const row of attempts.filter((each) => each.fingerprint && !isHeld(each, now))) {
    if (row.governanceOutcome === "held")
      drop(row, "It could not be sent within a day of its window.");
    else if (
      row.governanceOutcome === "pending_approval" &&
      row.payload?.message &&
      !row.approvedAt
    ) {
      drop(row, "Nobody approved it within a day.");
    } else row.payload = null;
  }
}

/**
 * Erases expired text, and removes the oldest rows. Rows that count towards a limit go last, so that a
 * flood of denials cannot lift it.
 */
function trim(attempts: Attempt[], limits: Limits, now: number): void {
  expire(attempts, now);
  const excess = attempts.length - MAX_ATTEMPTS;
  if (excess <= 0) return;
  const window = longestWindow(limits);
  const counts = (row: Attempt) =>
    isHeld(row, now) || (usesCap(row) && isWithin(row.attemptedAt, window, now))
      ? 2
      : Number(!!row.isUntold);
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
  if (outcome === "dropped") row.isUntold = true;
  if (outcome === "held") {
    const waitMs = (longestWindow(limits) + HOLD_SECONDS) * 1_000;
    row.heldUntil = new Date(Math.min(now + waitMs, LATEST_DATE)).toISOString();
  }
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
