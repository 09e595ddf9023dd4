// Cuts the start off a transcript, so that no later turn's digest quotes it.
import { isRecord } from "../../json.ts";
import { continuesTurn, roleOf, withoutJoinedAsks } from "../../turn/boundaries.ts";
import type { StoredSession } from "./history.ts";

/**
 * The events without the turns that were forgotten, and without those that a fork copied, which are
 * another session's and may be private. A turn that was under way at that time goes whole.
 */
export function withoutHiddenTurns(all: unknown[], session: StoredSession): unknown[] {
  const events = all.filter(isRecord);
  const timeOf = (event?: Record<string, unknown>) => Date.parse(String(event?.timestamp)) || 0;
  const forkedAt = session.isFork && events[0]?.type === "session" ? timeOf(events[0]) : 0;
  const from = Math.max(forkedAt, session.forgottenAt ?? 0);
  const steps = events.filter(({ type }) => type === "message" || type === "reset");
  const lastHidden = from > 0 ? steps.findLastIndex((step) => timeOf(step) < from) : -1;
  if (lastHidden < 0) return events;
  const messages = steps.map(({ message }) => message);
  const first = steps.find(
    ({ type, message }, index) =>
      index > lastHidden &&
      (type === "reset" || (roleOf(message) === "user" && !continuesTurn(messages, index))),
  );
  if (!first) return [];
  const [message] = withoutJoinedAsks([first.message]);
  // As after a compaction, the checks then know that there were calls which they cannot see.
  return [
    { type: "compaction" },
    { ...first, message },
    ...events.slice(events.indexOf(first) + 1),
  ];
}
