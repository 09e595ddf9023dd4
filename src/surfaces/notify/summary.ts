// The daily or weekly summary: when one is due, and what it says.
import { addDays, dateOf, startOf, toWallClock } from "../../calendar.ts";
import { type Dismissals, dismissalsOrNone } from "../../ledger/dismissals.ts";
import type { Ledger } from "../../ledger/ledger.ts";
import type { Row } from "../../ledger/row.ts";
import { readSpend, spendIn } from "../../ledger/spend.ts";
import { type Cell, measuresOf, sumOf, traitsOf } from "../../ledger/traits.ts";
import { inert } from "../chat/text.ts";
import { count, shortDay, whole } from "../present/figures.ts";
import { countingIn, labelOf, stillOpenIn } from "../present/rows.ts";
import { withDismissals } from "../present/shown-row.ts";
import { spendOf } from "../present/spend.ts";
import { dotted } from "../present/text.ts";
import type { Informed } from "./memory.ts";

/** The hours of the owner's day in which a summary may be sent. */
const CIVIL = { from: 9, to: 21 };

export interface SummarySources {
  every: "weekly" | "daily" | "off";
  ledger: Ledger;
  /** Set if the recipient hears of only some turns. */
  isWanted?: (row: Row) => boolean;
  now: number;
  timeZone: string;
}

type Span = { since: number; until: number };

/** The index cannot tell whose subagent a turn was, so for a recipient of only some turns the rows are read. */
async function readTotals({ ledger, isWanted }: SummarySources, span: Span, all: Dismissals) {
  const cells: Cell[] = isWanted ? [] : await ledger.query("cells", span);
  if (!isWanted) return { cells, spend: await readSpend(ledger, span) };
  for await (const row of ledger.rows(span))
    if (isWanted(row))
      cells.push({ ...measuresOf(row, all, 1), traits: traitsOf(row, all), last: 0 });
  return { cells, spend: spendIn(cells) };
}

/** The cause of each finding that counts, and how many of them are still open. */
async function readFaults({ ledger, isWanted }: SummarySources, span: Span, all: Dismissals) {
  const faults = { causes: [] as string[], open: 0 };
  for (const scoredIn of ["flagged", "outcomes"]) {
    for await (const stored of ledger.rows({ ...span, having: { scoredIn } })) {
      if (isWanted && !isWanted(stored)) continue;
      const row = withDismissals(stored, all);
      faults.causes.push(...countingIn(row).map(labelOf));
      faults.open += stillOpenIn(row).length;
    }
  }
  return faults;
}

/** Of the days from `first` to just before `end`. Undefined if they had no turn. */
async function summaryOf(sources: SummarySources, first: string, end: string) {
  const { every, ledger, timeZone } = sources;
  const span = { since: startOf(first, timeZone), until: startOf(end, timeZone) - 1 };
  const dismissals = await dismissalsOrNone(ledger.dir);
  const { cells, spend } = await readTotals(sources, span, dismissals);
  const turns = sumOf(cells, "runs", ({ isTurn }) => isTurn);
  if (turns === 0) return undefined;
  const unreviewed = sumOf(cells, "runs", ({ isTurn, isReviewed }) => isTurn && !isReviewed);
  const unproven = sumOf(cells, "runs", ({ outcome }) => outcome === "unproven");
  const { causes, open } = await readFaults(sources, span, dismissals);
  const byCause = Map.groupBy(causes.sort(), (cause) => cause);
  const [commonest] = [...byCause].sort(([, a], [, b]) => b.length - a.length);
  const last = every === "weekly" ? ` to ${shortDay(addDays(end, -1))}` : "";
  return [
    `Fractal: summary of ${shortDay(first)}${last}`,
    dotted(
      count(turns, "turn"),
      `${whole(turns - unreviewed)} reviewed`,
      unproven > 0 && `${whole(unproven)} with an objection that was not proven`,
    ),
    unreviewed > 0 && `Not reviewed: ${count(unreviewed, "turn")}. That is not a pass.`,
    dotted(
      count(causes.length, "finding"),
      causes.length > 0 && `${whole(open)} still open`,
      count(byCause.get("broken-promise")?.length ?? 0, "broken promise"),
    ),
    commonest && `Commonest cause: ${inert(commonest[0], 30)} (${whole(commonest[1].length)})`,
    `Spend: ${spendOf(spend)}`,
    open > 0 && "See: /fractal inbox",
  ]
    .filter(Boolean)
    .join("\n");
}

/** The summary of the last whole day, or week from Monday, if it is due. It notes in `informed` that it is done. */
export async function summaryNotice(informed: Informed, sources: SummarySources) {
  const { every, now, timeZone } = sources;
  const today = dateOf(now, timeZone);
  const { summedUpTo } = informed;
  if (every === "off") return void (informed.summedUpTo = undefined);
  // A new recipient waits for a period to end. So does one whose clock was set back further than time zones differ.
  if (!summedUpTo || summedUpTo > addDays(today, 2)) return void (informed.summedUpTo = today);
  const wallClock = new Date(toWallClock(now, timeZone));
  const hour = wallClock.getUTCHours();
  const end = every === "daily" ? today : addDays(today, -((wallClock.getUTCDay() + 6) % 7));
  if (end <= summedUpTo || hour < CIVIL.from || hour >= CIVIL.to) return undefined;
  const text = await summaryOf(sources, addDays(end, every === "daily" ? -1 : -7), end);
  informed.summedUpTo = end;
  return text;
}
