import type { Dismissals } from "../../ledger/dismissals.ts";
import type { Ledger, RowFilter } from "../../ledger/ledger.ts";
import { fits, sumOf, type Traits } from "../../ledger/traits.ts";
import { spanOf } from "../../calendar.ts";
import { type ShownRow, withDismissals } from "../present/shown-row.ts";
import { type Clock, LISTED, sinceOf } from "./period.ts";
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
  /** Not all of the `total` are turns. */
  hasLater: boolean;
  /** How many rows each choice would show, with the other filters as they are. */
  choices: Record<Facet, Map<string, number>>;
}

const facets = Object.keys(FACETS) as Facet[];

/** The rows that pass the page's filters, except for the facets in `ignored`. */
export function filterOf(query: Query, clock: Clock, ignored: Facet[] = []): RowFilter {
  const { session: sessionKey, agent: agentId, model: agentModel, job, like, day } = query;
  const chosen = facets
    .filter((facet) => !ignored.includes(facet))
    .map((facet) => [FACETS[facet], query[facet]]);
  return {
    ...(day ? spanOf(day, clock.timeZone) : { since: sinceOf(query.days, clock) }),
    sessionKey,
    agentId,
    agentModel,
    job,
    like,
    having: { ...LISTED, scoredIn: query.scored, ...Object.fromEntries(chosen) },
  };
}

export async function readFeed(
  ledger: Ledger,
  dismissals: Dismissals,
  query: Query,
  clock: Clock,
): Promise<Feed> {
  const cells = await ledger.query("cells", filterOf(query, clock, facets));
  function choicesOf(facet: Facet): Map<string, number> {
    const counts = new Map<string, number>();
    const others = filterOf(query, clock, [facet]);
    for (const { traits, runs } of cells.filter((cell) => fits(cell.traits, others))) {
      for (const value of [traits[FACETS[facet]] ?? []].flat())
        counts.set(value, (counts.get(value) ?? 0) + runs);
    }
    return counts;
  }
  const filter = filterOf(query, clock);
  const total = sumOf(cells, "runs", (traits) => fits(traits, filter));
  const pages = Math.max(1, Math.ceil(total / PAGE_ROWS));
  const page = Math.min(query.page, pages);
  const rows = await ledger.feed({
    ...filter,
    limit: PAGE_ROWS,
    offset: (page - 1) * PAGE_ROWS,
  });
  const choices = Object.fromEntries(
    facets.map((facet) => [facet, choicesOf(facet)]),
  ) as Feed["choices"];
  const hasLater = cells.some(({ traits }) => traits.isLater && fits(traits, filter));
  return {
    rows: rows.map((row) => withDismissals(row, dismissals)),
    page,
    pages,
    total,
    hasLater,
    choices,
  };
}
