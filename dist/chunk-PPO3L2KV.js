import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  unwrapShell
} from "./chunk-TY2T7JJJ.js";
import {
  isRecord,
  tryParseJson
} from "./chunk-UGT5FAYN.js";
import {
  array,
  boolean,
  object,
  string,
  union,
  unknown
} from "./chunk-YOPSHE3B.js";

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
  details: unknown().optional()
}).catch({ content: [] });
var TEXT_BLOCKS = ["text", "toolResult"];
function textOf(message) {
  return message.content.flatMap(({ type = "", text: text2 }) => TEXT_BLOCKS.includes(type) && text2 ? [text2] : []).join("\n");
}

// src/turn/tool-call.ts
var CATALOGUE_CALL = "tool_call";
var REPEAT_WARNING = "\u27E6Re-TRAC: repeated call\u27E7";
var EXIT_NOTICE = /(?:^|\n)\(?(?:Command|Process) exited with code (-?\d+)[).]?\s*$/;
var EXIT_OPENING = /^Exit code (\d+)(?:\n|$)/;
var RUNNING_NOTICE = /Command still running \(session |Process still running\.\s*$/;
var ERROR_OPENING = /^(?:Error: |\{\s?"error": ?"[^"])/;
var STATUSES = new Map([
  ...["error", "failed", "partial_failed", "timeout", "blocked", "forbidden", "denied"].map(
    (status) => [status, "failed"]
  ),
  ["approval-unavailable", "failed"],
  ["approval-pending", "approval-pending"],
  ["running", "running"],
  ["suppressed", "suppressed"],
  ["dry_run", "suppressed"]
]);
var FILE_READERS = /* @__PURE__ */ new Set(["read", "read_file", "memory_get"]);
var SHELLS = /* @__PURE__ */ new Set(["exec", "bash", "process"]);
var INERT_TOOLS = /* @__PURE__ */ new Set(["progress_card", "ask_user", "heartbeat_respond"]);
var RECIPIENT_ARGS = ["target", "targets", "to"];
var ATTACHMENT_ARG = /^(?:media|attachment|buffer|file|path)/;
function jsonObject(value) {
  const parsed = typeof value === "string" && /^\s*\{/.test(value) ? tryParseJson(value) : value;
  return isRecord(parsed) ? parsed : {};
}
var withoutWarning = (message) => ({
  ...message,
  content: message.content.filter(({ text: text2 }, at) => at === 0 || !text2?.startsWith(REPEAT_WARNING))
});
function unwrapResult(wrapper) {
  const inner = jsonObject(wrapper.details).result ?? jsonObject(textOf(wrapper)).result;
  if (!isRecord(inner)) return wrapper;
  const message = Message.parse(inner);
  return { ...message, isError: message.isError || wrapper.isError };
}
function readResult(name, message) {
  const text2 = textOf(message);
  const details = jsonObject(message.details);
  const isFile = FILE_READERS.has(name);
  const isShell = SHELLS.has(name);
  const body = "status" in details ? {} : jsonObject(text2);
  const report = { ...isFile && body.tool !== name ? {} : body, ...details };
  const notice = isFile ? void 0 : EXIT_NOTICE.exec(text2.slice(-80)) ?? (message.isError ? EXIT_OPENING.exec(text2) : null);
  const code = report.exitCode ?? report.exit_code ?? (notice && Number(notice[1]));
  const exitCode = /^-?\d+$/.test(typeof code === "object" ? "" : String(code)) ? Number(code) : void 0;
  const stated = STATUSES.get(report.deliveryStatus) ?? STATUSES.get(report.status);
  const failed = message.isError || stated === "failed" || !isFile && !isShell && exitCode === void 0 && ERROR_OPENING.test(text2) || (exitCode === void 0 ? report.success === false || report.ok === false : exitCode !== 0);
  const isRunning = isShell && !report.status && RUNNING_NOTICE.test(text2);
  const outcome = failed ? "failed" : stated ?? (isRunning ? "running" : "ok");
  const isWrapped = !isFile && typeof body.output === "string" && ("exit_code" in body || failed);
  const texts = isWrapped ? [body.error, body.output].filter((part) => typeof part === "string") : [text2];
  return { outcome, exitCode, result: texts.join("\n"), report };
}
var recipientsOf = ({ name, args }) => name === "message" ? RECIPIENT_ARGS.flatMap((key) => args[key] ?? []).map(String) : [];
function roleOf({ name, args, outcome }, report) {
  if (name === "heartbeat_respond" && args.notify === true && outcome === "ok") return "reply";
  if (INERT_TOOLS.has(name) || name === "process" && args.action === "list") return "inert";
  if (name !== "message" || args.action !== "send" || outcome !== "ok") return void 0;
  const isToAsker = report.sourceReplyRoute === "current-source" || !RECIPIENT_ARGS.some((key) => args[key]);
  const hasAttachment = Object.keys(args).some((key) => ATTACHMENT_ARG.test(key) && args[key]);
  return isToAsker && !hasAttachment ? "reply" : void 0;
}
function readToolCall(name, rawArgs, reply) {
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
function resultOf({ result, error }) {
  const value = result ?? error ?? "";
  const isContent = typeof value === "string" || Array.isArray(value);
  const message = Message.parse(
    isRecord(value) && "content" in value ? value : { content: isContent ? value : JSON.stringify(value) }
  );
  return { ...message, isError: message.isError || error !== void 0 };
}

export {
  Message,
  TEXT_BLOCKS,
  textOf,
  CATALOGUE_CALL,
  REPEAT_WARNING,
  jsonObject,
  recipientsOf,
  readToolCall,
  resultOf
};
