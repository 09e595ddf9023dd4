// The open findings of every conversation, for the owner.
import { dismissalsOrNone } from "../../ledger/dismissals.ts";
import type { Ledger } from "../../ledger/ledger.ts";
import type { Finding } from "../../ledger/row.ts";
import { openIn, sumOf } from "../../ledger/traits.ts";
import { count, when, whole } from "../present/figures.ts";
import { gravityOf } from "../present/gravity.ts";
import { actorOf, labelOf } from "../present/rows.ts";
import { dotted } from "../present/text.ts";
import { inert } from "./text.ts";

const PAGE = 5;

/** One page, the worst first, and among equals the newest. A page that is not there gives the nearest. */
export async function describeInbox(ledger: Ledger, asked: number, now: number, timeZone: string) {
  const dismissals = await dismissalsOrNone(ledger.dir);
  const open: { finding: Finding; ts: string; actor: string }[] = [];
  for await (const row of ledger.rows({ having: { findings: "open" } }))
    for (const finding of openIn(row, ({ id }) => dismissals.has(id)))
      open.push({ finding, ts: row.ts, actor: actorOf(row) });
  if (open.length === 0)
    return "No open findings in any conversation. A turn with no review may still have a fault.";
  const pages = Math.ceil(open.length / PAGE);
  const page = Math.min(pages, Math.max(1, Math.floor(asked) || 1));
  const items = open
    .sort((a, b) => gravityOf(b.finding) - gravityOf(a.finding))
    .slice((page - 1) * PAGE, page * PAGE)
    .flatMap(({ finding, ts, actor }) => [
      `• ${inert(labelOf(finding), 30)}${finding.hard ? ", hard" : ""}: ${inert(finding.claim, 160)}`,
      `(${dotted(inert(actor, 50), when(ts, now, timeZone))}) /fractal dismiss ${inert(finding.id, 40)} handled`,
    ]);
  const left = open.length - page * PAGE;
  return [
    `${count(open.length, "open finding")}, worst first${pages > 1 ? ` (page ${page} of ${pages})` : ""}:`,
    ...items,
    "If one is mistaken, write wrong in place of handled. For its story: /fractal show ID",
    ...(left > 0 ? [`And ${whole(left)} more: /fractal inbox ${page + 1}`] : []),
  ].join("\n");
}

/** A line that counts what other conversations have open, and quotes none of it. Empty if they have none. */
export async function openElsewhere(ledger: Ledger, sessionKey?: string): Promise<string> {
  const openUnder = async (key?: string) =>
    sumOf(await ledger.query("cells", { sessionKey: key, having: { findings: "open" } }), "open");
  const here = sessionKey ? await openUnder(sessionKey) : 0;
  const others = (await openUnder()) - here;
  return others > 0 ? `\nOpen elsewhere: ${count(others, "finding")}. See: /fractal inbox` : "";
}
