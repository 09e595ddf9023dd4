import * as z from "zod";
import { STATUS_FILTERS } from "../../ledger/traits.ts";
import { MAX_FEED_ROWS } from "../methods.ts";
import { fromWallClock, spanOf } from "../../calendar.ts";
import { Failure } from "./failure.ts";

const OLDER_STATUSES = ["pending", "acted", "proposed", "applied", "dismissed"];
const UNIT_MS = { s: 1_000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };
const SPAN = /^(\d+(?:\.\d+)?) ?(s|m|h|d|w)$/;
const DATE_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:\d\d)?)?$/;

export const badOption = (flag: string, value: string | undefined, expected: string): Failure =>
  new Failure(
    "usage",
    `${flag} takes ${expected}${value === undefined ? "" : `, not "${value}"`}.`,
  );

/** A span back from now, or a date and time, in `timeZone` unless it names its own. A bare date is a whole day. */
export function parseTime(
  flag: "--since" | "--until",
  value: string,
  now: number,
  timeZone: string,
): number {
  const [, amount, unit] = SPAN.exec(value.trim()) ?? [];
  if (unit) return now - Number(amount) * UNIT_MS[unit as keyof typeof UNIT_MS];
  const [, date = "", time, offset] = DATE_TIME.exec(value.trim()) ?? [];
  const at = Date.parse(`${date}T${time ?? "00:00"}${offset ?? "Z"}`);
  // `Date.parse` alone would take 30 February for a day in March.
  if (z.iso.date().safeParse(date).success && !Number.isNaN(at)) {
    if (!time) return spanOf(date, timeZone)[flag === "--since" ? "since" : "until"];
    return offset ? at : fromWallClock(at, timeZone);
  }
  throw badOption(
    flag,
    value,
    'a span such as 30m, 2h or 7d, or a date such as 2026-01-31 or "2026-01-31 14:00"',
  );
}

export interface FeedOptions {
  status?: string;
  session?: string;
  kind?: string;
  agent?: string;
  model?: string;
  trigger?: string;
  job?: string;
  since?: string;
  until?: string;
  limit?: string;
  follow?: boolean;
}

export const whose = ({ agent, model, trigger, job }: FeedOptions) => ({
  agentId: agent?.toLowerCase(),
  agentModel: model,
  trigger: trigger?.toLowerCase(),
  job,
});

export function hoursSince(since: string, now: number, timeZone: string): number {
  const hours = (now - parseTime("--since", since, now, timeZone)) / 3_600_000;
  if (hours <= 0) throw badOption("--since", since, "a time in the past");
  return hours;
}

export function feedQuery(options: FeedOptions, now: number, timeZone: string) {
  const { session, kind, limit = "20" } = options;
  const status = options.status?.toLowerCase();
  if (status !== undefined && ![...STATUS_FILTERS, ...OLDER_STATUSES].includes(status)) {
    throw badOption("--status", options.status, `one of ${STATUS_FILTERS.join(", ")}`);
  }
  if (!/^[1-9]\d*$/.test(limit) || Number(limit) > MAX_FEED_ROWS) {
    throw badOption("--limit", limit, `a whole number from 1 to ${MAX_FEED_ROWS}`);
  }
  const since =
    options.since === undefined ? undefined : parseTime("--since", options.since, now, timeZone);
  const until =
    options.until === undefined ? undefined : parseTime("--until", options.until, now, timeZone);
  if ((since ?? -Infinity) > (until ?? Infinity)) {
    throw new Failure("usage", "--since must be earlier than --until.");
  }
  if (options.follow && until !== undefined) {
    throw new Failure("usage", "--follow waits for new rows, so it cannot go with --until.");
  }
  return {
    status,
    sessionKey: session,
    kind,
    ...whose(options),
    since,
    until,
    limit: Number(limit),
  };
}

export type FeedQuery = ReturnType<typeof feedQuery>;
