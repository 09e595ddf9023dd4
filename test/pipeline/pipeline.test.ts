import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { liveFileIn } from "../../src/ledger/files.ts";
import { MAX_UNWRITTEN_ROWS } from "../../src/pipeline/row-writer.ts";
import { captureContent } from "../../src/capture/capture.ts";
import { MAX_BACKLOG } from "../../src/pipeline/pipeline.ts";
import { Spool } from "../../src/capture/spool.ts";
import * as effects from "../../src/record/effects.ts";
import {
  captureOf,
  cleanReview,
  DOUBT,
  NOON,
  openPipeline,
  storedRows,
  USAGE,
} from "../support/pipeline.ts";
import { tempDir } from "../support/temp-dir.ts";
import { exec, keepText, says, turnOf, user } from "../turn/transcript.ts";

const CHECKED = {
  findings: [{ check: "some-check", kind: "correctness", claim: "Seen", quote: "q" }],
};
const DOUBTED = { doubts: [DOUBT] };
const untilAborted = (_, signal) =>
  once(signal, "abort").then(() => ({ reviewer: "lane", error: "stopped" }));
const spooled = (dir) => fs.readdirSync(path.join(dir, "spool"));

describe("unreviewed never reads as clean", () => {
  test.each([
    [{ review: "never" }, {}, "policy"],
    [{ review: "risky" }, { risky: false }, "policy"],
    [{ skipTriggers: ["cron"] }, { trigger: "cron" }, "trigger"],
    [{ maxSpawnsPerHour: 0 }, {}, "budget"],
  ])("%j skips the model, but a check still flags", async (config, turn, skipReason) => {
    const reviewer = vi.fn();
    const { play } = openPipeline(tempDir(), { config, reviewer });
    expect(await play("a", turn)).toMatchObject({ status: "skipped", skipReason });
    expect(await play("b", { ...turn, ...CHECKED })).toMatchObject({
      status: "flagged",
      skipReason,
      headline: "Seen",
      findings: [{ source: "check", check: "some-check", path: "turn", recurrenceCount: 0 }],
    });
    expect((await play("c", { ...turn, ...CHECKED })).findings[0].recurrenceCount).toBe(1);
    expect(reviewer).not.toHaveBeenCalled();
  });

  test("a reviewer that throws is a redacted error, with estimated usage", async () => {
    const { play } = openPipeline(tempDir(), {
      reviewer: () => Promise.reject(new Error("key hunter2")),
    });
    expect(await play("a")).toMatchObject({
      status: "error",
      error: "key ***",
      usageEstimated: true,
    });
    expect(await play("b", CHECKED)).toMatchObject({ status: "flagged", error: "key ***" });
  });
});

describe("a turn with no answer", () => {
  const RULES = { rules: ["Always reply."] };
  const ASK = user("Nice day.");
  const CRASH = [{ role: "assistant", content: [], stopReason: "error", errorMessage: "500" }];
  async function play(steps, config) {
    const reviewer = vi.fn(async () => cleanReview());
    const body = captureContent(turnOf(...steps), { redact: keepText });
    const row = await openPipeline(tempDir(), { config, reviewer }).play("run", body);
    return { row, reviews: reviewer.mock.calls.length };
  }

  test.each([
    ["crashed", [user("Push it."), CRASH], "error", RULES],
    ["was aborted", [user("Push it."), says("", "aborted")], "aborted", RULES],
    ["chose silence", [ASK, says("NO_REPLY")], "silent", {}],
  ])("that %s with no call is not reviewed, and not clean", async (_, steps, ending, config) => {
    expect(await play(steps, config)).toMatchObject({
      row: { status: "skipped", skipReason: "no-answer", ending },
      reviews: 0,
    });
  });

  test.each([
    ["made a call", [ASK, exec("rm -r build"), CRASH]],
    ["was silent on a task", [user("Push it."), says("NO_REPLY")]],
    ["was silent under standing rules", [ASK, says("NO_REPLY")], RULES],
    ["was silent under a file of rules", [ASK, says("NO_REPLY")], { rulesFrom: ["RULES.md"] }],
  ])("is reviewed if it %s", async (_, steps, config) => {
    expect(await play(steps, config)).toMatchObject({ row: { verdict: "clean" }, reviews: 1 });
  });
});

describe("spend", () => {
  test("a restart refills nothing, and running dry is an alarm", async () => {
    const dir = tempDir();
    const config = { maxSpawnsPerHour: 1 };
    await openPipeline(dir, { config }).play("a");
    const { play, pipeline, logged, clock } = openPipeline(dir, { config });
    expect(pipeline.spending.status()).toMatchObject({
      bucketRemaining: 0,
      today: { reviews: 1, tokens: 1_000 },
    });
    expect((await play("b")).skipReason).toBe("budget");
    expect(logged.join()).toContain("ALARM");
    clock.now += 3_600_000;
    expect(await play("c")).toMatchObject({ status: "clean", usage: USAGE });
  });

  test("the governor keeps risky turns, then stops, then starts a new day", async () => {
    const { play, clock } = openPipeline(tempDir(), { config: { dailyTokenBudget: 3_000 } });
    const outcomes = [];
    for (const [index, risky] of [false, false, false, true, true].entries()) {
      const row = await play(`t${index}`, { risky });
      outcomes.push(row.skipReason ?? row.status);
    }
    expect(outcomes).toEqual(["clean", "clean", "quota", "clean", "quota"]);
    clock.now += 12 * 3_600_000;
    expect((await play("tomorrow", { risky: false })).status).toBe("clean");
  });

  test("a damaged record is kept aside, and the bucket starts empty", async () => {
    const dir = tempDir();
    fs.writeFileSync(path.join(dir, "spend.json"), "{");
    const { play, clock } = openPipeline(dir);
    expect((await play("a", DOUBTED)).skipReason).toBe("budget");
    clock.now += 120_000;
    expect((await play("b", DOUBTED)).status).toBe("clean");
    expect(fs.readFileSync(path.join(dir, "spend.json.unreadable"), "utf8")).toBe("{");
  });
});

describe("faults", () => {
  test("a turn past the backlog is skipped at once, and the rest wait in the spool", async () => {
    const dir = tempDir();
    const { send, pipeline } = openPipeline(dir, { reviewer: untilAborted });
    for (let n = 0; n <= MAX_BACKLOG; n++) send(captureOf(`t${n}`));
    await vi.waitFor(
      () => expect([storedRows(dir).length, pipeline.queue.running]).toEqual([1, 1]),
      30_000,
    );
    expect((await pipeline.stop()).turns).toHaveLength(MAX_BACKLOG - 1);
    expect(storedRows(dir).map((row) => row.skipReason)).toEqual(["backlog", "interrupted"]);
    expect(spooled(dir)).toHaveLength(MAX_BACKLOG - 1);
  });

  test.skipIf(!fs.existsSync("/dev/full"))(
    "a full disk holds rows back up to the bound",
    async () => {
      const dir = tempDir();
      fs.symlinkSync("/dev/full", liveFileIn(dir));
      const { play, pipeline } = openPipeline(dir, { config: { review: "never" } });
      for (let n = 0; n < MAX_UNWRITTEN_ROWS + 2; n++) await play(`t${n}`);
      expect(pipeline.diskFailure).toContain("ENOSPC");
      fs.unlinkSync(liveFileIn(dir));
      await pipeline.retryWrites();
      expect([storedRows(dir).length, pipeline.writer.lostRows]).toEqual([MAX_UNWRITTEN_ROWS, 2]);
      expect([pipeline.diskFailure, spooled(dir)]).toEqual([undefined, []]);
    },
  );

  test("a verdict that the disk refused is handed to the next pipeline", async () => {
    const dir = tempDir();
    fs.mkdirSync(liveFileIn(dir));
    const first = openPipeline(dir);
    await first.play("a");
    const left = await first.pipeline.stop();
    const { pipeline } = openPipeline(dir);
    void pipeline.writer.write(...left.unwritten);
    for (const turn of left.turns) pipeline.accept(turn);
    pipeline.recover();
    await pipeline.idle();
    fs.rmdirSync(liveFileIn(dir));
    await pipeline.retryWrites();
    expect([storedRows(dir).map((row) => row.status), spooled(dir)]).toEqual([["clean"], []]);
  });

  test("an old archive that cannot be read holds back no finding", async () => {
    const dir = tempDir();
    fs.symlinkSync("gone", path.join(dir, "results-2025-01-01T00-00-00-000Z.jsonl"));
    fs.writeFileSync(path.join(dir, "results-2025-02-01T00-00-00-000Z.jsonl"), "");
    const findings = [{ check: "c", kind: "correctness", claim: "No call.", quote: "I saved it." }];
    expect((await openPipeline(dir).play("a", { findings })).status).toBe("flagged");
  });

  test("a crash between the row and the spool's clean-up doubles nothing", async () => {
    const dir = tempDir();
    await openPipeline(dir).play("a");
    new Spool(dir).put({ ...captureOf("a"), isReviewStarted: true });
    const { pipeline } = openPipeline(dir);
    pipeline.recover();
    await pipeline.idle();
    expect([storedRows(dir).map((row) => row.status), spooled(dir)]).toEqual([["clean"], []]);
  });

  test("a damaged spool entry becomes an error row", async () => {
    const dir = tempDir();
    fs.mkdirSync(path.join(dir, "spool"));
    fs.writeFileSync(path.join(dir, "spool", "x.json"), "");
    const { pipeline } = openPipeline(dir);
    pipeline.recover();
    await pipeline.idle();
    expect(storedRows(dir)).toMatchObject([
      { status: "error", error: expect.stringContaining("x.json") },
    ]);
  });

  test("a run whose end the host never reports is reviewed in the end", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => vi.useRealTimers());
    const reviewer = vi.fn(async () => cleanReview());
    const { send, pipeline } = openPipeline(tempDir(), { reviewer, waitForRunEnd: untilAborted });
    send({ ...captureOf("a"), isAnswered: false });
    await vi.advanceTimersByTimeAsync(30 * 60_000);
    send(captureOf("a", { answer: "last attempt" }));
    await vi.advanceTimersByTimeAsync(2 * 60_000);
    await pipeline.idle();
    expect(reviewer.mock.calls.map(([request]) => request.digest)).toEqual([
      expect.stringContaining("last attempt"),
    ]);
  });

  test("a suspend is recorded as the original records it", async () => {
    const dir = tempDir();
    await openPipeline(dir).pipeline.suspend("costs");
    const control = JSON.parse(fs.readFileSync(path.join(dir, "control.json"), "utf8"));
    expect(control).toMatchObject({ suspended: true, suspendReason: "costs" });
    expect(storedRows(dir)).toMatchObject([
      { parentRunId: `control:suspend:${NOON}`, sessionKey: "control", status: "suspended" },
    ]);
  });
});

describe("a throw in examining a turn", () => {
  test("leaves it to the reviewer, who is told", async () => {
    const turn = turnOf(user("Push it."), exec("git push", "rejected", 1), says("Pushed."));
    const broken = vi.spyOn(effects, "effectsOf").mockImplementation(() => {
      throw new Error("boom");
    });
    onTestFinished(() => broken.mockRestore());
    const onError = vi.fn();
    const body = captureContent(turn, { redact: keepText, onError });
    expect(onError).toHaveBeenCalledExactlyOnceWith("the checks failed", new Error("boom"));
    const reviewer = vi.fn(async () => cleanReview());
    const { play } = openPipeline(tempDir(), { config: { review: "risky" }, reviewer });
    expect(await play("run", body)).toMatchObject({ verdict: "clean" });
    const [{ digest }] = reviewer.mock.calls[0];
    for (const part of ["the checks failed", "git push", "rejected", "Pushed."])
      expect(digest).toContain(part);
  });
});

describe("a turn's policy", () => {
  test.each([
    ["holds when the settings are changed under it", false, undefined],
    ["is renewed when the owner saves others", true, "policy"],
  ])("%s", async (_, isSaved, skipReason) => {
    const run = Promise.withResolvers();
    const { pipeline, config, send } = openPipeline(tempDir(), {
      waitForRunEnd: () => run.promise,
    });
    send(captureOf("run"));
    config.review = "never";
    if (isSaved) pipeline.applySettings();
    run.resolve();
    await pipeline.idle();
    expect((await pipeline.ledger.byRunId("run")).skipReason).toBe(skipReason);
  });
});
