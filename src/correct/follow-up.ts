// A follow-up is a one-off copy of the job, so the host gives it the job's tools, model and delivery.
import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { describeIssue } from "../errors.ts";
import { FOLLOW_UP } from "../turn/follow-up.ts";
import type { Fault } from "./faults.ts";
import { followUp } from "./instructions.ts";

/** Time for the job's own report to go out first. */
const DELAY_MS = 2_000;

const NOT_TRUSTED = "the host has not recorded that an operator made it";
const ignored = z.unknown().optional();

/**
 * A job whose whole authority a copy can carry. The host gives a plugin's job an operator's rights,
 * and lets no plugin set the limits that it stores for a job made by an agent or in a chat. Any field
 * that is not named here may be such a limit, and rules the job out.
 */
const Copyable = z.strictObject({
  name: z.string().refine((name) => !name.startsWith(FOLLOW_UP), "it is a follow-up itself"),
  agentId: z.string().optional(),
  sessionKey: z.string().optional(),
  sessionTarget: z.literal("isolated", "a person may be typing in its session"),
  owner: z.undefined("an agent made it").optional(),
  scheduledToolPolicy: z.strictObject(
    { version: z.literal(1), mode: z.literal("trusted", NOT_TRUSTED) },
    NOT_TRUSTED,
  ),
  payload: z.strictObject({
    kind: z.literal("agentTurn"),
    message: z.string(),
    toolsAllow: z.array(z.string()),
    toolsAllowIsDefault: z.boolean().optional(),
    model: ignored,
    fallbacks: ignored,
    thinking: ignored,
    timeoutSeconds: ignored,
    lightContext: ignored,
  }),
  delivery: ignored,
  id: z.string(),
  createdActor: ignored,
  createdAtMs: ignored,
  updatedAtMs: ignored,
  declarationKey: ignored,
  deleteAfterRun: ignored,
  description: ignored,
  displayName: ignored,
  enabled: ignored,
  failureAlert: ignored,
  pacing: ignored,
  schedule: ignored,
  state: ignored,
  trigger: ignored,
  wakeMode: ignored,
});

/** The job to add, or why there can be none. `hasRoles`: the gateway limits operators by role. */
export function followUpOf(
  original: unknown,
  faults: Fault[],
  { now, hasRoles }: { now: number; hasRoles: boolean },
) {
  const parsed = Copyable.safeParse(original);
  if (!parsed.success)
    return `a copy cannot be held to its limits (${describeIssue(parsed.error)})`;
  const { id, name, agentId, sessionKey, payload, delivery, createdActor } = parsed.data;
  if (createdActor && hasRoles) return "the role of its creator may confine it";
  return {
    name: FOLLOW_UP + name,
    description: "One turn to correct the job's last report.",
    enabled: true,
    deleteAfterRun: true,
    schedule: { kind: "at", at: new Date(now + DELAY_MS).toISOString() },
    wakeMode: "now",
    sessionTarget: "isolated",
    agentId,
    sessionKey,
    payload: { ...payload, message: followUp(faults, payload.message, id) },
    delivery,
  };
}

interface Job {
  enabled?: boolean;
  deleteAfterRun?: boolean;
  schedule?: { kind: string };
  agentId?: string;
  payload?: unknown;
  delivery?: unknown;
}

const termsOf = ({ agentId, payload, delivery }: Job) => [agentId, payload, delivery];

/** The job, unless its owner has removed, disabled or rewritten it since it ran. */
export function standingJob(asRun: Job | undefined, now: Job | undefined): Job | undefined {
  if (!asRun || !now) return asRun?.deleteAfterRun ? asRun : undefined;
  const wasStopped = asRun.enabled && !now.enabled && now.schedule?.kind !== "at";
  return !wasStopped && isDeepStrictEqual(termsOf(asRun), termsOf(now)) ? now : undefined;
}
