// An overruled finding is open nowhere, and an unproven objection is a plain pass nowhere.
import { expect, test } from "vitest";
import { runChatCommand } from "../../src/surfaces/chat/command.ts";
import { feed, show, stats } from "../../src/surfaces/cli/commands.ts";
import { NOON } from "../support/pipeline.ts";
import { tempDir } from "../support/temp-dir.ts";
import { openDashboard } from "./dashboard/support.ts";
import { findingOf, openState, rowOf } from "./support.ts";

async function surfacesOf(fields) {
  const { add, cli, json, files } = openState(tempDir());
  add("run", fields);
  const { get } = openDashboard(tempDir(), [rowOf("run", { ...fields, ts: NOON - 1 })]);
  return {
    feed: (await cli(feed({ status: fields.findings ? "clean" : "unproven" }))).stdout,
    show: (await cli(show("run"))).stdout,
    stats: (await cli(stats({}))).stdout,
    totals: (await json(stats({}))).stats,
    chat: await runChatCommand(Promise.resolve(files()), {
      args: "findings",
      sessionKey: "agent:main:main",
    }),
    get,
  };
}

test.each([
  { verdict: "act", abstainedFindings: 1 },
  { verdict: "gap", abstainedFindings: 0 },
  { verdict: "clean", abstainedFindings: 1 },
])("a clean row with %j reads as unproven", async (fields) => {
  const { get, totals, ...texts } = await surfacesOf(fields);
  for (const text of Object.values(texts)) expect(text).toMatch(/unproven/i);
  expect(texts.feed + texts.stats).not.toContain("clean");
  expect(totals).toMatchObject({ byStatus: { clean: 1 }, unproven: 1 });
  expect((await get()).turns[0].label).toMatch(/^Unproven/);
  expect((await get("?status=clean")).runs).toEqual([]);
  expect((await get("?run=run")).text).toContain("neither flagged nor cleared");
});

test("an overruled finding is shown with its reason, and counted nowhere", async () => {
  const findings = [
    findingOf({ check: "unbacked-action", source: "check", overruled: "It was a draft." }),
  ];
  const { get, ...seen } = await surfacesOf({
    status: "clean",
    verdict: "clean",
    headline: "Fine.",
    findings,
  });
  expect(seen.feed).toMatch(/clean +\(check overruled\) Fine/);
  expect(seen.show).toContain("Overruled by the reviewer: It was a draft.");
  expect(seen.show).not.toContain("To dismiss");
  expect(seen.chat).toContain("No open findings");
  expect(seen.totals.byCheck).toEqual({});
  expect((await get("?findings=open")).runs).toEqual([]);
  expect((await get()).text).not.toContain("The file was never written");
  expect((await get("?run=run")).text).toContain("Overruled by the reviewer: It was a draft.");
});
