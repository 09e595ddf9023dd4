// The Control UI opens a session by its key, and shows whatever conversation has that key today.
import { isTurn, type Row } from "../../ledger/row.ts";
import { jobSessionOf } from "../../sessions.ts";
import type { HostInfo } from "../host-info.ts";

const none = (reason: string) => ({ linkNote: `No link to the conversation: ${reason}.` });

/** The link to the conversation that holds this turn, or why there is none. */
export function conversationOf(row: Row, host?: HostInfo): { link?: string; linkNote?: string } {
  // With no gateway, the terminal has said so already.
  if (!isTurn(row) || !host) return {};
  const key = jobSessionOf(row.sessionKey);
  const link = host.linkTo(key);
  if (!link) return none("the Control UI is off, or has no address for this session");
  let session;
  try {
    session = host.currentSession(key, row.agentId);
  } catch {
    return none("OpenClaw's sessions could not be read");
  }
  if (!session) return none("its session has been deleted");
  // A reset keeps the session's id. It can come between the turn's end and its row, during the review.
  const endedAt =
    row.endedAt ?? Date.parse(row.ts) - (row.timeToDockMs ?? 0) - (row.queueWaitMs ?? 0);
  const { sessionId, sessionStartedAt = 0 } = session;
  if ((row.sessionId ?? sessionId) === sessionId && sessionStartedAt <= endedAt) return { link };
  return none(
    key === row.sessionKey
      ? "its session has started afresh since this turn"
      : "the job has run again, and OpenClaw shows only its latest run",
  );
}
