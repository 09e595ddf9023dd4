import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  dismiss,
  dismissalsOrNone,
  findRow,
  inFull,
  iso_exports,
  withDismissals
} from "./chunk-7YFIRNKE.js";
import {
  DISMISSED_AS
} from "./chunk-FHYUJV6W.js";
import {
  DEFAULT_SUSPEND_REASON
} from "./chunk-LCYVZKZY.js";
import {
  _enum,
  boolean,
  int,
  number,
  object,
  string,
  union
} from "./chunk-YOPSHE3B.js";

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
      return { runId, row: row ? await inFull(ledger, row) : null };
    }
  ),
  "fractal.find": method("operator.read", { id: Id }, async ({ pipeline: { ledger } }, { id }) => {
    const row = await inFull(ledger, await findRow(ledger, id));
    return { runId: row.parentRunId, row };
  }),
  "fractal.dismiss": method(
    "operator.write",
    { findingId: Id, as: _enum(DISMISSED_AS).nullable(), note: Remark },
    ({ pipeline }, request) => dismiss(pipeline.ledger, request, Date.now())
  ),
  "fractal.stats": method(
    "operator.read",
    { windowHours: number().positive().default(24) },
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

export {
  MAX_FEED_ROWS,
  METHODS
};
