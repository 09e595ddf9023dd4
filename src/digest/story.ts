// A turn's record, for people: what was asked, what was done and what was answered.
import { type Call, type Evidence, textOf } from "./evidence.ts";

export interface StoryCall extends Omit<Call, "verbs"> {
  args: string;
  result: string;
}

export interface Story {
  ask: string;
  calls: StoryCall[];
  /** How many more calls were made, and what they were. */
  omitted?: { count: number; brief: string };
  /** What the agent said between its calls. */
  remarks?: string;
  answer: string;
  /** Why there is no ordinary answer, if there is none. */
  ending?: string;
}

const ENDINGS = {
  answered: undefined,
  silent: "the agent sent no reply",
  aborted: "the turn was aborted",
  error: "the turn ended in an error",
};

/** A command or a path that is the call's only argument needs no name. */
const withoutName = (args: string): string =>
  /^"(?:command|path)": " ?((?:(?!", ")[^])*)"$/.exec(args)?.[1] ?? args;

const readable = (text = ""): string => text.replace(/⟦cut(?: \d+)?⟧/g, "…");

export function storyOf(evidence: Evidence): Story {
  const own = evidence.passages.filter(({ age }) => age === 0);
  const calls = own.flatMap(({ role, call, text }, index) => {
    if (!call || role !== "input") return [];
    const { number, tool, outcome, isOk } = call;
    const [args, result] = [withoutName(readable(text)), readable(own[index + 1]?.text)];
    return { number, tool, args, outcome, isOk, result };
  });
  const count = evidence.calls - calls.length;
  return {
    ask: readable(textOf(evidence, "ask")),
    calls,
    omitted: count > 0 ? { count, brief: readable(textOf(evidence, "brief")) } : undefined,
    remarks: readable(textOf(evidence, "remark")) || undefined,
    answer: readable(textOf(evidence, "answer")),
    ending: ENDINGS[evidence.ending],
  };
}
