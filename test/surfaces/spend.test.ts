import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { Ledger } from "../../src/ledger/ledger.ts";
import { readSpend, recordOtherCall } from "../../src/ledger/spend.ts";
import { scorecard, show, stats, status } from "../../src/surfaces/cli/commands.ts";
import { NOON } from "../support/pipeline.ts";
import { tempDir } from "../support/temp-dir.ts";
import { DAY_MS, openDashboard, rowOf } from "./dashboard/support.ts";
import { openState } from "./support.ts";

const usage = { input: 900, output: 100 };

test("an unknown price is never shown as zero, and no period changes the unit", async () => {
  const { get } = openDashboard(tempDir(), [
    rowOf("priced", { usage, costUsd: 0.25, agentId: "old" }, NOON - 20 * DAY_MS),
    rowOf("unpriced", { usage, agentId: "new" }),
  ]);
  const [week, month] = [(await get("?days=7")).text, (await get("?days=30")).text];
  const unknown = "price unknown 1 review 1,000 tokens";
  for (const text of [week, month])
    expect(text).toContain(`Today ${unknown} This month ${unknown}`);
  for (const text of [week, month]) expect(text).toContain("Spend per day");
  expect(week).toContain("What reviews cost: price unknown");
  expect(week).toContain(`Spend ${unknown}`);
  expect(month).toContain("Spend $0.25 + 1K tokens unpriced 2 reviews 2,000 tokens");
  expect(month).toMatch(/ new 1 0% \(0\) [^$]*price unknown/);
  expect((await get("?run=unpriced")).text).toContain("Cost price unknown");
});

test("the terminal says what is unpriced, and marks an estimate", async () => {
  const { add, cli } = openState(tempDir());
  add("estimated", { usage, usageEstimated: true, costUsd: 0.25 });
  add("unpriced", { usage, costUsd: 0 });
  const print = async (command) => (await cli(command, { width: 140 })).stdout;
  for (const command of [status, stats({}), scorecard({})])
    expect(await print(command)).toContain("about $0.25 + 1K tokens unpriced");
  expect(await print(show("estimated"))).toContain("about 1,000 tokens · about $0.25");
  expect(await print(show("unpriced"))).toContain("1,000 tokens · price unknown");
});

test("the status shows a daily budget that is not spent yet", async () => {
  const print = async (settings) =>
    (await openState(tempDir(), settings).cli(status, { width: 140 })).stdout;
  expect(await print({ dailyTokenBudget: 200_000 })).toContain("0 of 200,000 tokens used");
  expect(await print({})).not.toContain("tokens used");
});

test("other calls count by their time, and only for the whole ledger", async () => {
  const dir = tempDir();
  const call = { at: NOON, purpose: "revision", tokens: 10 };
  recordOtherCall(dir, { ...call, at: NOON - 1, costUsd: 4 });
  recordOtherCall(dir, { ...call, costUsd: 1 });
  recordOtherCall(dir, { ...call, isEstimate: true });
  const ledger = new Ledger(dir);
  expect(await readSpend(ledger, { since: NOON })).toEqual({
    reviews: 0,
    otherCalls: 2,
    tokens: 20,
    costUsd: 1,
    unpricedTokens: 10,
    isEstimate: true,
  });
  expect((await readSpend(ledger, { agentId: "main" })).tokens).toBe(0);
  expect((await readSpend(ledger.limitedTo(new Map()), {})).tokens).toBe(0);
});

test("a file of other calls that an editor saved, or a crash tore, loses no whole line", async () => {
  const dir = tempDir();
  const line = JSON.stringify({ v: 1, at: NOON, purpose: "revision", tokens: 10, costUsd: 1 });
  fs.writeFileSync(path.join(dir, "spend.jsonl"), `\uFEFF${line}\r\n\r\n${line}\r\n{"at":`);
  recordOtherCall(dir, JSON.parse(line));
  expect((await readSpend(new Ledger(dir), {})).costUsd).toBe(3);
});

test("one that cannot be read is a problem, and no sum", async () => {
  const { dir, add, cli } = openState(tempDir());
  add("run", { ts: NOON });
  fs.mkdirSync(path.join(dir, "spend.jsonl"));
  const { stdout } = await cli(status);
  expect(stdout).toMatch(/Today +not known just now[^]*Cannot read the spend/);
  const page = await openDashboard(dir).get();
  expect([page.status, page.runs]).toEqual([200, ["run"]]);
  expect(page.text).toContain("Cannot read the spend");
  expect(page.text).not.toMatch(/Cannot read the ledger|This month/);
  expect((await cli(stats({ since: "9999d" }))).stdout).toMatch(
    /^1 turn[^]*Spend +not known just now/,
  );
});
