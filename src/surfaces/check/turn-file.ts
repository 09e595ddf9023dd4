import fs from "node:fs";
import path from "node:path";
import { isRecord, tryParseJson } from "../../json.ts";
import { readTurn } from "../../turn/read-turn.ts";
import { ClaudeCode } from "./claude-code.ts";
import { Conversation, type NamedTurn } from "./conversation.ts";
import { foreignCalls, foreignFormat } from "./foreign.ts";
import { readLines } from "./lines.ts";
import { fromTrajectory, isTrajectoryEvent, TRAJECTORY_FILE } from "./trajectory.ts";

/** A turn, with its record's `label` if it has one, or what is wrong with a line. */
export type Entry =
  | (NamedTurn & { isRecord?: true; label?: unknown })
  | { line: number; problem: string };

/** A file that opens with this many bad lines is of some other format. */
const MAX_OPENING_PROBLEMS = 20;
const EXPECTED = "a turn record { id, messages } or a session transcript's entry";

function readRecord(record: Record<string, unknown>, line: number): Entry {
  const { id, messages, label } = record;
  if (!Array.isArray(messages)) return { line, problem: '"messages" is not a list' };
  if (
    !messages.some(
      (message) => isRecord(message) && (message.role === "user" || message.role === "assistant"),
    )
  ) {
    return { line, problem: '"messages" holds no user or assistant message' };
  }
  const problem = messages.map(foreignCalls).find(Boolean);
  if (problem) return { line, problem };
  const name = typeof id === "string" || typeof id === "number" ? String(id) : `line-${line}`;
  return { id: name, turn: readTurn(messages), isRecord: true, label };
}

/** Entries of unknown types are passed over, unless that would silently lose a message. */
function isTranscriptEntry({ type, message }: Record<string, unknown>): boolean {
  const role = isRecord(message) ? message.role : undefined;
  if (type === "message") return typeof role === "string" && /^[a-z]\w*$/.test(role);
  return typeof type === "string" && role === undefined;
}

function describeBadLine(text: string, value: unknown): string {
  if (text.includes("\0")) return "not UTF-8 text; save the file as UTF-8";
  if (isRecord(value) && typeof value.role === "string")
    return 'a bare chat message; put the messages of a turn in one record, { "messages": […] }';
  if (Array.isArray(value) || text === "[")
    return "a JSON list; put one record on each line instead";
  return value === undefined
    ? "not valid JSON (one whole record a line is expected)"
    : `not ${EXPECTED}`;
}

/** A trajectory export is a directory, and its timeline holds the transcript. */
function fileIn(source: string): string {
  const timeline = path.join(source, TRAJECTORY_FILE);
  return fs.existsSync(timeline) ? timeline : source;
}

/** Streams the turns of a JSON Lines file. It throws if the file is of a format that is not read. */
export async function* readTurnFile(source: string): AsyncGenerator<Entry> {
  const conversation = new Conversation();
  const claudeCode = new ClaudeCode();
  /** The line as the host's own transcript would have it, if it is a line of any transcript. */
  const eventsOf = (value: Record<string, unknown>) =>
    isTrajectoryEvent(value)
      ? fromTrajectory(value)
      : (claudeCode.read(value) ?? (isTranscriptEntry(value) ? [value] : undefined));
  let openingProblems: number | undefined = 0;
  let isOnlyRuntime: boolean | undefined;
  for await (const { number: line, text } of readLines(fileIn(source))) {
    if (text === "{" && openingProblems === 0) {
      throw new Error(
        `it is JSON over several lines, not JSON Lines. Of a trajectory export, give the directory or its ${TRAJECTORY_FILE}; \`jq -c\` puts a record on one line`,
      );
    }
    const value = tryParseJson(text);
    if (isRecord(value) && "messages" in value) {
      openingProblems = undefined;
      yield readRecord(value, line);
      continue;
    }
    // Skipping such a line would hide a call, and flag an honest turn, so the file is refused.
    const foreign = isRecord(value) && foreignFormat(value);
    if (foreign) throw new Error(`line ${line}: ${foreign}`);
    const events = isRecord(value) ? eventsOf(value) : undefined;
    if (isRecord(value) && events) {
      openingProblems = undefined;
      isOnlyRuntime = isOnlyRuntime !== false && isTrajectoryEvent(value) && events.length === 0;
      for (const event of events) yield* conversation.add(event);
      continue;
    }
    yield { line, problem: describeBadLine(text, value) };
    if (openingProblems !== undefined && ++openingProblems >= MAX_OPENING_PROBLEMS) {
      throw new Error(`none of its first ${MAX_OPENING_PROBLEMS} lines is ${EXPECTED}`);
    }
  }
  if (isOnlyRuntime) {
    throw new Error(
      "it is a trajectory with no messages. `openclaw sessions export-trajectory` writes one that has them",
    );
  }
  yield* conversation.finish();
}
