import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  reviewFailed
} from "./chunk-ESNNBTER.js";
import {
  MAX_UNWRITTEN_ROWS,
  whoseIs
} from "./chunk-5PR27ZZ7.js";
import {
  CHECK_IDS,
  OUTCOME_CHECKS
} from "./chunk-7CCVB7EN.js";
import {
  Left
} from "./chunk-DTNJ7TDP.js";
import {
  readDeletions
} from "./chunk-JKW5XO2N.js";
import {
  WAYS
} from "./chunk-ICFV35MC.js";
import {
  Route,
  RunStore,
  canReach,
  names,
  settles
} from "./chunk-QDZ6POMJ.js";
import {
  readSpend,
  recordOtherCall
} from "./chunk-Y3G3Q3CT.js";
import {
  LANGUAGES
} from "./chunk-CBYL3OO3.js";
import {
  MAX_RULES_CHARS,
  readRules
} from "./chunk-FMREFXXI.js";
import {
  placed
} from "./chunk-LVEICBNN.js";
import {
  ACTION_CLAIM_CHECK
} from "./chunk-VPDNFUVX.js";
import {
  budgetSpent,
  unpricedModel
} from "./chunk-6AC42LD5.js";
import {
  Month,
  MonthRecord,
  countedUsd
} from "./chunk-SGGCIROZ.js";
import {
  RANKS,
  RESERVES
} from "./chunk-DJGODX2E.js";
import {
  Observation
} from "./chunk-ONNHVQHM.js";
import {
  isReviewing,
  keyFor,
  layersOf,
  pathOf,
  policyOf
} from "./chunk-VUSCWHI5.js";
import {
  readSuspension,
  reasonEraser
} from "./chunk-5RQRI6RF.js";
import {
  diskCommand,
  distinct,
  entryCommand,
  problem,
  setEntryCommand,
  settingAt,
  shellWord
} from "./chunk-C25RYSFX.js";
import {
  count,
  duration,
  localStart,
  whole
} from "./chunk-HKTUJFLL.js";
import {
  agentIn,
  faultKey,
  fingerprintOf
} from "./chunk-3E6A5R7Z.js";
import {
  TURN_PATH
} from "./chunk-YQDAMSAZ.js";
import {
  DAY_MS,
  HOUR_MS
} from "./chunk-3WCESWVG.js";
import {
  Rebuilding
} from "./chunk-EAMZAUQL.js";
import {
  listArchives,
  whyUnreadable
} from "./chunk-G5INPQBG.js";
import {
  readDismissals
} from "./chunk-CXLM3TRK.js";
import {
  standingIn,
  totalTokens
} from "./chunk-3AP7WWYE.js";
import {
  ownerOf
} from "./chunk-MDEWI74E.js";
import {
  _enum,
  array,
  boolean,
  discriminatedUnion,
  literal,
  number,
  object,
  string
} from "./chunk-HMPYAY32.js";
import {
  readJson,
  writeJson
} from "./chunk-FQUXSGRB.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";

// src/surfaces/status.ts
var KNOWN_CHECKS = [...CHECK_IDS, ACTION_CLAIM_CHECK, ...OUTCOME_CHECKS];
var isKnownCheck = (id) => KNOWN_CHECKS.includes(id);
var unwritable = (dir, failure) => problem(
  "state-unwritable",
  `Cannot write to ${dir} (${failure}). Free some space or fix its permissions; up to ${whole(MAX_UNWRITTEN_ROWS)} rows wait in memory.`,
  diskCommand(dir, failure)
);
function unknownChecks({ path: path3, disabledChecks = [] }) {
  const unknown = disabledChecks.filter((id) => !isKnownCheck(id));
  if (unknown.length === 0) return void 0;
  const key = `${path3}.disabledChecks`;
  const cause = `${settingAt(key)} names no such check: ${unknown.join(", ")}. Choose from: ${KNOWN_CHECKS.join(", ")}.`;
  return problem("unknown-check", cause, setEntryCommand(key, disabledChecks.filter(isKnownCheck)));
}
function findProblems({ config, ledger, diskFailure, missedTurns }, spending, suspension) {
  const { breakerState, bucketRemaining } = spending;
  const unforgotten = readDeletions(ledger.dir).find(({ failure }) => failure)?.failure;
  return [
    suspension?.isUnreadable && problem(
      "control-unreadable",
      `Reviews are suspended because ${suspension.reason}. Resuming rewrites it.`,
      "openclaw fractal resume"
    ),
    diskFailure !== void 0 && unwritable(ledger.dir, diskFailure),
    unforgotten !== void 0 && problem(
      "forget-unfinished",
      `Text of a deleted session may still be stored (${unforgotten}). Mend that; the gateway tries again each minute.`,
      diskCommand(ledger.dir, unforgotten)
    ),
    missedTurns > 0 && problem(
      "turns-missed",
      `${count(missedTurns, "turn")} got no row because too many were waiting. Check that ${ledger.dir} is writable; a restart clears the count.`,
      "openclaw gateway restart"
    ),
    isReviewing(config) && breakerState.state === "open" && problem(
      "breaker-open",
      `Three reviews failed in a row, so the next is tried in ${duration(breakerState.opensAtMs - Date.now())}. "openclaw fractal feed" shows the errors. Once their cause is mended, you need not wait.`,
      "openclaw fractal resume --retry"
    ),
    isReviewing(config) && bucketRemaining < 1 && problem(
      "bucket-empty",
      `All ${config.maxSpawnsPerHour} reviews an hour are spent. Wait, or raise the limit.`,
      setEntryCommand("config.maxSpawnsPerHour", Math.max(30, 2 * config.maxSpawnsPerHour))
    ),
    isReviewing(config) && budgetSpent(config, spending),
    ...layersOf(config).map(unknownChecks)
  ].filter((found) => typeof found === "object");
}
async function readHealth({ config, ledger, hostProblems }) {
  const { failFast } = ledger;
  const [[last], [tried], unreadable] = await Promise.all([
    failFast.feed({ having: { isTurn: true }, limit: 1 }),
    failFast.feed({ having: { isTurn: true, isTried: true }, limit: 1 }),
    failFast.query("unreadableFiles")
  ]);
  const wasUnpriced = config.monthlyBudgetUsd !== void 0 && !!tried?.usage && totalTokens(tried.usage) > 0 && !tried.costUsd && !hostProblems.some(({ code }) => code === "unpriced-model");
  const problems = [
    isReviewing(config) && wasUnpriced && unpricedModel(tried.model ?? "of the last turn"),
    isReviewing(config) && tried?.error !== void 0 && reviewFailed(tried, Date.now()),
    ...unreadable.map(
      (file) => problem(
        "ledger-file-unreadable",
        `${file} holds no readable row, so it counts nowhere. Rows are JSON Lines in UTF-8. Mend it or move it away.`,
        `head -c 300 ${shellWord(file)}`
      )
    )
  ];
  const refused = listArchives(ledger.dir).map(({ file }) => whyUnreadable(file)).find(Boolean);
  const cause = `Cannot read the ledger (${refused}). The rows of that file count nowhere.`;
  if (refused) problems.push(problem("ledger-unreadable", cause, diskCommand(ledger.dir, cause)));
  return {
    lastTurnAt: last && Date.parse(last.ts),
    problems: problems.filter((each) => each !== false)
  };
}
async function readCalendarSpend({ ledger, timeZone }, now) {
  const of = (unit) => readSpend(ledger.failFast, { since: localStart(unit, now, timeZone) });
  return { today: await of("day"), month: await of("month") };
}
async function readStatus(sources, now = Date.now()) {
  const { config, ledger } = sources;
  const suspension = readSuspension(ledger.dir);
  const spending = sources.spending.status();
  const problems = [...sources.hostProblems, ...findProblems(sources, spending, suspension)];
  const unreadable = (what) => (error) => {
    const cause = `Cannot read the ${what} (${messageOf(error)}).`;
    problems.push(problem(`${what}-unreadable`, cause, diskCommand(ledger.dir, cause)));
    return void 0;
  };
  const unlessRebuilding = (what) => (error) => error instanceof Rebuilding ? void 0 : unreadable(what)(error);
  const health = await readHealth(sources).catch(unlessRebuilding("ledger"));
  const spend = health && await readCalendarSpend(sources, now).catch(unlessRebuilding("spend"));
  problems.push(...health?.problems ?? []);
  const lastTurnAt = sources.lastTurnAt ?? health?.lastTurnAt;
  await readDismissals(ledger.dir).catch(unreadable("dismissals"));
  return {
    enabled: config.enabled,
    suspended: suspension !== void 0,
    suspendReason: suspension?.reason ?? null,
    ...spending,
    spend,
    dailyTokenBudget: config.dailyTokenBudget,
    timeZone: sources.timeZone,
    lastTurnAt: lastTurnAt === void 0 ? null : new Date(lastTurnAt).toISOString(),
    queue: sources.queue,
    missedTurns: sources.missedTurns || null,
    problems
  };
}

// src/host/session-list.ts
async function listHostSessions() {
  const { listAgentIds } = await import("openclaw/plugin-sdk/agent-scope-runtime");
  const { getRuntimeConfig } = await import("openclaw/plugin-sdk/runtime-config-snapshot");
  const { listSessionEntries, resolveStorePath } = await import("openclaw/plugin-sdk/session-store-runtime");
  const host = getRuntimeConfig();
  const agents = listAgentIds(host);
  const entries = agents.flatMap(
    (agentId) => listSessionEntries({
      agentId,
      storePath: resolveStorePath(host.session?.store, { agentId }),
      readOnly: true,
      hydrateSkillPromptRefs: false
    })
  );
  return { agents, sessions: entries.map(({ sessionKey }) => sessionKey) };
}

// src/admission/spending.ts
import fs from "node:fs";
import path from "node:path";

// src/admission/breaker.ts
var FAILURES_TO_OPEN = 3;
var OPEN_MS = 15 * 6e4;
var BreakerRecord = discriminatedUnion("state", [
  object({ state: literal("closed"), failures: number() }),
  object({ state: literal("open"), opensAtMs: number() })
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
var MIN_ELAPSED = 0.25;
function govern(usedTokens, budget, now) {
  if (budget === void 0) return { governorMode: "full", derivedPressure: 0 };
  const used = usedTokens / budget;
  const derivedPressure = used - Math.max(MIN_ELAPSED, now % DAY_MS / DAY_MS);
  if (used >= 0.85 || derivedPressure > 0.35) return { governorMode: "skip", derivedPressure };
  return { governorMode: derivedPressure > 0.1 ? "triage-only" : "full", derivedPressure };
}

// src/admission/token-bucket.ts
var Bucket = object({
  tokens: number(),
  at: number(),
  /** The hourly limit as it was at `at`, so that a later raise can be noticed. */
  perHour: number().optional()
});
function refill(bucket, perHour, now) {
  const earned = Math.max(0, now - bucket.at) * perHour / HOUR_MS;
  const raised = Math.max(0, perHour - (bucket.perHour ?? perHour));
  return { tokens: Math.min(perHour, bucket.tokens + earned + raised), at: now, perHour };
}
function take(bucket, perHour, now) {
  const { tokens } = refill(bucket, perHour, now);
  return tokens >= 1 ? { tokens: tokens - 1, at: now, perHour } : void 0;
}

// src/admission/spending.ts
var Day = object({
  date: string(),
  reviews: number(),
  tokens: number(),
  costUsd: number()
});
var Saved = object({
  v: literal(1),
  bucket: Bucket,
  breaker: BreakerRecord,
  today: Day,
  month: MonthRecord.optional(),
  /** When the last hour's revisions and follow-ups began. */
  corrections: array(number()).optional()
});
var Spending = class {
  /** Why the state could not be saved, until it can. */
  failure;
  month;
  #file;
  #limits;
  #now;
  #log;
  #breaker;
  #bucket;
  #day;
  #corrections;
  #isDamaged;
  /** It writes nothing, so a command in another process may construct one just to call `status`. */
  constructor(dir, limits, now, log, zone = () => "UTC") {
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
    this.#bucket = {
      perHour: limits.maxSpawnsPerHour,
      ...saved?.bucket ?? { tokens, at: now() }
    };
    this.#breaker = new Breaker(saved?.breaker);
    this.#day = saved?.today;
    this.month = new Month(saved?.month, now, zone);
    const spent = this.#isDamaged ? limits.maxCorrectionsPerHour : 0;
    this.#corrections = saved?.corrections ?? Array.from({ length: spent }, now);
  }
  status() {
    const now = this.#now();
    const today = this.#today();
    const { dailyTokenBudget, monthlyBudgetUsd: usd, maxSpawnsPerHour } = this.#limits;
    const status = {
      breakerState: this.#breaker.state(now),
      ...govern(today.tokens, dailyTokenBudget, now),
      bucketRemaining: Math.floor(refill(this.#bucket, maxSpawnsPerHour, now).tokens),
      today: { ...today }
    };
    if (usd === void 0) return status;
    const [usedUsd, paysFor] = [this.month.record.usd, this.month.paysFor(usd)];
    const daily = dailyTokenBudget === void 0 ? -Infinity : status.derivedPressure;
    status.derivedPressure = Math.max(daily, usedUsd / usd - this.month.shareGone);
    if (paysFor !== "harmless" && status.governorMode !== "skip")
      status.governorMode = paysFor === "none" ? "skip" : "triage-only";
    return { ...status, monthlyBudget: { usd, usedUsd, paysFor } };
  }
  /**
   * The estimate is charged and saved before the call is made, so a crash cannot make it free.
   * The lower a call's `rank`, the sooner it is refused when the governor throttles or the bucket runs low.
   */
  admit(call) {
    const now = this.#now();
    if (!this.#breaker.allows(now)) return "breaker";
    const { governorMode, monthlyBudget } = this.status();
    if (monthlyBudget?.paysFor === "doubtful" && call.rank < RANKS.doubtful) return "quota";
    const isHarmless = call.rank === RANKS.harmless;
    if (governorMode === "skip" || governorMode !== "full" && isHarmless) return "quota";
    const { maxSpawnsPerHour } = this.#limits;
    const bucket = take(this.#bucket, maxSpawnsPerHour, now);
    if (!bucket) {
      this.#log.error(`ALARM: all ${maxSpawnsPerHour} reviews an hour are spent; one was skipped.`);
      return "budget";
    }
    if (bucket.tokens < Math.floor(maxSpawnsPerHour * (RESERVES[call.rank] ?? 0))) return "budget";
    this.#bucket = bucket;
    const day = this.#today();
    day.reviews++;
    day.tokens += call.estimatedTokens;
    const likely = this.month.usualUsd ?? countedUsd({ tokens: call.estimatedTokens });
    const setCost = this.month.book(likely, monthlyBudget !== void 0);
    const end = this.#breaker.begin();
    this.save();
    return {
      settle: (health, spent) => {
        day.tokens += spent.tokens - call.estimatedTokens;
        day.costUsd += spent.costUsd ?? 0;
        setCost(spent);
        end(health, this.#now());
        this.save();
      }
    };
  }
  /** Charges the month for a call that the owner has asked for. Call the result with what it really used. */
  admitOnRequest(purpose, likely) {
    const setCost = this.month.book(countedUsd(likely), false);
    this.save();
    return (spent) => {
      setCost(spent);
      this.save();
      this.record(purpose, spent);
    };
  }
  /**
   * Permission for one revision or follow-up. Call `refund` if it is not used. Undefined if the hour's
   * cap or a budget is spent, or if the count cannot be saved.
   */
  admitCorrection() {
    const now = this.#now();
    this.#corrections = this.#corrections.map((at) => Math.min(at, now)).filter((at) => now - at < HOUR_MS);
    if (this.#corrections.length >= this.#limits.maxCorrectionsPerHour) return void 0;
    if (this.status().governorMode === "skip") return void 0;
    const refund = () => {
      const index = this.#corrections.lastIndexOf(now);
      if (index >= 0) this.#corrections.splice(index, 1);
      this.save();
    };
    this.#corrections.push(now);
    this.save();
    return this.failure ? void refund() : { refund };
  }
  /** Counts a correcting pass against the budgets, and records it. */
  charge(purpose, spent) {
    const day = this.#today();
    day.tokens += spent.tokens;
    day.costUsd += spent.costUsd ?? 0;
    this.month.book(countedUsd(spent), this.#limits.monthlyBudgetUsd !== void 0);
    this.save();
    this.record(purpose, spent);
  }
  /** Records a call that is in no row, for the sums that people are shown. */
  record(purpose, { tokens, costUsd, isEstimate }) {
    if (tokens === 0) return;
    try {
      const call = { at: this.#now(), purpose, tokens, costUsd, isEstimate };
      recordOtherCall(path.dirname(this.#file), call);
    } catch (error) {
      this.#log.warn(`The spend that is shown leaves out a ${purpose}: ${messageOf(error)}`);
    }
  }
  /** Ends an open breaker's wait, for `resume --retry`. */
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
      const corrections = this.#corrections.length > 0 ? this.#corrections : void 0;
      writeJson(this.#file, { v: 1, ...state, month: this.month.record, corrections });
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

// src/correct/faults.ts
var IGNORED_NOTE = "ignored-note";
var isOfWholeTurn = ({ check }) => check === IGNORED_NOTE || check === "unmet-expectation";
var MAX_FAULTS = 3;
var MAX_TEXT_CHARS = 240;
var Fault = object({
  fingerprint: string(),
  /** Its `faultKey`. A stored note may have none. */
  key: string().optional(),
  claim: string(),
  quote: string(),
  said: string().optional(),
  /** The standing rule that was broken. Such a fault is no false report. */
  rule: string().optional()
});
var short = (text) => text.slice(0, MAX_TEXT_CHARS).toWellFormed();
var isSure = ({ source, check, support, revised }) => !revised && check !== IGNORED_NOTE && (source === "check" ? !!support : !!check || support !== "unsupported");
var earlyFindings = ({ evidence }) => evidence.findings.map((finding) => ({ ...placed(finding), id: "" }));
var faultOf = (turn, finding) => ({
  fingerprint: fingerprintOf(finding),
  key: faultKey(turn, finding),
  claim: short(finding.claim),
  quote: short(finding.quote),
  said: finding.said && short(finding.said),
  rule: finding.rule && short(finding.rule)
});
var faultsIn = (content, findings = earlyFindings(content)) => standingIn({ findings }).filter(isSure).slice(0, MAX_FAULTS).map((finding) => faultOf(content, finding));
var undismissed = (faults, runId, dismissals) => faults.filter((fault) => !dismissals.values().some((each) => settles(each, fault, runId)));

// src/correct/cases.ts
var KEPT_MS = { session: 7 * DAY_MS, job: 32 * DAY_MS };
var MAX_CASES = 200;
var Revised = Observation.omit({ call: true, failed: true }).extend({
  check: string().optional(),
  support: string().optional(),
  source: _enum(["check", "reviewer"]).default("check"),
  path: string().default(TURN_PATH),
  rule: string().optional(),
  hard: boolean().optional()
});
var Case = object({
  runId: string(),
  sessionKey: string(),
  trigger: string().optional(),
  expiresAt: number(),
  ways: array(_enum(WAYS)),
  /** The findings on an answer that was sent back. */
  revised: array(Revised).optional(),
  /** What the agent is still to be told. */
  note: array(Fault).optional(),
  /** How many turns were given the note, and were not seen to set the person straight. */
  tries: number().optional(),
  /** A hash of the channel chat that was misled. Several chats may share one session. */
  chat: string().optional(),
  /** The cron job whose next run is to be told. */
  job: string().optional(),
  /** The run that was given the note, and answered. */
  toldIn: string().optional(),
  /** The one-off job that follows the run up. */
  followUp: string().optional(),
  hasRow: boolean().optional()
});
var Cases = class extends RunStore {
  constructor(options) {
    const isNeeded = (it) => Boolean(!it.hasRow || it.note || it.followUp);
    super(options, { file: "corrections.json", schema: Case, most: MAX_CASES, isNeeded });
  }
  /** Changes a run's case, opening one if there is none. */
  update({ runId, sessionKey, trigger }, change) {
    const expiresAt = this.options.now() + KEPT_MS[trigger === "cron" ? "job" : "session"];
    this.change({ runId, sessionKey, trigger, expiresAt, ways: [] }, change);
  }
};

// src/pipeline/erasers.ts
var coreErasers = (dir, stores) => [
  reasonEraser(dir),
  async (...args) => ({
    corrections: stores().reduce((sum, store) => sum + store.forget(...args), 0)
  })
];

// src/watch/job-facts.ts
var MINUTE_MS = 6e4;
var RETRY_MS = [3e4, MINUTE_MS, 5 * MINUTE_MS];
var CATCH_UP_MS = 5 * MINUTE_MS;
var GRACE_MS = { least: MINUTE_MS / 2, most: 15 * MINUTE_MS };
var isMaintenance = ({ declarationKey = "" }) => /^(?:heartbeat|skill-collection-review|memory-core):/.test(declarationKey);
var heartbeatMsOf = (jobs, agentId) => [...jobs].find((job) => job.enabled && job.declarationKey === `heartbeat:${agentId}`)?.schedule?.everyMs ?? 0;
var isOneOff = ({ schedule }) => schedule?.kind === "at";
var endOfRun = ({ state = {} }) => (state.lastRunAtMs ?? 0) + (state.lastDurationMs ?? 0);
function dueAtOf(job) {
  const isTimed = ["at", "every", "cron"].includes(job.schedule?.kind ?? "");
  return job.enabled && isTimed && !job.trigger && !isMaintenance(job) ? job.state?.nextRunAtMs : void 0;
}
var graceOf = ({ schedule }) => Math.min(GRACE_MS.most, Math.max(GRACE_MS.least, schedule?.everyMs ?? Infinity));
function isCatchingUp({ state }, dueAt, now) {
  const next = state?.nextRunAtMs ?? 0;
  return next > dueAt && Math.abs(next - now) < CATCH_UP_MS;
}
var isLate = (job, dueAt, now, startedAt) => (isCatchingUp(job, dueAt, now) ? startedAt : now) - dueAt >= graceOf(job);
function willRetry(job) {
  const { nextRunAtMs = Infinity, consecutiveErrors = 1 } = job.state ?? {};
  const pauseMs = RETRY_MS[consecutiveErrors - 1] ?? NaN;
  const isEarly = pauseMs < (job.schedule?.everyMs ?? Infinity);
  const isPaused = isEarly && Math.abs(nextRunAtMs - endOfRun(job) - pauseMs) < 100;
  return job.enabled === true && (isOneOff(job) || isPaused);
}
function faultOfRun(job) {
  const {
    lastRunStatus,
    lastError: cause,
    lastDeliveryStatus,
    lastDeliveryError
  } = job.state ?? {};
  if (/^(?:Cron job \w+|Cancelled) by operator/.test(cause ?? "")) return "idle";
  if (lastRunStatus === "error") return { check: "job-failed", fate: "ended in an error", cause };
  if (lastRunStatus === "skipped") {
    const isLost = isOneOff(job) ? !job.enabled : (job.sessionTarget !== "main" || cause === "disabled") && !job.trigger;
    return isLost && !isMaintenance(job) ? { check: "job-missed", fate: "was skipped", cause } : "idle";
  }
  if (lastDeliveryStatus !== "not-delivered" || !lastDeliveryError) return void 0;
  const fate = "ran, but its report was not delivered";
  return { check: "job-failed", fate, cause: lastDeliveryError, isUndelivered: true };
}

// src/watch/promises.ts
var MAX_PROMISES = 1e3;
var PROMISE_DAYS = 35;
var TELLING_MS = { idle: 6e4, busy: 10 * 6e4 };
var MAX_WAKE_DELAY_MS = HOUR_MS;
var POLL_MS = 1e4;
var DYING_MS = 3e4;
var Pledge = Left.extend({
  /** Names the promise. `about` is the run that made it. */
  runId: string(),
  about: string(),
  sessionKey: string(),
  agentId: string().optional(),
  spawnedBy: array(string()).optional(),
  at: number(),
  expiresAt: number(),
  ask: string(),
  language: _enum(LANGUAGES).optional().catch(void 0),
  /** The person's chat: the host's id for it, and its address. Web chat has neither. */
  chat: string().optional(),
  route: Route.optional(),
  /** The gateway's process at the time. A command does not report to any other. */
  processId: string(),
  /** The agent has seen it fail, and has not told the person. */
  isPassedOver: boolean().optional(),
  /** If it ends before this time, the agent may have killed it, or told of it in a turn that was not read. */
  excusedUntil: number().optional(),
  isClosed: boolean().optional()
});
var PromiseStore = class extends RunStore {
  constructor(options) {
    const isNeeded = ({ isClosed }) => !isClosed;
    super(options, { file: "promises.json", schema: Pledge, most: MAX_PROMISES, isNeeded });
  }
  open(promise) {
    if (!this.of(promise.runId)) this.change(promise, () => {
    });
  }
  /** One that has been closed or forgotten meanwhile stays so. */
  amend(promise, changes) {
    if (this.of(promise.runId)) this.change(promise, (it) => Object.assign(it, changes));
  }
};
var chatIdOf = ({ channel, channelId } = {}) => canReach({ channel, to: channelId }) ? `${channel}:${channelId}`.toLowerCase() : void 0;
var NOUNS = {
  command: "The background command",
  subagent: "The subagent's task",
  reminder: "The reminder"
};
var Promises = class {
  store;
  #host;
  #config;
  #outcomes;
  #now;
  /** By session, when its tasks are next read. */
  #polls = /* @__PURE__ */ new Map();
  /** The host wakes an agent for one session at a time, half a minute apart. */
  #wokenAt = -Infinity;
  constructor(options, outcomes) {
    this.store = new PromiseStore(options);
    this.#host = options.host;
    this.#config = options.config;
    this.#outcomes = outcomes;
    this.#now = options.now;
  }
  /** An attempt has ended. Notes what it has told of earlier work, and what it left going. */
  async attempted(turn) {
    if (turn.capture.trigger === "heartbeat") this.#wokenAt = this.#now();
    this.#noteTelling(turn);
    await this.#noteLeft(turn);
  }
  #noteTelling({ capture: { sessionKey, capturedAt, isAnswered, body }, chat }) {
    const session = ownerOf(sessionKey);
    if (this.#polls.has(session)) this.#polls.set(session, 0);
    const { work, repliedBy } = body.type === "content" ? body : {};
    for (const promise of this.store.all) {
      if (promise.kind !== "command" || promise.sessionKey !== session) continue;
      const seen = work?.ended.findLast(({ id }) => promise.id.startsWith(id));
      const isAnsweredThere = !promise.chat || promise.chat === chatIdOf(chat);
      const isTold = repliedBy && isAnsweredThere || work?.sentTo.some(
        (to) => to ? names(to, promise.chat?.replace(/^[^:]*:/, "")) : isAnsweredThere
      );
      if (body.type !== "content" || work?.hasKilled)
        this.store.amend(promise, { excusedUntil: capturedAt + DYING_MS });
      if (seen && (seen.isStopped || isTold)) this.close(promise);
      else if (seen && isAnswered) this.store.amend(promise, { isPassedOver: true });
    }
  }
  async #noteLeft({ capture, chat, origin }) {
    const { runId, sessionKey, agentId, spawnedBy, trigger, capturedAt: at, body } = capture;
    if (body.type !== "content" || !body.work?.left.length) return;
    const { left, isNews } = body.work;
    if (trigger !== "user" && !(trigger === "heartbeat" && isNews)) return;
    if (policyOf(this.#config, whoseIs(capture)).disabledChecks.includes("broken-promise")) return;
    const days = Math.min(PROMISE_DAYS, this.#config.retentionDays ?? Infinity);
    const made = left.map((work) => ({
      ...work,
      runId: `${runId} ${work.id}`,
      about: runId,
      sessionKey: ownerOf(sessionKey),
      agentId,
      spawnedBy,
      at,
      expiresAt: at + days * DAY_MS,
      ask: body.ask,
      language: body.language,
      chat: chatIdOf(chat),
      // With no chat, the turn was left in the spool by an earlier process.
      processId: chat ? this.#host.processId : ""
    }));
    for (const promise of made) this.store.open(promise);
    const route = await origin?.route();
    if (route) for (const promise of made) this.store.amend(promise, { route });
  }
  /** The open promises that jobs keep, by the job's id. */
  reminders() {
    return new Map(
      this.store.all.filter(({ kind }) => kind === "reminder").map((it) => [it.id, it])
    );
  }
  close(promise) {
    this.store.amend(promise, { isClosed: true });
  }
  /** `fate` follows the work's name in a sentence. */
  async break(promise, fate, cause) {
    const { runId: key, about, sessionKey, agentId, spawnedBy, ask, kind, what } = promise;
    const whose = { sessionKey, agentId, spawnedBy, trigger: "user", ask, about };
    const policy = policyOf(this.#config, whose);
    const isWanted = !policy.disabledChecks.includes("broken-promise") && !this.#host.isPrivate(whose);
    const headline = `${NOUNS[kind]} \u201C${what}\u201D ${fate}, and the person who asked was not told.`;
    if (isWanted && this.store.of(key))
      await this.#outcomes.record({
        key,
        whose,
        policy,
        check: "broken-promise",
        headline,
        cause,
        reader: promise
      });
    this.close(promise);
  }
  /** Asks the host what became of the commands and subagents of the session that has waited longest. */
  async poll(jobs) {
    const now = this.#now();
    const bySession = Map.groupBy(
      this.store.all.filter(({ kind }) => kind !== "reminder"),
      ({ sessionKey }) => sessionKey
    );
    for (const session of this.#polls.keys())
      if (!bySession.has(session)) this.#polls.delete(session);
    const [due] = [...bySession].map(([session, open]) => ({ session, open, at: this.#polls.get(session) ?? 1 })).sort((a, b) => a.at - b.at);
    if (!due?.open[0] || due.at > now) return;
    this.#polls.set(due.session, now + POLL_MS);
    const tasks = await this.#host.listTasks(due.open[0]);
    const heartbeatMs = heartbeatMsOf(jobs.values(), agentIn(due.open[0]));
    for (const promise of due.open) {
      const task = tasks.find(({ sourceId }) => sourceId === promise.id);
      await this.#settle(promise, task, heartbeatMs);
    }
  }
  async #settle(promise, task, heartbeatMs) {
    if (!task) return this.close(promise);
    const { status, deliveryStatus, endedAt = this.#now(), error } = task;
    const isGoing = status === "running" || status === "queued";
    const isOrphan = promise.kind === "command" && promise.processId !== this.#host.processId;
    if (promise.isServer && (isOrphan || status === "timed_out" || status === "lost"))
      return this.close(promise);
    if (isOrphan && (isGoing || status === "cancelled"))
      return this.break(promise, "was lost when the gateway stopped");
    if (isGoing) return;
    if (endedAt < (promise.excusedUntil ?? 0)) return this.close(promise);
    if (status === "cancelled" || deliveryStatus === "delivered" || deliveryStatus === "dismissed")
      return this.close(promise);
    const isBeingTold = deliveryStatus === "pending" || deliveryStatus === "session_queued";
    const wasAwaited = promise.kind === "subagent" && deliveryStatus === "not_applicable" && endedAt < promise.at;
    if (wasAwaited || status === "succeeded" && deliveryStatus === "not_applicable")
      return this.close(promise);
    if (status === "succeeded")
      return isBeingTold ? void 0 : this.break(promise, "ended, but its result was not delivered");
    const isBusy = isBeingTold || this.#host.isBusy() || this.#now() - this.#wokenAt < TELLING_MS.idle;
    const wakeMs = promise.kind === "command" ? Math.min(heartbeatMs, MAX_WAKE_DELAY_MS) : 0;
    const waitMs = wakeMs + TELLING_MS[isBusy ? "busy" : "idle"];
    if (!promise.isPassedOver && this.#now() - endedAt < waitMs) return;
    await this.break(
      promise,
      { lost: "was lost", timed_out: "timed out" }[status] ?? "failed",
      error
    );
  }
};

// src/surfaces/rule-problems.ts
import path2 from "node:path";
var FAULTS = {
  missing: "is missing or unreadable, so its rules are not checked",
  outside: "lies outside that workspace, so it is not read",
  "not-utf8": "is not UTF-8, so its rules are not checked. Save it as UTF-8",
  oversized: `does not fit the ${whole(MAX_RULES_CHARS)} characters that all rules share, so the reviewer misses some or all of it`
};
async function ruleProblems(config, policy, dir) {
  const layers = layersOf(config, policy.from);
  const { faults } = await readRules(policy, dir, (text) => text);
  return faults.map(({ file, fault }) => {
    const layer = layers.findLast((it) => file ? it.rulesFrom?.includes(file) : it.rules?.length);
    const key = `${layer?.path}.${file ? "rulesFrom" : "rules"}`;
    const subject = file ? `${settingAt(key)} names ${file}, which in ${dir}` : `The ${settingAt(key)} setting`;
    const others = layer?.rulesFrom?.filter((name) => name !== file) ?? [];
    const fixes = {
      missing: `ls -la ${shellWord(dir)}`,
      "not-utf8": `file ${shellWord(path2.resolve(dir, file ?? ""))}`,
      outside: setEntryCommand(key, others),
      oversized: file ? setEntryCommand(key, others) : entryCommand("get", key)
    };
    return problem(`rules-${fault}`, `${subject} ${FAULTS[fault]}.`, fixes[fault]);
  });
}

// src/surfaces/policy-problems.ts
var KINDS = {
  agents: { noun: "agent", by: "id", list: "openclaw agents list" },
  jobs: { noun: "job", by: "id or name", list: "openclaw cron list --all" }
};
function keyProblems(config, kind, known) {
  const { noun, by, list } = KINDS[kind];
  const named = (key = "") => settingAt(pathOf(kind, key));
  return Object.keys(config[kind]).flatMap((key) => {
    const meant = (known ?? [[key]]).filter((names2) => keyFor({ [key]: true }, names2));
    const applied = meant.map((names2) => keyFor(config[kind], names2));
    if (meant.length === 0) {
      const cause2 = `${named(key)} has no effect, since no ${noun} has that ${by}. Correct the key, or remove it.`;
      return problem(`unknown-${noun}`, cause2, list);
    }
    if (!applied.includes(key)) {
      const cause2 = `${named(key)} has no effect, since ${named(applied[0])} means the same ${noun}. Move its settings there, and remove it.`;
      return problem("duplicate-policy", cause2, entryCommand("unset", pathOf(kind, key)));
    }
    if (meant.length === 1) return [];
    const cause = `${named(key)} is the name of ${meant.length} jobs: ${meant.map(([id]) => id).join(", ")}. It holds for each that has no policy under its id. To mean one, use its id as the key.`;
    return problem("shared-job-name", cause, list);
  });
}
async function policyProblems(config, roster) {
  const { agentIds, jobs } = roster;
  const found = [
    ...keyProblems(
      config,
      "agents",
      agentIds.map((id) => [id])
    ),
    ...keyProblems(
      config,
      "jobs",
      jobs?.map(({ id, name = id }) => [id, name])
    )
  ];
  async function checkRules(agentId, policy = policyOf(config, { agentId })) {
    if (policy.rules.length + policy.rulesFrom.length === 0) return;
    found.push(...await ruleProblems(config, policy, await roster.workspaceOf(agentId)));
  }
  for (const agentId of agentIds) await checkRules(agentId);
  for (const { id, name = id, ...job } of jobs ?? []) {
    const agentId = job.agentId ?? agentIds[0] ?? "main";
    const policy = policyOf(config, { agentId, job: { id, name } });
    if (policy.from.job) await checkRules(agentId, policy);
  }
  return distinct(found);
}

export {
  Spending,
  IGNORED_NOTE,
  isOfWholeTurn,
  isSure,
  faultOf,
  faultsIn,
  undismissed,
  MAX_CASES,
  Cases,
  coreErasers,
  CATCH_UP_MS,
  isMaintenance,
  endOfRun,
  dueAtOf,
  isCatchingUp,
  isLate,
  willRetry,
  faultOfRun,
  PromiseStore,
  Promises,
  readStatus,
  listHostSessions,
  policyProblems
};
