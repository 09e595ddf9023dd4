import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  readScorecards,
  runWaiting
} from "./chunk-YFOZTNXS.js";
import {
  MISLED_DAYS,
  NoMatch,
  Unfinished,
  canReach,
  dismiss,
  failureOf,
  findRow,
  forget,
  namesRun,
  signed
} from "./chunk-QDZ6POMJ.js";
import {
  overviewOf,
  readSpend,
  spendIn
} from "./chunk-Y3G3Q3CT.js";
import {
  inFull,
  withDismissals
} from "./chunk-5IBTL7DS.js";
import {
  Asked
} from "./chunk-FMREFXXI.js";
import {
  iso_exports
} from "./chunk-YYR2LWL7.js";
import {
  GROUPINGS
} from "./chunk-HIMBSIIB.js";
import {
  wasNamed
} from "./chunk-2SWKM3EM.js";
import {
  DEFAULT_SUSPEND_REASON
} from "./chunk-5RQRI6RF.js";
import {
  CUT_SHORT,
  sumOf
} from "./chunk-3MIAZ45A.js";
import {
  fingerprintOf
} from "./chunk-3E6A5R7Z.js";
import {
  namesInLedger
} from "./chunk-EDQRUPBE.js";
import {
  HOUR_MS
} from "./chunk-3WCESWVG.js";
import {
  DISMISSED_AS,
  dismissalsOrNone,
  readDismissals
} from "./chunk-CXLM3TRK.js";
import {
  UNPROVEN,
  standingIn,
  truthOf
} from "./chunk-3AP7WWYE.js";
import {
  agentOf,
  keyWithAgent,
  ownerOf,
  withoutAgent
} from "./chunk-MDEWI74E.js";
import {
  _enum,
  boolean,
  int,
  number,
  object,
  string,
  union
} from "./chunk-HMPYAY32.js";

// src/correct/by-owner.ts
var MAX_OWN_CHARS = 1e3;
var withoutDirectives = (text) => text.replace(/(?<=media):/gi, "\u2236").replace(/(?<=[[!])\[/g, "\u27E6");
async function setStraight({ misled, cases, channels }, ledger, { id, text: own }) {
  const [row, dismissals] = await Promise.all([findRow(ledger, id), readDismissals(ledger.dir)]);
  const runId = row.parentRunId;
  const named = row.findings.filter((finding) => finding.id === id);
  const findings = standingIn({ findings: named.length > 0 ? named : row.findings }).filter(
    (finding) => !finding.revised && dismissals.get(finding.id)?.as !== "wrong"
  );
  const refusal = (cause) => new NoMatch(`Nothing was sent: ${cause}.`);
  if (findings.length === 0)
    throw refusal(`${id} has no finding that stands against words which someone read`);
  const known = misled.readersOf(runId, findings);
  if (known.length === 0)
    throw refusal(`no chat is known for ${id}. Only a channel's is kept, for ${MISLED_DAYS} days`);
  const readers = known.filter(({ isCorrected }) => !isCorrected);
  if (readers.length === 0) throw refusal(`that chat has had its correction for ${id}`);
  const truths = new Set(findings.map((finding) => truthOf(row, finding)));
  const [truth] = truths;
  const spokenOf = standingIn(row).filter((it) => !it.revised && truthOf(row, it) === truth);
  const isTheirs = spokenOf.every(
    (it) => readers.every((reader) => reader.findings.includes(fingerprintOf(it)))
  );
  const sentence = truth && truths.size === 1 && isTheirs && signed(channels.inert(truth));
  const text = own ? withoutDirectives(own) : sentence;
  if (!text)
    throw refusal(`the reviewer gave no sentence for that chat alone. Add your own after the id`);
  for (const reader of readers) misled.amend(reader, { isCorrected: true });
  const sending = readers.flatMap((reader) => {
    const { route, warnedOf = reader.findings } = reader;
    if (!canReach(route)) return [];
    return failureOf(channels, route, text).then((failure) => {
      if (!failure) misled.amend(reader, { warnedOf: own ? void 0 : warnedOf });
      return { channel: route.channel, to: route.to, failure };
    });
  });
  const chats = await Promise.all(sending);
  const open = chats.every(({ failure }) => !failure) && cases.of(runId);
  if (open) cases.update(open, (it) => delete it.note);
  return { runId, text, chats };
}

// src/ledger/forget-target.ts
var MAX_LISTED = 8;
var MIN_LIKENESS = 0.5;
var NOUNS = { sessions: "session", agents: "agent" };
function bestFits(name, known) {
  const lower = name.toLowerCase();
  const tests = [
    (each) => each === name,
    (each) => each.toLowerCase() === lower,
    (each) => withoutAgent(each).toLowerCase() === lower
  ];
  const fits = tests.map((test) => known.filter(test)).find((found) => found.length > 0) ?? [];
  const asTyped = fits.filter((each) => withoutAgent(each) === name);
  return asTyped.length > 0 && new Set(fits.map(agentOf)).size === 1 ? asTyped : fits;
}
function nearMatches(name, known) {
  const typed = withoutAgent(name.toLowerCase());
  const pairs = Array.from(
    { length: Math.max(1, typed.length - 1) },
    (_, at) => typed.slice(at, at + 2)
  );
  const letters = (text) => text.split("").sort().join("");
  const likenessOf = (text) => letters(text) === letters(typed) ? 1 : pairs.filter((pair) => text.includes(pair)).length / pairs.length;
  return known.map((each) => ({ each, likeness: likenessOf(withoutAgent(each).toLowerCase()) })).filter(({ likeness }) => likeness >= MIN_LIKENESS).sort((a, b) => b.likeness - a.likeness || a.each.length - b.each.length).map(({ each }) => each);
}
var listOf = (names) => [...names.slice(0, MAX_LISTED), ...names.length > MAX_LISTED ? ["\u2026"] : []].join("\n");
async function hasTraces(stores, kind, name) {
  const selection = { [kind]: [name] };
  if (wasNamed(stores.dir, selection)) return true;
  const counts = await forget(stores, selection, true).catch((error) => {
    if (error instanceof Unfinished) return error.counts;
    throw error;
  });
  return Object.values(counts).some(Boolean);
}
async function findTarget(stores, kind, name) {
  const stored = await namesInLedger(stores.dir);
  if (stored[kind].includes(name)) return name;
  const hosts = await stores.listHost?.().catch(() => void 0);
  const keys = [...stored.sessions, ...hosts?.sessions ?? []];
  const agents = [
    ...stored.agents,
    ...hosts?.agents ?? [],
    ...keys.flatMap((key) => agentOf(key) ?? [])
  ];
  const known = [...new Set(kind === "agents" ? agents : [...keys, ...keys.map(ownerOf)])].sort();
  let fits = bestFits(name, known);
  if (fits.length === 0) {
    const spellings = kind === "agents" ? [name.toLowerCase()] : [name, name.toLowerCase()];
    const owners = kind === "agents" ? [] : [...new Set(agents)];
    const guesses = spellings.flatMap((key) => [key, ...owners.map((id) => keyWithAgent(key, id))]);
    const traced = [];
    for (const guess of new Set(guesses))
      if (await hasTraces(stores, kind, guess)) traced.push(guess);
    fits = bestFits(name, traced);
  }
  const [fit, other] = fits;
  if (fit && !other) return fit;
  const noun = NOUNS[kind];
  if (fit) {
    throw new NoMatch(
      `${name} fits several ${noun}s, so nothing was erased. Give one of these:
${listOf(fits)}`
    );
  }
  const near = nearMatches(name, known);
  const hint = near.length > 0 ? `Near matches:
${listOf(near)}` : "For the keys and ids: openclaw fractal feed --json";
  throw new NoMatch(`No ${noun} is named ${name}, so nothing was erased. ${hint}`);
}

// src/ledger/stats.ts
var share = (part, whole) => whole === 0 ? 0 : part / whole;
async function readStats(ledger, filter) {
  const [cells, [median = null, slow = null], sources, spend] = await Promise.all([
    ledger.query("cells", { ...filter, having: { ...filter.having, isLater: false } }),
    ledger.query("percentiles", filter, [0.5, 0.95]),
    ledger.query("sources", filter),
    readSpend(ledger, filter).catch(() => void 0)
  ]);
  const { tokens, costUsd } = spendIn(cells);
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
    unproven: runs(({ outcome }) => outcome === UNPROVEN),
    cutShort: runs(({ outcome }) => outcome === CUT_SHORT),
    tokens,
    costUsd,
    spend,
    byCheck: Object.fromEntries(
      sources.map(({ source, ...counts }) => [
        source,
        { ...counts, dismissedShare: share(counts.wrong + counts.handled, counts.findings) }
      ])
    )
  };
}

// src/surfaces/methods.ts
var MAX_FEED_ROWS = 500;
var MAX_REMARK_CHARS = 500;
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
var Remark = string().trim().max(
  MAX_REMARK_CHARS,
  `too long, so nothing changed. Shorten it to ${MAX_REMARK_CHARS} characters.`
).optional();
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
  "fractal.suspend": method(
    "operator.write",
    { reason: Remark },
    async ({ pipeline, typedIn }, params) => {
      const suspendReason = params.reason || DEFAULT_SUSPEND_REASON;
      await pipeline.suspend(suspendReason, typedIn);
      return { suspended: true, suspendReason };
    }
  ),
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
    const turns = service.waiting();
    const row = await inFull(
      service,
      await findRow(service.ledger, id).catch((error) => {
        const waiting = turns.find(({ runId }) => namesRun(id, runId));
        throw waiting && error instanceof NoMatch ? new NoMatch(runWaiting(waiting.runId)) : error;
      })
    );
    return { runId: row.parentRunId, row };
  }),
  "fractal.dismiss": method(
    "operator.write",
    { findingId: Id, as: _enum(DISMISSED_AS).nullable(), note: Remark },
    ({ ledger, typedIn, isOwner }, request) => dismiss(ledger, { ...request, typedIn, byOwner: isOwner || void 0 }, Date.now())
  ),
  "fractal.correct": method(
    "operator.admin",
    {
      id: Id,
      text: string().trim().max(
        MAX_OWN_CHARS,
        `too long, so nothing was sent. Shorten it to ${MAX_OWN_CHARS} characters.`
      ).optional()
    },
    async ({ ledger, pipeline: { corrector } }, request) => {
      if (!corrector) throw new Error("Only a running gateway can send a correction.");
      return setStraight(corrector, ledger, request);
    }
  ),
  "fractal.review": method("operator.admin", Asked.shape, async ({ pipeline }, asked) => {
    if (!pipeline.reviewOnRequest) throw new Error("Only a running gateway can ask a model.");
    return pipeline.reviewOnRequest(asked);
  }),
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
  "fractal.jobs": method("operator.read", {}, overviewOf),
  "fractal.forget": method(
    "operator.admin",
    { sessionKey: Id.optional(), agentId: Id.optional(), dryRun: boolean().default(false) },
    async ({ stores }, { dryRun, ...target }) => {
      const { sessionKey, agentId } = OneTarget.parse(target);
      const kind = sessionKey ? "sessions" : "agents";
      const name = await findTarget(stores, kind, `${sessionKey ?? agentId}`.trim());
      const found = sessionKey ? { sessionKey: name } : { agentId: name };
      return { ...found, dryRun, ...await forget(stores, { [kind]: [name] }, dryRun) };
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
  MAX_FEED_ROWS,
  METHODS
};
