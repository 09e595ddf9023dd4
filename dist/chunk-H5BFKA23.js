import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  CATALOGUE_CALL,
  Message,
  TEXT_BLOCKS,
  jsonObject,
  readToolCall,
  resultOf,
  textOf
} from "./chunk-PPO3L2KV.js";
import {
  commandOf
} from "./chunk-TY2T7JJJ.js";
import {
  isRecord,
  tryParseJson
} from "./chunk-UGT5FAYN.js";
import {
  boolean,
  number,
  object,
  string,
  unknown
} from "./chunk-YOPSHE3B.js";

// src/turn/ask.ts
var RETRY_PROMPT = /^(?:Continue the current task from the existing transcript|The previous (?:attempt (?:did not produce a user-visible|compacted the conversation)|assistant turn (?:recorded reasoning|completed its tool calls))|Your previous response was only an acknowledgement|Before accepting the previous final answer)/;
var SUBAGENT_TASK = "\n\n[Subagent Task]\n\n";
var SUBAGENT_CLOSING = /\n\nBegin\. Execute the assigned task to completion\.\s*$/;
var JOB = /(?:^|\n\n)\[cron:([^\s\]]{1,200}) ?((?:[^[\]\n]|\[[^\]\n]{0,200}\]){0,400}|.{0,400}?)\] /;
var JOB_OPENING = /^(?:\[cron:|Recent conversation:\n)/;
var JOB_CLOSING = "\nCurrent time: ";
var isRetryPrompt = (text) => RETRY_PROMPT.test(text);
function askedTexts(asks, isCli) {
  const texts = [...new Set(asks.map(textOf))].filter((text) => !isRetryPrompt(text));
  return isCli && texts.length > 1 ? texts.slice(0, -1) : texts;
}
function unwrap(text) {
  const task = text.startsWith("[Subagent Context]") ? text.indexOf(SUBAGENT_TASK) : -1;
  if (task >= 0) {
    return { ask: text.slice(task + SUBAGENT_TASK.length).replace(SUBAGENT_CLOSING, "") };
  }
  const job = JOB_OPENING.test(text) ? JOB.exec(text) : null;
  if (!job) return { ask: text };
  const [prefix, id = "", name] = job;
  const end = text.lastIndexOf(JOB_CLOSING);
  const ask = text.slice(job.index + prefix.length, end > job.index ? end : void 0);
  return { ask, job: { id, name: name || id } };
}
function readAsk(asks, isCli) {
  const parts = askedTexts(asks, isCli).map(unwrap);
  const distinct = new Map(asks.map((message) => [textOf(message), message]));
  return {
    ask: [...new Set(parts.map(({ ask }) => ask))].join("\n\n"),
    job: parts[0]?.job,
    images: [...distinct.values()].flatMap(({ content }) => content).filter(({ type }) => type === "image").length
  };
}

// src/turn/boundaries.ts
var EARLIER_MESSAGES = 400;
var INNER_ASKS = 16;
var roleOf = (message) => isRecord(message) ? message.role : void 0;
var isUser = (message) => roleOf(message) === "user";
var runOf = (message) => isRecord(message) && isRecord(message.__openclaw) ? message.__openclaw.runId : void 0;
function continuesTurn(messages, index, runId) {
  const before = roleOf(messages[index - 1]) === "compactionSummary" ? index - 2 : index - 1;
  const role = roleOf(messages[before]);
  const [earlier, later] = [runOf(messages[before]), runOf(messages[index + 1]) ?? runId];
  if (role === "toolResult") return !earlier || !later || earlier === later;
  if (role === "user") return true;
  return isRetryPrompt(textOf(Message.parse(messages[index])));
}
function findStart(messages, end, floor, runId) {
  for (let index = end - 1, asks = 0; index > floor; index--) {
    if (!isUser(messages[index])) continue;
    if (!continuesTurn(messages, index, runId) || ++asks > INNER_ASKS) return index;
  }
  return floor;
}
function findTurnStart(messages, runId) {
  const last = findStart(messages, messages.length, 0, runId);
  if (runId === void 0) return last;
  const floor = Math.max(0, last - EARLIER_MESSAGES);
  for (let index = messages.length - 1, asks = 0; index >= floor; index--) {
    const message = messages[index];
    if (!isRecord(message) || !isUser(message)) continue;
    if (message.idempotencyKey === `${runId}:user`) return index;
    if (++asks > INNER_ASKS) break;
  }
  return last;
}
function findFirstTurnAfter(messages, time, runId) {
  const start = findTurnStart(messages, runId);
  const isOld = (message, index) => isRecord(message) && typeof message.timestamp === "number" ? message.timestamp <= time : index < start;
  const floor = Math.max(0, start - EARLIER_MESSAGES);
  let lastOld = messages.length - 1;
  while (lastOld >= floor && !isOld(messages[lastOld], lastOld)) lastOld--;
  if (lastOld < floor) return 0;
  if (lastOld >= start) return void 0;
  let first = lastOld + 1;
  while (first < start && !(isUser(messages[first]) && !continuesTurn(messages, first))) first++;
  return first;
}
function withoutJoinedAsks(messages) {
  const index = messages.findIndex(isUser);
  const ask = messages[index];
  if (!isRecord(ask) || !Array.isArray(ask.content)) return messages;
  const own = ask.content.findLastIndex((block) => isRecord(block) && block.type === "text");
  return own > 0 ? messages.with(index, { ...ask, content: ask.content.slice(own) }) : messages;
}

// src/turn/calls.ts
var NESTED_ENTRY = "openclaw.nested-tool.v1";
var SCRIPT = "code_mode";
var NESTED_ID = "tool_search_code:";
var OMITTED = /^\[Nested tool (?:in|out)put omitted/;
var Nested = object({
  toolName: string(),
  parentToolCallId: string(),
  startOrder: number().catch(0),
  input: unknown().optional(),
  result: Message,
  isError: boolean().optional().catch(void 0)
});
var Telemetry = object({ telemetry: object({ callCount: number() }) });
function isScript({ name, args }) {
  const { code, runId } = jsonObject(args);
  if (name === "wait") return typeof runId === "string";
  return (name === "exec" || name === "tool_search_code") && typeof code === "string";
}
var read = ({ name, args, reply }) => readToolCall(name, args, reply);
function flatten(raw, areInnerKnown) {
  return raw.flatMap((call) => {
    if (!isScript(call)) return read(call);
    const script = read({ ...call, name: SCRIPT, args: { code: jsonObject(call.args).code } });
    const inner = call.inner.map(read);
    if (!areInnerKnown) return [...inner, script];
    const isShown = script.outcome === "failed" || inner.length === 0;
    return isShown ? [...inner, { ...script, role: "inert" }] : inner;
  });
}
function pairCalls(messages) {
  const calls = [];
  const open = /* @__PURE__ */ new Map();
  const byId = /* @__PURE__ */ new Map();
  const nested = messages.flatMap(
    ({ customType, details }) => customType === NESTED_ENTRY ? Nested.safeParse(details).data ?? [] : []
  ).sort((a, b) => a.startOrder - b.startOrder);
  for (const message of messages) {
    if (message.role === "toolResult") {
      const call = open.get(message.toolCallId)?.shift();
      if (call) call.reply = message;
    } else if (message.role === "assistant") {
      const blocks = message.content.filter((block) => block.type === "toolCall");
      for (const block of blocks) open.set(block.id, []);
      for (const block of blocks) {
        const call = { name: block.name ?? "unknown", args: block.arguments, inner: [] };
        calls.push(call);
        open.get(block.id)?.push(call);
        byId.set(block.id, call);
      }
    }
  }
  for (const { parentToolCallId, toolName: name, input: args, result, isError } of nested) {
    const call = { name, args, reply: { ...result, isError }, inner: [] };
    (byId.get(parentToolCallId)?.inner ?? calls).push(call);
  }
  return calls;
}
function hasAllInner(raw) {
  const listed = raw.reduce((sum, { inner }) => sum + inner.length, 0);
  const isWhole = ({ args, reply }) => !(typeof args === "string" && OMITTED.test(args)) && !(reply && OMITTED.test(textOf(reply)));
  return raw.filter(isScript).every(({ reply, inner }) => {
    const made = Telemetry.safeParse(reply && jsonObject(textOf(reply))).data?.telemetry.callCount;
    const isCounted = made === void 0 ? inner.length > 0 || reply?.isError : made <= listed;
    return isCounted && inner.every(isWhole);
  });
}
function callsInMessages(messages) {
  const raw = pairCalls(messages);
  const isWhole = hasAllInner(raw);
  return { calls: flatten(raw, isWhole), partial: isWhole ? void 0 : "code-mode" };
}
function callsInEvents(events) {
  const raw = [];
  let inner = [];
  for (const event of events) {
    const call = { name: event.toolName, args: event.params, reply: resultOf(event), inner: [] };
    if (event.toolCallId?.startsWith(NESTED_ID)) inner.push(call);
    else if (isScript(call)) raw.push({ ...call, inner: inner.splice(0) });
    else {
      const isRepeat = call.name === CATALOGUE_CALL && inner.length > 0;
      raw.push(...inner, ...isRepeat ? [] : [call]);
      inner = [];
    }
  }
  return flatten([...raw, ...inner], true);
}

// src/turn/kills.ts
var KILL_CODES = /* @__PURE__ */ new Set([130, 137, 143]);
var KILL_COMMAND = /(?:^|[;&|(\n]|\b(?:sudo|xargs)) {0,8}(?:p?kill|killall)\s/;
var KILL_NOTICE = /\bsignal SIG(?:INT|KILL|TERM)\b/;
var kills = (call) => call.name === "process" ? call.args.action === "kill" || call.args.action === "remove" : KILL_COMMAND.test(commandOf(call) ?? "");
var wasKilled = ({ outcome, exitCode, result }) => outcome === "failed" && (KILL_CODES.has(exitCode) || KILL_NOTICE.test(result.slice(-200)));
function excuseKills(calls, earlier) {
  if (!calls.some(wasKilled)) return calls;
  const all = [...earlier, ...calls];
  const stopped = all.filter(kills);
  const first = all.findIndex(kills) - earlier.length;
  const wasAsked = ({ name, args, role }) => (name === "process" || role === "report") && stopped.some((kill) => kill.name !== "process" || kill.args.sessionId === args.sessionId);
  return calls.map(
    (call, index) => index >= first && wasKilled(call) && wasAsked(call) ? { ...call, outcome: "ok" } : call
  );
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

// src/turn/wake.ts
var WAKE_MARKER = /^\[OpenClaw ([a-z ]{1,40})\]/;
var KNOWN_WAKES = ["exec completion", "cron wake", "session event", "heartbeat poll"];
var UNTOLD_WAKE = "[OpenClaw session event]";
var CHILD_NEWS = /^(?:A background task completed\.|\[Internal task completion event\]|\[Subagent )/;
var APPROVAL_NEWS = /^An async command (?:the user already approved|(did not run))/;
var OTHER_NEWS = /^(?:\[Inter-session message\]|System: .{0,80}\bExec (?:completed|failed|finished) \()/m;
var CHILD_RESULT = /<prompt-data>\n?/;
var COMMAND_END = /^Exec (completed|failed|finished) \(([^,\n]{1,200}), [^\n]{0,200}?(?:code (-?\d+)|signal \w+)\)(?: ::)?/gm;
var INSTRUCTION = /\n\n(?:Please relay|Handle this reminder|Continue the task)/;
var REMINDER = "The reminder content is:\n\n";
var lastField = (text, name) => [...text.matchAll(new RegExp(`^${name}: (.*)`, "gim"))].at(-1)?.[1];
function childReports(text) {
  const parts = text.split(CHILD_RESULT);
  return parts.slice(1).map((part, index) => {
    const head = parts[index]?.split("</prompt-data>").at(-1) ?? "";
    const status = lastField(head, "status") ?? "ok";
    const [result = ""] = part.split("</prompt-data>", 1);
    return {
      name: "subagents",
      args: { task: lastField(head, "task"), status },
      outcome: /^(?:completed|ok|done)/.test(status) ? "ok" : "failed",
      result: result.trim().replaceAll("&lt;", "<").replaceAll("&gt;", ">"),
      role: "report"
    };
  });
}
function commandReports(prompt, earlier) {
  const [news = ""] = prompt.split(INSTRUCTION, 1);
  const ends = [...news.matchAll(COMMAND_END)];
  return ends.map(({ 0: line, 1: verb, 2: id = "", 3: code, index }, position) => {
    const start = earlier.findLast(({ result }) => result.includes(`(session ${id}`));
    const sessionId = /\(session ([^,)]+)/.exec(start?.result ?? "")?.[1] ?? id;
    const output = news.slice(index + line.length, ends[position + 1]?.index).trim();
    return {
      name: "exec",
      args: { ...start?.args, sessionId },
      outcome: code === "0" && verb !== "failed" ? "ok" : "failed",
      exitCode: code === void 0 ? void 0 : Number(code),
      result: code === void 0 ? `${output}
${line}`.trim() : output || line,
      role: "report"
    };
  });
}
var reporting = (ask, calls) => ({
  ask,
  isWake: true,
  calls,
  partial: calls.length === 0 ? "wake" : void 0
});
function readWake(ask, prompt, earlier) {
  if (CHILD_NEWS.test(ask)) {
    const children = childReports(ask);
    const tasks = children.flatMap(({ args }) => args.task ?? []).join("; ");
    return reporting(children.length > 0 ? `[A subagent finished] ${tasks}`.trim() : ask, children);
  }
  const approval = APPROVAL_NEWS.exec(ask);
  if (approval?.[1]) {
    const denied = { name: "exec", args: {}, result: ask.split("\n", 1).join("") };
    return reporting("[A command was not approved]", [
      { ...denied, outcome: "failed", role: "report" }
    ]);
  }
  const kind = WAKE_MARKER.exec(ask)?.[1];
  if (approval || kind === "exec completion") {
    const news = approval ? ask : prompt ?? "";
    return reporting("[A background command finished]", commandReports(news, earlier));
  }
  if (kind === void 0 || kind === "heartbeat poll") {
    return { ask, isWake: OTHER_NEWS.test(ask) || OTHER_NEWS.test(prompt ?? ""), calls: [] };
  }
  if (!prompt) return reporting(ask, []);
  const reminder = kind === "cron wake" ? prompt.split(REMINDER)[1] : void 0;
  return { ask: reminder?.split(INSTRUCTION, 1)[0] ?? prompt, isWake: true, calls: [] };
}

// src/turn/unknown-shapes.ts
var ROLES = new Set(
  "user assistant toolResult system custom bashExecution branchSummary compactionSummary".split(
    " "
  )
);
var BLOCKS = /* @__PURE__ */ new Set([...TEXT_BLOCKS, "toolCall", "thinking", "image", "audio", "video"]);
var CALL_ENTRY = /^openclaw\b.*(?:tool|call|exec)/;
var MAX_SHAPES = 5;
var shape = (kind, name = "") => `${kind}:${/^[\w .:-]{1,60}$/.test(name) ? name : "?"}`;
function shapesOf(message, callIds) {
  const { role, customType = "", content, details } = message;
  if (!ROLES.has(role ?? "")) return [shape("role", role)];
  if (role === "custom") {
    const isRead = customType === NESTED_ENTRY && Nested.safeParse(details).success;
    return CALL_ENTRY.test(customType) && !isRead ? [shape("entry", customType)] : [];
  }
  if (role === "user") {
    const wake = WAKE_MARKER.exec(textOf(message))?.[1];
    return wake && !KNOWN_WAKES.includes(wake) ? [shape("wake", wake)] : [];
  }
  if (role === "toolResult" && !callIds.has(message.toolCallId)) return ["result:without a call"];
  return content.flatMap(({ type, name, id, arguments: args }) => {
    if (!BLOCKS.has(type ?? "")) return shape("block", type);
    if (type !== "toolCall") return [];
    callIds.add(id);
    const keys = Object.keys(jsonObject(args));
    const isReadable = keys.length === 0 || keys.some((key) => /^(?:command|cmd|code)$/.test(key));
    return name === "exec" && !isReadable ? "call:exec" : [];
  });
}
function findUnknownShapes(messages) {
  const callIds = /* @__PURE__ */ new Set();
  const names = messages.flatMap((message) => shapesOf(message, callIds));
  return [...new Set(names)].slice(0, MAX_SHAPES);
}

// src/turn/read-turn.ts
var EARLIER_EXCHANGES = 2;
var CLI_APIS = /* @__PURE__ */ new Set(["responses", "cli"]);
var HIDDEN = {
  ask: "",
  images: 0,
  isWake: false,
  calls: [],
  partial: "forgotten",
  remarks: [],
  answer: "",
  ending: "answered"
};
var isFromCliStream = ({ result }) => !(isRecord(result) && "content" in result);
function readCliCalls(provider, events) {
  const isWhole = events && (provider === "claude-cli" || events.some(isFromCliStream));
  return { calls: callsInEvents(events ?? []), partial: isWhole ? void 0 : "cli-backend" };
}
function readCalls(messages, events, wasCompacted) {
  const found = callsInMessages(messages);
  const isCut = messages.some(({ role }) => role === "compactionSummary");
  if (!events) return { ...found, partial: isCut ? "compaction" : found.partial };
  if (!found.partial && !isCut && !wasCompacted) return found;
  const calls = callsInEvents(events);
  return found.partial || calls.length > found.calls.length ? { calls } : found;
}
function readExchange(messages, run, before, wasCompacted = false) {
  const replies = messages.filter(({ role }) => role === "assistant");
  const asks = messages.filter(({ role }) => role === "user");
  const last = replies.at(-1);
  const hasCalls = messages.some(({ role }) => role === "toolResult");
  const isCli = CLI_APIS.has(last?.api) && !hasCalls;
  const own = isCli ? readCliCalls(last?.provider, run.calls) : readCalls(messages, run.calls, wasCompacted);
  const asked = readAsk(asks, isCli && last?.api !== "cli");
  const wake = readWake(asked.ask, run.prompt, before);
  const calls = excuseKills([...wake.calls, ...own.calls], before);
  const reply = readReply(replies, calls, run.error);
  return { ...asked, ...wake, calls, partial: own.partial ?? wake.partial, ...reply };
}
function readTurn(history, run = {}) {
  const parse = (from, to) => history.slice(from, to).map((message) => Message.parse(message));
  const start = findTurnStart(history, run.runId);
  const wasCompacted = roleOf(history[0]) === "compactionSummary";
  const floor = Math.max(wasCompacted ? 1 : 0, start - EARLIER_MESSAGES);
  const earlier = [];
  let end = start;
  while (end > floor && earlier.length < EARLIER_EXCHANGES) {
    const from = findStart(history, end, floor);
    earlier.unshift(readExchange(parse(from, end), {}, []));
    end = from;
  }
  if (run.hasHiddenTurns && earlier.length < EARLIER_EXCHANGES) earlier.unshift(HIDDEN);
  const messages = parse(start);
  const before = earlier.flatMap(({ calls }) => calls);
  const exchange = readExchange(messages, run, before, wasCompacted);
  const unknownShapes = findUnknownShapes(messages);
  const { provider, model } = messages.findLast((message) => message.model) ?? {};
  return {
    ...exchange,
    partial: exchange.partial ?? (unknownShapes.length > 0 ? "unknown-shape" : void 0),
    model: provider && `${provider}/${model}`,
    unknownShapes,
    earlier,
    hasOlderHistory: end > 0 || wasCompacted || run.hasHiddenTurns === true
  };
}

export {
  EARLIER_MESSAGES,
  roleOf,
  runOf,
  continuesTurn,
  findFirstTurnAfter,
  withoutJoinedAsks,
  withRecoveredAnswer,
  UNTOLD_WAKE,
  readTurn
};
