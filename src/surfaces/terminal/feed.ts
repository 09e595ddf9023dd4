import { isLaterOutcome, isTurn, standingIn } from "../../ledger/row.ts";
import { openDoubts, shownStatus } from "../../ledger/traits.ts";
import { correctionTags } from "../present/corrections.ts";
import { phraseOf, WORTH_A_LOOK } from "../present/doubts.ts";
import { shortMoment } from "../present/figures.ts";
import { LATER, laterStatusOf } from "../present/later.ts";
import { actorOf, endingOf, shortRunId, stillOpenIn, whyUnreviewed } from "../present/rows.ts";
import type { ShownRow } from "../present/shown-row.ts";
import { clip, dotted } from "../present/text.ts";
import { type Cell, type Column, type Screen, statusCell } from "./screen.ts";

/** Below this width a row's summary gets lines of its own. */
const TABLE_WIDTH = 72;
const SESSION_FROM_WIDTH = 120;

const TIME = { title: "TIME", width: 12 };
const RUN = { title: "RUN", width: 8 };
const STATUS = { title: "STATUS", width: 9 };
const SESSION = { title: "SESSION", width: 28 };

/** What must not be missed comes first, since the end may be cut. */
function summaryOf(row: ShownRow): Cell {
  const { headline, ask } = row;
  const findings = standingIn(row);
  const why = whyUnreviewed(row);
  if (!isTurn(row) && !isLaterOutcome(row)) return [headline ?? why ?? "", "dim"];
  const [doubt] = openDoubts(row);
  const noted = (text = "", ...more: (string | false | undefined)[]) => {
    const notes = [
      isLaterOutcome(row) && LATER.toLowerCase(),
      endingOf(row),
      ...more,
      doubt && WORTH_A_LOOK.toLowerCase(),
    ].filter(Boolean);
    return notes.length > 0 ? `(${notes.join(", ")}) ${text}` : text;
  };
  if (findings.length === 0) {
    if (doubt) return [noted(dotted(phraseOf(doubt), why, ask)), "yellow"];
    if (why) return [noted(dotted(why, ask)), "dim"];
    return noted(headline ?? ask, row.findings.length > 0 && "check overruled");
  }
  const open = stillOpenIn(row);
  const text = noted(
    (open.length === findings.length && headline) || (open[0] ?? findings[0])?.claim,
    ...correctionTags(row),
    why && "no review",
    open.length > 1 && `${open.length} findings`,
    findings.every(({ dismissed }) => dismissed) && "dismissed",
  );
  return [text, open[0] ? undefined : "dim"];
}

function columnsFor(screen: Screen): Column[] {
  const fixed = [TIME, RUN, STATUS, ...(screen.width >= SESSION_FROM_WIDTH ? [SESSION] : [])];
  return [...fixed, { title: "SUMMARY", width: screen.roomBeside(fixed) }];
}

export const feedHeader = (screen: Screen): string[] =>
  screen.width < TABLE_WIDTH ? [] : [screen.header(columnsFor(screen))];

export function feedRow(row: ShownRow, screen: Screen, now: number, timeZone: string): string[] {
  const cells: Cell[] = [
    [shortMoment(Date.parse(row.ts), now, timeZone), "dim"],
    [shortRunId(row.parentRunId), "cyan"],
    statusCell(laterStatusOf(row) ?? shownStatus(row)),
  ];
  const summary = summaryOf(row);
  if (screen.width >= TABLE_WIDTH) {
    const columns = columnsFor(screen);
    if (columns.includes(SESSION)) cells.push(row.job ? actorOf(row) : row.sessionKey);
    return [screen.row(columns, [...cells, summary])];
  }
  const text = clip(typeof summary === "string" ? summary : summary[0], 2 * screen.width - 12);
  return [screen.row([TIME, RUN, STATUS], cells), ...(text ? screen.prose(text, "  ") : [])];
}
