import {
  isRecord,
  tryParseJson
} from "./chunk-JXX3H2EQ.js";

// src/turn/messages.ts
import { z } from "zod";
var text = z.string().optional().catch(void 0);
var Block = z.object({ type: text, text, id: text, name: text, arguments: z.unknown().optional() }).catch({});
var Content = z.union([
  z.array(Block),
  z.string().transform((value) => [{ type: "text", text: value }])
]);
var Message = z.object({
  role: text,
  content: Content.catch([]),
  api: text,
  stopReason: text,
  errorMessage: text,
  toolCallId: text,
  isError: z.boolean().optional().catch(void 0),
  details: z.unknown().optional()
}).catch({ content: [] });
function textOf(message) {
  return message.content.flatMap((block) => block.type === "text" && block.text ? [block.text] : []).join("\n");
}

// src/turn/tool-call.ts
var CATALOGUE_CALL = "tool_call";
var EXIT_NOTICE = /(?:^|\n)\(?Command exited with code (-?\d+)\)?\s*$/;
var ERROR_OPENING = /^(?:Error: |\{\s?"error": ?"[^"])/;
var FAILED = /* @__PURE__ */ new Set(["error", "failed", "timeout", "blocked", "forbidden", "denied"]);
var RUNNING = /* @__PURE__ */ new Set(["running", "approval-pending"]);
var FILE_READERS = /* @__PURE__ */ new Set(["read", "read_file", "memory_get"]);
var SHELLS = /* @__PURE__ */ new Set(["exec", "bash"]);
function jsonObject(value) {
  const parsed = typeof value === "string" && /^\s*\{/.test(value) ? tryParseJson(value) : value;
  return isRecord(parsed) ? parsed : {};
}
function unwrapResult(wrapper) {
  const inner = jsonObject(wrapper.details).result ?? jsonObject(textOf(wrapper)).result;
  if (!isRecord(inner)) return wrapper;
  const message = Message.parse(inner);
  return { ...message, isError: message.isError || wrapper.isError };
}
function readOutcome(name, message) {
  const result = textOf(message);
  const details = jsonObject(message.details);
  const isFile = FILE_READERS.has(name);
  const isShell = SHELLS.has(name);
  const body = "status" in details ? {} : jsonObject(result);
  const report = { ...isFile && body.tool !== name ? {} : body, ...details };
  const notice = isFile ? void 0 : EXIT_NOTICE.exec(result.slice(-80))?.[1];
  const code = report.exitCode ?? report.exit_code ?? (notice && Number(notice));
  const exitCode = typeof code === "number" ? code : void 0;
  const status = typeof report.status === "string" ? report.status : "";
  const failed = message.isError || FAILED.has(status) || !isFile && !isShell && exitCode === void 0 && ERROR_OPENING.test(result) || (exitCode === void 0 ? report.success === false || report.ok === false : exitCode !== 0);
  const outcome = failed ? "failed" : RUNNING.has(status) ? "running" : "ok";
  const isWrapped = !isFile && typeof body.output === "string" && ("exit_code" in body || failed);
  const texts = isWrapped ? [body.error, body.output].filter((text2) => typeof text2 === "string") : [result];
  return { outcome, exitCode, result: texts.join("\n") };
}
function readToolCall(name, rawArgs, reply) {
  let args = jsonObject(rawArgs);
  if (name === CATALOGUE_CALL && typeof args.id === "string") {
    name = args.id.slice(args.id.lastIndexOf(":") + 1);
    args = jsonObject(args.args);
    reply &&= unwrapResult(reply);
  }
  if (!reply) return { name, args, outcome: "unanswered", result: "" };
  return { name, args, ...readOutcome(name, reply) };
}

export {
  Message,
  textOf,
  readToolCall
};
