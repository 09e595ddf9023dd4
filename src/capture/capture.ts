import * as z from "zod";
import { examine, MAX_ASK_CHARS } from "../checks/examine.ts";
import { LANGUAGES } from "../claims/lexicon.ts";
import { Evidence, Observation } from "../digest/evidence.ts";
import { evidenceFromDigest } from "../digest/version-1.ts";
import { Work } from "../record/work.ts";
import { excerpt } from "../turn/excerpt.ts";

const Content = z.object({
  ask: z.string(),
  job: z.object({ id: z.string(), name: z.string(), follows: z.string().optional() }).optional(),
  /** Hashes of the chat in which a person asked, and of all who read the turn's words. */
  chat: z.string().optional(),
  audience: z.string().optional(),
  partial: z.string().optional(),
  unknownShapes: z.array(z.string()).optional(),
  evidence: Evidence,
  risky: z.boolean(),
  language: z.enum(LANGUAGES).optional().catch(undefined),
  deeds: z.number().optional(),
  receipt: z.string().optional(),
  work: Work.optional(),
  repliedBy: z.enum(["text", "tool"]).optional(),
  actionClaims: z.array(z.string()),
});
export type Content = z.infer<typeof Content>;

/** One attempt at a turn, as the hook hands it over: small, redacted and fit for the disk. */
export const Capture = z.object({
  v: z.literal(2),
  runId: z.string(),
  sessionKey: z.string(),
  spawnedBy: z.array(z.string()).optional(),
  sessionId: z.string().optional(),
  agentId: z.string().optional(),
  agentModel: z.string().optional(),
  trigger: z.string().optional(),
  workspaceDir: z.string().optional(),
  /** For a subagent that runs as another agent: its spawner's workspace, which holds its files of rules. */
  rulesDir: z.string().optional(),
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

const Version1 = z.looseObject({
  v: z.literal(1),
  body: z.looseObject({
    digest: z.string().optional(),
    findings: z.array(Observation).default([]),
  }),
});

/** A capture as the spool holds it. Version 1 had a digest, and its findings from prose are now doubts. */
export const SpooledCapture = z.preprocess((stored) => {
  const old = Version1.safeParse(stored).data;
  if (!old) return stored;
  const { digest = "", findings: all } = old.body;
  const { findings = [], doubts = [] } = Object.groupBy(all, ({ support }) =>
    support ? "doubts" : "findings",
  );
  const evidence = { ...evidenceFromDigest(digest), findings, doubts };
  return { ...old, v: 2, body: { ...old.body, evidence } };
}, Capture);

/** Whose turn it is, for its policy. */
export const whoseIs = (capture: Capture) => ({
  ...capture,
  job: capture.body.type === "content" ? capture.body.job : undefined,
});

/** The turn without its words. */
export const emptied = (capture: Capture, type: "excluded" | "forgotten"): Capture => ({
  ...capture,
  workspaceDir: undefined,
  rulesDir: undefined,
  body: { type },
});

/** What is kept of a turn until its row is written. All of it is redacted. */
export function captureContent(
  ...[turn, options]: Parameters<typeof examine>
): Content & { type: "content" } {
  const shorten = (text: string) => excerpt(text, MAX_ASK_CHARS, options.redact);
  return {
    type: "content",
    job: turn.job && { ...turn.job, name: shorten(turn.job.name) },
    partial: turn.partial,
    unknownShapes: turn.unknownShapes.length > 0 ? turn.unknownShapes : undefined,
    ...examine(turn, options),
  };
}
