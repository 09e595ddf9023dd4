// Reads an answer, whether it comes as a flag or is typed at a prompt.
import type { Config } from "../../config/schema.ts";
import { badOption } from "../cli/options.ts";
import { isSameChat, parseAddress, toPerson } from "./chats.ts";
import type { Chat, SetupHost } from "./host.ts";

export interface Flags {
  notify?: string;
  model?: string;
  review?: string;
  budget?: string;
  correct?: string;
}

/** `null` is the answer "none", or for `model` "own". */
export interface Answers {
  notify: Chat | null;
  model: string | null;
  review: Config["review"];
  budget: number | null;
  /** Agent ids. */
  correct: string[];
}

const REVIEWS = ["risky", "every-turn", "never"] as const;

/** `read` gives undefined for a text that is not what `expected` describes. */
type Reader<Value> = { expected: string; read(text: string): Value | undefined };

export const readersFor = ({
  chats,
  channels,
  agentIds,
}: SetupHost): { [Name in keyof Answers]: Reader<Answers[Name]> } => ({
  notify: {
    expected: `none, or CHANNEL:ID on a channel that is set up (${channels.join(", ") || "there is none yet"})`,
    read(text) {
      if (text === "none") return null;
      const chat = parseAddress(text);
      if (!chat || !channels.includes(chat.channel)) return undefined;
      return chats.find((known) => isSameChat(known, chat)) ?? toPerson(chat);
    },
  },
  model: {
    expected: "own, or a provider, a slash and a model, such as anthropic/claude-haiku-4-5",
    read: (text) => (text === "own" ? null : /^[^/\s]+\/\S+$/.exec(text)?.[0]),
  },
  review: {
    expected: `one of ${REVIEWS.join(", ")}`,
    read: (text) => REVIEWS.find((each) => each === text),
  },
  budget: {
    expected: "none, or dollars above 0, such as 20 or 7.50",
    read: (text) =>
      text === "none" ? null : Number(/^\$?(\d{1,9}(?:\.\d+)?)$/.exec(text)?.[1]) || undefined,
  },
  correct: {
    expected: `none, or agents with commas between them (${agentIds.join(", ")})`,
    read(text) {
      const ids = text === "none" ? [] : text.toLowerCase().split(/\s*,\s*/);
      return ids.every((id) => agentIds.includes(id)) ? ids : undefined;
    },
  },
});

/** The answers that the flags give. Throws a `Failure` that names the first bad one. */
export function readFlags(flags: Flags, host: SetupHost): Partial<Answers> {
  const given = Object.entries(readersFor(host)).flatMap(([name, { expected, read }]) => {
    const text = flags[name as keyof Flags];
    if (text === undefined) return [];
    const answer = read(text.trim());
    if (answer === undefined) throw badOption(`--${name}`, text, expected);
    return [[name, answer]];
  });
  return Object.fromEntries(given);
}
