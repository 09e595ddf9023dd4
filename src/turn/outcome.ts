// How a call ended, by its result. It follows the host's `isToolResultError`, except where that
// takes a tool's data for its outcome. test/turn/outcome.test.ts lists each difference.
import { isRecord, tryParseJson } from "../json.ts";
import { isTaskPoll, startedId, taskState } from "./background.ts";
import { type Message, textOf } from "./messages.ts";
import type { Outcome, ToolCall } from "./turn.ts";

const EXIT_NOTICE = /(?:^|\n)\(?(?:Command|Process) exited with code (-?\d+)[).]?\s*$/;
/** How claude-cli opens the result of a failed command. */
const EXIT_OPENING = /^Exit code (\d+)(?:\n|$)/;
/** A result keeps only its text once the host has retried or moved on to the next turn. */
const RUNNING_NOTICE = /Command still running \(session |Process still running\.\s*$/;
const MEDIA_STARTED = /^Background task started for /;
/** How a tool with no status field, as many MCP tools are, reports a failure. */
const ERROR_OPENING = /^(?:Error: |\{\s?"error": ?"[^"])/;
const UNCHANGED = /^(?:<tool_use_error>)?No changes (?:made|to make)\b/;
/** The host puts this line before the JSON that an MCP tool returns, and any other text after it. */
const STRUCTURED = /^structuredContent:\n(\{\}|\{[^]*?\n\}|\{.*\})/;

/** These statuses always mean that the call failed. Others, such as "failed", may describe an order or a build. */
const REFUSALS = ["error", "forbidden", "approval-unavailable"];
const FAILURES =
  `failed failure partial_failed timeout timed_out blocked denied unavailable disabled
  aborted cancelled canceled killed invalid`.split(/\s+/);
/** By a result's `status` or `deliveryStatus`. Any other value is no sign of trouble. */
const STATUSES = new Map<unknown, Outcome>([
  ...[...REFUSALS, ...FAILURES].map((status) => [status, "failed"] as const),
  ["approval-pending", "approval-pending"],
  ["running", "running"],
  ["suppressed", "suppressed"],
  ["dry_run", "suppressed"],
]);
/** These return a file's content, which may itself look like a status report. */
const FILE_READERS = new Set(["read", "read_file", "memory_get"]);
/** These return a program's output, whose wording does not give its exit status. */
export const SHELLS = new Set(["exec", "bash", "process"]);
/** These send a message and then wait, so their `timeout` is that of the reply. */
export const AWAIT_REPLY = new Set(["conversations_turn", "sessions_send"]);
const LOOKUP =
  /(?:^|[^a-z])(?:get|list|read|search|find|lookup|query|show|describe|inspect|check|track|status)(?![a-z])/;

type Json = Record<string, unknown>;

export function jsonObject(value: unknown): Json {
  const parsed = typeof value === "string" && /^\s*\{/.test(value) ? tryParseJson(value) : value;
  return isRecord(parsed) ? parsed : {};
}

/** The JSON object that a result's text holds, if any. */
export const bodyOf = (text: string): Json => jsonObject(STRUCTURED.exec(text)?.[1] ?? text);

/** What the fields of a result say, or undefined if they say nothing. */
function statedOutcome(report: Json, name: string, args: Json): Outcome | undefined {
  const action = typeof args.action === "string" ? args.action : "";
  const deed = `${name} ${action}`.replace(/[a-z](?=[A-Z])/g, "$& ").toLowerCase();
  const isLookup = LOOKUP.test(deed);
  const isThing = report.id !== undefined;
  if (isLookup && isThing) return "ok";
  const delivery = isLookup ? undefined : STATUSES.get(report.deliveryStatus);
  if (delivery) return delivery;
  if (report.ok === false || report.success === false || report.timedOut === true) return "failed";
  if (report.ran === false) return "no-effect";
  if (typeof report.status !== "string") return report.error ? "failed" : undefined;
  const status = report.status.toLowerCase();
  const stated = STATUSES.get(status);
  if (SHELLS.has(name) || (stated !== "failed" && stated !== "running")) return stated;
  if (AWAIT_REPLY.has(name) && status === "timeout") return "ok";
  if (stated === "running") return isLookup ? "ok" : stated;
  if (report.ok === true || report.success === true) return "ok";
  if (report.error || REFUSALS.includes(status)) return stated;
  // To cancel an order leaves it "cancelled".
  const wasAsked =
    Object.values(args).includes(status) ||
    (status.endsWith("ed") && deed.includes(status.slice(0, -3)));
  // The status is then that of what the tool returned, and not that of the call.
  return isLookup || isThing || wasAsked || name.includes("__") ? "ok" : stated;
}

/** Claude Code's word on a background task. One that was stopped did not fail. */
export function readTask(result: string): Pick<ToolCall, "outcome" | "exitCode" | "result"> {
  const { status, exitCode } = taskState(result);
  if (status === "killed") return { outcome: "ok", result };
  const isOver = status === "completed" ? "ok" : "running";
  return { outcome: status === "failed" || exitCode ? "failed" : isOver, exitCode, result };
}

/** A result's outcome and text, and in `report` the fields that it came with. */
export function readResult(tool: string, args: Json, message: Message) {
  const name = SHELLS.has(tool.toLowerCase()) ? tool.toLowerCase() : tool;
  const text = textOf(message);
  if (isTaskPoll(name) && taskState(text).status) return { ...readTask(text), report: {} };
  const details = jsonObject(message.details);
  const isFile = FILE_READERS.has(name.toLowerCase());
  const isShell = SHELLS.has(name);
  const isContent = isFile || (isShell && name !== "process");
  const parsed = "status" in details ? {} : bodyOf(text);
  // The host's own error body names the tool. A file's content and a program's output do not.
  const body =
    !isContent || parsed.tool === name || (isShell && "exit_code" in parsed) ? parsed : {};
  const report = { ...body, ...details };
  const notice = isFile
    ? undefined
    : (EXIT_NOTICE.exec(text.slice(-80)) ?? (message.isError ? EXIT_OPENING.exec(text) : null));
  const code = report.exitCode ?? report.exit_code ?? (notice && Number(notice[1]));
  const isCode = /^-?\d+$/.test(typeof code === "object" ? "" : String(code));
  const fields = statedOutcome(report, name, args);
  // If the status describes what was returned and not the call, ignore the exit code and `isError`
  // that came with it.
  const isStatusData =
    fields === "ok" && (!message.isError || ("status" in details && !details.mcpServer));
  const exitCode = isCode && !isStatusData ? Number(code) : undefined;

  function outcomeOf(): Outcome {
    // A `write` that changed nothing found the file as it was meant to be.
    if (!isFile && !isShell && name !== "write" && UNCHANGED.test(text)) return "no-effect";
    if (isStatusData) return "ok";
    if (message.isError || exitCode) return "failed";
    // With an exit code of 0, an `error` is only what the program printed beside its output.
    if (fields) return fields === "failed" && exitCode === 0 && !report.status ? "ok" : fields;
    if (isFile || exitCode === 0) return "ok";
    if (!isShell && ERROR_OPENING.test(text)) return "failed";
    const isRunning =
      (isShell && !report.status && RUNNING_NOTICE.test(text)) ||
      (/^(?:Command|Async) /.test(text) && !report.status && startedId(text)) ||
      MEDIA_STARTED.test(text);
    return isRunning ? "running" : "ok";
  }

  const outcome = outcomeOf();
  // Some harnesses wrap a command's output in JSON, whose escapes would defeat a quote.
  const isWrapped =
    !isFile && typeof body.output === "string" && ("exit_code" in body || outcome === "failed");
  const texts = isWrapped
    ? [body.error, body.output].filter((part) => typeof part === "string")
    : [text];
  return { outcome, exitCode, result: texts.join("\n"), report };
}
