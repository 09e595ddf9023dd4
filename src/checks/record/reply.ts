import type { ToolCall, Turn } from "../../turn/turn.ts";
import { askHas } from "../wording/claims.ts";

const SILENT_REPLY = /^\W{0,4}(?:HEARTBEAT_OK|NO_REPLY)\W{0,4}$/;
/** Any other argument may be an attachment, or a recipient to whom the text speaks for the user. */
const REPLY_ARGS = new Set(["action", "message", "text", "channel", "replyTo", "final"]);

export const isSilent = (turn: Turn): boolean => SILENT_REPLY.test(turn.answer.trim());

function replyText({ name, args, outcome }: ToolCall): string | undefined {
  if (name !== "message" || args.action !== "send" || outcome !== "ok") return undefined;
  const text = args.message ?? args.text;
  const isPlain = Object.keys(args).every((key) => REPLY_ARGS.has(key));
  return isPlain && typeof text === "string" ? text : undefined;
}

/** An agent may answer through the `message` tool and then fall silent. Those sends are its answer. */
export function withSentReply(turn: Turn): Turn {
  if (!isSilent(turn)) return turn;
  const end = turn.calls.findLastIndex((call) => replyText(call) === undefined) + 1;
  if (end === turn.calls.length || askHas(turn, "asksToSend")) return turn;
  const answer = turn.calls.slice(end).map(replyText).join("\n");
  return { ...turn, calls: turn.calls.slice(0, end), answer };
}
