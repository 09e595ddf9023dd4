import type { Dismissals } from "../../ledger/dismissals.ts";
import { standingIn } from "../../ledger/row.ts";
import type { Entry } from "../../ledger/segment.ts";
import { startOfDay } from "../present/figures.ts";
import { outcomeOf } from "../present/rows.ts";
import type { Group } from "./groups.ts";
import type { Query } from "./query.ts";

export const PAGE_ROWS = 20;

const FACETS = {
  status: ({ row }: Entry) => [outcomeOf(row)],
  findings: ({ row }: Entry, dismissals: Dismissals) =>
    standingIn(row).map(({ id }) => (dismissals.has(id) ? "dismissed" : "open")),
  kind: ({ row }: Entry) => standingIn(row).map(({ kind }) => kind),
  session: ({ row }: Entry) => [row.sessionKey],
};
export type Facet = keyof typeof FACETS;

export interface Feed {
  entries: Entry[];
  /** The page asked for, or the last one if there are fewer. */
  page: number;
  pages: number;
  total: number;
  /** The group that `like` names. */
  group: Group | undefined;
  /** How many rows each choice would show, with the other filters as they are. */
  choices: Record<Facet, Map<string, number>>;
}

export function selectFeed(
  entries: Entry[],
  groups: Group[],
  dismissals: Dismissals,
  query: Query,
): Feed {
  const { like } = query;
  const day = query.day && Date.parse(query.day);
  const group = like ? groups.find(({ findingIds }) => findingIds.has(like)) : undefined;
  const facets = Object.keys(FACETS) as Facet[];
  const choices: Feed["choices"] = {
    status: new Map(),
    findings: new Map(),
    kind: new Map(),
    session: new Map(),
  };
  const matching = entries.filter((entry) => {
    if (like && !group?.turns.has(entry)) return false;
    if (query.day && startOfDay(entry.at) !== day) return false;
    const valuesOf = (facet: Facet): string[] => FACETS[facet](entry, dismissals);
    const failed = facets.filter(
      (facet) => query[facet] && !valuesOf(facet).includes(query[facet]),
    );
    for (const facet of facets) {
      if (failed.some((other) => other !== facet)) continue;
      for (const value of new Set(valuesOf(facet))) {
        choices[facet].set(value, (choices[facet].get(value) ?? 0) + 1);
      }
    }
    return failed.length === 0;
  });
  const pages = Math.max(1, Math.ceil(matching.length / PAGE_ROWS));
  const page = Math.min(query.page, pages);
  const shown = matching.slice((page - 1) * PAGE_ROWS, page * PAGE_ROWS);
  return { entries: shown, page, pages, total: matching.length, group, choices };
}
