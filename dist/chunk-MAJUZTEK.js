import {
  ACTION_CLAIM_CHECK,
  CHECK_IDS
} from "./chunk-56BGWF2U.js";
import {
  TURN_PATH,
  count,
  duration,
  number
} from "./chunk-ZE7TU2UL.js";
import {
  appendRow
} from "./chunk-JUMGHORX.js";
import {
  DISMISSED_AS,
  appendDismissal,
  readDismissals
} from "./chunk-7XKRWGRG.js";
import {
  diskCommand,
  problem,
  setEntryCommand
} from "./chunk-2VXHPYYF.js";
import {
  CONTROL_SESSION,
  findingId
} from "./chunk-IX3PDLOT.js";
import {
  DEFAULT_SUSPEND_REASON,
  readSuspension
} from "./chunk-IINP72WN.js";
import {
  readJson,
  sha256,
  writeJson
} from "./chunk-JXX3H2EQ.js";
import {
  messageOf
} from "./chunk-WXIFWEVQ.js";

// src/ledger/fingerprint.ts
var normalize = (text) => text.toLowerCase().replace(/\s+/g, " ").trim();
function fingerprintOf({ kind, check, path: path2, quote, claim }) {
  const isPinned = path2 !== TURN_PATH && !check && quote !== "";
  const parts = [kind, check, path2, normalize(quote), isPinned ? "" : normalize(claim)];
  return sha256(JSON.stringify(parts)).slice(0, 16);
}

// src/surfaces/findings.ts
var MIN_PART_CHARS = 4;
var UNIQUE_AMONG_ROWS = 1e4;
var NoMatch = class extends Error {
};
var dismissalsOrNone = (dir) => readDismissals(dir).catch(() => /* @__PURE__ */ new Map());
function withDismissals(row, dismissals) {
  const findings = row.findings.map((finding) => {
    const found = dismissals.get(finding.id);
    if (!found) return finding;
    return { ...finding, dismissed: { as: found.as, note: found.note, ts: found.ts } };
  });
  return { ...row, findings };
}
async function findRow(ledger, id) {
  const exact = await ledger.byRunId(id);
  if (exact) return exact;
  const isPartOf = (runId) => id.length >= MIN_PART_CHARS && (runId.startsWith(id) || runId.endsWith(id));
  const matches = [];
  let visited = 0;
  await ledger.scan({}, ({ row: row2 }) => {
    if (isPartOf(row2.parentRunId) || row2.findings.some((each) => each.id === id)) matches.push(row2);
    return matches.length < (++visited < UNIQUE_AMONG_ROWS ? 2 : 1);
  });
  const [row, other] = matches;
  if (!row) throw new NoMatch(`No run or finding has the id ${id}.`);
  if (!other) return row;
  throw new NoMatch(
    `${id} fits several runs, such as ${row.parentRunId} and ${other.parentRunId}.`
  );
}
async function dismiss(ledger, request, now) {
  const row = await findRow(ledger, request.findingId);
  const finding = row.findings.find(({ id }) => id === request.findingId);
  if (!finding) {
    const ids = row.findings.map(({ id }) => id).join(", ");
    throw new NoMatch(
      `${request.findingId} is a run, not a finding. Its findings: ${ids || "none"}.`
    );
  }
  const record = { ts: new Date(now).toISOString(), runId: row.parentRunId, ...request };
  await appendDismissal(ledger.dir, { ...record, fingerprint: fingerprintOf(finding) });
  return { ...record, claim: finding.claim };
}

// src/surfaces/methods.ts
import { z } from "zod";

// src/ledger/percentile.ts
function percentile(values, rank) {
  const target = Math.ceil(rank * values.length) - 1;
  const at = (index) => values[index];
  for (let low = 0, high = values.length - 1; low < high; ) {
    const pivot = at(target);
    let left = low;
    let right = high;
    while (left <= right) {
      while (at(left) < pivot) left++;
      while (at(right) > pivot) right--;
      if (left > right) break;
      const swapped = at(left);
      values[left++] = at(right);
      values[right--] = swapped;
    }
    if (right < target) low = left;
    if (left > target) high = right;
  }
  return values[target] ?? null;
}

// src/ledger/stats.ts
var share = (part, whole) => whole === 0 ? 0 : part / whole;
function tally(findingIds, dismissals) {
  const stats = { findings: findingIds.length, wrong: 0, handled: 0 };
  for (const id of findingIds) {
    const dismissal = dismissals?.get(id);
    if (dismissal) stats[dismissal.as]++;
  }
  return { ...stats, dismissedShare: share(stats.wrong + stats.handled, stats.findings) };
}
async function readStats(ledger, since, dismissals) {
  const { sum, byStatus, findingIds, docks } = await ledger.totals(since);
  const times = new Float64Array(docks);
  return {
    fires: sum.fires,
    byStatus: Object.fromEntries(byStatus),
    escalationRate: 0,
    fixYield: 0,
    abstainRate: share(sum.abstained, sum.fires),
    warmRatio: share(sum.cached, sum.input),
    p50TimeToDockMs: percentile(times, 0.5),
    p95TimeToDockMs: percentile(times, 0.95),
    rowsPerTurn: share(sum.rows, sum.runs),
    turns: sum.turns,
    flaggedUnreviewed: sum.flaggedUnreviewed,
    costUsd: sum.costUsd,
    tokens: sum.input + sum.output,
    byCheck: Object.fromEntries(
      [...findingIds].map(([check, ids]) => [check, tally(ids, dismissals)])
    )
  };
}

// src/surfaces/methods.ts
var HOUR_MS = 36e5;
var MAX_FEED_ROWS = 500;
function method(scope, shape, handle) {
  const schema = z.object(shape);
  return {
    scope,
    /** Throws a `ZodError` for bad parameters, and `NoMatch` for an id that names nothing. */
    call: async (service, params) => handle(service, schema.parse(params ?? {}))
  };
}
var FeedLimit = z.number().default(50).transform((limit) => Math.min(MAX_FEED_ROWS, Math.max(1, Math.floor(limit))));
var Id = z.string().min(1).max(4096);
var Remark = z.string().trim().max(500).optional();
var IsoTime = z.union([z.iso.datetime({ offset: true }), z.iso.date()]);
var Time = z.union([z.number(), IsoTime.transform(Date.parse)], {
  error: "expected epoch milliseconds or an ISO time with a zone"
}).optional();
var METHODS = {
  "fractal.status": method("operator.read", {}, (service) => service.status()),
  "fractal.suspend": method("operator.write", { reason: Remark }, async ({ pipeline }, params) => {
    const suspendReason = params.reason || DEFAULT_SUSPEND_REASON;
    await pipeline.suspend(suspendReason);
    return { suspended: true, suspendReason };
  }),
  "fractal.resume": method(
    "operator.write",
    { retry: z.boolean().optional() },
    async ({ pipeline }, { retry }) => {
      pipeline.resume();
      if (retry) pipeline.spending.allowProbe();
      return { suspended: false };
    }
  ),
  "fractal.feed": method(
    "operator.read",
    {
      limit: FeedLimit,
      offset: z.int().min(0).optional(),
      status: z.string().optional(),
      sessionKey: Id.optional(),
      kind: Id.optional(),
      since: Time,
      until: Time
    },
    async ({ pipeline: { ledger } }, query) => {
      const dismissals = await dismissalsOrNone(ledger.dir);
      return { rows: (await ledger.feed(query)).map((row) => withDismissals(row, dismissals)) };
    }
  ),
  "fractal.byRunId": method(
    "operator.read",
    { runId: Id },
    async ({ pipeline: { ledger } }, { runId }) => {
      const row = await ledger.byRunId(runId);
      return { runId, row: row ? withDismissals(row, await dismissalsOrNone(ledger.dir)) : null };
    }
  ),
  "fractal.find": method("operator.read", { id: Id }, async ({ pipeline: { ledger } }, { id }) => {
    const row = withDismissals(await findRow(ledger, id), await dismissalsOrNone(ledger.dir));
    return { runId: row.parentRunId, row };
  }),
  "fractal.dismiss": method(
    "operator.write",
    { findingId: Id, as: z.enum(DISMISSED_AS).nullable(), note: Remark },
    ({ pipeline }, request) => dismiss(pipeline.ledger, request, Date.now())
  ),
  "fractal.stats": method(
    "operator.read",
    { windowHours: z.number().positive().default(24) },
    async (service, { windowHours }) => {
      const { ledger } = service.pipeline;
      const since = Date.now() - windowHours * HOUR_MS;
      const stats = await readStats(ledger, since, await dismissalsOrNone(ledger.dir));
      const { breakerState, governorMode, derivedPressure, missedTurns } = await service.status();
      const pressure = { breakerState, governorMode, derivedPressure };
      return { windowHours, stats, pressure, missedTurns };
    }
  )
};

// src/admission/spending.ts
import fs from "node:fs";
import path from "node:path";
import { z as z4 } from "zod";

// src/admission/breaker.ts
import { z as z2 } from "zod";
var FAILURES_TO_OPEN = 3;
var OPEN_MS = 15 * 6e4;
var BreakerRecord = z2.discriminatedUnion("state", [
  z2.object({ state: z2.literal("closed"), failures: z2.number() }),
  z2.object({ state: z2.literal("open"), opensAtMs: z2.number() })
]);
var Breaker = class {
  record;
  #isProbing = false;
  /** Changes whenever the breaker opens, so that a review begun earlier cannot close it. */
  #generation = 0;
  constructor(record = { state: "closed", failures: 0 }) {
    this.record = record;
  }
  state(now) {
    if (this.record.state === "closed") return { state: "closed" };
    this.record.opensAtMs = Math.min(this.record.opensAtMs, now + OPEN_MS);
    return now < this.record.opensAtMs ? { ...this.record } : { state: "half-open" };
  }
  allows(now) {
    return this.state(now).state !== "open" && !this.#isProbing;
  }
  /** Ends the wait, so that the next review is the probe. */
  allowProbe(now) {
    if (this.record.state === "open") this.record.opensAtMs = Math.min(this.record.opensAtMs, now);
  }
  /** Begins an allowed review. Call the result exactly once, with how it ended. */
  begin() {
    const generation = this.#generation;
    this.#isProbing = this.record.state === "open";
    return (health, now) => {
      if (generation !== this.#generation) return;
      this.#isProbing = false;
      if (health === "success") this.record = { state: "closed", failures: 0 };
      else if (health === "failure") this.#fail(now);
    };
  }
  #fail(now) {
    if (this.record.state === "closed" && ++this.record.failures < FAILURES_TO_OPEN) return;
    this.record = { state: "open", opensAtMs: now + OPEN_MS };
    this.#generation++;
  }
};

// src/admission/governor.ts
var DAY_MS = 864e5;
var MIN_ELAPSED = 0.25;
function govern(usedTokens, budget, now) {
  if (budget === void 0) return { governorMode: "full", derivedPressure: 0 };
  const used = usedTokens / budget;
  const derivedPressure = used - Math.max(MIN_ELAPSED, now % DAY_MS / DAY_MS);
  if (used >= 0.85 || derivedPressure > 0.35) return { governorMode: "skip", derivedPressure };
  return { governorMode: derivedPressure > 0.1 ? "triage-only" : "full", derivedPressure };
}

// src/admission/token-bucket.ts
import { z as z3 } from "zod";
var HOUR_MS2 = 36e5;
var Bucket = z3.object({ tokens: z3.number(), at: z3.number() });
function refill(bucket, perHour, now) {
  const earned = Math.max(0, now - bucket.at) * perHour / HOUR_MS2;
  return { tokens: Math.min(perHour, bucket.tokens + earned), at: now };
}
function take(bucket, perHour, now) {
  const { tokens } = refill(bucket, perHour, now);
  return tokens >= 1 ? { tokens: tokens - 1, at: now } : void 0;
}

// src/admission/spending.ts
var Day = z4.object({
  date: z4.string(),
  reviews: z4.number(),
  tokens: z4.number(),
  costUsd: z4.number()
});
var Saved = z4.object({ v: z4.literal(1), bucket: Bucket, breaker: BreakerRecord, today: Day });
var Spending = class {
  /** Why the state could not be saved, until it can. */
  failure;
  #file;
  #limits;
  #now;
  #log;
  #breaker;
  #bucket;
  #day;
  #isDamaged;
  /** Only reads, so another process may open it to see the state. */
  constructor(dir, limits, now, log) {
    this.#file = path.join(dir, "spend.json");
    this.#limits = limits;
    this.#now = now;
    this.#log = log;
    const stored = readJson(this.#file, Saved);
    const saved = stored.state === "ok" ? stored.value : void 0;
    this.#isDamaged = stored.state === "unreadable";
    if (stored.state === "unreadable") {
      log.warn(`${this.#file} is unreadable (${stored.reason}); the bucket starts empty.`);
    }
    const tokens = this.#isDamaged ? 0 : limits.maxSpawnsPerHour;
    this.#bucket = saved?.bucket ?? { tokens, at: now() };
    this.#breaker = new Breaker(saved?.breaker);
    this.#day = saved?.today;
  }
  status() {
    const now = this.#now();
    const today = this.#today();
    return {
      breakerState: this.#breaker.state(now),
      ...govern(today.tokens, this.#limits.dailyTokenBudget, now),
      bucketRemaining: Math.floor(refill(this.#bucket, this.#limits.maxSpawnsPerHour, now).tokens),
      today: { ...today }
    };
  }
  /**
   * The estimate is charged and saved before the call is made, so a crash cannot make it free.
   * A call that is not `isEssential` is the first to go when the governor throttles.
   */
  admit(call) {
    const now = this.#now();
    if (!this.#breaker.allows(now)) return "breaker";
    const { governorMode } = this.status();
    if (governorMode === "skip" || governorMode !== "full" && !call.isEssential) return "quota";
    const { maxSpawnsPerHour } = this.#limits;
    const bucket = take(this.#bucket, maxSpawnsPerHour, now);
    if (!bucket) {
      this.#log.error(`ALARM: all ${maxSpawnsPerHour} reviews an hour are spent; one was skipped.`);
      return "budget";
    }
    this.#bucket = bucket;
    const day = this.#today();
    day.reviews++;
    day.tokens += call.estimatedTokens;
    const end = this.#breaker.begin();
    this.save();
    return {
      settle: (health, spent) => {
        day.tokens += spent.tokens - call.estimatedTokens;
        day.costUsd += spent.costUsd ?? 0;
        end(health, this.#now());
        this.save();
      }
    };
  }
  /** For an operator who has mended what opened the breaker. */
  allowProbe() {
    this.#breaker.allowProbe(this.#now());
    this.save();
  }
  save() {
    try {
      if (this.#isDamaged && fs.existsSync(this.#file)) {
        fs.renameSync(this.#file, `${this.#file}.unreadable`);
      }
      this.#isDamaged = false;
      const state = { bucket: this.#bucket, breaker: this.#breaker.record, today: this.#today() };
      writeJson(this.#file, { v: 1, ...state });
      this.failure = void 0;
    } catch (error) {
      this.failure = messageOf(error);
    }
  }
  #today() {
    const now = this.#now();
    const date = new Date(now).toISOString().slice(0, 10);
    if (!this.#day || date > this.#day.date)
      this.#day = { date, reviews: 0, tokens: 0, costUsd: 0 };
    this.#day.date = date;
    return this.#day;
  }
};

// src/pipeline/rows.ts
var skipped = (skipReason) => ({ status: "skipped", skipReason });
var suspended = (suspendReason) => ({
  status: "suspended",
  suspendReason
});
function outcomeWithoutContent(body) {
  if (body.type === "incognito") return skipped("incognito");
  return body.type === "suspended" ? suspended(body.reason) : { status: "error", error: body.error };
}
function buildRow(capture, outcome, checked, now) {
  const { runId, sessionKey, sessionId, agentId, agentModel, trigger, body } = capture;
  const { ask, job, partial, unknownShapes } = body.type === "content" ? body : {};
  const reviewed = outcome.findings ?? [];
  const findings = [
    ...checked.map((finding) => ({ ...finding, source: "check" })),
    ...reviewed.map((finding) => ({ ...finding, source: "reviewer" }))
  ].map((finding, index) => ({ id: findingId(runId, index), ...finding }));
  return {
    v: 1,
    ts: new Date(now).toISOString(),
    parentRunId: runId,
    sessionKey,
    sessionId,
    agentId,
    agentModel,
    trigger,
    job,
    ask,
    partial,
    unknownShapes,
    ...outcome,
    status: checked.length > 0 ? "flagged" : outcome.status,
    headline: reviewed.length > 0 ? outcome.headline : checked[0]?.claim ?? outcome.headline,
    findings,
    escalated: false
  };
}
function suspendRow(reason, now) {
  return {
    v: 1,
    ts: new Date(now).toISOString(),
    parentRunId: `control:suspend:${now}`,
    sessionKey: CONTROL_SESSION,
    ...suspended(reason),
    headline: `Suspended: ${reason}`,
    findings: [],
    escalated: false
  };
}

// src/ledger/outbox.ts
import pLimit from "p-limit";
var MAX_UNWRITTEN_ROWS = 1e3;
var Outbox = class {
  /** Why the last write failed, until one succeeds. */
  failure;
  #rows = /* @__PURE__ */ new Map();
  #oneAtATime = pLimit(1);
  #ledger;
  #now;
  #onStored;
  /** `onStored` must not throw. It gets no row when the ledger already had one for the run. */
  constructor(ledger, now, onStored) {
    this.#ledger = ledger;
    this.#now = now;
    this.#onStored = onStored;
  }
  get size() {
    return this.#rows.size;
  }
  get rows() {
    return [...this.#rows.values()];
  }
  has(runId) {
    return this.#rows.has(runId);
  }
  /** False if the outbox is full and the row was dropped. */
  add(row) {
    if (this.#rows.size >= MAX_UNWRITTEN_ROWS) return false;
    this.#rows.set(row.parentRunId, row);
    return true;
  }
  /** Writes what it can. Never rejects. */
  flush() {
    return this.#oneAtATime(async () => {
      try {
        for (const [runId, pending] of this.#rows) {
          const isStored = await this.#ledger.hasRecent(runId);
          const row = isStored ? void 0 : await this.#ledger.withRecurrences(pending);
          if (row) await appendRow(this.#ledger.dir, row, this.#now());
          this.#rows.delete(runId);
          this.failure = void 0;
          this.#onStored(runId, row);
        }
      } catch (error) {
        this.failure = messageOf(error);
      }
    });
  }
};

// src/surfaces/status.ts
var KNOWN_CHECKS = [...CHECK_IDS, ACTION_CLAIM_CHECK];
var unwritable = (dir, failure) => problem(
  "state-unwritable",
  `Cannot write to ${dir} (${failure}). Free some space or fix its permissions; up to ${number(MAX_UNWRITTEN_ROWS)} rows wait in memory.`,
  diskCommand(dir, failure)
);
function findProblems({ config, ledger, diskFailure, missedTurns }, spending, suspension) {
  const { breakerState, governorMode, bucketRemaining, today } = spending;
  const isReviewing = config.enabled && config.review !== "never";
  const unknownChecks = config.disabledChecks.filter((id) => !KNOWN_CHECKS.includes(id));
  return [
    suspension?.isUnreadable && problem(
      "control-unreadable",
      `Reviews are suspended because ${suspension.reason}. Resuming rewrites it.`,
      "openclaw fractal resume"
    ),
    diskFailure !== void 0 && unwritable(ledger.dir, diskFailure),
    missedTurns > 0 && problem(
      "turns-missed",
      `${count(missedTurns, "turn")} got no row because too many were waiting. Check that ${ledger.dir} is writable; a restart clears the count.`,
      "openclaw gateway restart"
    ),
    isReviewing && breakerState.state === "open" && problem(
      "breaker-open",
      `Three reviews failed in a row, so the next is tried in ${duration(breakerState.opensAtMs - Date.now())}. "openclaw fractal feed" shows the errors. Once their cause is mended, you need not wait.`,
      "openclaw fractal resume --retry"
    ),
    isReviewing && bucketRemaining < 1 && problem(
      "bucket-empty",
      `All ${config.maxSpawnsPerHour} reviews an hour are spent. Wait, or raise the limit.`,
      setEntryCommand("config.maxSpawnsPerHour", Math.max(30, 2 * config.maxSpawnsPerHour))
    ),
    isReviewing && governorMode === "skip" && problem(
      "budget-spent",
      `Reviews have used ${number(today.tokens)} of today's ${number(config.dailyTokenBudget ?? 0)} tokens and are paused. Wait, or raise the budget.`,
      setEntryCommand("config.dailyTokenBudget", Math.ceil(4 * today.tokens))
    ),
    unknownChecks.length > 0 && problem(
      "unknown-check",
      `disabledChecks names no such check: ${unknownChecks.join(", ")}. Choose from: ${KNOWN_CHECKS.join(", ")}.`,
      setEntryCommand(
        "config.disabledChecks",
        config.disabledChecks.filter((id) => KNOWN_CHECKS.includes(id))
      )
    )
  ].filter((found) => typeof found === "object");
}
async function lastRowTime(ledger) {
  let last;
  await ledger.scan({}, ({ row, at }) => {
    if (row.sessionKey !== CONTROL_SESSION) last = at;
    return last === void 0;
  });
  return last;
}
async function readStatus(sources) {
  const { config, ledger } = sources;
  const suspension = readSuspension(ledger.dir);
  const spending = sources.spending.status();
  const problems = [...sources.hostProblems, ...findProblems(sources, spending, suspension)];
  const unreadable = (what) => (error) => {
    const cause = `Cannot read the ${what} (${messageOf(error)}).`;
    problems.push(problem(`${what}-unreadable`, cause, diskCommand(ledger.dir, cause)));
    return void 0;
  };
  const lastTurnAt = sources.lastTurnAt ?? await lastRowTime(ledger).catch(unreadable("ledger"));
  await readDismissals(ledger.dir).catch(unreadable("dismissals"));
  return {
    enabled: config.enabled,
    suspended: suspension !== void 0,
    suspendReason: suspension?.reason ?? null,
    ...spending,
    lastTurnAt: lastTurnAt === void 0 ? null : new Date(lastTurnAt).toISOString(),
    queue: sources.queue,
    missedTurns: sources.missedTurns || null,
    problems
  };
}

export {
  fingerprintOf,
  NoMatch,
  dismissalsOrNone,
  MAX_FEED_ROWS,
  METHODS,
  Spending,
  skipped,
  suspended,
  outcomeWithoutContent,
  buildRow,
  suspendRow,
  Outbox,
  readStatus
};
