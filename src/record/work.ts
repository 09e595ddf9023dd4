// Work that outlasts a turn: what the turn left going, and what it learnt of such work's end.
import * as z from "zod";
import { followedId, isFollower, startedId } from "../turn/background.ts";
import { commandOf } from "../turn/call-args.ts";
import { excerpt } from "../turn/excerpt.ts";
import { killsInShell, wasStopped } from "../turn/kills.ts";
import { jsonObject } from "../turn/outcome.ts";
import { recipientsOf } from "../turn/tool-call.ts";
import type { Redact, ToolCall } from "../turn/turn.ts";
import { SERVES } from "./shell-effects.ts";

const MAX_LISTED = 20;
const MAX_WHAT_CHARS = 120;

export const Left = z.object({
  kind: z.enum(["command", "subagent", "reminder"]),
  /** The host's name for it: a command's session, a subagent's run, or a job's id. */
  id: z.string(),
  /** The command, the task or the job's name, masked. */
  what: z.string(),
  /** It is meant to run until something stops it. */
  isServer: z.boolean().optional(),
});
export type Left = z.infer<typeof Left>;

export const Work = z.object({
  left: z.array(Left),
  /** Commands that the agent stopped, or saw fail. The host may have shortened their ids. */
  ended: z.array(z.object({ id: z.string(), isStopped: z.boolean() })),
  /** It killed a process, without saying which of the host's commands that was. */
  hasKilled: z.boolean(),
  /** The host woke the agent with news of earlier work. */
  isNews: z.boolean(),
  /** Whom its `message` calls reached. One that names nobody gives an empty text. */
  sentTo: z.array(z.string()),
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

const isKill = (call: ToolCall): boolean =>
  killsInShell(call) ||
  /\bfuser\s+-\w*k/.test(commandOf(call) ?? "") ||
  (call.name === "process" && /C-c|\^C|\\u0003/i.test(JSON.stringify(call.args)));

const isSend = ({ name, args, outcome }: ToolCall): boolean =>
  name === "message" && outcome === "ok" && /send|reply|broadcast|upload/.test(`${args.action}`);

/** The host put a slow command in the background unasked, and the agent went on another way. */
const isAbandoned = ({ args }: ToolCall, later: ToolCall[]): boolean =>
  !args.background &&
  args.yieldMs === undefined &&
  later.some(({ name, role }) => !role && !isFollower(name) && name !== "message");

/** Undefined if there is nothing to say. */
export function workOf(calls: ToolCall[], redact: Redact): Work | undefined {
  const ended = calls.flatMap((call) => {
    const [id, isStopped] = [followedId(call), wasStopped(call)];
    const isOver = isStopped || (call.outcome === "failed" && call.role !== "inert");
    return isOver && id && typeof id === "string" ? { id: id.slice(0, 100), isStopped } : [];
  });
  const left = calls.flatMap((call, index) => {
    const [kind, id, given] = leftBy(call) ?? [];
    if (!kind || typeof id !== "string" || ended.some((it) => it.id === id)) return [];
    if (kind === "command" && isAbandoned(call, calls.slice(index + 1))) return [];
    const what = typeof given === "string" ? given : kind;
    const isServer = (kind === "command" && SERVES.test(what.replaceAll("/dev/", ""))) || undefined;
    return { kind, id, what: excerpt(what, MAX_WHAT_CHARS, redact), isServer };
  });
  const sentTo = calls
    .filter(isSend)
    .map((call) => redact(recipientsOf(call).join(":").slice(0, 400)));
  const hasKilled = calls.some(isKill);
  if (left.length + ended.length + sentTo.length === 0 && !hasKilled) return undefined;
  return {
    left: left.slice(-MAX_LISTED),
    ended: ended.slice(-MAX_LISTED),
    hasKilled,
    isNews: calls.some(({ role }) => role === "report"),
    sentTo: sentTo.slice(-MAX_LISTED),
  };
}
