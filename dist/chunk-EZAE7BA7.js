import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  isReadOnlyCommand,
  jsonObject,
  textOf
} from "./chunk-JNWMYPTJ.js";
import {
  tryParseJson
} from "./chunk-MQKNULJL.js";

// src/turn/call-kind.ts
var WRITERS = /^(?:write|edit|multi_?edit|(?:apply_)?patch|(?:write|edit|create)_file|str_replace\w*)$/i;
var RUNNERS = /^(?:exec|bash|shell|terminal|process|execute_code|code_execution|python|run_\w+)$/i;
var DELEGATES = /^(?:sessions_(?:spawn|send|yield)|subagents|task|agent|delegate\w*)$/i;
var LOOKS = /^(?:ls|glob|grep|think|calculate|image|pdf|update_plan|todo_?write)$|(?:^|[_.-])(?:read|get|list|search|find|fetch|view|describe|status|history|lookup)(?:$|[_.-])/i;
var CHANGES = /(?:^|[_.-])(?:set|update|create|add|delete|remove|mark|send|replace|save)(?:$|[_.-])/i;
var LOOKING_ACTIONS = /^(?:list|status|get|read|search|runs|log|snapshot|screenshot)$/;
function firstString(call, keys) {
  return keys.map((key) => call.args[key]).find((value) => typeof value === "string");
}
var commandOf = (call) => firstString(call, ["command", "cmd"]);
var pathOf = (call) => firstString(call, ["path", "file_path", "filePath", "file"]);
var baseName = (path) => path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
var isChatOnly = ({ role }) => role === "reply" || role === "inert";
function classify(call) {
  if (isChatOnly(call)) return "look";
  if (WRITERS.test(call.name)) return "write";
  if (DELEGATES.test(call.name)) return "delegate";
  if (RUNNERS.test(call.name)) {
    const command = commandOf(call);
    return command !== void 0 && isReadOnlyCommand(command) ? "look" : "run";
  }
  if (LOOKING_ACTIONS.test(firstString(call, ["action"]) ?? "")) return "look";
  return LOOKS.test(call.name) && !CHANGES.test(call.name) ? "look" : "act";
}
var kinds = /* @__PURE__ */ new WeakMap();
function kindOf(call) {
  const kind = kinds.get(call) ?? classify(call);
  kinds.set(call, kind);
  return kind;
}

// src/turn/reply.ts
var TAG = "(?:antml:|mm:)?(?:think(?:ing)?|thought|reasoning|antthinking)";
var REASONING = new RegExp(
  String.raw`(\x60{3}[^]*?\x60{3}|\x60[^\x60\n]{1,200}\x60)|<${TAG}>[^]*?(?:</${TAG}>|$)|</?final>`,
  "gi"
);
var UNOPENED_REASONING = new RegExp(String.raw`^[^\x60]*?</${TAG}>`, "i");
var TOKENS = /NO_REPLY|HEARTBEAT_OK/gi;
var TRAILING_TOKEN = /\sNO_REPLY$/;
var visibleText = (text) => text.includes("<") ? text.replace(REASONING, "$1").replace(UNOPENED_REASONING, "").trim() : text;
function isSilence(text) {
  const value = tryParseJson(text);
  const { action, ...rest } = jsonObject(value);
  const word = typeof action === "string" && Object.keys(rest).length === 0 ? action : text;
  const others = word.replace(TOKENS, "");
  return others !== word && !/[\p{L}\p{N}]/u.test(others);
}
function sentText({ role, args }) {
  const texts = [args.message, args.text, args.notificationText, args.summary];
  const text = texts.find((each) => typeof each === "string" && each.trim());
  return role === "reply" && typeof text === "string" ? visibleText(text) : "";
}
function endingOf(last, text, error) {
  if (last?.stopReason === "aborted") return "aborted";
  if (last?.stopReason === "error" || error) return "error";
  if (last?.content.some(({ type }) => type === "toolCall") || !text.trim()) return "unanswered";
  return isSilence(text) ? "silent" : "answered";
}
function readReply(replies, calls, error) {
  const last = replies.at(-1);
  const said = replies.map((message) => visibleText(textOf(message)));
  const ending = endingOf(last, said.at(-1) ?? "", error);
  const final = ending === "unanswered" ? "" : said.pop() ?? "";
  const lastSent = ending === "answered" ? calls.length : calls.findLastIndex(sentText);
  const lastWork = calls.findLastIndex(({ role }, index) => index <= lastSent && !role);
  const notes = calls.slice(0, lastWork + 1).map(sentText);
  const sent = calls.slice(lastWork + 1).flatMap((call) => sentText(call) || []);
  const written = ending === "silent" ? [] : [final.replace(TRAILING_TOKEN, "")];
  const isQuiet = ending === "unanswered" && calls.some(({ name, outcome }) => name === "heartbeat_respond" && outcome === "ok");
  const isOver = ending === "silent" || ending === "unanswered";
  return {
    remarks: [...said, ...notes].filter((text) => text.trim() && !isSilence(text)),
    answer: [.../* @__PURE__ */ new Set([...sent, ...written])].filter(Boolean).join("\n"),
    ending: isOver && sent.length > 0 ? "answered" : isQuiet ? "silent" : ending,
    error: ending === "error" ? last?.errorMessage ?? error : void 0
  };
}
function withRecoveredAnswer(turn, text) {
  const answer = visibleText(text);
  return { ...turn, answer, ending: "answered", error: void 0 };
}

export {
  commandOf,
  pathOf,
  baseName,
  isChatOnly,
  kindOf,
  sentText,
  readReply,
  withRecoveredAnswer
};
