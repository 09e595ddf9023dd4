import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  turnsIn,
  whyUnchecked
} from "./chunk-QYXAWBPF.js";
import {
  Tally
} from "./chunk-MRWZWDOL.js";
import {
  triggerOf
} from "./chunk-XZMGLPRQ.js";
import {
  examine,
  readAndCheck
} from "./chunk-DTNJ7TDP.js";
import {
  placed
} from "./chunk-LVEICBNN.js";
import {
  continuesTurn,
  roleOf,
  withoutJoinedAsks
} from "./chunk-4MBKF2YO.js";
import {
  RANKS
} from "./chunk-DJGODX2E.js";
import {
  redactorForTurn
} from "./chunk-HKP32LAW.js";
import {
  excerpt
} from "./chunk-WDVB3W2D.js";
import {
  isRecord
} from "./chunk-UGT5FAYN.js";
import {
  jobSessionOf
} from "./chunk-MDEWI74E.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";

// src/surfaces/audit/audit.ts
import { setImmediate as pause } from "node:timers/promises";

// src/surfaces/audit/hidden-turns.ts
function withoutHiddenTurns(all, session) {
  const events = all.filter(isRecord);
  const timeOf = (event) => Date.parse(String(event?.timestamp)) || 0;
  const forkedAt = session.isFork && events[0]?.type === "session" ? timeOf(events[0]) : 0;
  const from = Math.max(forkedAt, session.forgottenAt ?? 0);
  const steps = events.filter(({ type }) => type === "message" || type === "reset");
  const lastHidden = from > 0 ? steps.findLastIndex((step) => timeOf(step) < from) : -1;
  if (lastHidden < 0) return events;
  const messages = steps.map(({ message: message2 }) => message2);
  const first = steps.find(
    ({ type, message: message2 }, index) => index > lastHidden && (type === "reset" || roleOf(message2) === "user" && !continuesTurn(messages, index))
  );
  if (!first) return [];
  const [message] = withoutJoinedAsks([first.message]);
  return [
    { type: "compaction" },
    { ...first, message },
    ...events.slice(events.indexOf(first) + 1)
  ];
}

// src/surfaces/audit/audit.ts
var MAX_TEXT_CHARS = 200;
function check(turn, redact, disabled = []) {
  let failure;
  const onError = () => failure = "check-failed";
  const { findings, doubts, claims, language, risky } = readAndCheck(turn, {
    redact,
    disabled,
    onError
  });
  const undoubted = risky ? RANKS.risky : RANKS.harmless;
  return {
    rank: findings.length + doubts.length > 0 ? RANKS.doubtful : undoubted,
    findings: findings.map(placed),
    doubts: doubts.map(({ check: check2, claim, said, quote }) => ({ check: check2, claim, said, quote })),
    unchecked: failure ?? whyUnchecked(turn, language) ?? (claims.length > 0 ? "disk" : void 0)
  };
}
async function audit(history, options) {
  const { redact, zone, since = 0 } = options;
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
    options.onProgress?.({ done, total, turns: tally.turns });
    return pause();
  };
  async function read(session, sessionId, seen) {
    const { agentId, sessionKey, spawnedBy } = session;
    const events = withoutHiddenTurns(history.load(session, sessionId, since), session);
    for (const { turn, at = 0, runId, origin, id: ownId } of turnsIn(events)) {
      if (at < since || origin && seen.has(origin)) continue;
      if (origin) seen.add(origin);
      const own = redactorForTurn(turn, redact);
      const trigger = triggerOf(turn, sessionKey);
      const whose = { agentId, sessionKey, spawnedBy, job: turn.job, trigger };
      const disabled = options.disabledFor?.(whose);
      const { findings, doubts, unchecked, rank } = check(turn, own, disabled);
      const job = turn.job && { id: turn.job.id, name: shorten(turn.job.name) };
      const ask = () => excerpt(turn.ask, MAX_TEXT_CHARS, own);
      const place = { sessionKey, sessionId, runId, agentId, agentModel: turn.model, job };
      const audited = { ...place, at, ask: rank === RANKS.doubtful ? ask() : "", findings, doubts };
      tally.add(audited, unchecked);
      let examined;
      const examineOnce = () => examined ??= examine(turn, { redact, disabled, zone });
      const id = `${agentId} ${jobSessionOf(sessionKey)} ${origin ?? `${sessionId} ${ownId}`}`;
      await options.onTurn?.({ id, audited, turn, whose, rank, ask, examine: examineOnce });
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

export {
  audit
};
