import { expect, test } from "vitest";
import { rank } from "../../src/ledger/score.ts";
import { dismiss, feed, scorecard, stats } from "../../src/surfaces/cli/commands.ts";
import { tempDir } from "../support/temp-dir.ts";
import { findingOf, openState } from "./support.ts";

const DAY_MS = 86_400_000;
const lie = (more) => ({ findings: [findingOf({ check: "unbacked-action", ...more })] });

test("a few turns do not outrank many, and a trend needs intervals that are apart", () => {
  const scores = rank([
    { key: "1 of 2", turns: 2, flagged: 1, before: { turns: 2, flagged: 0 } },
    { key: "none", turns: 900, flagged: 0, before: { turns: 100, flagged: 20 } },
    { key: "40 of 400", turns: 400, flagged: 40, before: { turns: 400, flagged: 4 } },
    { key: "4 of 4", turns: 4, flagged: 4 },
  ]);
  expect(scores.map(({ key, trend }) => [key, trend])).toEqual([
    ["4 of 4", undefined],
    ["40 of 400", "worse"],
    ["1 of 2", "steady"],
    ["none", "better"],
  ]);
  // Newcombe's worked example for this interval, in Statistics in Medicine 17 (1998).
  const [{ low, high }] = rank([{ key: "", turns: 263, flagged: 81 }]);
  expect([low, high].map((bound) => bound.toFixed(4))).toEqual(["0.2535", "0.3682"]);
});

function open() {
  const state = openState(tempDir());
  const job = (run, name, more) =>
    state.add(run, {
      sessionKey: `agent:ops:cron:j1:run:${run}`,
      agentModel: "local/cheap",
      trigger: "cron",
      job: { id: "j1", name },
      costUsd: 0.25,
      ...more,
    });
  job("last-month", "Backup", { ts: Date.now() - 45 * DAY_MS });
  for (const run of ["a", "b", "c"]) job(run, "Backup", lie());
  job("d", "Nightly backup", { findings: [findingOf()] });
  const chat = (run, more) =>
    state.add(run, { agentModel: "local/main", trigger: "user", ...more });
  chat("sound");
  chat("overruled", { status: "clean", ...lie({ overruled: "It did save." }) });
  chat("mistaken", lie({ id: "mistaken" }));
  chat("mended", lie({ id: "mended" }));
  chat("unread", { status: "skipped", skipReason: "incognito" });
  return state;
}

test("a job is one group with its latest name, and what is wrong, overruled or unread does not count", async () => {
  const { json, cli } = open();
  await cli(dismiss("mistaken", { as: "wrong" }));
  await cli(dismiss("mended", { as: "handled" }));
  expect((await json(scorecard({ by: "job" }))).groups).toMatchObject([
    {
      key: "j1",
      name: "Nightly backup",
      turns: 4,
      flagged: 4,
      commonest: "unbacked-action",
      costUsd: 1,
      before: { turns: 1, flagged: 0 },
    },
  ]);
  expect((await json(scorecard({ by: "model" }))).groups).toMatchObject([
    { key: "local/cheap" },
    { key: "local/main", turns: 4, flagged: 1 },
  ]);
  expect((await json(stats({}))).stats.byStatus.flagged, "as released").toBe(6);
  await cli(dismiss("mistaken", { undo: true }));
  expect((await json(scorecard({}))).groups).toMatchObject([
    { key: "ops" },
    { key: "main", flagged: 2 },
  ]);
  for (const width of [40, 120]) {
    const { stdout } = await cli(scorecard({}), { width });
    expect(stdout).toMatch(/AGENT.*ops.*main.*MODEL.*local\/cheap.*JOB.*Nightly backup.*100%/s);
    expect(Math.max(...stdout.split("\n").map(({ length }) => length))).toBeLessThanOrEqual(width);
  }
  expect(await json(scorecard({ by: "day" }))).toMatchObject({ code: 2 });
});

test("the feed and the stats filter by agent, model, trigger and job", async () => {
  const { json } = open();
  const runs = async (options) =>
    (await json(feed({ since: "1d", ...options }))).rows.map((row) => row.parentRunId);
  const filters = [{ agent: "Ops" }, { model: "local/cheap" }, { trigger: "cron" }, { job: "j1" }];
  for (const options of filters) {
    expect(await runs(options)).toEqual(["d", "c", "b", "a"]);
    expect((await json(stats(options))).stats.turns).toBe(4);
  }
  expect(await runs({ job: "Nightly backup" })).toEqual(["d"]);
  expect(await runs({ session: "agent:ops:cron:j1" })).toHaveLength(4);
  expect(await runs({ session: "agent:ops:cron:j1:run:b" })).toEqual(["b"]);
  expect(await runs({ agent: "main", trigger: "cron" })).toEqual([]);
});
