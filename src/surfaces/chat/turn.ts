import { isLaterOutcome, standingIn } from "../../ledger/row.ts";
import { openDoubts } from "../../ledger/traits.ts";
import { correctionOf } from "../present/corrections.ts";
import { phraseOf, UNCONFIRMED, WORTH_A_LOOK } from "../present/doubts.ts";
import { count, when } from "../present/figures.ts";
import { LATER, laterNotes, laterStatusOf, leadsOf } from "../present/later.ts";
import {
  actorOf,
  endingOf,
  shownOutcome,
  summaryOf,
  titleOf,
  verdictOf,
  whyUnreviewed,
} from "../present/rows.ts";
import type { ShownRow } from "../present/shown-row.ts";
import { markedAnswer, noCallIn, outcomeOfCall, whyNoStory } from "../present/story.ts";
import { dotted, oneLine } from "../present/text.ts";
import { inert, showCommand } from "./text.ts";

const SHOWN = { calls: 6, findings: 3, doubts: 3 };
/** How much of the answer is shown on each side of a claim. */
const AROUND_CHARS = 120;

function answerOf(row: ShownRow): string {
  const pieces = markedAnswer(row).map((piece, index, { length }) => {
    if (index % 2) return `»${piece}«`;
    if (length === 1 || piece.length <= 2 * AROUND_CHARS) return piece;
    return `${index > 0 ? piece.slice(0, AROUND_CHARS) : ""}…${index < length - 1 ? piece.slice(-AROUND_CHARS) : ""}`;
  });
  return inert(pieces.join(""), 600);
}

function callLines(row: ShownRow): string[] {
  const { story } = row;
  if (!story) return [];
  // Only a few calls fit: failed ones first, then the latest.
  const shown = story.calls
    .toSorted((a, b) => Number(b.isOk) - Number(a.isOk))
    .slice(-SHOWN.calls)
    .sort((a, b) => a.number - b.number);
  const more = story.calls.length - shown.length + (story.omitted?.count ?? 0);
  const lines = shown.map((call) => {
    const error = call.isOk || !oneLine(call.result) ? "" : `: ${inert(call.result, 160)}`;
    return `${call.isOk ? "✓" : "✗"} ${inert(call.tool, 30)} ${inert(call.args, 100)} (${inert(outcomeOfCall(call), 40)})${error}`;
  });
  return [
    ...(lines.length > 0 ? lines : [noCallIn(row)]),
    ...(more > 0 ? [`And ${count(more, "more call")}.`] : []),
  ];
}

function doubtLines(row: ShownRow): string[] {
  const lines = openDoubts(row).map((doubt) => {
    const { said, quote } = doubt;
    return dotted(
      `• ${inert(phraseOf(doubt), 80)}`,
      said && `said: “${inert(said, 120)}”`,
      quote && quote !== said && `on record: “${inert(quote, 120)}”`,
    );
  });
  const more = lines.splice(SHOWN.doubts).length;
  if (more > 0) lines.push(`And ${count(more, "more doubt")}.`);
  return lines.length > 0 ? [`${WORTH_A_LOOK}. ${UNCONFIRMED}`, ...lines] : [];
}

/** A turn's story, short enough for one chat message. */
export function describeTurn(row: ShownRow, now: number, timeZone: string): string {
  const why = whyUnreviewed(row);
  const findings = standingIn(row)
    .slice(0, SHOWN.findings)
    .map(({ id, claim, dismissed }) => {
      const state =
        dismissed && `dismissed as ${dismissed.as}${dismissed.note ? `: ${dismissed.note}` : ""}`;
      return `• ${inert(claim, 240)} (${inert(dotted(id, state), 300)})`;
    });
  const ask = row.story?.ask ?? row.ask;
  return [
    dotted(
      titleOf(laterStatusOf(row) ?? shownOutcome(row)),
      isLaterOutcome(row) && LATER.toLowerCase(),
      inert(endingOf(row), 20),
      inert(actorOf(row), 60),
      when(row.ts, now, timeZone),
    ),
    ask && `Asked: ${inert(ask, 200)}`,
    ...callLines(row),
    row.story?.answer && `Answered: ${answerOf(row)}`,
    whyNoStory(row),
    ...(findings.length > 0 ? findings : [inert(summaryOf(row), 240)]),
    why
      ? findings.length > 0 && `No review: ${inert(why, 160)}`
      : row.verdict && `Reviewer: ${inert(verdictOf(row) ?? "", 80)}`,
    row.truth && `The reviewer says: ${inert(row.truth, 300)}`,
    ...doubtLines(row),
    inert(laterNotes(row).join(" "), 300),
    inert(correctionOf(row), 300),
    ...leadsOf(row).map(({ label, runId }) => `${label}: ${showCommand(runId)}`),
    // Not passed through `inert`: the address is the gateway's own, and the session key in it is encoded.
    row.link && `Conversation: ${row.link}`,
    row.linkNote,
  ]
    .filter(Boolean)
    .join("\n");
}
