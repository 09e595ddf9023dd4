import * as z from "zod";
import { DOUBTFUL, OUTCOMES, SCORED } from "../../ledger/traits.ts";

export const PERIODS = ["7", "30", "90", "all"] as const;
const DEFAULTS = { days: "30", page: 1 } as const;
const MAX_VALUE_CHARS = 4_096;

const oneOf = <const Values extends readonly string[]>(values: Values) =>
  z.enum(values, `must be one of ${values.join(", ")}`);
const text = z.string().max(MAX_VALUE_CHARS, `must be at most ${MAX_VALUE_CHARS} characters`);
const date = z.iso.date("must be a date such as 2026-01-31");
const pageNumber = z
  .string()
  .regex(/^[1-9]\d{0,5}$/, "must be a whole number from 1 to 999999")
  .transform(Number);

export const Query = z.object({
  days: oneOf(PERIODS).default(DEFAULTS.days),
  status: oneOf([...OUTCOMES, DOUBTFUL]).optional(),
  findings: oneOf(["open", "dismissed"]).optional(),
  kind: text.optional(),
  session: text.optional(),
  agent: text.optional(),
  model: text.optional(),
  job: text.optional(),
  trigger: text.optional(),
  /** The rows behind one figure of a scorecard. */
  scored: oneOf(SCORED).optional(),
  day: date.optional(),
  /** The last day of the charts of all time. */
  chart: date.optional(),
  /** A finding's id: the turns of its group. */
  like: text.optional(),
  page: pageNumber.default(DEFAULTS.page),
  /** The page of the open promises, below the jobs. */
  promises: pageNumber.optional(),
  run: text.optional(),
  view: oneOf(["sessions", "jobs"]).optional(),
});
export type Query = z.infer<typeof Query>;

export const HOME: Query = DEFAULTS;

/**
 * A link that holds nothing but a query. It can lead only to this page, and does so under any
 * prefix that a proxy adds. The Control UI's frame allows no forms, so every control is such a link.
 */
export function linkTo(query: Query): string {
  const defaults: Record<string, unknown> = DEFAULTS;
  const pairs = Object.entries(query)
    .filter(([name, value]) => value !== undefined && value !== defaults[name])
    .map(([name, value]): [string, string] => [name, String(value)]);
  // An address with no query leads to the viewer's last place, so no link is left without one.
  return `?${new URLSearchParams(pairs.length > 0 ? pairs : { days: query.days })}`;
}

/** The feed with these changes, from its first page. */
export const feedLink = (query: Query, changes: Partial<Query> = {}): string =>
  `${linkTo({ ...query, run: undefined, view: undefined, page: 1, ...changes })}#turns`;

/** The same period with no filter. */
export const unfiltered = ({ days, chart }: Query): Query => ({ ...HOME, days, chart });
