import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { MAX_GROUPS } from "../../../src/companions/retrac/groups.ts";
import { tempDir } from "../../support/temp-dir.ts";
import { filesIn, openResearch } from "./support.ts";

function put(dir, files) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
    fs.writeFileSync(path.join(dir, name), text);
  }
}
const namesIn = (dir, folder) => fs.readdirSync(path.join(dir, folder));

test("the layout is the documented one, versioned and for the owner only", async () => {
  const { lead, dir } = openResearch(tempDir());
  const { trajectoryId } = await lead.reflect({ explorationGroupKey: "task-1", answer: "a" });
  await lead.plan();
  const files = filesIn(dir);
  expect(Object.keys(files).sort()).toEqual([
    "groups/task-1.json",
    "rounds/task-1/0.json",
    "rounds/task-1/1.json",
    expect.stringMatching(/^sessions\/\w+\.json$/),
    "states/task-1/0.json",
    `trajectories/${trajectoryId}.json`,
  ]);
  for (const [name, text] of Object.entries(files)) {
    expect(JSON.parse(text)).toMatchObject({ format: "fractal-retrac", v: 1 });
    expect(fs.statSync(path.join(dir, name)).mode & 0o777).toBe(0o600);
  }
});

test("any key gets a file of its own inside the store", async () => {
  const outer = tempDir();
  const { lead, dir } = openResearch(path.join(outer, "a", "store"));
  const keys = [
    "../../x",
    "/x",
    "..",
    "x",
    "X",
    "x.json",
    "a\\b",
    "nul",
    "研究",
    "_",
    "a\0c",
    "é".repeat(200),
    "__proto__",
  ];
  for (const [n, explorationGroupKey] of keys.entries()) {
    await lead.reflect({ explorationGroupKey, answer: `${n}` });
  }
  for (const [n, explorationGroupKey] of keys.entries()) {
    expect(await lead.plan({ explorationGroupKey })).toMatchObject({ answer: `${n}` });
  }
  expect(namesIn(dir, "groups")).toHaveLength(keys.length);
  expect(namesIn(dir, "groups")).not.toContain("nul.json");
  for (const name of Object.keys(filesIn(outer))) {
    expect(name).toMatch(/^a\/store\/[a-z]+\/[a-z0-9_-]+(?:\/\d+)?\.json$/);
  }
});

test("the oldest trajectories go once a state holds them, and never before", async () => {
  const { lead, dir } = openResearch(tempDir(), { maxStoredTrajectories: 2 });
  await lead.plan();
  for (const label of ["a", "b", "c", "d"]) lead.spawn(label).end(`Report ${label}`);
  expect(namesIn(dir, "trajectories")).toHaveLength(4);
  await lead.plan();
  expect(lead.view().state.conclusions).toHaveLength(4);
  expect(lead.view({ roundIndex: 0 }).trajectories).toMatchObject([{ label: "c" }, { label: "d" }]);
  expect(namesIn(dir, "trajectories")).toHaveLength(2);
  expect(namesIn(dir, "sessions")).toHaveLength(3);
});

test("files that are not ours survive the same keys and all pruning", async () => {
  const { lead, session, clock, dir } = openResearch(tempDir(), { maxStoredTrajectories: 1 });
  await session("old").reflect({ explorationGroupKey: "oldest", answer: "a" });
  await session("old").plan();
  const foreign = {
    "groups/task.json": '{"groupKey":"task"}',
    "groups/later.json": '{"format":"fractal-retrac","v":2}',
    "groups/backup.json": filesIn(dir)["groups/oldest.json"],
    "rounds/orphan/0.json": "{}",
    "states/task/0.json": '{"v":1}',
    "states/oldest/7.json": "not JSON",
    "trajectories/abc.json": "{}",
  };
  put(dir, foreign);
  const fillers = Array.from({ length: MAX_GROUPS - 3 }, (_, n) => `filler-${n}`);
  for (const explorationGroupKey of ["task", "later", "orphan", ...fillers]) {
    clock.now++;
    await lead.reflect({ explorationGroupKey, answer: "a" });
    await lead.plan();
  }
  const files = filesIn(dir);
  expect(files).toMatchObject(foreign);
  expect(Object.keys(files).filter((name) => name.includes("oldest"))).toEqual([
    "states/oldest/7.json",
  ]);
  expect(namesIn(dir, "groups")).toHaveLength(MAX_GROUPS + 3);
  expect(namesIn(dir, "trajectories")).toHaveLength(MAX_GROUPS + 1);
  expect(namesIn(dir, "sessions")).toHaveLength(1);
});

test("a damaged file is named and left alone, and the research goes on", async () => {
  const { lead, dir } = openResearch(tempDir());
  for (const gap of ["first", "second"]) {
    await lead.reflect({ explorationGroupKey: "task", gaps: [gap] });
    await lead.plan();
  }
  const { trajectoryId } = await lead.reflect({ gaps: ["third"] });
  const damaged = { "states/task/1.json": "{torn", [`trajectories/${trajectoryId}.json`]: "" };
  put(dir, damaged);
  await expect(lead.reflect({ gaps: ["x"] })).rejects.toThrow(`${trajectoryId}.json is damaged`);
  lead.spawn("a").end("Fine");
  const { unreadableFiles } = await lead.plan();
  expect(unreadableFiles).toEqual(Object.keys(damaged).map((name) => path.join(dir, name)));
  expect(lead.view().state.gaps).toEqual(["first"]);

  put(dir, { "groups/task.json": "[]" });
  await expect(lead.plan()).rejects.toThrow("task.json is damaged");
  expect(await lead.plan({ explorationGroupKey: "anew" })).toMatchObject({ roundIndex: 0 });
  expect(filesIn(dir)).toMatchObject({ ...damaged, "groups/task.json": "[]" });
});

test("files that an editor saved again, with a BOM and CRLF, read the same", async () => {
  const { lead, dir } = openResearch(tempDir());
  await lead.reflect({ gaps: ["a"] });
  await lead.plan();
  const before = lead.context();
  for (const [name, text] of Object.entries(filesIn(dir))) {
    put(dir, {
      [name]: `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}`,
    });
  }
  expect(lead.context()).toBe(before);
});
