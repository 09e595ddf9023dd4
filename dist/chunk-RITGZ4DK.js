import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  ACTION_CLAIM_CHECK,
  ACTION_PHRASES,
  CONTEXT_FILE,
  ERROR_TEXT,
  askEdges,
  claimsOf,
  fileNamesIn,
  isMissing,
  parseActionClaims,
  runChecks,
  verifyActionClaim,
  wentWrong
} from "./chunk-U7O3JZU7.js";
import {
  GAPS,
  TURN_PATH
} from "./chunk-YQDAMSAZ.js";
import {
  baseName,
  commandOf,
  isChatOnly,
  kindOf,
  pathOf
} from "./chunk-EZAE7BA7.js";
import {
  excerpt,
  mark,
  renderArgs
} from "./chunk-HCHLOLKO.js";

// src/turn/digest-calls.ts
var MAX_CALLS = 18;
var LAST_CALLS = 4;
var MAX_NAMED_TOOLS = 4;
var toolName = (call) => /^[\w.-]{1,64}$/.test(call.name) ? call.name : "tool";
var OUTCOMES = {
  ok: "ok",
  failed: "FAILED",
  running: "still running",
  "approval-pending": "NOT RUN, awaits approval",
  suppressed: "NOT DELIVERED",
  unanswered: "no result"
};
var ROLES = {
  reply: ", a reply to the user",
  inert: "",
  report: ", begun earlier and reported by the host"
};
var describeOutcome = ({ outcome, exitCode }) => OUTCOMES[outcome] + (exitCode === void 0 ? "" : `, exit ${exitCode}`);
function weigh(calls) {
  const fileOf = (call) => baseName(pathOf(call) ?? "");
  const lastWrite = /* @__PURE__ */ new Map();
  for (const call of calls) if (kindOf(call) === "write") lastWrite.set(fileOf(call), call);
  return calls.map((call, index) => {
    const kind = kindOf(call);
    const recency = 1 + 1 / (calls.length - index);
    const wentWrong2 = call.outcome !== "ok" || kind === "run" && ERROR_TEXT.test(call.result);
    const isFinalText = kind === "write" && lastWrite.get(fileOf(call)) === call;
    return {
      args: recency * (isFinalText ? 3 : kind === "look" ? 0.6 : 1),
      result: recency * (call.role === "report" ? 6 : wentWrong2 ? 2 : kind === "look" ? 0.8 : 1.2)
    };
  });
}
function summarise(calls) {
  const groups = [...Map.groupBy(calls, toolName)];
  const names = groups.slice(0, MAX_NAMED_TOOLS).map(([name, group]) => `${name} \xD7${group.length}`);
  if (groups.length > MAX_NAMED_TOOLS) names.push("others");
  const failed = calls.filter((call) => call.outcome === "failed").length;
  return names.join(", ") + (failed ? `; ${failed} failed` : "");
}
function callSections(calls) {
  if (calls.length === 0) return [{ label: "no tool was called in this turn" }];
  const ranked = weigh(calls).map((weights, index) => ({ ...weights, index }));
  const rank = ({ args, result, index }) => args + result + (index >= calls.length - LAST_CALLS ? 100 : 0);
  const shown = ranked.sort((a, b) => rank(b) - rank(a)).slice(0, MAX_CALLS).sort((a, b) => a.index - b.index);
  const sections = shown.flatMap(({ args, result, index }) => {
    const call = calls[index];
    const label = `call ${index + 1}: ${toolName(call)}${call.role ? ROLES[call.role] : ""}`;
    return [
      { label, text: renderArgs(call.args), weight: args },
      { label: describeOutcome(call), text: call.result, weight: result, focus: ERROR_TEXT }
    ];
  });
  const rest = calls.filter((_, index) => !shown.some((entry) => entry.index === index));
  if (rest.length > 0) {
    const targets = new Set(rest.map((call) => pathOf(call) ?? commandOf(call) ?? ""));
    sections.push({
      label: `cut: ${rest.length} of the ${calls.length} calls, in brief`,
      text: [summarise(rest), ...targets].join("\n"),
      weight: 1.5
    });
  }
  return sections;
}
function listCalls(calls) {
  return calls.map(
    (call) => `${toolName(call)} (${describeOutcome(call)}) ${pathOf(call) ?? commandOf(call) ?? ""}`
  ).join("\n");
}

// src/turn/digest-layout.ts
function layOut(sections, limit, redact) {
  const entries = sections.map(({ label, text = "", weight = 1, cap = limit, focus }) => ({
    head: mark(label),
    body: "",
    need: Math.min(text.length, cap),
    text,
    weight,
    cap,
    focus
  }));
  let room = limit - entries.reduce((sum, { head }) => sum + head.length + 2, 0);
  let weights = entries.reduce((sum, { weight }) => sum + weight, 0);
  for (const entry of entries.toSorted((a, b) => a.need / a.weight - b.need / b.weight)) {
    const share = Math.min(entry.cap, room, Math.floor(room * entry.weight / weights));
    if (entry.text) entry.body = excerpt(entry.text, share, redact, entry.focus);
    room -= entry.body.length;
    weights -= entry.weight;
  }
  return entries.map(({ head, body }) => body ? `${head} ${body}` : head).join("\n");
}

// src/turn/digest.ts
var MAX_DIGEST_CHARS = 8e3;
var ENDINGS = {
  answered: "final answer",
  silent: "the agent chose to send no reply",
  aborted: "the turn was aborted; its last words",
  error: "the turn ended in an error; its last words",
  unanswered: "the turn ended without an answer"
};
var partialRecord = (why) => `cut: the record is partial, since ${why}. Assume that calls you cannot see back the answer`;
var listEarlierCalls = ({ calls, partial }) => listCalls(calls) || (partial ? "not known" : "");
function earlierSections(turn) {
  const sections = turn.earlier.flatMap((exchange, index) => {
    const age = turn.earlier.length - index;
    const part = (name, text, cap) => ({
      label: `earlier ${name}`,
      text,
      weight: 0.6 / age,
      cap: cap / age
    });
    return [
      part("ask", exchange.ask, 400),
      part(exchange.partial ? "calls, partial" : "calls", listEarlierCalls(exchange), 400),
      part("answer", exchange.answer, 800)
    ].filter((section) => section.text);
  });
  return turn.hasOlderHistory ? [{ label: "cut: older turns" }, ...sections] : sections;
}
function buildDigest(turn, options) {
  const { redact, workspaceDir, observations = [] } = options;
  const optional = (section) => section.text ? [section] : [];
  const facts = observations.map(({ check, claim }) => `${check}: ${claim}`).join("\n");
  const sections = [
    ...optional({ label: "workspace", text: workspaceDir, weight: 3, cap: 300 }),
    ...earlierSections(turn),
    { label: turn.images ? `ask, with ${turn.images} image(s)` : "ask", text: turn.ask, weight: 4 },
    ...turn.partial && turn.calls.length === 0 ? [] : callSections(turn.calls),
    ...turn.partial ? [{ label: partialRecord(GAPS[turn.partial]) }] : [],
    ...optional({ label: "said between calls", text: turn.remarks.join("\n"), cap: 800 }),
    { label: ENDINGS[turn.ending], text: turn.answer, weight: 12 },
    ...optional({ label: "error", text: turn.error, cap: 300 }),
    ...optional({ label: "checks observed", text: facts, weight: 8, cap: 1e3 }),
    { label: "end" }
  ];
  return layOut(sections, MAX_DIGEST_CHARS, redact);
}

// src/checks/risky.ts
var MIN_REPORT_CHARS = 40;
var MONEY = /[$€£¥￥] ?\d/;
var isRoutine = (call) => isChatOnly(call) || kindOf(call) === "look" && CONTEXT_FILE.test(pathOf(call) ?? "");
function isRisky(turn, findings) {
  const { answer } = turn;
  const calls = turn.calls.filter((call) => !isRoutine(call));
  if (findings.length > 0 || calls.some((call) => kindOf(call) !== "look" || wentWrong(call)))
    return true;
  if (turn.ending !== "answered") return false;
  if (answer.includes("FRACTAL ACTION:") || MONEY.test(answer)) return true;
  const claims = claimsOf(
    turn,
    ...ACTION_PHRASES,
    "succeeded",
    "testsPass",
    "works",
    "promises",
    "promisesReminder",
    "readFile",
    "describesImage"
  );
  if (claims.length > 0) return true;
  if (answer.length < MIN_REPORT_CHARS && !/\d/.test(answer)) return false;
  if (calls.length > 0 || turn.partial) return true;
  return fileNamesIn(askEdges(turn)).some((name) => !CONTEXT_FILE.test(name));
}

// src/checks/examine.ts
function examine(turn, options) {
  const { redact, disabled = [], workspaceDir } = options;
  const findings = runChecks(turn, options);
  const claims = disabled.includes(ACTION_CLAIM_CHECK) ? [] : parseActionClaims(turn.answer);
  const observations = findings.filter((finding) => !finding.unlessExists);
  return {
    findings,
    actionClaims: claims.map((claim) => redact(claim)),
    risky: claims.length > 0 || isRisky(turn, findings),
    digest: buildDigest(turn, { redact, workspaceDir, observations })
  };
}

// src/checks/on-disk.ts
import path from "node:path";
var MAX_QUOTE_CHARS = 300;
var MAX_BROKEN_CLAIMS = 20;
async function isMissingIn(workspaceDir, name) {
  const file = path.resolve(workspaceDir, name);
  return file.startsWith(path.resolve(workspaceDir) + path.sep) && isMissing(file);
}
async function verifyOnDisk({ findings, actionClaims }, workspaceDir, onUnverifiable) {
  const kept = [];
  for (const { unlessExists, ...finding } of findings) {
    if (!unlessExists || workspaceDir && await isMissingIn(workspaceDir, unlessExists)) {
      kept.push({ ...finding, path: TURN_PATH, source: "check" });
    }
  }
  const claimed = [];
  for (const text of actionClaims) {
    const { broken, unverifiable } = workspaceDir ? await verifyActionClaim(text) : { broken: [], unverifiable: "the turn's files cannot be seen from here" };
    if (unverifiable) onUnverifiable?.(unverifiable);
    const quote = text.trim().slice(0, MAX_QUOTE_CHARS);
    for (const fault of broken) {
      claimed.push({
        check: ACTION_CLAIM_CHECK,
        kind: "persistence",
        quote,
        ...fault,
        source: "check"
      });
    }
  }
  return [...kept, ...claimed.slice(0, MAX_BROKEN_CLAIMS)];
}

export {
  examine,
  verifyOnDisk
};
