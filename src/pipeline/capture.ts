import { z } from "zod";
import { isRisky } from "../checks/risky.ts";
import { type CheckOptions, runChecks } from "../checks/run-checks.ts";
import { ACTION_CLAIM_CHECK, parseActionClaims } from "../review/action-claims.ts";
import { buildDigest } from "../turn/digest.ts";
import { excerpt } from "../turn/excerpt.ts";
import type { Turn } from "../turn/turn.ts";

const MAX_ASK_CHARS = 300;

const Content = z.object({
  ask: z.string(),
  job: z.object({ id: z.string(), name: z.string() }).optional(),
  partial: z.string().optional(),
  unknownShapes: z.array(z.string()).optional(),
  digest: z.string(),
  risky: z.boolean(),
  findings: z.array(
    z.object({
      check: z.string(),
      kind: z.string(),
      claim: z.string(),
      quote: z.string(),
      fixHint: z.string().optional(),
      unlessExists: z.string().optional(),
    }),
  ),
  actionClaims: z.array(z.string()),
});
export type Content = z.infer<typeof Content>;

/** One attempt at a turn, as the hook hands it over: small, redacted and fit for the disk. */
export const Capture = z.object({
  v: z.literal(1),
  runId: z.string(),
  sessionKey: z.string(),
  sessionId: z.string().optional(),
  agentId: z.string().optional(),
  agentModel: z.string().optional(),
  trigger: z.string().optional(),
  workspaceDir: z.string().optional(),
  capturedAt: z.number(),
  /** The attempt ended in an answer, so the host is unlikely to retry it. */
  isAnswered: z.boolean(),
  /** The read-only tools that the turn itself was allowed; absent if the host did not say. */
  readTools: z.array(z.string()).optional(),
  /** A review was begun. If that is all the spool knows after a restart, it was interrupted. */
  isReviewStarted: z.boolean().optional(),
  body: z.discriminatedUnion("type", [
    Content.extend({ type: z.literal("content") }),
    z.object({ type: z.literal("incognito") }),
    z.object({ type: z.literal("suspended"), reason: z.string() }),
    z.object({ type: z.literal("failed"), error: z.string() }),
  ]),
});
export type Capture = z.infer<typeof Capture>;

/** Runs the checks and builds the digest. Everything returned is redacted. */
export function captureContent(
  turn: Turn,
  options: CheckOptions & { workspaceDir?: string },
): Capture["body"] {
  const { redact, disabled = [], workspaceDir } = options;
  const findings = runChecks(turn, options);
  const observations = findings.filter((finding) => !finding.unlessExists);
  const claims = disabled.includes(ACTION_CLAIM_CHECK) ? [] : parseActionClaims(turn.answer);
  return {
    type: "content",
    ask: excerpt(turn.ask, MAX_ASK_CHARS, redact),
    job: turn.job && { id: turn.job.id, name: excerpt(turn.job.name, MAX_ASK_CHARS, redact) },
    partial: turn.partial,
    unknownShapes: turn.unknownShapes.length > 0 ? turn.unknownShapes : undefined,
    digest: buildDigest(turn, { redact, workspaceDir, observations }),
    risky: claims.length > 0 || isRisky(turn, findings),
    findings,
    actionClaims: claims.map((claim) => redact(claim)),
  };
}
