import * as z from "zod";
import { examine, MAX_ASK_CHARS } from "../checks/examine.ts";
import { LANGUAGES } from "../claims/lexicon.ts";
import { excerpt } from "../turn/excerpt.ts";

export const CheckFinding = z.object({
  check: z.string(),
  kind: z.string(),
  claim: z.string(),
  quote: z.string(),
  said: z.string().optional(),
  support: z.enum(["contradicted", "unsupported"]).optional(),
  failed: z.string().optional(),
  fixHint: z.string().optional(),
  unlessExists: z.string().optional(),
});

const Content = z.object({
  ask: z.string(),
  job: z.object({ id: z.string(), name: z.string() }).optional(),
  /** Hashes of the chat in which a person asked, and of all who read the turn's words. */
  chat: z.string().optional(),
  audience: z.string().optional(),
  partial: z.string().optional(),
  unknownShapes: z.array(z.string()).optional(),
  digest: z.string(),
  risky: z.boolean(),
  language: z.enum(LANGUAGES).optional().catch(undefined),
  hasWork: z.boolean().optional(),
  repliedBy: z.enum(["text", "tool"]).optional(),
  findings: z.array(CheckFinding),
  actionClaims: z.array(z.string()),
});
export type Content = z.infer<typeof Content>;

/** One attempt at a turn, as the hook hands it over: small, redacted and fit for the disk. */
export const Capture = z.object({
  v: z.literal(1),
  runId: z.string(),
  sessionKey: z.string(),
  spawnedBy: z.array(z.string()).optional(),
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
    z.object({ type: z.literal(["incognito", "excluded", "forgotten"]) }),
    z.object({ type: z.literal("suspended"), reason: z.string() }),
    z.object({ type: z.literal("failed"), error: z.string() }),
  ]),
});
export type Capture = z.infer<typeof Capture>;

/** The turn without its words. */
export const emptied = (capture: Capture, type: "excluded" | "forgotten"): Capture => ({
  ...capture,
  workspaceDir: undefined,
  body: { type },
});

/** What is kept of a turn until its row is written. All of it is redacted. */
export function captureContent(
  ...[turn, options]: Parameters<typeof examine>
): Content & { type: "content" } {
  const shorten = (text: string) => excerpt(text, MAX_ASK_CHARS, options.redact);
  return {
    type: "content",
    job: turn.job && { id: turn.job.id, name: shorten(turn.job.name) },
    partial: turn.partial,
    unknownShapes: turn.unknownShapes.length > 0 ? turn.unknownShapes : undefined,
    ...examine(turn, options),
  };
}
