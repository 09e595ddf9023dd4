import { Nested, NESTED_ENTRY } from "./calls.ts";
import { type Message, TEXT_BLOCKS, textOf } from "./messages.ts";
import { jsonObject } from "./outcome.ts";
import { KNOWN_WAKES, WAKE_MARKER } from "./wake.ts";

const ROLES = new Set(
  "user assistant toolResult system custom bashExecution branchSummary compactionSummary".split(
    " ",
  ),
);
const BLOCKS = new Set([...TEXT_BLOCKS, "toolCall", "thinking", "image", "audio", "video"]);
/** Any plugin may add entries of its own. Only one that looks like a call is missed if unread. */
const CALL_ENTRY = /^openclaw\b.*(?:tool|call|exec)/;
const MAX_SHAPES = 5;

/** The names end up in the ledger and the terminal, so only plain ones are repeated. */
const shape = (kind: string, name = ""): string =>
  `${kind}:${/^[\w .:-]{1,60}$/.test(name) ? name : "?"}`;

function shapesOf(message: Message, callIds: Set<unknown>): string[] {
  const { role, customType = "", content, details } = message;
  if (!ROLES.has(role ?? "")) return [shape("role", role)];
  if (role === "custom") {
    const isRead = customType === NESTED_ENTRY && Nested.safeParse(details).success;
    return CALL_ENTRY.test(customType) && !isRead ? [shape("entry", customType)] : [];
  }
  if (role === "user") {
    const wake = WAKE_MARKER.exec(textOf(message))?.[1];
    return wake && !KNOWN_WAKES.includes(wake) ? [shape("wake", wake)] : [];
  }
  if (role === "toolResult" && !callIds.has(message.toolCallId)) return ["result:without a call"];
  return content.flatMap(({ type, name, id, arguments: args }) => {
    if (!BLOCKS.has(type ?? "")) return shape("block", type);
    if (type !== "toolCall") return [];
    callIds.add(id);
    const keys = Object.keys(jsonObject(args));
    const isReadable = keys.length === 0 || keys.some((key) => /^(?:command|cmd|code)$/.test(key));
    return name === "exec" && !isReadable ? "call:exec" : [];
  });
}

/** Names what the readers would pass over unread, so that a change in the host is noticed. */
export function findUnknownShapes(messages: Message[]): string[] {
  const callIds = new Set<unknown>();
  const names = messages.flatMap((message) => shapesOf(message, callIds));
  return [...new Set(names)].slice(0, MAX_SHAPES);
}
