import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  GROUPINGS,
  readScorecards
} from "./chunk-J6A4DMYB.js";
import {
  dismiss,
  dismissalsOrNone,
  findRow,
  inFull,
  iso_exports,
  withDismissals
} from "./chunk-EEXSA3QH.js";
import {
  forgetEvidence
} from "./chunk-UFFRVE3J.js";
import {
  DEFAULT_SUSPEND_REASON
} from "./chunk-5ZBC3UAH.js";
import {
  sumOf
} from "./chunk-HYYHILGU.js";
import {
  forgetRows,
  namesSelected
} from "./chunk-ZL473EAM.js";
import {
  DISMISSED_AS
} from "./chunk-37HRRNZ5.js";
import {
  tryParseJson
} from "./chunk-UGT5FAYN.js";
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
  evidence: "kept digest",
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
  const files = fs.globSync(["corrections.json*", "spool/*"], { cwd: dir }).map((name) => path.join(dir, name)).filter((file) => {
    const text = fs.readFileSync(file, "utf8");
    const isInUse = file.endsWith(".json") && tryParseJson(text.trim()) !== void 0;
    return !isInUse && namesSelected(text, selection);
  });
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
  for (const erase of [
    waiting,
    rows,
    forgetEvidence.bind(null, dir),
    ...others,
    deleteDamaged.bind(null, dir)
  ]) {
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

// src/ledger/stats.ts
var share = (part, whole) => whole === 0 ? 0 : part / whole;
async function readStats(ledger, filter) {
  const [cells, [median = null, slow = null], sources] = await Promise.all([
    ledger.query("cells", filter),
    ledger.query("percentiles", filter, [0.5, 0.95]),
    ledger.query("sources", filter)
  ]);
  const runs = (passes) => sumOf(cells, "runs", passes);
  const fires = runs(({ status }) => status !== "skipped");
  const byStatus = Map.groupBy(
    cells,
    ({ traits: { status, skipReason } }) => status === "skipped" && skipReason ? `skipped:${skipReason}` : status
  );
  return {
    fires,
    byStatus: Object.fromEntries(
      [...byStatus].map(([status, same]) => [status, sumOf(same, "runs")])
    ),
    escalationRate: 0,
    fixYield: 0,
    abstainRate: share(
      runs(({ status, hasAbstained }) => hasAbstained && status !== "skipped"),
      fires
    ),
    warmRatio: share(sumOf(cells, "cached"), sumOf(cells, "input")),
    p50TimeToDockMs: median,
    p95TimeToDockMs: slow,
    rowsPerTurn: share(sumOf(cells, "copies"), runs()),
    turns: runs(({ isTurn }) => isTurn),
    flaggedUnreviewed: runs(({ isCheckedOnly }) => isCheckedOnly),
    unproven: runs(({ isUnproven }) => isUnproven),
    costUsd: sumOf(cells, "costUsd"),
    tokens: sumOf(cells, "input") + sumOf(cells, "output"),
    byCheck: Object.fromEntries(
      sources.map(({ source, ...counts }) => [
        source,
        { ...counts, dismissedShare: share(counts.wrong + counts.handled, counts.findings) }
      ])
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
var WHOSE = {
  agentId: Id.optional(),
  agentModel: Id.optional(),
  trigger: Id.optional(),
  job: Id.optional()
};
var Hours = number().positive();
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
      until: Time,
      before: Id.optional(),
      ...WHOSE
    },
    async ({ ledger }, query) => {
      const dismissals = await dismissalsOrNone(ledger.dir);
      return { rows: (await ledger.feed(query)).map((row) => withDismissals(row, dismissals)) };
    }
  ),
  "fractal.byRunId": method("operator.read", { runId: Id }, async (service, { runId }) => {
    const row = await service.ledger.byRunId(runId);
    return { runId, row: row ? await inFull(service, row) : null };
  }),
  "fractal.find": method("operator.read", { id: Id }, async (service, { id }) => {
    const row = await inFull(service, await findRow(service.ledger, id));
    return { runId: row.parentRunId, row };
  }),
  "fractal.dismiss": method(
    "operator.write",
    { findingId: Id, as: _enum(DISMISSED_AS).nullable(), note: Remark },
    ({ ledger }, request) => dismiss(ledger, request, Date.now())
  ),
  "fractal.scorecard": method(
    "operator.read",
    { by: _enum(GROUPINGS).default("agent"), windowHours: Hours.default(720) },
    async ({ ledger }, { by, windowHours }) => {
      const now = Date.now();
      const cards = await readScorecards(
        ledger,
        [by],
        Math.max(0, now - windowHours * HOUR_MS),
        now
      );
      return { by, windowHours, groups: cards[by] };
    }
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
    { windowHours: Hours.default(24), ...WHOSE },
    async (service, { windowHours, ...whose }) => {
      const stats = await readStats(service.ledger, {
        ...whose,
        since: Date.now() - windowHours * HOUR_MS
      });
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
