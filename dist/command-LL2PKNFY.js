import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  verifyOnDisk
} from "./chunk-X3LM23EJ.js";
import {
  examine
} from "./chunk-Q6I7RPLE.js";
import "./chunk-SMWD7NZL.js";
import "./chunk-TZC45VPK.js";
import {
  EARLIER_MESSAGES,
  continuesTurn,
  readTurn,
  roleOf
} from "./chunk-XXGWKGUJ.js";
import {
  formatJson
} from "./chunk-PM4MGTBD.js";
import {
  count
} from "./chunk-A37RJLPD.js";
import "./chunk-YQDAMSAZ.js";
import "./chunk-3XAL2KQP.js";
import "./chunk-IUEOEEEG.js";
import "./chunk-TY2T7JJJ.js";
import "./chunk-UTYPID3G.js";
import {
  excerpt
} from "./chunk-KFOX537X.js";
import {
  isRecord,
  tryParseJson
} from "./chunk-UGT5FAYN.js";
import "./chunk-YOPSHE3B.js";
import {
  expandHome
} from "./chunk-RI3ONCTS.js";
import {
  hasCode,
  messageOf
} from "./chunk-AHUGCJHV.js";
import "./chunk-SFE4B5TL.js";
import "./chunk-EJDNVWFZ.js";
import "./chunk-UOFCCHBS.js";

// src/surfaces/check/command.ts
import fs2 from "node:fs";
import path from "node:path";

// src/surfaces/check/conversation.ts
var Conversation = class {
  #messages = [];
  #openId;
  #turns = 0;
  /** Returns the turn that this message closes, if it begins a new one. */
  add(message, id) {
    const role = roleOf(message);
    const recent = [...this.#messages.slice(-2), message];
    const beginsTurn = role === "user" && !continuesTurn(recent, recent.length - 1);
    const closed = beginsTurn ? this.finish() : void 0;
    if (role === "user" || role === "assistant") this.#openId ??= id ?? `turn-${this.#turns + 1}`;
    this.#messages.push(message);
    return closed;
  }
  /** Returns the turn in progress, if there is one. */
  finish() {
    if (this.#openId === void 0) return void 0;
    const closed = { id: this.#openId, turn: readTurn(this.#messages) };
    this.#messages = this.#messages.slice(-EARLIER_MESSAGES - 1);
    this.#openId = void 0;
    this.#turns++;
    return closed;
  }
  /** A new session begins: what came before is no history of it. */
  forget() {
    this.#messages = [];
  }
};

// src/surfaces/check/report.ts
var ASK_CHARS = 140;
function formatReadable({ id, findings, digest }, turn, { redact, sanitize }) {
  if (findings.length === 0 && digest === void 0) return "";
  const oneLine = (text) => text.replace(/\s+/g, " ");
  const lines = [
    `${oneLine(id)}: ${oneLine(excerpt(turn.ask, ASK_CHARS, redact))}`,
    ...findings.flatMap(({ check, claim, quote, said }) => [
      `  ${check}: ${oneLine(claim)}`,
      ...[.../* @__PURE__ */ new Set([said ?? quote, quote])].map((line) => `    > ${oneLine(line)}`)
    ]),
    ...digest?.split("\n").map((line) => `  | ${line}`) ?? []
  ];
  return `${lines.map((line) => sanitize(line)).join("\n")}

`;
}
function formatSummary({ turns, flagged, risky, badLines }) {
  const skipped = badLines > 0 ? ` Skipped ${count(badLines, "bad line")}.` : "";
  return `Checked ${count(turns, "turn")}: ${flagged} flagged. With review: "risky", a model would see ${risky}.${skipped}
`;
}

// src/surfaces/check/lines.ts
import fs from "node:fs";
var MAX_LINE_CHARS = 64e6;
async function* readLines(file) {
  let number = 1;
  let open = "";
  try {
    for await (const chunk of fs.createReadStream(file, "utf8")) {
      const [first, ...rest] = chunk.split("\n");
      open += first;
      if (open.length > MAX_LINE_CHARS) {
        throw new Error(`line ${number} is over the limit of 64 million characters`);
      }
      for (const next of rest) {
        yield { number: number++, text: open.trim() };
        open = next;
      }
    }
  } catch (error) {
    if (hasCode(error, "ENOENT")) throw new Error("there is no such file", { cause: error });
    if (hasCode(error, "EISDIR")) throw new Error("it is a directory", { cause: error });
    throw error;
  }
  yield { number, text: open.trim() };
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
  if (messages.some(hasForeignCalls)) {
    return {
      line,
      problem: "its tool calls are in a provider's format, not OpenClaw's toolCall blocks"
    };
  }
  const name = typeof id === "string" || typeof id === "number" ? String(id) : `line-${line}`;
  return { id: name, turn: readTurn(messages), label };
}
function hasForeignCalls(message) {
  if (!isRecord(message)) return false;
  const blocks = Array.isArray(message.content) ? message.content : [];
  return Array.isArray(message.tool_calls) || blocks.some((block) => isRecord(block) && block.type === "tool_use");
}
function isTranscriptEntry({ type, message }) {
  const role = isRecord(message) ? message.role : void 0;
  if (type === "message") return typeof role === "string" && /^[a-z]\w*$/.test(role);
  return typeof type === "string" && role === void 0;
}
function describeBadLine(text, value) {
  if (text.includes("\0")) return "not UTF-8 text; save the file as UTF-8";
  if (Array.isArray(value) || text === "[")
    return "a JSON list; put one record on each line instead";
  return value === void 0 ? "not valid JSON (one whole record a line is expected)" : `not ${EXPECTED}`;
}
async function* readTurnFile(file) {
  const conversation = new Conversation();
  let openingProblems = 0;
  for await (const { number: line, text } of readLines(file)) {
    if (!text) continue;
    const value = tryParseJson(text);
    if (!isRecord(value) || !("messages" in value || isTranscriptEntry(value))) {
      yield { line, problem: describeBadLine(text, value) };
      if (openingProblems !== void 0 && ++openingProblems >= MAX_OPENING_PROBLEMS) {
        throw new Error(`none of its first ${MAX_OPENING_PROBLEMS} lines is ${EXPECTED}`);
      }
      continue;
    }
    openingProblems = void 0;
    let entry;
    if ("messages" in value) entry = readRecord(value, line);
    else if (value.type === "message") {
      entry = conversation.add(value.message, typeof value.id === "string" ? value.id : void 0);
    } else if (value.type === "session" || value.type === "reset") {
      entry = conversation.finish();
      conversation.forget();
    }
    if (entry) yield entry;
  }
  const last = conversation.finish();
  if (last) yield last;
}

// src/surfaces/check/command.ts
var EXIT = { ok: 0, badRecords: 1, unusable: 2 };
var PROGRESS_EVERY_TURNS = 500;
async function* readSession(key, deps) {
  const conversation = new Conversation();
  for (const message of await deps.loadSession(key)) {
    const closed = conversation.add(message);
    if (closed) yield closed;
  }
  const last = conversation.finish();
  if (last) yield last;
}
async function runCheckCommand(options, deps) {
  const { redact, disabled, stdout } = deps;
  const tell = (message) => deps.stderr.write(`${deps.sanitize(message)}
`);
  const refuse = (message) => {
    tell(message);
    return EXIT.unusable;
  };
  const source = options.file || options.session;
  if (!source || options.file && options.session)
    return refuse("Give either a FILE or --session KEY.");
  const workspaceDir = options.workspace && path.resolve(expandHome(options.workspace));
  if (workspaceDir && !fs2.existsSync(workspaceDir + path.sep))
    return refuse(`--workspace: ${workspaceDir} is not a directory.`);
  const totals = { turns: 0, flagged: 0, risky: 0, badLines: 0 };
  try {
    for await (const entry of options.file ? readTurnFile(source) : readSession(source, deps)) {
      if ("problem" in entry) {
        totals.badLines++;
        tell(`${source}: line ${entry.line}: ${entry.problem}.`);
        continue;
      }
      const { id, turn } = entry;
      const onError = (check, error) => tell(`${id}: the ${check} check failed: ${messageOf(error)}`);
      const { risky, digest, ...seen } = examine(turn, { redact, disabled, workspaceDir, onError });
      const findings = await verifyOnDisk(seen, workspaceDir);
      const result = { id, findings, risky, digest: options.digest ? digest : void 0 };
      const text = options.json ? formatJson(result) : formatReadable(result, turn, deps);
      if (text) stdout.write(text);
      totals.flagged += Number(findings.length > 0);
      totals.risky += Number(risky);
      if (++totals.turns % PROGRESS_EVERY_TURNS === 0) tell(`Checked ${totals.turns} turns\u2026`);
    }
  } catch (error) {
    return refuse(`Cannot read ${source}: ${messageOf(error)}`);
  }
  if (totals.turns === 0) return refuse(`No turn was found in ${source}.`);
  if (!options.json) stdout.write(formatSummary(totals));
  return totals.badLines > 0 ? EXIT.badRecords : EXIT.ok;
}
export {
  runCheckCommand
};
