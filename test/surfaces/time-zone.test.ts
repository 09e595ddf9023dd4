// Every day and time that is shown is the owner's.
import { expect, onTestFinished, test, vi } from "vitest";
import { runChatCommand } from "../../src/surfaces/chat/command.ts";
import { feed, show } from "../../src/surfaces/cli/commands.ts";
import { parseTime } from "../../src/surfaces/cli/options.ts";
import { METHODS } from "../../src/surfaces/methods.ts";
import { spanOf } from "../../src/calendar.ts";
import { tempDir } from "../support/temp-dir.ts";
import { openDashboard, rowOf } from "./dashboard/support.ts";
import { findingOf, openState } from "./support.ts";

const HOUR_MS = 3_600_000;
const LOS_ANGELES = "America/Los_Angeles";
const inZone = (zone) => ({ timeZone: () => zone, linkTo: () => undefined });

const DAYS = [
  [LOS_ANGELES, "2026-12-28", "2026-12-28T00:00-08:00", 24],
  [LOS_ANGELES, "2026-03-08", "2026-03-08T00:00-08:00", 23],
  [LOS_ANGELES, "2026-11-01", "2026-11-01T00:00-07:00", 25],
  ["Asia/Kathmandu", "2026-06-01", "2026-06-01T00:00+05:45", 24],
  ["America/St_Johns", "2026-03-08", "2026-03-08T00:00-03:30", 23],
  ["Australia/Lord_Howe", "2026-10-04", "2026-10-04T00:00+10:30", 23.5],
  ["Pacific/Kiritimati", "2026-01-01", "2026-01-01T00:00+14:00", 24],
  // Havana's clocks skip midnight in spring, and pass it twice in autumn.
  ["America/Havana", "2026-03-08", "2026-03-08T01:00-04:00", 23],
  ["America/Havana", "2026-11-01", "2026-11-01T00:00-04:00", 25],
];

test.each(DAYS)(
  "in %s, the bar, the list and the flags for %s cover that day",
  async (zone, date, start, hours) => {
    const since = Date.parse(start);
    const until = since + hours * HOUR_MS - 1;
    expect(spanOf(date, zone)).toEqual({ since, until });
    expect(["--since", "--until"].map((flag) => parseTime(flag, date, 0, zone))).toEqual([
      since,
      until,
    ]);

    const times = {
      before: since - 1,
      first: since,
      noon: since + 12 * HOUR_MS,
      last: until,
      after: until + 1,
    };
    const rows = Object.entries(times).map(([id, at]) => rowOf(id, {}, at));
    const { get } = openDashboard(tempDir(), rows, {
      hostInfo: inZone(zone),
      now: until + HOUR_MS,
    });
    const bars = (await get("?days=7")).links.filter(({ label }) => label.includes("Clean:"));
    expect(bars.map(({ label }) => label.at(-1))).toEqual(["1", "3", "1"]);
    expect(bars[1].href).toContain(`day=${date}`);
    expect((await get(bars[1].href)).runs).toEqual(["last", "noon", "first"]);
  },
);

test("in the evening, the charts end on the owner's today and the period begins at their midnight", async () => {
  const at = (iso) => rowOf(iso, {}, Date.parse(`${iso}-08:00`));
  const rows = ["2026-12-22T23:59", "2026-12-23T00:00", "2026-12-29T18:00"].map(at);
  const now = Date.parse("2026-12-29T18:19-08:00");
  const { get } = openDashboard(tempDir(), rows, { hostInfo: inZone(LOS_ANGELES), now });
  const page = await get("?days=7");
  expect(page.text).toMatch(/As of 18:19 PST.*23 Dec to 29 Dec 2026/);
  expect(page.turns.map(({ label }) => label.split(" main ")[1])).toEqual([
    "19 min ago",
    "23 Dec 00:00",
  ]);
});

test("a time in a flag is the owner's, unless it names a zone", () => {
  const parse = (value) => new Date(parseTime("--since", value, 0, LOS_ANGELES)).toISOString();
  expect(["2026-07-01 10:30", "2026-07-01 10:30Z", "2026-07-01T10:30+02:00"].map(parse)).toEqual([
    "2026-07-01T17:30:00.000Z",
    "2026-07-01T10:30:00.000Z",
    "2026-07-01T08:30:00.000Z",
  ]);
  expect(() => parse("2026-07-01 25:00")).toThrow("--since takes");
});

test("the terminal, chat and the tab give a turn the same day and time", async () => {
  const now = Date.parse("2026-12-29T18:19-08:00");
  vi.useFakeTimers({ now, toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const { add, cli, dir, files } = openState(tempDir(), {}, LOS_ANGELES);
  add("run-1", { ts: "2026-12-10T04:30Z", findings: [findingOf()] });
  const hostInfo = inZone(LOS_ANGELES);
  const service = { ...files(), hostInfo };
  const say = (args) =>
    runChatCommand(Promise.resolve(service), { args, sessionKey: "agent:main:main" });
  const { get } = openDashboard(dir, undefined, { hostInfo, now });
  const noGateway = { timeZone: LOS_ANGELES };
  const remote = { isOwn: false, request: (name, params) => METHODS[name].call(service, params) };

  for (const terminal of [noGateway, remote]) {
    const day = feed({ since: "2026-12-09", until: "2026-12-09" });
    expect((await cli(day, terminal)).stdout).toContain("9 Dec 20:30");
    expect((await cli(show("run-1"), terminal)).stdout).toContain("9 Dec 2026, 20:30 PST");
  }
  for (const list of [await say("findings"), await say("show"), (await get()).turns[0].label])
    expect(list).toContain("9 Dec 20:30");
  expect((await get("?run=run-1")).text).toContain("9 Dec 2026, 20:30 PST");
});
