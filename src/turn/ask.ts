// The host wraps what starts a turn in text of its own. These functions take that off again.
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

export const isRetryPrompt = (text: string): boolean => RETRY_PROMPT.test(text);

/** The texts that were asked, each once: a retry repeats the ask, and a CLI backend extends it. */
function askedTexts(asks: Message[], isCli: boolean): string[] {
  const texts = [...new Set(asks.map(textOf))].filter((text) => !isRetryPrompt(text));
  return isCli && texts.length > 1 ? texts.slice(0, -1) : texts;
}

function unwrap(text: string): Pick<Exchange, "ask" | "job"> {
  const task = text.startsWith("[Subagent Context]") ? text.indexOf(SUBAGENT_TASK) : -1;
  if (task >= 0) {
    return { ask: text.slice(task + SUBAGENT_TASK.length).replace(SUBAGENT_CLOSING, "") };
  }
  const job = JOB_OPENING.test(text) ? JOB.exec(text) : null;
  if (!job) return { ask: text };
  const [prefix, id = "", name] = job;
  const end = text.lastIndexOf(JOB_CLOSING);
  const ask = text.slice(job.index + prefix.length, end > job.index ? end : undefined);
  return { ask, job: { id, name: name || id } };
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
