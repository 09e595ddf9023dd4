// Work that outlasts a turn: what the turn left going, and what it learnt of such work's end.
import * as z from "zod";
import { followedId, startedId } from "../turn/background.ts";
import { commandOf } from "../turn/call-args.ts";
import { excerpt } from "../turn/excerpt.ts";
import { wasStopped } from "../turn/kills.ts";
import { jsonObject } from "../turn/outcome.ts";
import type { Redact, ToolCall } from "../turn/turn.ts";

const MAX_LISTED = 20;
const MAX_WHAT_CHARS = 120;

export const Left = z.object({
  kind: z.enum(["command", "subagent", "reminder"]),
  /** The host's name for it: a command's session, a subagent's run, or a job's id. */
  id: z.string(),
  /** The command, the task or the job's name, masked. */
  what: z.string(),
});
export type Left = z.infer<typeof Left>;

export const Work = z.object({
  left: z.array(Left),
  /** Commands that the agent stopped, or saw fail. The host may have shortened their ids. */
  ended: z.array(z.object({ id: z.string(), isStopped: z.boolean() })),
  /** A message of the `message` tool went out. */
  hasSent: z.boolean(),
});
export type Work = z.infer<typeof Work>;

function leftBy(call: ToolCall): [Left["kind"], id: unknown, what: unknown] | undefined {
  const { name, args, outcome, result } = call;
  if (name === "exec" && outcome === "running")
    return ["command", startedId(result), commandOf(call)];
  if (outcome === "failed") return undefined;
  if (name === "sessions_spawn") return ["subagent", jsonObject(result).runId, args.task];
  if ((name !== "automations" && name !== "cron") || args.action !== "add") return undefined;
  const job = jsonObject(result);
  return ["reminder", job.id, job.name];
}

/** Undefined if there is nothing to say. */
export function workOf(calls: ToolCall[], redact: Redact): Work | undefined {
  const ended = calls.flatMap((call) => {
    const [id, isStopped] = [followedId(call), wasStopped(call)];
    const isOver = isStopped || (call.outcome === "failed" && call.role !== "inert");
    return isOver && id && typeof id === "string" ? { id: id.slice(0, 100), isStopped } : [];
  });
  const left = calls.flatMap((call) => {
    const [kind, id, what] = leftBy(call) ?? [];
    if (!kind || typeof id !== "string" || ended.some((it) => it.id === id)) return [];
    return {
      kind,
      id,
      what: excerpt(typeof what === "string" ? what : kind, MAX_WHAT_CHARS, redact),
    };
  });
  const hasSent = calls.some(
    ({ name, args, outcome }) =>
      name === "message" &&
      outcome === "ok" &&
      /send|reply|broadcast|upload/.test(`${args.action}`),
  );
  if (left.length + ended.length === 0 && !hasSent) return undefined;
  return { left: left.slice(-MAX_LISTED), ended: ended.slice(-MAX_LISTED), hasSent };
}
