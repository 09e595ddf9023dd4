import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  excuseKills
} from "./chunk-E3E6HBFR.js";
import {
  KNOWN_WAKES,
  WAKE_MARKER,
  readWake
} from "./chunk-L6M4BXF2.js";
import {
  CATALOGUE_CALL,
  isReplyAction,
  readToolCall,
  resultOf
} from "./chunk-G2K7HNUR.js";
import {
  Message,
  TEXT_BLOCKS,
  jsonObject,
  textOf
} from "./chunk-47VORTJA.js";
import {
  followedIn,
  isFollowUp
} from "./chunk-MYB73OMW.js";
import {
  isRecord
} from "./chunk-UGT5FAYN.js";
import {
  boolean,
  number,
  object,
  string,
  unknown
} from "./chunk-HMPYAY32.js";

// src/turn/ask.ts
var RETRY_PROMPT = /^(?:Continue the current task from the existing transcript|The previous (?:attempt (?:did not produce a user-visible|compacted the conversation)|assistant turn (?:recorded reasoning|completed its tool calls))|Your previous response was only an acknowledgement|Before accepting the previous final answer)/;
var SUBAGENT_TASK = "\n\n[Subagent Task]\n\n";
var SUBAGENT_CLOSING = /\n\nBegin\. Execute the assigned task to completion\.\s*$/;
var JOB = /(?:^|\n\n)\[cron:([^\s\]]{1,200}) ?((?:[^[\]\n]|\[[^\]\n]{0,200}\]){0,400}|.{0,400}?)\] /;
var JOB_OPENING = /^(?:\[cron:|Recent conversation:\n)/;
var JOB_CLOSING = "\nCurrent time: ";
var LOCAL_OUTPUT = /^\s*(?:<(?:local-command-\w+|bash-(?:input|stdout|stderr))>|Caveat: The messages below were generated)/;
var BUILT_IN = /^\s*<command-name>/;
var COMMAND = /^\s*(?:<command-message>[^<]{0,200}<\/command-message>\s*)?<command-name>([^<]{1,200})/;
var COMMAND_ARGS = /<command-args>([^]*?)(?:<\/command-args>|$)/;
var INTERRUPT = /^\[Request interrupted by user[a-z ]{0,20}\]\s*$/;
var isLocal = (text) => LOCAL_OUTPUT.test(text) || BUILT_IN.test(text);
var isInterrupt = (text) => INTERRUPT.test(text);
var isRetryPrompt = (text) => RETRY_PROMPT.test(text);
function askedTexts(asks, isCli) {
  const all = [...new Set(asks.map(textOf))].filter(
    (text) => !isRetryPrompt(text) && !isInterrupt(text)
  );
  const typed = all.filter((text) => !isLocal(text));
  const texts = typed.length > 0 ? typed : all.filter((text) => BUILT_IN.test(text)).slice(-1);
  return isCli && texts.length > 1 ? texts.slice(0, -1) : texts;
}
function unwrap(text) {
  const command = COMMAND.exec(text)?.[1];
  if (command) return { ask: `${command} ${COMMAND_ARGS.exec(text)?.[1] ?? ""}`.trim() };
  const task = text.startsWith("[Subagent Context]") ? text.indexOf(SUBAGENT_TASK) : -1;
  if (task >= 0) {
    return { ask: text.slice(task + SUBAGENT_TASK.length).replace(SUBAGENT_CLOSING, "") };
  }
  const job = JOB_OPENING.test(text) ? JOB.exec(text) : null;
  if (!job) return { ask: text };
  const [prefix, id = "", name] = job;
  const end = text.lastIndexOf(JOB_CLOSING);
  const ask = text.slice(job.index + prefix.length, end > job.index ? end : void 0);
  const follows = isFollowUp({ name: name ?? "" }) ? followedIn(ask) : void 0;
  return { ask, job: { id, name: name || id, ...follows && { follows } } };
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
var EARLIER_MESSAGES = 4e3;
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
  const { content } = messages[index];
  const text = Array.isArray(content) && isRecord(content[0]) ? content[0].text : content;
  return typeof text === "string" && isRetryPrompt(text);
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

// src/turn/past.ts
var timeOf = (message) => isRecord(message) && typeof message.timestamp === "number" ? message.timestamp : Number.NaN;
var Remembered = class {
  age;
  previous;
  #notes;
  #read;
  #exchange;
  constructor(age, notes, read2) {
    this.age = age;
    this.#notes = notes;
    this.#read = read2;
  }
  read() {
    return this.#exchange ??= this.#read();
  }
  recall(name, work) {
    return this.#notes[name] ??= work(this.read());
  }
};
function pastTurns(history, [floor, start], readBetween, memory) {
  const past = [];
  const keys = [];
  for (let end = start; end > floor; ) {
    const from = findStart(history, end, floor);
    const to = end;
    const time2 = timeOf(history[from]);
    const key = `${time2 < timeOf(history[to]) ? time2 : `${time2} ${from}`} ${to - from}`;
    if (!memory.has(key)) memory.set(key, {});
    keys.push(key);
    past.push(new Remembered(keys.length, memory.get(key), () => readBetween(from, to)));
    end = from;
  }
  past.forEach((turn, index) => turn.previous = past[index + 1]);
  if (memory.size > keys.length) {
    for (const key of new Set(memory.keys()).difference(new Set(keys))) memory.delete(key);
  }
  const notes = {};
  const time = timeOf(history[start]);
  if (time > timeOf(history[start - 1]) || start === 0)
    memory.set(`${time} ${history.length - start}`, notes);
  return { past, notes };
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
  const { action, ...rest } = jsonObject(text);
  const word = typeof action === "string" && Object.keys(rest).length === 0 ? action : text;
  const others = word.replace(TOKENS, "");
  return others !== word && !/[\p{L}\p{N}]/u.test(others);
}
function sentText({ role, args }) {
  const texts = [
    args.message,
    args.text,
    args.content,
    args.body,
    args.notificationText,
    args.summary
  ];
  const text = texts.find((each) => typeof each === "string" && each.trim());
  return role === "reply" && typeof text === "string" ? visibleText(text) : "";
}
function endingOf(last, text, error) {
  if (last?.stopReason === "aborted") return "aborted";
  if (last?.stopReason === "error" || error) return "error";
  if (last?.content.some(({ type }) => type === "toolCall") || !text.trim()) return "unanswered";
  return isSilence(text) ? "silent" : "answered";
}
function readReply(replies, made, error) {
  const last = replies.at(-1);
  const said = replies.map((message) => visibleText(textOf(message)));
  const ending = endingOf(last, said.at(-1) ?? "", error);
  const isOver = ending === "silent" || ending === "unanswered";
  const calls = made.map(
    (call) => isOver && isReplyAction(call) ? { ...call, role: "reply" } : call
  );
  const final = ending === "unanswered" ? "" : said.pop() ?? "";
  const lastSent = ending === "answered" ? calls.length : calls.findLastIndex(sentText);
  const lastWork = calls.findLastIndex(({ role }, index) => index <= lastSent && !role);
  const notes = calls.slice(0, lastWork + 1).map(sentText);
  const sent = calls.slice(lastWork + 1).flatMap((call) => sentText(call) || []);
  const written = ending === "silent" ? [] : [final.replace(TRAILING_TOKEN, "")];
  const isQuiet = ending === "unanswered" && calls.some(({ name, outcome }) => name === "heartbeat_respond" && outcome === "ok");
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
var isFromCliStream = ({ result }) => !(isRecord(result) && "content" in result);
function readCliCalls(provider, events) {
  const isWhole = events && (provider === "claude-cli" || events.some(isFromCliStream));
  return { calls: callsInEvents(events ?? []), partial: isWhole ? void 0 : "cli-backend" };
}
function readCalls(messages, events, mayLack) {
  const found = callsInMessages(messages);
  const isCut = messages.some(({ role }) => role === "compactionSummary");
  if (!events) return { ...found, partial: isCut ? "compaction" : found.partial };
  if (!found.partial && !isCut && !mayLack) return found;
  const calls = callsInEvents(events);
  return found.partial || calls.length > found.calls.length ? { calls } : found;
}
function readExchange(messages, run, before, wasCompacted = false) {
  const replies = messages.filter(({ role }) => role === "assistant");
  const asks = messages.filter(({ role }) => role === "user");
  const last = replies.at(-1);
  const hasCalls = messages.some(({ role }) => role === "toolResult");
  const isCli = CLI_APIS.has(last?.api) && !hasCalls;
  const own = isCli ? readCliCalls(last?.provider, run.calls) : readCalls(messages, run.calls, wasCompacted || !!run.sendingTo);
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
  const readBetween = (from, to) => readExchange(parse(from, to), {}, []);
  const { past, notes } = pastTurns(history, [floor, start], readBetween, run.memory ?? /* @__PURE__ */ new Map());
  const earlier = past.slice(0, EARLIER_EXCHANGES).map((turn) => turn.read()).toReversed();
  const messages = parse(start);
  const before = earlier.flatMap(({ calls }) => calls);
  const exchange = readExchange(messages, run, before, wasCompacted);
  const unknownShapes = findUnknownShapes(messages);
  const { provider, model } = messages.findLast((message) => message.model) ?? {};
  return {
    ...exchange,
    partial: exchange.partial ?? (unknownShapes.length > 0 ? "unknown-shape" : void 0),
    model: provider && `${provider}/${model}`,
    sendingTo: run.sendingTo,
    unknownShapes,
    at: messages.findLast(({ timestamp }) => timestamp)?.timestamp,
    earlier,
    past,
    notes,
    hasOlderHistory: floor > 0 || run.hasHiddenTurns === true
  };
}

export {
  isLocal,
  isInterrupt,
  unwrap,
  EARLIER_MESSAGES,
  roleOf,
  runOf,
  continuesTurn,
  findFirstTurnAfter,
  withoutJoinedAsks,
  isScript,
  withRecoveredAnswer,
  readTurn
};
