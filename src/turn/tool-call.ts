import { isRecord, tryParseJson } from "../json.ts";
import { unwrapShell } from "./call-args.ts";
import { Message, textOf } from "./messages.ts";
import type { CallEvent, Outcome, ToolCall } from "./turn.ts";

/** The host's wrapper around a tool that is not offered to the model directly. */
export const CATALOGUE_CALL = "tool_call";
/** Opens the block that Re-TRAC appends to a result. It speaks of another call, and is no output of this one. */
export const REPEAT_WARNING = "⟦Re-TRAC: repeated call⟧";
const EXIT_NOTICE = /(?:^|\n)\(?(?:Command|Process) exited with code (-?\d+)[).]?\s*$/;
/** How claude-cli opens the result of a failed command. */
const EXIT_OPENING = /^Exit code (\d+)(?:\n|$)/;
/** A result keeps only its text once the host has retried or moved on to the next turn. */
const RUNNING_NOTICE = /Command still running \(session |Process still running\.\s*$/;
/** How a tool with no status field, as many MCP tools are, reports a failure. */
const ERROR_OPENING = /^(?:Error: |\{\s?"error": ?"[^"])/;
/** By a result's `status` or `deliveryStatus`. Any other value is no sign of trouble. */
const STATUSES = new Map<unknown, Outcome>([
  ...["error", "failed", "partial_failed", "timeout", "blocked", "forbidden", "denied"].map(
    (status) => [status, "failed"] as const,
  ),
  ["approval-unavailable", "failed"],
  ["approval-pending", "approval-pending"],
  ["running", "running"],
  ["suppressed", "suppressed"],
  ["dry_run", "suppressed"],
]);
/** These return a file's content, which may itself look like a status report. */
const FILE_READERS = new Set(["read", "read_file", "memory_get"]);
/** These return a program's output, whose wording does not give its exit status. */
const SHELLS = new Set(["exec", "bash", "process"]);
const INERT_TOOLS = new Set(["progress_card", "ask_user", "heartbeat_respond"]);
const RECIPIENT_ARGS = ["target", "targets", "to"];
const ATTACHMENT_ARG = /^(?:media|attachment|buffer|file|path)/;

export function jsonObject(value: unknown): Record<string, unknown> {
  const parsed = typeof value === "string" && /^\s*\{/.test(value) ? tryParseJson(value) : value;
  return isRecord(parsed) ? parsed : {};
}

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

function readResult(name: string, message: Message) {
  const text = textOf(message);
  const details = jsonObject(message.details);
  const isFile = FILE_READERS.has(name);
  const isShell = SHELLS.has(name);
  const body = "status" in details ? {} : jsonObject(text);
  // The host's own error body names the tool; a file's content does not.
  const report = { ...(isFile && body.tool !== name ? {} : body), ...details };
  const notice = isFile
    ? undefined
    : (EXIT_NOTICE.exec(text.slice(-80)) ?? (message.isError ? EXIT_OPENING.exec(text) : null));
  const code = report.exitCode ?? report.exit_code ?? (notice && Number(notice[1]));
  const exitCode = /^-?\d+$/.test(typeof code === "object" ? "" : String(code))
    ? Number(code)
    : undefined;
  const stated = STATUSES.get(report.deliveryStatus) ?? STATUSES.get(report.status);
  const failed =
    message.isError ||
    stated === "failed" ||
    (!isFile && !isShell && exitCode === undefined && ERROR_OPENING.test(text)) ||
    (exitCode === undefined ? report.success === false || report.ok === false : exitCode !== 0);
  const isRunning = isShell && !report.status && RUNNING_NOTICE.test(text);
  const outcome: Outcome = failed ? "failed" : (stated ?? (isRunning ? "running" : "ok"));
  // Some harnesses wrap a command's output in JSON, whose escapes would defeat a quote.
  const isWrapped = !isFile && typeof body.output === "string" && ("exit_code" in body || failed);
  const texts = isWrapped
    ? [body.error, body.output].filter((part) => typeof part === "string")
    : [text];
  return { outcome, exitCode, result: texts.join("\n"), report };
}

/** The recipients that a call of the `message` tool names. */
export const recipientsOf = ({ name, args }: ToolCall): string[] =>
  name === "message" ? RECIPIENT_ARGS.flatMap((key) => args[key] ?? []).map(String) : [];

function roleOf(
  { name, args, outcome }: ToolCall,
  report: Record<string, unknown>,
): ToolCall["role"] {
  if (name === "heartbeat_respond" && args.notify === true && outcome === "ok") return "reply";
  if (INERT_TOOLS.has(name) || (name === "process" && args.action === "list")) return "inert";
  if (name !== "message" || args.action !== "send" || outcome !== "ok") return undefined;
  // A message to anyone else speaks for the user, and one with an attachment delivers something.
  const isToAsker =
    report.sourceReplyRoute === "current-source" || !RECIPIENT_ARGS.some((key) => args[key]);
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
  const { report, ...result } = readResult(name, withoutWarning(reply));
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
