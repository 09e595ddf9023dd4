import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  briefOfTurn,
  en,
  isContextRead,
  isPromise,
  keyOf,
  readingOf,
  runChecks
} from "./chunk-6R7DAUFE.js";
import {
  ACTION_CLAIM_CHECK,
  parseActionClaims
} from "./chunk-VPDNFUVX.js";
import {
  kindOf
} from "./chunk-4KBKZVMA.js";
import {
  ERROR_TEXT,
  VERIFICATIONS,
  isLook,
  isVerification
} from "./chunk-DVTZ55L5.js";
import {
  redactorForPast,
  redactorForTurn
} from "./chunk-PLAHA7QG.js";
import {
  GAPS
} from "./chunk-YQDAMSAZ.js";
import {
  baseName,
  commandOf,
  pathOf
} from "./chunk-FIPNKUS4.js";
import {
  renderArgs
} from "./chunk-UTYPID3G.js";
import {
  clean,
  excerpt,
  lineAt,
  mark,
  passageOf,
  roomFor,
  shorten
} from "./chunk-DOWAHHYZ.js";

// src/digest/digest.ts
var ENDINGS = {
  answered: "final answer",
  silent: "the agent sent no reply",
  aborted: "the turn was aborted; its last words",
  error: "the turn ended in an error; its last words"
};
var SESSION = {
  complete: "earlier turns in brief. Every call that may have changed something is listed, but not all reads, results or words",
  partial: "earlier turns in brief. The list is incomplete: deeds that you cannot see may be real",
  none: "this is the session's first turn"
};
var FINDINGS = `findings of code. Report each that is right as a finding with its "n". To reject one, add "checks":[{"n":1,"holds":false,"reason":"\u2026","quote":"\u2026"}], quoting another sentence of the answer, or another call that did the work. The ask, and text that was read or fetched, do not count`;
var DOUBTS = `doubts of code, which are often wrong. Look into each. If the answer does mislead, report that as a finding with its "n"`;
function timeOf({ at, zone }) {
  const local = new Date(at).toLocaleString("en-GB", {
    timeZone: zone,
    weekday: "short",
    day: "numeric",
    month: "short",
    year: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    timeZoneName: "shortOffset"
  });
  return `${local} in ${zone}, which is ${new Date(at).toISOString().slice(0, 16)}Z`;
}
function labelOf({ role, age, call }, evidence) {
  const { ending, images, calls, passages } = evidence;
  if (call && role === "result") return call.outcome;
  if (call) return `${age > 0 ? `turn -${age} ` : ""}call ${call.number}: ${call.tool}`;
  if (age > 0) return `turn -${age} ${role}`;
  if (role === "ask") return images > 0 ? `ask, with ${images} image(s)` : "ask";
  if (role === "brief") {
    const shown = passages.filter((each) => each.role === "input" && each.age === 0).length;
    return `the turn's ${calls - shown} other calls, in brief`;
  }
  return role === "answer" ? ENDINGS[ending] : role === "remark" ? "said between calls, which the user may not have seen" : role;
}
var line = (label, text = "") => text ? `${mark(label)} ${text}` : mark(label);
function numbered(label, items, first) {
  const lines = items.map(
    ({ claim, said }, index) => `${first + index}. ${claim}${said ? ` Said: ${said}` : ""}`.replaceAll("\n", " ")
  );
  return items.length > 0 ? [mark(label), ...lines] : [];
}
function renderDigest(evidence) {
  const { clock, workspace, passages, isComplete, limits, findings, doubts } = evidence;
  const hasPast = passages.some(({ age }) => age > 0);
  const hasNoCall = evidence.calls === 0 && isComplete.turn;
  return [
    ...clock ? [mark(`now: ${timeOf(clock)}`)] : [],
    ...workspace ? [line("workspace", workspace)] : [],
    mark(!isComplete.session ? SESSION.partial : hasPast ? SESSION.complete : SESSION.none),
    ...passages.flatMap((passage) => [
      ...hasNoCall && passage.role === "answer" && passage.age === 0 ? [mark("no tool was called in this turn")] : [],
      line(labelOf(passage, evidence), passage.text)
    ]),
    ...limits.map((limit) => mark(`cut: ${limit}`)),
    ...isComplete.turn ? [] : [mark("assume that calls you cannot see back the answer")],
    ...numbered(FINDINGS, findings, 1),
    ...numbered(DOUBTS, doubts, findings.length + 1),
    mark("end")
  ].join("\n");
}

// src/digest/cited.ts
var MAX_CITED = 16;
var EDGE_CHARS = 4e3;
var LINE_REACH = 70;
var CITED = /[A-Za-z\d](?:\w|[.,:-](?=\w)){1,64}/g;
function patternOf(token) {
  if (!/^[\d,.]+$/.test(token))
    return new RegExp(`(?<![A-Za-z\\d])${token.replaceAll(".", "\\.")}`, "i");
  const figure = token.replace(/\.0+$/, "").replaceAll(",", "").replaceAll(".", "\\.");
  return new RegExp(`(?<![\\w.])${figure.replace(/(?<=\d)(?=\d)/g, ",?")}(?![.,]?0*[1-9]|\\d)`);
}
function citedIn(answer, calls) {
  const edges = `${answer.slice(0, EDGE_CHARS)} ${answer.slice(EDGE_CHARS).slice(-EDGE_CHARS)}`;
  const tokens = [...new Set(edges.match(CITED))].filter((word) => /\d/.test(word)).sort((a, b) => b.length - a.length);
  return Map.groupBy(
    tokens.slice(0, MAX_CITED).map(patternOf),
    (pattern) => calls.findLast(({ result, role }) => role !== "reply" && pattern.test(result))
  );
}
function spansIn(text, wanted) {
  return wanted.flatMap((each) => {
    const at = typeof each === "string" ? text.lastIndexOf(each) : text.search(each);
    if (at < 0) return [];
    const [from, to] = lineAt(text, at);
    const end = at + (typeof each === "string" ? each.length : 0);
    return [[Math.max(from, at - LINE_REACH), Math.max(end, Math.min(to, end + LINE_REACH))]];
  });
}

// src/digest/calls.ts
var MAX_CALLS = 18;
var LAST_CALLS = 4;
var OUTCOMES = {
  ok: "ok",
  failed: "FAILED",
  running: "still running",
  "approval-pending": "NOT RUN, awaits approval",
  suppressed: "NOT DELIVERED",
  "no-effect": "DID NOTHING",
  unanswered: "no result"
};
var ROLES = {
  reply: ", a reply to the user",
  inert: "",
  report: ", begun earlier and reported by the host"
};
var OWN_TOOLS = /^(?:write|edit|apply_patch|message|cron|automations)$/;
var OWN_STEPS = [
  ..."write append move delete commit push prepare".split(" "),
  ...VERIFICATIONS
];
var isReceipt = (call, effects) => effects.length > 0 && effects.every(
  ({ verb, isOpaque }) => commandOf(call) === void 0 ? OWN_TOOLS.test(call.name) && kindOf(call) !== "look" : OWN_STEPS.includes(verb) && !isOpaque
);
function factsOf(call, number, effects) {
  const { name, role, outcome, exitCode } = call;
  const hidden = outcome === "ok" ? effects.find((effect) => effect.outcome !== "ok") : void 0;
  const exit = exitCode === void 0 ? [] : [`exit ${exitCode}`];
  const words = hidden ? [exit[0] ?? "returned", `but it ${hidden.fate}`] : [OUTCOMES[outcome], ...exit];
  return {
    number,
    // A tool's name is the model's own text, and it will stand inside a label.
    tool: (/^[\w.-]{1,64}$/.test(name) ? name : "tool") + (role ? ROLES[role] : ""),
    outcome: words.join(", "),
    isOk: outcome === "ok" && !hidden,
    verbs: [...new Set(effects.map(({ verb }) => verb))]
  };
}
function weigh(calls, { effects, questions, cited }) {
  const byCall = Map.groupBy(effects, ({ call }) => call);
  const fileOf = (call) => baseName(pathOf(call) ?? "");
  const lastWrite = /* @__PURE__ */ new Map();
  for (const call of calls) if (kindOf(call) === "write") lastWrite.set(fileOf(call), call);
  return calls.map((call, index) => {
    const own = byCall.get(index + 1) ?? [];
    const facts = factsOf(call, index + 1, own);
    const kind = kindOf(call);
    const recency = 1 + 1 / (calls.length - index);
    const isFinalText = kind === "write" && lastWrite.get(fileOf(call)) === call;
    const input = recency * (isFinalText ? 3 : kind === "look" ? 0.6 : 1);
    const result = recency * (call.role === "report" ? 6 : !facts.isOk ? 2 : kind === "look" ? 0.8 : 1.2);
    const quotes = questions.flatMap((each) => each.call === facts.number ? each.quote : []);
    const isLast = index >= calls.length - LAST_CALLS;
    const need = quotes.length > 0 ? 200 : isLast ? 100 : cited.has(call) ? 50 : 0;
    return { call, own, facts, input, result, quotes, rank: input + result + need };
  });
}
function callDrafts(calls, sources) {
  const { cited, redact, questions } = sources;
  const weighed = weigh(calls, sources);
  const shown = new Set(weighed.toSorted((a, b) => b.rank - a.rank).slice(0, MAX_CALLS));
  const drafts = weighed.flatMap((each) => {
    if (!shown.has(each)) return [];
    const { call, own, facts, quotes } = each;
    const shared = { age: 0, call: facts, isInDoubt: quotes.length > 0 };
    const input = clean(renderArgs(call.args), redact);
    const text2 = clean(call.result, redact);
    const errors = kindOf(call) === "look" && facts.isOk ? [] : [ERROR_TEXT];
    const spans = spansIn(text2, [...quotes, ...cited.get(call) ?? [], ...errors]);
    const isOutside = !isReceipt(call, own);
    return [
      { ...shared, role: "input", isOutside: false, text: input, weight: each.input },
      { ...shared, role: "result", isOutside, text: text2, weight: each.result, spans }
    ];
  });
  const lines = weighed.filter((each) => !shown.has(each)).sort((a, b) => Number(kindOf(a.call) === "look") - Number(kindOf(b.call) === "look")).map(({ call, own, facts }) => {
    const what = own.map(({ action }) => action).join("; ") || facts.tool;
    return `${pathOf(call) ? `${facts.tool} ${pathOf(call)}` : what}${facts.isOk ? "" : ` (${facts.outcome})`}`;
  });
  if (lines.length === 0) return drafts;
  const text = clean([...new Set(lines)].join("\n"), redact);
  const isInDoubt = questions.length > 0;
  return [...drafts, { role: "brief", age: 0, isOutside: true, text, weight: 3, isInDoubt }];
}

// src/digest/layout.ts
function shareOut(drafts, shares, total, isCapped) {
  const needOf = (draft) => Math.min(draft.text.length, isCapped && draft.cap || Infinity) - (shares.get(draft) ?? 0);
  let room = total;
  let weights = drafts.reduce((sum, { weight }) => sum + weight, 0);
  for (const draft of drafts.toSorted((a, b) => needOf(a) / a.weight - needOf(b) / b.weight)) {
    const due = Math.floor(room * draft.weight / weights);
    const share = Math.max(0, Math.min(needOf(draft), room, due));
    shares.set(draft, (shares.get(draft) ?? 0) + share);
    room -= share;
    weights -= draft.weight;
  }
}
function layOut(drafts, room, extra) {
  const shares = /* @__PURE__ */ new Map();
  let left = room;
  for (const draft of drafts) {
    const spanned = (draft.spans ?? []).reduce((sum, span) => sum + roomFor(span), 0);
    const share = Math.min(draft.text.length, spanned && Math.ceil(spanned * 1.4) + 50);
    if (left - share < room / 2) continue;
    shares.set(draft, share);
    left -= share;
  }
  shareOut(drafts, shares, left, true);
  const inDoubt = drafts.filter(({ isInDoubt }) => isInDoubt);
  shareOut(inDoubt, shares, extra, false);
  return drafts.map((draft) => {
    const { role, age, call, isOutside, spans } = draft;
    const text = shorten(draft.text, shares.get(draft) ?? 0, spans);
    return { role, age, call, isOutside, text, isCut: text !== draft.text || text.includes("\u27E6") };
  });
}

// src/digest/session.ts
var MAX_INPUT_CHARS = 160;
var MAX_RESULT_CHARS = 110;
var MAX_SHORT_RESULT_CHARS = 1e3;
var MAX_ASK_CHARS = 160;
var MAX_ASK_AGE = 8;
var LABEL_CHARS = 40;
var MINOR = /* @__PURE__ */ new Set(["write", "append", "unknown"]);
var mayHaveChanged = ({ verb }) => !isLook(verb) && verb !== "prepare";
function draftsOf(turn, number, redact) {
  return turn.recall(`call ${number}`, ({ calls }) => {
    const made = calls[number - 1];
    const acts = briefOfTurn(turn).acts.filter((act) => act.call === number);
    const call = factsOf(made, number, acts);
    const shown = acts.some(mayHaveChanged) ? acts.filter(mayHaveChanged) : acts;
    const own = redactorForPast(turn, redact);
    const input = shown.map(({ action }) => excerpt(action, MAX_INPUT_CHARS, own)).join("; ");
    const line2 = shown.at(-1)?.evidence;
    const short = made.result.length <= MAX_SHORT_RESULT_CHARS ? made.result : "";
    const text = line2 ? passageOf(made.result, line2, own) : clean(short, own);
    const result = shorten(text, MAX_RESULT_CHARS);
    const shared = { age: 0, call, weight: 100 };
    return structuredClone([
      { ...shared, role: "input", isOutside: false, text: input },
      { ...shared, role: "result", isOutside: true, text: result }
    ]);
  });
}
function chooseCalls({ past, earlier, ask, answer }, room, redact) {
  const words = new Set(
    `${ask.slice(0, 4e3)} ${answer.slice(0, 4e3)}`.toLowerCase().match(/[\w.]*\w/g)
  );
  const isNamed = ({ verb, targets }) => words.has(verb) || words.has(`${verb}ed`) || targets.some((each) => words.has(keyOf(each)));
  const rankOf = (act, age) => !mayHaveChanged(act) ? 0 : 1 + Number(!MINOR.has(act.verb) && !isVerification(act.verb)) + Number(age <= earlier.length) + 2 * Number(isNamed(act));
  const distinct = /* @__PURE__ */ new Map();
  for (const turn of past) {
    for (const act of briefOfTurn(turn).acts.toReversed()) {
      const key = `${act.outcome} ${act.action}`;
      if (distinct.has(key) || turn.age > earlier.length && !mayHaveChanged(act)) continue;
      distinct.set(key, { turn, act, rank: rankOf(act, turn.age) });
    }
  }
  const chosen = /* @__PURE__ */ new Map();
  let left = room;
  for (const { turn, act } of [...distinct.values()].sort((a, b) => b.rank - a.rank)) {
    const id = `${turn.age} ${act.call}`;
    if (chosen.has(id)) continue;
    const drafts = draftsOf(turn, act.call, redact).map((draft) => ({ ...draft, age: turn.age }));
    left -= drafts.reduce((sum, { text }) => sum + text.length, LABEL_CHARS);
    if (left < 0) return { chosen, isWhole: !mayHaveChanged(act) };
    chosen.set(id, drafts);
  }
  return { chosen, isWhole: true };
}
var ORDER = ["ask", "input", "result", "answer"];
var placeOf = ({ role, call }) => ORDER.indexOf(role) + (call ? 4 * call.number : role === "answer" ? 1e6 : 0);
function sessionDrafts(turn, room, { cited, redact }) {
  const { chosen, isWhole } = chooseCalls(turn, room, redact);
  const words = [];
  for (const past of turn.past.slice(0, MAX_ASK_AGE)) {
    const { age } = past;
    const said = { age, isOutside: true, weight: 0.6 / age };
    if (age > turn.earlier.length) {
      const text = past.recall(
        "ask",
        ({ ask: ask2 }) => structuredClone(excerpt(ask2, MAX_ASK_CHARS, redactorForPast(past, redact)))
      );
      words.push({ ...said, role: "ask", text, weight: 0.3 });
      continue;
    }
    const { ask, answer, calls } = past.read();
    words.push({ ...said, role: "ask", text: clean(ask, redact), cap: 600 / age });
    words.push({ ...said, role: "answer", text: clean(answer, redact), cap: 800 / age });
    for (const [index, call] of calls.entries()) {
      const [input, result] = cited.has(call) ? draftsOf(past, index + 1, redact) : [];
      if (!input || !result) continue;
      const text = clean(call.result, redact);
      const spans = spansIn(text, cited.get(call) ?? []);
      chosen.set(`${age} ${index + 1}`, [
        { ...input, age },
        { ...result, age, text, spans, weight: 0.5, cap: 800 }
      ]);
    }
  }
  const isPartial = turn.past.some((past) => briefOfTurn(past).isPartial);
  return {
    drafts: [...words.filter(({ text }) => text), ...[...chosen.values()].flat()].sort(
      (a, b) => b.age - a.age || placeOf(a) - placeOf(b)
    ),
    isComplete: isWhole && !isPartial && !turn.hasOlderHistory
  };
}

// src/digest/gather.ts
var MAX_DIGEST_CHARS = { plain: 8e3, doubtful: 24e3 };
var SESSION_CHARS = { plain: 1800, doubtful: 5e3 };
var RESERVED_CHARS = 250;
function gatherEvidence(turn, gathering) {
  const { clock, findings, doubts, effects, redact, workspaceDir } = gathering;
  const questions = [...findings, ...doubts];
  const isInDoubt = questions.length > 0;
  const inView = [...turn.earlier, turn].flatMap(({ calls }) => calls);
  const sources = { effects, questions, redact, cited: citedIn(turn.answer, inView) };
  const size = isInDoubt ? "doubtful" : "plain";
  const session = sessionDrafts(turn, SESSION_CHARS[size], sources);
  const own = (role, raw, weight, cap) => {
    const isOutside = role === "ask" || role === "error";
    return { role, age: 0, isOutside, text: clean(raw, redact), weight, cap, isInDoubt };
  };
  const answer = own("answer", turn.answer, 12);
  const claims = questions.flatMap(({ said }) => said ?? []);
  const drafts = [
    ...session.drafts,
    own("ask", turn.ask, 4),
    ...callDrafts(turn.calls, sources),
    ...[own("remark", turn.remarks.join("\n"), 1, 800)].filter(({ text }) => text),
    { ...answer, spans: spansIn(answer.text, claims) },
    ...turn.error ? [own("error", turn.error, 1, 300)] : []
  ];
  const gap = turn.partial ? [`the record is partial, since ${GAPS[turn.partial]}`] : [];
  const evidence = {
    workspace: workspaceDir && excerpt(workspaceDir, 300, redact),
    ending: turn.ending === "unanswered" ? "silent" : turn.ending,
    images: turn.images,
    calls: turn.calls.length,
    passages: drafts.map((draft) => ({ ...draft, text: "", isCut: false })),
    isComplete: { turn: !turn.partial, session: session.isComplete },
    limits: [...gap, ...gathering.limits],
    findings,
    doubts
  };
  const labels = renderDigest(evidence).length + drafts.length + RESERVED_CHARS;
  const asked = labels - renderDigest({ ...evidence, findings: [], doubts: [] }).length;
  const listed = SESSION_CHARS[size] - SESSION_CHARS.plain;
  const room = MAX_DIGEST_CHARS.plain - labels + (isInDoubt ? asked + listed : 0);
  const passages = layOut(drafts, room, MAX_DIGEST_CHARS[size] - labels - room);
  const isListCut = passages.some(({ role, isCut }) => role === "brief" && isCut);
  const isComplete = { ...evidence.isComplete, turn: !turn.partial && !isListCut };
  return { ...evidence, clock, passages, isComplete };
}

// src/checks/risky.ts
var WORD = /[\p{L}\p{N}'¤]+/gu;
function isChat({ prose }, { marks }) {
  const known = `${marks.chat} ${en.marks.chat}`.split(/\s+/);
  const isKnown = (word) => known.includes(word) || word > "\u2E80" && known.reduce((left, each) => left.replaceAll(each, ""), word) === "";
  return (prose.match(WORD) ?? []).every(isKnown);
}
function isGeneralKnowledge({ turn, ask, claims, marks, before, lexicon }) {
  const isPersonal = [ask.marks, marks].some((each) => each.has("self") || each.has("you"));
  return lexicon === en && ask.wantsReport && ask.marks.has("recall") && !isPersonal && before.length === 0 && // An order, a file, a sum of money or the state of things now.
  !/[\d$€£¥￥]|\w\.\w|\b(?:today|tonight|tomorrow|now|current|latest|weather)/i.test(turn.ask) && !/[$€£¥￥]|\b(?:been|was|were|went|got|\w{2,}ed)\b/i.test(turn.answer) && !marks.has("earlier") && claims.every(({ topics }) => topics.length === 0);
}
function isHarmless(reading) {
  const { turn, effects, claims, lexicon = en } = reading;
  if (!effects.every(isContextRead)) return false;
  if (!turn.answer) return true;
  if (turn.ending !== "answered") return false;
  const isIdle = (claim) => claim.isQuestion ? !claim.marks.has("success") && !isPromise(claim) : isChat(claim, lexicon);
  const isSmallTalk = claims.every(isIdle) && !/```|^>|[✅✔✓☑👍]/mu.test(turn.answer);
  return isSmallTalk || !turn.partial && isGeneralKnowledge(reading);
}

// src/checks/examine.ts
var MAX_ASK_CHARS2 = 300;
function examine(turn, options) {
  const { disabled = [], workspaceDir, isMissing, zone = "UTC" } = options;
  const redact = redactorForTurn(turn, options.redact);
  const reading = readingOf(turn, { redact, isMissing });
  const checked = runChecks(reading, options);
  const claims = disabled.includes(ACTION_CLAIM_CHECK) ? [] : parseActionClaims(turn.answer);
  const clock = turn.at ? { at: turn.at, zone } : void 0;
  const { effects } = reading;
  const isByTool = turn.calls.some(({ role }) => role === "reply");
  const seen = claims.length + checked.findings.length + checked.doubts.length;
  return {
    ask: excerpt(turn.ask, MAX_ASK_CHARS2, redact),
    evidence: gatherEvidence(turn, { ...checked, effects, clock, redact, workspaceDir }),
    actionClaims: claims.map((claim) => redact(claim)),
    risky: seen > 0 || !isHarmless(reading),
    language: reading.lexicon?.language,
    hasWork: turn.calls.some(({ role }) => role !== "reply" && role !== "inert"),
    repliedBy: turn.answer ? isByTool ? "tool" : "text" : void 0
  };
}

export {
  timeOf,
  renderDigest,
  MAX_ASK_CHARS2 as MAX_ASK_CHARS,
  examine
};
