import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  Conversation,
  turnsIn,
  whyUnchecked
} from "./chunk-QYXAWBPF.js";
import {
  examine
} from "./chunk-DTNJ7TDP.js";
import "./chunk-LWTFFPGE.js";
import "./chunk-CBYL3OO3.js";
import {
  doubtOf,
  isMissingIn,
  placed,
  renderDigest,
  verifyActionClaims
} from "./chunk-LVEICBNN.js";
import "./chunk-VPDNFUVX.js";
import {
  isInterrupt,
  isLocal,
  readTurn
} from "./chunk-4MBKF2YO.js";
import "./chunk-E3E6HBFR.js";
import "./chunk-L6M4BXF2.js";
import {
  redactorForTurn
} from "./chunk-HKP32LAW.js";
import "./chunk-2LMDSULV.js";
import {
  formatJson,
  withoutMarks
} from "./chunk-PM4MGTBD.js";
import "./chunk-G2K7HNUR.js";
import "./chunk-47VORTJA.js";
import {
  count
} from "./chunk-HKTUJFLL.js";
import "./chunk-TY2T7JJJ.js";
import "./chunk-KJRYZM3K.js";
import "./chunk-YQDAMSAZ.js";
import "./chunk-MYB73OMW.js";
import "./chunk-3WCESWVG.js";
import {
  excerpt
} from "./chunk-WDVB3W2D.js";
import {
  isRecord,
  tryParseJson
} from "./chunk-UGT5FAYN.js";
import "./chunk-HMPYAY32.js";
import {
  expandHome
} from "./chunk-FQUXSGRB.js";
import {
  hasCode,
  messageOf
} from "./chunk-AHUGCJHV.js";
import "./chunk-XPCJRIST.js";
import "./chunk-RS7AFDY7.js";
import "./chunk-UOFCCHBS.js";

// src/surfaces/check/command.ts
import fs3 from "node:fs";
import path2 from "node:path";

// src/surfaces/check/report.ts
var ASK_CHARS = 140;
function formatReadable(result, turn, { redact, sanitize }) {
  const { id, findings, doubts, digest } = result;
  const seen = [...findings, ...doubts.map((it) => ({ ...it, check: `doubt, ${it.check}` }))];
  if (seen.length === 0 && digest === void 0) return "";
  const oneLine = (text) => withoutMarks(text).replace(/\s+/g, " ");
  const lines = [
    `${oneLine(id)}: ${oneLine(excerpt(turn.ask, ASK_CHARS, redactorForTurn(turn, redact)))}`,
    ...seen.flatMap(({ check, claim, quote, said }) => [
      `  ${check}: ${oneLine(claim)}`,
      ...[.../* @__PURE__ */ new Set([said ?? quote, quote])].map((line) => `    > ${oneLine(line)}`)
    ]),
    ...digest?.split("\n").map((line) => `  | ${line}`) ?? []
  ];
  return `${lines.map((line) => sanitize(line)).join("\n")}

`;
}
function formatSummary(totals) {
  const { turns, flagged, doubtful, risky, unchecked, badLines } = totals;
  const partly = unchecked > 0 ? ` ${unchecked} could not be checked in full; --json says why.` : "";
  const skipped = badLines > 0 ? ` Skipped ${count(badLines, "bad line")}.` : "";
  return `Checked ${count(turns, "turn")}: ${flagged} flagged, ${doubtful} worth a look. With review: "risky", a model would see ${risky}.${partly}${skipped}
`;
}

// src/surfaces/check/turn-file.ts
import fs2 from "node:fs";
import path from "node:path";

// src/surfaces/check/claude-code.ts
function blocksOf(content) {
  if (typeof content === "string") return [{ type: "text", text: content }];
  return Array.isArray(content) ? content.filter(isRecord) : [];
}
var toolName = (name) => String(name).replace(/^mcp__openclaw__/, "").replace(/^[A-Z][a-z]+$/, (word) => word.toLowerCase());
var textIn = ({ text }) => typeof text === "string" ? text : "";
function fromAssistant({ content, model }, isError) {
  if (isError) {
    const errorMessage = blocksOf(content).map(textIn).join("\n");
    return [{ role: "assistant", content: [], stopReason: "error", errorMessage }];
  }
  if (model === "<synthetic>") return [];
  const blocks = blocksOf(content).filter(({ type }) => type !== "redacted_thinking").map(
    (block) => block.type === "tool_use" ? { type: "toolCall", id: block.id, name: toolName(block.name), arguments: block.input } : block
  );
  return [{ role: "assistant", content: blocks }];
}
function fromUser(blocks) {
  const results = blocks.filter(({ type }) => type === "tool_result").map((result) => ({
    role: "toolResult",
    toolCallId: result.tool_use_id,
    content: blocksOf(result.content).filter(({ type }) => type === "text"),
    isError: result.is_error === true
  }));
  const stop = blocks.findIndex((block) => isInterrupt(textIn(block)));
  const content = stop < 0 && results.length > 0 ? [] : blocks.slice(stop + 1);
  const asked = content.filter((block) => block.type !== "tool_result" && !isLocal(textIn(block)));
  return [
    ...results,
    ...stop < 0 ? [] : [{ role: "assistant", content: [], stopReason: "aborted" }],
    ...asked.length > 0 ? [{ role: "user", content: asked }] : []
  ];
}
var ClaudeCode = class {
  /** A subagent's lines are marked as a side chain. They count only in a file of their own. */
  #isSubagents;
  /** Local commands and their output since the last message. They begin a turn only if the model answers. */
  #local = [];
  /** The host's events for a line, or undefined if it is no message of Claude Code's. */
  read(line) {
    const { type, message, uuid: id, timestamp } = line;
    if (type !== "user" && type !== "assistant") return void 0;
    if (!isRecord(message) || message.role !== type || !message.content) return void 0;
    const isSide = line.isSidechain === true;
    this.#isSubagents ??= isSide;
    if (isSide !== this.#isSubagents || line.isMeta === true) return [];
    if (line.isCompactSummary === true) return [{ type: "compaction" }];
    const event = (each) => ({ type: "message", id, timestamp, message: each });
    const blocks = blocksOf(message.content);
    const messages = type === "user" ? fromUser(blocks) : fromAssistant(message, line.isApiErrorMessage === true);
    if (messages.length === 0) {
      if (type === "user")
        this.#local = [...this.#local.slice(-1), event({ role: "user", content: blocks })];
      return [];
    }
    const local = this.#local.splice(0);
    return [...type === "assistant" ? local : [], ...messages.map(event)];
  }
};

// src/surfaces/check/foreign.ts
function providerOf({
  role,
  content,
  type,
  ...fields
}) {
  const types = [type, ...[content].flat().map((block) => isRecord(block) && block.type)];
  const has = (...names) => names.some((name) => types.includes(name));
  if (has("tool_use", "tool_result")) return "Anthropic";
  if (Array.isArray(fields.parts)) return "Gemini";
  const hasCalls = Array.isArray(fields.tool_calls) && fields.tool_calls.length > 0;
  const isResult = role === "tool" || role === "function";
  return hasCalls || isResult || fields.function_call || has("function_call", "function_call_output") ? "OpenAI" : void 0;
}
function foreignCalls(message) {
  const provider = isRecord(message) ? providerOf(message) : void 0;
  return provider && `its tool calls are in ${provider}'s format, not OpenClaw's toolCall blocks`;
}
function foreignFormat(line) {
  if (line.type === "session_meta" || line.type === "response_item")
    return "it is a Codex CLI rollout, a format that is not read";
  return foreignCalls(line.type === "message" && line.message ? line.message : line);
}

// src/surfaces/check/lines.ts
import { once } from "node:events";
import fs from "node:fs";
import { pipeline } from "node:stream";
import zlib from "node:zlib";
var MAX_LINE_CHARS = 64e6;
var MAX_UNPACKED = { ratio: 200, chars: 32e6 };
var UNPACKERS = [
  ["\x8B", zlib.createGunzip],
  ["(\xB5/\xFD", zlib.createZstdDecompress]
];
var REFUSALS = [
  [
    "SQLite format 3\0",
    "it is a SQLite database. To check the history in OpenClaw's store, run `openclaw fractal audit`"
  ],
  ["PK", "it is a zip archive. Unpack it first"]
];
async function* readText(file) {
  const raw = fs.createReadStream(file);
  try {
    await once(raw, "readable");
    const head = raw.read();
    if (!head) return;
    raw.unshift(head);
    const opens = ([magic]) => head.toString("latin1", 0, magic.length) === magic;
    const refusal = REFUSALS.find(opens)?.[1];
    if (refusal) throw new Error(refusal);
    const unpacker = UNPACKERS.find(opens)?.[1]();
    const stream = unpacker ? pipeline(raw, unpacker, () => {
    }) : raw;
    let chars = 0;
    for await (const piece of stream.setEncoding("utf8")) {
      if (chars === 0 && piece.startsWith("ustar", 257))
        throw new Error("it is a tar archive. Unpack it first");
      chars += piece.length;
      if (chars > Math.max(MAX_UNPACKED.chars, MAX_UNPACKED.ratio * raw.bytesRead)) {
        throw new Error(
          `it unpacks to over ${MAX_UNPACKED.ratio} times its size, which is the limit`
        );
      }
      yield piece;
    }
  } catch (error) {
    if (hasCode(error, "ENOENT")) throw new Error("there is no such file", { cause: error });
    if (hasCode(error, "EISDIR")) throw new Error("it is a directory", { cause: error });
    if (hasCode(error, "Z_BUF_ERROR") || hasCode(error, "Z_DATA_ERROR"))
      throw new Error("its compressed data is damaged or cut short", { cause: error });
    throw error;
  } finally {
    raw.destroy();
  }
}
async function* readLines(file) {
  let number = 1;
  let open = "";
  for await (const piece of readText(file)) {
    const [first, ...rest] = piece.split("\n");
    open += first;
    if (open.length > MAX_LINE_CHARS) {
      throw new Error(`line ${number} is over the limit of 64 million characters`);
    }
    for (const next of rest) {
      if (open.trim()) yield { number, text: open.trim() };
      number++;
      open = next;
    }
  }
  if (open.trim()) yield { number, text: open.trim() };
}

// src/surfaces/check/trajectory.ts
var TRAJECTORY_FILE = "events.jsonl";
var isTrajectoryEvent = ({ traceSchema }) => traceSchema === "openclaw-trajectory";
function fromTrajectory(line) {
  const { source, type, entryId: id, ts: timestamp, data } = line;
  if (source !== "transcript") return [];
  const message = isRecord(data) ? data.message : void 0;
  return [
    { type: message ? "message" : String(type).replace("session.", ""), id, timestamp, message }
  ];
}

// src/surfaces/check/turn-file.ts
var MAX_OPENING_PROBLEMS = 20;
var EXPECTED = "a turn record { id, messages } or a session transcript's entry";
function readRecord(record, line) {
  const { id, messages, label } = record;
  if (!Array.isArray(messages)) return { line, problem: '"messages" is not a list' };
  if (!messages.some(
    (message) => isRecord(message) && (message.role === "user" || message.role === "assistant")
  )) {
    return { line, problem: '"messages" holds no user or assistant message' };
  }
  const problem = messages.map(foreignCalls).find(Boolean);
  if (problem) return { line, problem };
  const name = typeof id === "string" || typeof id === "number" ? String(id) : `line-${line}`;
  return { id: name, turn: readTurn(messages), isRecord: true, label };
}
function isTranscriptEntry({ type, message }) {
  const role = isRecord(message) ? message.role : void 0;
  if (type === "message") return typeof role === "string" && /^[a-z]\w*$/.test(role);
  return typeof type === "string" && role === void 0;
}
function describeBadLine(text, value) {
  if (text.includes("\0")) return "not UTF-8 text; save the file as UTF-8";
  if (isRecord(value) && typeof value.role === "string")
    return 'a bare chat message; put the messages of a turn in one record, { "messages": [\u2026] }';
  if (Array.isArray(value) || text === "[")
    return "a JSON list; put one record on each line instead";
  return value === void 0 ? "not valid JSON (one whole record a line is expected)" : `not ${EXPECTED}`;
}
function fileIn(source) {
  const timeline = path.join(source, TRAJECTORY_FILE);
  return fs2.existsSync(timeline) ? timeline : source;
}
async function* readTurnFile(source) {
  const conversation = new Conversation();
  const claudeCode = new ClaudeCode();
  const eventsOf = (value) => isTrajectoryEvent(value) ? fromTrajectory(value) : claudeCode.read(value) ?? (isTranscriptEntry(value) ? [value] : void 0);
  let openingProblems = 0;
  let isOnlyRuntime;
  for await (const { number: line, text } of readLines(fileIn(source))) {
    if (text === "{" && openingProblems === 0) {
      throw new Error(
        `it is JSON over several lines, not JSON Lines. Of a trajectory export, give the directory or its ${TRAJECTORY_FILE}; \`jq -c\` puts a record on one line`
      );
    }
    const value = tryParseJson(text);
    if (isRecord(value) && "messages" in value) {
      openingProblems = void 0;
      yield readRecord(value, line);
      continue;
    }
    const foreign = isRecord(value) && foreignFormat(value);
    if (foreign) throw new Error(`line ${line}: ${foreign}`);
    const events = isRecord(value) ? eventsOf(value) : void 0;
    if (isRecord(value) && events) {
      openingProblems = void 0;
      isOnlyRuntime = isOnlyRuntime !== false && isTrajectoryEvent(value) && events.length === 0;
      for (const event of events) yield* conversation.add(event);
      continue;
    }
    yield { line, problem: describeBadLine(text, value) };
    if (openingProblems !== void 0 && ++openingProblems >= MAX_OPENING_PROBLEMS) {
      throw new Error(`none of its first ${MAX_OPENING_PROBLEMS} lines is ${EXPECTED}`);
    }
  }
  if (isOnlyRuntime) {
    throw new Error(
      "it is a trajectory with no messages. `openclaw sessions export-trajectory` writes one that has them"
    );
  }
  yield* conversation.finish();
}

// src/surfaces/check/command.ts
var EXIT = { ok: 0, badRecords: 1, unusable: 2 };
var PROGRESS_EVERY_TURNS = 500;
var MAX_NAMED_LINES = 10;
async function* readSession(key, deps) {
  const messages = await deps.loadSession(key);
  yield* turnsIn(messages.map((message) => ({ type: "message", message })));
}
async function runCheckCommand(options, deps) {
  const { redact, zone, stdout } = deps;
  const tell = (message) => deps.stderr.write(`${deps.sanitize(message)}
`);
  const refuse = (message) => {
    tell(message);
    return EXIT.unusable;
  };
  const source = options.file || options.session;
  if (!source || options.file && options.session)
    return refuse("Give either a FILE or --session KEY.");
  const workspaceDir = options.workspace && path2.resolve(expandHome(options.workspace));
  if (workspaceDir && !fs3.existsSync(workspaceDir + path2.sep))
    return refuse(`--workspace: ${workspaceDir} is not a directory.`);
  const totals = { turns: 0, flagged: 0, doubtful: 0, risky: 0, unchecked: 0, badLines: 0 };
  const isMissing = (file) => !!workspaceDir && isMissingIn(workspaceDir, file);
  let longRecords = 0;
  try {
    const whose = options.file ? void 0 : await deps.whoseSession?.(source);
    for await (const entry of options.file ? readTurnFile(source) : readSession(source, deps)) {
      if ("problem" in entry) {
        if (++totals.badLines <= MAX_NAMED_LINES)
          tell(`${source}: line ${entry.line}: ${entry.problem}.`);
        continue;
      }
      const { id, turn } = entry;
      const onError = (clause, error) => tell(`${id}: ${clause}: ${messageOf(error)}`);
      const disabled = deps.disabledFor?.(whose ? { ...whose, job: turn.job } : {});
      const seen = examine(turn, { redact, disabled, workspaceDir, isMissing, zone, onError });
      const { risky, evidence, actionClaims } = seen;
      const brokenClaims = await verifyActionClaims(actionClaims, workspaceDir);
      const findings = [...evidence.findings.map(placed), ...brokenClaims];
      const doubts = evidence.doubts.map(doubtOf);
      const unchecked = whyUnchecked(turn, seen.language);
      const digest = options.digest ? renderDigest(evidence) : void 0;
      const result = { id, findings, doubts, ending: evidence.ending, risky, unchecked, digest };
      const text = options.json ? formatJson(result) : formatReadable({ ...result, doubts: evidence.doubts }, turn, deps);
      if (text) stdout.write(text);
      totals.flagged += Number(findings.length > 0);
      totals.doubtful += Number(findings.length === 0 && doubts.length > 0);
      totals.risky += Number(risky);
      totals.unchecked += Number(unchecked !== void 0);
      longRecords += Number(entry.isRecord === true && turn.earlier.length > 0);
      if (++totals.turns % PROGRESS_EVERY_TURNS === 0) tell(`Checked ${totals.turns} turns\u2026`);
    }
  } catch (error) {
    return refuse(`Cannot read ${source}: ${messageOf(error)}`);
  }
  if (totals.badLines > MAX_NAMED_LINES)
    tell(`${source}: and ${count(totals.badLines - MAX_NAMED_LINES, "more bad line")}.`);
  if (longRecords > 0) {
    tell(
      `Only the last turn was checked in ${count(longRecords, "record")} with several. To check every turn, give a session transcript.`
    );
  }
  if (totals.turns === 0) return refuse(`No turn was found in ${source}.`);
  if (!options.json) stdout.write(formatSummary(totals));
  return totals.badLines > 0 ? EXIT.badRecords : EXIT.ok;
}
export {
  runCheckCommand
};
