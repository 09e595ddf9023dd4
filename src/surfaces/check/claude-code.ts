// Claude Code's transcripts, which hold Anthropic's messages, one block of an answer a line.
import { isRecord } from "../../json.ts";
import { isInterrupt, isLocal } from "../../turn/ask.ts";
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

const textIn = ({ text }: Block): string => (typeof text === "string" ? text : "");

function fromAssistant({ content, model }: Block, isError: boolean): object[] {
  if (isError) {
    const errorMessage = blocksOf(content).map(textIn).join("\n");
    return [{ role: "assistant", content: [], stopReason: "error", errorMessage }];
  }
  // Claude Code writes its own notices under this name.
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

/** A tool's results come in the user's role, and so does the mark of an interruption. */
function fromUser(blocks: Block[]): object[] {
  const results = blocks
    .filter(({ type }) => type === "tool_result")
    .map((result) => ({
      role: "toolResult",
      toolCallId: result.tool_use_id,
      content: blocksOf(result.content).filter(({ type }) => type === "text"),
      isError: result.is_error === true,
    }));
  const stop = blocks.findIndex((block) => isInterrupt(textIn(block)));
  // What stands beside a result is Claude Code's own, unless the user broke in before it.
  const content = stop < 0 && results.length > 0 ? [] : blocks.slice(stop + 1);
  const asked = content.filter((block) => block.type !== "tool_result" && !isLocal(textIn(block)));
  return [
    ...results,
    ...(stop < 0 ? [] : [{ role: "assistant", content: [], stopReason: "aborted" }]),
    ...(asked.length > 0 ? [{ role: "user", content: asked }] : []),
  ];
}

/** Reads the lines of one file. */
export class ClaudeCode {
  /** A subagent's lines are marked as a side chain. They count only in a file of their own. */
  #isSubagents: boolean | undefined;
  /** Local commands and their output since the last message. They begin a turn only if the model answers. */
  #local: TranscriptEvent[] = [];

  /** The host's events for a line, or undefined if it is no message of Claude Code's. */
  read(line: Block): TranscriptEvent[] | undefined {
    const { type, message, uuid: id, timestamp } = line;
    if (type !== "user" && type !== "assistant") return undefined;
    if (!isRecord(message) || message.role !== type || !message.content) return undefined;
    const isSide = line.isSidechain === true;
    this.#isSubagents ??= isSide;
    if (isSide !== this.#isSubagents || line.isMeta === true) return [];
    if (line.isCompactSummary === true) return [{ type: "compaction" }];
    const event = (each: object) => ({ type: "message", id, timestamp, message: each });
    const blocks = blocksOf(message.content);
    const messages =
      type === "user" ? fromUser(blocks) : fromAssistant(message, line.isApiErrorMessage === true);
    if (messages.length === 0) {
      if (type === "user")
        this.#local = [...this.#local.slice(-1), event({ role: "user", content: blocks })];
      return [];
    }
    const local = this.#local.splice(0);
    return [...(type === "assistant" ? local : []), ...messages.map(event)];
  }
}
