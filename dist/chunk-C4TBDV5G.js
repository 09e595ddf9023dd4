import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  addressOf
} from "./chunk-TR67T34T.js";
import {
  withLock
} from "./chunk-FJ26OPIC.js";
import {
  isRecord
} from "./chunk-UGT5FAYN.js";
import {
  array,
  custom,
  literal,
  looseObject
} from "./chunk-HMPYAY32.js";
import {
  OWNER_ONLY,
  readJson,
  writeJson
} from "./chunk-FQUXSGRB.js";

// src/companions/proactivity/envelope.ts
import { randomUUID } from "node:crypto";

// src/companions/proactivity/soft-caps.ts
var subjectKey = ({ target }) => typeof target?.to === "string" ? `to ${addressOf(target.to)}` : `with ${target?.toolName}`;
var recentContact = (action, recent, { recentContactThreshold, recentSeconds }) => {
  const subject = subjectKey(action);
  const { length } = recent.filter((row) => subjectKey(row) === subject);
  if (length < recentContactThreshold) return void 0;
  return `There were already ${length} actions ${subject} in the last ${recentSeconds} s, and recentContactThreshold is ${recentContactThreshold}.`;
};
var SOFT_CAPS = [recentContact];

// src/companions/proactivity/envelope.ts
var MAX_ATTEMPTS = 1e3;
var HOLD_SECONDS = 86400;
var LATEST_DATE = 864e13;
var RECENT_TICKS = 5;
var MAX_HELD = { perRecipient: 50, inAll: 500 };
var WILL_BE_SENT = "It is queued, and will be delivered automatically when the limits allow. Do not send it again.";
var FOR_APPROVAL = "dryRun holds this until the owner approves it with /proactivity.";
var limitsOf = (config) => ({
  ...config,
  recentSeconds: config.recentSeconds ?? RECENT_TICKS * config.tickSeconds
});
var isWithin = (time, seconds, now) => Math.abs(now - Date.parse(time)) < seconds * 1e3;
var wasAllowed = ({ governanceOutcome }) => governanceOutcome === "taken" || governanceOutcome === "pending_approval";
var usesCap = (row) => wasAllowed(row) || row.governanceOutcome === "failed" && !!row.target?.toolName;
var longestWindow = ({ tickSeconds, recentSeconds }) => Math.max(tickSeconds, recentSeconds);
var isHeld = (row, now) => row.governanceOutcome === "held" ? now < Date.parse(row.heldUntil ?? "") : row.governanceOutcome === "pending_approval" && row.fingerprint !== void 0 && isWithin(row.approvedAt ?? row.attemptedAt, HOLD_SECONDS, now);
var queueIn = (attempts, now) => attempts.filter((row) => row.isSending || row.governanceOutcome === "held" && isHeld(row, now));
var countedIn = (attempts, limits, now) => ({
  inTick: attempts.filter(
    (row) => usesCap(row) && isWithin(row.attemptedAt, limits.tickSeconds, now)
  ),
  recent: attempts.filter(
    (row) => wasAllowed(row) && isWithin(row.attemptedAt, limits.recentSeconds, now)
  )
});
function overLimit(action, { inTick, recent }, limits) {
  const { perTickCap, tickSeconds } = limits;
  if (inTick.length >= perTickCap) {
    return [
      "hard_denied",
      `The cap of ${perTickCap} actions in a tick of ${tickSeconds} s is reached.`
    ];
  }
  for (const softCap of SOFT_CAPS) {
    const reason = softCap(action, recent, limits);
    if (reason) return ["soft_cap_denied", reason];
  }
  return void 0;
}
function judge(attempts, action, limits, now) {
  const counted = countedIn(attempts, limits, now);
  const queue = queueIn(attempts, now);
  const same = attempts.filter((row) => row.fingerprint === action.fingerprint);
  const twin = same.find(
    (row) => counted.recent.includes(row) || queue.includes(row) || limits.dryRun && isHeld(row, now)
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
  if (overLimit(action, { inTick: [], recent: [] }, limits))
    return ["dropped", "A limit of 0 lets none through."];
  if (ahead.length >= MAX_HELD.perRecipient || queue.length >= MAX_HELD.inAll) {
    return ["dropped", "Too many messages are held already."];
  }
  return ["held", denial?.[1] ?? "Earlier messages to this recipient are still held."];
}
function nextDue(attempts, limits, now) {
  const counted = countedIn(attempts, limits, now);
  return Map.groupBy(queueIn(attempts, now), subjectKey).values().filter((line) => !line.some((row) => row.isSending)).map((line) => line[0]).find((row) => !overLimit(row, counted, limits));
}
function release(attempts, row, outcome, now) {
  row.governanceOutcome = outcome;
  row.attemptedAt = new Date(now).toISOString();
  row.denialReason = null;
  delete row.heldUntil;
  attempts.push(...attempts.splice(attempts.indexOf(row), 1));
}
function drop(row, denialReason) {
  Object.assign(row, { governanceOutcome: "dropped", denialReason, payload: null, isUntold: true });
}
function expire(attempts, now) {
  for (const row of attempts.filter((each) => each.fingerprint && !isHeld(each, now))) {
    if (row.governanceOutcome === "held")
      drop(row, "It could not be sent within a day of its window.");
    else if (row.governanceOutcome === "pending_approval" && row.payload?.message && !row.approvedAt) {
      drop(row, "Nobody approved it within a day.");
    } else row.payload = null;
  }
}
function trim(attempts, limits, now) {
  expire(attempts, now);
  const excess = attempts.length - MAX_ATTEMPTS;
  if (excess <= 0) return;
  const window = longestWindow(limits);
  const counts = (row) => isHeld(row, now) || usesCap(row) && isWithin(row.attemptedAt, window, now) ? 2 : Number(!!row.isUntold);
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
  if (outcome === "dropped") row.isUntold = true;
  if (outcome === "held") {
    const waitMs = (longestWindow(limits) + HOLD_SECONDS) * 1e3;
    row.heldUntil = new Date(Math.min(now + waitMs, LATEST_DATE)).toISOString();
  }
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

// src/companions/proactivity/store.ts
import fs from "node:fs";
var MAX_STORE_BYTES = 128 * 1024 * 1024;
var sessionsOf = ({
  conversation,
  writtenIn = []
}) => conversation ? [conversation, ...writtenIn] : writtenIn;
var rows = () => array(custom(isRecord, "expected an object")).nullish().transform((found) => found ?? []);
var Data = looseObject({
  fractalVersion: literal(1, "it was written by a newer version").optional(),
  goals: rows(),
  attempts: rows()
});
var Store = class {
  #file;
  constructor(file) {
    this.#file = fs.existsSync(file) ? fs.realpathSync(file) : file;
  }
  /** Throws if the file exists and cannot be understood. */
  read() {
    const stored = readJson(this.#file, Data, MAX_STORE_BYTES);
    if (stored.state === "missing") return { goals: [], attempts: [] };
    if (stored.state === "ok") return stored.value;
    throw new Error(
      `${this.#file} is unreadable (${stored.reason}). It was left as it is: repair it or move it away.`
    );
  }
  /** Applies a change under a lock. If the change throws, nothing is written. */
  update(change) {
    return withLock(this.#file, () => {
      const data = this.read();
      const result = change(data);
      if (!data.fractalVersion) this.#keepOriginal();
      writeJson(this.#file, { ...data, fractalVersion: 1 });
      return result;
    });
  }
  /** The audit is bounded from here on, so the original plugin's file is first kept whole. */
  #keepOriginal() {
    if (!fs.existsSync(this.#file)) return;
    let copy = `${this.#file}.original`;
    for (let nth = 2; fs.existsSync(copy); nth++) copy = `${this.#file}.original-${nth}`;
    const bytes = fs.readFileSync(this.#file);
    try {
      fs.writeFileSync(copy, bytes, { mode: OWNER_ONLY });
    } catch (error) {
      fs.rmSync(copy, { force: true });
      throw error;
    }
  }
};

export {
  WILL_BE_SENT,
  FOR_APPROVAL,
  limitsOf,
  isHeld,
  nextDue,
  release,
  drop,
  expire,
  decide,
  settle,
  sessionsOf,
  Store
};
