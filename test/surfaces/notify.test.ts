import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { readConfig } from "../../src/config/read-config.ts";
import { dismiss } from "../../src/surfaces/cli/commands.ts";
import { FOLD_MS, MAX_REMEMBERED, Notifier } from "../../src/surfaces/notify/notifier.ts";
import { NOON } from "../support/pipeline.ts";
import { tempDir } from "../support/temp-dir.ts";
import { findingOf, openState, rowOf } from "./support.ts";

const HOUR = 3_600_000;

/** Each step opens a new notifier, so everything that it remembers has survived a restart. */
function open(maxPerHour = 6) {
  const dir = tempDir();
  const [sent, warnings, clock] = [[], [], { now: NOON }];
  const start = (more) =>
    new Notifier({
      dir,
      target: "owner",
      maxPerHour,
      now: () => clock.now,
      log: { warn: (message) => warnings.push(message) },
      send: async (text) => sent.push(text),
      ...more,
    });
  const find = (...findings) =>
    start().announce(rowOf("run", { findings: findings.map(findingOf) }));
  return { dir, sent, warnings, clock, start, find };
}

test("is off by default, and needs both a channel and a recipient", () => {
  expect(readConfig({}).notify).toBeUndefined();
  expect(readConfig({ notify: { channel: "a", to: "b" } }).notify.maxPerHour).toBe(6);
  expect(() => readConfig({ notify: { channel: "a" } })).toThrow("notify.to");
});

test("repeats are folded for as long as they keep coming", async () => {
  const { sent, clock, find } = open();
  for (let n = 0; n < 3; n++, clock.now += FOLD_MS - 1) await find({}, {});
  expect(sent).toHaveLength(1);
  clock.now += 1;
  await find({});
  expect(sent).toHaveLength(2);
});

test("findings that share only their kind and path are not folded, but a reworded one on a file is", async () => {
  const { sent, find } = open();
  await find({}, { quote: "I sent the email." }, { claim: "The notes went to the wrong file." });
  expect(sent).toHaveLength(3);
  await find({ path: "a.md" }, { path: "a.md", claim: "In other words." }, { path: "b.md" });
  expect(sent).toHaveLength(5);
});

test("past the cap, findings are summed up in one later message", async () => {
  const { sent, clock, start, find } = open(2);
  for (const claim of ["a", "b", "c", "d", "d", "e"]) await find({ claim });
  await start().sumUpHeld();
  expect(sent).toHaveLength(2);
  clock.now += HOUR;
  const notifier = start();
  await Promise.all([notifier.sumUpHeld(), notifier.sumUpHeld()]);
  await start().sumUpHeld();
  await find({ claim: "c" }, { claim: "f" });
  expect(sent.slice(2)).toEqual([
    expect.stringContaining("3 more findings"),
    expect.stringContaining(": c\n"),
  ]);
});

test("a dismissed finding stays silent, even after the fold has run out, until it is undone", async () => {
  const { dir, sent, clock, find } = open();
  const { add, cli } = openState(dir);
  const { id } = add("first", { findings: [findingOf()] }).findings[0];
  await cli(dismiss(id, { as: "wrong" }));
  clock.now += 2 * FOLD_MS;
  await find({});
  expect(sent).toEqual([]);
  await cli(dismiss(id, { undo: true }));
  await find({});
  expect(sent).toHaveLength(1);
});

test("a failed delivery is reported and not repeated, and a corrected recipient is told", async () => {
  const { sent, start, find } = open();
  const row = rowOf("run", { skipReason: "policy", findings: [findingOf()] });
  const failing = start({ send: () => Promise.reject(new Error("no such chat")) });
  await failing.announce(row);
  await failing.settle();
  expect(failing.problems).toMatchObject([
    { code: "notify-failed", message: expect.stringContaining("no such chat") },
  ]);
  await find({});
  expect(sent).toEqual([]);
  await start({ target: "corrected" }).announce(row);
  expect(sent).toEqual([expect.stringContaining("no review")]);
});

test("a state file that cannot be read or written does not stop messages, or their folding", async () => {
  const { dir, sent, warnings, start } = open();
  fs.mkdirSync(path.join(dir, "notify.json"));
  const notifier = start();
  for (const id of ["a", "b"]) await notifier.announce(rowOf(id, { findings: [findingOf()] }));
  expect(sent).toHaveLength(1);
  expect(warnings[0]).toContain("unreadable");
});

test("its memory is bounded", async () => {
  const { dir, find } = open();
  await find(...Array.from({ length: MAX_REMEMBERED + 100 }, (_, n) => ({ claim: `${n}` })));
  expect(JSON.parse(fs.readFileSync(path.join(dir, "notify.json"))).held).toHaveLength(
    MAX_REMEMBERED,
  );
});
