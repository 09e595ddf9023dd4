import { isRecord, tryParseJson } from "../json.ts";
import { Message, textOf } from "./messages.ts";
import type { ToolCall } from "./turn.ts";

const CATALOGUE_CALL = "tool_call";
const EXIT_NOTICE = /(?:^|\n)\(?Command exited with code (-?\d+)\)?\s*$/;
/** How a tool with no status field, as many MCP tools are, reports a failure. */
const ERROR_OPENING = /^(?:Error: |\{\s?"error": ?"[^"])/;
const FAILED = new Set(["error", "failed", "timeout", "blocked", "forbidden", "denied"]);
const RUNNING = new Set(["running", "approval-pending"]);
/** These return a file's content, which may itself look like a status report. */
const FILE_READERS = new Set(["read", "read_file", "memory_get"]);
/** These return a program's output, whose wording does not give its exit status. */
const SHELLS = new Set(["exec", "bash"]);

function jsonObject(value: unknown): Record<string, unknown> {
  const parsed = typeof value === "string" && /^\s*\{/.test(value) ? tryParseJson(value) : value;
  return isRecord(parsed) ? parsed : {};
}

/** The inner result of a catalogue call. Earlier turns keep it only as JSON text. */
function unwrapResult(wrapper: Message): Message {
  const inner = jsonObject(wrapper.details).result ?? jsonObject(textOf(wrapper)).result;
  if (!isRecord(inner)) return wrapper;
  const message = Message.parse(inner);
  return { ...message, isError: message.isError || wrapper.isError };
}

function readOutcome(name: string, message: Message): Omit<ToolCall, "name" | "args"> {
  const result = textOf(message);
  const details = jsonObject(message.details);
  const isFile = FILE_READERS.has(name);
  const isShell = SHELLS.has(name);
  const body = "status" in details ? {} : jsonObject(result);
  // The host's own error body names the tool; a file's content does not.
  const report = { ...(isFile && body.tool !== name ? {} : body), ...details };
  const notice = isFile ? undefined : EXIT_NOTICE.exec(result.slice(-80))?.[1];
  const code = report.exitCode ?? report.exit_code ?? (notice && Number(notice));
  const exitCode = typeof code === "number" ? code : undefined;
  const status = typeof report.status === "string" ? report.status : "";
  const failed =
    message.isError ||
    FAILED.has(status) ||
    (!isFile && !isShell && exitCode === undefined && ERROR_OPENING.test(result)) ||
    (exitCode === undefined ? report.success === false || report.ok === false : exitCode !== 0);
  const outcome = failed ? "failed" : RUNNING.has(status) ? "running" : "ok";
  // Some harnesses wrap a command's output in JSON, whose escapes would defeat a quote.
  const isWrapped = !isFile && typeof body.output === "string" && ("exit_code" in body || failed);
  const texts = isWrapped
    ? [body.error, body.output].filter((text) => typeof text === "string")
    : [result];
  return { outcome, exitCode, result: texts.join("\n") };
}

/** Joins a call to its result, with the true outcome: a command that exits 1 has `isError: false`. */
export function readToolCall(name: string, rawArgs: unknown, reply: Message | undefined): ToolCall {
  let args = jsonObject(rawArgs);
  if (name === CATALOGUE_CALL && typeof args.id === "string") {
    name = args.id.slice(args.id.lastIndexOf(":") + 1);
    args = jsonObject(args.args);
    reply &&= unwrapResult(reply);
  }
  if (!reply) return { name, args, outcome: "unanswered", result: "" };
  return { name, args, ...readOutcome(name, reply) };
}
