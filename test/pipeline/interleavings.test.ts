import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { setImmediate as tick } from "node:timers/promises";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { listDir } from "../../src/storage/files.ts";
import { captureOf, cleanReview, NOON, openPipeline, storedRows } from "../support/pipeline.ts";
import { tempDir } from "../support/temp-dir.ts";

const PER_HOUR = 4;
const HOUR_MS = 3_600_000;

/** The host, the model and the clock around a real pipeline, moved one step at a time. */
class World {
  clock = { now: NOON };
  forwardMs = 0;
  /** Attempts so far, by run id. */
  attempts = new Map();
  spawns = [];
  violations = [];

  constructor(root, laneConcurrency) {
    this.root = root;
    this.config = { laneConcurrency, maxSpawnsPerHour: PER_HOUR };
    this.dir = fs.mkdtempSync(path.join(root, "state-"));
    this.#boot();
  }

  #boot() {
    const process = (this.process = { runs: [], reviews: [], isDead: false });
    const reviewer = async ({ sessionKey, digest }, signal) => {
      if (process.isDead) return cleanReview();
      if (process.reviews.some((other) => other.sessionKey === sessionKey))
        this.violations.push("two in a session");
      if (process.reviews.length >= this.config.laneConcurrency)
        this.violations.push("over the concurrency");
      if (this.isSuspended) this.violations.push("spawned while suspended");
      this.spawns.push({ attempt: /run:\d+\/\d+/.exec(digest)[0], forwardMs: this.forwardMs });
      const review = { sessionKey, ...Promise.withResolvers() };
      process.reviews.push(review);
      const stopped = once(signal, "abort").then(() => ({ reviewer: "lane", error: "stopped" }));
      const result = await Promise.race([review.promise, stopped]);
      process.reviews = process.reviews.filter((other) => other !== review);
      return result;
    };
    const waitForRunEnd = (runId, signal) =>
      Promise.race([
        process.runs.find((run) => run.runId === runId).promise,
        once(signal, "abort"),
      ]);
    Object.assign(
      process,
      openPipeline(this.dir, { config: this.config, clock: this.clock, reviewer, waitForRunEnd }),
    );
    process.pipeline.recover();
  }

  #attempt({ runId, sessionKey }) {
    const attempt = (this.attempts.get(runId) ?? 0) + 1;
    this.attempts.set(runId, attempt);
    this.process.send(captureOf(runId, { sessionKey, answer: `${runId}/${attempt}` }));
  }

  turn(n) {
    const run = {
      runId: `run:${this.attempts.size}`,
      sessionKey: `s${n % 3}`,
      ...Promise.withResolvers(),
    };
    this.process.runs.push(run);
    this.#attempt(run);
  }

  retry(n) {
    const { runs } = this.process;
    if (runs.length > 0) this.#attempt(runs[n % runs.length]);
  }

  endRun(n) {
    const { runs } = this.process;
    runs.splice(n % runs.length, 1)[0]?.resolve();
  }

  reply(n) {
    const { reviews } = this.process;
    reviews[n % reviews.length]?.resolve(
      n % 2 ? cleanReview() : { reviewer: "lane", error: "down" },
    );
  }

  suspend() {
    this.isSuspended = true;
    return this.process.pipeline.suspend("test");
  }

  resume() {
    this.isSuspended = false;
    this.process.pipeline.resume();
  }

  jump(n) {
    const ms = (n - 30) * 60_000;
    this.clock.now += ms;
    this.forwardMs += Math.max(0, ms);
  }

  async restart() {
    await this.process.pipeline.stop();
    this.#boot();
  }

  /** The next process gets the disk exactly as it is now; the old one winds down elsewhere. */
  async kill() {
    const { process, dir } = this;
    process.isDead = true;
    this.dir = fs.mkdtempSync(path.join(this.root, "state-"));
    fs.cpSync(dir, this.dir, { recursive: true });
    this.#boot();
    await process.pipeline.stop();
  }

  async finish() {
    while (this.process.pipeline.queue.depth > 0) {
      this.endRun(0);
      this.reply(1);
      await tick();
    }
  }
}

const WEIGHTS = {
  turn: 8,
  endRun: 8,
  reply: 4,
  retry: 2,
  jump: 2,
  resume: 3,
  suspend: 1,
  restart: 1,
  kill: 2,
};
const step = fc.tuple(
  fc.oneof(
    ...Object.entries(WEIGHTS).map(([name, weight]) => ({ weight, arbitrary: fc.constant(name) })),
  ),
  fc.nat(90),
  fc.nat(6),
);

test("one row per turn, one review per session and no more spawns than the bucket allows", async () => {
  const root = tempDir();
  const seen = new Set();
  const steps = fc.array(step, { minLength: 30, maxLength: 80 });
  const property = fc.asyncProperty(
    fc.integer({ min: 1, max: 3 }),
    steps,
    async (concurrency, steps) => {
      const world = new World(root, concurrency);
      for (const [action, n, ticks] of [["turn", 0, 0], ...steps]) {
        await world[action](n);
        for (let left = ticks; left > 0; left--) await tick();
      }
      await world.finish();

      const rows = storedRows(world.dir).filter((row) => row.sessionKey !== "control");
      expect(rows.map((row) => row.parentRunId).sort()).toEqual([...world.attempts.keys()].sort());
      expect(listDir(path.join(world.dir, "spool"))).toEqual([]);
      expect(world.violations).toEqual([]);
      const reviewed = world.spawns.map((spawn) => spawn.attempt);
      const lastAttempts = [...world.attempts].map(([runId, attempt]) => `${runId}/${attempt}`);
      expect(reviewed.toSorted()).toEqual(
        lastAttempts.filter((attempt) => reviewed.includes(attempt)).sort(),
      );
      for (const [first, from] of world.spawns.entries()) {
        for (const [count, to] of world.spawns.slice(first).entries()) {
          const earned = ((to.forwardMs - from.forwardMs) * PER_HOUR) / HOUR_MS;
          expect(count + 1).toBeLessThanOrEqual(PER_HOUR + earned + 1e-9);
        }
      }
      for (const row of rows) seen.add(row.skipReason ?? row.status);
    },
  );
  await fc.assert(property, { seed: 2026, numRuns: 120 });
  expect([...seen].sort()).toEqual([
    "budget",
    "clean",
    "error",
    "interrupted",
    "superseded",
    "suspended",
  ]);
});
