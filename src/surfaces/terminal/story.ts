import type { StoryCall } from "../../digest/story.ts";
import { count } from "../present/figures.ts";
import type { ShownRow } from "../present/shown-row.ts";
import { markedAnswer, noCallIn, outcomeOfCall, whyNoStory } from "../present/story.ts";
import { clip } from "../present/text.ts";
import type { Screen } from "./screen.ts";

const GUTTER = "   │ ";

export const quoted = (text: string, screen: Screen): string[] =>
  text
    .split("\n")
    .filter((line) => line.trim())
    .flatMap((line) => screen.prose(line, GUTTER, GUTTER));

/** Of a call that went well, the start of its output is enough. */
const callLines = (call: StoryCall, screen: Screen): string[] => [
  ...screen.prose(
    [
      `${call.number}. ${call.tool} (${outcomeOfCall(call)}): ${clip(call.args, 400)}`,
      call.isOk ? undefined : "red",
    ],
    call.isOk ? " ✓ " : " ✗ ",
  ),
  ...quoted(call.isOk ? clip(call.result, 90) : call.result, screen),
];

export function storyBlocks(row: ShownRow, screen: Screen): string[][] {
  const { story } = row;
  const why = whyNoStory(row);
  if (!story) return why ? [screen.prose([why, "dim"])] : [];
  const { calls, omitted, ending } = story;
  const answer = markedAnswer(row).map((piece, index) => (index % 2 ? `»${piece}«` : piece));
  return [
    [
      ...screen.prose(["What it did", "bold"]),
      ...(calls.length > 0
        ? calls.flatMap((call) => callLines(call, screen))
        : screen.prose(noCallIn(row), "   ")),
      ...(omitted
        ? screen.prose([`And ${count(omitted.count, "more call")}: ${omitted.brief}`, "dim"], "   ")
        : []),
    ],
    [
      ...screen.prose([`What it answered${ending ? ` (${ending})` : ""}`, "bold"]),
      ...quoted(answer.join(""), screen),
    ],
  ];
}
