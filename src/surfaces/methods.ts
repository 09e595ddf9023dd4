import * as z from "zod";
import { DEFAULT_SUSPEND_REASON } from "../admission/kill-switch.ts";
import { MAX_OWN_CHARS, setStraight } from "../correct/by-owner.ts";
import { dismiss } from "../ledger/dismiss.ts";
import { DISMISSED_AS, dismissalsOrNone } from "../ledger/dismissals.ts";
import { findRow, namesRun, NoMatch } from "../ledger/find.ts";
import { findTarget } from "../ledger/forget-target.ts";
import { forget } from "../ledger/forget.ts";
import { GROUPINGS } from "../ledger/score.ts";
import { readScorecards } from "../ledger/scorecard.ts";
import { readStats } from "../ledger/stats.ts";
import { Asked } from "../pipeline/on-request.ts";
import { HOUR_MS } from "../time.ts";
import { inFull, withDismissals } from "./present/shown-row.ts";
import { runWaiting } from "./present/waiting.ts";
import { type Controls, overviewOf } from "./service.ts";

export const MAX_FEED_ROWS = 500;
const MAX_REMARK_CHARS = 500;

export type Scope = "operator.read" | "operator.write" | "operator.admin";

function method<Shape extends z.ZodRawShape, Result>(
  scope: Scope,
  shape: Shape,
  handle: (service: Controls, params: z.output<z.ZodObject<Shape>>) => Promise<Result>,
) {
  const schema = z.object(shape);
  return {
    scope,
    /** Throws a `ZodError` for bad parameters, and `NoMatch` for an id that names nothing. */
    call: async (service: Controls, params?: unknown) =>
      handle(service, schema.parse(params ?? {})),
  };
}

const FeedLimit = z
  .number()
  .default(50)
  .transform((limit) => Math.min(MAX_FEED_ROWS, Math.max(1, Math.floor(limit))));

const Id = z.string().min(1).max(4_096);
const Remark = z
  .string()
  .trim()
  .max(
    MAX_REMARK_CHARS,
    `too long, so nothing changed. Shorten it to ${MAX_REMARK_CHARS} characters.`,
  )
  .optional();
const IsoTime = z.union([z.iso.datetime({ offset: true }), z.iso.date()]);
const Time = z
  .union([z.number(), IsoTime.transform(Date.parse)], {
    error: "expected epoch milliseconds or an ISO time with a zone",
  })
  .optional();

const WHOSE = {
  agentId: Id.optional(),
  agentModel: Id.optional(),
  trigger: Id.optional(),
  job: Id.optional(),
};
const Hours = z.number().positive();

const OneTarget = z
  .object({ sessionKey: Id.optional(), agentId: Id.optional() })
  .refine(
    ({ sessionKey, agentId }) => !sessionKey !== !agentId,
    "give either sessionKey or agentId",
  );

/** The gateway's `fractal.*` methods. The terminal and chat commands are built on them. */
export const METHODS = {
  "fractal.status": method("operator.read", {}, (service) => service.status()),

  "fractal.suspend": method(
    "operator.write",
    { reason: Remark },
    async ({ pipeline, typedIn }, params) => {
      const suspendReason = params.reason || DEFAULT_SUSPEND_REASON;
      await pipeline.suspend(suspendReason, typedIn);
      return { suspended: true, suspendReason };
    },
  ),

  "fractal.resume": method(
    "operator.write",
    { retry: z.boolean().optional() },
    async ({ pipeline }, { retry }) => {
      pipeline.resume();
      if (retry) pipeline.spending.allowProbe();
      return { suspended: false };
    },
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
      until: Time,
      before: Id.optional(),
      ...WHOSE,
    },
    async ({ ledger }, query) => {
      const dismissals = await dismissalsOrNone(ledger.dir);
      return { rows: (await ledger.feed(query)).map((row) => withDismissals(row, dismissals)) };
    },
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
      }),
    );
    return { runId: row.parentRunId, row };
  }),

  "fractal.dismiss": method(
    "operator.write",
    { findingId: Id, as: z.enum(DISMISSED_AS).nullable(), note: Remark },
    ({ ledger, typedIn, isOwner }, request) =>
      dismiss(ledger, { ...request, typedIn, byOwner: isOwner || undefined }, Date.now()),
  ),

  "fractal.correct": method(
    "operator.admin",
    {
      id: Id,
      text: z
        .string()
        .trim()
        .max(
          MAX_OWN_CHARS,
          `too long, so nothing was sent. Shorten it to ${MAX_OWN_CHARS} characters.`,
        )
        .optional(),
    },
    async ({ ledger, pipeline: { corrector } }, request) => {
      if (!corrector) throw new Error("Only a running gateway can send a correction.");
      return setStraight(corrector, ledger, request);
    },
  ),

  "fractal.review": method("operator.admin", Asked.shape, async ({ pipeline }, asked) => {
    if (!pipeline.reviewOnRequest) throw new Error("Only a running gateway can ask a model.");
    return pipeline.reviewOnRequest(asked);
  }),

  "fractal.scorecard": method(
    "operator.read",
    { by: z.enum(GROUPINGS).default("agent"), windowHours: Hours.default(720) },
    async ({ ledger }, { by, windowHours }) => {
      const now = Date.now();
      const cards = await readScorecards(
        ledger,
        [by],
        Math.max(0, now - windowHours * HOUR_MS),
        now,
      );
      return { by, windowHours, groups: cards[by] };
    },
  ),

  "fractal.jobs": method("operator.read", {}, overviewOf),

  "fractal.forget": method(
    "operator.admin",
    { sessionKey: Id.optional(), agentId: Id.optional(), dryRun: z.boolean().default(false) },
    async ({ stores }, { dryRun, ...target }) => {
      const { sessionKey, agentId } = OneTarget.parse(target);
      const kind = sessionKey ? "sessions" : "agents";
      const name = await findTarget(stores, kind, `${sessionKey ?? agentId}`.trim());
      const found: typeof target = sessionKey ? { sessionKey: name } : { agentId: name };
      return { ...found, dryRun, ...(await forget(stores, { [kind]: [name] }, dryRun)) };
    },
  ),

  "fractal.stats": method(
    "operator.read",
    { windowHours: Hours.default(24), ...WHOSE },
    async (service, { windowHours, ...whose }) => {
      const stats = await readStats(service.ledger, {
        ...whose,
        since: Date.now() - windowHours * HOUR_MS,
      });
      const { breakerState, governorMode, derivedPressure, missedTurns } = await service.status();
      const pressure = { breakerState, governorMode, derivedPressure };
      return { windowHours, stats, pressure, missedTurns };
    },
  ),
};

export type MethodName = keyof typeof METHODS;
export type ResultOf<Name extends MethodName> = Awaited<ReturnType<(typeof METHODS)[Name]["call"]>>;
