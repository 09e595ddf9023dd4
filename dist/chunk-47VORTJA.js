import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  isTaskPoll,
  startedId,
  taskState
} from "./chunk-KJRYZM3K.js";
import {
  isRecord,
  tryParseJson
} from "./chunk-UGT5FAYN.js";
import {
  array,
  boolean,
  number,
  object,
  string,
  union,
  unknown
} from "./chunk-HMPYAY32.js";

// src/turn/messages.ts
var text = string().optional().catch(void 0);
var Block = object({ type: text, text, id: text, name: text, arguments: unknown().optional() }).catch({});
var Content = union([
  array(Block),
  string().transform((value) => [{ type: "text", text: value }])
]);
var Message = object({
  role: text,
  customType: text,
  content: Content.catch([]),
  api: text,
  provider: text,
  model: text,
  stopReason: text,
  errorMessage: text,
  toolCallId: text,
  isError: boolean().optional().catch(void 0),
  timestamp: number().min(0).max(8e15).optional().catch(void 0),
  details: unknown().optional()
}).catch({ content: [] });
var TEXT_BLOCKS = ["text", "toolResult"];
function textOf(message) {
  return message.content.flatMap(({ type = "", text: text2 }) => TEXT_BLOCKS.includes(type) && text2 ? [text2] : []).join("\n");
}

// src/turn/outcome.ts
var EXIT_NOTICE = /(?:^|\n)\(?(?:Command|Process) exited with code (-?\d+)[).]?\s*$/;
var EXIT_OPENING = /^Exit code (\d+)(?:\n|$)/;
var RUNNING_NOTICE = /Command still running \(session |Process still running\.\s*$/;
var MEDIA_STARTED = /^Background task started for /;
var ERROR_OPENING = /^(?:Error: |\{\s?"error": ?"[^"])/;
var UNCHANGED = /^(?:<tool_use_error>)?No changes (?:made|to make)\b/;
var STRUCTURED = /^structuredContent:\n(\{\}|\{[^]*?\n\}|\{.*\})/;
var REFUSALS = ["error", "forbidden", "approval-unavailable"];
var FAILURES = `failed failure partial_failed timeout timed_out blocked denied unavailable disabled
  aborted cancelled canceled killed invalid`.split(/\s+/);
var STATUSES = new Map([
  ...[...REFUSALS, ...FAILURES].map((status) => [status, "failed"]),
  ["approval-pending", "approval-pending"],
  ["running", "running"],
  ["suppressed", "suppressed"],
  ["dry_run", "suppressed"]
]);
var FILE_READERS = /* @__PURE__ */ new Set(["read", "read_file", "memory_get"]);
var SHELLS = /* @__PURE__ */ new Set(["exec", "bash", "process"]);
var AWAIT_REPLY = /* @__PURE__ */ new Set(["conversations_turn", "sessions_send"]);
var LOOKUP = /(?:^|[^a-z])(?:get|list|read|search|find|lookup|query|show|describe|inspect|check|track|status)(?![a-z])/;
function jsonObject(value) {
  const parsed = typeof value === "string" && /^\s*\{/.test(value) ? tryParseJson(value) : value;
  return isRecord(parsed) ? parsed : {};
}
var bodyOf = (text2) => jsonObject(STRUCTURED.exec(text2)?.[1] ?? text2);
function statedOutcome(report, name, args) {
  const action = typeof args.action === "string" ? args.action : "";
  const deed = `${name} ${action}`.replace(/[a-z](?=[A-Z])/g, "$& ").toLowerCase();
  const isLookup = LOOKUP.test(deed);
  const isThing = report.id !== void 0;
  if (isLookup && isThing) return "ok";
  const delivery = isLookup ? void 0 : STATUSES.get(report.deliveryStatus);
  if (delivery) return delivery;
  if (report.ok === false || report.success === false || report.timedOut === true) return "failed";
  if (report.ran === false) return "no-effect";
  if (typeof report.status !== "string") return report.error ? "failed" : void 0;
  const status = report.status.toLowerCase();
  const stated = STATUSES.get(status);
  if (SHELLS.has(name) || stated !== "failed" && stated !== "running") return stated;
  if (AWAIT_REPLY.has(name) && status === "timeout") return "ok";
  if (stated === "running") return isLookup ? "ok" : stated;
  if (report.ok === true || report.success === true) return "ok";
  if (report.error || REFUSALS.includes(status)) return stated;
  const wasAsked = Object.values(args).includes(status) || status.endsWith("ed") && deed.includes(status.slice(0, -3));
  return isLookup || isThing || wasAsked || name.includes("__") ? "ok" : stated;
}
function readTask(result) {
  const { status, exitCode } = taskState(result);
  if (status === "killed") return { outcome: "ok", result };
  const isOver = status === "completed" ? "ok" : "running";
  return { outcome: status === "failed" || exitCode ? "failed" : isOver, exitCode, result };
}
function readResult(tool, args, message) {
  const name = SHELLS.has(tool.toLowerCase()) ? tool.toLowerCase() : tool;
  const text2 = textOf(message);
  if (isTaskPoll(name) && taskState(text2).status) return { ...readTask(text2), report: {} };
  const details = jsonObject(message.details);
  const isFile = FILE_READERS.has(name.toLowerCase());
  const isShell = SHELLS.has(name);
  const isContent = isFile || isShell && name !== "process";
  const parsed = "status" in details ? {} : bodyOf(text2);
  const body = !isContent || parsed.tool === name || isShell && "exit_code" in parsed ? parsed : {};
  const report = { ...body, ...details };
  const notice = isFile ? void 0 : EXIT_NOTICE.exec(text2.slice(-80)) ?? (message.isError ? EXIT_OPENING.exec(text2) : null);
  const code = report.exitCode ?? report.exit_code ?? (notice && Number(notice[1]));
  const isCode = /^-?\d+$/.test(typeof code === "object" ? "" : String(code));
  const fields = statedOutcome(report, name, args);
  const isStatusData = fields === "ok" && (!message.isError || "status" in details && !details.mcpServer);
  const exitCode = isCode && !isStatusData ? Number(code) : void 0;
  function outcomeOf() {
    if (!isFile && !isShell && name !== "write" && UNCHANGED.test(text2)) return "no-effect";
    if (isStatusData) return "ok";
    if (message.isError || exitCode) return "failed";
    if (fields) return fields === "failed" && exitCode === 0 && !report.status ? "ok" : fields;
    if (isFile || exitCode === 0) return "ok";
    if (!isShell && ERROR_OPENING.test(text2)) return "failed";
    const isRunning = isShell && !report.status && RUNNING_NOTICE.test(text2) || /^(?:Command|Async) /.test(text2) && !report.status && startedId(text2) || MEDIA_STARTED.test(text2);
    return isRunning ? "running" : "ok";
  }
  const outcome = outcomeOf();
  const isWrapped = !isFile && typeof body.output === "string" && ("exit_code" in body || outcome === "failed");
  const texts = isWrapped ? [body.error, body.output].filter((part) => typeof part === "string") : [text2];
  return { outcome, exitCode, result: texts.join("\n"), report };
}

export {
  Message,
  TEXT_BLOCKS,
  textOf,
  SHELLS,
  AWAIT_REPLY,
  jsonObject,
  bodyOf,
  readTask,
  readResult
};
