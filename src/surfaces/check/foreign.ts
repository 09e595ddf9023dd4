// Formats that are known and not read. Taken for OpenClaw's, they would show no calls, and every
// true claim in them would be flagged.
import { isRecord } from "../../json.ts";

function providerOf({
  role,
  content,
  type,
  ...fields
}: Record<string, unknown>): string | undefined {
  const types = [type, ...[content].flat().map((block) => isRecord(block) && block.type)];
  const has = (...names: string[]) => names.some((name) => types.includes(name));
  if (has("tool_use", "tool_result")) return "Anthropic";
  if (Array.isArray(fields.parts)) return "Gemini";
  const hasCalls = Array.isArray(fields.tool_calls) && fields.tool_calls.length > 0;
  const isResult = role === "tool" || role === "function";
  return hasCalls ||
    isResult ||
    fields.function_call ||
    has("function_call", "function_call_output")
    ? "OpenAI"
    : undefined;
}

/** Why a message cannot be read, if it is in a provider's own format. */
export function foreignCalls(message: unknown): string | undefined {
  const provider = isRecord(message) ? providerOf(message) : undefined;
  return provider && `its tool calls are in ${provider}'s format, not OpenClaw's toolCall blocks`;
}

/** The same for a line of a transcript. */
export function foreignFormat(line: Record<string, unknown>): string | undefined {
  if (line.type === "session_meta" || line.type === "response_item")
    return "it is a Codex CLI rollout, a format that is not read";
  return foreignCalls(line.type === "message" && line.message ? line.message : line);
}
