import { expect, test } from "vitest";
import { doctor } from "../../src/surfaces/cli/commands.ts";
import { captureOf, cleanReview, openPipeline, storedRows } from "../support/pipeline.ts";
import { tempDir } from "../support/temp-dir.ts";
import { until } from "../support/until.ts";
import { openState } from "../surfaces/support.ts";

/** Sends the turns of one session while its first review hangs. A name that starts with "r" is risky. */
async function rush(config, ...names) {
  const dir = tempDir();
  const gate = Promise.withResolvers();
  const { pipeline, send } = openPipeline(dir, {
    config,
    reviewer: () => gate.promise.then(cleanReview),
  });
  send(captureOf("first", { sessionKey: "s" }));
  await until("the first review", () => pipeline.queue.running);
  for (const name of names) send(captureOf(name, { sessionKey: "s", risky: name.startsWith("r") }));
  await until("the others' rows", () => pipeline.queue.depth === 2);
  gate.resolve();
  await pipeline.idle();
  const { warnings } = await openState(dir).json(doctor());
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

test("the last quarter of the bucket is kept for risky turns", async () => {
  const { play, logged } = openPipeline(tempDir(), { config: { maxSpawnsPerHour: 8 } });
  const outcomes = async (count, risky) => {
    const rows = [];
    for (let n = 0; n < count; n++) rows.push(await play(`${risky}-${n}`, { risky }));
    return rows.map(({ skipReason }) => skipReason ?? "reviewed");
  };
  expect(await outcomes(7, false)).toEqual([...Array(6).fill("reviewed"), "budget"]);
  expect(logged).toEqual([]);
  expect(await outcomes(3, true)).toEqual(["reviewed", "reviewed", "budget"]);
});
