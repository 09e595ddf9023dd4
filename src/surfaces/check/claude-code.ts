// Claude Code's transcripts, which hold Anthropic's messages, one block of an answer a line.
import { isRecord } from "../../json.ts";
import { UNTOLD_WAKE } from "../../turn/wake.ts";
import type { TranscriptEvent } from "./conversation.ts";

type Block = Record<string, unknown>;

function blocksOf(content: unknown): Block[] {
  if (typeof content === "string") return [{ type: "text", text: content }];
  return Array.isArray(content) ? content.filter(isRecord) : [];
}

/** `Bash` and `Read` are known in lower case, and OpenClaw's own tools without their server's name. */
const toolName = (name: unknown): string =>
  String(name)
    .replace(/^mcp__openclaw__/, "")
    .replace(/^[A-Z][a-z]+$/, (word) => word.toLowerCase());

function fromAssistant({ content, model }: Block): object[] {
  // Claude Code writes its own notices, such as an API error, under this name.
  if (model === "<synthetic>") return [];
  const blocks = blocksOf(content)
    .filter(({ type }) => type !== "redacted_thinking")
    .map((block) =>
      block.type === "tool_use"
        ? { type: "toolCall", id: block.id, name: toolName(block.name), arguments: block.input }
        : block,
    );
  return [{ role: "assistant", content: blocks }];
}

/** A tool's results come in the user's role. */
function fromUser({ content }: Block): object[] {
  // News of background work is in a form that the checks cannot hold an answer against.
  const isNews = typeof content === "string" && content.startsWith("<task-notification>");
  const blocks = blocksOf(isNews ? UNTOLD_WAKE : content);
  const results = blocks.filter(({ type }) => type === "tool_result");
  if (results.length === 0) return [{ role: "user", content: blocks }];
  return results.map((result) => ({
    role: "toolResult",
    toolCallId: result.tool_use_id,
    content: blocksOf(result.content).filter(({ type }) => type === "text"),
    isError: result.is_error === true,
  }));
}

/** Reads the lines of one file. */
export class ClaudeCode {
  /** A subagent's lines are marked as a side chain. They count only in a file of their own. */
  #isSubagents: boolean | undefined;

  /** The host's events for a line, or undefined if it is no message of Claude Code's. */
  read(line: Block): TranscriptEvent[] | undefined {
    const { type, message, uuid: id, timestamp } = line;
    if (type !== "user" && type !== "assistant") return undefined;
    if (!isRecord(message) || message.role !== type || !message.content) return undefined;
    const isSide = line.isSidechain === true;
    this.#isSubagents ??= isSide;
    if (isSide !== this.#isSubagents || line.isMeta === true) return [];
    if (line.isCompactSummary === true) return [{ type: "compaction" }];
    const messages = type === "user" ? fromUser(message) : fromAssistant(message);
    return messages.map((each) => ({ type: "message", id, timestamp, message: each }));
  }
}
