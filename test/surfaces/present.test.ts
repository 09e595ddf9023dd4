import { expect, test } from "vitest";
import { ago, dollars, duration } from "../../src/surfaces/present/figures.ts";
import { NOON } from "../support/pipeline.ts";
import { stateOf } from "../../src/surfaces/present/state.ts";

test("a duration takes the unit that suits it", () => {
  const spans = [-5, 1_250, 45_000, 600_000, 5 * 3_600_000, 72 * 3_600_000];
  expect(spans.map(duration)).toEqual(["0.0 s", "1.3 s", "45 s", "10 min", "5 h", "3 days"]);
});

test("a time that is unknown or still to come is not given as an age", () => {
  const times = [NOON - 30_000, new Date(NOON - 600_000).toISOString(), 0, NOON + 3_600_000];
  expect(times.map((time) => ago(time, NOON))).toEqual([
    "just now",
    "10 min ago",
    "time unknown",
    "1 h from now",
  ]);
});

test("a small cost never reads as nothing", () => {
  expect([0, 0.00003, 0.0042, 1234.5].map((usd) => dollars(usd))).toEqual([
    "$0.00",
    "$0.00003",
    "$0.0042",
    "$1,234.50",
  ]);
});

test.each([
  [{}, "on"],
  [{ enabled: false, suspended: true }, "off"],
  [{ suspended: true, suspendReason: "lunch" }, "suspended (lunch)"],
  [{ breakerState: { state: "open" } }, "paused after failed reviews"],
])("the state %j reads %s", (status, words) => {
  expect(stateOf({ enabled: true, breakerState: { state: "closed" }, ...status })).toBe(words);
});
