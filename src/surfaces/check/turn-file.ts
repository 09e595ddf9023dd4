import { isRecord, tryParseJson } from "../../json.ts";
import { readTurn } from "../../turn/read-turn.ts";
import { Conversation, type NamedTurn } from "./conversation.ts";
import { readLines } from "./lines.ts";

/** A turn, with its record's `label` if it has one, or what is wrong with a line. */
export type Entry = (NamedTurn & { label?: unknown }) | { line: number; problem: string };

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
  // Read as OpenClaw's format these would show no calls, and every true claim would be flagged.
  if (messages.some(hasForeignCalls)) {
    return {
      line,
      problem: "its tool calls are in a provider's format, not OpenClaw's toolCall blocks",
    };
  }
  const name = typeof id === "string" || typeof id === "number" ? String(id) : `line-${line}`;
  return { id: name, turn: readTurn(messages), label };
}

function hasForeignCalls(message: unknown): boolean {
  if (!isRecord(message)) return false;
  const blocks = Array.isArray(message.content) ? message.content : [];
  return (
    Array.isArray(message.tool_calls) ||
    blocks.some((block) => isRecord(block) && block.type === "tool_use")
  );
}

/** Entries of unknown types are passed over, unless that would silently lose a message. */
function isTranscriptEntry({ type, message }: Record<string, unknown>): boolean {
  const role = isRecord(message) ? message.role : undefined;
  if (type === "message") return typeof role === "string" && /^[a-z]\w*$/.test(role);
  return typeof type === "string" && role === undefined;
}

function describeBadLine(text: string, value: unknown): string {
  if (text.includes("\0")) return "not UTF-8 text; save the file as UTF-8";
  if (Array.isArray(value) || text === "[")
    return "a JSON list; put one record on each line instead";
  return value === undefined
    ? "not valid JSON (one whole record a line is expected)"
    : `not ${EXPECTED}`;
}

/** Streams the turns of a JSON Lines file of turn records, or of OpenClaw or pi transcripts. */
export async function* readTurnFile(file: string): AsyncGenerator<Entry> {
  const conversation = new Conversation();
  let openingProblems: number | undefined = 0;
  for await (const { number: line, text } of readLines(file)) {
    if (!text) continue;
    const value = tryParseJson(text);
    if (!isRecord(value) || !("messages" in value || isTranscriptEntry(value))) {
      yield { line, problem: describeBadLine(text, value) };
      if (openingProblems !== undefined && ++openingProblems >= MAX_OPENING_PROBLEMS) {
        throw new Error(`none of its first ${MAX_OPENING_PROBLEMS} lines is ${EXPECTED}`);
      }
      continue;
    }
    openingProblems = undefined;
    let entry: Entry | undefined;
    if ("messages" in value) entry = readRecord(value, line);
    else if (value.type === "message") {
      entry = conversation.add(value.message, typeof value.id === "string" ? value.id : undefined);
    } else if (value.type === "session" || value.type === "reset") {
      entry = conversation.finish();
      conversation.forget();
    }
    if (entry) yield entry;
  }
  const last = conversation.finish();
  if (last) yield last;
}
