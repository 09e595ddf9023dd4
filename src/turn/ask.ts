// The host wraps what starts a turn in text of its own. These functions take that off again.
import { followedIn, isFollowUp } from "./follow-up.ts";
import { type Message, textOf } from "./messages.ts";
import type { Exchange } from "./turn.ts";

/** What the host writes in the user's role to make the model go on with the same turn. */
const RETRY_PROMPT =
  /^(?:Continue the current task from the existing transcript|The previous (?:attempt (?:did not produce a user-visible|compacted the conversation)|assistant turn (?:recorded reasoning|completed its tool calls))|Your previous response was only an acknowledgement|Before accepting the previous final answer)/;
const SUBAGENT_TASK = "\n\n[Subagent Task]\n\n";
const SUBAGENT_CLOSING = /\n\nBegin\. Execute the assigned task to completion\.\s*$/;
/** A job's name may hold brackets. A job that runs in a chat's session has that chat before it. */
const JOB =
  /(?:^|\n\n)\[cron:([^\s\]]{1,200}) ?((?:[^[\]\n]|\[[^\]\n]{0,200}\]){0,400}|.{0,400}?)\] /;
const JOB_OPENING = /^(?:\[cron:|Recent conversation:\n)/;
const JOB_CLOSING = "\nCurrent time: ";

/** What Claude Code files in the user's role, though nobody asked it of the model. */
const LOCAL_OUTPUT =
  /^\s*(?:<(?:local-command-\w+|bash-(?:input|stdout|stderr))>|Caveat: The messages below were generated)/;
/** A built-in command opens with its name. One that prompts the model mostly opens with its message. */
const BUILT_IN = /^\s*<command-name>/;
const COMMAND =
  /^\s*(?:<command-message>[^<]{0,200}<\/command-message>\s*)?<command-name>([^<]{1,200})/;
const COMMAND_ARGS = /<command-args>([^]*?)(?:<\/command-args>|$)/;
const INTERRUPT = /^\[Request interrupted by user[a-z ]{0,20}\]\s*$/;

export const isLocal = (text: string): boolean => LOCAL_OUTPUT.test(text) || BUILT_IN.test(text);
export const isInterrupt = (text: string): boolean => INTERRUPT.test(text);
export const isRetryPrompt = (text: string): boolean => RETRY_PROMPT.test(text);

/** The texts that were asked, each once: a retry repeats the ask, and a CLI backend extends it. */
function askedTexts(asks: Message[], isCli: boolean): string[] {
  const all = [...new Set(asks.map(textOf))].filter(
    (text) => !isRetryPrompt(text) && !isInterrupt(text),
  );
  const typed = all.filter((text) => !isLocal(text));
  // With no other ask, the last command is what the model answered.
  const texts = typed.length > 0 ? typed : all.filter((text) => BUILT_IN.test(text)).slice(-1);
  return isCli && texts.length > 1 ? texts.slice(0, -1) : texts;
}

export function unwrap(text: string): Pick<Exchange, "ask" | "job"> {
  const command = COMMAND.exec(text)?.[1];
  if (command) return { ask: `${command} ${COMMAND_ARGS.exec(text)?.[1] ?? ""}`.trim() };
  const task = text.startsWith("[Subagent Context]") ? text.indexOf(SUBAGENT_TASK) : -1;
  if (task >= 0) {
    return { ask: text.slice(task + SUBAGENT_TASK.length).replace(SUBAGENT_CLOSING, "") };
  }
  const job = JOB_OPENING.test(text) ? JOB.exec(text) : null;
  if (!job) return { ask: text };
  const [prefix, id = "", name] = job;
  const end = text.lastIndexOf(JOB_CLOSING);
  const ask = text.slice(job.index + prefix.length, end > job.index ? end : undefined);
  const follows = isFollowUp({ name: name ?? "" }) ? followedIn(ask) : undefined;
  return { ask, job: { id, name: name || id, ...(follows && { follows }) } };
}

/** What was asked in a turn's user messages, including any that steered it while it ran. */
export function readAsk(asks: Message[], isCli: boolean): Pick<Exchange, "ask" | "job" | "images"> {
  const parts = askedTexts(asks, isCli).map(unwrap);
  const distinct = new Map(asks.map((message) => [textOf(message), message]));
  return {
    ask: [...new Set(parts.map(({ ask }) => ask))].join("\n\n"),
    job: parts[0]?.job,
    images: [...distinct.values()]
      .flatMap(({ content }) => content)
      .filter(({ type }) => type === "image").length,
  };
}
