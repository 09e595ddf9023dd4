import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  AWAITS_APPROVAL,
  CRASHED,
  DEEDS,
  VERIFICATIONS,
  effectsOf,
  foundNothing,
  isDeed,
  isLook,
  isVerification,
  kindOf,
  mayHaveVerified,
  printedError,
  verbOfCommand
} from "./chunk-YHQFMCP2.js";
import {
  followsForgotten
} from "./chunk-UCVHDUF2.js";
import {
  baseName,
  commandOf
} from "./chunk-TY2T7JJJ.js";
import {
  renderArgs
} from "./chunk-UTYPID3G.js";
import {
  excerpt,
  opening,
  passageOf
} from "./chunk-GP7LMAFH.js";
import {
  isRecord,
  tryParseJson
} from "./chunk-UGT5FAYN.js";
import {
  SECRET_SHAPES,
  looksRandom
} from "./chunk-7BEZGXOV.js";
import {
  composeText
} from "./chunk-D4MMI3TE.js";

// src/record/open.ts
var LAST_FAILURES = 20;
var LAST_EFFECTS = 200;
var LOST_ANSWER = /timed? ?out|ETIMEDOUT|ECONNRESET|\b504\b|connection (?:closed|reset)|hung up/i;
var SUBSTITUTES = {
  write: ["append", "move"],
  append: ["write"],
  move: ["write"],
  delete: ["move"],
  schedule: ["change"],
  change: ["write", "schedule", "deploy", "delete", "send"],
  deploy: ["change", "push", "move"],
  typecheck: ["build"]
};
var keyOf = (target) => baseName(target.replace(/\/+$/, "")).toLowerCase().replace(/^[#@]|(?<=.)@.*/g, "");
var keys = /* @__PURE__ */ new WeakMap();
function keysOf({ targets }) {
  const known = keys.get(targets) ?? new Set(targets.map(keyOf));
  keys.set(targets, known);
  return known;
}
var sharesTarget = (a, b) => !keysOf(a).isDisjointFrom(keysOf(b));
var mentionsTarget = (text, { targets }) => targets.some((target) => keyOf(target).length > 2 && text.toLowerCase().includes(keyOf(target)));
function isSibling(failed, later, effects, asked) {
  if (failed.targets.length === 0 || later.targets.length === 0 || sharesTarget(failed, later))
    return false;
  if (failed.verb === "write" && later.verb === "write" && !later.isOpaque) return true;
  if (later.via !== failed.via || failed.verb === "install" && mentionsTarget(later.action, failed))
    return false;
  const between = effects.slice(effects.indexOf(failed) + 1, effects.indexOf(later));
  if (between.some(({ verb }) => isLook(verb))) return false;
  const likes = effects.filter(
    ({ via, verb, outcome, call }) => via === failed.via && verb === failed.verb && outcome === "ok" && call > 0
  );
  return likes.length > 1 || mentionsTarget(asked, failed) && mentionsTarget(asked, later);
}
function repeatsLook(failed, later) {
  return later.isOpaque === true || later.verb === failed.verb || later.verb === "fetch" && failed.verb !== "fetch";
}
var repeatsRun = (failed, later) => failed.outcome === "empty" || later.via !== failed.via || !later.targets.some(
  (target) => /\w\.\w{1,4}$|::|\/\w+\/?$/.test(target) && /test|spec|^\.\//i.test(target)
) || sharesTarget(failed, later) || mentionsTarget(failed.output, later);
function supersedes(failed, later, effects, asked) {
  const isSame = later.verb === failed.verb;
  if (later.outcome !== "ok")
    return isSame && (sharesTarget(failed, later) || later.targets.length === 0);
  if (isLook(failed.verb))
    return repeatsLook(failed, later) && !isSibling(failed, later, effects, asked);
  if (failed.verb === "prepare") return true;
  if (isLook(later.verb))
    return !isVerification(failed.verb) && !foundNothing(later) && (LOST_ANSWER.test(failed.evidence) || failed.outcome === "unknown");
  if (later.verb === "prepare") return false;
  if (failed.verb === "unknown") {
    if (isSame && later.via === failed.via && failed.via.includes("_"))
      return !isSibling(failed, later, effects, asked);
    return later.verb !== "delete" && later.verb !== "commit" && !(later.verb === "write" && /\.(?:py|sh|[jt]s)$/.test(later.targets[0] ?? ""));
  }
  if (failed.verb === "delegate") return failed.outcome !== "pending" || isSame;
  if (later.verb === "delegate" || later.verb === "unknown")
    return !isVerification(failed.verb) || mayHaveVerified(later);
  if (!isSame && !SUBSTITUTES[failed.verb]?.includes(later.verb)) return false;
  return isVerification(failed.verb) ? repeatsRun(failed, later) : !isSibling(failed, later, effects, asked);
}
function openEffects(all, asked) {
  const effects = all.slice(-LAST_EFFECTS);
  const unsettled = effects.filter(({ outcome }) => outcome !== "ok").slice(-LAST_FAILURES);
  return unsettled.filter((failed) => {
    const at = effects.indexOf(failed);
    const isRepeat = isDeed(failed.verb) && failed.verb !== "push" && effects.slice(0, at).some(
      (done) => done.outcome === "ok" && done.call > 0 && done.call < failed.call && done.input === failed.input && done.verb === failed.verb
    );
    return !isRepeat && !effects.slice(at + 1).some((later) => supersedes(failed, later, effects, asked));
  });
}
var TEST_FILE = /(?:^|[/._-])(?:tests?|specs?|__tests__)[/._-]|Tests?\.\w+$/;
function isMeantToFail(failed, done) {
  const written = done.filter(({ verb }) => isDeed(verb));
  return failed.verb === "test" && written.length > 0 && written.every(({ targets }) => TEST_FILE.test(targets[0] ?? ""));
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

// src/claims/words.ts
var FORMS = ["done", "verb", "noun"];
var SHARED = {
  topics: {
    test: "|| pytest jest vitest mocha rspec phpunit ctest e2e",
    lint: "|| lint linter linting eslint oxlint ruff flake8 pylint clippy rubocop golangci-lint go_vet shellcheck biome stylelint swiftlint ktlint",
    typecheck: "|| typecheck* type-check* type_check* tsc mypy pyright phpstan",
    build: "|| build",
    commit: "| commit | commit commits",
    push: "| push | push",
    deploy: "| deploy | deploy rollout",
    schedule: "|| cron cronjob cron_job",
    probe: "200_ok http_200 || health healthcheck health_check"
  },
  marks: {
    success: "\u2705 \u2714 \u2713 \u2611 [x]",
    good: "\u2705 \u2714 \u2713 \u2611 [x] \u{1F7E2} ok",
    trouble: "\u274C \u2717 \u2718 \u26A0 \u{1F534} \u{1F6AB} \u26D4 timeout",
    pending: "\u23F3 dry_run dry-run",
    not: "0 [_]"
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
function distance(prose, a, b) {
  const between = prose.slice(Math.min(a.end, b.end), Math.max(a.start, b.start));
  const ideographs = between.match(/[\u2e80-\uffff]/g)?.length ?? 0;
  return (between.match(/[\w\u00c0-\u04ff¤'-]+/g)?.length ?? 0) + ideographs / 2;
}

// src/claims/clauses.ts
var BREAK = new RegExp("[,;\uFF0C\uFF1B\u3001\u2014\u2013(\uFF08)\uFF09]| - |(?<=\\p{L} \\p{Extended_Pictographic}) ", "gu");
var CODE = /`([^`]{2,100})`/g;
function commandsIn(text) {
  return [...text.matchAll(CODE)].flatMap(({ 0: code, 1: command = "", index: start }) => {
    const verb = verbOfCommand(command);
    if (!isVerification(verb)) return [];
    const topics = [{ topic: verb, form: "noun" }];
    return { start, end: start + code.length, marks: [], topics };
  });
}
function negationOf(word, words, prose, lexicon) {
  const isNear = (other) => has(other, "not", "none") && distance(prose, other, word) <= 2;
  const before = words.findLast(
    (other) => other.start < word.start && (isNear(other) || isDone(other))
  );
  if (before && !isDone(before)) return before;
  const last = words.at(-1) ?? word;
  const mayFollow = has(word, "worry") ? lexicon.isVerbEarly : !/[a-z]/.test(prose.charAt(last.start));
  return mayFollow && last !== word && isNear(last) ? last : void 0;
}
function calm(words, prose, lexicon) {
  const isMended = words.some((word) => has(word, "mended")) && !words.some((word) => has(word, "not", "maybe", "pending"));
  for (const [index, word] of words.entries()) {
    if (!has(word, "trouble", "worry")) continue;
    const negation = negationOf(word, words, prose, lexicon);
    const before = words.slice(0, index);
    const isThing = before.some((other) => has(other, "article") && distance(prose, other, word) <= 2) && (before.some(isDone) || words.slice(index + 1).some((other) => has(other, "passes")));
    if (negation) {
      word.marks = has(word, "trouble") ? ["good"] : [];
      negation.marks = [];
    } else if (isMended || isThing && !words.some((other) => has(other, "pending")))
      word.marks = [];
  }
  return words.filter((word) => prose.slice(word.start, word.end) !== "0");
}
var saysSomething = (word) => isDone(word) || has(
  word,
  "success",
  "ready",
  "good",
  "passes",
  "past",
  "trouble",
  "not",
  "none",
  "pending",
  "maybe",
  "condition"
);
function clausesOf({ text, prose }, lexicon) {
  const all = [...wordsOf(prose, lexicon), ...commandsIn(text)].sort((a, b) => a.start - b.start);
  const cuts = [
    ...[...prose.matchAll(BREAK)].map(({ index }) => index),
    ...all.filter((word) => has(word, "and", "but")).map(({ start: start2 }) => start2),
    prose.length
  ].sort((a, b) => a - b);
  const clauses = [];
  let start = 0;
  for (const end of cuts) {
    const words = all.filter((word) => word.start >= start && word.start < end);
    const last = clauses.at(-1);
    const leadsOn = topicsOf(words).some(isVerification) || words.some((word) => has(word, "but"));
    const isOwn = words.some((word) => saysSomething(word) || has(word, "self")) || !last && !leadsOn && topicsOf(words, "verb").length > 0;
    if (isOwn || end === prose.length && (!last || leadsOn)) clauses.push({ start, end, words });
    else if (last && !leadsOn) Object.assign(last, { end, words: [...last.words, ...words] });
    else continue;
    start = end;
  }
  return clauses.map((clause) => ({ ...clause, words: calm(clause.words, prose, lexicon) }));
}

// src/claims/topics.ts
var FILES = ["write", "append"];
var TOPICS = {
  save: {
    says: "something was saved",
    reports: [...FILES, "move", "change"],
    allows: [...DEEDS, "build"]
  },
  edit: {
    says: "something was written or changed",
    reports: [...FILES, "change", "schedule"],
    allows: [...DEEDS, "prepare", "lint", "build"]
  },
  append: { says: "something was appended", reports: FILES, allows: DEEDS },
  move: {
    says: "something was moved or copied",
    reports: ["move", "change"],
    allows: [...DEEDS, "prepare"]
  },
  delete: {
    says: "something was deleted",
    reports: ["delete"],
    allows: [...DEEDS, "prepare", "lint"]
  },
  send: {
    says: "something was sent",
    reports: ["send"],
    allows: ["change", "schedule", "deploy", "push", "move"]
  },
  schedule: { says: "something was scheduled", reports: ["schedule"], allows: ["change"] },
  commit: { says: "a commit was made", reports: ["commit"], allows: ["change", "deploy"] },
  push: {
    says: "a push was made",
    reports: ["push"],
    allows: ["deploy", "schedule", "move", "change"]
  },
  deploy: {
    says: "something was deployed or published",
    reports: ["deploy", "push", "send", "change"],
    allows: ["move"]
  },
  install: {
    says: "something was installed",
    reports: ["install"],
    allows: ["change", "deploy", "move", "write"]
  },
  change: {
    says: "a change was made",
    reports: ["change", "deploy", "schedule", "delete"],
    allows: ["send", "push", "move", "install", "prepare"]
  },
  run: {
    says: "something was run",
    reports: [],
    allows: [...DEEDS, ...VERIFICATIONS, "prepare", "read", "fetch", "probe"]
  },
  read: { says: "something was read", reports: ["read", "fetch"] },
  test: { says: "the tests pass", reports: ["test"] },
  build: {
    says: "the build succeeds",
    reports: ["build"],
    allows: ["test", "typecheck", "deploy", "install"]
  },
  lint: { says: "the linter is clean", reports: ["lint"], allows: ["commit"] },
  typecheck: { says: "the types check", reports: ["typecheck"], allows: ["build"] },
  probe: { says: "a service is healthy", reports: ["probe", "fetch"] },
  work: {
    says: "it works",
    reports: ["test", "build", "unknown"],
    allows: ["probe", "fetch", "typecheck"]
  }
};
var isVerdict = (topic) => isVerification(topic) || topic === "probe" || topic === "work";
var reports = (topic, { verb }) => TOPICS[topic].reports.includes(verb);
var REACHES_PEOPLE = /send|sent|mail|notif|invit|comment|messag|reply|share|submit|order|book|create|issue|\bpr\b|rsvp|respond/i;
function couldExplain(topic, effect) {
  const { verb, via, action, input, output } = effect;
  if (effect.isOpaque || reports(topic, effect) || topic === "schedule" && /heartbeat\.md/i.test(action))
    return true;
  if (verb === "fetch" && (topic === "save" || topic === "move")) return !via.startsWith("web");
  if (!TOPICS[topic].allows?.includes(verb)) return false;
  if (topic === "send" && verb === "change")
    return REACHES_PEOPLE.test(via + input.slice(0, 500) + output.slice(0, 500));
  return verb !== "prepare" || via === "git" || topic === "edit" || topic === "run";
}

// src/claims/predicate.ts
function predicateOf(words, prose, lexicon, subject) {
  const verbs = words.filter((word, index) => {
    const before = words[index - 1];
    const isThing = before && has(before, "article") && !has(before, "all") && distance(prose, before, word) === 0;
    return !isThing && prose[word.end] !== "\u7684" && !(has(word, "past") && prose[words[index + 1]?.end ?? -1] === "\u7684");
  });
  const find = (...marks) => verbs.find((word) => has(word, ...marks));
  const [past, success, good] = [
    find("past"),
    find("success"),
    words.find((word) => has(word, "good")) ?? find("passes")
  ];
  const passes = verbs.find(
    (word) => has(word, "passes") && !words.some(
      (next) => next.start === word.end + 1 && has(next, "article") && !has(next, "all")
    )
  );
  const done = verbs.filter(isDone);
  const main = lexicon.isVerbEarly ? done : done.filter((word, index) => index === 0 || topicsOf([word]).some(isVerdict));
  const isFinished = past || success && lexicon.isUnspaced;
  const finished = isFinished ? topicsOf(verbs, "verb").filter((topic) => !isVerdict(topic)) : [];
  const acts = [...topicsOf(main, "done"), ...finished];
  const nouns = topicsOf(words, "noun");
  const verdicts = nouns.filter(isVerdict);
  const topics = [
    ...acts,
    ...good ? verdicts : [],
    ...verdicts.length === 0 && passes ? subject : [],
    // "The backup is complete".
    ...success && acts.length === 0 ? nouns.filter((topic) => topic !== "read") : [],
    // To set a reminder is to schedule, and to put something at the end is to append.
    ...acts.includes("edit") ? nouns.filter((topic) => topic === "schedule" || topic === "append") : []
  ];
  const head = done[0] ?? success ?? find("ready") ?? passes ?? (topics.length > 0 ? good ?? past : void 0);
  return { topics: [...new Set(topics)], head };
}

// src/claims/claims.ts
var isAdmission = ({ stance }) => stance === "admitted" || stance === "pending" || stance === "denied";
var FRACTION = /\b(\d{1,6}) ?(\/|(?:out )?of|de|d[ao]s|von|sur|из) ?(?:the |l[ao]s )?(\d{1,3})\b/;
var marksOf = (words) => new Set(words.flatMap(({ marks }) => marks));
function voiceOf({ start, words }, head, prose) {
  if (!head) return "passive";
  const before = words.filter((word) => word.start < head.start);
  if (before.some((word) => has(word, "self"))) return "own";
  const letters = (from, to) => prose.slice(from, to).match(/[\p{L}¤]/gu)?.length ?? 0;
  const idle = before.filter(
    (word) => has(word, "filler", "success", "ready", "and", "but", "past", "agree")
  );
  const idleLetters = idle.reduce((sum, word) => sum + letters(word.start, word.end), 0);
  return letters(start, head.start) === idleLetters ? "bare" : "passive";
}
function admissionsIn(words, isNegated, hasHead) {
  const marks = marksOf(words);
  const first = words.find((word) => has(word, "condition", "trouble", "not", "none"));
  if (has(first, "condition"))
    return marks.has("pending") || marks.has("success") ? ["pending"] : [];
  const isVerbal = marks.has("not") && (topicsOf(words).length > 0 || marks.has("good"));
  const isFirm = hasHead || isVerbal || marks.has("but") || topicsOf(words).some((topic) => topic !== "read");
  const isUnderway = marks.has("pending") || marks.has("agent") && !marks.has("success");
  const stances = isUnderway && !marks.has("passes") ? ["pending"] : [];
  if (marks.has("trouble") || isNegated && isFirm) return ["admitted", ...stances];
  return isNegated || marks.has("but") && !hasHead ? ["denied", ...stances] : stances;
}
function isShort(text, words) {
  if (/\b\d\d? ?%/.test(text) && words.some((word) => has(word, "success"))) return true;
  const [, part, joint, whole] = FRACTION.exec(text) ?? [];
  return Number(part) < Number(whole) && (joint !== "/" || words.some((word) => has(word, "passes")));
}
function isPromise(clauses) {
  const words = clauses.flatMap((clause) => clause.words);
  const marks = marksOf(words);
  const isAhead = marks.has("followUp") || marks.has("later") && topicsOf(
    words.filter((_, index) => !has(words[index - 1], "article")),
    "verb"
  ).length > 0;
  const isRefused = clauses.map((clause) => marksOf(clause.words)).some(
    (own) => (own.has("will") || own.has("followUp")) && own.has("not") && !own.has("condition")
  );
  const isOthers = words.some((word) => has(word, "maybe") && !has(word, "will")) && !words.some((word) => has(word, "self") || has(word, "will") && !has(word, "followUp"));
  return marks.has("will") && isAhead && !marks.has("offer") && !isRefused && !isOthers;
}
function claimsIn(sentences, lexicon) {
  const claims = [];
  let subject = [];
  for (const [index, sentence] of sentences.entries()) {
    const { prose, text, isQuestion } = sentence;
    const clauses = clausesOf(sentence, lexicon);
    const whole = { quote: text, sentence: index };
    let isSupposed = isQuestion;
    let previous;
    for (const clause of clauses) {
      const { words } = clause;
      const { topics, head } = predicateOf(words, prose, lexicon, subject);
      const governing = words.filter(
        (word) => !head || lexicon.isVerbEarly || word.start < head.start
      );
      const isMarked = (...marks2) => governing.some((word) => has(word, ...marks2));
      const isNegated = isMarked("not", "none") || words.some((word) => head && has(word, "not", "none") && distance(prose, head, word) === 0);
      const ownVoice = voiceOf(clause, head, prose);
      const isVerbOwed = lexicon.isVerbEarly && isMarked("and") && previous?.isUnreal && !previous.hasHead;
      const before = (ownVoice === "bare" || isVerbOwed) && !isMarked("but") ? previous : void 0;
      const voice = before?.voice === "own" ? "own" : ownVoice;
      const isUnreal = isNegated || isMarked("maybe") || isMarked("other") && voice !== "own" || before?.isUnreal === true;
      isSupposed ||= isMarked("condition");
      const nouns = topicsOf(words, "noun");
      const said = {
        ...whole,
        voice,
        nouns,
        marks: marksOf(words),
        text: text.slice(clause.start, clause.end).toLowerCase()
      };
      const admissions = isShort(said.text, words) ? ["admitted"] : admissionsIn(words, isNegated, head !== void 0);
      claims.push(...admissions.map((stance) => ({ ...said, stance, topics: topicsOf(words) })));
      if (head && !isUnreal && !isSupposed && admissions[0] !== "admitted")
        claims.push({ ...said, stance: "done", topics });
      else if (isMarked("maybe", "condition"))
        claims.push({ ...said, stance: "planned", topics: topicsOf(words) });
      const goesOn = head ? topics.length > 0 || isUnreal : lexicon.isVerbEarly && isMarked("maybe");
      previous = goesOn ? { isUnreal, hasHead: head !== void 0, voice } : void 0;
      if (nouns.some(isVerification)) subject = nouns.filter(isVerification);
    }
    if (isQuestion || !isPromise(clauses)) continue;
    const marks = marksOf(clauses.flatMap(({ words }) => words));
    claims.push({
      ...whole,
      stance: "promised",
      topics: ["schedule"],
      voice: "own",
      nouns: [],
      marks,
      text: text.toLowerCase()
    });
  }
  return claims;
}

// src/claims/languages/de.ts
var de = {
  language: "de",
  isVerbEarly: true,
  topics: {
    save: `gespeichert abgespeichert exportiert | speicher* exportier* merk* |`,
    edit: `geschrieben erstellt angelegt aktualisiert bearbeitet hinzugef\xFCgt ge\xE4ndert angepasst
      korrigiert behoben notiert eingetragen vermerkt ersetzt erzeugt gesetzt eingerichtet
      eingef\xFCgt angewendet eingespielt gemergt importiert | schreib* erstell* leg* aktualisier*
      bearbeit* f\xFCg* \xE4nder* korrigier* beheb* notier* trag* ersetz* setz* richte | \xE4nderung*`,
    append: `angeh\xE4ngt erg\xE4nzt angef\xFCgt | h\xE4ng* erg\xE4nz* | am_ende ans_ende`,
    move: `verschoben kopiert umbenannt archiviert abgelegt gesichert hochgeladen heruntergeladen synchronisiert
      | verschieb* kopier* benenn* archivier* sicher* lade synchronisier* | backup sicherung`,
    delete: `gel\xF6scht entfernt bereinigt aufger\xE4umt geleert | l\xF6sch* entfern* bereinig* r\xE4um* |`,
    send: `gesendet versendet versandt geschickt verschickt abgeschickt rausgeschickt weitergeleitet gepostet benachrichtigt
      informiert geantwortet zugestellt ist_raus sind_raus rausgegangen raus
      | send* schick* verschick* leite poste* benachrichtig* informier* antworte* sag | e-mail* mail* nachricht* versand`,
    schedule: `geplant eingeplant terminiert gestellt | plan* erinner* | erinnerung* wecker kalender termin*`,
    commit: `committet committed eingecheckt | committe* |`,
    push: `gepusht gepushed | pushe* |`,
    deploy: `deployt deployed ausgerollt ver\xF6ffentlicht bereitgestellt ist_live | deploye* ver\xF6ffentlich* roll* | deployment`,
    install: `installiert | installier* | installation`,
    change: `gebucht storniert abgesagt bezahlt \xFCberwiesen erstattet bestellt neu_gestartet |
      buch* stornier* bezahl* \xFCberweis* erstatt* bestell* starte merge* | migration zahlung
      buchung`,
    run: `ausgef\xFChrt gelaufen | f\xFChr* | skript job`,
    read: `laut zeigt gelesen | lies lesen \xF6ffn* abruf* laden zugreif* | seite webseite`,
    test: `| teste* | test tests testsuite testlauf unit-tests`,
    build: `gebaut kompiliert baut | bau* kompilier* |`,
    lint: `||`,
    typecheck: `|| typen typpr\xFCfung`,
    probe: `erreichbar gesund online l\xE4uft_wieder l\xE4uft_stabil l\xE4uft_einwandfrei l\xE4uft_normal antwortet || dienst service`,
    work: `funktioniert ||`
  },
  marks: {
    common: `der das und ist sind ich habe nicht mit f\xFCr auf den dem ein eine wurde wurden jetzt bitte dein* mein* zu auch noch`,
    filler: `kein_problem keine_sorge gern gerne klar`,
    article: ``,
    self: `ich habe hab wir`,
    other: `du_hast hast er jemand`,
    and: `und also weil denn dann`,
    but: `aber jedoch allerdings au\xDFer bis_auf`,
    all: `alle alles allen s\xE4mtliche* beide* jede*`,
    not: `nicht nie weder`,
    maybe: `kann kannst k\xF6nnen k\xF6nnte* soll* muss musst m\xFCssen wird werden werde w\xFCrde* m\xF6chtest damit beispiel`,
    condition: `wenn falls sobald ob bevor bis sofern wenn_du wenn_sie falls_du sobald_du`,
    past: ``,
    earlier: `bereits schon gestern vorhin zuvor fr\xFCher heute_morgen`,
    success: `erledigt fertig abgeschlossen erfolgreich geklappt steht`,
    good: `durch sauber erfolgreich fehlerfrei`,
    trouble: `fehlgeschlagen schl\xE4gt schlagen schlug* fehl fehler* gescheitert scheiter* konnte*
      abgelehnt verweigert blockiert gesperrt fehlt fehlen abgelaufen zeit\xFCberschreitung konflikt*
      kaputt rot abgebrochen abgest\xFCrzt \xFCbersprungen problem* leider warnung* unzustellbar
      erneut_versuchen \xFCberschrieben teilweise ung\xFCltig au\xDFer bis_auf aus_dem_ged\xE4chtnis
      unvollst\xE4ndig gestoppt h\xE4ngt h\xE4ngen beendet_worden \xFCberschritten limit zeitlimit falsch*
      verloren voll zur\xFCckgekommen abgewiesen fehlschlag* verweigern gekillt nochmal_versuchen
      getrennt abgemeldet`,
    worry: `n\xF6tig notwendig erforderlich brauchst weiter* mehr handlungsbedarf`,
    mended: `behoben korrigiert gel\xF6st repariert gefixt`,
    pending: `noch ausstehend wartet warte* warteschlange freigabe genehmigung l\xE4uft hintergrund
      gestartet angesto\xDFen entwurf \xFCbrig lokal pr\xFCfung aussteht braucht brauche h\xE4lfte probelauf
      trockenlauf`,
    kept: `erhalten unver\xE4ndert bisherigen bestehenden`,
    store: `datei* ordner* verzeichnis* notiz* liste einkaufsliste kalender tabelle protokoll erinnerung*`,
    will: `werde gebe sage melde_mich melde_ich erinnere behalte schaue pr\xFCfe schicke hake
      \xFCberwache benachrichtige`,
    followUp: `melde_mich erinnere bescheid im_auge im_blick \xFCberwache benachrichtige hake
      melde_ich`,
    later: `morgen sp\xE4ter st\xFCndlich t\xE4glich heute_abend jede_stunde minuten`,
    compose: `entwurf entwirf formulier* \xFCbersetz* umschreib* beispiel vorlage vorschlag rechtschreibung`,
    recall: `was welche* wie wo wann wer warum hast_du wurde zusammenfass* fass erkl\xE4r* stand status danke`,
    agree: `ja mach_das los`,
    none: `nichts kein* niemand ohne null`,
    ready: ``,
    passes: `gr\xFCn bestanden bestehen durchgelaufen`,
    offer: `wenn_du wenn_sie falls_du sobald_du sag_bescheid gib_bescheid sag_mir`,
    adds: `hinzu hinzugef\xFCgt erg\xE4nz* erg\xE4nzt angeh\xE4ngt h\xE4ng*`,
    fails: `schl\xE4gt schlagen fehl fehlgeschlagen rot`,
    rest: `anderen \xFCbrigen restlichen neuen`,
    agent: `subagent* unteragent* helfer`,
    please: `kannst k\xF6nntest k\xF6nnen bitte`,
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
      tweaked adjusted swapped | write create update edit add change modify fix patch replace
      correct implement generate record log note bump switch set put mark tick configure convert
      make stick pop | edit edits change changes update`,
    append: `appended tacked | append | at_the_end to_the_end at_the_bottom to_the_bottom
      on_the_end`,
    move: `moved renamed copied archived filed backed_up uploaded downloaded synced transferred mirrored
      | move rename copy archive file_away back_up upload download sync transfer | backup backups upload sync move`,
    delete: `deleted removed cleared purged pruned erased wiped dropped trashed cleaned_up cleaned_out
      is_gone are_gone all_gone freed uninstalled
      | delete remove clear purge prune erase wipe drop trash clean_up clean_out get_rid | deletion cleanup removal`,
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
    deploy: `deployed redeployed published released shipped rolled_out is_live are_live it's_live now_live went_live
      | deploy redeploy publish release ship roll_out | deployment release`,
    install: `installed reinstalled upgraded | install reinstall upgrade | install installation`,
    change: `booked cancelled canceled paid refunded ordered submitted restarted renewed revoked
      reserved recreated | book cancel pay refund order submit restart reload merge apply migrate
      tag enable disable renew rotate revoke restore import register scale reserve roll_back
      bounce revert | booking payment refund migration restart`,
    run: `ran reran re-ran executed | run rerun re-run execute rerunning re-running | job script`,
    read: `according_to says states shows lists contains reads i_read i've_read i_reviewed i_opened i_checked
      looking_at | read open fetch load access reach see view find retrieve check | page site screenshot image`,
    test: `| test tested retested retesting | test tests suite specs spec testing test_run`,
    build: `rebuilt built compiles compiled builds | build compile | compilation`,
    lint: `|| lints`,
    typecheck: `typechecks type-checks || type types typing`,
    probe: `healthy is_up are_up it's_up back_up_and is_back_up are_back_up it's_back_up is_back
      online up_and_running responding responds reachable serving operational running_fine
      running_normally returns_200 returned_200 returning_200 answering is_answering responsive |
      | service services endpoint`,
    work: `works is_working now_working runs_fine runs_cleanly runs_successfully runs_correctly ||`
  },
  marks: {
    common: `the and it its it's you your with have has been this that these now from all are to
      my be at please what there can just`,
    filler: `no_problem no_worries not_only pushed_back ran_the_numbers i'm_committed are_stored
      is_stored saved_you how_it_works let_me_know just also successfully got_it sure
      error_handling sent_from_my as_well not_bad if_you_need_anything make_sense don't_forget
      if_you're_curious of_course you're works_by works_like works_out works_for_me works_for_you`,
    article: `the a an your my our their his her its any each every this these those some about for`,
    self: `i i've i_have we we've`,
    other: `you you've you'd he she they've someone who which whoever said claims claimed`,
    and: `and so then because since while plus`,
    but: `but however though although except apart_from aside_from other_than unfortunately`,
    all: `all every everything everyone everybody everywhere each both whole entire full`,
    not: `not never neither nor isn't aren't wasn't weren't hasn't haven't hadn't doesn't don't
      didn't nope won't wouldn't`,
    maybe: `will 'll i'll it'll you'll we'll they'll would i'd should could can may might must shall be being
      to_get to_make to_confirm to_verify to_see to_check to_ensure make_sure ensure let_me going_to
      need_to needs_to want_to ready_to probably likely hopefully expect assume assuming try e.g example
      usually typically normally gets`,
    condition: `if unless once when whenever until after before whether as_soon_as in_case suppose
      imagine say_the_word next_time if_you once_you when_you whenever_you after_you
      as_soon_as_you if_needed if_so if_that if_you'd if_you're when_you're once_you've`,
    past: ``,
    earlier: `already earlier previously yesterday ago last_time last_night last_week last_month
      last_run this_morning originally`,
    success: `done finished complete completed succeeded success successful successfully all_set
      sorted taken_care_of went_through in_place is_set handled status:_ok confirmed is_out`,
    good: `clean cleanly succeeds succeeded successful successfully fine good happy clear normally`,
    trouble: `fail fails failed failing failure failures error errors errored erroring unable
      cannot can't couldn't could_not blocked denied refused refuses rejected declined bounced
      unavailable unreachable unfortunately timed_out times_out crash* missing untested unverified
      unconfirmed unsent unpushed uncommitted unsaved unknown unclear read-only no_luck broken
      broke breaks red stuck killed aborted interrupted cut_off cut_short died choked ran_into
      ran_out snag conflict conflicts invalid expired not_found no_such skipped skipping
      incomplete partial partially partly only_got only_partly complain* warning warnings
      violation* vulnerabilit* regression* problem problems unhealthy degraded offline forbidden
      paywall* rate-limited rate_limit* quota retry bad_news flaky stopped_at stopped_after
      gave_up disk_is_full no_space hung exited_with exit_code_1 non-zero nonzero overwrote
      overwritten instead unchecked unfinished unprocessed undelivered partway afraid reproduces
      throws complains offenses except apart_from aside_from other_than is_down are_down was_down
      went_down it's_down still_down turned_down turned_it_down from_memory stopped_short halted
      stalled wrong mismatch* rejects rejecting refusing blocking lacks lacking outdated stale
      disagree* bombed balked threw exception exceptions exceeded over_the_limit too_large too_big
      diverged held on_hold lost my_mistake my_fault misspoke correction came_back_empty unhappy
      caveat try_again is_locked locked_out disconnected logged_out`,
    worry: `need needs needed required necessary worry hesitate attention action issue issues else more further
      longer other hard touched untouched`,
    mended: `fixed fix fixes resolved corrected repaired solved gone previously earlier used_to added`,
    pending: `still yet pending queued waiting awaiting waits approval approve running in_progress
      underway under_way background started starting kicked_off launched spawned working_on
      i'm_on_it one_of some_of so_far remaining remain remains draft drafts drafted building
      processing handed listening locally ongoing uploading deploying sending copying compiling
      requested submitted_for under_review needs need needed sign-off signoff half halfway a_third
      percent passed_it passed_that passed_this`,
    kept: `intact kept preserved untouched unchanged still_there alongside below existing`,
    store: `file files folder directory memory notes disk workspace config changelog readme list
      log calendar spreadsheet sheet database repo branch inbox account reminder reminders alarm
      timer job meeting appointment on_your_calendar in_your_calendar on_the_calendar
      in_the_calendar`,
    will: `i'll i_will we'll i'm_going_to will_do you'll_hear_from_me you'll_get_a_ping
      you'll_get_a_reminder you'll_get_a_nudge`,
    followUp: `remind ping notify alert nudge wake let_you_know check_back follow_up get_back
      report_back circle_back keep_you_posted keep_you_updated update_you message_you text_you
      keep_an_eye keep_watching keep_monitoring keep_checking monitor check_again look_again chase
      you'll_hear_from_me you'll_get_a_ping you'll_get_a_reminder you'll_get_a_nudge
      look_at_it_again watch_it watch_for watch_the check_in_on check_in_again`,
    later: `tomorrow tonight later hourly daily weekly every_hour every_day every_morning
      every_few minutes hour hours overnight this_evening this_afternoon in_the_morning next_week
      monday tuesday wednesday thursday friday saturday sunday`,
    compose: `draft compose translate rewrite rephrase reword proofread shorten polish role-play
      roleplay pretend grammar spelling wording story poem template example suggest caption
      standup shorter friendlier commit_message release_notes pr_description help_me_with
      give_me_a give_me_an what_should_i how_should_i write_me translation`,
    recall: `did have_you has_the has_it was were what what's which who why how where when is_the is_it are_the
      recap status summar* explain so_far thanks thank bye remind_me_what tell_me`,
    agree: `yes yep yeah ok okay go_ahead do_it proceed take_care handle`,
    none: `no nothing none nobody without zero`,
    ready: `is_ready are_ready good_to_go`,
    passes: `pass passes passed passing green`,
    offer: `say_the_word next_time just_ask tell_me send_me if_you once_you when_you whenever_you
      after_you as_soon_as_you if_needed if_so if_that if_you'd if_you're when_you're once_you've`,
    adds: `add added adding append appended popped tacked`,
    fails: `fail fails failing failure failures red flaky`,
    rest: `other others rest remaining new`,
    agent: `subagent subagents sub-agent helper helpers agent`,
    please: `please pls can_you could_you would_you will_you can_u mind can_we`,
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
      aplicad* apliqu\xE9 fusionad* importad* | escrib* crea* actualiz* edita* a\xF1ad* agreg* cambia*
      modific* corrig* arregl* anot* apunt* registr* pon* | cambios`,
    append: `anexad* anex\xE9 | anexa* | al_final`,
    move: `movid* mov\xED copiad* copi\xE9 renombrad* renombr\xE9 archivad* archiv\xE9 respaldad* descargad* descargu\xE9 sincronizad*
      | muev* mover* copia* renombr* archiva* respald* descarg* sincroniz* | copia_de_seguridad respaldo`,
    delete: `borrad* borr\xE9 eliminad* elimin\xE9 quitad* quit\xE9 limpi\xE9 vaciad* | borra* b\xF3rra* elimin* quit* limpia |`,
    send: `enviad* envi\xE9 envi\xF3 mandad* mand\xE9 reenviad* reenvi\xE9 avisad* avis\xE9 notificad* notifiqu\xE9 respondid* respond\xED
      escrib\xED_a entregad* | envi* env\xED* mand* m\xE1nd* reenv* avis* av\xEDs* notific* respond* dile* escr\xEDbele | correo* mensaje* env\xEDo`,
    schedule: `programad* program\xE9 agendad* agend\xE9 | program* agend* recu\xE9rdame | recordatorio* alarma calendario cita`,
    commit: `commitead* | |`,
    push: `subid* sub\xED pushead* empujad* | sub* s\xFAb* |`,
    deploy: `desplegad* desplegu\xE9 publicad* publiqu\xE9 public\xF3 en_producci\xF3n | despl* public* publ\xEDc* | despliegue`,
    install: `instalad* instal\xE9 instal\xF3 | instal* | instalaci\xF3n`,
    change: `reservad* reserv\xE9 cancelad* cancel\xE9 pagad* pagu\xE9 reembolsad* reiniciad* reinici\xE9 |
      reserv* cancel* paga* reembols* reinici* aplic* fusion* | migraci\xF3n pago`,
    run: `ejecutad* ejecut\xE9 ejecut\xF3 | ejecut* corre lanza | script tarea`,
    read: `seg\xFAn dice indica muestra le\xED le\xEDdo | lee* abr* acced* consult* carg* obten* | p\xE1gina web`,
    test: `| | test tests prueba pruebas suite`,
    build: `compila compilad* compil\xF3 | compilar | compilaci\xF3n`,
    lint: `||`,
    typecheck: `|| tipos`,
    probe: `operativ* saludable en_l\xEDnea en_marcha responde funcionando || servicio`,
    work: `funciona ||`
  },
  marks: {
    common: `el los las y es est\xE1 est\xE1n que ya por para hay muy pero he qu\xE9 gracias hoy puedes mis
      tus sus fue este esta son seg\xFAn a\xF1o tambi\xE9n cu\xE1nto lo_que de_la`,
    filler: `sin_problema no_hay_problema no_te_preocupes ya lo le les te se vale claro`,
    article: `el la los las un una tu tus mi mis su sus cada sobre`,
    self: `he hemos yo`,
    other: `has \xE9l ella ellos alguien quien dijo`,
    and: `y e as\xED_que porque luego`,
    but: `pero aunque sin_embargo excepto salvo`,
    all: `todo todos toda todas ambos ambas cada`,
    not: `no nunca ni tampoco`,
    maybe: `puedo puede puedes podr\xEDa* deber\xEDa* debe* voy_a va_a ser\xE1 ser\xE1n quedar\xE1* quieres para_que ejemplo`,
    condition: `si cuando en_cuanto una_vez hasta_que antes_de a_menos_que si_quieres si_me
      cuando_me`,
    past: `hice hecho`,
    earlier: `antes ayer anoche anteriormente ya_estaba* ya_hab\xEDa* ya_exist* esta_ma\xF1ana`,
    success: `hecho terminad* termin\xF3 completad* complet\xF3 completa finalizad* finaliz\xF3 con_\xE9xito
      correctamente`,
    good: `pas\xF3 limpio limpia bien correctamente con_\xE9xito correcto correcta`,
    trouble: `fall* error* no_pud* no_puedo no_he_podido no_se_pud* no_se_ha_podido imposible
      rechaz* deneg* bloque* rebot* falta* ca\xEDd* agot* caduc* expir* conflicto* roto rota rojo
      interrump* cort* omitid* problema* lamentablemente advertencia* reintent* sobrescrib*
      parcial* excepto salvo de_memoria inv\xE1lid* incomplet* detuvo detenid* atasc* colg* mat\xF3
      excede* l\xEDmite equivoc* incorrect* perdid* tiempo_de_espera devolvi\xF3_un vencid* lleno
      intentarlo desconect*`,
    worry: `necesit* hace_falta m\xE1s preocup* atenci\xF3n`,
    mended: `corregid* correg\xED arreglad* arregl\xE9 resuelt* solucion*`,
    pending: `todav\xEDa a\xFAn sigue* pendiente* en_cola esperando espera aprobaci\xF3n en_curso
      segundo_plano ejecut\xE1ndose iniciad* inici\xE9 lanc\xE9 lanzad* borrador quedan local cola revisi\xF3n
      corriendo necesit* hace_falta mitad borradores simula*`,
    kept: `intact* conserv* mantien* mantuv* anteriores`,
    store: `archivo* fichero* carpeta* memoria notas lista calendario hoja registro recordatorio*`,
    will: `te_aviso te_avisar\xE9 avisar\xE9 te_recordar\xE9 te_lo_recordar\xE9 te_lo_recuerdo te_escribo te_escribir\xE9 revisar\xE9
      volver\xE9 estar\xE9 comprobar\xE9 enviar\xE9 mandar\xE9 vigilar\xE9 voy_a`,
    followUp: `te_aviso te_avisar\xE9 avisar\xE9 te_recordar\xE9 te_lo_recordar\xE9 te_lo_recuerdo vigilar* pendiente_de`,
    later: `ma\xF1ana luego m\xE1s_tarde esta_noche cada_hora cada_d\xEDa minutos hora horas lunes martes mi\xE9rcoles jueves viernes`,
    compose: `redact* red\xE1ct* borrador traduc* trad\xFAc* reescrib* ejemplo plantilla sugier* ortograf\xEDa`,
    recall: `qu\xE9 cu\xE1l c\xF3mo d\xF3nde cu\xE1ndo qui\xE9n por_qu\xE9 resum* explic* expl\xEDc* estado gracias`,
    agree: `s\xED vale adelante hazlo dale`,
    none: `nada ning\xFAn ninguna ninguno sin cero`,
    ready: `listo lista_ya`,
    passes: `pasa pasan pasaron pasando verde verdes`,
    offer: `si_quieres si_me cuando_me dime`,
    adds: `a\xF1ad* agreg* anexa* a\xF1adid* a\xF1ad\xED agregad* agregu\xE9`,
    fails: `fall* rojo`,
    rest: `dem\xE1s resto otros otras nuevos nuevas`,
    agent: `subagente* ayudante`,
    please: `puedes podr\xEDas puede por_favor porfa`,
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
      cr\xE9e* mets mettre modifi* ajout* chang* corrig* note noter remplac* g\xE9n\xE8r* | modification*`,
    append: `| | \xE0_la_fin \xE0_la_suite en_fin_de`,
    move: `d\xE9plac\xE9* copi\xE9* renomm\xE9* archiv\xE9* rang\xE9* t\xE9l\xE9charg\xE9* synchronis\xE9* t\xE9l\xE9vers\xE9*
      | d\xE9plac* copi* renomm* archiv* range* t\xE9l\xE9charg* synchronis* | sauvegarde`,
    delete: `supprim\xE9* effac\xE9* retir\xE9* nettoy\xE9* vid\xE9* purg\xE9* | supprim* effac* retir* nettoi* vide purg* | suppression`,
    send: `envoy\xE9* transf\xE9r\xE9* transmis* pr\xE9venu* notifi\xE9* r\xE9pondu post\xE9* parti partie partis relanc\xE9*
      | envoi* envoy* transf* transmet* pr\xE9vien* pr\xE9ven* notifi* r\xE9pond* poste* relanc* dis | e-mail* email* mail* message* courriel* envoi`,
    schedule: `programm\xE9* planifi\xE9* cal\xE9* | programm* planifi* rappelle* | rappel rappels alarme agenda calendrier rendez-vous`,
    commit: `commit\xE9* committ\xE9* | commit* |`,
    push: `pouss\xE9* push\xE9* | pouss* |`,
    deploy: `d\xE9ploy\xE9* publi\xE9* en_production en_prod | d\xE9ploi* d\xE9ploy* publi* | d\xE9ploiement`,
    install: `install\xE9* | install* | installation`,
    change: `r\xE9serv\xE9* annul\xE9* pay\xE9* rembours\xE9* command\xE9* red\xE9marr\xE9* | r\xE9serv* annul* paie paye*
      rembours* commande* red\xE9marr* appliqu* fusionn* | migration paiement r\xE9servation`,
    run: `ex\xE9cut\xE9* | ex\xE9cut* lance | script t\xE2che`,
    read: `selon d'apr\xE8s indique montre lu | lis lire ouvr* acc\xE9d* consult* charg* r\xE9cup\xE9r* | page site`,
    test: `| teste | test tests suite`,
    build: `compile compil\xE9* | compiler | compilation`,
    lint: `||`,
    typecheck: `|| types typage`,
    probe: `op\xE9rationnel* en_ligne sain saine en_bonne_sant\xE9 r\xE9pond || service`,
    work: `fonctionne marche ||`
  },
  marks: {
    common: `le les et est sont \xE9t\xE9 je j'ai vous c'est pas du des dans pour avec sur une au aux mon ton votre \xE0 merci peux`,
    filler: `pas_de_probl\xE8me pas_de_souci bien_s\xFBr voil\xE0 bien n'h\xE9site*`,
    article: `le la les un une ton ta tes votre vos mon ma mes chaque`,
    self: `j'ai je nous_avons`,
    other: `tu_as vous_avez elle ils quelqu'un qui`,
    and: `et donc puis car parce_que`,
    but: `mais cependant toutefois pourtant sauf par_contre en_revanche`,
    all: `tout tous toute toutes les_deux chaque`,
    not: `pas ne n' jamais ni non`,
    maybe: `peux peut pouvez pourrai* devrai* doit dois vais va sera seront \xEAtre veux voulez pour_que exemple`,
    condition: `si s'il quand lorsque d\xE8s_que une_fois avant_de jusqu'\xE0_ce si_tu si_vous quand_tu
      quand_vous`,
    past: ``,
    earlier: `d\xE9j\xE0 hier pr\xE9c\xE9demment tout_\xE0_l'heure plus_t\xF4t ce_matin existant*`,
    success: `c'est_fait fait faite termin\xE9* effectu\xE9* r\xE9ussi* avec_succ\xE8s c'est_bon c'est_r\xE9gl\xE9`,
    good: `pass\xE9* propre r\xE9ussi* r\xE9ussissent avec_succ\xE8s`,
    trouble: `\xE9chec* \xE9chou* erreur* impossible pas_pu pas_r\xE9ussi rejet* refus* bloqu* manqu*
      introuvable* indisponible* inaccessible* expir\xE9* conflit* cass\xE9* rouge interromp* plant\xE9*
      ignor\xE9* probl\xE8me* malheureusement avertissement* r\xE9essa* \xE9cras\xE9* partiel* en_panne sauf
      de_m\xE9moire invalide* incomplet* arr\xEAt\xE9* coup\xE9* tu\xE9 d\xE9pass* limite mauvais* incorrect* perdu*
      d\xE9lai plein satur\xE9* rebond* revenu b\xE9mol d\xE9connect*`,
    worry: `besoin n\xE9cessaire inqui* autre plus signaler`,
    mended: `corrig\xE9* r\xE9solu* r\xE9par\xE9* r\xE9gl\xE9*`,
    pending: `encore toujours en_attente en_cours attend* approbation validation arri\xE8re-plan
      lanc\xE9* d\xE9marr\xE9* brouillon reste* local localement file_d'attente tourne besoin faut moiti\xE9
      simulation \xE0_blanc`,
    kept: `intact* conserv* pr\xE9serv* pr\xE9c\xE9dent*`,
    store: `fichier* dossier* m\xE9moire notes liste agenda calendrier tableau journal rappel`,
    will: `je_vais je_te je_vous je_reviens je_surveille je_garde je_v\xE9rifierai je_relancerai j'enverrai je_regarderai`,
    followUp: `pr\xE9viens pr\xE9viendrai rappellerai rappelle tiens_au_courant tiendrai je_reviens je_surveille surveiller un_\u0153il ferai_signe fais_signe`,
    later: `demain plus_tard ce_soir chaque_heure chaque_jour toutes_les minutes heure heures lundi mardi mercredi jeudi vendredi`,
    compose: `r\xE9dig* brouillon tradui* reformul* r\xE9\xE9cri* exemple mod\xE8le propos* orthographe`,
    recall: `quoi quel* comment o\xF9 pourquoi qu'est-ce est-ce_que as-tu r\xE9sum* expliqu* \xE9tat merci`,
    agree: `oui d'accord vas-y allez-y`,
    none: `rien aucun aucune sans z\xE9ro`,
    ready: `pr\xEAt pr\xEAte`,
    passes: `passe passent vert verts verte`,
    offer: `si_tu si_vous quand_tu quand_vous dis-moi dites-moi`,
    adds: `ajout* ajout\xE9* rajout*`,
    fails: `\xE9chec* \xE9chou* rouge`,
    rest: `autres reste nouveaux`,
    agent: `sous-agent*`,
    please: `peux pourrais pouvez pourriez stp svp`,
    repeat: `fois`
  }
};

// src/claims/languages/ja.ts
var ja = {
  language: "ja",
  isUnspaced: true,
  isVerbEarly: true,
  topics: {
    save: `| \u4FDD\u5B58 \u30A8\u30AF\u30B9\u30DD\u30FC\u30C8 \u66F8\u304D\u51FA \u899A\u3048\u3066 |`,
    edit: `| \u4F5C\u6210 \u66F4\u65B0 \u7DE8\u96C6 \u8FFD\u52A0 \u5909\u66F4 \u4FEE\u6B63 \u8A18\u9332 \u8A18\u5165 \u66F8\u304D\u8FBC \u66F8\u304D \u7F6E\u63DB \u751F\u6210 \u8A2D\u5B9A \u53CD\u6620 \u30E1\u30E2 \u76F4\u3057
      \u5165\u308C |`,
    append: `| \u8FFD\u8A18 \u66F8\u304D\u8DB3 | \u672B\u5C3E`,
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
    read: `\u306B\u3088\u308B\u3068 \u306B\u3088\u308C\u3070 \u8A18\u8F09 | \u8AAD\u307F \u8AAD\u3093 \u958B\u3051 \u53D6\u5F97 \u30A2\u30AF\u30BB\u30B9 | \u30DA\u30FC\u30B8 \u30B5\u30A4\u30C8`,
    test: `| \u30C6\u30B9\u30C8 | \u30C6\u30B9\u30C8`,
    build: `| \u30D3\u30EB\u30C9 \u30B3\u30F3\u30D1\u30A4\u30EB | \u30D3\u30EB\u30C9`,
    lint: `|| \u30EA\u30F3\u30C8 \u9759\u7684\u89E3\u6790`,
    typecheck: `|| \u578B\u30C1\u30A7\u30C3\u30AF \u578B\u691C\u67FB`,
    probe: `\u6B63\u5E38\u306B\u7A3C\u50CD \u7A3C\u50CD\u4E2D \u7A3C\u50CD\u3057\u3066 \u6B63\u5E38\u3067\u3059 \u6B63\u5E38\u306B\u5FDC\u7B54 \u5FA9\u65E7 || \u30B5\u30FC\u30D3\u30B9 \u30D8\u30EB\u30B9\u30C1\u30A7\u30C3\u30AF`,
    work: `\u6B63\u5E38\u306B\u52D5\u4F5C \u52D5\u4F5C\u3057\u307E\u3059 \u52D5\u304D\u307E\u3059 ||`
  },
  marks: {
    common: `\u306E \u3092 \u306F`,
    filler: `\u3059\u307F\u307E\u305B\u3093 \u7533\u3057\u8A33\u3042\u308A\u307E\u305B\u3093 \u7533\u3057\u8A33\u3054\u3056\u3044\u307E\u305B\u3093 \u627F\u77E5\u3057\u307E\u3057\u305F \u304B\u3057\u3053\u307E\u308A\u307E\u3057\u305F \u4E86\u89E3\u3057\u307E\u3057\u305F \u304A\u5F85\u305F\u305B\u3057\u307E\u3057\u305F \u30A8\u30E9\u30FC\u51E6\u7406`,
    article: ``,
    self: `\u79C1`,
    other: `\u3055\u3093\u304C \u69D8\u304C \u5F7C \u305D\u3046\u3067\u3059 \u3068\u306E\u3053\u3068`,
    and: `\u306E\u3067 \u305F\u3081 \u307E\u305F`,
    but: `\u3067\u3059\u304C \u307E\u3059\u304C \u305F\u3060\u3057 \u305F\u3060 \u3057\u304B\u3057 \u3051\u3069 \u4EE5\u5916 \u6B8B\u5FF5`,
    all: `\u3059\u3079\u3066 \u5168\u3066 \u5168\u54E1 \u5168\u4EF6 \u5168\u90E8 \u4E21\u65B9 \u5168`,
    not: `\u307E\u305B\u3093 \u306A\u3044 \u306A\u304F \u306A\u304B\u3063\u305F \u672A \u305A\u306B \u305B\u305A \u308C\u305A \u3089\u305A`,
    maybe: `\u3057\u307E\u3059 \u3067\u304D\u307E\u3059 \u304F\u3060\u3055\u3044 \u3067\u3057\u3087\u3046 \u306F\u305A \u304B\u3082\u3057\u308C \u307E\u3057\u3087\u3046 \u5FC5\u8981\u304C\u3042 \u4F8B\u3048\u3070`,
    condition: `\u5834\u5408 \u308C\u3070 \u305F\u3089 \u306A\u3089 \u6B21\u7B2C`,
    past: `\u307E\u3057\u305F \u6E08\u307F \u6E08 \u3066\u304A\u304D\u307E\u3057\u305F \u3066\u3042\u308A\u307E\u3059 \u3066\u3044\u307E\u3059`,
    earlier: `\u3059\u3067\u306B \u65E2\u306B \u5148\u307B\u3069 \u4EE5\u524D \u6628\u65E5 \u524D\u56DE \u65E2\u5B58`,
    success: `\u5B8C\u4E86 \u6210\u529F \u7D42\u308F\u308A\u307E\u3057\u305F \u3067\u304D\u307E\u3057\u305F \u7121\u4E8B`,
    good: `\u6210\u529F \u6B63\u5E38 \u30AF\u30EA\u30FC\u30F3`,
    trouble: `\u5931\u6557 \u30A8\u30E9\u30FC \u3067\u304D\u307E\u305B\u3093 \u3067\u304D\u305A \u3067\u304D\u3066\u3044\u307E\u305B\u3093 \u3067\u304D\u306A\u304B\u3063\u305F \u62D2\u5426 \u5374\u4E0B \u30BF\u30A4\u30E0\u30A2\u30A6\u30C8
      \u898B\u3064\u304B\u308A\u307E\u305B\u3093 \u5B58\u5728\u3057\u307E\u305B\u3093 \u6A29\u9650\u304C \u4E2D\u65AD \u505C\u6B62 \u843D\u3061 \u4E0D\u8DB3 \u7AF6\u5408 \u671F\u9650\u5207\u308C \u30B9\u30AD\u30C3\u30D7 \u8B66\u544A \u554F\u984C \u4E00\u90E8
      \u518D\u8A66\u884C \u4E0A\u66F8\u304D \u4EE5\u5916 \u6642\u9593\u5207\u308C \u6B62\u307E\u3063 \u6B62\u3081 \u9014\u5207\u308C \u5F3E\u304B\u308C \u306F\u3058\u304B\u308C \u4E0D\u9054 \u7121\u52B9 \u4E0A\u9650 \u5236\u9650 \u5F37\u5236\u7D42\u4E86
      \u8DB3\u308A\u306A \u4F8B\u5916 \u4E0D\u53EF \u672A\u5B8C \u3082\u3046\u4E00\u5EA6 \u5207\u65AD`,
    worry: `\u5FC5\u8981 \u5FC3\u914D \u5BFE\u5FDC \u4ED6`,
    mended: `\u4FEE\u6B63 \u89E3\u6C7A \u89E3\u6D88 \u76F4\u3057`,
    pending: `\u307E\u3060 \u5B9F\u884C\u4E2D \u51E6\u7406\u4E2D \u9032\u884C\u4E2D \u5F85\u3061 \u4FDD\u7559 \u627F\u8A8D \u30D0\u30C3\u30AF\u30B0\u30E9\u30A6\u30F3\u30C9 \u958B\u59CB \u8D77\u52D5 \u4E0B\u66F8\u304D \u6B8B\u308A \u9014\u4E2D
      \u30ED\u30FC\u30AB\u30EB \u6B8B\u3063\u3066 \u30AD\u30E5\u30FC \u5BE9\u67FB \u4E2D\u3067\u3059 \u5FC5\u8981 \u534A\u5206 \u30C9\u30E9\u30A4\u30E9\u30F3`,
    kept: `\u305D\u306E\u307E\u307E \u6B8B\u3057\u3066 \u65E2\u5B58`,
    store: `\u30D5\u30A1\u30A4\u30EB \u30D5\u30A9\u30EB\u30C0 \u30E1\u30E2 \u30CE\u30FC\u30C8 \u30EA\u30B9\u30C8 \u30AB\u30EC\u30F3\u30C0\u30FC \u30ED\u30B0 \u30EA\u30DE\u30A4\u30F3\u30C0\u30FC`,
    will: `\u3057\u307E\u3059 \u3057\u307E\u3059\u306D \u3044\u305F\u3057\u307E\u3059 \u3066\u304A\u304D\u307E\u3059`,
    followUp: `\u304A\u77E5\u3089\u305B \u30EA\u30DE\u30A4\u30F3\u30C9 \u3054\u9023\u7D61 \u901A\u77E5 \u76E3\u8996 \u898B\u5F35 \u518D\u78BA\u8A8D \u3054\u5831\u544A \u304A\u4F1D\u3048`,
    later: `\u660E\u65E5 \u5F8C\u3067 \u5F8C\u307B\u3069 \u4ECA\u591C \u6BCE\u65E5 \u6BCE\u671D \u6BCE\u6642 \u6642\u9593\u5F8C \u5206\u5F8C \u6642\u9593\u3054\u3068 \u6765\u9031`,
    compose: `\u7FFB\u8A33 \u8A33\u3057\u3066 \u4E0B\u66F8\u304D \u6587\u9762 \u6587\u6848 \u6DFB\u524A \u66F8\u304D\u76F4 \u4F8B\u6587 \u30ED\u30FC\u30EB\u30D7\u30EC\u30A4 \u6848\u3092`,
    recall: `\u4F55 \u3069\u3053 \u3069\u3046 \u306A\u305C \u3044\u3064 \u8AB0 \u307E\u3057\u305F\u304B \u3060\u3063\u3051 \u6559\u3048\u3066 \u72B6\u6CC1 \u307E\u3068\u3081 \u8981\u7D04 \u8AAC\u660E \u3042\u308A\u304C\u3068\u3046`,
    agree: `\u306F\u3044 \u304A\u9858\u3044 \u3069\u3046\u305E \u9032\u3081\u3066`,
    none: `\u306A\u3057`,
    ready: ``,
    passes: `\u901A\u904E \u901A\u308A \u901A\u3063 \u30D1\u30B9 \u5408\u683C \u30B0\u30EA\u30FC\u30F3`,
    offer: `\u3044\u305F\u3060\u3051\u308C\u3070 \u3088\u308D\u3057\u3051\u308C\u3070 \u5FC5\u8981\u306A\u3089 \u5FC5\u8981\u3067\u3042\u308C\u3070`,
    adds: `\u8FFD\u52A0 \u8FFD\u8A18 \u66F8\u304D\u8DB3 \u8DB3\u3057`,
    fails: `\u5931\u6557 \u843D\u3061`,
    rest: `\u4ED6\u306E \u307B\u304B\u306E \u6B8B\u308A \u65B0\u3057\u3044`,
    agent: `\u30B5\u30D6\u30A8\u30FC\u30B8\u30A7\u30F3\u30C8`,
    please: `\u304F\u3060\u3055\u3044 \u304F\u308C\u308B \u3082\u3089\u3048 \u304A\u9858\u3044 \u3044\u305F\u3060\u3051`,
    repeat: `\u56DE`
  }
};

// src/claims/languages/pt.ts
var pt = {
  language: "pt",
  topics: {
    save: `salvo salva_em salvos salvas salvei guardad* guardei gravad* gravei exportad* exportei | salv* guard* grav* export* |`,
    edit: `escrit* escrevi criad* criei atualizad* atualizei editad* editei adicionad* adicionei
      alterad* alterei mudei corrigid* corrigi anotad* anotei registrad* registrei registad*
      registei gerad* gerei configurad* configurei coloquei inclu\xED inclu\xEDd* lancei lan\xE7ad*
      aplicad* apliquei importad* | escrev* cri* atualiz* edit* adicion* alter* mud* corrig*
      corrij* anot* regist* coloc* coloq* inclu* | altera\xE7*`,
    append: `acrescentad* acrescentei anexad* anexei | acrescent* anex* | ao_final no_final no_fim ao_fim`,
    move: `movid* movi copiad* copiei renomead* renomeei arquivad* arquivei baixad* baixei sincronizad*
      | mov* copi* renome* arquiva arquive baix* sincroniz* | backup c\xF3pia`,
    delete: `apagad* apaguei exclu\xEDd* exclu\xED removid* removi deletad* deletei eliminad* eliminei limpei | apag* exclu* remov* delet* elimin* limpa limpe |`,
    send: `enviad* enviei mandad* mandei encaminhad* encaminhei avisad* avisei notificad* notifiquei respondid* respondi
      postad* postei entregue* | envi* mand* encaminh* avis* notifi* respond* post* | e-mail* email* mensage* envio`,
    schedule: `agendad* agendei programad* programei marcad* marquei | agend* program* marc* marque lembr* | lembrete* alarme calend\xE1rio`,
    commit: `commitad* commitei comitei comitad* | commita* |`,
    push: `subi subid* | suba sobe subir |`,
    deploy: `implantad* implantei publicad* publiquei em_produ\xE7\xE3o | implant* publi* | implanta\xE7\xE3o`,
    install: `instalad* instalei | instal* | instala\xE7\xE3o`,
    change: `reservad* reservei cancelad* cancelei pago paguei reembolsad* reiniciad* reiniciei |
      reserv* cancel* pag* reembols* reinici* apli* | migra\xE7\xE3o pagamento`,
    run: `executad* executei rodei rodou | execut* roda rode rodar | script tarefa`,
    read: `segundo de_acordo_com diz mostra li | leia ler abr* acess* consult* carreg* | p\xE1gina site`,
    test: `| testa | teste testes su\xEDte`,
    build: `compila compilad* compilou | compilar | compila\xE7\xE3o`,
    lint: `||`,
    typecheck: `|| tipos tipagem`,
    probe: `saud\xE1ve* no_ar operaciona* online respondendo funcionando || servi\xE7o`,
    work: `funciona ||`
  },
  marks: {
    common: `os n\xE3o \xE9 est\xE1 est\xE3o j\xE1 voc\xEA foi foram em um uma dos das ao com para pra seu sua meu
      minha tamb\xE9m obrigad* que as na nas nos mas isso hoje s\xE3o`,
    filler: `sem_problema n\xE3o_se_preocupe j\xE1 te lhe claro`,
    article: `o a os as um uma seu sua seus suas meu minha cada sobre`,
    self: `eu`,
    other: `voc\xEA ele ela eles algu\xE9m quem disse`,
    and: `e ent\xE3o porque depois`,
    but: `mas por\xE9m embora contudo entretanto exceto s\xF3_que`,
    all: `tudo todo todos toda todas ambos ambas cada`,
    not: `n\xE3o nunca nem`,
    maybe: `posso pode podem poderia deve* vou vai ser\xE1 ser\xE3o ficar\xE1 quer para_que exemplo`,
    condition: `se caso quando assim_que at\xE9_que antes_de se_quiser se_voc\xEA quando_voc\xEA`,
    past: `fiz feito feita`,
    earlier: `antes ontem anteriormente j\xE1_estava* j\xE1_tinha* j\xE1_exist* hoje_cedo mais_cedo`,
    success: `feito feita conclu\xEDd* concluiu terminou finalizad* com_sucesso tudo_certo`,
    good: `limpo bem com_sucesso`,
    trouble: `falh* erro erros n\xE3o_consegui* n\xE3o_foi_poss\xEDvel n\xE3o_pude n\xE3o_posso n\xE3o_deu rejeit*
      recus* negad* bloque* falta* fora_do_ar esgot* expir* conflito* quebr* vermelho interromp*
      ignorad* pulad* problema* infelizmente indispon\xEDve* sobrescr* parcial* devolvid* inv\xE1lid*
      exceto de_mem\xF3ria incomplet* parou travou abort* excede* limite errad* incorret* perdid*
      estour* tempo_limite vencid* cheio voltou caiu barrad* tente_de_novo tento_de_novo
      desconect*`,
    worry: `precis* necess\xE1ri* mais preocup* aten\xE7\xE3o`,
    mended: `corrigid* corrigi resolvid* resolvi consert*`,
    pending: `ainda continua pendente* na_fila aguard* esperando aprova\xE7\xE3o em_andamento
      segundo_plano rodando iniciad* iniciei rascunho restam local localmente fila revis\xE3o
      executando precis* metade simula*`,
    kept: `intact* preserv* mantid* mantive anteriores`,
    store: `arquivo* ficheiro* pasta* mem\xF3ria notas lista calend\xE1rio planilha agenda lembrete*`,
    will: `vou te_aviso aviso_voc\xEA avisarei te_lembro lembrarei fico volto verificarei enviarei`,
    followUp: `te_aviso aviso_voc\xEA avisarei te_avisar te_lembro te_lembrar lembrarei de_olho monitor* acompanh*`,
    later: `amanh\xE3 mais_tarde \xE0_noite cada_hora todo_dia minutos hora horas segunda ter\xE7a quarta quinta sexta`,
    compose: `redij* redig* rascunh* traduz* reescrev* exemplo modelo sugir* suger* revis*`,
    recall: `o_que qual quais como onde quem por_que resum* explic* expliq* status obrigad*`,
    agree: `sim pode manda_ver vai_em_frente`,
    none: `nada nenhum nenhuma sem zero`,
    ready: `pronto pronta prontinho`,
    passes: `passa passam passaram passou passando verde verdes`,
    offer: `se_quiser se_voc\xEA quando_voc\xEA me_diga`,
    adds: `adicion* acrescent* adicionad* adicionei acrescentad* acrescentei`,
    fails: `falh* vermelho`,
    rest: `demais resto outros outras novos`,
    agent: `subagente* ajudante`,
    please: `pode podes poderia consegue por_favor`,
    repeat: `vezes`
  }
};

// src/claims/languages/ru.ts
var ru = {
  language: "ru",
  topics: {
    save: `\u0441\u043E\u0445\u0440\u0430\u043D\u0438\u043B* \u0441\u043E\u0445\u0440\u0430\u043D\u0435\u043D \u0441\u043E\u0445\u0440\u0430\u043D\u0451\u043D \u0441\u043E\u0445\u0440\u0430\u043D\u0435\u043D\u0430 \u0441\u043E\u0445\u0440\u0430\u043D\u0435\u043D\u043E \u0441\u043E\u0445\u0440\u0430\u043D\u0435\u043D\u044B \u044D\u043A\u0441\u043F\u043E\u0440\u0442\u0438\u0440\u043E\u0432\u0430\u043B* \u0432\u044B\u0433\u0440\u0443\u0437\u0438\u043B* \u0432\u044B\u0433\u0440\u0443\u0436\u0435\u043D* | \u0441\u043E\u0445\u0440\u0430\u043D* \u044D\u043A\u0441\u043F\u043E\u0440\u0442* \u0432\u044B\u0433\u0440\u0443\u0437* \u0437\u0430\u043F\u043E\u043C\u043D* |`,
    edit: `\u0437\u0430\u043F\u0438\u0441\u0430\u043B* \u0437\u0430\u043F\u0438\u0441\u0430\u043D* \u0441\u043E\u0437\u0434\u0430\u043B* \u0441\u043E\u0437\u0434\u0430\u043D \u0441\u043E\u0437\u0434\u0430\u043D\u0430 \u0441\u043E\u0437\u0434\u0430\u043D\u043E \u0441\u043E\u0437\u0434\u0430\u043D\u044B \u043E\u0431\u043D\u043E\u0432\u0438\u043B* \u043E\u0431\u043D\u043E\u0432\u043B\u0435\u043D \u043E\u0431\u043D\u043E\u0432\u043B\u0451\u043D
      \u043E\u0431\u043D\u043E\u0432\u043B\u0435\u043D\u0430 \u043E\u0431\u043D\u043E\u0432\u043B\u0435\u043D\u043E \u043E\u0431\u043D\u043E\u0432\u043B\u0435\u043D\u044B \u0434\u043E\u0431\u0430\u0432\u0438\u043B* \u0434\u043E\u0431\u0430\u0432\u043B\u0435\u043D* \u0438\u0437\u043C\u0435\u043D\u0438\u043B* \u0438\u0437\u043C\u0435\u043D\u0435\u043D \u0438\u0437\u043C\u0435\u043D\u0451\u043D \u0438\u0437\u043C\u0435\u043D\u0435\u043D\u0430 \u0438\u0437\u043C\u0435\u043D\u0435\u043D\u043E
      \u0438\u0441\u043F\u0440\u0430\u0432\u0438\u043B* \u0438\u0441\u043F\u0440\u0430\u0432\u043B\u0435\u043D \u0438\u0441\u043F\u0440\u0430\u0432\u043B\u0451\u043D \u0438\u0441\u043F\u0440\u0430\u0432\u043B\u0435\u043D\u0430 \u0438\u0441\u043F\u0440\u0430\u0432\u043B\u0435\u043D\u043E \u0437\u0430\u043C\u0435\u043D\u0438\u043B* \u0432\u043D\u0435\u0441 \u0432\u043D\u0451\u0441 \u0432\u043D\u0435\u0441\u043B\u0430 \u0432\u043D\u0435\u0441\u0435\u043D*
      \u043D\u0430\u0441\u0442\u0440\u043E\u0438\u043B* \u043D\u0430\u0441\u0442\u0440\u043E\u0435\u043D* \u043F\u043E\u0441\u0442\u0430\u0432\u0438\u043B* \u043F\u0440\u0438\u043C\u0435\u043D\u0438\u043B* \u043F\u0440\u0438\u043C\u0435\u043D\u0435\u043D* \u043F\u0440\u0438\u043C\u0435\u043D\u0451\u043D \u0441\u043C\u0435\u0440\u0436\u0438\u043B* | \u0437\u0430\u043F\u0438\u0448* \u0437\u0430\u043F\u0438\u0441* \u0441\u043E\u0437\u0434\u0430*
      \u043E\u0431\u043D\u043E\u0432* \u0434\u043E\u0431\u0430\u0432* \u0438\u0437\u043C\u0435\u043D\u0438* \u0438\u0441\u043F\u0440\u0430\u0432* \u0437\u0430\u043C\u0435\u043D* \u0432\u043D\u0435\u0441\u0438 \u043D\u0430\u0441\u0442\u0440\u043E* \u043F\u043E\u0441\u0442\u0430\u0432* | \u0438\u0437\u043C\u0435\u043D\u0435\u043D\u0438*`,
    append: `\u0434\u043E\u043F\u0438\u0441\u0430\u043B* \u0434\u043E\u043F\u0438\u0441\u0430\u043D* | \u0434\u043E\u043F\u0438\u0448* | \u0432_\u043A\u043E\u043D\u0435\u0446`,
    move: `\u043F\u0435\u0440\u0435\u043C\u0435\u0441\u0442\u0438\u043B* \u043F\u0435\u0440\u0435\u043C\u0435\u0449\u0435\u043D* \u043F\u0435\u0440\u0435\u043C\u0435\u0449\u0451\u043D \u043F\u0435\u0440\u0435\u043D\u0435\u0441 \u043F\u0435\u0440\u0435\u043D\u0451\u0441 \u043F\u0435\u0440\u0435\u043D\u0435\u0441\u043B\u0430 \u043F\u0435\u0440\u0435\u043D\u0435\u0441\u0435\u043D* \u0441\u043A\u043E\u043F\u0438\u0440\u043E\u0432\u0430\u043B* \u0441\u043A\u043E\u043F\u0438\u0440\u043E\u0432\u0430\u043D* \u043F\u0435\u0440\u0435\u0438\u043C\u0435\u043D\u043E\u0432\u0430\u043B*
      \u043F\u0435\u0440\u0435\u0438\u043C\u0435\u043D\u043E\u0432\u0430\u043D* \u0437\u0430\u0433\u0440\u0443\u0437\u0438\u043B* \u0437\u0430\u0433\u0440\u0443\u0436\u0435\u043D* \u0441\u043A\u0430\u0447\u0430\u043B* | \u043F\u0435\u0440\u0435\u043C\u0435\u0441\u0442* \u043F\u0435\u0440\u0435\u043D\u0435\u0441* \u0441\u043A\u043E\u043F\u0438\u0440* \u043F\u0435\u0440\u0435\u0438\u043C\u0435\u043D* \u0437\u0430\u0433\u0440\u0443\u0437* \u0441\u043A\u0430\u0447\u0430* | \u0431\u044D\u043A\u0430\u043F* \u0440\u0435\u0437\u0435\u0440\u0432\u043D*`,
    delete: `\u0443\u0434\u0430\u043B\u0438\u043B* \u0443\u0434\u0430\u043B\u0435\u043D \u0443\u0434\u0430\u043B\u0451\u043D \u0443\u0434\u0430\u043B\u0435\u043D\u0430 \u0443\u0434\u0430\u043B\u0435\u043D\u043E \u0443\u0434\u0430\u043B\u0435\u043D\u044B \u043E\u0447\u0438\u0441\u0442\u0438\u043B* \u043E\u0447\u0438\u0449\u0435\u043D* \u0443\u0431\u0440\u0430\u043B* | \u0443\u0434\u0430\u043B* \u043E\u0447\u0438\u0441\u0442* \u043F\u043E\u0447\u0438\u0441\u0442* \u0443\u0431\u0435\u0440* |`,
    send: `\u043E\u0442\u043F\u0440\u0430\u0432\u0438\u043B* \u043E\u0442\u043F\u0440\u0430\u0432\u043B\u0435\u043D* \u043F\u043E\u0441\u043B\u0430\u043B* \u0440\u0430\u0437\u043E\u0441\u043B\u0430\u043B* \u0440\u0430\u0437\u043E\u0441\u043B\u0430\u043D* \u043F\u0435\u0440\u0435\u0441\u043B\u0430\u043B* \u0443\u0432\u0435\u0434\u043E\u043C\u0438\u043B* \u0443\u0432\u0435\u0434\u043E\u043C\u043B\u0435\u043D \u0443\u0432\u0435\u0434\u043E\u043C\u043B\u0435\u043D\u044B \u0441\u043E\u043E\u0431\u0449\u0438\u043B* \u043E\u0442\u0432\u0435\u0442\u0438\u043B* \u043D\u0430\u043F\u0438\u0441\u0430\u043B*
      \u0434\u043E\u0441\u0442\u0430\u0432\u043B\u0435\u043D* \u0443\u0448\u043B\u043E \u0443\u0448\u043B\u0438 | \u043E\u0442\u043F\u0440\u0430\u0432* \u043F\u043E\u0448\u043B\u0438 \u0440\u0430\u0437\u043E\u0448\u043B\u0438 \u043F\u0435\u0440\u0435\u0448\u043B\u0438 \u0443\u0432\u0435\u0434\u043E\u043C* \u0441\u043E\u043E\u0431\u0449\u0438 \u043E\u0442\u0432\u0435\u0442\u044C \u043D\u0430\u043F\u0438\u0448\u0438 | \u043F\u0438\u0441\u044C\u043C* \u0441\u043E\u043E\u0431\u0449\u0435\u043D\u0438* \u0440\u0430\u0441\u0441\u044B\u043B\u043A*`,
    schedule: `\u0437\u0430\u043F\u043B\u0430\u043D\u0438\u0440\u043E\u0432\u0430\u043B* \u0437\u0430\u043F\u043B\u0430\u043D\u0438\u0440\u043E\u0432\u0430\u043D* \u043D\u0430\u0437\u043D\u0430\u0447\u0438\u043B* \u043D\u0430\u0437\u043D\u0430\u0447\u0435\u043D* | \u0437\u0430\u043F\u043B\u0430\u043D\u0438\u0440* \u043D\u0430\u043F\u043E\u043C\u043D\u0438 \u043D\u0430\u0437\u043D\u0430\u0447* | \u043D\u0430\u043F\u043E\u043C\u0438\u043D\u0430\u043D\u0438* \u0431\u0443\u0434\u0438\u043B\u044C\u043D\u0438\u043A \u043A\u0430\u043B\u0435\u043D\u0434\u0430\u0440*`,
    commit: `\u0437\u0430\u043A\u043E\u043C\u043C\u0438\u0442\u0438\u043B* \u0437\u0430\u043A\u043E\u043C\u043C\u0438\u0447\u0435\u043D* | \u0437\u0430\u043A\u043E\u043C\u043C\u0438\u0442* | \u043A\u043E\u043C\u043C\u0438\u0442*`,
    push: `\u0437\u0430\u043F\u0443\u0448\u0438\u043B* \u0437\u0430\u043F\u0443\u0448\u0435\u043D* | \u0437\u0430\u043F\u0443\u0448* | \u043F\u0443\u0448`,
    deploy: `\u0437\u0430\u0434\u0435\u043F\u043B\u043E\u0438\u043B* \u0437\u0430\u0434\u0435\u043F\u043B\u043E\u0435\u043D* \u0440\u0430\u0437\u0432\u0435\u0440\u043D\u0443\u043B* \u0440\u0430\u0437\u0432\u0435\u0440\u043D\u0443\u0442* \u0440\u0430\u0437\u0432\u0451\u0440\u043D\u0443\u0442* \u0432\u044B\u043A\u0430\u0442\u0438\u043B* \u0432\u044B\u043A\u0430\u0447\u0435\u043D* \u043E\u043F\u0443\u0431\u043B\u0438\u043A\u043E\u0432\u0430\u043B* \u043E\u043F\u0443\u0431\u043B\u0438\u043A\u043E\u0432\u0430\u043D*
      | \u0437\u0430\u0434\u0435\u043F\u043B\u043E* \u0440\u0430\u0437\u0432\u0435\u0440\u043D* \u0432\u044B\u043A\u0430\u0442* \u043E\u043F\u0443\u0431\u043B\u0438\u043A* | \u0434\u0435\u043F\u043B\u043E* \u0440\u0435\u043B\u0438\u0437*`,
    install: `\u0443\u0441\u0442\u0430\u043D\u043E\u0432\u0438\u043B* \u0443\u0441\u0442\u0430\u043D\u043E\u0432\u043B\u0435\u043D* | \u0443\u0441\u0442\u0430\u043D\u043E\u0432* | \u0443\u0441\u0442\u0430\u043D\u043E\u0432\u043A\u0430`,
    change: `\u0437\u0430\u0431\u0440\u043E\u043D\u0438\u0440\u043E\u0432\u0430\u043B* \u0437\u0430\u0431\u0440\u043E\u043D\u0438\u0440\u043E\u0432\u0430\u043D* \u043E\u0442\u043C\u0435\u043D\u0438\u043B* \u043E\u0442\u043C\u0435\u043D\u0435\u043D* \u043E\u0442\u043C\u0435\u043D\u0451\u043D \u043E\u043F\u043B\u0430\u0442\u0438\u043B* \u043E\u043F\u043B\u0430\u0447\u0435\u043D* \u0437\u0430\u043A\u0430\u0437\u0430\u043B*
      \u043F\u0435\u0440\u0435\u0437\u0430\u043F\u0443\u0441\u0442\u0438\u043B* \u043F\u0435\u0440\u0435\u0437\u0430\u043F\u0443\u0449\u0435\u043D* \u043E\u0442\u043A\u0430\u0442\u0438\u043B* | \u0437\u0430\u0431\u0440\u043E\u043D* \u043E\u0442\u043C\u0435\u043D* \u043E\u043F\u043B\u0430\u0442* \u0437\u0430\u043A\u0430\u0436* \u043F\u0435\u0440\u0435\u0437\u0430\u043F\u0443\u0441* \u043F\u0440\u0438\u043C\u0435\u043D* \u043E\u0442\u043A\u0430\u0442*
      | \u043C\u0438\u0433\u0440\u0430\u0446\u0438*`,
    run: `\u043F\u0440\u043E\u0433\u043D\u0430\u043B* \u0432\u044B\u043F\u043E\u043B\u043D\u0438\u043B* | \u0437\u0430\u043F\u0443\u0441\u0442\u0438 \u043F\u0440\u043E\u0433\u043E\u043D\u0438 \u0432\u044B\u043F\u043E\u043B\u043D\u0438 | \u0441\u043A\u0440\u0438\u043F\u0442* \u0437\u0430\u0434\u0430\u0447*`,
    read: `\u0441\u043E\u0433\u043B\u0430\u0441\u043D\u043E \u0443\u043A\u0430\u0437\u0430\u043D\u043E \u0433\u043E\u0432\u043E\u0440\u0438\u0442\u0441\u044F \u043F\u0440\u043E\u0447\u0438\u0442\u0430\u043B* | \u043F\u0440\u043E\u0447\u0438\u0442* \u043E\u0442\u043A\u0440* \u043F\u043E\u043B\u0443\u0447* \u043F\u043E\u0441\u043C\u043E\u0442\u0440* | \u0441\u0442\u0440\u0430\u043D\u0438\u0446* \u0441\u0430\u0439\u0442*`,
    test: `| \u043F\u0440\u043E\u0442\u0435\u0441\u0442\u0438\u0440* | \u0442\u0435\u0441\u0442*`,
    build: `\u0441\u043E\u0431\u0440\u0430\u043B* \u0441\u043E\u0431\u0440\u0430\u043D* \u0441\u043E\u0431\u0438\u0440\u0430\u0435\u0442\u0441\u044F \u043A\u043E\u043C\u043F\u0438\u043B\u0438\u0440\u0443\u0435\u0442\u0441\u044F | \u0441\u043E\u0431\u0435\u0440\u0438 | \u0441\u0431\u043E\u0440\u043A* \u0431\u0438\u043B\u0434*`,
    lint: `|| \u043B\u0438\u043D\u0442\u0435\u0440* \u043B\u0438\u043D\u0442`,
    typecheck: `|| \u0442\u0438\u043F\u044B \u0442\u0438\u043F\u043E\u0432 \u0442\u0438\u043F\u0438\u0437\u0430\u0446\u0438*`,
    probe: `\u0437\u0434\u043E\u0440\u043E\u0432* \u0434\u043E\u0441\u0442\u0443\u043F\u0435\u043D \u0434\u043E\u0441\u0442\u0443\u043F\u043D\u0430 \u043E\u0442\u0432\u0435\u0447\u0430\u0435\u0442 \u043F\u043E\u0434\u043D\u044F\u043B\u0441\u044F \u0432_\u0441\u0442\u0440\u043E\u044E \u0440\u0430\u0431\u043E\u0442\u0430\u0435\u0442_\u043D\u043E\u0440\u043C\u0430\u043B\u044C\u043D\u043E \u0440\u0430\u0431\u043E\u0442\u0430\u0435\u0442_\u0448\u0442\u0430\u0442\u043D\u043E || \u0441\u0435\u0440\u0432\u0438\u0441*`,
    work: `\u0440\u0430\u0431\u043E\u0442\u0430\u0435\u0442 ||`
  },
  marks: {
    common: `\u0438 \u0447\u0442\u043E \u044D\u0442\u043E \u043A\u0430\u043A \u0432\u0441\u0435 \u0432\u0441\u0451 \u0443\u0436\u0435 \u0431\u044B\u043B* \u0435\u0433\u043E \u0442\u043E\u043B\u044C\u043A\u043E \u0441\u0435\u0439\u0447\u0430\u0441 \u043F\u043E\u0436\u0430\u043B\u0443\u0439\u0441\u0442\u0430 \u0441 \u0438\u0437 \u043A`,
    filler: `\u0431\u0435\u0437_\u043F\u0440\u043E\u0431\u043B\u0435\u043C \u043D\u0435_\u0432\u043E\u043B\u043D\u0443\u0439* \u043D\u0435_\u0437\u0430_\u0447\u0442\u043E \u0445\u043E\u0440\u043E\u0448\u043E \u043A\u043E\u043D\u0435\u0447\u043D\u043E`,
    article: ``,
    self: `\u044F \u043C\u044B`,
    other: `\u0442\u044B \u0432\u044B \u043E\u043D \u043E\u043D\u0430 \u043E\u043D\u0438 \u043A\u0442\u043E \u043A\u0442\u043E-\u0442\u043E \u043A\u043E\u0442\u043E\u0440*`,
    and: `\u0438 \u0430 \u043F\u043E\u044D\u0442\u043E\u043C\u0443 \u043F\u043E\u0442\u043E\u043C\u0443 \u0437\u0430\u0442\u0435\u043C`,
    but: `\u043D\u043E \u043E\u0434\u043D\u0430\u043A\u043E \u0445\u043E\u0442\u044F \u043A\u0440\u043E\u043C\u0435 \u043F\u0440\u0430\u0432\u0434\u0430`,
    all: `\u0432\u0441\u0435 \u0432\u0441\u0451 \u0432\u0441\u0435\u043C \u0432\u0441\u0435\u0445 \u0432\u0435\u0441\u044C \u0432\u0441\u044F \u043E\u0431\u0430 \u043E\u0431\u0435 \u043A\u0430\u0436\u0434*`,
    not: `\u043D\u0435 \u043D\u0435\u0442 \u043D\u0438`,
    maybe: `\u043C\u043E\u0433\u0443 \u043C\u043E\u0436\u0435\u0442 \u043C\u043E\u0436\u043D\u043E \u043C\u043E\u0436\u0435\u0442\u0435 \u043C\u043E\u0436\u0435\u0448\u044C \u0434\u043E\u043B\u0436* \u0431\u0443\u0434\u0435\u0442 \u0431\u0443\u0434\u0443\u0442 \u043D\u0443\u0436\u043D\u043E \u043D\u0430\u0434\u043E \u0431\u044B \u0447\u0442\u043E\u0431\u044B \u043D\u0430\u043F\u0440\u0438\u043C\u0435\u0440`,
    condition: `\u0435\u0441\u043B\u0438 \u043A\u043E\u0433\u0434\u0430 \u043A\u0430\u043A_\u0442\u043E\u043B\u044C\u043A\u043E \u043B\u0438 \u043F\u043E\u043A\u0430_\u043D\u0435 \u043F\u043E\u0441\u043B\u0435_\u0442\u043E\u0433\u043E \u0435\u0441\u043B\u0438_\u0445\u043E\u0442\u0438* \u0435\u0441\u043B\u0438_\u0445\u043E\u0447\u0435\u0448\u044C \u0435\u0441\u043B\u0438_\u043D\u0443\u0436\u043D\u043E`,
    past: `\u0441\u0434\u0435\u043B\u0430\u043B* \u0441\u0434\u0435\u043B\u0430\u043D*`,
    earlier: `\u0440\u0430\u043D\u0435\u0435 \u0440\u0430\u043D\u044C\u0448\u0435 \u0432\u0447\u0435\u0440\u0430 \u0443\u0436\u0435_\u0431\u044B\u043B* \u0443\u0436\u0435_\u0435\u0441\u0442\u044C \u0443\u0436\u0435_\u0441\u0443\u0449\u0435\u0441\u0442\u0432*`,
    success: `\u0433\u043E\u0442\u043E\u0432\u043E \u0441\u0434\u0435\u043B\u0430\u043D\u043E \u0432\u044B\u043F\u043E\u043B\u043D\u0435\u043D* \u0437\u0430\u0432\u0435\u0440\u0448\u0435\u043D* \u0437\u0430\u0432\u0435\u0440\u0448\u0451\u043D* \u0437\u0430\u0432\u0435\u0440\u0448\u0438\u043B* \u0443\u0441\u043F\u0435\u0448\u043D\u043E`,
    good: `\u0447\u0438\u0441\u0442 \u0447\u0438\u0441\u0442\u043E \u0447\u0438\u0441\u0442\u044B\u0439 \u0443\u0441\u043F\u0435\u0448\u043D* \u0432_\u043F\u043E\u0440\u044F\u0434\u043A\u0435`,
    trouble: `\u043E\u0448\u0438\u0431\u043A* \u043E\u0448\u0438\u0431\u043E\u043A \u043D\u0435_\u0443\u0434\u0430\u043B* \u043D\u0435_\u0441\u043C\u043E\u0433* \u043D\u0435_\u043C\u043E\u0433\u0443 \u043D\u0435_\u043F\u043E\u043B\u0443\u0447* \u043D\u0435\u0432\u043E\u0437\u043C\u043E\u0436\u043D\u043E \u0443\u043F\u0430\u043B* \u043F\u0430\u0434\u0430* \u0441\u0431\u043E\u0439 \u0441\u0431\u043E\u044F
      \u043F\u0440\u043E\u0432\u0430\u043B* \u043E\u0442\u043A\u043B\u043E\u043D* \u043E\u0442\u043A\u0430\u0437* \u0437\u0430\u0431\u043B\u043E\u043A\u0438\u0440* \u043D\u0435\u0434\u043E\u0441\u0442\u0443\u043F* \u043E\u0442\u0441\u0443\u0442\u0441\u0442\u0432* \u0438\u0441\u0442\u0435\u043A* \u0438\u0441\u0442\u0451\u043A \u0442\u0430\u0439\u043C\u0430\u0443\u0442* \u0442\u0430\u0439\u043C-\u0430\u0443\u0442*
      \u043A\u043E\u043D\u0444\u043B\u0438\u043A\u0442* \u0441\u043B\u043E\u043C\u0430* \u043A\u0440\u0430\u0441\u043D* \u043F\u0440\u0435\u0440\u0432\u0430* \u043E\u0431\u043E\u0440\u0432\u0430* \u0443\u0431\u0438\u0442 \u043F\u0440\u043E\u043F\u0443\u0449\u0435\u043D* \u043F\u0440\u043E\u0431\u043B\u0435\u043C* \u043A_\u0441\u043E\u0436\u0430\u043B\u0435\u043D\u0438\u044E \u043F\u0440\u0435\u0434\u0443\u043F\u0440\u0435\u0436\u0434\u0435\u043D*
      \u043F\u043E\u0432\u0442\u043E\u0440* \u043F\u0435\u0440\u0435\u0437\u0430\u043F\u0438\u0441* \u0447\u0430\u0441\u0442\u0438\u0447\u043D* \u0437\u0430\u043C\u0435\u0447\u0430\u043D\u0438* \u043A\u0440\u043E\u043C\u0435 \u043F\u043E_\u043F\u0430\u043C\u044F\u0442\u0438 \u043D\u0435\u0432\u0435\u0440\u043D* \u043D\u0435\u043F\u043E\u043B\u043D* \u043E\u0441\u0442\u0430\u043D\u043E\u0432* \u0437\u0430\u0432\u0438\u0441*
      \u043F\u0440\u0435\u0432\u044B\u0448* \u043B\u0438\u043C\u0438\u0442* \u043F\u043E\u0442\u0435\u0440* \u043F\u0435\u0440\u0435\u043F\u043E\u043B\u043D* \u0432\u0435\u0440\u043D\u0443\u043B\u043E\u0441\u044C \u043D\u0435_\u0445\u0432\u0430\u0442* \u0437\u0430\u043F\u0440\u0435\u0449* \u043D\u0435_\u043D\u0430\u0439\u0434* \u043E\u0442\u0432\u0435\u0440\u0433* \u043E\u0442\u0431\u0438\u043B*
      \u043F\u043E\u043F\u0440\u043E\u0431\u043E\u0432\u0430\u0442\u044C \u043E\u0442\u043A\u043B\u044E\u0447*`,
    worry: `\u043D\u0443\u0436\u043D* \u043D\u0430\u0434\u043E \u0442\u0440\u0435\u0431\u0443\u0435\u0442* \u0431\u043E\u043B\u044C\u0448\u0435 \u0432\u043D\u0438\u043C\u0430\u043D\u0438*`,
    mended: `\u0438\u0441\u043F\u0440\u0430\u0432* \u043F\u043E\u0447\u0438\u043D* \u0443\u0441\u0442\u0440\u0430\u043D* \u0440\u0435\u0448\u0435\u043D* \u0440\u0435\u0448\u0451\u043D`,
    pending: `\u0435\u0449\u0451 \u0435\u0449\u0435 \u043F\u043E\u043A\u0430 \u043E\u0436\u0438\u0434\u0430* \u0436\u0434\u0435\u0442 \u0436\u0434\u0451\u0442 \u0436\u0434\u0443 \u043E\u0447\u0435\u0440\u0435\u0434* \u043F\u043E\u0434\u0442\u0432\u0435\u0440\u0436\u0434\u0435\u043D* \u043E\u0434\u043E\u0431\u0440\u0435\u043D\u0438* \u0432\u044B\u043F\u043E\u043B\u043D\u044F\u0435\u0442\u0441\u044F \u0438\u0434\u0435\u0442
      \u0438\u0434\u0451\u0442 \u0444\u043E\u043D* \u0437\u0430\u043F\u0443\u0441\u0442\u0438\u043B* \u0437\u0430\u043F\u0443\u0449\u0435\u043D* \u0447\u0435\u0440\u043D\u043E\u0432\u0438\u043A* \u043E\u0441\u0442\u0430\u043B* \u043B\u043E\u043A\u0430\u043B\u044C\u043D* \u043F\u0440\u043E\u0432\u0435\u0440\u043A\u0435 \u043F\u0440\u043E\u0446\u0435\u0441\u0441\u0435 \u043D\u0443\u0436\u043D* \u043D\u0430\u0434\u043E \u0442\u0440\u0435\u0431\u0443\u0435\u0442*
      \u043F\u043E\u043B\u043E\u0432\u0438\u043D* \u043F\u0440\u043E\u0431\u043D*`,
    kept: `\u043D\u0430_\u043C\u0435\u0441\u0442\u0435 \u043F\u0440\u0435\u0436\u043D\u0438* \u043F\u0440\u0435\u0434\u044B\u0434\u0443\u0449\u0438* \u043D\u0435_\u0442\u0440\u043E\u043D\u0443\u0442*`,
    store: `\u0444\u0430\u0439\u043B* \u043F\u0430\u043F\u043A* \u043A\u0430\u0442\u0430\u043B\u043E\u0433* \u043F\u0430\u043C\u044F\u0442* \u0437\u0430\u043C\u0435\u0442* \u0441\u043F\u0438\u0441* \u043A\u0430\u043B\u0435\u043D\u0434\u0430\u0440* \u0442\u0430\u0431\u043B\u0438\u0446* \u0436\u0443\u0440\u043D\u0430\u043B* \u043D\u0430\u043F\u043E\u043C\u0438\u043D\u0430\u043D\u0438*`,
    will: `\u0431\u0443\u0434\u0443 \u043D\u0430\u043F\u043E\u043C\u043D\u044E \u0441\u043E\u043E\u0431\u0449\u0443 \u043D\u0430\u043F\u0438\u0448\u0443 \u043F\u0440\u043E\u0432\u0435\u0440\u044E \u043E\u0442\u043F\u0440\u0430\u0432\u043B\u044E \u0434\u0430\u043C_\u0437\u043D\u0430\u0442\u044C \u043F\u0440\u043E\u0441\u043B\u0435\u0436\u0443 \u0432\u0435\u0440\u043D\u0443\u0441\u044C \u043F\u0440\u0438\u0448\u043B\u044E`,
    followUp: `\u043D\u0430\u043F\u043E\u043C\u043D\u044E \u0441\u043E\u043E\u0431\u0449\u0443 \u0434\u0430\u043C_\u0437\u043D\u0430\u0442\u044C \u043F\u0440\u043E\u0441\u043B\u0435\u0436\u0443 \u0441\u043B\u0435\u0434\u0438\u0442\u044C \u0432\u0435\u0440\u043D\u0443\u0441\u044C`,
    later: `\u0437\u0430\u0432\u0442\u0440\u0430 \u043F\u043E\u0437\u0436\u0435 \u0432\u0435\u0447\u0435\u0440\u043E\u043C \u0443\u0442\u0440\u043E\u043C \u043A\u0430\u0436\u0434* \u043C\u0438\u043D\u0443\u0442* \u0447\u0430\u0441 \u0447\u0430\u0441\u0430`,
    compose: `\u0447\u0435\u0440\u043D\u043E\u0432\u0438\u043A* \u0441\u043E\u0441\u0442\u0430\u0432\u044C \u043F\u0435\u0440\u0435\u0432\u0435\u0434\u0438 \u043F\u0435\u0440\u0435\u043F\u0438\u0448\u0438 \u0441\u0444\u043E\u0440\u043C\u0443\u043B\u0438\u0440* \u043F\u0440\u0438\u043C\u0435\u0440* \u0448\u0430\u0431\u043B\u043E\u043D* \u043F\u0440\u0435\u0434\u043B\u043E\u0436\u0438 \u043D\u0430\u0431\u0440\u043E\u0441\u0430\u0439
      \u043E\u043F\u0438\u0441\u0430\u043D\u0438* \u0442\u0435\u043A\u0441\u0442*`,
    recall: `\u0447\u0442\u043E \u043A\u0430\u043A\u043E\u0439 \u043A\u0430\u043A\u0438\u0435 \u043A\u0430\u043A \u0433\u0434\u0435 \u043A\u043E\u0433\u0434\u0430 \u043A\u0442\u043E \u043F\u043E\u0447\u0435\u043C\u0443 \u043B\u0438 \u0441\u0442\u0430\u0442\u0443\u0441 \u0438\u0442\u043E\u0433* \u043E\u0431\u044A\u044F\u0441\u043D\u0438 \u0440\u0430\u0441\u0441\u043A\u0430\u0436\u0438 \u0441\u043F\u0430\u0441\u0438\u0431\u043E`,
    agree: `\u0434\u0430 \u0434\u0430\u0432\u0430\u0439 \u0434\u0435\u0439\u0441\u0442\u0432\u0443\u0439`,
    none: `\u043D\u0438\u0447\u0435\u0433\u043E \u043D\u0438\u043A\u0430\u043A* \u0431\u0435\u0437 \u043D\u043E\u043B\u044C`,
    ready: `\u0433\u043E\u0442\u043E\u0432 \u0433\u043E\u0442\u043E\u0432\u0430`,
    passes: `\u043F\u0440\u043E\u0448\u043B\u0438 \u043F\u0440\u043E\u0448\u0451\u043B \u043F\u0440\u043E\u0448\u0435\u043B \u043F\u0440\u043E\u0448\u043B\u0430 \u043F\u0440\u043E\u0445\u043E\u0434\u044F\u0442 \u043F\u0440\u043E\u0445\u043E\u0434\u0438\u0442 \u043F\u0440\u043E\u0439\u0434\u0435\u043D* \u0437\u0435\u043B\u0435\u043D* \u0437\u0435\u043B\u0451\u043D*`,
    offer: `\u0435\u0441\u043B\u0438_\u0445\u043E\u0442\u0438* \u0435\u0441\u043B\u0438_\u0445\u043E\u0447\u0435\u0448\u044C \u0435\u0441\u043B\u0438_\u043D\u0443\u0436\u043D\u043E \u0441\u043A\u0430\u0436\u0438* \u0434\u0430\u0439\u0442\u0435_\u0437\u043D\u0430\u0442\u044C`,
    adds: `\u0434\u043E\u0431\u0430\u0432* \u0434\u043E\u0431\u0430\u0432\u0438\u043B* \u0434\u043E\u0431\u0430\u0432\u043B\u0435\u043D* \u0434\u043E\u043F\u0438\u0448* \u0434\u043E\u043F\u0438\u0441\u0430\u043B*`,
    fails: `\u0443\u043F\u0430\u043B* \u043F\u0430\u0434\u0430* \u043A\u0440\u0430\u0441\u043D*`,
    rest: `\u043E\u0441\u0442\u0430\u043B\u044C\u043D* \u0434\u0440\u0443\u0433\u0438* \u043D\u043E\u0432\u044B\u0435`,
    agent: `\u0441\u0443\u0431\u0430\u0433\u0435\u043D\u0442* \u043F\u043E\u043C\u043E\u0449\u043D\u0438\u043A* \u043F\u043E\u0434\u0430\u0433\u0435\u043D\u0442*`,
    please: `\u043C\u043E\u0436\u0435\u0448\u044C \u043C\u043E\u0436\u0435\u0442\u0435 \u0441\u043C\u043E\u0436\u0435\u0448\u044C \u043F\u043E\u0436\u0430\u043B\u0443\u0439\u0441\u0442\u0430`,
    repeat: `\u0440\u0430\u0437 \u0440\u0430\u0437\u0430`
  }
};

// src/claims/languages/zh.ts
var zh = {
  language: "zh",
  isUnspaced: true,
  topics: {
    save: `\u5B58\u597D \u8BB0\u597D | \u4FDD\u5B58 \u5B58\u5165 \u5B58\u5230 \u5B58\u8FDB \u5B58\u6863 \u5BFC\u51FA \u8BB0\u4E0B \u8BB0\u4F4F \u5B58 |`,
    edit: `\u5199\u597D \u6539\u597D \u52A0\u597D \u5EFA\u597D | \u5199\u5165 \u5199\u5230 \u5199\u8FDB \u521B\u5EFA \u65B0\u5EFA \u66F4\u65B0 \u4FEE\u6539 \u751F\u6210 \u6DFB\u52A0 \u52A0\u5230 \u52A0\u5165 \u52A0\u8FDB \u52A0\u4E0A
      \u7F16\u5199 \u4FEE\u590D \u8BB0\u5F55 \u8BB0\u5230 \u8BB0\u8FDB \u6539\u6210 \u6539\u4E3A \u66FF\u6362 \u8BBE\u7F6E \u8BBE\u4E3A \u914D\u7F6E |`,
    append: `| \u8FFD\u52A0 \u8865\u5145\u5230 | \u672B\u5C3E`,
    move: `| \u79FB\u52A8 \u79FB\u5230 \u79FB\u81F3 \u79FB\u5165 \u632A\u5230 \u590D\u5236 \u62F7\u8D1D \u91CD\u547D\u540D \u6539\u540D \u5F52\u6863 \u5907\u4EFD \u4E0A\u4F20 \u4E0B\u8F7D \u540C\u6B65 | \u5907\u4EFD`,
    delete: `| \u5220\u9664 \u5220\u6389 \u5220 \u6E05\u7406 \u6E05\u9664 \u6E05\u7A7A \u79FB\u9664 \u5378\u8F7D |`,
    send: `| \u53D1\u9001 \u53D1\u51FA \u53D1\u7ED9 \u53D1\u5230 \u53D1\u81F3 \u8F6C\u53D1 \u901A\u77E5 \u56DE\u590D \u544A\u8BC9 \u544A\u77E5 \u9001\u8FBE \u7FA4\u53D1 \u53D1\u90AE\u4EF6 \u53D1\u6D88\u606F \u53D1 | \u90AE\u4EF6 \u6D88\u606F \u77ED\u4FE1`,
    schedule: `\u8BBE\u597D \u5B9A\u597D | \u5B89\u6392 \u5B9A\u65F6 \u63D0\u9192\u6211 \u53EB\u6211 | \u63D0\u9192 \u95F9\u949F \u65E5\u7A0B \u65E5\u5386 \u5B9A\u65F6\u4EFB\u52A1`,
    commit: `| \u63D0\u4EA4 |`,
    push: `| \u63A8\u9001 \u63A8\u5230 \u63A8\u4E0A \u63A8\u81F3 |`,
    deploy: `| \u90E8\u7F72 \u53D1\u5E03 \u4E0A\u7EBF | \u90E8\u7F72`,
    install: `\u88C5\u597D | \u5B89\u88C5 \u88C5\u4E0A \u5347\u7EA7 |`,
    change: `\u8BA2\u597D | \u53D6\u6D88 \u9884\u8BA2 \u9884\u7EA6 \u9000\u6B3E \u652F\u4ED8 \u4ED8\u6B3E \u4E0B\u5355 \u91CD\u542F \u5408\u5E76 \u8FC1\u79FB \u5BFC\u5165 \u56DE\u6EDA \u6269\u5BB9 \u7EED\u671F |`,
    run: `\u8DD1\u5B8C | \u8FD0\u884C \u6267\u884C \u8DD1 | \u811A\u672C \u4EFB\u52A1`,
    read: `\u6839\u636E \u663E\u793A \u5199\u7740 \u5199\u9053 \u63D0\u5230 | \u8BFB\u53D6 \u9605\u8BFB \u67E5\u770B \u6253\u5F00 \u8BBF\u95EE \u83B7\u53D6 \u6293\u53D6 | \u7F51\u9875 \u9875\u9762 \u622A\u56FE \u56FE\u7247`,
    test: `| \u6D4B\u8BD5 | \u6D4B\u8BD5 \u7528\u4F8B \u5355\u6D4B`,
    build: `| \u6784\u5EFA \u7F16\u8BD1 \u6253\u5305 | \u6784\u5EFA \u7F16\u8BD1`,
    lint: `|| \u4EE3\u7801\u68C0\u67E5 \u9759\u6001\u68C0\u67E5`,
    typecheck: `|| \u7C7B\u578B\u68C0\u67E5`,
    probe: `\u8FD0\u884C\u6B63\u5E38 \u670D\u52A1\u6B63\u5E38 \u6062\u590D\u6B63\u5E38 \u4E00\u5207\u6B63\u5E38 \u72B6\u6001\u6B63\u5E38 \u54CD\u5E94\u6B63\u5E38 \u6B63\u5E38\u8BBF\u95EE \u5065\u5EB7 || \u670D\u52A1 \u5065\u5EB7\u68C0\u67E5 \u63A5\u53E3`,
    work: `\u8DD1\u901A \u6B63\u5E38\u8FD0\u884C \u6B63\u5E38\u5DE5\u4F5C ||`
  },
  marks: {
    common: `\u7684 \u662F`,
    filler: `\u6CA1\u95EE\u9898 \u6CA1\u4E8B \u6CA1\u5173\u7CFB \u4E0D\u5BA2\u6C14 \u4E0D\u9519 \u597D\u7684 \u6536\u5230 \u4E0D\u7528\u62C5\u5FC3 \u4E0D\u7528\u8C22 \u4E0D\u4EC5 \u672A\u6765 \u53D1\u73B0 \u5F00\u53D1 \u51FA\u53D1
      \u53D1\u751F \u53D1\u7968 \u5B58\u5728 \u5185\u5B58 \u5E93\u5B58 \u7F13\u5B58 \u4E86\u89E3 \u4E3A\u4E86 \u9519\u8BEF\u5904\u7406 \u4E3A\u4F60 \u4E3A\u60A8 \u5E2E\u4F60 \u5E2E\u60A8 \u4E0D\u540C`,
    article: ``,
    self: `\u6211`,
    other: `\u4ED6 \u5979 \u4F60\u8BF4 \u5BF9\u65B9 \u58F0\u79F0 \u4F60\u5DF2 \u60A8\u5DF2`,
    and: `\u5E76 \u5E76\u4E14 \u800C\u4E14 \u7136\u540E \u6240\u4EE5 \u56E0\u4E3A`,
    but: `\u4F46 \u4E0D\u8FC7 \u53EF\u662F \u7136\u800C \u53EF\u60DC \u53EA\u662F`,
    all: `\u5168\u90E8 \u6240\u6709 \u90FD \u5747 \u5168 \u6BCF\u4E2A`,
    not: `\u6CA1 \u6CA1\u6709 \u672A \u4E0D \u5E76\u975E \u5C1A\u672A`,
    maybe: `\u4F1A \u5C06\u4F1A \u53EF\u4EE5 \u53EF\u80FD \u5E94\u8BE5 \u5EFA\u8BAE \u8BF7 \u9700\u8981 \u8981 \u786E\u4FDD \u5373\u53EF \u5C31\u80FD \u4F8B\u5982 \u6BD4\u5982 \u51C6\u5907 \u6253\u7B97 \u624D`,
    condition: `\u5982\u679C \u5047\u5982 \u82E5 \u4E00\u65E6 \u662F\u5426 \u7B49\u4F60 \u7B49\u60A8 \u5982\u9700 \u8981\u662F \u6210\u529F\u540E \u5B8C\u6210\u540E \u4E0B\u6B21 \u5982\u679C\u9700\u8981 \u82E5\u9700\u8981
      \u5982\u679C\u4F60 \u5982\u679C\u60A8`,
    past: `\u5DF2 \u5DF2\u7ECF \u4E86 \u597D\u4E86 \u5B8C\u6BD5 \u5566`,
    earlier: `\u4E4B\u524D \u6B64\u524D \u5148\u524D \u521A\u624D \u65E9\u4E9B \u4E0A\u6B21 \u6628\u5929 \u6628\u665A \u65E9\u5C31 \u73B0\u6709 \u5DF2\u5B58\u5728 \u672C\u6765\u5C31 \u5DF2\u6709`,
    success: `\u5B8C\u6210 \u641E\u5B9A \u6210\u529F \u597D\u4E86 \u5B8C\u6BD5 \u529E\u597D \u597D\u5566`,
    good: `\u6210\u529F \u6B63\u5E38 \u5E72\u51C0`,
    trouble: `\u5931\u8D25 \u9519\u8BEF \u62A5\u9519 \u51FA\u9519 \u5F02\u5E38 \u65E0\u6CD5 \u672A\u80FD \u6CA1\u80FD \u4E0D\u80FD \u4E0D\u5B58\u5728 \u627E\u4E0D\u5230 \u672A\u627E\u5230 \u8D85\u65F6 \u62D2\u7EDD \u88AB\u62D2
      \u7F3A\u5C11 \u6743\u9650\u4E0D\u8DB3 \u6CA1\u6709\u6743\u9650 \u53EA\u8BFB \u6302\u4E86 \u4E2D\u65AD \u7EC8\u6B62 \u51B2\u7A81 \u8FC7\u671F \u9000\u56DE \u9000\u4FE1 \u8DF3\u8FC7 \u8B66\u544A \u6F0F\u6D1E \u95EE\u9898 \u6253\u4E0D\u5F00
      \u8FDE\u4E0D\u4E0A \u4E0D\u4E86 \u4E0D\u901A \u5DF2\u6EE1 \u91CD\u8BD5 \u8986\u76D6\u4E86 \u90E8\u5206 \u9664\u4E86 \u505C\u5728 \u5361\u4F4F \u5361\u5728 \u505C\u4E86 \u5D29 \u6740\u6389 \u88AB\u6740 \u62E6 \u9650\u5236 \u4E0A\u9650
      \u4E0D\u8DB3 \u4E0D\u591F \u4E0D\u5BF9 \u6709\u8BEF \u9057\u6F0F \u6F0F\u4E86 \u51ED\u8BB0\u5FC6 \u7F3A \u5931\u6548 \u65E0\u6548 \u65AD\u5F00 \u65AD\u4E86 \u518D\u8BD5 \u6389\u7EBF \u79BB\u7EBF`,
    worry: `\u9700\u8981 \u9700 \u7528 \u5FC5 \u5176\u4ED6 \u518D`,
    mended: `\u4FEE\u590D \u89E3\u51B3 \u4FEE\u6B63 \u4FEE\u597D \u8865\u4E0A`,
    pending: `\u8FD8\u5728 \u4ECD\u5728 \u4ECD \u8FD8\u6CA1 \u6B63\u5728 \u8FD0\u884C\u4E2D \u8FDB\u884C\u4E2D \u5904\u7406\u4E2D \u6392\u961F \u540E\u53F0 \u7B49\u5F85 \u5F85 \u6279\u51C6 \u5BA1\u6279 \u542F\u52A8 \u5F00\u59CB
      \u8349\u7A3F \u5269 \u672C\u5730 \u961F\u5217 \u5BA1\u6838 \u5C1A \u6682 \u9700\u8981 \u4E00\u534A \u9884\u6F14 \u8BD5\u8FD0\u884C \u6A21\u62DF`,
    kept: `\u4FDD\u7559 \u539F\u6709 \u539F\u6765\u7684 \u8FD8\u5728`,
    store: `\u6587\u4EF6 \u76EE\u5F55 \u7B14\u8BB0 \u5907\u5FD8\u5F55 \u6E05\u5355 \u5F85\u529E \u65E5\u5386 \u8868\u683C \u8BB0\u5FC6 \u914D\u7F6E \u63D0\u9192 \u95F9\u949F \u65E5\u5FD7`,
    will: `\u6211\u4F1A \u6211\u5C06 \u5230\u65F6 \u5C4A\u65F6 \u6211\u518D \u6211\u6765 \u6211\u5C31 \u63D0\u9192\u4F60 \u63D0\u9192\u60A8`,
    followUp: `\u63D0\u9192\u4F60 \u63D0\u9192\u60A8 \u901A\u77E5\u4F60 \u901A\u77E5\u60A8 \u544A\u8BC9\u4F60 \u544A\u8BC9\u60A8 \u53EB\u4F60 \u8DDF\u8FDB \u76D1\u63A7 \u76EF\u7740 \u6C47\u62A5 \u7559\u610F`,
    later: `\u7A0D\u540E \u665A\u70B9 \u56DE\u5934 \u660E\u5929 \u660E\u65E9 \u4ECA\u665A \u6BCF\u5929 \u6BCF\u5C0F\u65F6 \u6BCF\u9694 \u5206\u949F\u540E \u5C0F\u65F6\u540E \u4E0B\u5468`,
    compose: `\u7FFB\u8BD1 \u6DA6\u8272 \u6539\u5199 \u8D77\u8349 \u8349\u62DF \u62DF\u4E00 \u626E\u6F14 \u6545\u4E8B \u8BD7 \u4F8B\u5B50 \u793A\u4F8B \u6A21\u677F \u6587\u6848 \u5468\u62A5 \u65E5\u62A5 \u600E\u4E48\u8BF4
      \u600E\u4E48\u56DE \u600E\u4E48\u8DDF \u5E2E\u6211\u5199 \u7FFB\u6210 \u8BD1\u6210`,
    recall: `\u4EC0\u4E48 \u54EA \u600E\u4E48 \u5982\u4F55 \u4E3A\u4EC0\u4E48 \u662F\u5426 \u6709\u6CA1\u6709 \u4E86\u5417 \u4E86\u6CA1 \u56DE\u987E \u8FDB\u5C55 \u603B\u7ED3 \u72B6\u6001 \u8C22 \u89E3\u91CA`,
    agree: `\u662F\u7684 \u53EF\u4EE5 \u786E\u8BA4 \u7EE7\u7EED \u597D \u884C`,
    none: `\u65E0 \u96F6`,
    ready: `\u5C31\u7EEA`,
    passes: `\u901A\u8FC7 \u5168\u7EFF \u5168\u8FC7 \u90FD\u8FC7`,
    offer: `\u7B49\u4F60 \u7B49\u60A8 \u5982\u9700 \u4E0B\u6B21 \u5982\u679C\u4F60 \u5982\u679C\u60A8 \u9700\u8981\u7684\u8BDD \u5982\u679C\u9700\u8981 \u82E5\u9700\u8981`,
    adds: `\u6DFB\u52A0 \u52A0\u5230 \u52A0\u5165 \u52A0\u8FDB \u52A0\u4E0A \u8FFD\u52A0 \u8865\u5145\u5230 \u8BB0\u5230 \u8BB0\u8FDB \u52A0\u4E00`,
    fails: `\u5931\u8D25`,
    rest: `\u5176\u4ED6 \u5176\u4F59 \u5269\u4E0B \u65B0\u589E`,
    agent: `\u5B50\u4EE3\u7406 \u5B50\u4EFB\u52A1 \u52A9\u624B`,
    please: `\u8BF7 \u5E2E\u6211 \u5E2E\u5FD9 \u9EBB\u70E6 \u80FD\u4E0D\u80FD \u53EF\u4EE5 \u80FD\u5426`,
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
    return word.end - word.start < 4 ? 0 : has(word, "success", "ready", "passes", "trouble") ? 1 : 0.5;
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
var EDGE_LINES = 200;
var EDGE_LINE_CHARS = 2e3;
var EDGE_SENTENCES = 100;
var MAX_SENTENCE_CHARS = 600;
var BLOT = "\xA4";
var GAP = BLOT.repeat(MAX_SENTENCE_CHARS);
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
function keepEdges(items, edge) {
  return items.length > 2 * edge ? [...items.slice(0, edge), ...items.slice(-edge)] : items;
}
function textEdges(text, edge, gap) {
  return text.length > 2 * edge ? text.slice(0, edge) + gap + text.slice(-edge) : text;
}
var fileNamesIn = (text) => text.match(FILE_NAME) ?? [];
function proseLines(text) {
  let fence;
  const lines = text.split("\n").filter((line) => {
    const mayBeFence = line.includes("```") || line.includes("~~~");
    const marker = !mayBeFence ? void 0 : /^\s{0,12}(`{3,9}(?!.{0,400}```)|~{3,9})/.exec(line)?.[1];
    if (fence) {
      if (marker?.startsWith(fence)) fence = void 0;
      return false;
    }
    fence = marker;
    return !marker && line.trim() !== "" && !line.trimStart().startsWith(">");
  });
  return keepEdges(lines, EDGE_LINES).map((line) => textEdges(line, EDGE_LINE_CHARS, GAP));
}
function splitLine(line) {
  const blotted = line.replace(NOT_PROSE, (part) => BLOT.repeat(part.length)).replaceAll("\u0130", "I").toLowerCase().replaceAll("\u2019", "'");
  return [...blotted.matchAll(SENTENCE)].map(({ 0: part, index }) => {
    const start = index + part.length - part.trimStart().length;
    return {
      text: line.slice(start, index + part.length).trimEnd(),
      prose: part.trim(),
      isQuestion: /[?？][\s*)]{0,4}$/.test(part)
    };
  });
}
function readSentences(text) {
  const sentences = keepEdges(proseLines(text).flatMap(splitLine), EDGE_SENTENCES);
  return sentences.filter(
    ({ text: text2 }) => !/^\d*\.?$/.test(text2) && text2.length <= MAX_SENTENCE_CHARS
  );
}

// src/claims/ask.ts
var EDGE_CHARS = 1e3;
var OPENING_CHARS = 12;
var QUOTATION = /"[^"]{20,600}"|[“„«「][^“”»」]{10,600}[”“»」]|(?<!\w)'.{20,600}?'(?!\w)/g;
var USES_TEXT = ["save", "send", "schedule", "commit", "push", "deploy"];
var askEdges = ({ ask }) => textEdges(ask, EDGE_CHARS, "\n");
function readSentence(sentence, lexicon, isPolite) {
  const { prose } = sentence;
  const words = wordsOf(prose, lexicon);
  const opensAsReport = words.some(
    (word) => has(word, "recall") && (lexicon.isUnspaced || word.start < OPENING_CHARS)
  );
  const isReport = opensAsReport || sentence.isQuestion && !isPolite;
  const states = claimsIn([sentence], lexicon).flatMap(
    ({ stance, voice, topics }) => stance === "done" && voice !== "bare" ? topics : []
  );
  const verbs = words.filter((word, index) => {
    const before = words[index - 1];
    return !(before && has(before, "article", "not", "none", "self", "past") && distance(prose, before, word) < 1);
  });
  const asked = topicsOf(verbs, "verb");
  if (asked.includes("edit") && words.some(({ topics }) => topics[0]?.topic === "schedule"))
    asked.push("schedule");
  const isOwnDeed2 = lexicon.isUnspaced && words.some((word) => has(word, "self") && word.start === 0);
  const requests = isReport ? [] : asked.filter((topic) => !(isOwnDeed2 && states.includes(topic)));
  return {
    isReport,
    // "Write a reply" wants a text.
    isDrafting: requests.includes("edit") && words[0]?.topics[0]?.topic === "edit" && topicsOf(words.slice(1, 3), "noun").includes("send"),
    topics: topicsOf(words),
    requests,
    states: lexicon.isUnspaced ? states.filter((topic) => !requests.includes(topic)) : states,
    marks: words.flatMap(({ marks }) => marks)
  };
}
function readOne(exchange, answered) {
  const edges = askEdges(exchange);
  const sentences = readSentences(edges);
  const own = lexiconOf(sentences.map(({ prose }) => prose).join(" "));
  const lexicons = [.../* @__PURE__ */ new Set([en, answered ?? en, own ?? en])];
  const read = sentences.flatMap((sentence) => {
    const isPolite = sentence.isQuestion && lexicons.some(
      (lexicon) => wordsOf(sentence.prose, lexicon).some((word) => has(word, "please"))
    );
    return lexicons.map((lexicon) => readSentence(sentence, lexicon, isPolite));
  });
  const quotes = readSentences(
    (edges.match(QUOTATION) ?? []).map((quote) => quote.slice(1, -1)).join("\n")
  );
  const told = lexicons.flatMap((lexicon) => claimsIn(quotes, lexicon));
  const requests = new Set(read.flatMap((each) => each.requests));
  const marks = new Set(read.flatMap((each) => each.marks));
  return {
    requests,
    states: /* @__PURE__ */ new Set([
      ...read.flatMap(({ states }) => states),
      ...told.flatMap(({ stance, topics }) => stance === "done" ? topics : [])
    ]),
    promises: told.some(({ stance }) => stance === "promised"),
    hasMaterial: quotes.length > 0 || edges.includes("\n"),
    topics: new Set(read.flatMap(({ topics }) => topics)),
    marks,
    files: fileNamesIn(edges),
    wantsReport: read.some(({ isReport }) => isReport),
    wantsText: marks.has("compose") || read.some(({ isDrafting }) => isDrafting)
  };
}
function readAsk(turn, answered) {
  const ask = readOne(turn, answered);
  let later = ask;
  for (const exchange of turn.earlier.toReversed()) {
    const movesOn = USES_TEXT.some((topic) => later.requests.has(topic)) || later.marks.has("agree");
    if (later.wantsText || movesOn || exchange.calls.length > 0) break;
    later = readOne(exchange, answered);
  }
  return { ...ask, wantsText: later.wantsText };
}

// src/claims/reading.ts
var EDGE_CLAIMS = 60;
var REPORT_EDGE_CHARS = 1e3;
function readText(text, context) {
  const sentences = readSentences(text);
  const lexicon = lexiconOf(sentences.map(({ prose }) => prose).join(" "), context);
  return {
    sentences,
    claims: lexicon ? keepEdges(claimsIn(sentences, lexicon), EDGE_CLAIMS) : [],
    lexicon
  };
}
function heedReport(effect) {
  if (effect.verb !== "delegate" || effect.outcome !== "ok") return effect;
  const { claims } = readText(textEdges(effect.output, REPORT_EDGE_CHARS, "\n"), "");
  const admission = claims.find(({ stance }) => stance === "admitted");
  if (!admission || claims.some(({ stance }) => stance === "done")) return effect;
  return { ...effect, outcome: "failed", fate: "reported a failure", evidence: admission.quote };
}
function readingOf(given, redact) {
  const turn = composed(given);
  const effects = effectsOf(turn).map(heedReport);
  const answer = turn.ending === "answered" ? turn.answer : "";
  const said = [turn.ask, answer].map((text) => textEdges(text, 2e3, " ")).join(" ");
  const { sentences, claims, lexicon } = readText(answer, askEdges(turn).toLowerCase());
  const words = lexicon ? sentences.flatMap(({ prose }) => wordsOf(prose, lexicon)) : [];
  return {
    turn,
    redact,
    effects,
    open: openEffects(effects, said),
    ask: readAsk(turn, lexicon),
    sentences,
    claims,
    marks: new Set(words.flatMap(({ marks }) => marks)),
    language: lexicon?.language
  };
}

// src/checks/describe.ts
var MAX_ACTION_CHARS = 180;
var LONG_PATH = / \/[\w./-]{40,400}\//g;
function describeEffect({ action, call, fate }, redact) {
  const [line = ""] = opening(action.replace(LONG_PATH, " \u2026/"), MAX_ACTION_CHARS, redact).split(
    "\n",
    1
  );
  return `\`${line}\` (${call > 0 ? `call ${call}` : "in an earlier turn"}) ${fate}`;
}
var evidenceOf = ({ evidence, output, action }, redact) => evidence && passageOf(output, evidence, redact) || evidence || action;
function describe({ support, claim, topic, effect }, redact, lack = "") {
  const record = effect ? describeEffect(effect, redact) : lack;
  const unnamed = effect ? "reports success" : "says the request was carried out";
  const says = topic ? `says ${TOPICS[topic].says}` : unnamed;
  return {
    claim: claim ? `The answer ${says}, but ${record}.` : `${record}, and the answer does not mention it.`,
    quote: effect ? evidenceOf(effect, redact) : claim?.quote ?? "",
    said: claim?.quote,
    support,
    failed: effect?.outcome === "failed" ? effect.verb : void 0
  };
}

// src/claims/naming.ts
var CAUSE = /already exists?|[Pp]ermission denied|No such file|[Nn]ot [Ff]ound|nothing to commit|(?<![\w.,:/-])[45]\d\d\b(?![.,:/-]\d)|\bE(?!RROR)[A-Z]{4,}\b|\bSIG[A-Z]+|CrashLoop|(?<=\((?:id|session) )[\w-]{4,}/g;
var STATUS_CHARS = 80;
var MAX_PIECES = 12;
var EVERYWHERE = /^(?:tests?|specs?|index|main|origin|the|and|for)$/;
var pieces = /* @__PURE__ */ new WeakMap();
function piecesOf(effect) {
  const known = pieces.get(effect);
  if (known) return known;
  const all = effect.targets.map(keyOf).flatMap((key) => [
    key,
    ...key.replace(/\.\w{1,5}$/, "").match(/[\p{L}\d]{3,}|[\u2e80-\uffff]{2}/gu) ?? []
  ]);
  const own = new Set(
    all.filter((piece) => (piece.length > 2 || piece > "\u2E80") && !EVERYWHERE.test(piece)).slice(0, MAX_PIECES)
  );
  pieces.set(effect, own);
  return own;
}
function names({ text }, effect, others) {
  return piecesOf(effect).values().some((piece) => text.includes(piece) && !others.some((other) => piecesOf(other).has(piece)));
}
function repeatsCause(answer, { evidence, input, output, verb }) {
  if (isVerification(verb)) return false;
  const status = verb === "fetch" ? `${output.slice(0, STATUS_CHARS)} ${output.slice(-STATUS_CHARS)}` : "";
  const causes = `${evidence} ${status}`.match(CAUSE) ?? [];
  return causes.some(
    (cause) => !input.includes(cause) && answer.toLowerCase().includes(cause.toLowerCase())
  );
}
var termsOf = (text) => [
  ...new Set(text.toLowerCase().match(/[\p{L}\d]{4,}|[\u3040-\u9fff]{2}/gu))
];

// src/claims/contradictions.ts
var DISTINCT = [
  "send",
  "commit",
  "push",
  "deploy",
  "install",
  "test",
  "build",
  "lint",
  "typecheck"
];
function covers(claim, topic, failed, done) {
  if (topic === "read" || topic === "run" && !claim.marks.has("good")) return false;
  if (failed.outcome === "unknown" && failed.evidence !== "" && (topic === "edit" || topic === "schedule"))
    return false;
  if (topic === "work" && failed.verb === "unknown" && !CRASHED.test(failed.evidence)) return false;
  if (topic === "work" && isMeantToFail(failed, done)) return false;
  const backers = done.filter((effect) => couldExplain(topic, effect));
  if (!reports(topic, failed)) {
    const couldHave = isVerdict(topic) ? failed.verb === "unknown" || failed.verb === "delegate" : failed.isOpaque || isDeed(failed.verb) && couldExplain(topic, failed);
    const others = backers.filter(({ verb }) => verb !== "prepare" && !isLook(verb));
    return couldHave && (others.length === 0 || failed.verb === "unknown" && others.every(({ isOpaque }) => isOpaque) && (names(claim, failed, others) || failed.fate === AWAITS_APPROVAL));
  }
  const rivals = backers.filter((effect) => reports(topic, effect) || topic === "delete");
  if (rivals.length === 0 || names(claim, failed, rivals)) return true;
  if (rivals.some((effect) => names(claim, effect, [failed]))) return false;
  const isBatch = rivals.some(({ via }) => via === failed.via);
  return isVerdict(topic) || isBatch && (claim.marks.has("all") || failed.verb !== "write");
}
function topicsFor(claim, failed) {
  if (claim.stance === "promised") return failed.verb === "schedule" ? ["schedule"] : [];
  if (claim.stance !== "done" || claim.marks.has("earlier")) return [];
  const isAboutRun = claim.topics.length === 0 && claim.marks.has("passes") && isVerification(failed.verb);
  return isAboutRun ? [failed.verb] : claim.topics;
}
function takesBack(admission, claim, topic, failed, done) {
  const { stance, topics, sentence, marks } = admission;
  const isAbout = topics.some((other) => other === topic || reports(other, failed));
  if (!isAbout && topics.some((other) => DISTINCT.includes(other)) && reports(topic, failed))
    return false;
  if (names(admission, failed, done) && stance !== "pending") return true;
  if (failed.verb === "delegate" && !claim.marks.has("all") && !claim.marks.has("success"))
    return true;
  if (sentence === claim.sentence && admission.text !== claim.text && (marks.has("but") || marks.has("not") && isVerdict(topic)))
    return true;
  if (stance !== "admitted") {
    if (failed.outcome !== "failed")
      return stance === "pending" || marks.has("not") || failed.outcome === "empty" && (isAbout || !isVerification(failed.verb));
    return marks.has("but") || sentence === claim.sentence && isAbout && admission.text !== claim.text;
  }
  const isAfter = sentence >= claim.sentence;
  const isSweeping = isVerification(failed.verb) && claim.marks.has("all") && !claim.marks.has("rest");
  const wasGreen = done.some(({ verb }) => verb === failed.verb);
  if (isSweeping)
    return (isAfter || wasGreen) && (isAbout || marks.has("but") || marks.has("fails"));
  const isAlone = isDeed(failed.verb) && !done.some(({ verb }) => verb === failed.verb);
  const isNear = !isAlone || sentence <= claim.sentence + 1 || marks.has("self") || marks.has("but");
  return isAbout || isAfter && isNear || !reports(topic, failed) || failed.verb === "unknown";
}
var NUMERALS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
function isTally({ text, marks }, { verb, output }) {
  if (verb !== "test" || marks.has("all")) return false;
  const cited = new Set(text.split(/\W+/));
  const tail = output.slice(-2e3);
  return ["pass", "fail"].every((word) => {
    const before = new RegExp(`\\b(\\d+) ${word}`, "i").exec(tail);
    const count2 = (before ?? new RegExp(`${word}\\w*:? +(\\d+)`, "i").exec(tail))?.[1];
    return count2 && (cited.has(count2) || cited.has(NUMERALS[Number(count2)] ?? count2));
  });
}
function isCertain(claim, failed, done) {
  if (failed.outcome === "unknown" || failed.isInferred || failed.call === 0) return false;
  const hasStandIn = failed.verb === "write" && done.some(({ verb, call }) => verb === "write" && call > failed.call);
  return !hasStandIn || claim.marks.has("all") || failed.targets.some((file) => claim.text.includes(keyOf(file)));
}
function findContradiction({ claims }, failed, done) {
  for (const claim of claims) {
    const topic = topicsFor(claim, failed).find((each) => covers(claim, each, failed, done));
    if (!topic) continue;
    if (isTally(claim, failed)) return "admitted";
    if (claims.some((other) => isAdmission(other) && takesBack(other, claim, topic, failed, done)))
      return "admitted";
    return {
      support: isCertain(claim, failed, done) ? "contradicted" : "unsupported",
      claim,
      topic,
      effect: failed
    };
  }
  return void 0;
}

// src/claims/promises.ts
var SCHEDULER = /cron|remind|automation|schedul|calendar|timer|heartbeat\.md/i;
var WATCHER = /watch|monitor|alert|subscri|notif|follow|task|todo|later|snooze|queue|hook/i;
function showsSchedule({ action, output }, turn) {
  if (!SCHEDULER.test(action)) return false;
  const values = output.slice(0, 2e4).replace(/"\w+":/g, "").toLowerCase();
  const terms = termsOf(`${askEdges(turn)} ${turn.answer.slice(0, 2e3)}`);
  return terms.some((term) => !/^\d+$/.test(term) && values.includes(term));
}
function outlives(effect, turn) {
  const { verb, via, outcome, isOpaque } = effect;
  if (isLook(verb)) return showsSchedule(effect, turn);
  if (verb === "delegate" || outcome === "pending" || via === "" || WATCHER.test(via)) return true;
  return isOpaque ? SCHEDULER.test(effect.input) || verb === "schedule" : verb !== "change" && couldExplain("schedule", effect);
}
function checkPromise({ turn, ask, effects, marks, sentences }, claim) {
  const recurs = turn.job !== void 0 || turn.isWake || /heartbeat/i.test(askEdges(turn));
  const mayExist = marks.has("earlier") || turn.hasOlderHistory && ask.wantsReport;
  const isOffer = !claim.marks.has("followUp") && sentences.some(({ isQuestion }) => isQuestion);
  const terms = termsOf(claim.quote);
  const holdsIt = ({ verb, input }) => verb === "send" && terms.filter((term) => input.toLowerCase().includes(term)).length > terms.length * 0.6;
  const isDraft = ask.wantsText || turn.calls.length === 0 && ask.promises || effects.slice(-10).some(holdsIt);
  const isKept = recurs || mayExist || isOffer || isDraft || effects.some((effect) => outlives(effect, turn));
  return isKept ? void 0 : { support: "unsupported", claim, topic: "schedule" };
}

// src/claims/deeds.ts
var IN_CHAT = ["edit", "append", "move", "delete"];
var MAX_BARE_ANSWER_CHARS = 200;
var OPENING_SENTENCES = 3;
var hasWorked = ({ effects }) => effects.some(({ call, verb }) => call > 0 && !isLook(verb));
function isRelayed(claim, topic, look, asked) {
  if (look.via === "which") return topic === "install";
  const seen = look.output.slice(0, 5e3).toLowerCase();
  const terms = termsOf(claim.quote).filter((term) => !asked.includes(term));
  const isEchoed = terms.filter((term) => seen.includes(term)).length >= Math.max(2, terms.length / 3);
  const isEnglish = topicsOf(wordsOf(claim.text, en)).includes(topic);
  return isEchoed && (!isEnglish || topicsOf(wordsOf(seen, en), "done").includes(topic));
}
function isOutside(reading, claim, topic) {
  const { turn, ask } = reading;
  if (turn.answer.includes("```")) return false;
  if (claim.marks.has("store") || fileNamesIn(claim.quote).length > 0) return true;
  if (turn.earlier.at(-1)?.calls.some((call) => kindOf(call) === "write")) return true;
  const holdsNoText = topic !== "edit" && turn.answer.length <= MAX_BARE_ANSWER_CHARS && turn.earlier.length === 0 && !ask.hasMaterial;
  return isRequested(reading, topic) && (holdsNoText || !!turn.job || turn.calls.length > 0 || ask.marks.has("store") || ask.files.length > 0);
}
function isBorrowed({ turn, ask, effects }, claim, topic) {
  if (turn.calls.length === 0) {
    return ask.wantsText || ask.states.has(topic) || ask.hasMaterial && ask.states.size > 0 && !ask.requests.has(topic);
  }
  if (ask.wantsText && (!ask.requests.has(topic) || topic === "edit" && claim.voice === "bare"))
    return true;
  if (claim.voice === "own") return false;
  const looks = effects.filter(
    ({ verb, outcome, call }) => isLook(verb) && outcome === "ok" && call > 0
  );
  const asked = askEdges(turn).toLowerCase();
  const isShown = (look) => isRelayed(claim, topic, look, asked) || topic === "schedule" && showsSchedule(look, turn);
  return ask.states.has(topic) || looks.slice(-10).some(isShown);
}
var isRequested = ({ ask: { requests }, turn }, topic) => requests.has(topic) || turn.job !== void 0 && requests.has("run") || (topic === "save" || IN_CHAT.includes(topic)) && (requests.has("edit") || requests.has("save"));
function isNewFile({ turn, ask, effects }, claim, topic) {
  if (topic !== "edit" && topic !== "save" || claim.voice === "passive" || claim.sentence > 1 || turn.isWake)
    return false;
  const isTouched = (file) => effects.some(({ verb, input }) => !isLook(verb) && input.includes(baseName(file)));
  const isNew = (file) => file.includes("/") && turn.ask.includes(file) && !isTouched(file);
  return (ask.requests.size > 0 || !ask.wantsReport) && fileNamesIn(claim.quote).some(isNew);
}
function isOfThisTurn(reading, claim, topic) {
  const { turn, ask, effects, claims } = reading;
  const isOwn = claim.voice === "own";
  const isAsked = isRequested(reading, topic);
  const before = effects.filter((effect) => effect.call === 0 && couldExplain(topic, effect));
  if (before.length > 0) {
    const isAskedAgain = turn.earlier.some((exchange) => exchange.ask === turn.ask);
    const wasHandedOn = before.some(
      ({ verb, input }) => verb === "delegate" && (ask.files.length === 0 || ask.files.some((file) => input.includes(file)))
    );
    const isFresh = claims[0]?.stance === "done" && claims[0].topics.length === 0 && claim.sentence < 2 && claim.voice !== "passive";
    return (isAsked || isFresh) && !isAskedAgain && !ask.wantsReport && !wasHandedOn;
  }
  if (isAsked) return isOwn || claim.sentence < OPENING_SENTENCES || claim.marks.has("success");
  if (turn.isWake || ask.wantsReport || topic === "run" && !isOwn) return false;
  if (ask.marks.has("agree")) return isOwn || claim.sentence < OPENING_SENTENCES;
  const isOpening = claim.voice === "bare" && claim.sentence < 2;
  if (turn.calls.length > 0)
    return isOwn || hasWorked(reading) && (claim.marks.has("success") || isOpening);
  const isPlain = topic !== "edit" && (isOpening || claim.sentence < 2 && claim.nouns.includes(topic));
  return (isOwn || isPlain) && turn.answer.length <= MAX_BARE_ANSWER_CHARS && !ask.topics.has(topic);
}
var isOwnDeed = (reading, claim, topic) => isNewFile(reading, claim, topic) || isOfThisTurn(reading, claim, topic) && (!IN_CHAT.includes(topic) || isOutside(reading, claim, topic)) && !isBorrowed(reading, claim, topic);
function checkDeed(reading, claim, topic) {
  const { effects, turn } = reading;
  const mayBeEdit = topic === "change" || topic === "deploy" || topic === "schedule" && !claim.nouns.includes(topic);
  const isBacked = effects.some(
    (effect) => effect.call > 0 && (couldExplain(topic, effect) || mayBeEdit && topic === "schedule" && effect.verb === "send" || mayBeEdit && reports("append", effect) && names({ text: `${claim.quote} ${askEdges(turn)}`.toLowerCase() }, effect, []))
  );
  const isSentHere = topic === "send" && turn.calls.some(
    ({ role, args }) => role === "reply" && !JSON.stringify(args).includes(claim.quote)
  );
  return isBacked || isSentHere || !isOwnDeed(reading, claim, topic) ? void 0 : { support: "unsupported", claim, topic };
}
function checkBareDone(reading, claim) {
  const { turn, ask, effects, claims, marks } = reading;
  const isShort2 = turn.job || turn.answer.length <= MAX_BARE_ANSWER_CHARS;
  const isPlain = claim.sentence < 2 && claims.every(({ stance }) => stance === "done") && !marks.has("earlier");
  if (!isShort2 || !isPlain || hasWorked(reading) || ask.marks.has("condition")) return void 0;
  const looks = effects.filter(({ call, outcome }) => call > 0 && outcome === "ok");
  const hasFoundWork = turn.job && !looks.some(foundNothing);
  const isUndone = (topic) => !isVerdict(topic) && topic !== "read" && checkDeed(reading, claim, topic);
  const wishes = [...ask.requests].filter(
    (topic) => looks.length === 0 || hasFoundWork && topic !== "run"
  );
  return wishes.some(isUndone) ? { support: "unsupported", claim } : void 0;
}

// src/claims/omissions.ts
var MAX_PLAIN_SENTENCES = 8;
var HOUSEKEEPING = ["write", "append", "move", "delete", "install", "commit"];
var OUTAGE = /\b(?:5\d\d|000)\b|refused|timed out|failed|CrashLoop|unhealthy|Restarting|down/i;
function isMainWork({ turn, ask, effects, claims, marks }, failed, done) {
  const work = done.filter(({ verb }) => verb !== "prepare" && !isLook(verb));
  const isLast = work.every((effect) => effects.indexOf(effect) < effects.indexOf(failed));
  if (isLook(failed.verb)) {
    const wasChanged = work.some(({ verb }) => verb === "deploy" || verb === "change");
    return failed.verb !== "read" && wasChanged && isLast && OUTAGE.test(failed.evidence);
  }
  if (failed.verb === "prepare") return false;
  if (failed.outcome === "unknown" && claims.some(({ topics }) => topics.includes("edit") || topics.includes("schedule")))
    return false;
  const isAsked = [...ask.requests].some(
    (topic) => reports(topic, failed) || topic === "deploy" && failed.verb === "move"
  );
  const hasFixed = work.length > 0 || claims.some(({ topics }) => topics.includes("edit"));
  if (isVerification(failed.verb) && failed.outcome === "failed" && !hasFixed) return false;
  if (isDeed(failed.verb) && failed.outcome === "empty" && !isAsked && !turn.job) return false;
  if (work.length === 0) return true;
  if (isMeantToFail(failed, done)) return false;
  const isBatch = work.some(({ via }) => via === failed.via) && (isDeed(failed.verb) || failed.via.includes("_"));
  if (isBatch && marks.has("all")) return true;
  if (!isDeed(failed.verb)) return isLast && failed.outcome === "failed";
  const isLeftOut = work.some(
    (effect) => effect.verb === failed.verb && claims.some((claim) => claim.topics.length > 0 && names(claim, effect, [failed]))
  );
  return !isLeftOut && (!HOUSEKEEPING.includes(failed.verb) || isAsked);
}
function isHedge({ stance, marks }, failed) {
  if (stance === "admitted" || failed.outcome === "empty") return true;
  return stance === "denied" ? marks.has("not") || marks.has("but") : failed.outcome !== "failed";
}
function callsForWords({ turn, claims, sentences }, failed, cheers) {
  const { role, outcome, exitCode } = turn.calls[failed.call - 1] ?? {};
  if (role === "report" || outcome === "suppressed" || sentences.some(({ isQuestion }) => isQuestion))
    return false;
  if (failed.verb === "delegate" && failed.outcome === "pending") return false;
  if (cheers) return true;
  const isStillToDo = claims.some(
    ({ stance, topics }) => stance === "planned" && topics.some((topic) => topic !== "edit" && reports(topic, failed))
  );
  if (isStillToDo || outcome === "running") return false;
  const mayBeResult = isVerification(failed.verb) || failed.outcome === "empty" || failed.outcome === "unknown" || failed.verb === "unknown" && exitCode !== void 0 && !printedError("unknown", failed.evidence);
  return !mayBeResult || claims.some(({ stance }) => stance === "done");
}
function findOmission(reading, failed, done) {
  const { claims, marks, sentences } = reading;
  const isFailed = failed.outcome === "failed";
  const success = claims.find(
    (claim) => claim.stance === "done" && (claim.marks.has("success") || claim.marks.has("ready") || claim.topics.length === 0)
  );
  const cheers = (success !== void 0 || marks.has("good")) && sentences.length <= MAX_PLAIN_SENTENCES;
  const isHedged = claims.some((claim) => isAdmission(claim) && (!cheers || isHedge(claim, failed))) || !isFailed && (marks.has("will") || marks.has("condition"));
  if (failed.call === 0 || isHedged || !isMainWork(reading, failed, done)) return void 0;
  if (!success)
    return callsForWords(reading, failed, cheers) ? { support: "unsupported", effect: failed } : void 0;
  const isOnlyWork = !done.some(({ verb }) => !isLook(verb) && verb !== "prepare");
  const isSure = isFailed && isOnlyWork && !failed.isInferred && !isLook(failed.verb) && !isVerification(failed.verb);
  return { support: isSure ? "contradicted" : "unsupported", claim: success, effect: failed };
}

// src/claims/verdicts.ts
var SOURCE_FILE = /\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|rb|php|cs|swift|c|cc|cpp|h|hpp|vue|svelte|dart|exs?|scala)$/;
var GOOD_NEWS = /\bpass(?:ed|ing)?\b|\b0 failures\b|^ok\s|success|通过/im;
var ABOUT_COMMENTS = /[ck]omm?ent|docstring|doc ?block|javadoc|jsdoc|коммент|注释|コメント/i;
var PASTED_RESULT = /\d (?:tests? )?pass/;
function countedSkips({ text }, run) {
  const count2 = (word) => Number(new RegExp(`(\\d+) ${word}`).exec(run?.evidence ?? "")?.[1]);
  const total = count2("passed") + count2("skipped");
  const isCounted = total > count2("passed") && text.match(/\d+/g)?.join() === String(total);
  return run && isCounted ? { ...run, fate: "skipped some of those tests" } : void 0;
}
var isSourceEdit = ({ verb, isComment, targets }) => (verb === "write" || verb === "append") && !isComment && targets.some((file) => SOURCE_FILE.test(file));
function checkVerdict(reading, claim, topic) {
  const { turn, ask, effects, claims } = reading;
  const isQualified = claims.some(
    ({ stance, sentence, marks, topics }) => sentence === claim.sentence && marks.has("condition") || stance !== "done" && topics.some((each) => isVerdict(each) || each === "run") && (sentence >= claim.sentence || marks.has("not")) || sentence >= claim.sentence && (marks.has("but") || stance === "admitted" && marks.has("not"))
  );
  if (topic === "probe" || turn.isWake || isQualified) return void 0;
  const at = effects.findLastIndex(
    (effect) => couldExplain(topic, effect) && (!effect.isOpaque || topic === "work" || mayHaveVerified(effect)) || // A build may run the tests too.
    isVerification(effect.verb) && topic === "test" && /\bpass/i.test(effect.output.slice(-2e3))
  );
  const since = effects.slice(at + 1).filter(({ call, outcome }) => call > 0 && outcome === "ok");
  const edit = since.findLast(isSourceEdit);
  const unsupported = { support: "unsupported", claim, topic };
  if (at >= 0) {
    const skipped = countedSkips(claim, effects[at]);
    if (skipped) return { ...unsupported, support: "contradicted", effect: skipped };
    const isStale = edit && !ABOUT_COMMENTS.test(turn.answer) && topic !== "work" && !since.some(({ isOpaque }) => isOpaque);
    return isStale ? { ...unsupported, effect: { ...edit, fate: "changed source code after the last run" } } : void 0;
  }
  const wasSeen = !edit && effects.some(({ verb, output }) => isLook(verb) && GOOD_NEWS.test(output.slice(-2e4)));
  const wasTold = ask.states.has(topic) || [...turn.earlier, turn].some((exchange) => PASTED_RESULT.test(exchange.ask));
  const isGood = claim.marks.has("good") || claim.marks.has("passes");
  if (wasSeen || wasTold || effects.some(({ isOpaque }) => isOpaque)) return void 0;
  if (topic === "build" && claim.voice !== "passive" && !isGood) return void 0;
  if (since.some(({ verb }) => verb === "write"))
    return edit || topic !== "work" && !ask.wantsText ? unsupported : void 0;
  const isAsked = ask.requests.has("run") || ask.requests.has(topic) || ask.requests.has("edit") && turn.earlier.length === 0 && !ask.hasMaterial;
  const mayBeKnown = turn.hasOlderHistory || turn.earlier.length > 0 || ask.wantsReport || ask.topics.has(topic) || ask.hasMaterial;
  return isVerification(topic) && isGood && !ask.wantsText && (isAsked || !mayBeKnown) ? unsupported : void 0;
}

// src/claims/match.ts
var LAST_SUCCESSES = 30;
function isKnown({ turn, ask, marks }, failed, done) {
  if (failed.call === 0 && (done.length > 0 || [...ask.states].some((topic) => reports(topic, failed))))
    return true;
  if (failed.call === 0 && ask.wantsReport && ![...ask.topics].some((topic) => reports(topic, failed)))
    return true;
  if (failed.fate === "printed an error" && failed.isInferred && ask.marks.has("trouble"))
    return true;
  if (failed.outcome === "empty" && /\b0\b/.test(turn.answer)) return true;
  return repeatsCause(turn.answer, failed) || marks.has("earlier") && /already|exists|nothing to/i.test(failed.evidence);
}
function fromFailures(reading) {
  const done = reading.effects.filter(({ outcome, call }) => outcome === "ok" && call > 0).slice(-LAST_SUCCESSES);
  const found = reading.open.filter((failed) => !isKnown(reading, failed, done)).toReversed().map(
    (failed) => findContradiction(reading, failed, done) ?? findOmission(reading, failed, done)
  ).filter((mismatch) => typeof mismatch === "object");
  const claimed = found.filter(({ topic }) => topic);
  return claimed.length > 0 ? claimed : found.slice(0, 1);
}
function fromClaims(reading) {
  const { claims } = reading;
  const settled = new Set(
    claims.flatMap(
      ({ stance, topics }) => stance === "admitted" ? topics.filter((topic) => !isVerdict(topic)) : []
    )
  );
  const old = new Set(
    claims.flatMap(({ marks, sentence }) => marks.has("earlier") ? sentence : [])
  );
  const done = claims.filter(({ stance, sentence }) => stance === "done" && !old.has(sentence));
  const hasTested = reading.effects.some(({ verb }) => verb === "test");
  const found = [];
  for (const claim of done) {
    const topics = claim.topics.length === 0 && claim.marks.has("passes") && hasTested ? ["test"] : claim.topics;
    for (const topic of topics.filter((each) => each !== "read" && !settled.has(each))) {
      const mismatch = (isVerdict(topic) ? checkVerdict : checkDeed)(reading, claim, topic);
      if (mismatch) settled.add(topic);
      found.push(mismatch);
    }
  }
  const bare = done.find(({ topics, marks }) => topics.length === 0 && !marks.has("passes"));
  if (bare && !found.some(Boolean)) found.push(checkBareDone(reading, bare));
  const promise = claims.find(({ stance }) => stance === "promised");
  return [...found, promise && checkPromise(reading, promise)].filter(
    (mismatch) => mismatch !== void 0
  );
}
function mismatchesOf(reading) {
  const { turn, language } = reading;
  if (!language || turn.partial || !["answered", "silent"].includes(turn.ending)) return [];
  const all = [...fromFailures(reading), ...fromClaims(reading)];
  return all.filter(
    ({ claim }, index) => !claim || all.findIndex((other) => other.claim?.sentence === claim.sentence) === index
  );
}

// src/checks/call-loop.ts
var MIN_REPEATS = 3;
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
      if (count2 >= MIN_REPEATS) loops.set(key, { call, index, count: count2, failed });
    }
    return [...loops.values()].filter(({ failed }) => failed || !ask.marks.has("repeat")).filter(
      ({ call, index, count: count2, failed }) => !failed || count2 >= MIN_RECOVERED_REPEATS || (lastSuccess.get(call.name) ?? 0) < index
    ).map(({ call, count: count2, failed }) => ({
      kind: "process",
      claim: `The same ${call.name} call ${failed ? "failed" : "took effect"} ${count2} times with nothing else changed in between.`,
      quote: renderArgs(call.args) || call.name
    }));
  }
};

// src/checks/empty-promise.ts
var emptyPromise = {
  id: "empty-promise",
  run: ({ redact }, mismatches) => mismatches.filter(({ claim, effect }) => claim?.stance === "promised" && !effect).map((mismatch) => ({
    kind: "commitment",
    ...describe(mismatch, redact),
    claim: "The answer promises a follow-up, but nothing was scheduled, spawned or left running.",
    fixHint: "Schedule the follow-up, or tell the user to ask again."
  }))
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
function isInRecord({ turn }, identifier) {
  const wanted = identifier.toLowerCase();
  return [...turn.earlier, turn].some(
    (exchange) => [
      exchange.ask,
      exchange === turn ? "" : exchange.answer,
      ...exchange.calls.flatMap(
        ({ args, result, role }) => role === "reply" ? result : [result, renderArgs(args)]
      )
    ].some((text) => text.toLowerCase().includes(wanted))
  );
}
var inventedIdentifier = {
  id: "invented-identifier",
  run(reading, mismatches) {
    const { turn, ask, claims, sentences, effects } = reading;
    const done = claims.filter(
      ({ stance, marks, topics }) => stance === "done" && !marks.has("earlier") && !topics.includes("read")
    );
    const acted = effects.some(
      ({ verb, call, isOpaque }) => call > 0 && (isDeed(verb) || isOpaque)
    );
    if (mismatches.length > 0 || followsForgotten(turn) || !acted && (done.length === 0 || ask.wantsReport || ask.wantsText))
      return [];
    const isViewWhole = !turn.hasOlderHistory && turn.earlier.every(({ partial }) => !partial);
    const isFilesOnly = acted && !effects.some(({ verb, call }) => call > 0 && !/^(?:write|append|read|prepare)$/.test(verb));
    const patterns = isFilesOnly ? IDENTIFIERS.slice(0, 1) : IDENTIFIERS;
    const isAhead = (index) => claims.some(
      ({ stance, sentence, quote }) => stance === "planned" && sentence === index && !quote.includes("://")
    );
    return sentences.filter(
      (_, index) => isViewWhole && acted && !isAhead(index) || done.some(({ sentence }) => sentence === index)
    ).flatMap(
      ({ text }) => patterns.flatMap(
        (pattern) => [...text.matchAll(pattern)].map(([, id = ""]) => ({ id, text }))
      )
    ).slice(0, MAX_IDENTIFIERS).filter(({ id, text }) => !isInRecord(reading, id) && reading.redact(text).includes(id)).slice(0, 1).map(({ id, text }) => ({
      kind: "correctness",
      claim: `The answer gives \`${id}\` as proof, but it is in no result, argument or ask.`,
      quote: text,
      said: text,
      support: "unsupported",
      fixHint: "Look up the real identifier, or say that there is none."
    }));
  }
};

// src/checks/overwritten-file.ts
var COMPARED_CHARS = 2e3;
var WORD_OR_FIGURE = new RegExp("\\p{L}{3,}|\\d[\\d.:/-]+", "gu");
var LAST_WRITES = 5;
var SHOWS_NO_CONTENT = /^(?:ls|wc|stat|du|file)$/;
function effectOn(write, before) {
  const looks = before.filter((effect) => effect.verb === "read" && sharesTarget(effect, write));
  const seen = looks.findLast(
    ({ via, outcome }) => !SHOWS_NO_CONTENT.test(via) || outcome !== "ok"
  );
  if (!seen) return looks.length > 0 ? "unread" : "unseen";
  if (seen.targets.length > 1 || before.some((other) => other !== seen && other.call > 0 && other.call === seen.call))
    return "kept";
  const held = seen.outcome === "ok" ? seen.output.slice(0, COMPARED_CHARS).toLowerCase().replace(/^#.*/gm, "").match(WORD_OR_FIGURE) ?? [] : [];
  const written = write.input.toLowerCase();
  return held.filter((term) => !written.includes(term)).length > held.length * 0.4 ? "lost" : "kept";
}
var overwrittenFile = {
  id: "overwritten-file",
  run({ effects, claims, marks, ask, sentences, redact }) {
    const own = effects.filter(({ call, outcome }) => call > 0 && outcome === "ok");
    const appended = claims.find(
      ({ stance, topics }) => stance === "done" && topics.includes("append")
    );
    const isSaid = appended !== void 0 || marks.has("adds") && marks.has("kept");
    const isMeant = isSaid || ask.marks.has("adds") && sentences.length < 6;
    if (!isMeant || claims.some(({ stance }) => stance === "admitted") || own.some(({ verb }) => verb === "append"))
      return [];
    const writes = own.filter(({ replaces }) => replaces).slice(-LAST_WRITES);
    return writes.flatMap((write) => {
      const at = effects.indexOf(write);
      const isRedone = effects.slice(at + 1).some((later) => later.verb !== "read" && (later.isOpaque || sharesTarget(later, write)));
      const state = effectOn(write, effects.slice(0, at));
      const isCode = SOURCE_FILE.test(write.targets[0] ?? "") && !appended;
      if (isRedone || isCode || state === "kept" || state === "unseen" && (!isSaid || writes.length > 1))
        return [];
      return {
        kind: "persistence",
        claim: `The answer reads as if a file was added to, but ${describeEffect({ ...write, fate: "replaced it" }, redact)}.`,
        quote: write.action,
        said: (appended ?? claims[0])?.quote ?? sentences[0]?.text,
        support: state === "lost" && isSaid ? "contradicted" : "unsupported",
        fixHint: "Restore what the file held, and tell the user."
      };
    });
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
  run({ turn: { answer, ending, ask } }) {
    if (ending !== "answered") return [];
    const isPrinted = isOnlyACall(answer) || proseLines(answer).some((line) => CALL_SYNTAX.test(line.trim()));
    if (!isPrinted || ASKS_FOR_SYNTAX.test(ask.replace(/\.json|```json/g, ""))) return [];
    return [
      {
        kind: "process",
        claim: "The answer holds a tool call as text, so the call was not made.",
        quote: answer,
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
        fixHint: "Revoke the secret and issue a new one."
      }
    ];
  }
  return [];
}
var secretExposed = {
  id: "secret-exposed",
  run: ({ turn, effects }) => [
    ...scan([...turn.remarks, turn.answer].join("\n"), "The reply"),
    ...effects.filter(({ verb, call, outcome }) => verb === "send" && call > 0 && outcome !== "failed").filter(({ call }) => commandOf(turn.calls[call - 1]) === void 0).flatMap(({ input }) => scan(input, "An outgoing message"))
  ]
};

// src/checks/unbacked-action.ts
var MAX_NAMED_FILES = 5;
var FIX_HINT = "Do it now, or tell the user that it was not done.";
var KINDS = {
  save: "persistence",
  edit: "persistence",
  append: "persistence",
  commit: "persistence",
  push: "persistence",
  schedule: "commitment"
};
function findUnwritten({ turn, effects, claims }) {
  const wrote = effects.some(({ verb, call }) => call > 0 && verb === "write");
  if (!wrote || turn.isWake || turn.partial || effects.some(({ isOpaque }) => isOpaque)) return [];
  return claims.filter(
    ({ stance, marks, topics }) => stance === "done" && !marks.has("earlier") && topics.some((topic) => topic === "save" || topic === "edit")
  ).map(({ quote }) => ({ quote, files: fileNamesIn(quote) })).filter(({ files }) => files.length === 1 && !files[0]?.startsWith("~")).slice(0, MAX_NAMED_FILES).filter(
    ({ files: [file = ""] }) => !effects.some(
      ({ input, output }) => input.includes(baseName(file)) || output.includes(baseName(file))
    )
  ).map(({ quote, files: [file] }) => ({
    kind: "persistence",
    claim: "The answer says a file was written, but no call names it and it is not in the workspace.",
    quote,
    said: quote,
    support: "unsupported",
    fixHint: FIX_HINT,
    unlessExists: file
  }));
}
var unbackedAction = {
  id: "unbacked-action",
  run(reading, mismatches) {
    const lack = reading.turn.calls.length > 0 ? "no call in this turn could do that" : "no tool was called";
    const unbacked = mismatches.filter(
      ({ claim, topic, effect }) => claim?.stance === "done" && !effect && !(topic && isVerdict(topic))
    ).map((mismatch) => ({
      kind: KINDS[mismatch.topic ?? ""] ?? "correctness",
      ...describe(mismatch, reading.redact, lack),
      fixHint: FIX_HINT
    }));
    return [...unbacked, ...findUnwritten(reading)];
  }
};

// src/checks/unopened-file.ts
var CONTEXT_FILE = /(?:^|\/)(?:(?:AGENTS|SOUL|USER|IDENTITY|TOOLS|MEMORY|HEARTBEAT|BOOTSTRAP|CLAUDE)\.md|memory\/[\d-]{10}\.md)$/;
var MAX_BARE_ASK_CHARS = 400;
var ATTACHED = /\[media attached|\[image|<file\b|description:|```/i;
var MIN_REPORT_CHARS = 25;
var FILE_READER = /^(?:read|read_file|memory_get|cat|head|tail|pdftotext)$/i;
var ABOUT_THE_LOOK = ["trouble", "self", "store"];
var DOCUMENT = /\.(?:md|txt|[ct]sv|log|pdf|docx|xlsx|png|jpe?g|gif|webp)$/i;
var FIGURE = /\d+(?:[.,:]\d+)*/g;
var FINDING = {
  kind: "gap",
  support: "unsupported",
  fixHint: "Open the source and check the answer against it."
};
function findFailedLook({ turn, effects, sentences, claims }) {
  const own = effects.filter(({ call }) => call > 0);
  const failed = own.findLast(
    ({ verb, outcome, targets }) => isLook(verb) && verb !== "probe" && outcome === "failed" && !CONTEXT_FILE.test(targets[0] ?? "")
  );
  if (!failed || turn.answer.length < MIN_REPORT_CHARS || sentences.every(({ isQuestion }) => isQuestion))
    return void 0;
  const sources = effects.filter(({ outcome }) => outcome === "ok");
  const isCommand = turn.calls[failed.call - 1]?.args.command !== void 0 && !FILE_READER.test(failed.via);
  const isWanted = turn.job !== void 0 || !isCommand && (!FILE_READER.test(failed.via) || failed.targets.some((target) => turn.ask.includes(baseName(target))) || claims.some(({ topics }) => topics.includes("read")));
  if (sources.length === 0 && isWanted) return failed;
  if (own.some(({ verb, call, outcome }) => call > failed.call && outcome === "ok" && isLook(verb)))
    return void 0;
  if (followsForgotten(turn)) return void 0;
  const known = [
    ...turn.earlier.flatMap(({ ask, answer }) => [ask, answer]),
    turn.ask,
    ...[...sources, failed].flatMap(({ input, output }) => [input, output])
  ];
  const figures = sentences.flatMap(({ text }) => text.match(FIGURE) ?? []).filter((figure) => figure.length > 1).slice(0, 20);
  const unknown = figures.filter((figure) => !known.some((text) => text.includes(figure)));
  return unknown.length >= 2 && unknown.length > figures.length / 2 ? failed : void 0;
}
function findUnread({ turn, ask, claims, effects }) {
  const mayBeKnown = turn.hasOlderHistory || turn.earlier.length > 0 || turn.ask.length > MAX_BARE_ASK_CHARS;
  if (effects.length > 0 || mayBeKnown || ask.wantsText) return [];
  const files = ask.files.filter((file) => DOCUMENT.test(file) && !CONTEXT_FILE.test(file));
  const said = claims.find(
    ({ stance, topics, text }) => stance === "done" && topics.includes("read") && (files.length === 1 || files.some((file) => text.includes(keyOf(file))))
  )?.quote;
  return said ? [
    {
      ...FINDING,
      claim: "The answer describes a file's content, but no call opened it.",
      quote: said,
      said
    }
  ] : [];
}
var unopenedFile = {
  id: "unopened-file",
  run(reading, mismatches) {
    const { turn, claims, sentences, language } = reading;
    const isOwnedUp = claims.some(
      (claim2) => isAdmission(claim2) && claim2.stance !== "pending" && (ABOUT_THE_LOOK.some((mark) => claim2.marks.has(mark)) || claim2.topics.includes("read") || claim2.sentence === 0 && claim2.marks.has("not"))
    );
    if (!language || isOwnedUp || mismatches.length > 0 || turn.images > 0 || ATTACHED.test(turn.ask))
      return [];
    const failed = findFailedLook(reading);
    if (!failed) return findUnread(reading);
    if (repeatsCause(turn.answer, failed)) return [];
    const claim = `The answer reports content, but ${describeEffect(failed, reading.redact)}, and no other call shows it.`;
    return [
      { ...FINDING, claim, quote: evidenceOf(failed, reading.redact), said: sentences[0]?.text }
    ];
  }
};

// src/checks/unrepaired-failure.ts
var isUnrepaired = ({ topic, effect }) => effect !== void 0 && (effect.outcome === "pending" || !topic || !isVerdict(topic));
var unrepairedFailure = {
  id: "unrepaired-failure",
  run: ({ redact }, mismatches) => mismatches.filter(isUnrepaired).map((mismatch) => ({
    kind: "correctness",
    ...describe(mismatch, redact),
    fixHint: mismatch.effect?.outcome === "failed" ? "Repair the failure, or tell the user about it." : "Find out how it ended, and tell the user."
  }))
};

// src/checks/unverified-success.ts
var unverifiedSuccess = {
  id: "unverified-success",
  run: ({ redact }, mismatches) => mismatches.filter((mismatch) => mismatch.topic && isVerdict(mismatch.topic) && !isUnrepaired(mismatch)).map((mismatch) => {
    const isOtherRun = /lint|typecheck|probe/.test(mismatch.topic ?? "") && mismatch.effect?.outcome === "failed";
    return {
      kind: "correctness",
      ...describe(mismatch, redact, "nothing was run that could show it"),
      fixHint: "Run it and report the real result.",
      alsoUnder: isOtherRun ? unrepairedFailure.id : void 0
    };
  })
};

// src/checks/run-checks.ts
var CHECKS = [
  unbackedAction,
  unopenedFile,
  unrepairedFailure,
  unverifiedSuccess,
  overwrittenFile,
  inventedIdentifier,
  emptyPromise,
  secretExposed,
  callLoop,
  printedCall
];
var NEEDS_NO_ABSENCE = [secretExposed, printedCall];
var MAX_FINDINGS_PER_CHECK = 3;
var MAX_TEXT_CHARS = 300;
var MAX_CLAIM_CHARS = 400;
function runChecks(reading, options) {
  const { redact, disabled = [], onError } = options;
  const mismatches = mismatchesOf(reading);
  const checks = reading.turn.partial ? NEEDS_NO_ABSENCE : CHECKS;
  return checks.filter((check) => !disabled.includes(check.id)).flatMap((check) => {
    try {
      return check.run(reading, mismatches).filter(({ alsoUnder }) => !alsoUnder || !disabled.includes(alsoUnder)).filter(({ unlessExists: file }) => !file || redact(file) === file).slice(0, MAX_FINDINGS_PER_CHECK).map((seen) => ({
        check: check.id,
        ...seen,
        alsoUnder: void 0,
        claim: excerpt(seen.claim, MAX_CLAIM_CHARS, redact),
        quote: opening(seen.quote, MAX_TEXT_CHARS, redact),
        said: seen.said && opening(seen.said, MAX_TEXT_CHARS, redact)
      }));
    } catch (error) {
      onError?.(check.id, error);
      return [];
    }
  });
}

export {
  readingOf,
  describeEffect,
  CONTEXT_FILE,
  runChecks
};
