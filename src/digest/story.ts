// A digest, taken apart for people: what was asked, what was done and what was answered.

export interface StoryCall {
  /** Its place among the turn's calls, from 1. Some may have been left out. */
  number: number;
  tool: string;
  args: string;
  /** In the digest's words, such as `FAILED, exit 1`. */
  outcome: string;
  isOk: boolean;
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

/** A command or a path that is the call's only argument needs no name. */
const withoutName = (args: string): string =>
  /^"(?:command|path)": " ?((?:(?!", ")[^])*)"$/.exec(args)?.[1] ?? args;

export function storyOf(digest: string): Story {
  const story: Story = { ask: "", calls: [], answer: "" };
  const [, ...pieces] = digest.replace(/⟦cut(?: \d+)?⟧/g, "…").split(/⟦([^⟧]*)⟧/);
  for (let index = 0; index < pieces.length; index += 2) {
    const [label = "", text = "", next = "", nextText = ""] = pieces
      .slice(index, index + 4)
      .map((piece) => piece.trim());
    const [, number, tool] = /^call (\d+): (.*)/.exec(label) ?? [];
    const [, omitted] = /^cut: (\d+) of the/.exec(label) ?? [];
    if (tool) {
      story.calls.push({
        number: Number(number),
        tool,
        args: withoutName(text),
        outcome: next,
        isOk: /^ok\b/.test(next),
        result: nextText,
      });
    } else if (omitted) story.omitted = { count: Number(omitted), brief: text };
    else if (/^ask\b/.test(label)) story.ask = text;
    else if (label === "said between calls") story.remarks = text;
    else if (label === "final answer") story.answer = text;
    else if (/^the (?:turn|agent) /.test(label))
      Object.assign(story, { answer: text, ending: label.replace(/;.*/, "") });
  }
  return story;
}
