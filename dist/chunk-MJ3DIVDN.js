import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  laterFaultsOf,
  nameOf,
  rangeOf,
  shareOf,
  trendOf
} from "./chunk-BT34SOFJ.js";
import {
  MAX_FEED_ROWS
} from "./chunk-YOR56VBB.js";
import {
  NoMatch
} from "./chunk-F2JGVHYA.js";
import {
  anyCostOf
} from "./chunk-X73GDRCV.js";
import {
  iso_exports
} from "./chunk-REROTT7O.js";
import {
  count,
  fromWallClock,
  spanOf,
  whole
} from "./chunk-GXPG7HD3.js";
import {
  clip,
  dotted
} from "./chunk-PM4MGTBD.js";
import {
  STATUS_FILTERS
} from "./chunk-3CUJD3UF.js";
import {
  ZodError
} from "./chunk-HMPYAY32.js";
import {
  describeIssue,
  messageOf
} from "./chunk-AHUGCJHV.js";

// src/surfaces/cli/failure.ts
var EXIT = { ok: 0, problems: 1, "not-found": 1, usage: 2, unavailable: 3, refused: 4 };
var Failure = class extends Error {
  type;
  constructor(type, message) {
    super(message);
    this.type = type;
  }
};
function asFailure(error) {
  if (error instanceof Failure) return error;
  if (error instanceof ZodError) return new Failure("usage", describeIssue(error));
  return new Failure(error instanceof NoMatch ? "not-found" : "unavailable", messageOf(error));
}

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

// src/surfaces/terminal/scores.ts
var SHOWN = 20;
var NAME_WIDTH = { least: 16, most: 36 };
var FIELDS = [
  [{ title: "TURNS", width: 7, isRight: true }, ({ turns }) => whole(turns)],
  [{ title: "FLAGGED", width: 7, isRight: true }, ({ flagged }) => whole(flagged)],
  [{ title: "SHARE", width: 5, isRight: true }, shareOf],
  [
    { title: "LATER", width: 5, isRight: true },
    ({ outcomes }) => outcomes ? whole(outcomes) : ""
  ],
  [{ title: "RANGE", width: 7 }, rangeOf],
  [{ title: "TREND", width: 8 }, trendOf],
  [{ title: "COMMONEST FAULT", width: 19 }, ({ commonest = "" }) => commonest]
];
function scoreLines(by, scores, screen) {
  if (scores.length === 0) return [];
  const shown = scores.slice(0, SHOWN);
  const costWidth = Math.max(8, ...shown.map((score) => anyCostOf(score).length));
  const cost = [{ title: "COST", width: costWidth, isRight: true }, anyCostOf];
  const fields = [...FIELDS, cost].filter(([, valueOf]) => shown.some((score) => valueOf(score)));
  const room = screen.roomBeside(fields.map(([column]) => column));
  const more = scores.length > SHOWN ? screen.prose([`And ${whole(scores.length - SHOWN)} more, in --json.`, "dim"]) : [];
  const nameCell = (score) => [
    nameOf(score, scores),
    score.flagged > 0 || score.outcomes ? "bold" : void 0
  ];
  const width = Math.min(room, NAME_WIDTH.most);
  const areAlikeOnceCut = () => new Set(shown.map((score) => clip(nameOf(score, scores), width))).size < shown.length;
  if (room < NAME_WIDTH.least || areAlikeOnceCut()) {
    const lines = shown.flatMap((score) => {
      const flagged = `${whole(score.flagged)} of ${count(score.turns, "turn")} flagged`;
      const facts = dotted(
        score.turns ? dotted(flagged, `${shareOf(score)} (${rangeOf(score)})`) : "no turn",
        laterFaultsOf(score),
        trendOf(score),
        score.commonest,
        anyCostOf(score)
      );
      return [...screen.prose(nameCell(score)), ...screen.prose(facts, "  ")];
    });
    return [...screen.prose([by.toUpperCase(), "dim"]), ...lines, ...more];
  }
  const columns = [{ title: by.toUpperCase(), width }, ...fields.map(([column]) => column)];
  return [
    screen.header(columns),
    ...shown.map(
      (score) => screen.row(columns, [nameCell(score), ...fields.map(([, valueOf]) => valueOf(score))])
    ),
    ...more
  ];
}

export {
  EXIT,
  Failure,
  asFailure,
  scoreLines,
  badOption,
  parseTime,
  whose,
  hoursSince,
  feedQuery
};
