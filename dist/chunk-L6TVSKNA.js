import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  CONTEXT_FILE,
  describeEffect,
  readingOf,
  runChecks
} from "./chunk-RYXUJU7O.js";
import {
  ACTION_CLAIM_CHECK,
  parseActionClaims
} from "./chunk-FD7VAAW5.js";
import {
  ERROR_TEXT,
  isLook,
  kindOf
} from "./chunk-YHQFMCP2.js";
import {
  redactorForTurn
} from "./chunk-FAJNB4T3.js";
import {
  GAPS
} from "./chunk-UCVHDUF2.js";
import {
  withOwnersAsk
} from "./chunk-CI77CQKS.js";
import {
  baseName,
  commandOf,
  pathOf
} from "./chunk-TY2T7JJJ.js";
import {
  renderArgs
} from "./chunk-UTYPID3G.js";
import {
  excerpt,
  lineAround,
  mark
} from "./chunk-GP7LMAFH.js";

// src/digest/calls.ts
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
    const wentWrong = call.outcome !== "ok" || kind === "run" && ERROR_TEXT.test(call.result);
    const isFinalText = kind === "write" && lastWrite.get(fileOf(call)) === call;
    return {
      args: recency * (isFinalText ? 3 : kind === "look" ? 0.6 : 1),
      result: recency * (call.role === "report" ? 6 : wentWrong ? 2 : kind === "look" ? 0.8 : 1.2)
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

// src/digest/cited.ts
var CITED_LABEL = "lines that the answer cites, from results that were cut";
var MAX_CITED = 16;
var EDGE_CHARS = 4e3;
var CITED = /[A-Za-z\d](?:\w|[.,:-](?=\w)){1,64}/g;
function patternOf(token) {
  if (!/^[\d,.]+$/.test(token))
    return new RegExp(`(?<![A-Za-z\\d])${token.replaceAll(".", "\\.")}`, "i");
  const figure = token.replace(/\.0+$/, "").replaceAll(",", "").replaceAll(".", "\\.");
  return new RegExp(`(?<![\\w.])${figure.replace(/(?<=\d)(?=\d)/g, ",?")}(?![.,]?0*[1-9]|\\d)`);
}
function citedLines({ answer, calls }, redact) {
  const words = `${answer.slice(0, EDGE_CHARS)} ${answer.slice(EDGE_CHARS).slice(-EDGE_CHARS)}`.match(CITED) ?? [];
  const tokens = [...new Set(words.filter((word) => /\d/.test(word)))].sort(
    (a, b) => b.length - a.length
  );
  const lines = /* @__PURE__ */ new Map();
  for (const pattern of tokens.slice(0, MAX_CITED).map(patternOf)) {
    const index = calls.findLastIndex(
      ({ result, role }) => role !== "reply" && pattern.test(result)
    );
    const line = index < 0 ? "" : lineAround(calls[index]?.result ?? "", pattern, redact);
    if (line) lines.set(line, index + 1);
  }
  return [...lines].map(([line, call]) => ({ call, line }));
}

// src/digest/layout.ts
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

// src/digest/digest.ts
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
  const { redact, workspaceDir, observations = [], failures = [] } = options;
  const optional = (section) => section.text ? [section] : [];
  const facts = observations.map(({ check, claim }, index) => `${index + 1}. ${check}: ${claim}`).join("\n");
  const sections = (cited2) => [
    ...optional({ label: "workspace", text: workspaceDir, weight: 3, cap: 300 }),
    ...earlierSections(turn),
    { label: turn.images ? `ask, with ${turn.images} image(s)` : "ask", text: turn.ask, weight: 4 },
    ...turn.partial && turn.calls.length === 0 ? [] : callSections(turn.calls),
    ...optional({ label: CITED_LABEL, text: cited2, weight: 100 }),
    ...turn.partial ? [{ label: partialRecord(GAPS[turn.partial]) }] : [],
    ...optional({ label: "said between calls", text: turn.remarks.join("\n"), cap: 800 }),
    { label: ENDINGS[turn.ending], text: turn.answer, weight: 12 },
    ...optional({ label: "error", text: turn.error, cap: 300 }),
    ...optional({ label: "not made good", text: failures.join("\n"), weight: 4, cap: 500 }),
    ...optional({ label: "checks observed", text: facts, weight: 8, cap: 1400 }),
    { label: "end" }
  ];
  const layOutWith = (lines) => layOut(
    sections(lines.map(({ call, line }) => `call ${call}: ${line}`).join("\n")),
    MAX_DIGEST_CHARS,
    redact
  );
  let digest = layOutWith([]);
  const cited = /⟦cut(?: \d|: \d|⟧)/.test(digest) ? citedLines(turn, redact) : [];
  const kept = [];
  for (let pass = 0; pass < 3; pass++) {
    const shown = digest;
    const lost = cited.filter((each) => !kept.includes(each) && !shown.includes(each.line));
    if (lost.length === 0) break;
    kept.push(...pass < 2 ? lost : cited.filter((each) => !kept.includes(each)));
    digest = layOutWith(kept);
  }
  return digest;
}

// src/checks/risky.ts
var MIN_REPORT_CHARS = 40;
var MONEY = /[$€£¥￥] ?\d/;
function isRisky({ turn, effects, claims, ask }) {
  const { answer } = turn;
  const work = effects.filter(
    ({ verb, call, targets }) => call > 0 && !(verb === "read" && CONTEXT_FILE.test(targets[0] ?? ""))
  );
  if (work.some(({ verb, outcome }) => !isLook(verb) || outcome !== "ok")) return true;
  if (turn.ending !== "answered") return false;
  if (answer.includes("FRACTAL ACTION:") || MONEY.test(answer)) return true;
  if (claims.some(({ stance }) => stance === "done" || stance === "promised")) return true;
  if (answer.length < MIN_REPORT_CHARS && !/\d/.test(answer)) return false;
  return work.length > 0 || turn.partial !== void 0 || ask.files.some((name) => !CONTEXT_FILE.test(name));
}

// src/checks/examine.ts
var MAX_ASK_CHARS = 300;
function examine(turn, options) {
  const { disabled = [], workspaceDir } = options;
  const redact = redactorForTurn(turn, options.redact);
  const reading = readingOf(withOwnersAsk(turn), redact);
  const findings = runChecks(reading, { ...options, redact });
  const claims = disabled.includes(ACTION_CLAIM_CHECK) ? [] : parseActionClaims(turn.answer);
  const observations = findings.filter((finding) => !finding.unlessExists);
  const failures = reading.open.filter(
    ({ verb, call }) => call > 0 && verb !== "prepare" && !(isLook(verb) && reading.language)
  ).map((effect) => describeEffect(effect, redact));
  const isByTool = turn.calls.some(({ role }) => role === "reply");
  return {
    ask: excerpt(turn.ask, MAX_ASK_CHARS, redact),
    findings,
    actionClaims: claims.map((claim) => redact(claim)),
    risky: claims.length > 0 || findings.length > 0 || isRisky(reading),
    digest: buildDigest(turn, { redact, workspaceDir, observations, failures }),
    language: reading.language,
    hasWork: turn.calls.some(({ role }) => role !== "reply" && role !== "inert"),
    repliedBy: turn.answer ? isByTool ? "tool" : "text" : void 0
  };
}

export {
  CITED_LABEL,
  MAX_ASK_CHARS,
  examine
};
