// Keeps forgotten turns, which the host's history still holds, out of all that is read from it.
import { forgottenAt, isAnyForgotten } from "../../ledger/forgotten.ts";
import { findFirstTurnAfter, withoutJoinedAsks } from "../../turn/boundaries.ts";
import type { Runtime } from "../sdk.ts";
import { originOf, type SessionRef } from "../session-origin.ts";
import type { Attempt } from "./runs.ts";

const MAX_FORKS = 8;

type Run = SessionRef & { runId?: string; spawnedBy?: string[] };

/** The time up to which the session's history is forgotten: its own, or what it copied as a fork. */
function forgottenUpTo(runtime: Runtime, dir: string, run: Run): number {
  let upTo = forgottenAt(dir, { ...run, sessionKey: run.sessionKey ?? "unknown" });
  let { forkedFrom, createdAt = Infinity } = originOf(runtime, run);
  for (let forks = 0; forkedFrom && forks < MAX_FORKS; forks++) {
    const source = { sessionKey: forkedFrom, agentId: run.agentId };
    upTo = Math.max(upTo, Math.min(createdAt, forgottenAt(dir, source)));
    ({ forkedFrom, createdAt = Infinity } = originOf(runtime, { sessionKey: forkedFrom }));
  }
  return upTo;
}

/** The attempt without the forgotten history. Undefined if it began before the `forget`, and so is forgotten too. */
export function withoutForgotten(
  runtime: Runtime,
  dir: string,
  attempt: Attempt,
  run: Run,
): Attempt | undefined {
  const upTo = isAnyForgotten(dir) ? forgottenUpTo(runtime, dir, run) : 0;
  if (upTo === 0) return attempt;
  const first = findFirstTurnAfter(attempt.messages, upTo, run.runId);
  if (first === undefined) return undefined;
  const later = attempt.messages.slice(first);
  const messages = withoutJoinedAsks(later);
  return { ...attempt, messages, hasHiddenTurns: first > 0 || messages !== later };
}
