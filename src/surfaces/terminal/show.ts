import { type Doubt, isLaterOutcome, totalTokens } from "../../ledger/row.ts";
import { isByCheck } from "../../ledger/same-finding.ts";
import { openDoubts, shownStatus } from "../../ledger/traits.ts";
import { TURN_PATH } from "../../turn/turn.ts";
import { correctionOf } from "../present/corrections.ts";
import { BOTH_WAYS } from "../present/dismissing.ts";
import { phraseOf, UNCONFIRMED, WORTH_A_LOOK } from "../present/doubts.ts";
import { ago, count, duration, moment } from "../present/figures.ts";
import { LATER, laterNotes, laterStatusOf, leadsOf } from "../present/later.ts";
import { policyLines } from "../present/policy.ts";
import {
  endingOf,
  finderOf,
  stillOpenIn,
  verdictOf,
  whyPartial,
  whyUnreviewed,
} from "../present/rows.ts";
import type { ShownFinding, ShownRow } from "../present/shown-row.ts";
import { dotted } from "../present/text.ts";
import { shellWord } from "../problem.ts";
import { costOfRow } from "../present/spend.ts";
import { blocks, type Screen, statusCell } from "./screen.ts";
import { quoted, storyBlocks } from "./story.ts";

const INDENT = "   ";

function costOf(row: ShownRow): string {
  const { usage, usageEstimated, timeToDockMs } = row;
  return dotted(
    usage && `${usageEstimated ? "about " : ""}${count(totalTokens(usage), "token")}`,
    costOfRow(row),
    timeToDockMs !== undefined && duration(timeToDockMs),
  );
}

function findingLines(
  finding: ShownFinding,
  index: number,
  row: ShownRow,
  screen: Screen,
): string[] {
  const { kind, path, quote, said, rule, overruled, fixHint, recurrenceCount, dismissed } = finding;
  const isInTurn = path === TURN_PATH;
  const about = dotted(
    finding.id,
    kind,
    isByCheck(finding) ? `check ${finding.check}` : `from ${finderOf(finding)}`,
    finding.support,
    finding.revised && "on the answer that was sent back",
    // Shown only for a file: in old rows, the count for a turn lumps together all findings of one kind.
    !isInTurn &&
      recurrenceCount &&
      `${count(recurrenceCount, "earlier turn")} with this kind and file`,
  );
  const note = dismissed?.note ? `: ${dismissed.note}` : ".";
  return [
    ...screen.prose([finding.claim, "bold"], `${index + 1}. `.padEnd(INDENT.length)),
    ...screen.prose([about, "dim"], INDENT),
    ...(overruled
      ? screen.prose([`Overruled by the reviewer: ${overruled}`, "yellow"], INDENT)
      : []),
    ...(rule ? screen.prose(`The rule: ${rule}`, INDENT) : []),
    ...(said && said !== quote ? screen.prose(`It said: ${said}`, INDENT) : []),
    ...(path && !isLaterOutcome(row)
      ? screen.prose(`In ${isInTurn ? "the turn" : path}:`, INDENT)
      : []),
    ...quoted(quote, screen),
    ...(fixHint && !overruled ? screen.prose(`Fix: ${fixHint}`, INDENT) : []),
    ...(dismissed ? screen.prose([`Dismissed as ${dismissed.as}${note}`, "yellow"], INDENT) : []),
    ...(dismissed
      ? [screen.command(`openclaw fractal dismiss ${shellWord(finding.id)} --undo`, INDENT)]
      : []),
  ];
}

const doubtLines = (doubt: Doubt, screen: Screen): string[] => [
  ...screen.prose(`${phraseOf(doubt)} (${doubt.check})`, " ? "),
  ...(doubt.said ? screen.prose(`It said: ${doubt.said}`, INDENT) : []),
  ...(doubt.quote && doubt.quote !== doubt.said ? quoted(doubt.quote, screen) : []),
];

export function showLines(row: ShownRow, screen: Screen, now: number, timeZone: string): string[] {
  const why = whyUnreviewed(row);
  const dropped = row.abstainedFindings;
  const [open] = stillOpenIn(row);
  const doubts = openDoubts(row).flatMap((doubt) => doubtLines(doubt, screen));
  return blocks(
    screen.fields([
      [isLaterOutcome(row) ? LATER : "Run", row.parentRunId],
      ["When", `${moment(Date.parse(row.ts), timeZone)} (${ago(row.ts, now)})`],
      ["Session", dotted(row.sessionKey, row.trigger !== "user" && row.trigger)],
      ["Agent", dotted(row.agentId, row.agentModel)],
      ["Job", row.job?.name],
      ["Policy", dotted(...policyLines(row))],
      ["Ask", row.story?.ask ?? row.ask],
      ["Ending", endingOf(row)],
      ["Record", row.partial && [`Partial: ${whyPartial(row)}`, "yellow"]],
    ]),
    ...storyBlocks(row, screen),
    screen.fields([
      ["Status", statusCell(laterStatusOf(row) ?? shownStatus(row))],
      ["Summary", !why && row.headline],
      ["Note", laterNotes(row).join(" ")],
      ["Reviewer", why ? [`No review: ${why}`, "yellow"] : verdictOf(row)],
      ["Truth", row.truth],
      ["Action", correctionOf(row)],
      ["Reasons", row.reasoning],
      [
        "Dropped",
        Boolean(dropped) && `${count(dropped ?? 0, "finding")} whose evidence did not hold`,
      ],
      ["Model", dotted(row.model, row.reviewer, row.reviewerReason)],
      ["Cost", costOf(row)],
    ]),
    ...row.findings.map((finding, index) => findingLines(finding, index, row, screen)),
    doubts.length > 0
      ? [...screen.prose([`${WORTH_A_LOOK}. ${UNCONFIRMED}`, "yellow"]), ...doubts]
      : [],
    leadsOf(row).flatMap(({ label, runId }) => [
      ...screen.prose([`${label}:`, "dim"]),
      screen.command(`openclaw fractal show ${shellWord(runId)}`, "  "),
    ]),
    row.link ? [...screen.prose(["The conversation:", "dim"]), screen.command(row.link, "  ")] : [],
    row.linkNote ? screen.prose([row.linkNote, "dim"]) : [],
    open
      ? [
          ...screen.prose([`To dismiss a finding as ${BOTH_WAYS}:`, "dim"]),
          screen.command(`openclaw fractal dismiss ${shellWord(open.id)} --as wrong`, "  "),
        ]
      : [],
  );
}
