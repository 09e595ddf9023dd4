import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  addressOf
} from "./chunk-TR67T34T.js";

// src/companions/proactivity/envelope.ts
import { randomUUID } from "node:crypto";

// src/companions/proactivity/soft-caps.ts
var subjectOf = ({ target }) => typeof target?.to === "string" ? `to ${addressOf(target.to)}` : `with ${target?.toolName}`;
var recentContact = (action, recent, { recentContactThreshold, recentSeconds }) => {
  const subject = subjectOf(action);
  const { length } = recent.filter((row) => subjectOf(row) === subject);
  if (length < recentContactThreshold) return void 0;
  return `There were already ${length} actions ${subject} in the last ${recentSeconds} s, and recentContactThreshold is ${recentContactThreshold}.`;
};
var SOFT_CAPS = [recentContact];

// src/companions/proactivity/envelope.ts
var MAX_ATTEMPTS = 1e3;
var HOLD_SECONDS = 86400;
var RECENT_TICKS = 5;
var limitsOf = (config) => ({
  ...config,
  recentSeconds: config.recentSeconds ?? RECENT_TICKS * config.tickSeconds
});
var isWithin = (time, seconds, now) => Math.abs(now - Date.parse(time)) < seconds * 1e3;
var wasAllowed = ({ governanceOutcome }) => governanceOutcome === "taken" || governanceOutcome === "pending_approval";
var usesCap = (row) => wasAllowed(row) || row.governanceOutcome === "failed" && !!row.target?.toolName;
var isHeld = (row, now) => row.governanceOutcome === "pending_approval" && row.fingerprint !== void 0 && isWithin(row.approvedAt ?? row.attemptedAt, HOLD_SECONDS, now);
function judge(attempts, action, limits, now) {
  const { perTickCap, tickSeconds, recentSeconds } = limits;
  const since = (seconds) => attempts.filter((row) => isWithin(row.attemptedAt, seconds, now));
  if (since(tickSeconds).filter(usesCap).length >= perTickCap) {
    return [
      "hard_denied",
      `The cap of ${perTickCap} actions in a tick of ${tickSeconds} s is reached.`
    ];
  }
  const recent = since(recentSeconds).filter(wasAllowed);
  for (const softCap of SOFT_CAPS) {
    const reason = softCap(action, recent, limits);
    if (reason) return ["soft_cap_denied", reason];
  }
  const same = attempts.filter((row) => row.fingerprint === action.fingerprint);
  const twin = same.find((row) => recent.includes(row) || limits.dryRun && isHeld(row, now));
  if (twin) return ["hard_denied", `This is a duplicate of attempt ${twin.id}.`];
  if (!limits.dryRun) return ["taken"];
  return ["pending_approval", "dryRun holds this until the owner approves it with /proactivity."];
}
function trim(attempts, limits, now) {
  for (const row of attempts) if (row.fingerprint && !isHeld(row, now)) row.payload = null;
  const excess = attempts.length - MAX_ATTEMPTS;
  if (excess <= 0) return;
  const window = Math.max(limits.tickSeconds, limits.recentSeconds);
  const counts = (row) => Number(isHeld(row, now) || usesCap(row) && isWithin(row.attemptedAt, window, now));
  const older = attempts.slice(0, -1).sort((a, b) => counts(a) - counts(b));
  const dropped = new Set(older.slice(0, excess));
  attempts.splice(0, Infinity, ...attempts.filter((row) => !dropped.has(row)));
}
function decide(attempts, action, limits, now) {
  const approved = attempts.find(
    (row2) => row2.approvedAt && row2.fingerprint === action.fingerprint && isHeld(row2, now)
  );
  const [outcome, reason = null] = approved ? ["taken"] : judge(attempts, action, limits, now);
  const id = randomUUID();
  const tickId = String(Math.floor(now / 1e3 / limits.tickSeconds));
  const denied = outcome.endsWith("denied") ? `#denied:${id}` : "";
  const row = {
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
    ...action
  };
  if (approved) {
    const { id: heldId, approvedAt, conversation } = approved;
    Object.assign(row, { id: heldId, approvedAt, conversation });
    attempts.splice(attempts.indexOf(approved), 1);
  }
  attempts.push(row);
  trim(attempts, limits, now);
  return row;
}
function settle(attempts, id, error, now) {
  const row = attempts.find((each) => each.id === id);
  if (!row) return;
  row.governanceOutcome = error === void 0 ? "taken" : "failed";
  row.completedAt = error === void 0 ? new Date(now).toISOString() : null;
  row.error = error ?? null;
}

export {
  limitsOf,
  isHeld,
  decide,
  settle
};
