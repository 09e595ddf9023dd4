import { isRecord } from "../json.ts";
import { isFollower } from "./background.ts";
import { unwrapShell } from "./call-args.ts";
import { Message, textOf } from "./messages.ts";
import { jsonObject, readResult, SHELLS } from "./outcome.ts";
import type { CallEvent, ToolCall } from "./turn.ts";

/** The host's wrapper around a tool that is not offered to the model directly. */
export const CATALOGUE_CALL = "tool_call";
/** Opens the block that Re-TRAC appends to a result. It speaks of another call, and is no output of this one. */
export const REPEAT_WARNING = "⟦Re-TRAC: repeated call⟧";
const INERT_TOOLS = new Set(["progress_card", "ask_user", "heartbeat_respond"]);
/** A look at background work that missed it, and so says nothing of how the work went. */
const MISSED = /^(?:No (?:active )?session found|<tool_use_error>|The user doesn't want)/;
const RECIPIENT_ARGS = ["target", "targets", "to", "channelId"];
const ATTACHMENT_ARG = /^(?:media|attachment|buffer|file|path)/;

const withoutWarning = (message: Message): Message => ({
  ...message,
  content: message.content.filter(({ text }, at) => at === 0 || !text?.startsWith(REPEAT_WARNING)),
});

/** The inner result of a catalogue call. Earlier turns keep it only as JSON text. */
function unwrapResult(wrapper: Message): Message {
  const inner = jsonObject(wrapper.details).result ?? jsonObject(textOf(wrapper)).result;
  if (!isRecord(inner)) return wrapper;
  const message = Message.parse(inner);
  return { ...message, isError: message.isError || wrapper.isError };
}

/** The recipients that a call of the `message` tool names. */
export const recipientsOf = ({ name, args }: Pick<ToolCall, "name" | "args">): string[] =>
  name === "message" ? RECIPIENT_ARGS.flatMap((key) => args[key] ?? []).map(String) : [];

/** A delivered message that answers another one. */
export const isReplyAction = ({ name, args, outcome }: ToolCall): boolean =>
  name === "message" &&
  outcome === "ok" &&
  (args.action === "reply" || args.action === "thread-reply");

function roleOf(call: ToolCall, report: Record<string, unknown>): ToolCall["role"] {
  const { name, args, outcome, result } = call;
  if (name === "heartbeat_respond" && args.notify === true && outcome === "ok") return "reply";
  if (INERT_TOOLS.has(name) || (name === "process" && args.action === "list")) return "inert";
  if (isFollower(name) && outcome === "failed" && MISSED.test(result)) return "inert";
  const isSend = name === "message" && args.action === "send" && outcome === "ok";
  if (!isSend && !isReplyAction(call)) return undefined;
  // A message to anyone else speaks for the user, and one with an attachment delivers something.
  const isToAsker =
    report.sourceReplyRoute === "current-source" ||
    (!RECIPIENT_ARGS.some((key) => args[key]) && (isSend || !args.threadId));
  const hasAttachment = Object.keys(args).some((key) => ATTACHMENT_ARG.test(key) && args[key]);
  return isToAsker && !hasAttachment ? "reply" : undefined;
}

/** Joins a call to its result, with the true outcome: a command that exits 1 has `isError: false`. */
export function readToolCall(name: string, rawArgs: unknown, reply: Message | undefined): ToolCall {
  let args = jsonObject(rawArgs);
  if (name === CATALOGUE_CALL && typeof args.id === "string") {
    const { id, args: inner, ...flattened } = args;
    name = id.slice(id.lastIndexOf(":") + 1);
    args = { ...flattened, ...jsonObject(inner) };
    reply &&= unwrapResult(withoutWarning(reply));
  }
  if (SHELLS.has(name) && typeof args.command === "string") {
    args = { ...args, command: unwrapShell(args.command) };
  }
  if (!reply) return { name, args, outcome: "unanswered", result: "" };
  const { report, ...result } = readResult(name, args, withoutWarning(reply));
  const call = { name, args, ...result };
  const role = roleOf(call, report);
  return role ? { ...call, role } : call;
}

/** A reported call's result as a message. Some harnesses report a bare text, list or object. */
export function resultOf({ result, error }: Pick<CallEvent, "result" | "error">): Message {
  const value = result ?? error ?? "";
  const isContent = typeof value === "string" || Array.isArray(value);
  const message = Message.parse(
    isRecord(value) && "content" in value
      ? value
      : { content: isContent ? value : JSON.stringify(value) },
  );
  // The hook also sets `error` for a command that merely exited non-zero.
  return { ...message, isError: message.isError || error !== undefined };
}
