import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  Failure
} from "./chunk-7V7JAKIV.js";
import {
  MAX_FEED_ROWS
} from "./chunk-5376W6XI.js";
import {
  iso_exports
} from "./chunk-YYR2LWL7.js";
import {
  fromWallClock,
  spanOf
} from "./chunk-HKTUJFLL.js";
import {
  STATUS_FILTERS
} from "./chunk-3MIAZ45A.js";

// src/surfaces/cli/options.ts
var OLDER_STATUSES = ["pending", "acted", "proposed", "applied", "dismissed"];
var UNIT_MS = { s: 1e3, m: 6e4, h: 36e5, d: 864e5, w: 6048e5 };
var SPAN = /^(\d+(?:\.\d+)?) ?(s|m|h|d|w)$/;
var DATE_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:\d\d)?)?$/;
var badOption = (flag, value, expected) => new Failure(
  "usage",
  `${flag} takes ${expected}${value === void 0 ? "" : `, not "${value}"`}.`
);
function parseTime(flag, value, now, timeZone) {
  const [, amount, unit] = SPAN.exec(value.trim()) ?? [];
  if (unit) return now - Number(amount) * UNIT_MS[unit];
  const [, date = "", time, offset] = DATE_TIME.exec(value.trim()) ?? [];
  const at = Date.parse(`${date}T${time ?? "00:00"}${offset ?? "Z"}`);
  if (iso_exports.date().safeParse(date).success && !Number.isNaN(at)) {
    if (!time) return spanOf(date, timeZone)[flag === "--since" ? "since" : "until"];
    return offset ? at : fromWallClock(at, timeZone);
  }
  throw badOption(
    flag,
    value,
    'a span such as 30m, 2h or 7d, or a date such as 2026-01-31 or "2026-01-31 14:00"'
  );
}
var whose = ({ agent, model, trigger, job }) => ({
  agentId: agent?.toLowerCase(),
  agentModel: model,
  trigger: trigger?.toLowerCase(),
  job
});
function hoursSince(since, now, timeZone) {
  const hours = (now - parseTime("--since", since, now, timeZone)) / 36e5;
  if (hours <= 0) throw badOption("--since", since, "a time in the past");
  return hours;
}
function feedQuery(options, now, timeZone) {
  const { session, kind, limit = "20" } = options;
  const status = options.status?.toLowerCase();
  if (status !== void 0 && ![...STATUS_FILTERS, ...OLDER_STATUSES].includes(status)) {
    throw badOption("--status", options.status, `one of ${STATUS_FILTERS.join(", ")}`);
  }
  if (!/^[1-9]\d*$/.test(limit) || Number(limit) > MAX_FEED_ROWS) {
    throw badOption("--limit", limit, `a whole number from 1 to ${MAX_FEED_ROWS}`);
  }
  const since = options.since === void 0 ? void 0 : parseTime("--since", options.since, now, timeZone);
  const until = options.until === void 0 ? void 0 : parseTime("--until", options.until, now, timeZone);
  if ((since ?? -Infinity) > (until ?? Infinity)) {
    throw new Failure("usage", "--since must be earlier than --until.");
  }
  if (options.follow && until !== void 0) {
    throw new Failure("usage", "--follow waits for new rows, so it cannot go with --until.");
  }
  return {
    status,
    sessionKey: session,
    kind,
    ...whose(options),
    since,
    until,
    limit: Number(limit)
  };
}

export {
  badOption,
  parseTime,
  whose,
  hoursSince,
  feedQuery
};
