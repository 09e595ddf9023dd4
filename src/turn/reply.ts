import { type Message, textOf } from "./messages.ts";
import { isReplyAction } from "./tool-call.ts";
import { jsonObject } from "./outcome.ts";
import type { Exchange, ToolCall } from "./turn.ts";

const TAG = "(?:antml:|mm:)?(?:think(?:ing)?|thought|reasoning|antthinking)";
/** Code is matched too, so that a tag which is only quoted there stays. */
const REASONING = new RegExp(
  String.raw`(\x60{3}[^]*?\x60{3}|\x60[^\x60\n]{1,200}\x60)|<${TAG}>[^]*?(?:</${TAG}>|$)|</?final>`,
  "gi",
);
/** Some models leave out the opening tag. */
const UNOPENED_REASONING = new RegExp(String.raw`^[^\x60]*?</${TAG}>`, "i");
const TOKENS = /NO_REPLY|HEARTBEAT_OK/gi;
const TRAILING_TOKEN = /\sNO_REPLY$/;

type Reply = Pick<Exchange, "remarks" | "answer" | "ending" | "error">;

/** The text without the model's reasoning, which the host removes before anyone reads it. */
const visibleText = (text: string): string =>
  text.includes("<") ? text.replace(REASONING, "$1").replace(UNOPENED_REASONING, "").trim() : text;

/** Whether the text is only the host's token for "send nothing", in any spelling that it takes. */
function isSilence(text: string): boolean {
  const { action, ...rest } = jsonObject(text);
  const word = typeof action === "string" && Object.keys(rest).length === 0 ? action : text;
  const others = word.replace(TOKENS, "");
  return others !== word && !/[\p{L}\p{N}]/u.test(others);
}

function sentText({ role, args }: ToolCall): string {
  const texts = [
    args.message,
    args.text,
    args.content,
    args.body,
    args.notificationText,
    args.summary,
  ];
  const text = texts.find((each) => typeof each === "string" && each.trim());
  return role === "reply" && typeof text === "string" ? visibleText(text) : "";
}

function endingOf(last: Message | undefined, text: string, error?: string): Reply["ending"] {
  if (last?.stopReason === "aborted") return "aborted";
  if (last?.stopReason === "error" || error) return "error";
  if (last?.content.some(({ type }) => type === "toolCall") || !text.trim()) return "unanswered";
  return isSilence(text) ? "silent" : "answered";
}

/** What the agent said, in its own messages and through tools. `error` is the host's, if any. */
export function readReply(replies: Message[], made: ToolCall[], error?: string): Reply {
  const last = replies.at(-1);
  const said = replies.map((message) => visibleText(textOf(message)));
  const ending = endingOf(last, said.at(-1) ?? "", error);
  const isOver = ending === "silent" || ending === "unanswered";
  // A `message` reply names a chat even when it is the asker's. If no final text follows, take it as the answer.
  const calls = made.map((call): ToolCall =>
    isOver && isReplyAction(call) ? { ...call, role: "reply" } : call,
  );
  const final = ending === "unanswered" ? "" : (said.pop() ?? "");
  // A reply that more work followed was a progress note, unless nothing was said after it.
  const lastSent = ending === "answered" ? calls.length : calls.findLastIndex(sentText);
  const lastWork = calls.findLastIndex(({ role }, index) => index <= lastSent && !role);
  const notes = calls.slice(0, lastWork + 1).map(sentText);
  const sent = calls.slice(lastWork + 1).flatMap((call) => sentText(call) || []);
  const written = ending === "silent" ? [] : [final.replace(TRAILING_TOKEN, "")];
  const isQuiet =
    ending === "unanswered" &&
    calls.some(({ name, outcome }) => name === "heartbeat_respond" && outcome === "ok");
  return {
    remarks: [...said, ...notes].filter((text) => text.trim() && !isSilence(text)),
    answer: [...new Set([...sent, ...written])].filter(Boolean).join("\n"),
    ending: isOver && sent.length > 0 ? "answered" : isQuiet ? "silent" : ending,
    error: ending === "error" ? (last?.errorMessage ?? error) : undefined,
  };
}

/** When the model falls silent after its calls, the host asks again, and no hook sees that answer. */
export function withRecoveredAnswer<T extends Exchange>(turn: T, text: string): T {
  const answer = visibleText(text);
  return { ...turn, answer, ending: "answered", error: undefined };
}
