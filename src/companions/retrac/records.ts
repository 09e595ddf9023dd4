import * as z from "zod";

const text = z.string();
const texts = z.array(text);
const roundIndex = z.int().nonnegative();
/** Ids become file names, so a file that was edited cannot point outside the store. */
export const Id = z.string().regex(/^[a-z0-9][a-z0-9_-]{0,99}$/);

/** Marks a file as ours. One without it, or of a later version, is never changed. */
export const STAMP = { format: "fractal-retrac", v: 1 } as const;
const stamped = <T extends z.ZodRawShape>(shape: T) =>
  z.object({ format: z.literal(STAMP.format), v: z.literal(STAMP.v), ...shape });

/** Which group a session works in. */
export const Membership = stamped({
  sessionKey: text,
  groupId: Id,
  /** A lead came in by calling a tool, and may close rounds. A branch was spawned into the group. */
  role: z.enum(["lead", "branch"]),
  label: text.optional(),
  /** What the session's relative paths start from. */
  cwd: text.optional(),
});
export type Membership = z.infer<typeof Membership>;

export const Group = stamped({
  id: Id,
  explorationGroupKey: text,
  /** The session at the root of the spawn tree. Only it and its descendants can name the group. */
  owner: text,
  question: text.optional(),
  createdAt: z.number(),
  /** The last `plan_next_round` or `reflect_round`. */
  usedAt: z.number(),
  isFinished: z.boolean(),
  /** The open round. */
  roundIndex,
  closedRounds: z.array(roundIndex),
  /** Oldest first. `isFolded` once a state holds all of it. */
  trajectories: z.array(z.object({ id: Id, sessionKey: text, roundIndex, isFolded: z.boolean() })),
});
export type Group = z.infer<typeof Group>;

/** What makes two calls the same. Hashes, so that a secret in the arguments is not kept. */
export const Signature = z.object({
  tool: text,
  fingerprint: text,
  sourceKey: text.optional(),
  search: z.object({ scope: text, terms: texts }).optional(),
});
export type Signature = z.infer<typeof Signature>;

const Call = Signature.extend({
  args: text,
  outcome: z.enum([
    "ok",
    "failed",
    "running",
    "approval-pending",
    "suppressed",
    "no-effect",
    "unanswered",
  ]),
  exitCode: z.number().optional(),
  result: text,
  /** The terms of the task, if the call handed one to another agent. */
  delegated: texts.optional(),
});
export type Call = z.infer<typeof Call>;

const Source = z.object({
  key: text,
  source: text,
  tool: text.optional(),
  /** `cited` is named in a reflection, though no recorded call opened it. */
  status: z.enum(["opened", "failed", "cited"]),
});
export type Source = z.infer<typeof Source>;

const Evidence = z.object({
  fact: text,
  source: text.optional(),
  sourceKey: text.optional(),
  verified: z.enum(["yes", "partial", "no"]),
});

/** The facets that are plain lists of sentences, in a reflection and in a state. */
const notes = {
  conflicts: texts,
  gaps: texts,
  failedAttempts: texts,
  leads: texts,
  discarded: texts,
};

const Reflection = z.object({
  answer: text.optional(),
  evidence: z.array(Evidence),
  conclusions: z.array(z.object({ text, sourceKeys: texts })),
  ...notes,
  resolved: texts,
});
export type Reflection = z.infer<typeof Reflection>;

/** One session's work in one round. */
export const Trajectory = stamped({
  id: Id,
  groupId: Id,
  roundIndex,
  sessionKey: text,
  sessionId: text.optional(),
  label: text.optional(),
  role: Membership.shape.role,
  /** For a branch: `running`, then the host's word for how it ended. */
  status: text.optional(),
  toolCalls: z.array(Call),
  droppedCalls: z.number(),
  sources: z.array(Source),
  failures: texts,
  reflection: Reflection.optional(),
  /** A branch's final answer. */
  report: text.optional(),
});
export type Trajectory = z.infer<typeof Trajectory>;

const Branch = z.object({
  kind: z.enum(["question", "gap", "lead", "conflict", "recheck"]),
  task: text,
});
export type Branch = z.infer<typeof Branch>;

export const Round = stamped({
  roundIndex,
  openedAt: z.number(),
  closedAt: z.number().optional(),
  trajectoryIds: z.array(Id),
  stillRunning: z.array(z.object({ sessionKey: text, label: text.optional() })),
});
export type Round = z.infer<typeof Round>;

const Fact = Evidence.extend({ id: text, tool: text.optional(), roundIndex });
export type Fact = z.infer<typeof Fact>;

const Conclusion = z.object({
  text,
  /** Ids of facts. With none, the conclusion is an inference. */
  evidence: texts,
  from: z.enum(["reflection", "report", "summarizer"]),
});
export type Conclusion = z.infer<typeof Conclusion>;

const LlmRun = z.object({
  status: z.enum(["ok", "failed", "skipped"]),
  /** Why there is no `llmSummary`. */
  reason: text.optional(),
  model: text.optional(),
  tokens: z.number().optional(),
  costUsd: z.number().optional(),
  /** Items of the model's reply that were dropped as ungrounded. */
  rejected: z.number().optional(),
});
export type LlmRun = z.infer<typeof LlmRun>;

export const State = stamped({
  roundIndex,
  question: text.optional(),
  answer: text.optional(),
  conclusions: z.array(Conclusion),
  facts: z.array(Fact),
  sources: z.array(Source),
  ...notes,
  /** Calls of this round and earlier ones, to warn about repeats. Never shown to a model. */
  tried: z.array(Signature.extend({ roundIndex, isFailed: z.boolean() })),
  compressionMetadata: z.object({
    strategy: z.enum(["rules", "hybrid"]),
    preferredSummarizerModel: text.optional(),
    llmRun: LlmRun.optional(),
    llmSummary: text.optional(),
  }),
});
export type State = z.infer<typeof State>;
