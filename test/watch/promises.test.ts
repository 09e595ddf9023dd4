// Work that a person's turn left going, and whether they hear when it fails.
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { openCommitments } from "../../src/companions/proactivity/briefing.ts";
import { notDone } from "../../src/correct/warnings.ts";
import {
  MAX_PROMISES,
  MAX_WAKE_DELAY_MS,
  PROMISE_DAYS,
  TELLING_MS,
} from "../../src/watch/promises.ts";
import { CHAT, jobRun } from "../correct/support.ts";
import { filesHolding } from "../support/disk-search.ts";
import { background, call, exec, poll, says, user } from "../turn/transcript.ts";
import { DAY, MINUTE, openWatch } from "./support.ts";

const STARTED = [user("Export it."), background("export-all"), says("I'll let you know.")];
const FAILED = { status: "failed", error: "Command failed (exit code 3)" };
const WOKEN = { ...CHAT, trigger: "heartbeat" };
const seesItFail = (words) => [...STARTED, user("News?"), poll("boom", 3), says(words)];

async function promised(settings, steps = STARTED, to = "bo") {
  const stage = openWatch(settings);
  const task = { sourceId: "s", status: "running", deliveryStatus: "not_applicable" };
  stage.host.tasks.push(task);
  await stage.turn("promise", steps, CHAT, to);
  await stage.tick();
  const end = (how) => Object.assign(task, { endedAt: stage.clock.now }, how);
  const open = async (it = stage) => (await it.watch.overview()).promises;
  return { ...stage, end, open };
}

describe("a background command", () => {
  test("that fails, and of which the woken agent says nothing, is one finding that leads back to its turn", async () => {
    const stage = await promised();
    expect(await stage.open()).toMatchObject([
      { runId: "promise", kind: "command", what: "export-all" },
    ]);
    stage.end(FAILED);
    await stage.turn("wake", seesItFail("NO_REPLY"), WOKEN);
    await stage.tick(2_000);
    await stage.restart().tick();
    expect(stage.outcomes()).toMatchObject([
      {
        about: "promise",
        ask: "Export it.",
        findings: [{ check: "broken-promise", kind: "commitment", quote: FAILED.error }],
      },
    ]);
    expect(stage.notices).toEqual([expect.stringMatching(/export-all[^]*\/fractal show promise/)]);
    expect([stage.sentTo, await stage.open()]).toEqual([[], []]);
    const viewer = { sessionKey: CHAT.sessionKey, seesAll: false };
    expect(await openCommitments(stage.pipeline.ledger, [], viewer, stage.clock.now)).toHaveLength(
      1,
    );
  });

  test.each([
    ["tells then", 30 * MINUTE, 29 * MINUTE, "It failed.", []],
    ["is silent then", 30 * MINUTE, 29 * MINUTE, "NO_REPLY", ["broken-promise"]],
    ["is never woken", 30 * MINUTE, 30 * MINUTE, undefined, ["broken-promise"]],
    ["would be woken tomorrow", DAY, MAX_WAKE_DELAY_MS, undefined, ["broken-promise"]],
  ])(
    "a wake that waits for the next heartbeat: the agent %s",
    async (_, everyMs, quietMs, words, checks) => {
      const stage = await promised();
      const schedule = { kind: "every", everyMs };
      stage.host.jobs.push({
        id: "beat",
        enabled: true,
        declarationKey: "heartbeat:main",
        schedule,
      });
      stage.end(FAILED);
      await stage.tick();
      await stage.tick(quietMs - MINUTE);
      expect(stage.checks()).toEqual([]);
      if (words) await stage.turn("wake", seesItFail(words), WOKEN);
      await stage.tick(2 * TELLING_MS.idle);
      expect([stage.checks(), await stage.open()]).toEqual([checks, []]);
    },
  );

  test("with no wake, the agent first has time to tell, and more while the gateway is busy", async () => {
    const stage = await promised();
    stage.end(FAILED);
    await stage.tick(TELLING_MS.idle - 1);
    await stage.turn("another's wake", [user("Hm."), says("NO_REPLY")], {
      ...WOKEN,
      sessionKey: "other",
    });
    await stage.tick(TELLING_MS.idle / 2);
    stage.host.isBusy = () => true;
    await stage.tick(TELLING_MS.idle);
    expect(stage.checks()).toEqual([]);
    await stage.tick(TELLING_MS.busy);
    expect(stage.checks()).toEqual(["broken-promise"]);
  });

  test.each([
    ["the person's chat", "bo", "bo", []],
    ["web chat, where any answer shows", "", "sleeper", []],
    ["only another chat", "bo", "sleeper", ["broken-promise"]],
  ])("whose failure the agent reports to %s", async (_, asker, reader, checks) => {
    const stage = await promised({}, STARTED, asker);
    stage.end(FAILED);
    await stage.turn("wake", seesItFail("The export failed."), WOKEN, reader);
    await stage.tick(DAY);
    expect(stage.checks()).toEqual(checks);
  });

  test.each([
    ["bo", []],
    ["ops", ["broken-promise"]],
  ])("whose failure the agent sends to %s", async (target, checks) => {
    const stage = await promised();
    stage.end(FAILED);
    const sent = call("message", { action: "send", target, message: "It failed." });
    await stage.turn("wake", seesItFail("NO_REPLY").toSpliced(-1, 0, sent), WOKEN, "sleeper");
    await stage.tick(DAY);
    expect(stage.checks()).toEqual(checks);
  });

  test.each([
    ["broke down, and may be retried", (it) => ({ ...it, isAnswered: false }), 2_000],
    ["was not read", (it) => ({ ...it, body: { type: "suspended", reason: "now" } }), DAY],
  ])("is not flagged for a wake that %s", async (_, change, ms) => {
    const stage = await promised();
    stage.end(FAILED);
    const wake = {
      ...stage.capture("wake", seesItFail("NO_REPLY"), WOKEN),
      capturedAt: stage.clock.now,
    };
    await stage.watch.promises.attempted({ capture: change(wake) });
    await stage.tick(ms);
    expect(stage.checks()).toEqual([]);
  });

  test("that the woken agent starts again is followed again", async () => {
    const stage = openWatch();
    const wake = stage.capture("wake", STARTED, WOKEN);
    wake.body.work.isNews = true;
    await stage.watch.promises.attempted({ capture: wake });
    expect((await stage.watch.overview()).promises).toMatchObject([{ runId: "wake" }]);
  });

  test.each([
    ["timed_out", "first", []],
    ["running", "second", []],
    ["failed", "first", ["broken-promise"]],
  ])("that is a server, and is %s in the %s process", async (status, processId, checks) => {
    const stage = await promised({}, [
      user("Start it."),
      background("npm run dev"),
      says("It is up."),
    ]);
    stage.end({ status });
    await stage.restart({ processId }).tick(DAY);
    expect(stage.checks()).toEqual(checks);
  });

  const kill = call("process", { action: "kill", sessionId: "s" });
  test.each([
    ["succeeds", { status: "succeeded" }, []],
    ["is cancelled", { status: "cancelled" }, []],
    ["the agent kills", FAILED, [kill]],
    [
      "the agent interrupts",
      FAILED,
      [call("process", { action: "send-keys", sessionId: "s", keys: ["C-c"] })],
    ],
    ["the agent ends by its port", FAILED, [exec("fuser -k 3000/tcp"), poll("", 1)]],
    ["the agent kills through the shell", FAILED, [exec("kill 7"), poll("", 143)]],
  ])("that %s is closed quietly", async (_, how, calls) => {
    const stage = await promised();
    stage.end(how);
    await stage.turn("next", [...STARTED, user("Stop."), ...calls, says("NO_REPLY")]);
    await stage.tick(DAY);
    expect([stage.outcomes(), await stage.open()]).toEqual([[], []]);
  });

  test.each([
    ["running", "second", ["broken-promise"]],
    ["cancelled", "second", ["broken-promise"]],
    ["succeeded", "second", []],
    ["running", "first", []],
  ])(
    "that is %s when the plugin starts again in the %s process",
    async (status, processId, checks) => {
      const stage = await promised();
      stage.end({ status });
      await stage.restart({ processId }).tick();
      expect(stage.checks()).toEqual(checks);
    },
  );

  test.each([
    ["bo", notDone()],
    [
      "owner",
      `${notDone()} The background command “export-all” was lost, and the person who asked was not told.`,
    ],
  ])("with warn, %s hears that it failed", async (to, text) => {
    const stage = await promised({ correct: ["warn"] }, STARTED, to);
    stage.end({ status: "lost" });
    await stage.tick(DAY);
    expect([stage.sentTo, stage.outcomes()[0].corrections]).toEqual([[[to, text]], ["warn"]]);
  });

  test.each([
    ["that the turn saw fail", [STARTED[0], STARTED[1], poll("boom", 3), says("It failed.")], CHAT],
    [
      "that was slow, and that the agent gave up on",
      [STARTED[0], background("grep -r x /"), exec("rg x"), says("Here.")],
      CHAT,
    ],
    ["of a cron job", STARTED, jobRun("j", 1)],
  ])("%s is no promise", async (_, steps, session) => {
    const stage = openWatch();
    await stage.turn("run", steps, session);
    expect((await stage.watch.overview()).promises).toEqual([]);
  });
});

describe("a subagent", () => {
  const spawned = call(
    "sessions_spawn",
    { task: "Find a flight" },
    '{"status":"accepted","runId":"s"}',
  );
  test.each([
    ["failed", "delivered", []],
    ["failed", "failed", ["broken-promise"]],
    ["timed_out", "not_applicable", ["broken-promise"]],
    ["succeeded", "delivered", []],
    ["succeeded", "pending", []],
    ["succeeded", "failed", ["broken-promise"]],
  ])("that %s, with its report %s", async (status, deliveryStatus, checks) => {
    const stage = await promised({}, [user("Book it."), spawned, says("On it.")]);
    stage.end({ status, deliveryStatus });
    await stage.restart({ processId: "second" }).tick(DAY);
    expect(stage.checks()).toEqual(checks);
  });
});

describe("a reminder", () => {
  const added = call("automations", { action: "add" }, '{"id":"rem","name":"Call Bo"}');
  async function scheduled() {
    const stage = openWatch();
    const job = stage.addJob("rem", { schedule: { kind: "at" } });
    await stage.turn("promise", [user("Remind me."), added, says("I will.")]);
    await stage.tick();
    return { ...stage, job };
  }
  const CRASH = { lastRunStatus: "error", lastError: "no model", nextRunAtMs: undefined };

  test("whose run fails after a kill is a broken promise, and not a failed job as well", async () => {
    const { restart, job } = await scheduled();
    const later = restart({ processId: "second" });
    job.enabled = false;
    await later.run(job, CRASH);
    await later.tick();
    expect(later.outcomes()).toMatchObject([
      { about: "promise", findings: [{ check: "broken-promise" }] },
    ]);
    expect(later.notices).toEqual([
      expect.stringContaining("The reminder “Call Bo” ended in an error"),
    ]);
  });

  test.each([
    ["is removed", ({ host }) => (host.jobs = [])],
    ["is paused", ({ job }) => (job.enabled = false)],
    ["runs", ({ run, job }) => run(job, { nextRunAtMs: undefined })],
  ])("that %s is closed quietly", async (_, act) => {
    const stage = await scheduled();
    await act(stage);
    await stage.tick(2 * DAY);
    expect([stage.outcomes(), (await stage.watch.overview()).promises]).toEqual([[], []]);
  });

  test("that runs late, after the machine has slept, is kept", async () => {
    const stage = await scheduled();
    await stage.tick(2 * DAY);
    await stage.tick();
    await stage.run(stage.job, { nextRunAtMs: undefined });
    expect(stage.outcomes()).toEqual([]);
  });

  test("that never runs is reported once", async () => {
    const stage = await scheduled();
    for (const ms of [2 * DAY, DAY]) await stage.tick(ms);
    expect(stage.checks()).toEqual(["broken-promise"]);
  });
});

describe("promises.json", () => {
  test("is bounded in number and age", async () => {
    const stage = await promised();
    const { store } = stage.watch.promises;
    const [first] = store.all;
    const cases = Array.from({ length: MAX_PROMISES }, (_, n) => ({
      ...first,
      runId: `${n}`,
      about: `${n}`,
    }));
    fs.writeFileSync(path.join(stage.dir, "promises.json"), JSON.stringify({ v: 1, cases }));
    const later = stage.restart();
    await later.turn("newest", STARTED);
    const open = await stage.open(later);
    expect([open.length, open[0].runId, open.at(-1).runId]).toEqual([MAX_PROMISES, "newest", "1"]);
    await later.tick(PROMISE_DAYS * DAY);
    expect(filesHolding(stage.dir, "export-all")).toEqual([]);
  });

  test.each([
    [
      "forgotten",
      ({ watch }) => watch.promises.store.forget({ sessions: [CHAT.sessionKey] }, false),
    ],
    ["excluded", ({ host }) => (host.isPrivate = () => true)],
  ])("a promise of a session that is %s leaves no word and no finding", async (_, hide) => {
    const stage = await promised();
    hide(stage);
    expect(await stage.open()).toEqual([]);
    stage.end(FAILED);
    await stage.tick(DAY);
    expect([stage.outcomes(), filesHolding(stage.dir, "export-all")]).toEqual([[], []]);
  });
});
