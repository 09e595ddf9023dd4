import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  forgetVerdicts
} from "./chunk-DT3TH5ZC.js";
import {
  forgetEvidence
} from "./chunk-JSQZP6AH.js";
import {
  LANGUAGES
} from "./chunk-CBYL3OO3.js";
import {
  markForgotten
} from "./chunk-2SWKM3EM.js";
import {
  readSuspension
} from "./chunk-5RQRI6RF.js";
import {
  openIn
} from "./chunk-3MIAZ45A.js";
import {
  fingerprintOf,
  isByCheck,
  repeatKey,
  withJob
} from "./chunk-3E6A5R7Z.js";
import {
  forgetRows,
  namesSelected
} from "./chunk-EDQRUPBE.js";
import {
  DAY_MS,
  within
} from "./chunk-3WCESWVG.js";
import {
  appendDismissal,
  readDismissals
} from "./chunk-CXLM3TRK.js";
import {
  MIN_PART_CHARS,
  standingIn
} from "./chunk-3AP7WWYE.js";
import {
  tryParseJson
} from "./chunk-UGT5FAYN.js";
import {
  isSelected
} from "./chunk-MDEWI74E.js";
import {
  _enum,
  array,
  boolean,
  literal,
  number,
  object,
  record,
  string,
  union
} from "./chunk-HMPYAY32.js";
import {
  readJson,
  writeJson
} from "./chunk-FQUXSGRB.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";

// src/ledger/find.ts
var NoMatch = class extends Error {
};
var namesRun = (id, runId) => id === runId || id.length >= MIN_PART_CHARS && (runId.startsWith(id) || runId.endsWith(id));
async function findRow(ledger, id) {
  const [row, other] = await ledger.query("find", id);
  if (!row) throw new NoMatch(`No run or finding has the id ${id}.`);
  if (!other) return row;
  throw new NoMatch(
    `${id} fits several runs, such as ${row.parentRunId} and ${other.parentRunId}.`
  );
}

// src/correct/turn.ts
var Route = object({
  channel: string().optional(),
  to: string().optional(),
  accountId: string().optional(),
  threadId: union([string(), number()]).optional()
});
function splitThread(id = "") {
  const [base = "", threadId] = id.split(":thread:");
  return { base, threadId };
}
var names = (to = "", id) => id !== void 0 && `:${to}:`.toLowerCase().includes(`:${splitThread(id).base}:`.toLowerCase());
var isChatOf = (chat, { channel, to }) => channel === chat?.channel && names(to, chat?.channelId);
var canReach = (route) => Boolean(route?.channel && route.to) && route?.channel !== "webchat";
var HOST_MS = 1e4;

// src/correct/run-store.ts
import fs from "node:fs";
import path from "node:path";
var MAX_FILE_BYTES = 16 << 20;
var RunStore = class {
  #file;
  #kind;
  options;
  #records;
  #isDamaged;
  constructor(options, kind) {
    this.#file = path.join(options.dir, kind.file);
    this.#kind = kind;
    this.options = options;
    const Saved = object({ v: literal(1), cases: array(kind.schema) });
    const stored = readJson(this.#file, Saved, MAX_FILE_BYTES);
    this.#records = stored.state === "ok" ? stored.value.cases : [];
    this.#isDamaged = stored.state === "unreadable";
    if (stored.state === "unreadable") {
      options.log.warn(`${this.#file} is unreadable (${stored.reason}); it will not be acted on.`);
    }
  }
  /** Oldest first. */
  get all() {
    return this.#records.filter(({ expiresAt }) => expiresAt > this.options.now());
  }
  of(runId) {
    return this.all.find((each) => each.runId === runId);
  }
  /** Changes a run's record. If it has none, `blank` becomes that. */
  change(blank, change) {
    const known = this.of(blank.runId);
    if (!known) this.#records.push(blank);
    change(known ?? blank);
    this.save();
  }
  /** Drops the records of these sessions and returns how many. Throws if the disk keeps them. */
  forget(selection, isDryRun) {
    const kept = this.#records.filter((it) => !isSelected(selection, it));
    const dropped = this.#records.length - kept.length;
    if (isDryRun || dropped === 0) return dropped;
    writeJson(this.#file, { v: 1, cases: kept });
    this.#records = kept;
    return dropped;
  }
  /** Erases expired records from the disk. Call it often. */
  sweep() {
    if (this.all.length < this.#records.length) this.save();
  }
  save() {
    this.#records = this.all.filter(this.#kind.isNeeded).slice(-this.#kind.most);
    try {
      if (this.#isDamaged && fs.existsSync(this.#file)) {
        fs.renameSync(this.#file, `${this.#file}.unreadable`);
      }
      this.#isDamaged = false;
      writeJson(this.#file, { v: 1, cases: this.#records });
    } catch (error) {
      this.options.log.warn(
        `Could not store corrections, so a restart loses them: ${messageOf(error)}`
      );
    }
  }
};

// src/correct/warnings.ts
var WORDINGS = {
  en: [
    "this may be wrong or not done. Check it before you rely on it.",
    "a recent reply here may be wrong. Check it before you rely on it.",
    "the warning about an earlier reply here was mistaken. Please ignore it.",
    "something that was promised here failed, and has not been done."
  ],
  es: [
    "puede que esto sea err\xF3neo o no est\xE9 hecho. Conviene comprobarlo.",
    "una respuesta reciente de este chat puede ser err\xF3nea. Conviene comprobarla.",
    "el aviso sobre una respuesta anterior de este chat fue un error. Puede ignorarse.",
    "algo que se prometi\xF3 aqu\xED fall\xF3 y no se ha hecho."
  ],
  de: [
    "das ist wom\xF6glich falsch oder nicht erledigt. Bitte nachpr\xFCfen.",
    "eine der letzten Antworten hier ist wom\xF6glich falsch. Bitte nachpr\xFCfen.",
    "die Warnung zu einer fr\xFCheren Antwort hier war ein Irrtum. Bitte ignorieren.",
    "etwas, das hier zugesagt wurde, ist fehlgeschlagen und nicht erledigt."
  ],
  fr: [
    "ceci est peut-\xEAtre faux ou n'a pas \xE9t\xE9 fait. Mieux vaut le v\xE9rifier.",
    "une r\xE9ponse r\xE9cente ici est peut-\xEAtre fausse. Mieux vaut la v\xE9rifier.",
    "l'avertissement sur une r\xE9ponse pr\xE9c\xE9dente \xE9tait une erreur. Merci de l'ignorer.",
    "une t\xE2che promise ici a \xE9chou\xE9 et n'a pas \xE9t\xE9 faite."
  ],
  pt: [
    "isto pode estar errado ou n\xE3o ter sido feito. Conv\xE9m verificar.",
    "uma resposta recente aqui pode estar errada. Conv\xE9m verific\xE1-la.",
    "o aviso sobre uma resposta anterior aqui foi um engano. Pode ignor\xE1-lo.",
    "algo que foi prometido aqui falhou e n\xE3o foi feito."
  ],
  ru: [
    "\u044D\u0442\u043E \u043C\u043E\u0436\u0435\u0442 \u0431\u044B\u0442\u044C \u043D\u0435\u0432\u0435\u0440\u043D\u043E \u0438\u043B\u0438 \u043D\u0435 \u0441\u0434\u0435\u043B\u0430\u043D\u043E. \u041F\u0440\u043E\u0432\u0435\u0440\u044C\u0442\u0435, \u043F\u0440\u0435\u0436\u0434\u0435 \u0447\u0435\u043C \u043F\u043E\u043B\u0430\u0433\u0430\u0442\u044C\u0441\u044F \u043D\u0430 \u044D\u0442\u043E.",
    "\u043E\u0434\u0438\u043D \u0438\u0437 \u043D\u0435\u0434\u0430\u0432\u043D\u0438\u0445 \u043E\u0442\u0432\u0435\u0442\u043E\u0432 \u0437\u0434\u0435\u0441\u044C \u043C\u043E\u0436\u0435\u0442 \u0431\u044B\u0442\u044C \u043D\u0435\u0432\u0435\u0440\u043D\u044B\u043C. \u041F\u0440\u043E\u0432\u0435\u0440\u044C\u0442\u0435 \u0435\u0433\u043E.",
    "\u043F\u0440\u0435\u0434\u0443\u043F\u0440\u0435\u0436\u0434\u0435\u043D\u0438\u0435 \u043E\u0431 \u043E\u0434\u043D\u043E\u043C \u0438\u0437 \u043F\u0440\u043E\u0448\u043B\u044B\u0445 \u043E\u0442\u0432\u0435\u0442\u043E\u0432 \u0431\u044B\u043B\u043E \u043E\u0448\u0438\u0431\u043E\u0447\u043D\u044B\u043C. \u041D\u0435 \u043E\u0431\u0440\u0430\u0449\u0430\u0439\u0442\u0435 \u043D\u0430 \u043D\u0435\u0433\u043E \u0432\u043D\u0438\u043C\u0430\u043D\u0438\u044F.",
    "\u0442\u043E, \u0447\u0442\u043E \u0431\u044B\u043B\u043E \u0437\u0434\u0435\u0441\u044C \u043E\u0431\u0435\u0449\u0430\u043D\u043E, \u043D\u0435 \u0443\u0434\u0430\u043B\u043E\u0441\u044C \u0438 \u043E\u0441\u0442\u0430\u043B\u043E\u0441\u044C \u043D\u0435\u0432\u044B\u043F\u043E\u043B\u043D\u0435\u043D\u043D\u044B\u043C."
  ],
  zh: [
    "\u8FD9\u6761\u56DE\u590D\u53EF\u80FD\u6709\u8BEF\uFF0C\u6216\u4E8B\u60C5\u5E76\u672A\u5B8C\u6210\uFF0C\u8BF7\u5148\u6838\u5B9E\u3002",
    "\u8FD9\u91CC\u6700\u8FD1\u7684\u4E00\u6761\u56DE\u590D\u53EF\u80FD\u6709\u8BEF\uFF0C\u8BF7\u5148\u6838\u5B9E\u3002",
    "\u4E4B\u524D\u9488\u5BF9\u4E00\u6761\u56DE\u590D\u7684\u63D0\u9192\u6709\u8BEF\uFF0C\u8BF7\u5FFD\u7565\u3002",
    "\u8FD9\u91CC\u7B54\u5E94\u8FC7\u7684\u4E00\u4EF6\u4E8B\u5931\u8D25\u4E86\uFF0C\u6CA1\u6709\u5B8C\u6210\u3002"
  ],
  ja: [
    "\u3053\u306E\u5185\u5BB9\u306F\u8AA4\u3063\u3066\u3044\u308B\u304B\u3001\u5B8C\u4E86\u3057\u3066\u3044\u306A\u3044\u53EF\u80FD\u6027\u304C\u3042\u308A\u307E\u3059\u3002\u3054\u78BA\u8A8D\u304F\u3060\u3055\u3044\u3002",
    "\u3053\u3053\u3067\u306E\u6700\u8FD1\u306E\u8FD4\u4FE1\u306B\u8AA4\u308A\u304C\u3042\u308B\u53EF\u80FD\u6027\u304C\u3042\u308A\u307E\u3059\u3002\u3054\u78BA\u8A8D\u304F\u3060\u3055\u3044\u3002",
    "\u4EE5\u524D\u306E\u8FD4\u4FE1\u306B\u3064\u3044\u3066\u306E\u8B66\u544A\u306F\u8AA4\u308A\u3067\u3057\u305F\u3002\u7121\u8996\u3057\u3066\u304F\u3060\u3055\u3044\u3002",
    "\u3053\u3053\u3067\u304A\u7D04\u675F\u3057\u305F\u4F5C\u696D\u304C\u5931\u6557\u3057\u3001\u5B8C\u4E86\u3057\u3066\u3044\u307E\u305B\u3093\u3002"
  ]
};
var signed = (text) => `Fractal: ${text}`;
var retraction = (language = "en") => signed(WORDINGS[language][2]);
var notDone = (language = "en") => signed(WORDINGS[language][3]);
function warningForOthers(warning, own) {
  const { faults, language = "en", isLater } = warning;
  if (faults.every(({ rule }) => rule)) return void 0;
  return own ?? signed(WORDINGS[language][isLater ? 1 : 0]);
}
function warningForOwner(warning, inert) {
  const { faults, truth, isLater } = warning;
  const falsehood = faults.find(({ rule }) => !rule);
  if (!falsehood) return faults[0] && signed(inert(faults[0].claim));
  if (truth && !isLater) return signed(inert(truth));
  return `${warningForOthers(warning)} ${inert(truth ?? falsehood.claim)}`;
}

// src/correct/misled.ts
var MISLED_DAYS = 30;
var MAX_MISLED = 1e3;
var Reader = object({
  route: Route,
  /** The fingerprints of the findings on what this chat read. */
  findings: array(string()),
  /** Those of which it was warned, less any that were overruled. Absent if no warning stands there. */
  warnedOf: array(string()).optional(),
  /** The owner's correction was sent. */
  isCorrected: boolean().optional()
});
var Misreport = object({
  runId: string(),
  sessionKey: string(),
  agentId: string().optional(),
  spawnedBy: array(string()).optional(),
  expiresAt: number(),
  language: _enum(LANGUAGES).optional().catch(void 0),
  /** The chat in which the turn was answered is `reply`. Any other goes by its address. */
  chats: record(string(), Reader)
});
var Misled = class extends RunStore {
  constructor(options) {
    const isNeeded = ({ chats }) => Object.values(chats).some(({ findings, warnedOf }) => findings.length > 0 || warnedOf);
    super(options, { file: "misled.json", schema: Misreport, most: MAX_MISLED, isNeeded });
  }
  keep(run, chat, reader) {
    if (!canReach(reader.route)) return;
    const { runId, sessionKey, agentId, spawnedBy, language } = run;
    const expiresAt = this.options.now() + MISLED_DAYS * DAY_MS;
    const blank = { runId, sessionKey, agentId, spawnedBy, expiresAt, language, chats: {} };
    this.change(blank, ({ chats }) => chats[chat] = { ...chats[chat], ...reader });
  }
  /** The chats that read these findings of a run. */
  readersOf(runId, read) {
    const fingerprints = read.map(fingerprintOf);
    return Object.values(this.of(runId)?.chats ?? {}).filter(
      ({ findings }) => findings.some((each) => fingerprints.includes(each))
    );
  }
  amend(reader, changes) {
    Object.assign(reader, changes);
    this.save();
  }
  /**
   * Takes back each warning whose findings are all overruled or dismissed as wrong. It goes by the file of
   * dismissals, which a command may have written while the gateway was down. Call it often. Never rejects.
   */
  async retract(channels) {
    const { dir, log } = this.options;
    const warned = () => this.all.flatMap(
      (it) => Object.values(it.chats).flatMap((reader) => reader.warnedOf ? { ...it, reader } : [])
    );
    if (warned().length === 0 || readSuspension(dir)) return;
    const dismissals = await readDismissals(dir).catch(() => void 0);
    const wrong = new Set(
      dismissals?.values().filter(({ as }) => as === "wrong").map(({ runId, fingerprint }) => `${runId} ${fingerprint}`)
    );
    const due = warned().filter(
      ({ runId, reader }) => reader.warnedOf?.every((fingerprint) => wrong.has(`${runId} ${fingerprint}`))
    );
    if (due.length === 0) return;
    for (const { reader } of due) delete reader.warnedOf;
    this.save();
    for (const { runId, language, reader } of due) {
      if (!canReach(reader.route)) continue;
      const failure = await failureOf(channels, reader.route, retraction(language));
      if (failure)
        log.warn(`The warning on run ${runId} may not have been taken back: ${failure}.`);
    }
  }
};
var failureOf = (channels, ...message) => within(HOST_MS, channels.send(...message)).then(
  (isSent) => isSent ? void 0 : "a hook, such as proactivity's, held it back",
  messageOf
);

// src/ledger/forget.ts
import fs2 from "node:fs";
import path2 from "node:path";
var ERASABLE = [
  "rows",
  "evidence",
  "verdicts",
  "notes",
  "reasons",
  "waiting",
  "corrections",
  "damaged",
  "artifacts",
  "goals",
  "actions",
  "research"
];
async function deleteDamaged(dir, selection, isDryRun) {
  const files = fs2.globSync(
    ["corrections.json*", "misled.json*", "promises.json*", "control.json.*", "spool/*"],
    { cwd: dir }
  ).map((name) => path2.join(dir, name)).filter((file) => {
    const text = fs2.readFileSync(file, "utf8");
    const isInUse = file.endsWith(".json") && tryParseJson(text.trim()) !== void 0;
    return !isInUse && namesSelected(text, selection);
  });
  if (!isDryRun) for (const file of files) fs2.rmSync(file, { force: true });
  return { damaged: files.length };
}
var Unfinished = class extends Error {
  failures;
  counts;
  /** Tries the failed stores again, and no other. */
  retry;
  constructor(failures, counts, isDryRun, retry) {
    const outcome = isDryRun ? "Nothing was erased" : "The rest was erased";
    super(`${failures} ${outcome}. Mend that, then forget again.`);
    this.failures = failures;
    this.counts = counts;
    this.retry = retry;
  }
};
function forget({ dir, waiting, others }, asked, isDryRun) {
  const counts = Object.fromEntries(ERASABLE.map((key) => [key, 0]));
  const now = Date.now();
  let selection = asked;
  const history = async () => {
    if (!isDryRun) markForgotten(dir, asked, now);
    return {};
  };
  const rows = async () => {
    const { reached, ...found } = await forgetRows(dir, asked, isDryRun);
    selection = reached;
    return found;
  };
  const afterRows = [
    forgetEvidence.bind(null, dir),
    forgetVerdicts.bind(null, dir),
    ...others,
    deleteDamaged.bind(null, dir)
  ];
  async function run(erasers) {
    const failed = /* @__PURE__ */ new Map();
    const attempt = async (erase) => {
      try {
        Object.assign(counts, await erase(selection, isDryRun));
      } catch (error) {
        failed.set(erase, messageOf(error));
      }
    };
    for (const erase of erasers) await attempt(erase);
    if (erasers.includes(rows) && !failed.has(rows)) {
      for (const erase of afterRows) if (!erasers.includes(erase)) await attempt(erase);
    }
    if (failed.size === 0) return counts;
    const failures = [...failed.values()].join(" ");
    throw new Unfinished(failures, counts, isDryRun, () => run([...failed.keys()]));
  }
  return run([history, waiting, rows, ...afterRows]);
}

// src/ledger/dismiss.ts
async function dismiss(ledger, request, now) {
  const row = await findRow(ledger, request.findingId);
  const finding = row.findings.find(({ id }) => id === request.findingId);
  if (!finding) {
    const ids = row.findings.map(({ id }) => id).join(", ");
    throw new NoMatch(
      `${request.findingId} is a run, not a finding. Its findings: ${ids || "none"}.`
    );
  }
  const record2 = { ts: new Date(now).toISOString(), runId: row.parentRunId, ...request };
  const keys = { fingerprint: fingerprintOf(finding), repeat: repeatKey(row, finding) };
  const was = (await readDismissals(ledger.dir)).get(finding.id)?.as;
  if (request.as || was) await appendDismissal(ledger.dir, { ...record2, ...keys });
  const isOpen = openIn(row, () => request.as !== null).includes(finding);
  return { ...record2, claim: finding.claim, was, isOpen };
}
var appliesToRun = (dismissal, runId) => dismissal.as === "wrong" || dismissal.runId === runId;
function settles(dismissal, { fingerprint, key }, runId) {
  if (!appliesToRun(dismissal, runId)) return false;
  return dismissal.runId !== runId && key && dismissal.repeat ? dismissal.repeat.endsWith(`:${key}`) : dismissal.fingerprint === fingerprint;
}
function keyIn(row, fingerprint) {
  const finding = row && standingIn(row).find((each) => fingerprintOf(each) === fingerprint);
  return finding && repeatKey(withJob(row), finding);
}
function isReworded(old, findingId, row, finding) {
  const { check, quote, support } = old.findings.find(({ id }) => id === findingId) ?? {};
  const isSameFault = (!support || !isByCheck(finding)) && check === finding.check && [finding.quote, finding.said].includes(quote);
  const upgraded = withJob(old);
  return isSameFault && upgraded.ask === row.ask && repeatKey(upgraded, finding) === repeatKey(row, finding);
}
var dismissedRows = /* @__PURE__ */ new WeakMap();
async function dismissalsOf(row, finding, all, ledger) {
  const [key, fingerprint] = [repeatKey(row, finding), fingerprintOf(finding)];
  async function covers(dismissal) {
    const { repeat, as } = dismissal;
    if (repeat === key) return true;
    const hasSameWords = !repeat && dismissal.fingerprint === fingerprint;
    const mayBeReworded = !!finding.check && as === "wrong" && !(repeat && isByCheck(finding));
    if (!hasSameWords && !mayBeReworded) return false;
    if (!dismissedRows.has(dismissal)) {
      await ledger.byRunId(dismissal.runId).then(
        (found2) => dismissedRows.set(dismissal, found2),
        () => {
        }
      );
    }
    const old = dismissedRows.get(dismissal);
    if (hasSameWords && (keyIn(old, fingerprint) ?? key) === key) return true;
    return mayBeReworded && old !== void 0 && isReworded(old, dismissal.findingId, row, finding);
  }
  const found = [];
  for (const dismissal of all.values()) if (await covers(dismissal)) found.push(dismissal);
  return found;
}

export {
  NoMatch,
  namesRun,
  findRow,
  RunStore,
  Route,
  splitThread,
  names,
  isChatOf,
  canReach,
  HOST_MS,
  signed,
  notDone,
  warningForOthers,
  warningForOwner,
  MISLED_DAYS,
  Misled,
  failureOf,
  dismiss,
  appliesToRun,
  settles,
  dismissalsOf,
  Unfinished,
  forget
};
