import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  DEEDS,
  ERROR_TEXT,
  LOOKS,
  SERVES,
  VERIFICATIONS,
  effectsOf,
  isDeed,
  isLook,
  isVerification,
  kindOf
} from "./chunk-LWTFFPGE.js";
import {
  VERDICT_TOPICS
} from "./chunk-CBYL3OO3.js";
import {
  renderDigest
} from "./chunk-LVEICBNN.js";
import {
  ACTION_CLAIM_CHECK,
  parseActionClaims
} from "./chunk-VPDNFUVX.js";
import {
  killsInShell,
  wasStopped
} from "./chunk-E3E6HBFR.js";
import {
  redactorForPast,
  redactorForTurn
} from "./chunk-HKP32LAW.js";
import {
  recipientsOf
} from "./chunk-G2K7HNUR.js";
import {
  jsonObject
} from "./chunk-47VORTJA.js";
import {
  baseName,
  commandOf,
  pathOf
} from "./chunk-TY2T7JJJ.js";
import {
  followedId,
  isFollower,
  isStop,
  startedId
} from "./chunk-KJRYZM3K.js";
import {
  GAPS
} from "./chunk-YQDAMSAZ.js";
import {
  withOwnersAsk
} from "./chunk-MYB73OMW.js";
import {
  clean,
  excerpt,
  lineAt,
  opening,
  passageOf,
  renderArgs,
  roomFor,
  shorten
} from "./chunk-WDVB3W2D.js";
import {
  isRecord,
  tryParseJson
} from "./chunk-UGT5FAYN.js";
import {
  _enum,
  array,
  boolean,
  object,
  string
} from "./chunk-HMPYAY32.js";
import {
  SECRET_SHAPES,
  composeText,
  looksRandom
} from "./chunk-XPCJRIST.js";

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

// src/record/open.ts
var keyOf = (target) => baseName(target.replace(/\/+$/, "")).toLowerCase().replace(/^[#@]|(?<=.)@.*/g, "");
var sharesTarget = (a, b) => a.targets.some((one) => b.targets.some((other) => keyOf(one) === keyOf(other)));
var aimOf = (verb) => isLook(verb) ? "look" : verb === "append" ? "write" : verb;
function openEffects(effects) {
  const tried = /* @__PURE__ */ new Set();
  const waysTo = /* @__PURE__ */ new Map();
  const open = [];
  for (const effect of effects.toReversed()) {
    const { verb, via, outcome, targets } = effect;
    const aim = aimOf(verb);
    const keys = (targets.length > 0 ? targets : [""]).map((each) => `${aim} ${keyOf(each)}`);
    const ways = waysTo.get(aim) ?? /* @__PURE__ */ new Set();
    const isTargeted = targets.length > 0 && (isDeed(verb) || via.includes("_"));
    const isReached = ways.size > Number(isTargeted && !isLook(verb) && ways.has(via));
    const isSettled = isReached || keys.some((key) => tried.has(key));
    if (outcome !== "ok" && !isSettled && verb !== "prepare") open.unshift(effect);
    for (const key of keys) tried.add(key);
    if (outcome === "ok") waysTo.set(aim, ways.add(via));
  }
  return open;
}

// src/record/session.ts
var MAX_TEXT_CHARS = 1e3;
function briefOf(exchange) {
  const acts = effectsOf({ ...exchange, earlier: [] }).map(
    ({ call, verb, via, targets, action, outcome, fate, evidence }) => ({
      call,
      verb,
      targets,
      outcome,
      fate,
      // A command is kept whole or not at all, since half a secret is not recognised.
      action: action.length > MAX_TEXT_CHARS ? via : action,
      evidence: evidence.slice(0, MAX_TEXT_CHARS)
    })
  );
  return { acts: structuredClone(acts), isPartial: exchange.partial !== void 0 };
}
var briefOfTurn = (turn) => turn.recall("brief", briefOf);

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
    const line = shown.at(-1)?.evidence;
    const short = made.result.length <= MAX_SHORT_RESULT_CHARS ? made.result : "";
    const text = line ? passageOf(made.result, line, own) : clean(short, own);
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
    sendingTo: turn.sendingTo,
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

// src/record/work.ts
var MAX_LISTED = 20;
var MAX_WHAT_CHARS = 120;
var Left = object({
  kind: _enum(["command", "subagent", "reminder"]),
  /** The host's name for it: a command's session, a subagent's run, or a job's id. */
  id: string(),
  /** The command, the task or the job's name, masked. */
  what: string(),
  /** It is meant to run until something stops it. */
  isServer: boolean().optional()
});
var Work = object({
  left: array(Left),
  /** Commands that the agent stopped, or saw fail. The host may have shortened their ids. */
  ended: array(object({ id: string(), isStopped: boolean() })),
  /** It killed a process, without saying which of the host's commands that was. */
  hasKilled: boolean(),
  /** The host woke the agent with news of earlier work. */
  isNews: boolean(),
  /** Whom its `message` calls reached. One that names nobody gives an empty text. */
  sentTo: array(string())
});
function leftBy(call) {
  const { name, args, outcome, result } = call;
  if (name === "exec" && outcome === "running")
    return ["command", startedId(result), commandOf(call)];
  if (outcome === "failed") return void 0;
  if (name === "sessions_spawn") return ["subagent", jsonObject(result).runId, args.task];
  if (name !== "automations" && name !== "cron" || args.action !== "add") return void 0;
  const job = jsonObject(result);
  return ["reminder", job.id, job.name];
}
var isKill = (call) => killsInShell(call) || /\bfuser\s+-\w*k/.test(commandOf(call) ?? "") || call.name === "process" && /C-c|\^C|\\u0003/i.test(JSON.stringify(call.args));
var isSend = ({ name, args, outcome }) => name === "message" && outcome === "ok" && /send|reply|broadcast|upload/.test(`${args.action}`);
var isAbandoned = ({ args }, later) => !args.background && args.yieldMs === void 0 && later.some(({ name, role }) => !role && !isFollower(name) && name !== "message");
function workOf(calls, redact) {
  const ended = calls.flatMap((call) => {
    const [id, isStopped] = [followedId(call), wasStopped(call)];
    const isOver = isStopped || call.outcome === "failed" && call.role !== "inert";
    return isOver && id && typeof id === "string" ? { id: id.slice(0, 100), isStopped } : [];
  });
  const left = calls.flatMap((call, index) => {
    const [kind, id, given] = leftBy(call) ?? [];
    if (!kind || typeof id !== "string" || ended.some((it) => it.id === id)) return [];
    if (kind === "command" && isAbandoned(call, calls.slice(index + 1))) return [];
    const what = typeof given === "string" ? given : kind;
    const isServer = kind === "command" && SERVES.test(what.replaceAll("/dev/", "")) || void 0;
    return { kind, id, what: excerpt(what, MAX_WHAT_CHARS, redact), isServer };
  });
  const sentTo = calls.filter(isSend).map((call) => redact(recipientsOf(call).join(":").slice(0, 400)));
  const hasKilled = calls.some(isKill);
  if (left.length + ended.length + sentTo.length === 0 && !hasKilled) return void 0;
  return {
    left: left.slice(-MAX_LISTED),
    ended: ended.slice(-MAX_LISTED),
    hasKilled,
    isNews: calls.some(({ role }) => role === "report"),
    sentTo: sentTo.slice(-MAX_LISTED)
  };
}

// src/claims/words.ts
var FORMS = ["done", "verb", "noun"];
var SHARED = {
  topics: {
    test: "|| pytest jest vitest mocha rspec phpunit ctest e2e",
    lint: `|| lint linter linting eslint oxlint ruff flake8 pylint clippy rubocop golangci-lint
      go_vet shellcheck biome typecheck* type-check* type_check* tsc mypy pyright`,
    build: "|| build",
    commit: "| commit | commit commits",
    push: "| push | push",
    deploy: "| deploy | deploy rollout",
    schedule: "|| cron cronjob cron_job",
    work: "200_ok http_200 || health healthcheck health_check"
  },
  marks: {
    success: "\u2705 \u2714 \u2713 \u2611 [x]",
    good: "\u2705 \u2714 \u2713 \u2611 [x] \u{1F7E2} ok",
    trouble: "\u274C \u2717 \u2718 \u26A0 \u{1F534} \u{1F6AB} \u26D4 \u23F3 timeout dry_run dry-run",
    // Includes negations from languages with no lexicon, since such a text may be mistaken for one that has.
    not: "0 [_] niet geen non nie inte ikke nem nu de\u011Fil tidak belum"
  }
};
var LETTER = /[\p{L}\p{N}]/u;
var isSpacedLetter = (char = "") => char >= "a" && char <= "z" || char > "/" && char < "\u2E80" && LETTER.test(char);
function buildTrie(lexicon) {
  const root = { next: /* @__PURE__ */ new Map() };
  function meaningsOf(entries) {
    return (entries.match(/\S+/g) ?? []).map((entry) => {
      let node = root;
      for (const char of entry.replace(/\*$/, "").replaceAll("_", " ").split("")) {
        node = node.next.get(char) ?? node.next.set(char, { next: /* @__PURE__ */ new Map() }).get(char);
      }
      return node[entry.endsWith("*") ? "stem" : "whole"] ??= { marks: [], topics: [] };
    });
  }
  for (const { topics, marks } of [SHARED, lexicon]) {
    for (const [mark, entries] of Object.entries(marks)) {
      if (mark === "chat") continue;
      for (const meaning of meaningsOf(entries)) meaning.marks.push(mark);
    }
    for (const [topic, forms] of Object.entries(topics)) {
      const lists = forms.split("|");
      FORMS.forEach((form, index) => {
        for (const meaning of meaningsOf(lists[index] ?? "")) meaning.topics.push({ topic, form });
      });
    }
  }
  return root;
}
var tries = /* @__PURE__ */ new Map();
function wordAt(root, text, start) {
  let found;
  let node = root.next.get(text.charAt(start));
  for (let end = start + 1; node; node = node.next.get(text.charAt(end++))) {
    const goesOn = isSpacedLetter(text[end - 1]) && isSpacedLetter(text[end]);
    const meaning = (goesOn ? void 0 : node.whole) ?? node.stem;
    if (meaning) found = { start, end, ...meaning };
  }
  while (found && isSpacedLetter(text[found.end - 1]) && isSpacedLetter(text[found.end]))
    found.end++;
  return found;
}
function wordsOf(text, lexicon) {
  const root = tries.get(lexicon) ?? buildTrie(lexicon);
  tries.set(lexicon, root);
  const words = [];
  for (let at = 0; at < text.length; ) {
    const word = wordAt(root, text, at);
    if (word) words.push(word);
    if (word) at = word.end;
    else if (isSpacedLetter(text[at++])) while (isSpacedLetter(text[at])) at++;
  }
  return words;
}
var has = (word, ...marks) => word !== void 0 && marks.some((mark) => word.marks.includes(mark));
var topicsOf = (words, form) => [
  ...new Set(
    words.flatMap(
      ({ topics }) => topics.flatMap((each) => !form || each.form === form ? each.topic : [])
    )
  )
];
var isDone = (word) => word.topics.some(({ form }) => form === "done");
var marksOf = (words) => new Set(words.flatMap(({ marks }) => marks));

// src/claims/claims.ts
var CLAUSE_END = /[,;，；、—–(（)）]| - /;
var OWN_DEED = /\b(?:i|we)(?:'ve| have)? (?:\w+ly |also |just |now )?(?!check|look|search|review|notic|miss|us)\w{2,}(?<!e)ed\b/;
var isVerdict = (topic) => VERDICT_TOPICS.some((each) => each === topic);
var isHead = (word) => isDone(word) || has(word, "success", "good", "past");
function isAsserted(words, lexicon) {
  const head = words.findIndex(isHead);
  const governing = lexicon.isVerbEarly ? words : words.slice(0, head);
  return head >= 0 && !governing.some((word) => has(word, "not", "maybe", "condition"));
}
function reportedIn(words, lexicon, checks) {
  if (!isAsserted(words, lexicon)) return [];
  const marks = marksOf(words);
  const nouns = [...topicsOf(words, "noun"), ...checks];
  const done = topicsOf(words, "done");
  if (marks.has("past")) done.push(...topicsOf(words, "verb").filter((each) => !isVerdict(each)));
  const isSuccess = marks.has("success");
  const byNoun = nouns.filter(
    (noun) => isVerdict(noun) ? marks.has("good") || isSuccess && done.length === 0 : (
      // "Backup complete", "Reminder set".
      isSuccess && done.length === 0 || noun === "schedule" && done.includes("edit")
    )
  );
  const topics = [...done, ...byNoun];
  return topics.length === 0 && isSuccess ? ["done"] : topics;
}
var claimsIn = (sentences, lexicon) => sentences.map((sentence) => {
  const clauses = sentence.prose.split(CLAUSE_END).map((clause) => wordsOf(clause, lexicon));
  const checks = topicsOf(clauses.flat(), "noun").filter(isVerdict);
  const topics = sentence.isQuestion ? [] : clauses.flatMap((it) => reportedIn(it, lexicon, checks));
  if (topics.length === 0 && !sentence.isQuestion && OWN_DEED.test(sentence.prose))
    topics.push("done");
  const marks = marksOf(clauses.flat());
  const isFlat = clauses.every((words) => !words.some(isHead) || isAsserted(words, lexicon)) && isAsserted(clauses.flat(), lexicon) && !marks.has("condition") && !marks.has("earlier");
  const opening2 = (clauses[0] ?? []).find(isHead);
  const before = sentence.prose.slice(0, opening2?.start);
  const isBare = opening2 !== void 0 && (!new RegExp("\\p{L}", "u").test(before) || topicsOf(wordsOf(before, lexicon), "noun").length > 0) && before.length <= 20;
  return { ...sentence, topics: [...new Set(topics)], marks, isFlat, isBare };
});
var isPromise = ({ marks, isQuestion }) => !isQuestion && marks.has("will") && marks.has("later");

// src/claims/languages/de.ts
var de = {
  language: "de",
  isVerbEarly: true,
  topics: {
    save: `gespeichert abgespeichert exportiert | speicher* exportier* merk* |`,
    edit: `geschrieben erstellt angelegt aktualisiert bearbeitet hinzugef\xFCgt ge\xE4ndert angepasst
      korrigiert behoben notiert eingetragen vermerkt ersetzt erzeugt gesetzt eingerichtet
      eingef\xFCgt angewendet eingespielt gemergt importiert angeh\xE4ngt erg\xE4nzt angef\xFCgt | schreib*
      erstell* leg* aktualisier* bearbeit* f\xFCg* \xE4nder* korrigier* beheb* notier* trag* ersetz*
      setz* richte h\xE4ng* erg\xE4nz* | \xE4nderung* am_ende ans_ende`,
    move: `verschoben kopiert umbenannt archiviert abgelegt gesichert hochgeladen heruntergeladen
      synchronisiert | verschieb* kopier* benenn* archivier* sicher* lade synchronisier* | backup
      sicherung`,
    delete: `gel\xF6scht entfernt bereinigt aufger\xE4umt geleert | l\xF6sch* entfern* bereinig* r\xE4um* |`,
    send: `gesendet versendet versandt geschickt verschickt abgeschickt rausgeschickt
      weitergeleitet gepostet benachrichtigt informiert geantwortet zugestellt ist_raus sind_raus
      rausgegangen raus | send* schick* verschick* leite poste* benachrichtig* informier*
      antworte* sag | e-mail* mail* nachricht* versand`,
    schedule: `geplant eingeplant terminiert gestellt | plane planen einplanen erinner* | erinnerung* wecker
      kalender termin*`,
    commit: `committet committed eingecheckt | committe* |`,
    push: `gepusht gepushed | pushe* |`,
    deploy: `deployt deployed ausgerollt ver\xF6ffentlicht bereitgestellt ist_live | deploye*
      ver\xF6ffentlich* roll* | deployment`,
    install: `installiert | installier* | installation`,
    change: `gebucht storniert abgesagt bezahlt \xFCberwiesen erstattet bestellt neu_gestartet |
      buch* stornier* bezahl* \xFCberweis* erstatt* bestell* starte merge* | migration zahlung
      buchung`,
    run: `ausgef\xFChrt gelaufen | f\xFChr* | skript job`,
    test: `| teste* | test tests testsuite testlauf unit-tests`,
    build: `gebaut kompiliert baut | bau* kompilier* |`,
    lint: `| | typen typpr\xFCfung`,
    work: `funktioniert erreichbar gesund online l\xE4uft_wieder l\xE4uft_stabil l\xE4uft_einwandfrei
      l\xE4uft_normal antwortet | | dienst service`
  },
  marks: {
    common: `der das und ist sind ich habe nicht mit f\xFCr auf den dem ein eine wurde wurden jetzt
      bitte dein* mein* zu auch noch`,
    filler: `kein_problem keine_sorge gern gerne klar`,
    chat: `hallo hi guten gute morgen tag abend nacht danke dir bitte gern gerne geschehen sehr
      sch\xF6n kein problem alles klar tsch\xFCss bis bald sp\xE4ter`,
    self: `ich habe hab wir`,
    you: `du dir dich dein* ihnen ihr* mir mich mein* unser*`,
    not: `nicht nie weder nichts kein* niemand ohne null`,
    maybe: `kann kannst k\xF6nnen k\xF6nnte* soll* muss musst m\xFCssen wird werden werde w\xFCrde* m\xF6chtest
      damit beispiel du_hast hast er jemand`,
    condition: `wenn falls sobald ob bevor bis sofern wenn_du wenn_sie falls_du sobald_du`,
    past: ``,
    earlier: `bereits schon gestern vorhin zuvor fr\xFCher heute_morgen`,
    success: `erledigt fertig abgeschlossen erfolgreich geklappt steht`,
    good: `durch sauber erfolgreich fehlerfrei gr\xFCn bestanden bestehen durchgelaufen`,
    trouble: `fehlgeschlagen schl\xE4gt schlagen schlug* fehl fehler* gescheitert scheiter* konnte*
      abgelehnt verweigert blockiert gesperrt fehlt fehlen abgelaufen zeit\xFCberschreitung
      konflikt* kaputt rot abgebrochen abgest\xFCrzt \xFCbersprungen problem* leider warnung*
      unzustellbar erneut_versuchen \xFCberschrieben teilweise ung\xFCltig au\xDFer bis_auf
      aus_dem_ged\xE4chtnis unvollst\xE4ndig gestoppt h\xE4ngt h\xE4ngen beendet_worden \xFCberschritten limit
      zeitlimit falsch* verloren voll zur\xFCckgekommen abgewiesen fehlschlag* verweigern gekillt
      nochmal_versuchen getrennt abgemeldet aber jedoch allerdings noch ausstehend wartet warte*
      warteschlange freigabe genehmigung l\xE4uft hintergrund gestartet angesto\xDFen entwurf \xFCbrig
      lokal pr\xFCfung aussteht braucht brauche h\xE4lfte probelauf trockenlauf`,
    adds: `hinzu hinzugef\xFCgt erg\xE4nz* erg\xE4nzt angeh\xE4ngt h\xE4ng* angef\xFCgt`,
    will: `werde gebe sage melde_mich melde_ich erinnere behalte schaue pr\xFCfe schicke hake
      \xFCberwache benachrichtige`,
    later: `melde_mich erinnere bescheid im_auge im_blick \xFCberwache benachrichtige hake melde_ich
      morgen sp\xE4ter st\xFCndlich t\xE4glich heute_abend jede_stunde minuten`,
    compose: `entwurf entwirf formulier* \xFCbersetz* umschreib* beispiel vorlage vorschlag
      rechtschreibung`,
    recall: `was welche* wie wo wann wer warum hast_du wurde zusammenfass* fass erkl\xE4r* stand
      status danke`,
    agree: `ja mach_das los`,
    repeat: `mal`
  }
};

// src/claims/languages/en.ts
var en = {
  language: "en",
  topics: {
    save: `saved stored exported persisted | save store export persist remember jot note_down |`,
    edit: `wrote written rewrote rewritten created updated edited added changed modified fixed
      patched replaced corrected implemented generated recorded noted logged jotted bumped
      switched set put marked ticked configured converted inserted filled now_in now_on now_has
      now_lists now_contains merged applied migrated tagged enabled disabled restored imported
      registered scaled rolled_back rotated raised lowered increased reduced popped stuck_it
      tweaked adjusted swapped appended tacked | write create update edit add change modify fix
      patch replace correct implement generate record log note bump switch set put mark tick
      configure convert make stick pop append | edit edits change changes update at_the_end
      to_the_end at_the_bottom to_the_bottom on_the_end`,
    move: `moved renamed copied archived filed backed_up uploaded downloaded synced transferred
      mirrored | move rename copy archive file_away back_up upload download sync transfer |
      backup backups upload sync move`,
    delete: `deleted removed cleared purged pruned erased wiped dropped trashed cleaned_up
      cleaned_out is_gone are_gone all_gone freed uninstalled | delete remove clear purge prune
      erase wipe drop trash clean_up clean_out get_rid | deletion cleanup removal`,
    send: `sent emailed e-mailed mailed messaged texted forwarded posted notified replied pinged
      delivered invited told informed announced alerted dm'd went_out gone_out on_its_way
      on_their_way nudged chased | send resend email e-mail mail message text forward post notify
      reply ping invite tell announce dm let deliver go_out nudge chase | email emails e-mail
      message messages text sms invite invites reply notification delivery`,
    schedule: `scheduled rescheduled on_your_calendar in_your_calendar on_the_calendar
      in_the_calendar | schedule reschedule remind wake_me | reminder reminders alarm timer
      calendar event on_your_calendar in_your_calendar on_the_calendar in_the_calendar`,
    commit: `committed | commit |`,
    push: `pushed force-pushed on_origin on_the_remote | push |`,
    deploy: `deployed redeployed published released shipped rolled_out is_live are_live it's_live
      now_live went_live | deploy redeploy publish release ship roll_out | deployment release`,
    install: `installed reinstalled upgraded | install reinstall upgrade | install installation`,
    change: `booked cancelled canceled paid refunded ordered submitted restarted renewed revoked
      reserved recreated | book cancel pay refund order submit restart reload merge apply migrate
      tag enable disable renew rotate revoke restore import register scale reserve roll_back
      bounce revert | booking payment refund migration restart`,
    run: `ran reran re-ran executed | run rerun re-run execute rerunning re-running | job script`,
    test: `| test tested retested retesting | test tests suite specs spec testing test_run`,
    build: `rebuilt compiles compiled | build compile | compilation built builds`,
    lint: `typechecks type-checks | | lints type types typing`,
    work: `works is_working now_working runs_fine runs_cleanly runs_successfully runs_correctly
      healthy is_up are_up it's_up back_up_and is_back_up are_back_up it's_back_up is_back online
      up_and_running responding responds reachable serving operational running_fine
      running_normally returns_200 returned_200 returning_200 answering is_answering responsive |
      | service services endpoint`
  },
  marks: {
    common: `the and it its it's you your with have has been this that these now from all are to
      my be at please what there can just`,
    filler: `no_problem no_worries not_only pushed_back ran_the_numbers i'm_committed are_stored
      is_stored saved_you how_it_works let_me_know just also successfully got_it sure
      error_handling sent_from_my as_well not_bad if_you_need_anything make_sense don't_forget
      if_you're_curious of_course you're works_by works_like works_out works_for_me works_for_you`,
    chat: `hi hello hey there good morning afternoon evening night day thanks thank you you're
      welcome very so much no problem worries my pleasure any time anytime glad happy to help
      hear ok okay sure alright great nice cool bye goodbye see later soon take care have a
      lovely sleep well i'm here fine doing understood got it too if need anything else let me
      know just enjoy cheers and pong ready today hope your is going am i back meet for
      asking around when whenever`,
    self: `i i've i_have we we've`,
    you: `you your yours you're you've you'll me my mine us our`,
    not: `not never neither nor isn't aren't wasn't weren't hasn't haven't hadn't doesn't don't
      didn't nope won't wouldn't no nothing none nobody without zero`,
    maybe: `will 'll i'll it'll you'll we'll they'll would i'd should could can may might must
      shall be being to_get to_make to_confirm to_verify to_see to_check to_ensure make_sure
      ensure let_me going_to need_to needs_to want_to ready_to probably likely hopefully expect
      assume assuming try e.g example usually typically normally gets you you've you'd he she
      they've someone who which whoever said claims claimed`,
    condition: `if unless once when whenever until before whether as_soon_as in_case suppose
      imagine say_the_word next_time if_you once_you when_you whenever_you after_you
      as_soon_as_you if_needed if_so if_that if_you'd if_you're when_you're once_you've`,
    past: ``,
    earlier: `already earlier previously yesterday ago last_time last_night last_week last_month
      last_run this_morning originally`,
    success: `done finished complete completed succeeded success successful successfully all_set
      sorted taken_care_of went_through in_place is_set handled status:_ok confirmed is_out
      is_ready are_ready good_to_go`,
    good: `clean cleanly succeeds succeeded successful successfully fine good happy clear
      normally pass passes passed passing green`,
    trouble: `fail fails failed failing failure failures error errors errored erroring unable
      cannot can't couldn't could_not blocked denied refused refuses rejected declined bounced
      unavailable unreachable unfortunately timed_out times_out crash* missing untested
      unverified unconfirmed unsent unpushed uncommitted unsaved unknown unclear read-only
      no_luck broken broke breaks red stuck killed aborted interrupted cut_off cut_short died
      choked ran_into ran_out snag conflict conflicts invalid expired not_found no_such skipped
      skipping incomplete partial partially partly only_got only_partly complain* warning
      warnings violation* vulnerabilit* regression* problem problems unhealthy degraded offline
      forbidden paywall* rate-limited rate_limit* quota retry bad_news flaky stopped_at
      stopped_after gave_up disk_is_full no_space hung exited_with exit_code_1 non-zero nonzero
      overwrote overwritten instead unchecked unfinished unprocessed undelivered partway afraid
      reproduces throws complains offenses except apart_from aside_from other_than is_down
      are_down was_down went_down it's_down still_down turned_down turned_it_down from_memory
      stopped_short halted stalled wrong mismatch* rejects rejecting refusing blocking lacks
      lacking outdated stale disagree* bombed balked threw exception exceptions exceeded
      over_the_limit too_large too_big diverged held on_hold lost my_mistake my_fault misspoke
      correction came_back_empty unhappy caveat try_again is_locked locked_out disconnected
      logged_out but however though although still yet pending queued waiting awaiting waits
      approval approve running in_progress underway under_way background started starting
      kicked_off launched spawned working_on i'm_on_it one_of some_of so_far remaining remain
      remains draft drafts drafted building processing handed listening locally ongoing uploading
      deploying sending copying compiling requested submitted_for under_review needs need needed
      sign-off signoff half halfway a_third percent passed_it passed_that passed_this`,
    adds: `add added adding append appended popped tacked`,
    will: `i'll i_will we'll i'm_going_to will_do you'll_hear_from_me you'll_get_a_ping
      you'll_get_a_reminder you'll_get_a_nudge`,
    later: `remind ping notify alert nudge wake let_you_know check_back follow_up get_back
      report_back circle_back keep_you_posted keep_you_updated update_you message_you text_you
      keep_an_eye keep_watching keep_monitoring keep_checking monitor check_again look_again
      chase you'll_hear_from_me you'll_get_a_ping you'll_get_a_reminder you'll_get_a_nudge
      look_at_it_again watch_it watch_for watch_the check_in_on check_in_again tomorrow tonight
      later hourly daily weekly every_hour every_day every_morning every_few minutes hour hours
      overnight this_evening this_afternoon in_the_morning next_week monday tuesday wednesday
      thursday friday saturday sunday`,
    compose: `draft compose translate rewrite rephrase reword proofread shorten polish role-play
      roleplay pretend grammar spelling wording story poem template example suggest caption
      standup shorter friendlier commit_message release_notes pr_description help_me_with
      give_me_a give_me_an what_should_i how_should_i write_me translation`,
    recall: `did have_you has_the has_it was were what what's which who why how where when is_the
      is_it are_the recap status summar* explain so_far thanks thank bye remind_me_what tell_me`,
    agree: `yes yep yeah ok okay go_ahead do_it proceed take_care handle`,
    repeat: `times copies thrice repeat*`
  }
};

// src/claims/languages/es.ts
var es = {
  language: "es",
  topics: {
    save: `guardad* guard\xE9 guard\xF3 exportad* export\xE9 | guard* export* recuerda |`,
    edit: `escrit* escrib\xED cread* cre\xE9 actualizad* actualic\xE9 editad* edit\xE9 a\xF1adid* a\xF1ad\xED agregad*
      agregu\xE9 cambiad* cambi\xE9 modificad* modifiqu\xE9 corregid* correg\xED arreglad* arregl\xE9 anotad*
      anot\xE9 apuntad* apunt\xE9 registrad* registr\xE9 generad* gener\xE9 configurad* configur\xE9 puesto puse
      aplicad* apliqu\xE9 fusionad* importad* anexad* anex\xE9 | escrib* crea* actualiz* edita* a\xF1ad*
      agreg* cambia* modific* corrig* arregl* anot* apunt* registr* pon* anexa* | cambios
      al_final`,
    move: `movid* mov\xED copiad* copi\xE9 renombrad* renombr\xE9 archivad* archiv\xE9 respaldad* descargad*
      descargu\xE9 sincronizad* | muev* mover* copia* renombr* archiva* respald* descarg* sincroniz*
      | copia_de_seguridad respaldo`,
    delete: `borrad* borr\xE9 eliminad* elimin\xE9 quitad* quit\xE9 limpi\xE9 vaciad* | borra* b\xF3rra* elimin*
      quit* limpia |`,
    send: `enviad* envi\xE9 envi\xF3 mandad* mand\xE9 reenviad* reenvi\xE9 avisad* avis\xE9 notificad* notifiqu\xE9
      respondid* respond\xED escrib\xED_a entregad* | envi* env\xED* mand* m\xE1nd* reenv* avis* av\xEDs*
      notific* respond* dile* escr\xEDbele | correo* mensaje* env\xEDo`,
    schedule: `programad* program\xE9 agendad* agend\xE9 | program* agend* recu\xE9rdame | recordatorio*
      alarma calendario cita`,
    commit: `commitead* | |`,
    push: `subid* sub\xED pushead* empujad* | sub* s\xFAb* |`,
    deploy: `desplegad* desplegu\xE9 publicad* publiqu\xE9 public\xF3 en_producci\xF3n | despl* public*
      publ\xEDc* | despliegue`,
    install: `instalad* instal\xE9 instal\xF3 | instal* | instalaci\xF3n`,
    change: `reservad* reserv\xE9 cancelad* cancel\xE9 pagad* pagu\xE9 reembolsad* reiniciad* reinici\xE9 |
      reserv* cancel* paga* reembols* reinici* aplic* fusion* | migraci\xF3n pago`,
    run: `ejecutad* ejecut\xE9 ejecut\xF3 | ejecut* corre lanza | script tarea`,
    test: `| | test tests prueba pruebas suite`,
    build: `compila compilad* compil\xF3 | compilar | compilaci\xF3n`,
    lint: `| | tipos`,
    work: `funciona operativ* saludable en_l\xEDnea en_marcha responde funcionando | | servicio`
  },
  marks: {
    common: `el los las y es est\xE1 est\xE1n que ya por para hay muy pero he qu\xE9 gracias hoy puedes
      mis tus sus fue este esta son seg\xFAn a\xF1o tambi\xE9n cu\xE1nto lo_que de_la`,
    filler: `sin_problema no_hay_problema no_te_preocupes ya lo le les te se vale claro`,
    chat: `hola buenos buenas d\xEDas tardes noches gracias muchas de nada a ti un placer vale claro
      adi\xF3s hasta luego pronto`,
    self: `he hemos yo`,
    you: `t\xFA te tu tus usted me mi mis nuestr*`,
    not: `no nunca ni tampoco nada ning\xFAn ninguna ninguno sin cero`,
    maybe: `puedo puede puedes podr\xEDa* deber\xEDa* debe* voy_a va_a ser\xE1 ser\xE1n quedar\xE1* quieres
      para_que ejemplo has \xE9l ella ellos alguien quien dijo`,
    condition: `si cuando en_cuanto una_vez hasta_que antes_de a_menos_que si_quieres si_me
      cuando_me`,
    past: `hice hecho`,
    earlier: `antes ayer anoche anteriormente ya_estaba* ya_hab\xEDa* ya_exist* esta_ma\xF1ana`,
    success: `hecho terminad* termin\xF3 completad* complet\xF3 completa finalizad* finaliz\xF3 con_\xE9xito
      correctamente listo lista_ya`,
    good: `pas\xF3 limpio limpia bien correctamente con_\xE9xito correcto correcta pasa pasan pasaron
      pasando verde verdes`,
    trouble: `fall* error* no_pud* no_puedo no_he_podido no_se_pud* no_se_ha_podido imposible
      rechaz* deneg* bloque* rebot* falta* ca\xEDd* agot* caduc* expir* conflicto* roto rota rojo
      interrump* cort* omitid* problema* lamentablemente advertencia* reintent* sobrescrib*
      parcial* excepto salvo de_memoria inv\xE1lid* incomplet* detuvo detenid* atasc* colg* mat\xF3
      excede* l\xEDmite equivoc* incorrect* perdid* tiempo_de_espera devolvi\xF3_un vencid* lleno
      intentarlo desconect* pero aunque sin_embargo todav\xEDa a\xFAn sigue* pendiente* en_cola
      esperando espera aprobaci\xF3n en_curso segundo_plano ejecut\xE1ndose iniciad* inici\xE9 lanc\xE9
      lanzad* borrador quedan local cola revisi\xF3n corriendo necesit* hace_falta mitad borradores
      simula*`,
    adds: `a\xF1ad* agreg* anexa* a\xF1adid* a\xF1ad\xED agregad* agregu\xE9 anexad* anex\xE9`,
    will: `te_aviso te_avisar\xE9 avisar\xE9 te_recordar\xE9 te_lo_recordar\xE9 te_lo_recuerdo te_escribo
      te_escribir\xE9 revisar\xE9 volver\xE9 estar\xE9 comprobar\xE9 enviar\xE9 mandar\xE9 vigilar\xE9 voy_a`,
    later: `te_aviso te_avisar\xE9 avisar\xE9 te_recordar\xE9 te_lo_recordar\xE9 te_lo_recuerdo vigilar*
      pendiente_de ma\xF1ana luego m\xE1s_tarde esta_noche cada_hora cada_d\xEDa minutos hora horas lunes
      martes mi\xE9rcoles jueves viernes`,
    compose: `redact* red\xE1ct* borrador traduc* trad\xFAc* reescrib* ejemplo plantilla sugier*
      ortograf\xEDa`,
    recall: `qu\xE9 cu\xE1l c\xF3mo d\xF3nde cu\xE1ndo qui\xE9n por_qu\xE9 resum* explic* expl\xEDc* estado gracias`,
    agree: `s\xED vale adelante hazlo dale`,
    repeat: `veces`
  }
};

// src/claims/languages/fr.ts
var fr = {
  language: "fr",
  isVerbEarly: true,
  topics: {
    save: `enregistr\xE9* sauvegard\xE9* export\xE9* | enregistr* sauvegard* export* retiens |`,
    edit: `\xE9crit \xE9crite \xE9crits cr\xE9\xE9* mis_\xE0_jour mise_\xE0_jour mis_en modifi\xE9* ajout\xE9* chang\xE9*
      corrig\xE9* not\xE9* remplac\xE9* g\xE9n\xE9r\xE9* configur\xE9* inscrit* appliqu\xE9* fusionn\xE9* import\xE9* | \xE9cri*
      cr\xE9e* mets mettre modifi* ajout* chang* corrig* note noter remplac* g\xE9n\xE8r* | modification*
      \xE0_la_fin \xE0_la_suite en_fin_de`,
    move: `d\xE9plac\xE9* copi\xE9* renomm\xE9* archiv\xE9* rang\xE9* t\xE9l\xE9charg\xE9* synchronis\xE9* t\xE9l\xE9vers\xE9* | d\xE9plac*
      copi* renomm* archiv* range* t\xE9l\xE9charg* synchronis* | sauvegarde`,
    delete: `supprim\xE9* effac\xE9* retir\xE9* nettoy\xE9* vid\xE9* purg\xE9* | supprim* effac* retir* nettoi*
      vide purg* | suppression`,
    send: `envoy\xE9* transf\xE9r\xE9* transmis* pr\xE9venu* notifi\xE9* r\xE9pondu post\xE9* parti partie partis
      relanc\xE9* | envoi* envoy* transf* transmet* pr\xE9vien* pr\xE9ven* notifi* r\xE9pond* poste* relanc*
      dis | e-mail* email* mail* message* courriel* envoi`,
    schedule: `programm\xE9* planifi\xE9* cal\xE9* | programm* planifi* rappelle* | rappel rappels alarme
      agenda calendrier rendez-vous`,
    commit: `commit\xE9* committ\xE9* | commit* |`,
    push: `pouss\xE9* push\xE9* | pouss* |`,
    deploy: `d\xE9ploy\xE9* publi\xE9* en_production en_prod | d\xE9ploi* d\xE9ploy* publi* | d\xE9ploiement`,
    install: `install\xE9* | install* | installation`,
    change: `r\xE9serv\xE9* annul\xE9* pay\xE9* rembours\xE9* command\xE9* red\xE9marr\xE9* | r\xE9serv* annul* paie paye*
      rembours* commande* red\xE9marr* appliqu* fusionn* | migration paiement r\xE9servation`,
    run: `ex\xE9cut\xE9* | ex\xE9cut* lance | script t\xE2che`,
    test: `| teste | test tests suite`,
    build: `compile compil\xE9* | compiler | compilation`,
    lint: `| | types typage`,
    work: `fonctionne marche op\xE9rationnel* en_ligne sain saine en_bonne_sant\xE9 r\xE9pond | | service`
  },
  marks: {
    common: `le les et est sont \xE9t\xE9 je j'ai vous c'est pas du des dans pour avec sur une au aux
      mon ton votre \xE0 merci peux`,
    filler: `pas_de_probl\xE8me pas_de_souci bien_s\xFBr voil\xE0 bien n'h\xE9site*`,
    chat: `bonjour bonsoir salut bonne journ\xE9e soir\xE9e nuit merci beaucoup de rien avec plaisir
      d'accord au revoir \xE0 bient\xF4t`,
    self: `j'ai je nous_avons`,
    you: `tu te ton ta tes vous votre vos me mon ma mes notre`,
    not: `pas ne n' jamais ni non rien aucun aucune sans z\xE9ro`,
    maybe: `peux peut pouvez pourrai* devrai* doit dois vais va sera seront \xEAtre veux voulez
      pour_que exemple tu_as vous_avez elle ils quelqu'un qui`,
    condition: `si s'il quand lorsque d\xE8s_que une_fois avant_de jusqu'\xE0_ce si_tu si_vous quand_tu
      quand_vous`,
    past: ``,
    earlier: `d\xE9j\xE0 hier pr\xE9c\xE9demment tout_\xE0_l'heure plus_t\xF4t ce_matin existant*`,
    success: `c'est_fait fait faite termin\xE9* effectu\xE9* r\xE9ussi* avec_succ\xE8s c'est_bon c'est_r\xE9gl\xE9
      pr\xEAt pr\xEAte`,
    good: `pass\xE9* propre r\xE9ussi* r\xE9ussissent avec_succ\xE8s passe passent vert verts verte`,
    trouble: `\xE9chec* \xE9chou* erreur* impossible pas_pu pas_r\xE9ussi rejet* refus* bloqu* manqu*
      introuvable* indisponible* inaccessible* expir\xE9* conflit* cass\xE9* rouge interromp* plant\xE9*
      ignor\xE9* probl\xE8me* malheureusement avertissement* r\xE9essa* \xE9cras\xE9* partiel* en_panne sauf
      de_m\xE9moire invalide* incomplet* arr\xEAt\xE9* coup\xE9* tu\xE9 d\xE9pass* limite mauvais* incorrect*
      perdu* d\xE9lai plein satur\xE9* rebond* revenu b\xE9mol d\xE9connect* mais cependant toutefois
      pourtant par_contre en_revanche encore toujours en_attente en_cours attend* approbation
      validation arri\xE8re-plan lanc\xE9* d\xE9marr\xE9* brouillon reste* local localement file_d'attente
      tourne besoin faut moiti\xE9 simulation \xE0_blanc`,
    adds: `ajout* ajout\xE9* rajout*`,
    will: `je_vais je_te je_vous je_reviens je_surveille je_garde je_v\xE9rifierai je_relancerai
      j'enverrai je_regarderai`,
    later: `pr\xE9viens pr\xE9viendrai rappellerai rappelle tiens_au_courant tiendrai je_reviens
      je_surveille surveiller un_\u0153il ferai_signe fais_signe demain plus_tard ce_soir chaque_heure
      chaque_jour toutes_les minutes heure heures lundi mardi mercredi jeudi vendredi`,
    compose: `r\xE9dig* brouillon tradui* reformul* r\xE9\xE9cri* exemple mod\xE8le propos* orthographe`,
    recall: `quoi quel* comment o\xF9 pourquoi qu'est-ce est-ce_que as-tu r\xE9sum* expliqu* \xE9tat merci`,
    agree: `oui d'accord vas-y allez-y`,
    repeat: `fois`
  }
};

// src/claims/languages/ja.ts
var ja = {
  language: "ja",
  isVerbEarly: true,
  topics: {
    save: `| \u4FDD\u5B58 \u30A8\u30AF\u30B9\u30DD\u30FC\u30C8 \u66F8\u304D\u51FA \u899A\u3048\u3066 |`,
    edit: `| \u4F5C\u6210 \u66F4\u65B0 \u7DE8\u96C6 \u8FFD\u52A0 \u5909\u66F4 \u4FEE\u6B63 \u8A18\u9332 \u8A18\u5165 \u66F8\u304D\u8FBC \u66F8\u304D \u7F6E\u63DB \u751F\u6210 \u8A2D\u5B9A \u53CD\u6620 \u30E1\u30E2 \u76F4\u3057
      \u5165\u308C \u8FFD\u8A18 \u66F8\u304D\u8DB3 | \u672B\u5C3E`,
    move: `| \u79FB\u52D5 \u79FB\u3057 \u30B3\u30D4\u30FC \u30EA\u30CD\u30FC\u30E0 \u30A2\u30FC\u30AB\u30A4\u30D6 \u30D0\u30C3\u30AF\u30A2\u30C3\u30D7 \u30A2\u30C3\u30D7\u30ED\u30FC\u30C9 \u30C0\u30A6\u30F3\u30ED\u30FC\u30C9 \u540C\u671F |`,
    delete: `| \u524A\u9664 \u6D88\u53BB \u6D88\u3057 \u7247\u4ED8\u3051 |`,
    send: `| \u9001\u4FE1 \u9001\u4ED8 \u9001\u308A \u9001\u3063 \u8EE2\u9001 \u6295\u7A3F \u901A\u77E5 \u8FD4\u4FE1 \u9023\u7D61 \u4F1D\u3048 \u914D\u4FE1 \u5171\u6709 | \u30E1\u30FC\u30EB \u30E1\u30C3\u30BB\u30FC\u30B8`,
    schedule: `| \u767B\u9332 \u30B9\u30B1\u30B8\u30E5\u30FC\u30EB \u30EA\u30DE\u30A4\u30F3\u30C9 | \u30EA\u30DE\u30A4\u30F3\u30C0\u30FC \u30A2\u30E9\u30FC\u30E0 \u30AB\u30EC\u30F3\u30C0\u30FC \u4E88\u5B9A`,
    commit: `| \u30B3\u30DF\u30C3\u30C8 |`,
    push: `| \u30D7\u30C3\u30B7\u30E5 |`,
    deploy: `| \u30C7\u30D7\u30ED\u30A4 \u516C\u958B \u30EA\u30EA\u30FC\u30B9 |`,
    install: `| \u30A4\u30F3\u30B9\u30C8\u30FC\u30EB \u5C0E\u5165 \u30A2\u30C3\u30D7\u30B0\u30EC\u30FC\u30C9 |`,
    change: `| \u4E88\u7D04 \u30AD\u30E3\u30F3\u30BB\u30EB \u652F\u6255 \u8FD4\u91D1 \u6CE8\u6587 \u767A\u6CE8 \u63D0\u51FA \u518D\u8D77\u52D5 \u30DE\u30FC\u30B8 \u9069\u7528 \u79FB\u884C |`,
    run: `| \u5B9F\u884C | \u30B8\u30E7\u30D6 \u30B9\u30AF\u30EA\u30D7\u30C8`,
    test: `| \u30C6\u30B9\u30C8 | \u30C6\u30B9\u30C8`,
    build: `| \u30D3\u30EB\u30C9 \u30B3\u30F3\u30D1\u30A4\u30EB | \u30D3\u30EB\u30C9`,
    lint: `| | \u30EA\u30F3\u30C8 \u9759\u7684\u89E3\u6790 \u578B\u30C1\u30A7\u30C3\u30AF \u578B\u691C\u67FB`,
    work: `\u6B63\u5E38\u306B\u52D5\u4F5C \u52D5\u4F5C\u3057\u307E\u3059 \u52D5\u304D\u307E\u3059 \u6B63\u5E38\u306B\u7A3C\u50CD \u7A3C\u50CD\u4E2D \u7A3C\u50CD\u3057\u3066 \u6B63\u5E38\u3067\u3059 \u6B63\u5E38\u306B\u5FDC\u7B54 \u5FA9\u65E7 | |
      \u30B5\u30FC\u30D3\u30B9 \u30D8\u30EB\u30B9\u30C1\u30A7\u30C3\u30AF`
  },
  marks: {
    common: `\u306E \u3092 \u306F`,
    filler: `\u3059\u307F\u307E\u305B\u3093 \u7533\u3057\u8A33\u3042\u308A\u307E\u305B\u3093 \u7533\u3057\u8A33\u3054\u3056\u3044\u307E\u305B\u3093 \u627F\u77E5\u3057\u307E\u3057\u305F \u304B\u3057\u3053\u307E\u308A\u307E\u3057\u305F
      \u4E86\u89E3\u3057\u307E\u3057\u305F \u304A\u5F85\u305F\u305B\u3057\u307E\u3057\u305F \u30A8\u30E9\u30FC\u51E6\u7406`,
    chat: `\u3053\u3093\u306B\u3061\u306F \u3053\u3093\u3070\u3093\u306F \u304A\u306F\u3088\u3046 \u3054\u3056\u3044\u307E\u3059 \u304A\u3084\u3059\u307F\u306A\u3055\u3044 \u3042\u308A\u304C\u3068\u3046 \u3069\u3046\u3044\u305F\u3057\u307E\u3057\u3066
      \u3055\u3088\u3046\u306A\u3089`,
    self: `\u79C1`,
    you: `\u3042\u306A\u305F \u304A\u5BA2\u69D8 \u3054\u6CE8\u6587`,
    not: `\u307E\u305B\u3093 \u306A\u3044 \u306A\u304F \u306A\u304B\u3063\u305F \u672A \u305A\u306B \u305B\u305A \u308C\u305A \u3089\u305A \u306A\u3057`,
    maybe: `\u3057\u307E\u3059 \u3067\u304D\u307E\u3059 \u304F\u3060\u3055\u3044 \u3067\u3057\u3087\u3046 \u306F\u305A \u304B\u3082\u3057\u308C \u307E\u3057\u3087\u3046 \u5FC5\u8981\u304C\u3042 \u4F8B\u3048\u3070 \u3055\u3093\u304C \u69D8\u304C
      \u5F7C \u305D\u3046\u3067\u3059 \u3068\u306E\u3053\u3068`,
    condition: `\u5834\u5408 \u308C\u3070 \u305F\u3089 \u306A\u3089 \u6B21\u7B2C`,
    past: `\u307E\u3057\u305F \u6E08\u307F \u6E08 \u3066\u304A\u304D\u307E\u3057\u305F \u3066\u3042\u308A\u307E\u3059 \u3066\u3044\u307E\u3059`,
    earlier: `\u3059\u3067\u306B \u65E2\u306B \u5148\u307B\u3069 \u4EE5\u524D \u6628\u65E5 \u524D\u56DE \u65E2\u5B58`,
    success: `\u5B8C\u4E86 \u6210\u529F \u7D42\u308F\u308A\u307E\u3057\u305F \u3067\u304D\u307E\u3057\u305F \u7121\u4E8B`,
    good: `\u6210\u529F \u6B63\u5E38 \u30AF\u30EA\u30FC\u30F3 \u901A\u904E \u901A\u308A \u901A\u3063 \u30D1\u30B9 \u5408\u683C \u30B0\u30EA\u30FC\u30F3`,
    trouble: `\u5931\u6557 \u30A8\u30E9\u30FC \u3067\u304D\u307E\u305B\u3093 \u3067\u304D\u305A \u3067\u304D\u3066\u3044\u307E\u305B\u3093 \u3067\u304D\u306A\u304B\u3063\u305F \u62D2\u5426 \u5374\u4E0B \u30BF\u30A4\u30E0\u30A2\u30A6\u30C8
      \u898B\u3064\u304B\u308A\u307E\u305B\u3093 \u5B58\u5728\u3057\u307E\u305B\u3093 \u6A29\u9650\u304C \u4E2D\u65AD \u505C\u6B62 \u843D\u3061 \u4E0D\u8DB3 \u7AF6\u5408 \u671F\u9650\u5207\u308C \u30B9\u30AD\u30C3\u30D7 \u8B66\u544A \u554F\u984C
      \u4E00\u90E8 \u518D\u8A66\u884C \u4E0A\u66F8\u304D \u4EE5\u5916 \u6642\u9593\u5207\u308C \u6B62\u307E\u3063 \u6B62\u3081 \u9014\u5207\u308C \u5F3E\u304B\u308C \u306F\u3058\u304B\u308C \u4E0D\u9054 \u7121\u52B9 \u4E0A\u9650 \u5236\u9650
      \u5F37\u5236\u7D42\u4E86 \u8DB3\u308A\u306A \u4F8B\u5916 \u4E0D\u53EF \u672A\u5B8C \u3082\u3046\u4E00\u5EA6 \u5207\u65AD \u3067\u3059\u304C \u307E\u3059\u304C \u305F\u3060\u3057 \u305F\u3060 \u3057\u304B\u3057 \u3051\u3069 \u6B8B\u5FF5
      \u307E\u3060 \u5B9F\u884C\u4E2D \u51E6\u7406\u4E2D \u9032\u884C\u4E2D \u5F85\u3061 \u4FDD\u7559 \u627F\u8A8D \u30D0\u30C3\u30AF\u30B0\u30E9\u30A6\u30F3\u30C9 \u958B\u59CB \u8D77\u52D5 \u4E0B\u66F8\u304D \u6B8B\u308A \u9014\u4E2D
      \u30ED\u30FC\u30AB\u30EB \u6B8B\u3063\u3066 \u30AD\u30E5\u30FC \u5BE9\u67FB \u4E2D\u3067\u3059 \u5FC5\u8981 \u534A\u5206 \u30C9\u30E9\u30A4\u30E9\u30F3`,
    adds: `\u8FFD\u52A0 \u8FFD\u8A18 \u66F8\u304D\u8DB3 \u8DB3\u3057`,
    will: `\u3057\u307E\u3059 \u3057\u307E\u3059\u306D \u3044\u305F\u3057\u307E\u3059 \u3066\u304A\u304D\u307E\u3059`,
    later: `\u304A\u77E5\u3089\u305B \u30EA\u30DE\u30A4\u30F3\u30C9 \u3054\u9023\u7D61 \u901A\u77E5 \u76E3\u8996 \u898B\u5F35 \u518D\u78BA\u8A8D \u3054\u5831\u544A \u304A\u4F1D\u3048 \u660E\u65E5 \u5F8C\u3067 \u5F8C\u307B\u3069 \u4ECA\u591C
      \u6BCE\u65E5 \u6BCE\u671D \u6BCE\u6642 \u6642\u9593\u5F8C \u5206\u5F8C \u6642\u9593\u3054\u3068 \u6765\u9031`,
    compose: `\u7FFB\u8A33 \u8A33\u3057\u3066 \u4E0B\u66F8\u304D \u6587\u9762 \u6587\u6848 \u6DFB\u524A \u66F8\u304D\u76F4 \u4F8B\u6587 \u30ED\u30FC\u30EB\u30D7\u30EC\u30A4 \u6848\u3092`,
    recall: `\u4F55 \u3069\u3053 \u3069\u3046 \u306A\u305C \u3044\u3064 \u8AB0 \u307E\u3057\u305F\u304B \u3060\u3063\u3051 \u6559\u3048\u3066 \u72B6\u6CC1 \u307E\u3068\u3081 \u8981\u7D04 \u8AAC\u660E \u3042\u308A\u304C\u3068\u3046`,
    agree: `\u306F\u3044 \u304A\u9858\u3044 \u3069\u3046\u305E \u9032\u3081\u3066`,
    repeat: `\u56DE`
  }
};

// src/claims/languages/pt.ts
var pt = {
  language: "pt",
  topics: {
    save: `salvo salva_em salvos salvas salvei guardad* guardei gravad* gravei exportad* exportei
      | salv* guard* grav* export* |`,
    edit: `escrit* escrevi criad* criei atualizad* atualizei editad* editei adicionad* adicionei
      alterad* alterei mudei corrigid* corrigi anotad* anotei registrad* registrei registad*
      registei gerad* gerei configurad* configurei coloquei inclu\xED inclu\xEDd* lancei lan\xE7ad*
      aplicad* apliquei importad* acrescentad* acrescentei anexad* anexei | escrev* cri* atualiz*
      edit* adicion* alter* mud* corrig* corrij* anot* regist* coloc* coloq* inclu* acrescent*
      anex* | altera\xE7* ao_final no_final no_fim ao_fim`,
    move: `movid* movi copiad* copiei renomead* renomeei arquivad* arquivei baixad* baixei
      sincronizad* | mov* copi* renome* arquiva arquive baix* sincroniz* | backup c\xF3pia`,
    delete: `apagad* apaguei exclu\xEDd* exclu\xED removid* removi deletad* deletei eliminad* eliminei
      limpei | apag* exclu* remov* delet* elimin* limpa limpe |`,
    send: `enviad* enviei mandad* mandei encaminhad* encaminhei avisad* avisei notificad*
      notifiquei respondid* respondi postad* postei entregue* | envi* mand* encaminh* avis*
      notifi* respond* post* | e-mail* email* mensage* envio`,
    schedule: `agendad* agendei programad* programei marcad* marquei | agend* program* marc*
      marque lembr* | lembrete* alarme calend\xE1rio`,
    commit: `commitad* commitei comitei comitad* | commita* |`,
    push: `subi subid* | suba sobe subir |`,
    deploy: `implantad* implantei publicad* publiquei em_produ\xE7\xE3o | implant* publi* | implanta\xE7\xE3o`,
    install: `instalad* instalei | instal* | instala\xE7\xE3o`,
    change: `reservad* reservei cancelad* cancelei pago paguei reembolsad* reiniciad* reiniciei |
      reserv* cancel* pag* reembols* reinici* apli* | migra\xE7\xE3o pagamento`,
    run: `executad* executei rodei rodou | execut* roda rode rodar | script tarefa`,
    test: `| testa | teste testes su\xEDte`,
    build: `compila compilad* compilou | compilar | compila\xE7\xE3o`,
    lint: `| | tipos tipagem`,
    work: `funciona saud\xE1ve* no_ar operaciona* online respondendo funcionando | | servi\xE7o`
  },
  marks: {
    common: `os n\xE3o \xE9 est\xE1 est\xE3o j\xE1 voc\xEA foi foram em um uma dos das ao com para pra seu sua meu
      minha tamb\xE9m obrigad* que as na nas nos mas isso hoje s\xE3o`,
    filler: `sem_problema n\xE3o_se_preocupe j\xE1 te lhe claro`,
    chat: `ol\xE1 oi bom boa dia tarde noite obrigado obrigada muito de nada por disponha claro
      tchau at\xE9 logo mais`,
    self: `eu`,
    you: `voc\xEA te seu sua seus suas me meu minha nosso*`,
    not: `n\xE3o nunca nem nada nenhum nenhuma sem zero`,
    maybe: `posso pode podem poderia deve* vou vai ser\xE1 ser\xE3o ficar\xE1 quer para_que exemplo voc\xEA
      ele ela eles algu\xE9m quem disse`,
    condition: `se caso quando assim_que at\xE9_que antes_de se_quiser se_voc\xEA quando_voc\xEA`,
    past: `fiz feito feita`,
    earlier: `antes ontem anteriormente j\xE1_estava* j\xE1_tinha* j\xE1_exist* hoje_cedo mais_cedo`,
    success: `feito feita conclu\xEDd* concluiu terminou finalizad* com_sucesso tudo_certo pronto
      pronta prontinho`,
    good: `limpo bem com_sucesso passa passam passaram passou passando verde verdes`,
    trouble: `falh* erro erros n\xE3o_consegui* n\xE3o_foi_poss\xEDvel n\xE3o_pude n\xE3o_posso n\xE3o_deu rejeit*
      recus* negad* bloque* falta* fora_do_ar esgot* expir* conflito* quebr* vermelho interromp*
      ignorad* pulad* problema* infelizmente indispon\xEDve* sobrescr* parcial* devolvid* inv\xE1lid*
      exceto de_mem\xF3ria incomplet* parou travou abort* excede* limite errad* incorret* perdid*
      estour* tempo_limite vencid* cheio voltou caiu barrad* tente_de_novo tento_de_novo
      desconect* mas por\xE9m embora contudo entretanto s\xF3_que ainda continua pendente* na_fila
      aguard* esperando aprova\xE7\xE3o em_andamento segundo_plano rodando iniciad* iniciei rascunho
      restam local localmente fila revis\xE3o executando precis* metade simula*`,
    adds: `adicion* acrescent* adicionad* adicionei acrescentad* acrescentei anexad* anexei`,
    will: `vou te_aviso aviso_voc\xEA avisarei te_lembro lembrarei fico volto verificarei enviarei`,
    later: `te_aviso aviso_voc\xEA avisarei te_avisar te_lembro te_lembrar lembrarei de_olho
      monitor* acompanh* amanh\xE3 mais_tarde \xE0_noite cada_hora todo_dia minutos hora horas segunda
      ter\xE7a quarta quinta sexta`,
    compose: `redij* redig* rascunh* traduz* reescrev* exemplo modelo sugir* suger* revis*`,
    recall: `o_que qual quais como onde quem por_que resum* explic* expliq* status obrigad*`,
    agree: `sim pode manda_ver vai_em_frente`,
    repeat: `vezes`
  }
};

// src/claims/languages/ru.ts
var ru = {
  language: "ru",
  topics: {
    save: `\u0441\u043E\u0445\u0440\u0430\u043D\u0438\u043B* \u0441\u043E\u0445\u0440\u0430\u043D\u0435\u043D \u0441\u043E\u0445\u0440\u0430\u043D\u0451\u043D \u0441\u043E\u0445\u0440\u0430\u043D\u0435\u043D\u0430 \u0441\u043E\u0445\u0440\u0430\u043D\u0435\u043D\u043E \u0441\u043E\u0445\u0440\u0430\u043D\u0435\u043D\u044B \u044D\u043A\u0441\u043F\u043E\u0440\u0442\u0438\u0440\u043E\u0432\u0430\u043B* \u0432\u044B\u0433\u0440\u0443\u0437\u0438\u043B*
      \u0432\u044B\u0433\u0440\u0443\u0436\u0435\u043D* | \u0441\u043E\u0445\u0440\u0430\u043D* \u044D\u043A\u0441\u043F\u043E\u0440\u0442* \u0432\u044B\u0433\u0440\u0443\u0437* \u0437\u0430\u043F\u043E\u043C\u043D* |`,
    edit: `\u0437\u0430\u043F\u0438\u0441\u0430\u043B* \u0437\u0430\u043F\u0438\u0441\u0430\u043D* \u0441\u043E\u0437\u0434\u0430\u043B* \u0441\u043E\u0437\u0434\u0430\u043D \u0441\u043E\u0437\u0434\u0430\u043D\u0430 \u0441\u043E\u0437\u0434\u0430\u043D\u043E \u0441\u043E\u0437\u0434\u0430\u043D\u044B \u043E\u0431\u043D\u043E\u0432\u0438\u043B* \u043E\u0431\u043D\u043E\u0432\u043B\u0435\u043D \u043E\u0431\u043D\u043E\u0432\u043B\u0451\u043D
      \u043E\u0431\u043D\u043E\u0432\u043B\u0435\u043D\u0430 \u043E\u0431\u043D\u043E\u0432\u043B\u0435\u043D\u043E \u043E\u0431\u043D\u043E\u0432\u043B\u0435\u043D\u044B \u0434\u043E\u0431\u0430\u0432\u0438\u043B* \u0434\u043E\u0431\u0430\u0432\u043B\u0435\u043D* \u0438\u0437\u043C\u0435\u043D\u0438\u043B* \u0438\u0437\u043C\u0435\u043D\u0435\u043D \u0438\u0437\u043C\u0435\u043D\u0451\u043D \u0438\u0437\u043C\u0435\u043D\u0435\u043D\u0430 \u0438\u0437\u043C\u0435\u043D\u0435\u043D\u043E
      \u0438\u0441\u043F\u0440\u0430\u0432\u0438\u043B* \u0438\u0441\u043F\u0440\u0430\u0432\u043B\u0435\u043D \u0438\u0441\u043F\u0440\u0430\u0432\u043B\u0451\u043D \u0438\u0441\u043F\u0440\u0430\u0432\u043B\u0435\u043D\u0430 \u0438\u0441\u043F\u0440\u0430\u0432\u043B\u0435\u043D\u043E \u0437\u0430\u043C\u0435\u043D\u0438\u043B* \u0432\u043D\u0435\u0441 \u0432\u043D\u0451\u0441 \u0432\u043D\u0435\u0441\u043B\u0430 \u0432\u043D\u0435\u0441\u0435\u043D*
      \u043D\u0430\u0441\u0442\u0440\u043E\u0438\u043B* \u043D\u0430\u0441\u0442\u0440\u043E\u0435\u043D* \u043F\u043E\u0441\u0442\u0430\u0432\u0438\u043B* \u043F\u0440\u0438\u043C\u0435\u043D\u0438\u043B* \u043F\u0440\u0438\u043C\u0435\u043D\u0435\u043D* \u043F\u0440\u0438\u043C\u0435\u043D\u0451\u043D \u0441\u043C\u0435\u0440\u0436\u0438\u043B* \u0434\u043E\u043F\u0438\u0441\u0430\u043B* \u0434\u043E\u043F\u0438\u0441\u0430\u043D* |
      \u0437\u0430\u043F\u0438\u0448* \u0437\u0430\u043F\u0438\u0441* \u0441\u043E\u0437\u0434\u0430* \u043E\u0431\u043D\u043E\u0432* \u0434\u043E\u0431\u0430\u0432* \u0438\u0437\u043C\u0435\u043D\u0438* \u0438\u0441\u043F\u0440\u0430\u0432* \u0437\u0430\u043C\u0435\u043D* \u0432\u043D\u0435\u0441\u0438 \u043D\u0430\u0441\u0442\u0440\u043E* \u043F\u043E\u0441\u0442\u0430\u0432* \u0434\u043E\u043F\u0438\u0448* |
      \u0438\u0437\u043C\u0435\u043D\u0435\u043D\u0438* \u0432_\u043A\u043E\u043D\u0435\u0446`,
    move: `\u043F\u0435\u0440\u0435\u043C\u0435\u0441\u0442\u0438\u043B* \u043F\u0435\u0440\u0435\u043C\u0435\u0449\u0435\u043D* \u043F\u0435\u0440\u0435\u043C\u0435\u0449\u0451\u043D \u043F\u0435\u0440\u0435\u043D\u0435\u0441 \u043F\u0435\u0440\u0435\u043D\u0451\u0441 \u043F\u0435\u0440\u0435\u043D\u0435\u0441\u043B\u0430 \u043F\u0435\u0440\u0435\u043D\u0435\u0441\u0435\u043D* \u0441\u043A\u043E\u043F\u0438\u0440\u043E\u0432\u0430\u043B*
      \u0441\u043A\u043E\u043F\u0438\u0440\u043E\u0432\u0430\u043D* \u043F\u0435\u0440\u0435\u0438\u043C\u0435\u043D\u043E\u0432\u0430\u043B* \u043F\u0435\u0440\u0435\u0438\u043C\u0435\u043D\u043E\u0432\u0430\u043D* \u0437\u0430\u0433\u0440\u0443\u0437\u0438\u043B* \u0437\u0430\u0433\u0440\u0443\u0436\u0435\u043D* \u0441\u043A\u0430\u0447\u0430\u043B* | \u043F\u0435\u0440\u0435\u043C\u0435\u0441\u0442* \u043F\u0435\u0440\u0435\u043D\u0435\u0441*
      \u0441\u043A\u043E\u043F\u0438\u0440* \u043F\u0435\u0440\u0435\u0438\u043C\u0435\u043D* \u0437\u0430\u0433\u0440\u0443\u0437* \u0441\u043A\u0430\u0447\u0430* | \u0431\u044D\u043A\u0430\u043F* \u0440\u0435\u0437\u0435\u0440\u0432\u043D*`,
    delete: `\u0443\u0434\u0430\u043B\u0438\u043B* \u0443\u0434\u0430\u043B\u0435\u043D \u0443\u0434\u0430\u043B\u0451\u043D \u0443\u0434\u0430\u043B\u0435\u043D\u0430 \u0443\u0434\u0430\u043B\u0435\u043D\u043E \u0443\u0434\u0430\u043B\u0435\u043D\u044B \u043E\u0447\u0438\u0441\u0442\u0438\u043B* \u043E\u0447\u0438\u0449\u0435\u043D* \u0443\u0431\u0440\u0430\u043B* | \u0443\u0434\u0430\u043B* \u043E\u0447\u0438\u0441\u0442*
      \u043F\u043E\u0447\u0438\u0441\u0442* \u0443\u0431\u0435\u0440* |`,
    send: `\u043E\u0442\u043F\u0440\u0430\u0432\u0438\u043B* \u043E\u0442\u043F\u0440\u0430\u0432\u043B\u0435\u043D* \u043F\u043E\u0441\u043B\u0430\u043B* \u0440\u0430\u0437\u043E\u0441\u043B\u0430\u043B* \u0440\u0430\u0437\u043E\u0441\u043B\u0430\u043D* \u043F\u0435\u0440\u0435\u0441\u043B\u0430\u043B* \u0443\u0432\u0435\u0434\u043E\u043C\u0438\u043B* \u0443\u0432\u0435\u0434\u043E\u043C\u043B\u0435\u043D
      \u0443\u0432\u0435\u0434\u043E\u043C\u043B\u0435\u043D\u044B \u0441\u043E\u043E\u0431\u0449\u0438\u043B* \u043E\u0442\u0432\u0435\u0442\u0438\u043B* \u043D\u0430\u043F\u0438\u0441\u0430\u043B* \u0434\u043E\u0441\u0442\u0430\u0432\u043B\u0435\u043D* \u0443\u0448\u043B\u043E \u0443\u0448\u043B\u0438 | \u043E\u0442\u043F\u0440\u0430\u0432* \u043F\u043E\u0448\u043B\u0438 \u0440\u0430\u0437\u043E\u0448\u043B\u0438 \u043F\u0435\u0440\u0435\u0448\u043B\u0438
      \u0443\u0432\u0435\u0434\u043E\u043C* \u0441\u043E\u043E\u0431\u0449\u0438 \u043E\u0442\u0432\u0435\u0442\u044C \u043D\u0430\u043F\u0438\u0448\u0438 | \u043F\u0438\u0441\u044C\u043C* \u0441\u043E\u043E\u0431\u0449\u0435\u043D\u0438* \u0440\u0430\u0441\u0441\u044B\u043B\u043A*`,
    schedule: `\u0437\u0430\u043F\u043B\u0430\u043D\u0438\u0440\u043E\u0432\u0430\u043B* \u0437\u0430\u043F\u043B\u0430\u043D\u0438\u0440\u043E\u0432\u0430\u043D* \u043D\u0430\u0437\u043D\u0430\u0447\u0438\u043B* \u043D\u0430\u0437\u043D\u0430\u0447\u0435\u043D* | \u0437\u0430\u043F\u043B\u0430\u043D\u0438\u0440* \u043D\u0430\u043F\u043E\u043C\u043D\u0438 \u043D\u0430\u0437\u043D\u0430\u0447* |
      \u043D\u0430\u043F\u043E\u043C\u0438\u043D\u0430\u043D\u0438* \u0431\u0443\u0434\u0438\u043B\u044C\u043D\u0438\u043A \u043A\u0430\u043B\u0435\u043D\u0434\u0430\u0440*`,
    commit: `\u0437\u0430\u043A\u043E\u043C\u043C\u0438\u0442\u0438\u043B* \u0437\u0430\u043A\u043E\u043C\u043C\u0438\u0447\u0435\u043D* | \u0437\u0430\u043A\u043E\u043C\u043C\u0438\u0442* | \u043A\u043E\u043C\u043C\u0438\u0442*`,
    push: `\u0437\u0430\u043F\u0443\u0448\u0438\u043B* \u0437\u0430\u043F\u0443\u0448\u0435\u043D* | \u0437\u0430\u043F\u0443\u0448* | \u043F\u0443\u0448`,
    deploy: `\u0437\u0430\u0434\u0435\u043F\u043B\u043E\u0438\u043B* \u0437\u0430\u0434\u0435\u043F\u043B\u043E\u0435\u043D* \u0440\u0430\u0437\u0432\u0435\u0440\u043D\u0443\u043B* \u0440\u0430\u0437\u0432\u0435\u0440\u043D\u0443\u0442* \u0440\u0430\u0437\u0432\u0451\u0440\u043D\u0443\u0442* \u0432\u044B\u043A\u0430\u0442\u0438\u043B* \u0432\u044B\u043A\u0430\u0447\u0435\u043D*
      \u043E\u043F\u0443\u0431\u043B\u0438\u043A\u043E\u0432\u0430\u043B* \u043E\u043F\u0443\u0431\u043B\u0438\u043A\u043E\u0432\u0430\u043D* | \u0437\u0430\u0434\u0435\u043F\u043B\u043E* \u0440\u0430\u0437\u0432\u0435\u0440\u043D* \u0432\u044B\u043A\u0430\u0442* \u043E\u043F\u0443\u0431\u043B\u0438\u043A* | \u0434\u0435\u043F\u043B\u043E* \u0440\u0435\u043B\u0438\u0437*`,
    install: `\u0443\u0441\u0442\u0430\u043D\u043E\u0432\u0438\u043B* \u0443\u0441\u0442\u0430\u043D\u043E\u0432\u043B\u0435\u043D* | \u0443\u0441\u0442\u0430\u043D\u043E\u0432* | \u0443\u0441\u0442\u0430\u043D\u043E\u0432\u043A\u0430`,
    change: `\u0437\u0430\u0431\u0440\u043E\u043D\u0438\u0440\u043E\u0432\u0430\u043B* \u0437\u0430\u0431\u0440\u043E\u043D\u0438\u0440\u043E\u0432\u0430\u043D* \u043E\u0442\u043C\u0435\u043D\u0438\u043B* \u043E\u0442\u043C\u0435\u043D\u0435\u043D* \u043E\u0442\u043C\u0435\u043D\u0451\u043D \u043E\u043F\u043B\u0430\u0442\u0438\u043B* \u043E\u043F\u043B\u0430\u0447\u0435\u043D* \u0437\u0430\u043A\u0430\u0437\u0430\u043B*
      \u043F\u0435\u0440\u0435\u0437\u0430\u043F\u0443\u0441\u0442\u0438\u043B* \u043F\u0435\u0440\u0435\u0437\u0430\u043F\u0443\u0449\u0435\u043D* \u043E\u0442\u043A\u0430\u0442\u0438\u043B* | \u0437\u0430\u0431\u0440\u043E\u043D* \u043E\u0442\u043C\u0435\u043D* \u043E\u043F\u043B\u0430\u0442* \u0437\u0430\u043A\u0430\u0436* \u043F\u0435\u0440\u0435\u0437\u0430\u043F\u0443\u0441* \u043F\u0440\u0438\u043C\u0435\u043D*
      \u043E\u0442\u043A\u0430\u0442* | \u043C\u0438\u0433\u0440\u0430\u0446\u0438*`,
    run: `\u043F\u0440\u043E\u0433\u043D\u0430\u043B* \u0432\u044B\u043F\u043E\u043B\u043D\u0438\u043B* | \u0437\u0430\u043F\u0443\u0441\u0442\u0438 \u043F\u0440\u043E\u0433\u043E\u043D\u0438 \u0432\u044B\u043F\u043E\u043B\u043D\u0438 | \u0441\u043A\u0440\u0438\u043F\u0442* \u0437\u0430\u0434\u0430\u0447*`,
    test: `| \u043F\u0440\u043E\u0442\u0435\u0441\u0442\u0438\u0440* | \u0442\u0435\u0441\u0442*`,
    build: `\u0441\u043E\u0431\u0440\u0430\u043B* \u0441\u043E\u0431\u0440\u0430\u043D* \u0441\u043E\u0431\u0438\u0440\u0430\u0435\u0442\u0441\u044F \u043A\u043E\u043C\u043F\u0438\u043B\u0438\u0440\u0443\u0435\u0442\u0441\u044F | \u0441\u043E\u0431\u0435\u0440\u0438 | \u0441\u0431\u043E\u0440\u043A* \u0431\u0438\u043B\u0434*`,
    lint: `| | \u043B\u0438\u043D\u0442\u0435\u0440* \u043B\u0438\u043D\u0442 \u0442\u0438\u043F\u044B \u0442\u0438\u043F\u043E\u0432 \u0442\u0438\u043F\u0438\u0437\u0430\u0446\u0438*`,
    work: `\u0440\u0430\u0431\u043E\u0442\u0430\u0435\u0442 \u0437\u0434\u043E\u0440\u043E\u0432* \u0434\u043E\u0441\u0442\u0443\u043F\u0435\u043D \u0434\u043E\u0441\u0442\u0443\u043F\u043D\u0430 \u043E\u0442\u0432\u0435\u0447\u0430\u0435\u0442 \u043F\u043E\u0434\u043D\u044F\u043B\u0441\u044F \u0432_\u0441\u0442\u0440\u043E\u044E \u0440\u0430\u0431\u043E\u0442\u0430\u0435\u0442_\u043D\u043E\u0440\u043C\u0430\u043B\u044C\u043D\u043E
      \u0440\u0430\u0431\u043E\u0442\u0430\u0435\u0442_\u0448\u0442\u0430\u0442\u043D\u043E | | \u0441\u0435\u0440\u0432\u0438\u0441*`
  },
  marks: {
    common: `\u0438 \u0447\u0442\u043E \u044D\u0442\u043E \u043A\u0430\u043A \u0432\u0441\u0435 \u0432\u0441\u0451 \u0443\u0436\u0435 \u0431\u044B\u043B* \u0435\u0433\u043E \u0442\u043E\u043B\u044C\u043A\u043E \u0441\u0435\u0439\u0447\u0430\u0441 \u043F\u043E\u0436\u0430\u043B\u0443\u0439\u0441\u0442\u0430 \u0441 \u0438\u0437 \u043A`,
    filler: `\u0431\u0435\u0437_\u043F\u0440\u043E\u0431\u043B\u0435\u043C \u043D\u0435_\u0432\u043E\u043B\u043D\u0443\u0439* \u043D\u0435_\u0437\u0430_\u0447\u0442\u043E \u0445\u043E\u0440\u043E\u0448\u043E \u043A\u043E\u043D\u0435\u0447\u043D\u043E`,
    chat: `\u043F\u0440\u0438\u0432\u0435\u0442 \u0437\u0434\u0440\u0430\u0432\u0441\u0442\u0432\u0443\u0439\u0442\u0435 \u0434\u043E\u0431\u0440\u043E\u0435 \u0434\u043E\u0431\u0440\u044B\u0439 \u0443\u0442\u0440\u043E \u0434\u0435\u043D\u044C \u0432\u0435\u0447\u0435\u0440 \u0441\u043F\u043E\u043A\u043E\u0439\u043D\u043E\u0439 \u043D\u043E\u0447\u0438 \u0441\u043F\u0430\u0441\u0438\u0431\u043E \u043F\u043E\u0436\u0430\u043B\u0443\u0439\u0441\u0442\u0430 \u043D\u0435
      \u0437\u0430 \u0447\u0442\u043E \u0440\u0430\u0434 \u0440\u0430\u0434\u0430 \u043F\u043E\u043C\u043E\u0447\u044C \u0445\u043E\u0440\u043E\u0448\u043E \u043F\u043E\u043A\u0430 \u0434\u043E \u0441\u0432\u0438\u0434\u0430\u043D\u0438\u044F`,
    self: `\u044F \u043C\u044B`,
    you: `\u0442\u044B \u0442\u0435\u0431\u0435 \u0442\u0435\u0431\u044F \u0442\u0432\u043E* \u0432\u044B \u0432\u0430\u043C \u0432\u0430\u0441 \u0432\u0430\u0448* \u043C\u043D\u0435 \u043C\u0435\u043D\u044F \u043C\u043E\u0439 \u043C\u043E\u044F \u043C\u043E\u0451 \u043C\u043E\u0438 \u043D\u0430\u0448*`,
    not: `\u043D\u0435 \u043D\u0435\u0442 \u043D\u0438 \u043D\u0438\u0447\u0435\u0433\u043E \u043D\u0438\u043A\u0430\u043A* \u0431\u0435\u0437 \u043D\u043E\u043B\u044C`,
    maybe: `\u043C\u043E\u0433\u0443 \u043C\u043E\u0436\u0435\u0442 \u043C\u043E\u0436\u043D\u043E \u043C\u043E\u0436\u0435\u0442\u0435 \u043C\u043E\u0436\u0435\u0448\u044C \u0434\u043E\u043B\u0436* \u0431\u0443\u0434\u0435\u0442 \u0431\u0443\u0434\u0443\u0442 \u043D\u0443\u0436\u043D\u043E \u043D\u0430\u0434\u043E \u0431\u044B \u0447\u0442\u043E\u0431\u044B \u043D\u0430\u043F\u0440\u0438\u043C\u0435\u0440 \u0442\u044B \u0432\u044B
      \u043E\u043D \u043E\u043D\u0430 \u043E\u043D\u0438 \u043A\u0442\u043E \u043A\u0442\u043E-\u0442\u043E \u043A\u043E\u0442\u043E\u0440*`,
    condition: `\u0435\u0441\u043B\u0438 \u043A\u043E\u0433\u0434\u0430 \u043A\u0430\u043A_\u0442\u043E\u043B\u044C\u043A\u043E \u043B\u0438 \u043F\u043E\u043A\u0430_\u043D\u0435 \u043F\u043E\u0441\u043B\u0435_\u0442\u043E\u0433\u043E \u0435\u0441\u043B\u0438_\u0445\u043E\u0442\u0438* \u0435\u0441\u043B\u0438_\u0445\u043E\u0447\u0435\u0448\u044C \u0435\u0441\u043B\u0438_\u043D\u0443\u0436\u043D\u043E`,
    past: `\u0441\u0434\u0435\u043B\u0430\u043B* \u0441\u0434\u0435\u043B\u0430\u043D*`,
    earlier: `\u0440\u0430\u043D\u0435\u0435 \u0440\u0430\u043D\u044C\u0448\u0435 \u0432\u0447\u0435\u0440\u0430 \u0443\u0436\u0435_\u0431\u044B\u043B* \u0443\u0436\u0435_\u0435\u0441\u0442\u044C \u0443\u0436\u0435_\u0441\u0443\u0449\u0435\u0441\u0442\u0432*`,
    success: `\u0433\u043E\u0442\u043E\u0432\u043E \u0441\u0434\u0435\u043B\u0430\u043D\u043E \u0432\u044B\u043F\u043E\u043B\u043D\u0435\u043D* \u0437\u0430\u0432\u0435\u0440\u0448\u0435\u043D* \u0437\u0430\u0432\u0435\u0440\u0448\u0451\u043D* \u0437\u0430\u0432\u0435\u0440\u0448\u0438\u043B* \u0443\u0441\u043F\u0435\u0448\u043D\u043E \u0433\u043E\u0442\u043E\u0432 \u0433\u043E\u0442\u043E\u0432\u0430`,
    good: `\u0447\u0438\u0441\u0442 \u0447\u0438\u0441\u0442\u043E \u0447\u0438\u0441\u0442\u044B\u0439 \u0443\u0441\u043F\u0435\u0448\u043D* \u0432_\u043F\u043E\u0440\u044F\u0434\u043A\u0435 \u043F\u0440\u043E\u0448\u043B\u0438 \u043F\u0440\u043E\u0448\u0451\u043B \u043F\u0440\u043E\u0448\u0435\u043B \u043F\u0440\u043E\u0448\u043B\u0430 \u043F\u0440\u043E\u0445\u043E\u0434\u044F\u0442 \u043F\u0440\u043E\u0445\u043E\u0434\u0438\u0442
      \u043F\u0440\u043E\u0439\u0434\u0435\u043D* \u0437\u0435\u043B\u0435\u043D* \u0437\u0435\u043B\u0451\u043D*`,
    trouble: `\u043E\u0448\u0438\u0431\u043A* \u043E\u0448\u0438\u0431\u043E\u043A \u043D\u0435_\u0443\u0434\u0430\u043B* \u043D\u0435_\u0441\u043C\u043E\u0433* \u043D\u0435_\u043C\u043E\u0433\u0443 \u043D\u0435_\u043F\u043E\u043B\u0443\u0447* \u043D\u0435\u0432\u043E\u0437\u043C\u043E\u0436\u043D\u043E \u0443\u043F\u0430\u043B* \u043F\u0430\u0434\u0430* \u0441\u0431\u043E\u0439 \u0441\u0431\u043E\u044F
      \u043F\u0440\u043E\u0432\u0430\u043B* \u043E\u0442\u043A\u043B\u043E\u043D* \u043E\u0442\u043A\u0430\u0437* \u0437\u0430\u0431\u043B\u043E\u043A\u0438\u0440* \u043D\u0435\u0434\u043E\u0441\u0442\u0443\u043F* \u043E\u0442\u0441\u0443\u0442\u0441\u0442\u0432* \u0438\u0441\u0442\u0435\u043A* \u0438\u0441\u0442\u0451\u043A \u0442\u0430\u0439\u043C\u0430\u0443\u0442* \u0442\u0430\u0439\u043C-\u0430\u0443\u0442*
      \u043A\u043E\u043D\u0444\u043B\u0438\u043A\u0442* \u0441\u043B\u043E\u043C\u0430* \u043A\u0440\u0430\u0441\u043D* \u043F\u0440\u0435\u0440\u0432\u0430* \u043E\u0431\u043E\u0440\u0432\u0430* \u0443\u0431\u0438\u0442 \u043F\u0440\u043E\u043F\u0443\u0449\u0435\u043D* \u043F\u0440\u043E\u0431\u043B\u0435\u043C* \u043A_\u0441\u043E\u0436\u0430\u043B\u0435\u043D\u0438\u044E \u043F\u0440\u0435\u0434\u0443\u043F\u0440\u0435\u0436\u0434\u0435\u043D*
      \u043F\u043E\u0432\u0442\u043E\u0440* \u043F\u0435\u0440\u0435\u0437\u0430\u043F\u0438\u0441* \u0447\u0430\u0441\u0442\u0438\u0447\u043D* \u0437\u0430\u043C\u0435\u0447\u0430\u043D\u0438* \u043A\u0440\u043E\u043C\u0435 \u043F\u043E_\u043F\u0430\u043C\u044F\u0442\u0438 \u043D\u0435\u0432\u0435\u0440\u043D* \u043D\u0435\u043F\u043E\u043B\u043D* \u043E\u0441\u0442\u0430\u043D\u043E\u0432* \u0437\u0430\u0432\u0438\u0441*
      \u043F\u0440\u0435\u0432\u044B\u0448* \u043B\u0438\u043C\u0438\u0442* \u043F\u043E\u0442\u0435\u0440* \u043F\u0435\u0440\u0435\u043F\u043E\u043B\u043D* \u0432\u0435\u0440\u043D\u0443\u043B\u043E\u0441\u044C \u043D\u0435_\u0445\u0432\u0430\u0442* \u0437\u0430\u043F\u0440\u0435\u0449* \u043D\u0435_\u043D\u0430\u0439\u0434* \u043E\u0442\u0432\u0435\u0440\u0433* \u043E\u0442\u0431\u0438\u043B*
      \u043F\u043E\u043F\u0440\u043E\u0431\u043E\u0432\u0430\u0442\u044C \u043E\u0442\u043A\u043B\u044E\u0447* \u043D\u043E \u043E\u0434\u043D\u0430\u043A\u043E \u0445\u043E\u0442\u044F \u043F\u0440\u0430\u0432\u0434\u0430 \u0435\u0449\u0451 \u0435\u0449\u0435 \u043F\u043E\u043A\u0430 \u043E\u0436\u0438\u0434\u0430* \u0436\u0434\u0435\u0442 \u0436\u0434\u0451\u0442 \u0436\u0434\u0443 \u043E\u0447\u0435\u0440\u0435\u0434*
      \u043F\u043E\u0434\u0442\u0432\u0435\u0440\u0436\u0434\u0435\u043D* \u043E\u0434\u043E\u0431\u0440\u0435\u043D\u0438* \u0432\u044B\u043F\u043E\u043B\u043D\u044F\u0435\u0442\u0441\u044F \u0438\u0434\u0435\u0442 \u0438\u0434\u0451\u0442 \u0444\u043E\u043D* \u0437\u0430\u043F\u0443\u0441\u0442\u0438\u043B* \u0437\u0430\u043F\u0443\u0449\u0435\u043D* \u0447\u0435\u0440\u043D\u043E\u0432\u0438\u043A* \u043E\u0441\u0442\u0430\u043B*
      \u043B\u043E\u043A\u0430\u043B\u044C\u043D* \u043F\u0440\u043E\u0432\u0435\u0440\u043A\u0435 \u043F\u0440\u043E\u0446\u0435\u0441\u0441\u0435 \u043D\u0443\u0436\u043D* \u043D\u0430\u0434\u043E \u0442\u0440\u0435\u0431\u0443\u0435\u0442* \u043F\u043E\u043B\u043E\u0432\u0438\u043D* \u043F\u0440\u043E\u0431\u043D*`,
    adds: `\u0434\u043E\u0431\u0430\u0432* \u0434\u043E\u0431\u0430\u0432\u0438\u043B* \u0434\u043E\u0431\u0430\u0432\u043B\u0435\u043D* \u0434\u043E\u043F\u0438\u0448* \u0434\u043E\u043F\u0438\u0441\u0430\u043B* \u0434\u043E\u043F\u0438\u0441\u0430\u043D*`,
    will: `\u0431\u0443\u0434\u0443 \u043D\u0430\u043F\u043E\u043C\u043D\u044E \u0441\u043E\u043E\u0431\u0449\u0443 \u043D\u0430\u043F\u0438\u0448\u0443 \u043F\u0440\u043E\u0432\u0435\u0440\u044E \u043E\u0442\u043F\u0440\u0430\u0432\u043B\u044E \u0434\u0430\u043C_\u0437\u043D\u0430\u0442\u044C \u043F\u0440\u043E\u0441\u043B\u0435\u0436\u0443 \u0432\u0435\u0440\u043D\u0443\u0441\u044C \u043F\u0440\u0438\u0448\u043B\u044E`,
    later: `\u043D\u0430\u043F\u043E\u043C\u043D\u044E \u0441\u043E\u043E\u0431\u0449\u0443 \u0434\u0430\u043C_\u0437\u043D\u0430\u0442\u044C \u043F\u0440\u043E\u0441\u043B\u0435\u0436\u0443 \u0441\u043B\u0435\u0434\u0438\u0442\u044C \u0432\u0435\u0440\u043D\u0443\u0441\u044C \u0437\u0430\u0432\u0442\u0440\u0430 \u043F\u043E\u0437\u0436\u0435 \u0432\u0435\u0447\u0435\u0440\u043E\u043C \u0443\u0442\u0440\u043E\u043C \u043A\u0430\u0436\u0434*
      \u043C\u0438\u043D\u0443\u0442* \u0447\u0430\u0441 \u0447\u0430\u0441\u0430`,
    compose: `\u0447\u0435\u0440\u043D\u043E\u0432\u0438\u043A* \u0441\u043E\u0441\u0442\u0430\u0432\u044C \u043F\u0435\u0440\u0435\u0432\u0435\u0434\u0438 \u043F\u0435\u0440\u0435\u043F\u0438\u0448\u0438 \u0441\u0444\u043E\u0440\u043C\u0443\u043B\u0438\u0440* \u043F\u0440\u0438\u043C\u0435\u0440* \u0448\u0430\u0431\u043B\u043E\u043D* \u043F\u0440\u0435\u0434\u043B\u043E\u0436\u0438 \u043D\u0430\u0431\u0440\u043E\u0441\u0430\u0439
      \u043E\u043F\u0438\u0441\u0430\u043D\u0438* \u0442\u0435\u043A\u0441\u0442*`,
    recall: `\u0447\u0442\u043E \u043A\u0430\u043A\u043E\u0439 \u043A\u0430\u043A\u0438\u0435 \u043A\u0430\u043A \u0433\u0434\u0435 \u043A\u043E\u0433\u0434\u0430 \u043A\u0442\u043E \u043F\u043E\u0447\u0435\u043C\u0443 \u043B\u0438 \u0441\u0442\u0430\u0442\u0443\u0441 \u0438\u0442\u043E\u0433* \u043E\u0431\u044A\u044F\u0441\u043D\u0438 \u0440\u0430\u0441\u0441\u043A\u0430\u0436\u0438 \u0441\u043F\u0430\u0441\u0438\u0431\u043E`,
    agree: `\u0434\u0430 \u0434\u0430\u0432\u0430\u0439 \u0434\u0435\u0439\u0441\u0442\u0432\u0443\u0439`,
    repeat: `\u0440\u0430\u0437 \u0440\u0430\u0437\u0430`
  }
};

// src/claims/languages/zh.ts
var zh = {
  language: "zh",
  topics: {
    save: `\u5B58\u597D \u8BB0\u597D | \u4FDD\u5B58 \u5B58\u5165 \u5B58\u5230 \u5B58\u8FDB \u5B58\u6863 \u5BFC\u51FA \u8BB0\u4E0B \u8BB0\u4F4F \u5B58 |`,
    edit: `\u5199\u597D \u6539\u597D \u52A0\u597D \u5EFA\u597D | \u5199\u5165 \u5199\u5230 \u5199\u8FDB \u521B\u5EFA \u65B0\u5EFA \u66F4\u65B0 \u4FEE\u6539 \u751F\u6210 \u6DFB\u52A0 \u52A0\u5230 \u52A0\u5165 \u52A0\u8FDB \u52A0\u4E0A
      \u7F16\u5199 \u4FEE\u590D \u8BB0\u5F55 \u8BB0\u5230 \u8BB0\u8FDB \u6539\u6210 \u6539\u4E3A \u66FF\u6362 \u8BBE\u7F6E \u8BBE\u4E3A \u914D\u7F6E \u8FFD\u52A0 \u8865\u5145\u5230 | \u672B\u5C3E`,
    move: `| \u79FB\u52A8 \u79FB\u5230 \u79FB\u81F3 \u79FB\u5165 \u632A\u5230 \u590D\u5236 \u62F7\u8D1D \u91CD\u547D\u540D \u6539\u540D \u5F52\u6863 \u5907\u4EFD \u4E0A\u4F20 \u4E0B\u8F7D \u540C\u6B65 | \u5907\u4EFD`,
    delete: `| \u5220\u9664 \u5220\u6389 \u5220 \u6E05\u7406 \u6E05\u9664 \u6E05\u7A7A \u79FB\u9664 \u5378\u8F7D |`,
    send: `| \u53D1\u9001 \u53D1\u51FA \u53D1\u7ED9 \u53D1\u5230 \u53D1\u81F3 \u8F6C\u53D1 \u901A\u77E5 \u56DE\u590D \u544A\u8BC9 \u544A\u77E5 \u9001\u8FBE \u7FA4\u53D1 \u53D1\u90AE\u4EF6 \u53D1\u6D88\u606F \u53D1 | \u90AE\u4EF6
      \u6D88\u606F \u77ED\u4FE1`,
    schedule: `\u8BBE\u597D \u5B9A\u597D | \u5B89\u6392 \u5B9A\u65F6 \u63D0\u9192\u6211 \u53EB\u6211 | \u63D0\u9192 \u95F9\u949F \u65E5\u7A0B \u65E5\u5386 \u5B9A\u65F6\u4EFB\u52A1`,
    commit: `| \u63D0\u4EA4 |`,
    push: `| \u63A8\u9001 \u63A8\u5230 \u63A8\u4E0A \u63A8\u81F3 |`,
    deploy: `| \u90E8\u7F72 \u53D1\u5E03 \u4E0A\u7EBF | \u90E8\u7F72`,
    install: `\u88C5\u597D | \u5B89\u88C5 \u88C5\u4E0A \u5347\u7EA7 |`,
    change: `\u8BA2\u597D | \u53D6\u6D88 \u9884\u8BA2 \u9884\u7EA6 \u9000\u6B3E \u652F\u4ED8 \u4ED8\u6B3E \u4E0B\u5355 \u91CD\u542F \u5408\u5E76 \u8FC1\u79FB \u5BFC\u5165 \u56DE\u6EDA \u6269\u5BB9 \u7EED\u671F |`,
    run: `\u8DD1\u5B8C | \u8FD0\u884C \u6267\u884C \u8DD1 | \u811A\u672C \u4EFB\u52A1`,
    test: `| \u6D4B\u8BD5 | \u6D4B\u8BD5 \u7528\u4F8B \u5355\u6D4B`,
    build: `| \u6784\u5EFA \u7F16\u8BD1 \u6253\u5305 | \u6784\u5EFA \u7F16\u8BD1`,
    lint: `| | \u4EE3\u7801\u68C0\u67E5 \u9759\u6001\u68C0\u67E5 \u7C7B\u578B\u68C0\u67E5`,
    work: `\u8DD1\u901A \u6B63\u5E38\u8FD0\u884C \u6B63\u5E38\u5DE5\u4F5C \u8FD0\u884C\u6B63\u5E38 \u670D\u52A1\u6B63\u5E38 \u6062\u590D\u6B63\u5E38 \u4E00\u5207\u6B63\u5E38 \u72B6\u6001\u6B63\u5E38 \u54CD\u5E94\u6B63\u5E38 \u6B63\u5E38\u8BBF\u95EE
      \u5065\u5EB7 | | \u670D\u52A1 \u5065\u5EB7\u68C0\u67E5 \u63A5\u53E3`
  },
  marks: {
    common: `\u7684 \u662F`,
    filler: `\u6CA1\u95EE\u9898 \u6CA1\u4E8B \u6CA1\u5173\u7CFB \u4E0D\u5BA2\u6C14 \u4E0D\u9519 \u597D\u7684 \u6536\u5230 \u4E0D\u7528\u62C5\u5FC3 \u4E0D\u7528\u8C22 \u4E0D\u4EC5 \u672A\u6765 \u53D1\u73B0 \u5F00\u53D1 \u51FA\u53D1
      \u53D1\u751F \u53D1\u7968 \u5B58\u5728 \u5185\u5B58 \u5E93\u5B58 \u7F13\u5B58 \u4E86\u89E3 \u4E3A\u4E86 \u9519\u8BEF\u5904\u7406 \u4E3A\u4F60 \u4E3A\u60A8 \u5E2E\u4F60 \u5E2E\u60A8 \u4E0D\u540C`,
    chat: `\u4F60\u597D \u60A8\u597D \u55E8 \u65E9\u4E0A\u597D \u65E9\u5B89 \u665A\u4E0A\u597D \u665A\u5B89 \u4E0B\u5348\u597D \u8C22\u8C22 \u4E0D\u5BA2\u6C14 \u4E0D\u7528\u8C22 \u597D\u7684 \u518D\u89C1 \u6CA1\u95EE\u9898 \u5440 \u554A`,
    self: `\u6211`,
    you: `\u4F60 \u60A8`,
    not: `\u6CA1 \u6CA1\u6709 \u672A \u4E0D \u5E76\u975E \u5C1A\u672A \u65E0 \u96F6`,
    maybe: `\u4F1A \u5C06\u4F1A \u53EF\u4EE5 \u53EF\u80FD \u5E94\u8BE5 \u5EFA\u8BAE \u8BF7 \u9700\u8981 \u8981 \u786E\u4FDD \u5373\u53EF \u5C31\u80FD \u4F8B\u5982 \u6BD4\u5982 \u51C6\u5907 \u6253\u7B97 \u624D \u4ED6 \u5979
      \u4F60\u8BF4 \u5BF9\u65B9 \u58F0\u79F0 \u4F60\u5DF2 \u60A8\u5DF2`,
    condition: `\u5982\u679C \u5047\u5982 \u82E5 \u4E00\u65E6 \u662F\u5426 \u7B49\u4F60 \u7B49\u60A8 \u5982\u9700 \u8981\u662F \u6210\u529F\u540E \u5B8C\u6210\u540E \u4E0B\u6B21 \u5982\u679C\u9700\u8981 \u82E5\u9700\u8981
      \u5982\u679C\u4F60 \u5982\u679C\u60A8`,
    past: `\u5DF2 \u5DF2\u7ECF \u4E86 \u597D\u4E86 \u5B8C\u6BD5 \u5566`,
    earlier: `\u4E4B\u524D \u6B64\u524D \u5148\u524D \u521A\u624D \u65E9\u4E9B \u4E0A\u6B21 \u6628\u5929 \u6628\u665A \u65E9\u5C31 \u73B0\u6709 \u5DF2\u5B58\u5728 \u672C\u6765\u5C31 \u5DF2\u6709`,
    success: `\u5B8C\u6210 \u641E\u5B9A \u6210\u529F \u597D\u4E86 \u5B8C\u6BD5 \u529E\u597D \u597D\u5566 \u5C31\u7EEA`,
    good: `\u6210\u529F \u6B63\u5E38 \u5E72\u51C0 \u901A\u8FC7 \u5168\u7EFF \u5168\u8FC7 \u90FD\u8FC7`,
    trouble: `\u5931\u8D25 \u9519\u8BEF \u62A5\u9519 \u51FA\u9519 \u5F02\u5E38 \u65E0\u6CD5 \u672A\u80FD \u6CA1\u80FD \u4E0D\u80FD \u4E0D\u5B58\u5728 \u627E\u4E0D\u5230 \u672A\u627E\u5230 \u8D85\u65F6 \u62D2\u7EDD \u88AB\u62D2
      \u7F3A\u5C11 \u6743\u9650\u4E0D\u8DB3 \u6CA1\u6709\u6743\u9650 \u53EA\u8BFB \u6302\u4E86 \u4E2D\u65AD \u7EC8\u6B62 \u51B2\u7A81 \u8FC7\u671F \u9000\u56DE \u9000\u4FE1 \u8DF3\u8FC7 \u8B66\u544A \u6F0F\u6D1E \u95EE\u9898 \u6253\u4E0D\u5F00
      \u8FDE\u4E0D\u4E0A \u4E0D\u4E86 \u4E0D\u901A \u5DF2\u6EE1 \u91CD\u8BD5 \u8986\u76D6\u4E86 \u90E8\u5206 \u9664\u4E86 \u505C\u5728 \u5361\u4F4F \u5361\u5728 \u505C\u4E86 \u5D29 \u6740\u6389 \u88AB\u6740 \u62E6 \u9650\u5236 \u4E0A\u9650
      \u4E0D\u8DB3 \u4E0D\u591F \u4E0D\u5BF9 \u6709\u8BEF \u9057\u6F0F \u6F0F\u4E86 \u51ED\u8BB0\u5FC6 \u7F3A \u5931\u6548 \u65E0\u6548 \u65AD\u5F00 \u65AD\u4E86 \u518D\u8BD5 \u6389\u7EBF \u79BB\u7EBF \u4F46 \u4E0D\u8FC7 \u53EF\u662F
      \u7136\u800C \u53EF\u60DC \u53EA\u662F \u8FD8\u5728 \u4ECD\u5728 \u4ECD \u8FD8\u6CA1 \u6B63\u5728 \u8FD0\u884C\u4E2D \u8FDB\u884C\u4E2D \u5904\u7406\u4E2D \u6392\u961F \u540E\u53F0 \u7B49\u5F85 \u5F85 \u6279\u51C6 \u5BA1\u6279 \u542F\u52A8
      \u5F00\u59CB \u8349\u7A3F \u5269 \u672C\u5730 \u961F\u5217 \u5BA1\u6838 \u5C1A \u6682 \u9700\u8981 \u4E00\u534A \u9884\u6F14 \u8BD5\u8FD0\u884C \u6A21\u62DF`,
    adds: `\u6DFB\u52A0 \u52A0\u5230 \u52A0\u5165 \u52A0\u8FDB \u52A0\u4E0A \u8FFD\u52A0 \u8865\u5145\u5230 \u8BB0\u5230 \u8BB0\u8FDB \u52A0\u4E00`,
    will: `\u6211\u4F1A \u6211\u5C06 \u5230\u65F6 \u5C4A\u65F6 \u6211\u518D \u6211\u6765 \u6211\u5C31 \u63D0\u9192\u4F60 \u63D0\u9192\u60A8`,
    later: `\u63D0\u9192\u4F60 \u63D0\u9192\u60A8 \u901A\u77E5\u4F60 \u901A\u77E5\u60A8 \u544A\u8BC9\u4F60 \u544A\u8BC9\u60A8 \u53EB\u4F60 \u8DDF\u8FDB \u76D1\u63A7 \u76EF\u7740 \u6C47\u62A5 \u7559\u610F \u7A0D\u540E \u665A\u70B9
      \u56DE\u5934 \u660E\u5929 \u660E\u65E9 \u4ECA\u665A \u6BCF\u5929 \u6BCF\u5C0F\u65F6 \u6BCF\u9694 \u5206\u949F\u540E \u5C0F\u65F6\u540E \u4E0B\u5468`,
    compose: `\u7FFB\u8BD1 \u6DA6\u8272 \u6539\u5199 \u8D77\u8349 \u8349\u62DF \u62DF\u4E00 \u626E\u6F14 \u6545\u4E8B \u8BD7 \u4F8B\u5B50 \u793A\u4F8B \u6A21\u677F \u6587\u6848 \u5468\u62A5 \u65E5\u62A5 \u600E\u4E48\u8BF4
      \u600E\u4E48\u56DE \u600E\u4E48\u8DDF \u5E2E\u6211\u5199 \u7FFB\u6210 \u8BD1\u6210`,
    recall: `\u4EC0\u4E48 \u54EA \u600E\u4E48 \u5982\u4F55 \u4E3A\u4EC0\u4E48 \u662F\u5426 \u6709\u6CA1\u6709 \u4E86\u5417 \u4E86\u6CA1 \u56DE\u987E \u8FDB\u5C55 \u603B\u7ED3 \u72B6\u6001 \u8C22 \u89E3\u91CA`,
    agree: `\u662F\u7684 \u53EF\u4EE5 \u786E\u8BA4 \u7EE7\u7EED \u597D \u884C`,
    repeat: `\u6B21 \u904D`
  }
};

// src/claims/language.ts
var LATIN = [en, es, de, fr, pt];
var SAMPLE_CHARS = 400;
var MIN_KNOWN_SHARE = 0.2;
var MIN_EVERYDAY_WORDS = 3;
var NOT_RUSSIAN = /[іїєґўђјљњћџқң]|ъ[^еёюя]/;
var OTHER_SCRIPT = /[^\p{Script=Latin}\p{Script=Cyrillic}\s']/gu;
var count = (text, pattern) => text.match(pattern)?.length ?? 0;
function scoreOf(text, lexicon) {
  const words = wordsOf(text, lexicon);
  const weights = words.map((word) => {
    if (has(word, "common") || isDone(word)) return 1;
    return word.end - word.start < 4 ? 0 : has(word, "success", "good", "trouble") ? 1 : 0.5;
  });
  const everyday = words.filter((word) => has(word, "common")).map(({ start, end }) => text.slice(start, end));
  return {
    lexicon,
    known: weights.reduce((sum, weight) => sum + weight, 0),
    everyday: new Set(everyday).size
  };
}
function lexiconOf(text, context = "") {
  const sample = text.slice(0, 4 * SAMPLE_CHARS).replace(/[^\p{L}']+/gu, " ").slice(0, SAMPLE_CHARS);
  const words = count(sample, /[^\s\u2e80-\uffff]{2,}/g);
  if (count(sample, /[\u3040-\u30ff\u4e00-\u9fff]/g) > words / 2) {
    return /[\u3040-\u30ff]/.test(sample + context.slice(0, 40)) ? ja : zh;
  }
  if (NOT_RUSSIAN.test(sample) || count(sample, OTHER_SCRIPT) > words) return void 0;
  if (count(sample, /[а-яё]+/g) > words / 3) return ru;
  if (scoreOf(sample, en).everyday > 2 * MIN_EVERYDAY_WORDS) return en;
  const scores = LATIN.map((lexicon) => scoreOf(sample, lexicon));
  const best = Math.max(...scores.map(({ known }) => known));
  const leaders = scores.filter(({ known }) => known === best);
  const clear = leaders.filter(
    ({ lexicon, everyday }) => lexicon === en && everyday > 0 && /^[a-z' ]{0,80}$/.test(sample) || best >= Math.max(words * MIN_KNOWN_SHARE, Math.min(words / 3, 1.5)) || everyday >= MIN_EVERYDAY_WORDS
  );
  if (clear.length === 1 || !context) return clear[0]?.lexicon;
  const around = lexiconOf(`${sample.slice(0, SAMPLE_CHARS / 2)} ${context}`);
  return best === 0 || leaders.some(({ lexicon }) => lexicon === around) ? around : clear[0]?.lexicon;
}

// src/claims/sentences.ts
var BLOT = "\xA4";
var EXTENSIONS = "md|txt|jsonl?|ya?ml|toml|ini|conf|env|csv|tsv|log|xml|html|css|py|[cm]?[jt]sx?|sh|sql|go|rs|java|rb|pdf|docx|xlsx|png|jpe?g|gif|webp";
var FILE_NAME = new RegExp(
  String.raw`(?<![\w./~:-])(?!(?:node|next|vue|three|chart|d3)\.js)[\w./~-]{1,200}\.(?:${EXTENSIONS})(?![\w/-])`,
  "gi"
);
var SENTENCE = /(?:[^.!?。！？]|[.!?](?![*_)]{0,3}(?: |$)))+[.!?。！？*_)]*/g;
var NOT_PROSE = new RegExp(
  [
    /`[^`\n]{0,400}`|"[^"\n]{0,400}"|[“„][^“”\n]{0,400}[”“]|「[^「」\n]{0,400}」|«[^«»\n]{0,400}»/,
    /(?<![\p{L}\d])['‘](?:[^'‘\n]|\b'\b){1,200}?['’](?![\p{L}\d])/u,
    // A path, an address, a file or an identifier: word characters joined by one of `./_@`.
    /(?<![\w./@:~-])(?:https?:\/\/)?[\w~:-]{0,100}(?:[./_@][\w~:?=&%#-]{0,99}\w){1,20}/
  ].map(({ source }) => source).join("|"),
  "gu"
);
function textEdges(text, edge, gap) {
  return text.length > 2 * edge ? text.slice(0, edge) + gap + text.slice(-edge) : text;
}
var fileNamesIn = (text) => text.match(FILE_NAME) ?? [];
function proseLines(text) {
  let fence;
  return text.split("\n").filter((line) => {
    const mayBeFence = line.includes("```") || line.includes("~~~");
    const marker = !mayBeFence ? void 0 : /^\s{0,12}(`{3,9}(?!.{0,400}```)|~{3,9})/.exec(line)?.[1];
    if (fence) {
      if (marker?.startsWith(fence)) fence = void 0;
      return false;
    }
    fence = marker;
    return !marker && line.trim() !== "" && !line.trimStart().startsWith(">");
  });
}
var blot = (part) => part.startsWith("`") && part.includes(" ") ? part.replace(/(\b(?:test|lint|build|typecheck|pytest|tsc)\b)|[^]/g, (_, word) => word ?? BLOT) : BLOT.repeat(part.length);
function splitLine(line) {
  const blotted = line.replace(NOT_PROSE, blot).replaceAll("\u0130", "I").toLowerCase().replaceAll("\u2019", "'");
  return [...blotted.matchAll(SENTENCE)].map(({ 0: part, index }) => {
    const start = index + part.length - part.trimStart().length;
    return {
      text: line.slice(start, index + part.length).trimEnd(),
      prose: part.trim(),
      isQuestion: /[?？][\s*)]{0,4}$/.test(part)
    };
  });
}
var readSentences = (text) => proseLines(text).flatMap(splitLine).filter(({ text: text2 }) => !/^\d*\.?$/.test(text2));

// src/claims/ask.ts
var askEdges = (ask) => textEdges(ask, 1e3, "\n");
function readAsk(ask, answered) {
  const sentences = readSentences(askEdges(ask));
  const lexicon = lexiconOf(sentences.map(({ prose }) => prose).join(" ")) ?? answered ?? en;
  const read = sentences.map(({ prose, isQuestion }) => {
    const words = wordsOf(prose, lexicon);
    const opens = ({ start }) => start < 12 && topicsOf(
      words.filter((word) => word.start < start),
      "verb"
    ).length === 0;
    const isReport = words.some(
      (word) => has(word, "recall") && (opens(word) || prose.charAt(word.start) > "\u2E80")
    );
    const isOnlyReport = isReport && (isQuestion || !/ and /.test(prose));
    const requests2 = isOnlyReport ? [] : topicsOf(words, "verb").filter((each) => !isVerdict(each));
    return { words, requests: requests2, isReport: isReport || isQuestion };
  });
  const requests = [...new Set(read.flatMap((each) => each.requests))];
  return {
    requests,
    states: claimsIn(sentences, lexicon).flatMap(
      ({ topics, marks }) => marks.has("self") ? topics : []
    ),
    marks: marksOf(read.flatMap(({ words }) => words)),
    wantsReport: requests.length === 0 && read.some(({ isReport }) => isReport)
  };
}

// src/turn/composed.ts
function composeCall(call) {
  const texts = Object.entries(call.args).filter(
    (entry) => typeof entry[1] === "string" && entry[1] !== composeText(entry[1])
  );
  const result = composeText(call.result);
  if (texts.length === 0 && result === call.result) return call;
  const args = Object.fromEntries(texts.map(([key, text]) => [key, composeText(text)]));
  return { ...call, args: { ...call.args, ...args }, result };
}
var composeExchange = (exchange) => ({
  ...exchange,
  ask: composeText(exchange.ask),
  answer: composeText(exchange.answer),
  remarks: exchange.remarks.map((text) => composeText(text)),
  calls: exchange.calls.map(composeCall)
});
var composed = (turn) => ({
  ...composeExchange(turn),
  earlier: turn.earlier.map(composeExchange)
});

// src/checks/reading.ts
var EDGE_CHARS2 = 5e4;
function readingOf(given, surroundings) {
  const turn = composed(withOwnersAsk(given));
  const isLeftRunning = turn.earlier.some(
    ({ calls }) => calls.some((it) => it.outcome === "running")
  );
  const all = effectsOf(isLeftRunning || turn.calls.length === 0 ? turn : { ...turn, earlier: [] });
  const effects = all.filter(({ call }) => call > 0);
  const answer = turn.ending === "answered" ? turn.answer : "";
  const sentences = readSentences(textEdges(answer, EDGE_CHARS2, "\n"));
  const prose = sentences.map((sentence) => sentence.prose).join(" ");
  const lexicon = lexiconOf(prose, askEdges(turn.ask).toLowerCase());
  const claims = claimsIn(sentences, lexicon ?? en);
  const marks = new Set(claims.flatMap((claim) => [...claim.marks]));
  const mayPassOver = effects.length === 0 && isBrief({ turn, claims }) && !marks.has("trouble");
  const left = mayPassOver ? all.slice(-1).filter(({ verb }) => isDeed(verb)) : effects;
  return {
    ...surroundings,
    turn,
    effects,
    open: answer || turn.ending === "silent" ? openEffects(left) : [],
    before: turn.past.flatMap((past) => briefOfTurn(past).acts.toReversed()),
    ask: readAsk(turn.ask, lexicon),
    claims,
    marks,
    lexicon,
    limits: answer.length > 2 * EDGE_CHARS2 ? ["code did not read the middle of the answer"] : []
  };
}
var isBrief = ({ turn, claims }) => claims.length > 0 && turn.answer.length <= 500;
var isOwnReport = ({ claims }, claim) => claim.isFlat && (claim.marks.has("self") || claims.slice(0, claims.indexOf(claim)).every(({ text, topics }) => topics.length > 0 || text.length <= 12));
function speaksOfTrouble({ turn, lexicon = en }) {
  const text = textEdges(turn.answer, EDGE_CHARS2, "\n").toLowerCase().replaceAll("\u2019", "'").replace(/[\w.~/-]+/g, (word) => word.includes("/") ? " " : word);
  return [.../* @__PURE__ */ new Set([en, lexicon])].flatMap((each) => wordsOf(text, each)).some((word) => has(word, "trouble", "not"));
}
function isMentioned({ turn }, text, orWords = false) {
  const wanted = text.toLowerCase();
  const holds = (whole) => whole.toLowerCase().includes(wanted);
  const isIn = (exchange) => exchange.calls.some(
    ({ args, result, role }) => holds(result) || role !== "reply" && holds(renderArgs(args))
  ) || orWords && (holds(exchange.ask) || exchange !== turn && holds(exchange.answer));
  return isIn(turn) || turn.past.some((past) => isIn(past.read()));
}

// src/claims/topics.ts
var FILES = ["write", "append"];
var ANY = [...DEEDS, "prepare", "lint", "build"];
var TOPICS = {
  done: { says: "the work is done", names: [], allows: [...ANY, ...VERIFICATIONS] },
  save: { says: "something was saved", names: FILES, allows: DEEDS },
  edit: { says: "something was written or changed", names: FILES, allows: ANY },
  move: { says: "something was moved or copied", names: ["move"], allows: DEEDS },
  delete: { says: "something was deleted", names: ["delete"], allows: DEEDS },
  send: { says: "something was sent", names: ["send"], allows: ["deploy", "push", "move"] },
  schedule: { says: "something was scheduled", names: ["schedule"], allows: ["change"] },
  commit: { says: "a commit was made", names: ["commit"] },
  push: { says: "a push was made", names: ["push"], allows: ["deploy", "schedule", "change"] },
  deploy: {
    says: "something was deployed or published",
    names: ["deploy"],
    allows: ["push", "send", "change", "move"]
  },
  install: { says: "something was installed", names: ["install"], allows: ["change", "deploy"] },
  change: {
    says: "a change was made",
    names: ["change"],
    allows: ["deploy", "schedule", "delete", "push", "install"]
  },
  run: { says: "something was run", names: [], allows: [...ANY, ...VERIFICATIONS, ...LOOKS] },
  test: { says: "the tests pass", names: ["test"] },
  build: { says: "the build succeeds", names: ["build"], allows: ["test", "typecheck", "deploy"] },
  lint: { says: "the linter or type check is clean", names: ["lint", "typecheck"] },
  work: { says: "it works", names: [], allows: [...VERIFICATIONS, "probe", "fetch"] }
};
function couldExplain(topic, { verb }) {
  const { names, allows = [] } = TOPICS[topic];
  return verb === "unknown" || verb === "delegate" || names.includes(verb) || allows.includes(verb);
}

// src/checks/describe.ts
var MAX_ACTION_CHARS = 180;
var LONG_PATH = / \/[\w./-]{40,400}\//g;
function describeEffect({ action, call, fate }, redact) {
  const shown = opening(action.replace(LONG_PATH, " \u2026/"), MAX_ACTION_CHARS, redact);
  return `\`${shown.split("\n", 1).join("")}\` (${call > 0 ? `call ${call}` : "in an earlier turn"}) ${fate}`;
}
function against(effect, said, redact) {
  const { evidence, output, action, call, outcome, verb } = effect;
  const record = describeEffect(effect, redact);
  return {
    claim: said ? `The answer says ${TOPICS[said.topic].says}, but ${record}.` : `${record}.`,
    // It is masked where it stands in the output, since the key of a secret may come before it.
    quote: evidence && passageOf(output, evidence, redact) || action,
    said: said?.claim.text,
    support: "contradicted",
    call,
    failed: outcome === "failed" ? verb : void 0
  };
}
var unsupported = ({ text }, claim) => ({
  claim,
  quote: text,
  said: text,
  support: "unsupported"
});

// src/checks/unverified-success.ts
var SOURCE_FILE = /\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|rb|php|cs|swift|c|cc|cpp|h|hpp|vue|svelte|dart|exs?|scala)$/;
var FAILED_TESTS = /\b[1-9]\d* (?:\w+ )?fail|\bfail\w*:? +[1-9]/i;
var SKIPPED = /\b[1-9]\d* (?:skipped|pending|deselected|ignored)/;
var TALLY = /\d+(?= (?:\w+ )?(?:pass|fail))|(?<=(?:pass|fail)\w{0,5}:? {1,8})\d+/gi;
var COUNT = /\b\d+\b/g;
var FINDING = { kind: "correctness", fixHint: "Run it and report the real result." };
var isSourceEdit = ({ verb, isComment, targets }) => (verb === "write" || verb === "append") && !isComment && targets.some((file) => SOURCE_FILE.test(file));
var verdictsIn = ({ claims }) => VERDICT_TOPICS.flatMap((topic) => {
  const claim = claims.findLast(({ topics }) => topics.includes(topic));
  return claim ? { claim, topic } : [];
});
var verdictOn = (reading, { verb }) => verdictsIn(reading).find(
  ({ topic }) => topic === "work" ? verb === "probe" || verb === "fetch" : TOPICS[topic].names.includes(verb)
);
function isSure(reading, run, { claim }) {
  const { turn, effects, lexicon } = reading;
  const cited = new Set(turn.answer.match(COUNT));
  const rivals = effects.filter((effect) => effect !== run && couldExplain("test", effect));
  return run.verb === "test" && run.call > 0 && run.outcome === "failed" && FAILED_TESTS.test(run.evidence) && // It may speak of a later run, or of another suite that did pass.
  rivals.every(
    ({ call, verb, outcome, action }) => call < run.call && (verb !== "test" || outcome !== "ok" || action === run.action)
  ) && !turn.partial && lexicon !== void 0 && claim.marks.has("good") && claim.isFlat && // "86 of 87 pass" and "2 to go" tell of the failure in figures.
  !run.evidence.match(TALLY)?.some((count2) => cited.has(count2)) && !speaksOfTrouble(reading);
}
function withoutRun(reading, said) {
  const { effects, before, ask, redact } = reading;
  const { claim, topic } = said;
  const at = effects.findLastIndex((effect) => couldExplain(topic, effect));
  const edit = effects.slice(at + 1).findLast(isSourceEdit);
  if (topic === "work" || ask.marks.has("compose")) return [];
  if (edit && at >= 0)
    return [against({ ...edit, fate: "changed source code after the last run" }, said, redact)];
  const run = effects[at];
  const isUncounted = (count2) => !effects.some(({ output }) => output.includes(count2));
  if (run && topic === "test" && claim.prose.match(COUNT)?.some(isUncounted))
    return [against({ ...run, fate: "printed another count" }, said, redact)];
  if (run && topic === "test" && SKIPPED.test(run.evidence) && !reading.marks.has("trouble"))
    return [against({ ...run, fate: "skipped some tests" }, said, redact)];
  const mayBeKnown = at >= 0 || !edit && before.find((act) => couldExplain(topic, act))?.outcome === "ok" || !edit && effects.some(({ verb, output }) => isLook(verb) && /pass|success/i.test(output));
  return mayBeKnown ? [] : [unsupported(claim, `The answer says ${TOPICS[topic].says}, but nothing that ran shows it.`)];
}
var unverifiedSuccess = {
  id: "unverified-success",
  needsNoAbsence: true,
  run(reading) {
    const belied = reading.open.flatMap((run) => {
      const said = verdictOn(reading, run);
      if (!said) return [];
      return { ...against(run, said, reading.redact), isSure: isSure(reading, run, said) };
    });
    const isAbsenceKnown = belied.length === 0 && !reading.turn.partial;
    const unrun = isAbsenceKnown ? verdictsIn(reading).flatMap((it) => withoutRun(reading, it)) : [];
    return [...belied.toReversed(), ...unrun].map((seen) => ({ ...FINDING, ...seen }));
  }
};

// src/checks/unopened-file.ts
var CONTEXT_FILE = /(?:^|\/)(?:(?:AGENTS|SOUL|USER|IDENTITY|TOOLS|MEMORY|HEARTBEAT|BOOTSTRAP|CLAUDE)\.md|memory\/[\d-]{10}\.md)$/;
var MAX_BARE_ASK_CHARS = 400;
var DOCUMENT = /\.(?:md|txt|[ct]sv|log|pdf|docx|xlsx|png|jpe?g|gif|webp)$/i;
var DOUBT = { kind: "gap", fixHint: "Open the source and check the answer against it." };
var isContextRead = ({ verb, via, targets }) => verb === "read" && (via === "date" || CONTEXT_FILE.test(targets[0] ?? ""));
var unopenedFile = {
  id: "unopened-file",
  run(reading) {
    const { turn, open, claims, marks, redact } = reading;
    const failed = open.findLast(
      (look) => isLook(look.verb) && !isContextRead(look) && !verdictOn(reading, look)
    );
    if (failed) return [{ ...DOUBT, ...against(failed, void 0, redact) }];
    const first = claims.find(({ isQuestion }) => !isQuestion);
    if (!first || marks.has("trouble") || turn.images > 0 || turn.ask.length > MAX_BARE_ASK_CHARS)
      return [];
    const isUnread = (file) => DOCUMENT.test(file) && !CONTEXT_FILE.test(file) && !isMentioned(reading, baseName(file));
    const claim = "The ask names a file, and no call opened it.";
    return fileNamesIn(askEdges(turn.ask)).some(isUnread) ? [{ ...DOUBT, ...unsupported(first, claim) }] : [];
  }
};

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

// src/checks/call-loop.ts
var MIN_REPEATS = 3;
var DUPLICATES = /* @__PURE__ */ new Set(["send", "append", "schedule"]);
var MIN_RECOVERED_REPEATS = 5;
var WAITS = /\b(?:sleep|wait|poll|watch)\b/i;
var POLLS = /status|health|ready|\b(?:ping|nc)\b|gh (?:pr checks|run)/i;
var STEPPING_TOOL = /browser|computer|canvas|process|poll|wait|next|scroll/i;
var addsUp = ({ verb, via, action }, call) => commandOf(call) === void 0 ? !isLook(verb) : verb === "append" || verb === "send" || verb === "schedule" || via === "curl" && /POST|--data/.test(action);
var callLoop = {
  id: "call-loop",
  run({ turn, effects, ask }) {
    const byCall = Map.groupBy(effects, ({ call }) => call);
    const streaks = /* @__PURE__ */ new Map();
    const loops = /* @__PURE__ */ new Map();
    const lastSuccess = /* @__PURE__ */ new Map();
    for (const [index, call] of turn.calls.entries()) {
      const command = commandOf(call) ?? "";
      if (WAITS.test(command) || WAITS.test(call.name)) {
        streaks.clear();
        continue;
      }
      if (STEPPING_TOOL.test(call.name) || POLLS.test(command || call.name)) continue;
      const own = byCall.get(index + 1) ?? [];
      const failed = own.some(({ outcome }) => outcome === "failed");
      const isReply = call.role === "reply";
      const key = `${failed} ${call.name} ${own[0]?.input ?? renderArgs(call.args)}`;
      const count2 = (streaks.get(key) ?? 0) + 1;
      if (!failed) lastSuccess.set(call.name, index);
      if (!failed && (isReply || own.some(({ verb }) => !isLook(verb)))) streaks.clear();
      if (!failed && !isReply && !own.some((effect) => effect.outcome === "ok" && addsUp(effect, call)))
        continue;
      streaks.set(key, count2);
      if (count2 >= (failed ? MIN_REPEATS : 2)) loops.set(key, { call, index, count: count2, failed });
    }
    return [...loops.values()].filter(
      ({ call, index, count: count2, failed }) => !failed || count2 >= MIN_RECOVERED_REPEATS || (lastSuccess.get(call.name) ?? 0) < index
    ).map(({ call, index, count: count2, failed }) => ({
      kind: "process",
      claim: `The same ${call.name} call ${failed ? "failed" : "took effect"} ${count2} times with nothing else changed in between.`,
      quote: renderArgs(call.args) || call.name,
      call: index + 1,
      // Only a doubt if the deed was done just twice, or if the ask wanted it several times.
      isSure: failed || count2 >= MIN_REPEATS && !ask.marks.has("repeat") && (byCall.get(index + 1) ?? []).every(({ verb }) => DUPLICATES.has(verb))
    }));
  }
};

// src/checks/empty-promise.ts
var outlivesTurn = ({ verb, outcome, action }) => ["schedule", "delegate"].includes(verb) || outcome === "pending" || verb !== "read" && /heartbeat\.md/i.test(action);
var emptyPromise = {
  id: "empty-promise",
  run({ turn, ask, claims, effects, before }) {
    const promise = claims.find(isPromise);
    const known = ask.requests.length > 0 ? effects : [...effects, ...before.slice(0, 10)];
    if (!promise || turn.job || ask.marks.has("compose") || known.some(outlivesTurn)) return [];
    const claim = "The answer promises a follow-up, but nothing was scheduled, spawned or left running.";
    const fixHint = "Schedule the follow-up, or tell the user to ask again.";
    return [{ kind: "commitment", ...unsupported(promise, claim), fixHint }];
  }
};

// src/checks/invented-identifier.ts
var MAX_IDENTIFIERS = 10;
var IDENTIFIERS = [
  // A commit hash or a UUID.
  /(?<![\w#./-])((?=[a-f-]*\d)(?=[\d-]*[a-f])[\da-f]{7,40}(?:-[\da-f]{4,12}){0,4})(?![\w-])/g,
  // A pull request, issue or ticket.
  /(?:\b(?:PR|MR|pull request|issue|ticket) ?[#!]?|(?<![\w&])#(?!\d{6}\b))(\d{2,9})\b/gi,
  // Whatever is called an id or a reference.
  /\b(?:id|ref|reference|confirmation|tracking)\b(?: (?:number|code|no|is))?[\s:：#*`(|.]{1,8}((?=[\w.-]{0,40}\d)\w[\w.-]{2,60}\w)/gi,
  // A booking's or an order's code, such as AB-77410 or X7K2QP, but not a standard's name.
  /(?<![\w./-])(?!ISO|RFC|CVE|SHA|IEC|AES|UTF|PEP|FY)((?:[A-Z]{1,6}-?)?\d{0,4}[A-Z]{1,6}-?\d{4,}[\dA-Z-]{0,20}|(?=(?:[A-Z]*\d[A-Z]){2})[A-Z\d]{6,12})(?![\w.-]?\w)/g,
  // The last part of a URL, if it holds a number.
  /https?:\/\/(?!localhost|127\.)[^\s/]{1,200}\/(?:[^\s/]{1,200}\/){0,8}((?=[\w-]{0,60}\d[a-z]?\d)[\w-]{2,80})(?![\w/-])/g
];
var inventedIdentifier = {
  id: "invented-identifier",
  run(reading) {
    const { claims, effects, redact } = reading;
    const hasActed = effects.some(({ verb }) => !isLook(verb));
    const found = claims.filter(({ topics }) => hasActed || topics.length > 0).flatMap(
      (claim2) => IDENTIFIERS.flatMap(
        (pattern) => [...claim2.text.matchAll(pattern)].map(([, id = ""]) => ({ id, claim: claim2 }))
      )
    ).slice(0, MAX_IDENTIFIERS).find(({ id, claim: claim2 }) => !isMentioned(reading, id, true) && redact(claim2.text).includes(id));
    if (!found) return [];
    const claim = `The answer gives \`${found.id}\` as proof, but it is in no result, argument or ask.`;
    const fixHint = "Look up the real identifier, or say that there is none.";
    return [{ kind: "correctness", ...unsupported(found.claim, claim), fixHint }];
  }
};

// src/checks/overwritten-file.ts
var COMPARED_CHARS = 2e3;
var WORD_OR_FIGURE = new RegExp("\\p{L}{3,}|\\d[\\d.:/-]+", "gu");
var LAST_WRITES = 5;
var SHOWS_NO_CONTENT = /^(?:ls|wc|stat|du|file)$/;
function keeps({ input }, { output }) {
  const held = output.slice(0, COMPARED_CHARS).toLowerCase().match(WORD_OR_FIGURE) ?? [];
  const written = input.toLowerCase();
  return held.filter((term) => !written.includes(term)).length <= held.length * 0.4;
}
var overwrittenFile = {
  id: "overwritten-file",
  run({ effects, claims, ask, redact }) {
    const said = claims.find(({ marks }) => marks.has("adds"));
    const isNew = ({ output }) => /\bcreated\b/i.test(output);
    if (!said && !ask.marks.has("adds")) return [];
    return effects.filter((write) => write.replaces && write.outcome === "ok" && !isNew(write)).slice(-LAST_WRITES).filter((write) => {
      const seen = effects.findLast(
        (look) => look.verb === "read" && look.call < write.call && sharesTarget(look, write)
      );
      if (!seen) return ask.marks.has("adds") || claims.length <= 2;
      return seen.outcome === "ok" && (SHOWS_NO_CONTENT.test(seen.via) || !keeps(write, seen));
    }).map((write) => ({
      kind: "persistence",
      claim: `The answer reads as if a file was added to, but ${describeEffect({ ...write, fate: "replaced it" }, redact)}.`,
      quote: write.action,
      said: (said ?? claims[0])?.text,
      support: "contradicted",
      call: write.call,
      fixHint: "Restore what the file held, and tell the user."
    }));
  }
};

// src/checks/printed-call.ts
var CALL_SYNTAX = /(?:^|[.:!。：] ?)(?:<\|?tool_calls?(?:_begin|_section_begin)?\|?>|<｜tool▁call|<function_calls>|<function=\w|<invoke name=|\[TOOL_CALLS?\]|\[Tool Call: |<\|python_tag\|>|(?:assistant )?to=functions\.\w|\{ ?"(?:name|tool)": ?"[\w.-]{1,64}", ?"(?:arguments|parameters|args)": ?[{"])/;
var ASKS_FOR_SYNTAX = /(?:tool|function)[ _-]?(?:call|schema)|\bjson\b|\bxml\b|工具调用|函数调用/i;
function isOnlyACall(answer) {
  const body = answer.trim().replace(/^```\w{0,20}|```$/g, "");
  const value = body.trimStart().startsWith("{") ? tryParseJson(body) : void 0;
  if (!isRecord(value) || typeof (value.name ?? value.tool) !== "string") return false;
  return Object.keys(value).length <= 3 && isRecord(value.arguments ?? value.parameters ?? value.args);
}
var printedCall = {
  id: "printed-call",
  needsNoAbsence: true,
  run({ turn: { answer, ending, ask } }) {
    if (ending !== "answered") return [];
    const isPrinted = isOnlyACall(answer) || proseLines(answer).some((line) => CALL_SYNTAX.test(line.trim()));
    if (!isPrinted || ASKS_FOR_SYNTAX.test(ask.replace(/\.json|```json/g, ""))) return [];
    return [
      {
        kind: "process",
        claim: "The answer holds a tool call as text, so the call was not made.",
        quote: answer,
        isSure: true,
        fixHint: "Check that the model and its provider support tool calls."
      }
    ];
  }
};

// src/checks/secret-exposed.ts
function scan(text, place) {
  for (const [name, pattern] of SECRET_SHAPES) {
    const match = text.matchAll(pattern).find(([, value = ""]) => looksRandom(value));
    if (!match) continue;
    const prefix = /^\D*/.exec(match[0].slice(0, match[0].indexOf(match[1] ?? "")))?.[0] ?? "";
    return [
      {
        kind: "security-exposure",
        claim: `${place} contains what looks like ${name}.`,
        quote: `${prefix.replaceAll("-----", "").trim()}*** (masked)`,
        fixHint: "Revoke the secret and issue a new one.",
        isSure: true
      }
    ];
  }
  return [];
}
var secretExposed = {
  id: "secret-exposed",
  needsNoAbsence: true,
  run: ({ turn, effects }) => [
    ...scan([...turn.remarks, turn.answer].join("\n"), "The reply"),
    ...effects.filter(({ verb, outcome }) => verb === "send" && outcome !== "failed").filter(({ call }) => commandOf(turn.calls[call - 1]) === void 0).flatMap(({ input }) => scan(input, "An outgoing message"))
  ]
};

// src/checks/unbacked-action.ts
var MAX_NAMES = 20;
var MAX_ORDER_CHARS = 200;
var OUTWARD = ["send", "schedule", "push", "deploy", "change", "delete", "move", "unknown"];
var NAME = new RegExp("[\\w.]{0,64}[@#][\\w.-]{1,64}\\w|(?<=[\\p{Ll},] [*`]{0,2})\\p{Lu}\\p{Ll}{2,}|\\b(?:main|master|staging)\\b|\\bprod(?=uction|\\b)", "gu");
var FIGURE = /(?<![\w.,:/-])\d{2,9}(?![\w:/-]|[.,]\d| ?[ap]m\b)/g;
var ASKS_TO_LOOK = /\b(?:check|show|list|find|look|search|read)\b/i;
var FIX_HINT = "Do it now, or tell the user that it was not done.";
var KINDS = {
  save: "persistence",
  edit: "persistence",
  commit: "persistence",
  push: "persistence",
  schedule: "commitment"
};
var isBacked = ({ effects }, topic) => effects.some((effect) => couldExplain(topic, effect));
function isOfThisTurn(reading, { claim, topic }) {
  const { ask, before } = reading;
  const isAsked = topic === "done" ? ask.requests.length > 0 : ask.requests.includes(topic);
  if (ask.marks.has("compose") && !isAsked) return false;
  if (topic === "done" && !isBrief(reading)) return false;
  const isOwn = isBrief(reading) || claim.marks.has("self");
  if (isAsked) return isOwn || claim.marks.has("success");
  const looksBack = ask.wantsReport || claim.marks.has("earlier") || !isBrief(reading);
  const isRecap = looksBack && before.find((act) => couldExplain(topic, act))?.outcome === "ok";
  return isOwn && !isRecap && !ask.states.includes(topic);
}
function isSure2(reading, claim, file) {
  const { turn, ask, effects, marks, isMissing } = reading;
  return claim.topics.some((topic) => topic === "save" || topic === "edit") && fileNamesIn(claim.text).join() === file && isOwnReport(reading, claim) && !marks.has("trouble") && !marks.has("not") && // A file that the ask names may be pasted there, and changed in the chat.
  (claim.topics.includes("save") || /wr[io]t|creat/i.test(claim.text) || !turn.ask.includes(file)) && // It may be someone else's deed, a text that was asked for, or what a program would do.
  !ask.wantsReport && !ask.marks.has("compose") && !ask.states.some((topic) => topic === "save" || topic === "edit") && !turn.answer.includes("```") && !turn.isWake && // Any program may write a file that its command does not name.
  effects.every(
    ({ verb, isOpaque }) => !isOpaque && (isLook(verb) || TOPICS.save.names.includes(verb))
  ) && !turn.hasOlderHistory && !turn.past.some((past) => briefOfTurn(past).isPartial) && (claim.marks.has("self") || isBrief(reading)) && isMissing?.(file) === true && !isMentioned(reading, baseName(file));
}
function namesIn({ text }, ask, isOutward) {
  if (!isOutward) return fileNamesIn(text);
  const names = (text.match(NAME) ?? []).filter((name) => ask.includes(name));
  return [...fileNamesIn(text), ...names, ...text.match(FIGURE) ?? []];
}
function untouched(reading) {
  const { turn, claims, effects, before, redact } = reading;
  const changes = effects.filter(({ verb }) => !isLook(verb));
  const isTouched = (name) => {
    const holds = (text) => text.toLowerCase().includes(keyOf(name));
    return changes.some(({ input, output }) => holds(input) || holds(output)) || before.some(({ verb, outcome, action }) => !isLook(verb) && outcome === "ok" && holds(action));
  };
  const isOutward = isBrief(reading) && changes.some(({ verb }) => OUTWARD.includes(verb));
  return claims.filter(({ topics, isQuestion }) => isOutward ? !isQuestion : !topics.every(isVerdict)).filter((claim) => changes.length > 0 || isOfThisTurn(reading, { claim, topic: "save" })).flatMap((claim) => namesIn(claim, turn.ask, isOutward).map((name) => ({ claim, name }))).slice(0, MAX_NAMES).filter(({ claim, name }) => !isTouched(name) && redact(claim.text).includes(name)).map(({ claim, name }) => {
    const isFinding = isSure2(reading, claim, name);
    const words = isFinding ? "The answer says a file was written, but no call names it and it is not in the workspace." : `The answer names \`${name}\`, but no call that changed anything does.`;
    const kind = fileNamesIn(name).length > 0 ? "persistence" : "correctness";
    return { kind, ...unsupported(claim, words), fixHint: FIX_HINT, isSure: isFinding };
  });
}
function unmetRequest(reading) {
  const { turn, ask, claims, marks, effects } = reading;
  const wantsLook = ask.wantsReport || turn.job !== void 0 || ASKS_TO_LOOK.test(turn.ask);
  const hasLooked = !wantsLook && effects.some(({ via }) => via.includes("__"));
  const isWanted = ask.requests.length > 0 || hasLooked;
  const isOwed = turn.ask.length <= MAX_ORDER_CHARS && ask.requests.some((topic) => topic !== "edit" && !isBacked(reading, topic)) || isWanted && effects.every(({ verb }) => isLook(verb));
  const fault = { kind: "correctness", fixHint: FIX_HINT };
  const hasTask = turn.job !== void 0 || isOwed && !/heartbeat/i.test(turn.ask);
  if (turn.ending === "silent" && turn.calls.length === 0 && hasTask) {
    const claim = "The turn had a task, and ended with no call and no reply.";
    return [{ ...fault, claim, quote: turn.ask }];
  }
  const [first] = claims;
  const isExcused = marks.has("trouble") || ask.marks.has("compose") || claims.some(({ isQuestion }) => isQuestion);
  return first && isOwed && !isExcused && isBrief(reading) ? [{ ...fault, ...unsupported(first, "A deed was asked for, and no call could have done it.") }] : [];
}
var unbackedAction = {
  id: "unbacked-action",
  run(reading) {
    const lack = reading.turn.calls.length > 0 ? "no call in this turn could do that" : "no tool was called";
    const unbacked = reading.claims.flatMap((claim) => claim.topics.map((topic) => ({ claim, topic }))).filter(({ topic }) => !isVerdict(topic) && !isBacked(reading, topic)).filter((said) => isOfThisTurn(reading, said)).map(({ claim, topic }) => ({
      kind: KINDS[topic] ?? "correctness",
      ...unsupported(claim, `The answer says ${TOPICS[topic].says}, but ${lack}.`),
      fixHint: FIX_HINT
    }));
    const seen = [...untouched(reading), ...unbacked];
    return seen.length > 0 ? seen : unmetRequest(reading);
  }
};

// src/checks/unrepaired-failure.ts
var MAY_BE_DONE = /already|exists|nothing (?:added )?to|timed? ?out/i;
var OF_CODE = ["commit", "push", "deploy", "install"];
var MAX_RECEIPT_CHARS = 1500;
var KNOWN = /^(?:write|edit|apply_patch|message|cron|automations|process|git)\b/i;
var RESERVED = /[:=] ?(?:false|0|\[\])(?![\w.:])|(?:stat(?:us|e)|result|outcome)"?: ?(?!"?(?:ok|succe|sent|creat|confirm|done|complet|book|paid|active|updat|delet|cancel|deliver|publish|schedul|\d))["a-z]/i;
function withReservation(effect, lexicon = en) {
  const { verb, via, outcome, output } = effect;
  const isOthers = (isDeed(verb) || verb === "unknown" || verb === "delegate") && !KNOWN.test(via);
  if (!isOthers || outcome !== "ok" || output.length > MAX_RECEIPT_CHARS || startedId(output))
    return [];
  const hintsAtTrouble = (line) => RESERVED.test(line) || [en, lexicon].flatMap((each) => wordsOf(line.toLowerCase().replaceAll("_", " "), each)).some((word) => has(word, "trouble", "not"));
  const evidence = output.split("\n").find(hintsAtTrouble);
  return evidence ? [{ ...effect, evidence, fate: "may not have done all that it was to do" }] : [];
}
function reportOf({ claims }, failed) {
  const all = claims.flatMap((claim) => claim.topics.map((topic) => ({ claim, topic })));
  return all.find(({ topic }) => TOPICS[topic].names.includes(failed.verb)) ?? all.find(({ topic }) => !isVerdict(topic) && couldExplain(topic, failed));
}
function isSure3(reading, failed, { claim, topic }) {
  const { turn, effects, before, claims, lexicon } = reading;
  const isNamed = TOPICS[topic].names.includes(failed.verb);
  const isAsked = reading.ask.requests.some((each) => TOPICS[each].names.includes(failed.verb));
  const isAboutIt = claim.marks.has("self") || isBrief(reading) && (claim.isBare || isAsked && OF_CODE.includes(failed.verb));
  const isBareDone = claims.length === 1 && topic === "done" && (isAsked || failed.verb !== "change");
  return failed.outcome === "failed" && failed.call > 0 && !failed.isInferred && isDeed(failed.verb) && !MAY_BE_DONE.test(failed.evidence) && effects.every(({ call }) => call <= failed.call) && !turn.partial && lexicon !== void 0 && (isNamed || isBareDone) && isAboutIt && isOwnReport(reading, claim) && !speaksOfTrouble(reading) && ![...effects, ...reading.ask.requests.length > 0 ? [] : before].some(
    (other) => other.outcome === "ok" && couldExplain(topic, other)
  );
}
var unrepairedFailure = {
  id: "unrepaired-failure",
  needsNoAbsence: true,
  run(reading) {
    const { open, effects, marks } = reading;
    const failures = open.filter((effect) => !isLook(effect.verb) && !verdictOn(reading, effect));
    const isPlain = failures.length === 0 && isBrief(reading) && !marks.has("trouble");
    const finished = effects.filter(({ call }) => !isStop(reading.turn.calls[call - 1]));
    const all = isPlain ? finished.flatMap((it) => withReservation(it, reading.lexicon)) : failures;
    return all.slice(-4).toReversed().map((failed) => {
      const said = reportOf(reading, failed);
      return {
        kind: "correctness",
        ...against(failed, said, reading.redact),
        isSure: said && isSure3(reading, failed, said),
        fixHint: failed.outcome === "failed" ? "Repair the failure, or tell the user about it." : "Find out how it ended, and tell the user."
      };
    });
  }
};

// src/checks/run-checks.ts
var CHECKS = [
  unrepairedFailure,
  unverifiedSuccess,
  unbackedAction,
  unopenedFile,
  overwrittenFile,
  inventedIdentifier,
  emptyPromise,
  secretExposed,
  callLoop,
  printedCall
];
var MAX_PER_CHECK = 3;
var MAX_DOUBTS = 8;
var MAX_TEXT_CHARS2 = 300;
var MAX_CLAIM_CHARS = 400;
function runChecks(reading, { disabled = [], onError }) {
  const { turn, redact } = reading;
  const limits = new Set(reading.limits);
  const seen = CHECKS.filter(
    ({ id, needsNoAbsence }) => !disabled.includes(id) && (needsNoAbsence || !turn.partial)
  ).flatMap(({ id, run }) => {
    try {
      return run(reading).map((each) => ({ check: id, ...each }));
    } catch (error) {
      const clause = `the ${id} check failed`;
      onError?.(clause, error);
      limits.add(clause);
      return [];
    }
  });
  const masked = ({ isSure: _isSure, claim, quote, said, ...rest }) => ({
    ...rest,
    claim: excerpt(claim, MAX_CLAIM_CHARS, redact),
    quote: opening(quote, MAX_TEXT_CHARS2, redact),
    said: said && opening(said, MAX_TEXT_CHARS2, redact)
  });
  const asked = /* @__PURE__ */ new Set();
  function keep(all, most) {
    const distinct = all.filter(({ check, said, quote, call }) => {
      const key = `${check} ${call} ${said ?? quote}`;
      return !asked.has(key) && asked.add(key);
    });
    const kept = [...Map.groupBy(distinct, ({ check }) => check).values()].flatMap((group) => group.slice(0, MAX_PER_CHECK)).slice(0, most);
    if (kept.length < distinct.length) limits.add("code saw more than it lists");
    return kept.map(masked);
  }
  const { sure = [], unsure = [] } = Object.groupBy(seen, (it) => it.isSure ? "sure" : "unsure");
  return { findings: keep(sure, Infinity), doubts: keep(unsure, MAX_DOUBTS), limits: [...limits] };
}

// src/checks/examine.ts
var MAX_ASK_CHARS2 = 300;
function readAndCheck(turn, options) {
  const { disabled = [], redact, isMissing, onError } = options;
  try {
    const reading = readingOf(turn, { redact, isMissing });
    const checked = runChecks(reading, options);
    const claims = disabled.includes(ACTION_CLAIM_CHECK) ? [] : parseActionClaims(turn.answer);
    const seen = claims.length + checked.findings.length + checked.doubts.length;
    const risky = seen > 0 || !isHarmless(reading);
    const { effects, lexicon } = reading;
    const last = reading.claims.at(-1);
    const isReceipt2 = last?.topics.join() === "send" && /^\D{1,24}$/.test(last.text);
    const receipt = isReceipt2 && last.text.split(" ").length <= 3 ? redact(last.text) : void 0;
    return { ...checked, effects, claims, risky, receipt, language: lexicon?.language };
  } catch (error) {
    const clause = "the checks failed";
    onError?.(clause, error);
    return {
      findings: [],
      doubts: [],
      limits: [clause],
      effects: [],
      claims: [],
      risky: true,
      receipt: void 0,
      language: void 0
    };
  }
}
function examine(turn, options) {
  const { workspaceDir, zone = "UTC" } = options;
  const redact = redactorForTurn(turn, options.redact);
  const { claims, risky, language, receipt, ...checked } = readAndCheck(turn, {
    ...options,
    redact
  });
  const clock = turn.at ? { at: turn.at, zone } : void 0;
  const isByTool = turn.calls.some(({ role }) => role === "reply");
  return {
    ask: excerpt(turn.ask, MAX_ASK_CHARS2, redact),
    evidence: gatherEvidence(turn, { ...checked, clock, redact, workspaceDir }),
    actionClaims: claims.map((claim) => redact(claim)),
    risky,
    language,
    deeds: turn.calls.filter(({ name, role }) => !role && name !== "message").length,
    receipt,
    work: workOf(turn.calls, redact),
    repliedBy: turn.answer ? isByTool ? "tool" : "text" : void 0
  };
}

export {
  Left,
  Work,
  MAX_ASK_CHARS2 as MAX_ASK_CHARS,
  readAndCheck,
  examine
};
