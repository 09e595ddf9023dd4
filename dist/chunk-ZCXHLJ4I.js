import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  dismiss,
  dismissalsOrNone,
  findRow,
  inFull,
  iso_exports,
  withDismissals
} from "./chunk-6TTUFMFC.js";
import {
  DEFAULT_SUSPEND_REASON
} from "./chunk-5ZBC3UAH.js";
import {
  forgetRows,
  namesSelected
} from "./chunk-G4N2BFQI.js";
import {
  DISMISSED_AS
} from "./chunk-SWP5ZGTB.js";
import {
  _enum,
  boolean,
  int,
  number,
  object,
  string,
  union
} from "./chunk-YOPSHE3B.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";

// src/surfaces/forget.ts
import fs from "node:fs";
import path from "node:path";
var ERASABLE = {
  rows: "row",
  notes: "dismissal note",
  waiting: "waiting turn",
  corrections: "pending correction",
  damaged: "damaged file",
  artifacts: "turn artifact",
  goals: "goal",
  actions: "governed action",
  research: "Re-TRAC group"
};
async function deleteDamaged(dir, selection, isDryRun) {
  const files = fs.globSync(["*.json.{unreadable,*.tmp}", "spool/*.{unreadable,tmp}"], { cwd: dir }).map((name) => path.join(dir, name)).filter((file) => namesSelected(fs.readFileSync(file, "utf8"), selection));
  if (!isDryRun) for (const file of files) fs.rmSync(file, { force: true });
  return { damaged: files.length };
}
async function forget({ dir, waiting, others }, asked, isDryRun) {
  const counts = Object.fromEntries(Object.keys(ERASABLE).map((key) => [key, 0]));
  const failures = [];
  let selection = asked;
  const rows = async () => {
    const { sessions, ...found } = await forgetRows(dir, asked, isDryRun);
    selection = { ...asked, sessions: [...asked.sessions ?? [], ...sessions] };
    return found;
  };
  for (const erase of [waiting, rows, ...others, deleteDamaged.bind(null, dir)]) {
    try {
      Object.assign(counts, await erase(selection, isDryRun));
    } catch (error) {
      failures.push(messageOf(error));
    }
  }
  if (failures.length === 0) return counts;
  const outcome = isDryRun ? "Nothing was erased" : "The rest was erased";
  throw new Error(`${failures.join(" ")} ${outcome}. Mend that, then forget again.`);
}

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
    unproven: sum.unproven,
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
  const schema = object(shape);
  return {
    scope,
    /** Throws a `ZodError` for bad parameters, and `NoMatch` for an id that names nothing. */
    call: async (service, params) => handle(service, schema.parse(params ?? {}))
  };
}
var FeedLimit = number().default(50).transform((limit) => Math.min(MAX_FEED_ROWS, Math.max(1, Math.floor(limit))));
var Id = string().min(1).max(4096);
var Remark = string().trim().max(500).optional();
var IsoTime = union([iso_exports.datetime({ offset: true }), iso_exports.date()]);
var Time = union([number(), IsoTime.transform(Date.parse)], {
  error: "expected epoch milliseconds or an ISO time with a zone"
}).optional();
var OneTarget = object({ sessionKey: Id.optional(), agentId: Id.optional() }).refine(
  ({ sessionKey, agentId }) => !sessionKey !== !agentId,
  "give either sessionKey or agentId"
);
var METHODS = {
  "fractal.status": method("operator.read", {}, (service) => service.status()),
  "fractal.suspend": method("operator.write", { reason: Remark }, async ({ pipeline }, params) => {
    const suspendReason = params.reason || DEFAULT_SUSPEND_REASON;
    await pipeline.suspend(suspendReason);
    return { suspended: true, suspendReason };
  }),
  "fractal.resume": method(
    "operator.write",
    { retry: boolean().optional() },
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
      offset: int().min(0).optional(),
      status: string().optional(),
      sessionKey: Id.optional(),
      kind: Id.optional(),
      since: Time,
      until: Time
    },
    async ({ ledger }, query) => {
      const dismissals = await dismissalsOrNone(ledger.dir);
      return { rows: (await ledger.feed(query)).map((row) => withDismissals(row, dismissals)) };
    }
  ),
  "fractal.byRunId": method("operator.read", { runId: Id }, async ({ ledger }, { runId }) => {
    const row = await ledger.byRunId(runId);
    return { runId, row: row ? await inFull(ledger, row) : null };
  }),
  "fractal.find": method("operator.read", { id: Id }, async ({ ledger }, { id }) => {
    const row = await inFull(ledger, await findRow(ledger, id));
    return { runId: row.parentRunId, row };
  }),
  "fractal.dismiss": method(
    "operator.write",
    { findingId: Id, as: _enum(DISMISSED_AS).nullable(), note: Remark },
    ({ ledger }, request) => dismiss(ledger, request, Date.now())
  ),
  "fractal.forget": method(
    "operator.admin",
    { sessionKey: Id.optional(), agentId: Id.optional(), dryRun: boolean().default(false) },
    async ({ stores }, { dryRun, ...target }) => {
      const { sessionKey, agentId } = OneTarget.parse(target);
      const selection = sessionKey ? { sessions: [sessionKey] } : { agents: [`${agentId}`.toLowerCase()] };
      return { ...target, dryRun, ...await forget(stores, selection, dryRun) };
    }
  ),
  "fractal.stats": method(
    "operator.read",
    { windowHours: number().positive().default(24) },
    async (service, { windowHours }) => {
      const { ledger } = service;
      const since = Date.now() - windowHours * HOUR_MS;
      const stats = await readStats(ledger, since, await dismissalsOrNone(ledger.dir));
      const { breakerState, governorMode, derivedPressure, missedTurns } = await service.status();
      const pressure = { breakerState, governorMode, derivedPressure };
      return { windowHours, stats, pressure, missedTurns };
    }
  )
};

export {
  ERASABLE,
  forget,
  MAX_FEED_ROWS,
  METHODS
};
