// Walks the stored history, one transcript at a time, and runs the checks on each turn.
import { setImmediate as pause } from "node:timers/promises";
import { RANKS } from "../../admission/priority.ts";
import { placed } from "../../checks/on-disk.ts";
import { type Examination, examine, readAndCheck } from "../../checks/examine.ts";
import type { Whose } from "../../config/policy.ts";
import { messageOf } from "../../errors.ts";
import { redactorForTurn } from "../../record/secrets.ts";
import { jobSessionOf } from "../../sessions.ts";
import { excerpt } from "../../turn/excerpt.ts";
import type { Redact, Turn } from "../../turn/turn.ts";
import { turnsIn } from "../check/conversation.ts";
import { type Unchecked, whyUnchecked } from "../check/unchecked.ts";
import { withoutHiddenTurns } from "./hidden-turns.ts";
import type { History, StoredSession } from "./history.ts";
import { type PastTurn, triggerOf } from "./past-turn.ts";
import { Tally } from "./tally.ts";

const MAX_TEXT_CHARS = 200;

export interface AuditOptions {
  redact: Redact;
  disabledFor?(whose: Whose): readonly string[];
  /** Turns that ended before this time are left out. */
  since?: number;
  /** Called before each transcript and after each turn. */
  onProgress?(progress: { done: number; total: number; turns: number }): void;
  onTurn?(past: PastTurn): Promise<void>;
  /** The owner's time zone, for a reviewer. */
  zone?: string;
}

/** The checks that `examine` runs, without the reviewer's digest, which takes longer than they do. */
function check(turn: Turn, redact: Redact, disabled: readonly string[] = []) {
  let failure: Unchecked | undefined;
  const onError = () => (failure = "check-failed");
  // Files have come and gone since the turn, so the disk is not asked.
  const { findings, doubts, claims, language, risky } = readAndCheck(turn, {
    redact,
    disabled,
    onError,
  });
  const undoubted = risky ? RANKS.risky : RANKS.harmless;
  return {
    rank: findings.length + doubts.length > 0 ? RANKS.doubtful : undoubted,
    findings: findings.map(placed),
    doubts: doubts.map(({ check, claim, said, quote }) => ({ check, claim, said, quote })),
    unchecked: failure ?? whyUnchecked(turn, language) ?? (claims.length > 0 ? "disk" : undefined),
  };
}

export async function audit(history: History, options: AuditOptions): Promise<Tally> {
  const { redact, zone, since = 0 } = options;
  const shorten = (text: string) => excerpt(text, MAX_TEXT_CHARS, redact);
  const tally = new Tally();
  const sessions = history.agentIds.flatMap((agentId) => {
    try {
      const { sessions, hidden, problem } = history.list(agentId);
      tally.sessions.private += hidden;
      if (problem) tally.addProblem({ agentId, message: shorten(problem) });
      return sessions;
    } catch (error) {
      tally.addProblem({ agentId, message: shorten(messageOf(error)) });
      return [];
    }
  });
  const total = sessions.reduce((sum, { sessionIds }) => sum + sessionIds.length, 0);
  let done = 0;
  const showProgress = () => {
    options.onProgress?.({ done, total, turns: tally.turns });
    // Yields to the event loop, so that the host's Ctrl-C handler can run.
    return pause();
  };

  async function read(session: StoredSession, sessionId: string, seen: Set<string>) {
    const { agentId, sessionKey, spawnedBy } = session;
    const events = withoutHiddenTurns(history.load(session, sessionId, since), session);
    for (const { turn, at = 0, runId, origin, id: ownId } of turnsIn(events)) {
      if (at < since || (origin && seen.has(origin))) continue;
      if (origin) seen.add(origin);
      const own = redactorForTurn(turn, redact);
      const trigger = triggerOf(turn, sessionKey);
      const whose = { agentId, sessionKey, spawnedBy, job: turn.job, trigger } as const;
      const disabled = options.disabledFor?.(whose);
      const { findings, doubts, unchecked, rank } = check(turn, own, disabled);
      const job = turn.job && { id: turn.job.id, name: shorten(turn.job.name) };
      const ask = () => excerpt(turn.ask, MAX_TEXT_CHARS, own);
      const place = { sessionKey, sessionId, runId, agentId, agentModel: turn.model, job };
      const audited = { ...place, at, ask: rank === RANKS.doubtful ? ask() : "", findings, doubts };
      tally.add(audited, unchecked);
      let examined: Examination | undefined;
      const examineOnce = () => (examined ??= examine(turn, { redact, disabled, zone }));
      const id = `${agentId} ${jobSessionOf(sessionKey)} ${origin ?? `${sessionId} ${ownId}`}`;
      await options.onTurn?.({ id, audited, turn, whose, rank, ask, examine: examineOnce });
      await showProgress();
    }
  }

  for (const session of sessions) {
    // A session's later transcript may open with copies of turns from an earlier one.
    const seen = new Set<string>();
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
