import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { readConfig } from "../../src/config/read-config.ts";
import { unpricedReviewers } from "../../src/host/unpriced.ts";
import { doctor, status } from "../../src/surfaces/cli/commands.ts";
import { DAY_MS, HOUR_MS } from "../../src/time.ts";
import { cleanReview, DOUBT, evidenceOf, openPipeline, storedRows } from "../support/pipeline.ts";
import { tempDir } from "../support/temp-dir.ts";
import { openState } from "../surfaces/support.ts";

/** February begins in Auckland while it is still January in UTC. */
const ZONE = "Pacific/Auckland";
const FEBRUARY = Date.parse("2026-02-01T00:00+13:00");
const CONTENT = { harmless: { risky: false }, risky: {}, doubtful: { doubts: [DOUBT] } };

const open = (dir, clock, costUsd, config = { monthlyBudgetUsd: 5 }) =>
  openPipeline(dir, {
    config,
    clock,
    timeZone: () => ZONE,
    reviewer: async () => ({ ...cleanReview(), model: "local/main", costUsd }),
  });
const monthOf = ({ pipeline }) => pipeline.spending.status().monthlyBudget;

/** Every six hours of February, one turn of each of `kinds`. Each day has a new process. */
async function playMonth(kinds, costUsd) {
  const dir = tempDir();
  const clock = { now: FEBRUARY };
  for (let day = 0; day < 28; day++) {
    const { pipeline, play } = open(dir, clock, costUsd);
    for (const hour of [0, 6, 12, 18]) {
      clock.now = FEBRUARY + day * DAY_MS + hour * HOUR_MS;
      for (const kind of kinds) await play(`${kind} ${day} ${hour}`, CONTENT[kind]);
    }
    await pipeline.stop();
  }
  const rows = storedRows(dir);
  const reviewed = (kind, fromDay = 0) =>
    rows.filter(({ parentRunId, status }) => {
      const [own, day] = parentRunId.split(" ");
      return own === kind && day >= fromDay && status === "clean";
    }).length;
  return { dir, clock, reviewed, usd: rows.reduce((sum, row) => sum + (row.costUsd ?? 0), 0) };
}

test("a month that wants twice its budget stays within it, and its doubtful turns are reviewed to the end", async () => {
  const { dir, clock, reviewed, usd } = await playMonth(Object.keys(CONTENT), 0.03);
  expect(usd).toBeGreaterThan(4);
  expect(usd).toBeLessThanOrEqual(5);
  expect(reviewed("doubtful")).toBe(112);
  expect(reviewed("harmless")).toBeLessThan(reviewed("risky"));

  clock.now = FEBRUARY + 28 * DAY_MS;
  expect(monthOf(open(dir, clock, 0.03))).toEqual({ usd: 5, usedUsd: 0, paysFor: "harmless" });
});

test("doubtful turns alone cannot use up the month before its last week", async () => {
  const { reviewed, usd } = await playMonth(["doubtful"], 0.2);
  expect(usd).toBeLessThanOrEqual(5.000001);
  expect(reviewed("doubtful", 21)).toBeGreaterThanOrEqual(4);
});

test("what was spent before the budget was set counts, even if spend.json is lost, and the rest is still spread", async () => {
  const dir = tempDir();
  const clock = { now: FEBRUARY + DAY_MS };
  await open(dir, clock, 4, {}).play("before");
  expect(monthOf(open(dir, clock, 0))).toMatchObject({ usedUsd: 4, paysFor: "harmless" });
  fs.rmSync(path.join(dir, "spend.json"));
  const after = open(dir, clock, 0.2);
  await after.pipeline.catchUpOnSpend();
  expect((await after.play("first")).status).toBe("clean");
  expect((await after.play("second", CONTENT.doubtful)).skipReason).toBe("quota");
  expect(monthOf(after).usedUsd).toBeCloseTo(4.2);
  expect(after.pipeline.spending.admitCorrection()).toBeUndefined();
});

test("corrections and reviews on request count, and the latter leave the last tenth", async () => {
  const opened = open(tempDir(), { now: FEBRUARY }, 2.2);
  const { pipeline } = opened;
  pipeline.spending.charge("revision", { tokens: 10, costUsd: 0.1 });
  const ask = () => pipeline.reviewOnRequest({ purpose: "audit", evidence: evidenceOf("Hi.") });
  const outcomes = [await ask(), await ask(), await ask()];
  expect(outcomes.map((it) => it.skipReason ?? it.status)).toEqual(["clean", "clean", "quota"]);
  expect(monthOf(opened).usedUsd).toBeCloseTo(4.5);
});

test("after an audit in mid-month, doubtful turns are reviewed at once and on every day", async () => {
  const [dir, clock] = [tempDir(), { now: FEBRUARY + 14 * DAY_MS }];
  await open(dir, clock, 1.7).play("earlier");
  await open(dir, clock, 2.7).pipeline.reviewOnRequest({
    purpose: "audit",
    evidence: evidenceOf("Hi."),
  });
  const { pipeline, play } = open(dir, clock, 0.03);
  Object.assign(pipeline.spending.month.record, { pacedCalls: 50 });
  for (let day = 14; day < 28; day++, clock.now += DAY_MS)
    expect((await play(`day ${day}`, CONTENT.doubtful)).status).toBe("clean");
});

test("a model with no price is never free, and doctor and status say so", async () => {
  const dir = tempDir();
  const config = { monthlyBudgetUsd: 0.015 };
  const { play } = open(dir, { now: Date.now() }, undefined, config);
  const rows = [await play("a", CONTENT.doubtful), await play("b", CONTENT.doubtful)];
  expect(rows.map((row) => row.skipReason)).toEqual([undefined, "quota"]);
  const state = openState(dir, config, ZONE);
  const { problems } = await state.json(doctor);
  expect(problems.find(({ code }) => code === "unpriced-model").message).toContain("local/main");
  expect(problems.find(({ code }) => code === "budget-spent").fix).toContain("monthlyBudgetUsd");
  expect((await state.cli(status, { width: 300 })).stdout).toContain("$0.01 of $0.015 used");
  const unlimited = await openState(dir).json(doctor);
  expect(unlimited.problems.map(({ code }) => code)).not.toContain("unpriced-model");
});

test("a reviewer that the config lists with no price is named before it has reviewed", () => {
  const models = [{ id: "paid", cost: { input: 1, output: 2 } }, { id: "bare" }, { id: "unused" }];
  const host = {
    agents: { defaults: { model: "own/bare" } },
    models: { providers: { own: { models } } },
  };
  const fixes = (settings) => unpricedReviewers(host, readConfig(settings)).map(({ fix }) => fix);
  expect(fixes({ monthlyBudgetUsd: 5 })).toEqual([
    expect.stringContaining("models.providers.own.models[1].cost"),
  ]);
  expect(fixes({ monthlyBudgetUsd: 5, triageModel: "own/paid" })).toEqual([]);
  expect(fixes({})).toEqual([]);
});
