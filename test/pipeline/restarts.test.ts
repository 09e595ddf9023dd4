// Each `openPipeline` on the same directory stands for the next start of the gateway.
import fs from "node:fs";
import { expect, test, vi } from "vitest";
import { Spool } from "../../src/capture/spool.ts";
import { captureOf, cleanReview, openPipeline, storedRows, USAGE } from "../support/pipeline.ts";
import { tempDir } from "../support/temp-dir.ts";

const storedSpool = (dir) => new Spool(dir).recover(0);

test("after a crash the running review is interrupted, the queued one is done, and spend is kept", async () => {
  const [before, after] = [tempDir(), tempDir()];
  const reply = Promise.withResolvers();
  const crashing = openPipeline(before, { reviewer: () => reply.promise });
  for (const runId of ["running", "queued"]) crashing.send(captureOf(runId));
  await vi.waitFor(() => expect(crashing.pipeline.queue.running).toBe(1));
  const running = storedSpool(before).find(({ isReviewStarted }) => isReviewStarted).runId;
  // The disk as a kill would leave it.
  fs.cpSync(before, after, { recursive: true });
  reply.resolve(cleanReview());
  await crashing.pipeline.idle();

  const { pipeline } = openPipeline(after);
  pipeline.recover();
  await pipeline.idle();
  expect(storedRows(after)).toMatchObject([
    { parentRunId: running, status: "skipped", skipReason: "interrupted" },
    { status: "clean" },
  ]);
  const { today } = pipeline.spending.status();
  expect(today.reviews).toBe(2);
  expect(today.tokens).toBeGreaterThan(USAGE.input + USAGE.output);
  expect(storedSpool(after)).toEqual([]);
});

test("three failures open the breaker for 15 minutes, and then a probe closes it", async () => {
  const dir = tempDir();
  const reviewer = vi.fn(async () => ({ reviewer: "lane", reply: "No verdict." }));
  const { clock } = openPipeline(dir);
  const start = () => openPipeline(dir, { reviewer, clock });
  const breaker = () => start().pipeline.spending.status().breakerState;
  for (const runId of ["a", "b", "c"]) expect((await start().play(runId)).status).toBe("error");
  expect((await start().play("behind the breaker")).status).toBe("suspended");
  expect(reviewer).toHaveBeenCalledTimes(3);
  expect(breaker()).toEqual({ state: "open", opensAtMs: clock.now + 15 * 60_000 });

  clock.now += 15 * 60_000;
  expect(breaker()).toEqual({ state: "half-open" });
  reviewer.mockResolvedValue(cleanReview());
  expect((await start().play("the probe")).status).toBe("clean");
  expect(breaker()).toEqual({ state: "closed" });
});

test("a suspend holds until it is undone", async () => {
  const dir = tempDir();
  const reviewer = vi.fn(async () => cleanReview());
  await openPipeline(dir).pipeline.suspend("costs");
  const { pipeline, play } = openPipeline(dir, { reviewer });
  expect(await play("a")).toMatchObject({ status: "suspended", suspendReason: "costs" });
  expect(reviewer).not.toHaveBeenCalled();
  pipeline.resume();
  expect((await play("b")).status).toBe("clean");
});

test("an incognito turn keeps its row over a crash, since its entry holds no more than the row", async () => {
  const dir = tempDir();
  new Spool(dir).put({ ...captureOf("run"), body: { type: "incognito" } });
  const { pipeline } = openPipeline(dir);
  pipeline.recover();
  await pipeline.idle();
  expect(storedRows(dir)).toMatchObject([{ parentRunId: "run", skipReason: "incognito" }]);
});
