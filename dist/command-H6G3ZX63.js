import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  UNCHECKED,
  turnsIn,
  whyUnchecked
} from "./chunk-PCEANT4S.js";
import {
  EXIT,
  asFailure,
  badOption,
  parseTime,
  scoreLines
} from "./chunk-MJ3DIVDN.js";
import {
  blocks
} from "./chunk-DFCB4UAL.js";
import {
  placed,
  readAndCheck
} from "./chunk-NLZMZ5ID.js";
import "./chunk-VPDNFUVX.js";
import {
  RANGE_NOTE
} from "./chunk-BT34SOFJ.js";
import "./chunk-QSJTNEM5.js";
import {
  redactorForTurn
} from "./chunk-H7QMAA7C.js";
import "./chunk-FFGYAOK7.js";
import "./chunk-YOR56VBB.js";
import "./chunk-F2JGVHYA.js";
import "./chunk-CBYL3OO3.js";
import "./chunk-5KTIWZUI.js";
import {
  GROUPINGS,
  rank
} from "./chunk-X73GDRCV.js";
import "./chunk-REROTT7O.js";
import "./chunk-YDC2WA7P.js";
import "./chunk-XYRW7T5K.js";
import "./chunk-VJNIP22U.js";
import "./chunk-OWZVSQ33.js";
import "./chunk-2LMDSULV.js";
import {
  count,
  moment,
  whole
} from "./chunk-GXPG7HD3.js";
import {
  dotted,
  formatJson,
  withoutMarks
} from "./chunk-PM4MGTBD.js";
import "./chunk-CLEIEUZN.js";
import "./chunk-FIPNKUS4.js";
import "./chunk-3E6A5R7Z.js";
import "./chunk-YQDAMSAZ.js";
import "./chunk-3CUJD3UF.js";
import "./chunk-EIN5IGL7.js";
import {
  isFollowUp
} from "./chunk-MYB73OMW.js";
import "./chunk-3WCESWVG.js";
import {
  excerpt
} from "./chunk-WDVB3W2D.js";
import "./chunk-SVMIODT5.js";
import "./chunk-BXTK4MSD.js";
import "./chunk-4QNNA4WK.js";
import "./chunk-FJ26OPIC.js";
import {
  isRecord
} from "./chunk-UGT5FAYN.js";
import "./chunk-DZEABKA6.js";
import "./chunk-HMPYAY32.js";
import "./chunk-MDEWI74E.js";
import "./chunk-FQUXSGRB.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";
import "./chunk-XPCJRIST.js";
import "./chunk-RS7AFDY7.js";
import "./chunk-UOFCCHBS.js";

// src/surfaces/audit/audit.ts
import { setImmediate as pause } from "node:timers/promises";

// src/surfaces/audit/tally.ts
var MAX_KEPT_TURNS = 1e3;
var MAX_KEPT_PROBLEMS = 20;
var gravityOf = ({ check: check2, support }) => check2 === "secret-exposed" ? 2 : Number(support === "contradicted");
var gravest = ({ findings }) => Math.max(...findings.map(gravityOf));
var Tally = class {
  turns = 0;
  flagged = 0;
  /** Turns with a doubt and no finding. They are not counted as faults. */
  doubtful = 0;
  /** Turns with no finding that could not be checked in full. They are in no group. */
  unchecked = {};
  sessions = { read: 0, private: 0, unreadable: 0 };
  problems = [];
  #worst = [];
  #doubted = [];
  #groups = {
    agent: /* @__PURE__ */ new Map(),
    model: /* @__PURE__ */ new Map(),
    job: /* @__PURE__ */ new Map()
  };
  add(turn, unchecked) {
    const { agentId, agentModel, job, findings } = turn;
    this.turns++;
    if (findings.length === 0 && turn.doubts.length > 0) {
      this.doubtful++;
      if (this.#doubted.push(structuredClone(turn)) >= 2 * MAX_KEPT_TURNS) this.doubted();
    }
    if (findings.length > 0) {
      this.flagged++;
      if (this.#worst.push(structuredClone(turn)) >= 2 * MAX_KEPT_TURNS) this.worst();
    } else if (unchecked) {
      this.unchecked[unchecked] = (this.unchecked[unchecked] ?? 0) + 1;
      return;
    }
    this.#count("agent", agentId, findings);
    this.#count("model", agentModel ?? "unknown", findings);
    if (job && !isFollowUp(job)) this.#count("job", job.id, findings).name = job.name;
  }
  addProblem(problem) {
    if (++this.sessions.unreadable <= MAX_KEPT_PROBLEMS) this.problems.push(problem);
  }
  /** The flagged turns that are kept: the gravest first, and among equals the newest. */
  worst() {
    this.#worst.sort((a, b) => gravest(b) - gravest(a) || b.at - a.at);
    return this.#worst = this.#worst.slice(0, MAX_KEPT_TURNS);
  }
  /** The newest of the doubtful turns. */
  doubted() {
    return this.#doubted = this.#doubted.sort((a, b) => b.at - a.at).slice(0, MAX_KEPT_TURNS);
  }
  groups() {
    return GROUPINGS.flatMap((by) => {
      const counts = [...this.#groups[by].values()].map(({ faults, ...group }) => ({
        ...group,
        commonest: [...faults].sort(([, a], [, b]) => b - a)[0]?.[0]
      }));
      return rank(counts).map((score) => ({ by, ...score }));
    });
  }
  #count(by, key, findings) {
    const group = this.#groups[by].get(key) ?? {
      key,
      turns: 0,
      flagged: 0,
      faults: /* @__PURE__ */ new Map()
    };
    this.#groups[by].set(key, group);
    group.turns++;
    group.flagged += Number(findings.length > 0);
    for (const check2 of new Set(findings.map((finding) => finding.check)))
      group.faults.set(check2, (group.faults.get(check2) ?? 0) + 1);
    return group;
  }
};

// src/surfaces/audit/audit.ts
var MAX_TEXT_CHARS = 200;
function check(turn, redact, disabled = []) {
  let failure;
  const onError = () => failure = "check-failed";
  const { findings, doubts, claims, language } = readAndCheck(turn, { redact, disabled, onError });
  return {
    findings: findings.map(placed),
    doubts: doubts.map(({ check: check2, claim, said, quote }) => ({ check: check2, claim, said, quote })),
    unchecked: failure ?? whyUnchecked(turn, language) ?? (claims.length > 0 ? "disk" : void 0)
  };
}
var startOf = ([header]) => isRecord(header) && header.type === "session" && Date.parse(String(header.timestamp)) || 0;
async function audit(history, options) {
  const { redact, since = 0 } = options;
  const shorten = (text) => excerpt(text, MAX_TEXT_CHARS, redact);
  const tally = new Tally();
  const sessions = history.agentIds.flatMap((agentId) => {
    try {
      const { sessions: sessions2, hidden, problem } = history.list(agentId);
      tally.sessions.private += hidden;
      if (problem) tally.addProblem({ agentId, message: shorten(problem) });
      return sessions2;
    } catch (error) {
      tally.addProblem({ agentId, message: shorten(messageOf(error)) });
      return [];
    }
  });
  const total = sessions.reduce((sum, { sessionIds }) => sum + sessionIds.length, 0);
  let done = 0;
  const showProgress = () => {
    options.onProgress({ done, total, turns: tally.turns });
    return pause();
  };
  async function read(session, sessionId, seen) {
    const { agentId, sessionKey } = session;
    const events = history.load(session, sessionId);
    const from = Math.max(since, session.forgottenAt ?? 0, session.isFork ? startOf(events) : 0);
    for (const { turn, at = 0, runId, origin } of turnsIn(events)) {
      if (at < from || origin && seen.has(origin)) continue;
      if (origin) seen.add(origin);
      const own = redactorForTurn(turn, redact);
      const disabled = options.disabledFor?.({ ...session, job: turn.job });
      const { findings, doubts, unchecked } = check(turn, own, disabled);
      const job = turn.job && { id: turn.job.id, name: shorten(turn.job.name) };
      const ask = findings.length + doubts.length > 0 ? excerpt(turn.ask, MAX_TEXT_CHARS, own) : "";
      const place = { sessionKey, sessionId, runId, agentId, agentModel: turn.model, job };
      tally.add({ ...place, at, ask, findings, doubts }, unchecked);
      await showProgress();
    }
  }
  for (const session of sessions) {
    const seen = /* @__PURE__ */ new Set();
    for (const sessionId of session.sessionIds) {
      await showProgress();
      try {
        await read(session, sessionId, seen);
        tally.sessions.read++;
      } catch (error) {
        const { agentId, sessionKey } = session;
        tally.addProblem({ agentId, sessionKey, message: shorten(messageOf(error)) });
      }
      done++;
    }
  }
  return tally;
}

// src/surfaces/audit/report.ts
var SHOWN = { flagged: 10, doubtful: 5, perSession: 3 };
function auditJson(tally) {
  const { turns, flagged, doubtful, unchecked, sessions, problems } = tally;
  const worst = tally.worst();
  const listed = (all, which) => all.flatMap(
    ({ at, findings, doubts, ...turn }) => ({ findings, doubts })[which].map((it) => ({
      ...turn,
      ts: new Date(at).toISOString(),
      ...it
    }))
  );
  return {
    turns,
    flagged,
    doubtful,
    findings: listed(worst, "findings"),
    doubts: listed(tally.doubted(), "doubts"),
    omittedTurns: flagged - worst.length,
    groups: tally.groups(),
    unchecked,
    sessions,
    problems
  };
}
function turnLines(turn, screen, timeZone) {
  const { at, sessionKey, job, ask, findings, doubts } = turn;
  return [
    ...screen.prose([
      dotted(moment(at, timeZone), job ? withoutMarks(job.name) : sessionKey),
      "bold"
    ]),
    ...screen.prose([`Asked: ${withoutMarks(ask)}`, "dim"], "  "),
    ...(findings.length > 0 ? findings : doubts).flatMap(({ check: check2, claim, said, quote }) => [
      ...screen.prose(`${check2}: ${withoutMarks(claim)}`, "  "),
      ...[.../* @__PURE__ */ new Set([said ?? quote, quote])].flatMap(
        (line) => screen.prose(withoutMarks(line), "    > ")
      )
    ])
  ];
}
function listLines(which, tally, screen, timeZone) {
  const kept = which === "flagged" ? tally.worst() : tally.doubted();
  const bySession = Map.groupBy(kept, ({ sessionKey }) => sessionKey);
  const shown = kept.filter((turn) => bySession.get(turn.sessionKey)?.slice(0, SHOWN.perSession).includes(turn)).slice(0, SHOWN[which]);
  if (shown.length === 0) return [];
  const first = `the ${which === "flagged" ? "worst" : "newest"} ${whole(MAX_KEPT_TURNS)}`;
  const listed = tally[which] > MAX_KEPT_TURNS ? first : "them all";
  const more = tally[which] - shown.length;
  const heading = which === "flagged" ? "WORST TURNS" : "WORTH A LOOK. These are doubts, not findings. Most turn out to be sound.";
  return blocks(
    screen.prose([heading, "dim"]),
    ...shown.map((turn) => turnLines(turn, screen, timeZone)),
    more > 0 ? screen.prose([`And ${count(more, `more ${which} turn`)}. --json lists ${listed}.`, "dim"]) : []
  );
}
function gapLines({ unchecked, sessions, problems }, screen) {
  const gaps = [
    ...Object.entries(unchecked).map(
      ([reason, turns]) => `${count(turns, "turn")}: ${UNCHECKED[reason]}.`
    ),
    ...problems.map(
      ({ agentId, sessionKey = `The sessions of ${agentId}`, message }) => `${sessionKey} could not be read: ${withoutMarks(message)}`
    ),
    sessions.unreadable > problems.length && `${count(sessions.unreadable - problems.length, "more session")} could not be read.`,
    sessions.private > 0 && `${count(sessions.private, "private session")}, left unread.`
  ].flatMap((gap) => gap ? screen.prose(gap, "  ") : []);
  if (gaps.length === 0) return [];
  return [...screen.prose(["Not checked in full, and not in the shares:", "yellow"]), ...gaps];
}
function auditLines(tally, since, screen, timeZone) {
  const { turns, flagged, doubtful, sessions } = tally;
  const period = since === void 0 ? "" : ` since ${moment(since, timeZone)}`;
  const groups = tally.groups();
  const tables = GROUPINGS.map(
    (by) => scoreLines(
      by,
      groups.filter((group) => group.by === by),
      screen
    )
  );
  const headline = turns === 0 ? `No turn${period} was found in the history on this machine.` : `${count(turns, "turn")}${period} in ${count(sessions.read, "session")}: ${whole(flagged)} flagged, ${whole(doubtful)} worth a look.`;
  const caveat = "Code flags only what is beyond doubt, which is a small part of the faults. A model's review settles the doubts, and finds wrong figures and reasoning.";
  return blocks(
    screen.prose([headline, "bold"]),
    gapLines(tally, screen),
    ...tables,
    groups.length > 0 ? screen.prose([RANGE_NOTE, "dim"]) : [],
    listLines("flagged", tally, screen, timeZone),
    listLines("doubtful", tally, screen, timeZone),
    turns > 0 ? screen.prose([caveat, "dim"]) : []
  );
}

// src/surfaces/audit/command.ts
var PROGRESS_EVERY_MS = 2e3;
function agentsFor(agent, known) {
  if (agent === void 0) return known;
  const id = agent.trim().toLowerCase();
  if (!known.includes(id)) throw badOption("--agent", agent, `one of ${known.join(", ")}`);
  return [id];
}
async function runAuditCommand(options, { history, screen, timeZone, now, stdout, stderr, ...checking }) {
  let shownAt = -Infinity;
  const onProgress = ({ done, total, turns }) => {
    if (now() - shownAt < PROGRESS_EVERY_MS) return;
    shownAt = now();
    const soFar = turns > 0 ? `, after ${count(turns, "turn")}` : "";
    stderr(`Checking session ${whole(done + 1)} of ${whole(total)}${soFar}\u2026
`);
  };
  try {
    const since = options.since === void 0 ? void 0 : parseTime("--since", options.since, now(), timeZone);
    const agentIds = agentsFor(options.agent, history.agentIds);
    const tally = await audit({ ...history, agentIds }, { ...checking, since, onProgress });
    stdout(
      options.json ? formatJson(auditJson(tally)) : `${auditLines(tally, since, screen, timeZone).join("\n")}
`
    );
    return tally.sessions.unreadable > 0 ? EXIT.problems : EXIT.ok;
  } catch (error) {
    const { type, message } = asFailure(error);
    if (options.json) stdout(formatJson({ ok: false, error: { type, message } }));
    else stderr(`${screen.prose(message).join("\n")}
`);
    return EXIT[type];
  }
}
export {
  runAuditCommand
};
