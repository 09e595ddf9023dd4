import { setImmediate as tick } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { doctor } from "../../src/surfaces/cli/commands.ts";
import { captureOf, cleanReview, DOUBT, openPipeline, storedRows } from "../support/pipeline.ts";
import { tempDir } from "../support/temp-dir.ts";
import { until } from "../support/until.ts";
import { openState } from "../surfaces/support.ts";

/** A name that starts with "d" has a doubt, and one with "r" is only risky. */
const contentOf = (name) => ({
  risky: /^[dr]/.test(name),
  doubts: name.startsWith("d") ? [DOUBT] : [],
});

/** Sends the turns of one session while its first review hangs. */
async function rush(config, ...names) {
  const dir = tempDir();
  const gate = Promise.withResolvers();
  const { pipeline, send } = openPipeline(dir, {
    config,
    reviewer: () => gate.promise.then(cleanReview),
  });
  send(captureOf("first", { sessionKey: "s" }));
  await until("the first review", () => pipeline.queue.running);
  for (const name of names) send(captureOf(name, { sessionKey: "s", ...contentOf(name) }));
  await until("the others' rows", () => pipeline.queue.depth === 2);
  gate.resolve();
  await pipeline.idle();
  const { warnings } = await openState(dir).json(doctor);
  const reviewed = storedRows(dir).filter(({ status }) => status === "clean");
  return {
    last: reviewed.at(-1).parentRunId,
    rows: storedRows(dir).length,
    fixes: warnings.map(({ fix }) => fix),
  };
}

test("by default the latest turn is reviewed, and doctor speaks up once a risky one was lost", async () => {
  expect(await rush({}, "hello", "thanks")).toEqual({ last: "thanks", rows: 3, fixes: [] });
  expect(await rush({}, "risky", "thanks")).toEqual({
    last: "thanks",
    rows: 3,
    fixes: [expect.stringMatching(/config\.supersede .*risky/)],
  });
});

test.each([
  [["risky", "thanks", "bye"], "risky"],
  [["hello", "risky"], "risky"],
  [["risky", "riskier"], "riskier"],
  [["hello", "thanks"], "thanks"],
])('with supersede: "risky", of %j the reviewed one is %s', async (names, last) => {
  expect(await rush({ supersede: "risky" }, ...names)).toMatchObject({
    last,
    rows: names.length + 1,
  });
});

describe.each([{}, { supersede: "risky" }])("with %j, a waiting turn with a doubt", (config) => {
  test.each([
    [["doubt", "risky", "thanks"], "doubt"],
    [["risky", "doubt"], "doubt"],
    [["doubt", "doubt again"], "doubt again"],
  ])("gives way only to another: of %j the reviewed one is %s", async (names, last) => {
    expect(await rush(config, ...names)).toMatchObject({ last, rows: names.length + 1 });
  });
});

test("of the sessions that wait, those with a doubt are reviewed first, and equals in their order", async () => {
  const gate = Promise.withResolvers();
  const reviewed = [];
  const { pipeline, send } = openPipeline(tempDir(), {
    reviewer: ({ sessionKey }) => (reviewed.push(sessionKey), gate.promise.then(cleanReview)),
  });
  send(captureOf("first"));
  await until("the first review", () => reviewed.length);
  for (const name of ["hello", "risky", "doubt 1", "thanks", "doubt 2"])
    send(captureOf(name, contentOf(name)));
  await until("all to wait", () => pipeline.queue.depth === 6);
  await tick();
  gate.resolve();
  await pipeline.idle();
  expect(reviewed).toEqual(["first", "doubt 1", "doubt 2", "risky", "hello", "thanks"]);
});

test("the last quarter of the bucket is kept for risky turns, and the last tenth for doubtful ones", async () => {
  const { play, logged } = openPipeline(tempDir(), { config: { maxSpawnsPerHour: 20 } });
  async function expectReviews(name, count) {
    const rows = [];
    for (let n = 0; n <= count; n++) rows.push(await play(`${name}-${n}`, contentOf(name)));
    expect(rows.map(({ skipReason }) => skipReason ?? "reviewed")).toEqual([
      ...Array(count).fill("reviewed"),
      "budget",
    ]);
  }
  await expectReviews("hello", 15);
  await expectReviews("risky", 3);
  expect(logged).toEqual([]);
  await expectReviews("doubt", 2);
  expect(logged).toEqual([expect.stringContaining("ALARM")]);
});
