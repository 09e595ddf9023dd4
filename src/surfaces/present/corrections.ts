// How every surface words what was done about a turn, and how the next answer fared.
import type { Way } from "../../config/schema.ts";
import type { Sent } from "../../correct/by-owner.ts";
import { shortRunId } from "./rows.ts";
import type { ShownRow } from "./shown-row.ts";

const DONE: Record<string, string> = {
  warn: "The chat was warned.",
  note: "A note was left for the agent's next turn.",
  revise: "The agent was sent back.",
  "follow-up": "The job got one more turn.",
} satisfies Record<Way, string>;

const TAGS: Record<string, string> = {
  warn: "chat warned",
  note: "note left",
  revise: "sent back",
  "follow-up": "followed up",
} satisfies Record<Way, string>;

const fared = (recheck: string | undefined): string =>
  recheck === "passed"
    ? "passed the checks"
    : recheck === "flagged"
      ? "was flagged too"
      : "could not be checked";

/** An unknown way, as in a row from a newer version, is shown by its name. */
const worded = (words: Record<string, string>, { corrections = [] }: ShownRow): string[] =>
  corrections.map((way) => (Object.hasOwn(words, way) && words[way]) || way);

/** A few sentences; empty if the turn had nothing to do with a correction. */
export function correctionOf(row: ShownRow): string {
  const { corrects, recheck, answeredBy } = row;
  return [
    corrects && `This answers a correction of run ${shortRunId(corrects)}, and ${fared(recheck)}.`,
    row.unheeded && "That was the agent's last try at setting the person straight.",
    ...worded(DONE, row),
    recheck && !corrects && `Its second answer ${fared(recheck)}.`,
    answeredBy &&
      `Its next answer, in run ${shortRunId(answeredBy.runId)}, ${fared(answeredBy.recheck)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The same in a few words, for a list. */
export const correctionTags = (row: ShownRow): string[] => [
  ...(row.corrects ? ["after a correction"] : []),
  ...worded(TAGS, row),
  ...(row.recheck ? [`new answer ${row.recheck}`] : []),
];

/** What came of the owner's `correct`. */
export const sentLines = ({ text, chats }: Sent): string[] => [
  ...chats.map(({ channel, to, failure }) =>
    failure
      ? `Not delivered to ${to} on ${channel}: ${failure}. OpenClaw may yet deliver it, so it will not be sent again from here. To write to them yourself: openclaw message send`
      : `Sent to ${to} on ${channel}.`,
  ),
  `“${text}”`,
];

/** What each way of correcting cannot do, or costs. */
const LIMITS: Partial<Record<Way, string>> = {
  warn: "warn reaches channels only: web chat has no supported way to add a line, so use note or revise there. Channels that preview a reply as it is written stop doing so.",
  revise:
    "revise is on, so replies arrive whole and no longer stream. It works on the built-in runtime only, not on Codex or a CLI backend.",
};

export const limitsOf = (ways: Way[] = []): string[] =>
  [...new Set(ways)].flatMap((way) => LIMITS[way] ?? []);
