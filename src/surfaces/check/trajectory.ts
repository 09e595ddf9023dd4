// The host's trajectory export: a timeline in which the transcript's events lie among the runtime's.
import { isRecord } from "../../json.ts";
import type { TranscriptEvent } from "./conversation.ts";

export const TRAJECTORY_FILE = "events.jsonl";

export const isTrajectoryEvent = ({ traceSchema }: Record<string, unknown>): boolean =>
  traceSchema === "openclaw-trajectory";

/** The transcript's event that a line stands for, if any. The runtime's lines repeat its calls. */
export function fromTrajectory(line: Record<string, unknown>): TranscriptEvent[] {
  const { source, type, entryId: id, ts: timestamp, data } = line;
  if (source !== "transcript") return [];
  const message = isRecord(data) ? data.message : undefined;
  return [
    { type: message ? "message" : String(type).replace("session.", ""), id, timestamp, message },
  ];
}
