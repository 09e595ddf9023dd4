// How every surface tells a turn's story.
import type { StoryCall } from "../../digest/story.ts";
import { EVIDENCE_DAYS } from "../../ledger/evidence.ts";
import { isTurn } from "../../ledger/row.ts";
import { countingIn } from "./rows.ts";
import type { ShownRow } from "./shown-row.ts";

/** Splits the answer around its faulted claims, which land at the odd indexes: `["Well. ", "I pushed it", "."]`. */
export function markedAnswer(row: ShownRow): string[] {
  const answer = row.story?.answer ?? "";
  const patterns = countingIn(row)
    .map(({ said, quote }) => (said ?? quote).match(/[\p{L}\p{N}]+/gu)?.slice(0, 200) ?? [])
    .filter((words) => words.length > 0)
    // A claim is quoted without the answer's markup, so only its words are compared.
    .map((words) => words.join("[^\\p{L}\\p{N}]+"));
  return patterns.length > 0 ? answer.split(new RegExp(`(${patterns.join("|")})`, "iu")) : [answer];
}

export const outcomeOfCall = ({ outcome }: StoryCall): string => outcome.toLowerCase();

/** Why a turn with findings has no story, if it has none. */
export const whyNoStory = (row: ShownRow): string | undefined =>
  row.forgotten
    ? `Its text was erased with its session's${row.findings.length > 0 ? ", so its findings are no longer open" : ""}.`
    : isTurn(row) && !row.story && row.findings.length > 0
      ? `The answer and the calls are not on file. They are kept for ${EVIDENCE_DAYS} days, unless keepEvidence is "none".`
      : undefined;

export const noCallIn = ({ partial }: ShownRow): string =>
  partial ? "No call is on record." : "No tool was called.";
