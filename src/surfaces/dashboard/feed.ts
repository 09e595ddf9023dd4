import type { Dismissals } from "../../ledger/dismissals.ts";
import type { Ledger, RowFilter } from "../../ledger/ledger.ts";
import { fits, sumOf, type Traits } from "../../ledger/traits.ts";
import { DAY_MS } from "../../time.ts";
import { type ShownRow, withDismissals } from "../present/shown-row.ts";
import { sinceOf, TURNS } from "./period.ts";
import type { Query } from "./query.ts";

export const PAGE_ROWS = 20;

/** The filters that offer choices, each with the trait that it looks at. */
const FACETS = {
  status: "listedAs",
  findings: "findings",
  kind: "countingKinds",
  trigger: "trigger",
} as const satisfies Record<string, keyof Traits>;
export type Facet = keyof typeof FACETS;

export interface Feed {
  rows: ShownRow[];
  /** The page asked for, or the last one if there are fewer. */
  page: number;
  pages: number;
  total: number;
  /** How many rows each choice would show, with the other filters as they are. */
  choices: Record<Facet, Map<string, number>>;
}

export async function readFeed(
  ledger: Ledger,
  dismissals: Dismissals,
  query: Query,
  now: number,
): Promise<Feed> {
  const { session: sessionKey, agent: agentId, model: agentModel, job, like } = query;
  const day = query.day ? Date.parse(query.day) : undefined;
  const period =
    day === undefined
      ? { since: sinceOf(query.days, now) }
      : { since: day, until: day + DAY_MS - 1 };
  const filter: RowFilter = {
    ...period,
    sessionKey,
    agentId,
    agentModel,
    job,
    like,
    having: TURNS,
  };
  const facets = Object.keys(FACETS) as Facet[];
  const chosenBesides = (skipped?: Facet) =>
    Object.fromEntries(
      facets.filter((facet) => facet !== skipped).map((facet) => [FACETS[facet], query[facet]]),
    );
  const cells = await ledger.query("cells", filter);
  function choicesOf(facet: Facet): Map<string, number> {
    const counts = new Map<string, number>();
    for (const { traits, runs } of cells.filter((cell) =>
      fits(cell.traits, { having: chosenBesides(facet) }),
    )) {
      for (const value of [traits[FACETS[facet]] ?? []].flat())
        counts.set(value, (counts.get(value) ?? 0) + runs);
    }
    return counts;
  }
  const having = { ...TURNS, ...chosenBesides() };
  const total = sumOf(cells, "runs", (traits) => fits(traits, { having }));
  const pages = Math.max(1, Math.ceil(total / PAGE_ROWS));
  const page = Math.min(query.page, pages);
  const rows = await ledger.feed({
    ...filter,
    having,
    limit: PAGE_ROWS,
    offset: (page - 1) * PAGE_ROWS,
  });
  const choices = Object.fromEntries(
    facets.map((facet) => [facet, choicesOf(facet)]),
  ) as Feed["choices"];
  return { rows: rows.map((row) => withDismissals(row, dismissals)), page, pages, total, choices };
}
