import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  Message,
  SHELLS,
  jsonObject,
  readResult,
  textOf
} from "./chunk-47VORTJA.js";
import {
  unwrapShell
} from "./chunk-TY2T7JJJ.js";
import {
  isFollower
} from "./chunk-KJRYZM3K.js";
import {
  isRecord
} from "./chunk-UGT5FAYN.js";

// src/turn/tool-call.ts
var CATALOGUE_CALL = "tool_call";
var REPEAT_WARNING = "\u27E6Re-TRAC: repeated call\u27E7";
var INERT_TOOLS = /* @__PURE__ */ new Set(["progress_card", "ask_user", "heartbeat_respond"]);
var MISSED = /^(?:No (?:active )?session found|<tool_use_error>|The user doesn't want)/;
var RECIPIENT_ARGS = ["target", "targets", "to", "channelId"];
var ATTACHMENT_ARG = /^(?:media|attachment|buffer|file|path)/;
var withoutWarning = (message) => ({
  ...message,
  content: message.content.filter(({ text }, at) => at === 0 || !text?.startsWith(REPEAT_WARNING))
});
function unwrapResult(wrapper) {
  const inner = jsonObject(wrapper.details).result ?? jsonObject(textOf(wrapper)).result;
  if (!isRecord(inner)) return wrapper;
  const message = Message.parse(inner);
  return { ...message, isError: message.isError || wrapper.isError };
}
var recipientsOf = ({ name, args }) => name === "message" ? RECIPIENT_ARGS.flatMap((key) => args[key] ?? []).map(String) : [];
var isReplyAction = ({ name, args, outcome }) => name === "message" && outcome === "ok" && (args.action === "reply" || args.action === "thread-reply");
function roleOf(call, report) {
  const { name, args, outcome, result } = call;
  if (name === "heartbeat_respond" && args.notify === true && outcome === "ok") return "reply";
  if (INERT_TOOLS.has(name) || name === "process" && args.action === "list") return "inert";
  if (isFollower(name) && outcome === "failed" && MISSED.test(result)) return "inert";
  const isSend = name === "message" && args.action === "send" && outcome === "ok";
  if (!isSend && !isReplyAction(call)) return void 0;
  const isToAsker = report.sourceReplyRoute === "current-source" || !RECIPIENT_ARGS.some((key) => args[key]) && (isSend || !args.threadId);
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
  const { report, ...result } = readResult(name, args, withoutWarning(reply));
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
  CATALOGUE_CALL,
  REPEAT_WARNING,
  recipientsOf,
  isReplyAction,
  readToolCall,
  resultOf
};
