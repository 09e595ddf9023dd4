import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { Artifacts } from "../../../src/companions/sidecar/artifacts.ts";
import { tempDir } from "../../support/temp-dir.ts";

const AT = Date.parse("2026-03-31T08:30:00Z");
const DAY = 86_400_000;
const NAME = "2026-03-31/08-30-00.json";

function setUp() {
  const artifacts = new Artifacts(path.join(tempDir(), "artifacts"));
  const put = (answer, at = AT, earlier?) => artifacts.put({ runId: "r" }, { answer }, at, earlier);
  const names = () => artifacts.list(100).map(({ filename }) => filename);
  const save = (name, text = '{"turn":"theirs"}') => {
    fs.mkdirSync(path.dirname(artifacts.pathOf(name)), { recursive: true });
    fs.writeFileSync(artifacts.pathOf(name), text);
  };
  return { artifacts, put, names, save };
}

test("turns of one second all survive, owner-only, and are listed newest first", () => {
  const { artifacts, put, names } = setUp();
  const written = Array.from({ length: 12 }, (_, n) => put(`answer ${n}`));
  expect(written.slice(0, 2)).toEqual([NAME, "2026-03-31/08-30-00-2.json"]);
  expect(names()).toEqual(written.reverse());
  expect(fs.statSync(artifacts.pathOf(NAME)).mode & 0o777).toBe(0o600);
});

test("the same content is stored once in 60 seconds, also over midnight and after a restart", () => {
  const { artifacts, put } = setUp();
  const late = Date.parse("2026-03-31T23:59:30Z");
  expect(put("same", late)).toBeDefined();
  expect(put("same", late)).toBeUndefined();
  expect(new Artifacts(artifacts.dir).put({}, { answer: "same" }, late + 59_000)).toBeUndefined();
  expect(put("same", late + 61_000)).toBe("2026-04-01/00-00-31.json");
});

test("the same exchange with two people is stored for each", () => {
  const { artifacts } = setUp();
  const put = (sessionKey) => artifacts.put({ sessionKey }, { answer: "Booked." }, AT);
  expect(["ann", "bob", "ann"].map(put)).toEqual([NAME, "2026-03-31/08-30-00-2.json", undefined]);
});

test("a later attempt replaces the earlier one, or removes it if it is a repeat", async () => {
  const { artifacts, put, names } = setUp();
  expect(put("", AT + 1_000, put(""))).toBe(NAME);
  expect(put("done", AT + 2_000, NAME)).toBe(NAME);
  expect((await artifacts.read(NAME)).text).toContain("done");
  expect(put("done", AT + 4_000, put("", AT + 3_000))).toBeUndefined();
  expect(names()).toEqual([NAME]);
});

test("the original's files are listed, read by either name and never overwritten", async () => {
  const { artifacts, put, names, save } = setUp();
  save(NAME, '\uFEFF{"turn":\r\n"nested"}');
  save("2026-03-31-09-00-00.json", "flat");
  expect(put("ours")).toBe("2026-03-31/08-30-00-2.json");
  expect(names()).toEqual(["2026-03-31-09-00-00.json", "2026-03-31/08-30-00-2.json", NAME]);
  expect((await artifacts.read("2026-03-31-08-30-00.json")).text).toBe('{"turn":\r\n"nested"}');
  expect((await artifacts.read("2026-03-31/09-00-00.json")).text).toBe("flat");
});

test("a read stays inside the directory and within its size limit", async () => {
  const { artifacts, names, save } = setUp();
  save("../outside/10-00-00.json");
  save(NAME, "x".repeat(3 << 20));
  const outside = artifacts.pathOf("../outside");
  fs.symlinkSync(outside, artifacts.pathOf("2026-04-01"));
  fs.symlinkSync(path.join(outside, "10-00-00.json"), artifacts.pathOf("2026-03-31/10-00-00.json"));
  for (const name of ["../outside/10-00-00.json", path.join(outside, "10-00-00.json"), ""]) {
    await expect(artifacts.read(name)).rejects.toThrow("is named like");
  }
  for (const name of ["2026-04-01/10-00-00.json", "2026-03-31/10-00-00.json"]) {
    await expect(artifacts.read(name)).rejects.toThrow("links are not followed");
  }
  await expect(artifacts.read(NAME)).rejects.toThrow("at most 2097152 bytes");
  await expect(artifacts.read("2020-01-01-00-00-00.json")).rejects.toThrow("no artifact");
  expect(names()).toEqual([NAME]);
});

test("retention goes by age and by number, and deletes only our own files", async () => {
  const { artifacts, put, names, save } = setUp();
  save("2026-03-31/07-00-00.json");
  const ours = [0, 1, 8, 9].map((day) => put(`day ${day}`, AT + day * DAY));
  await artifacts.prune({ retentionDays: 0, maxArtifacts: 4 }, AT + 999 * DAY);
  expect(names()).toHaveLength(5);
  await artifacts.prune({ retentionDays: 5, maxArtifacts: 4 }, AT + 10 * DAY);
  expect(names()).toEqual([ours[3], ours[2], "2026-03-31/07-00-00.json"]);
  await artifacts.prune({ retentionDays: 5, maxArtifacts: 1 }, AT + 10 * DAY);
  expect(names()).toEqual([ours[3], "2026-03-31/07-00-00.json"]);
  expect(fs.readdirSync(artifacts.dir)).toEqual(["2026-03-31", "2026-04-09"]);
});

test("a name in the earlier directory is not taken again, and retention covers both", async () => {
  const earlier = setUp();
  earlier.put("old", AT - 9 * DAY);
  earlier.save(NAME);
  const artifacts = new Artifacts(tempDir(), earlier.artifacts.dir);
  expect(artifacts.put({}, { answer: "new" }, AT)).toBe("2026-03-31/08-30-00-2.json");
  await artifacts.prune({ retentionDays: 5, maxArtifacts: 9 }, AT);
  expect(artifacts.list(9)).toMatchObject([{}, { filename: NAME }]);
  expect(earlier.names()).toEqual([NAME]);
});
