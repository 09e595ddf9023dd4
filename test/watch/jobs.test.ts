// What becomes of a job's runs, and of those that do not come.
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { notDone } from "../../src/correct/warnings.ts";
import { RETRACTION } from "../correct/support.ts";
import { filesHolding } from "../support/disk-search.ts";
import { confirmation, verdict } from "../support/model.ts";
import { call, exec, says, user } from "../turn/transcript.ts";
import { DAY, MINUTE, openWatch } from "./support.ts";

const CRASH = {
  lastRunStatus: "error",
  lastError: "the key hunter2 was refused",
  consecutiveErrors: 1,
};
const UNDELIVERED = { lastDeliveryStatus: "not-delivered", lastDeliveryError: "the line is down" };
const SILENT = { lastDeliveryStatus: "not-delivered" };
const NOTHING = [user("Watch the disk."), says("NO_REPLY")];
const REPORTED = [user("Sum the sales."), exec("cat sales", "2 and 3"), says("The total is 5.")];

describe("job-failed", () => {
  test.each([
    ["an error", CRASH, "ended in an error", "the key *** was refused"],
    [
      "an undelivered report",
      UNDELIVERED,
      "ran, but its report was not delivered",
      "the line is down",
    ],
  ])("%s is one finding and one notification, also after a kill", async (_, state, fate, quote) => {
    const stage = openWatch();
    await stage.run(stage.addJob("sales"), state, { steps: REPORTED });
    await stage.restart().tick();
    const [row, ...more] = stage.outcomes();
    expect([more, stage.notices]).toEqual([[], [expect.stringContaining(quote)]]);
    expect(row).toMatchObject({
      status: "flagged",
      about: expect.stringMatching(/^run-/),
      job: { id: "sales", name: "sales" },
      findings: [{ check: "job-failed", claim: `The job “sales” ${fate}.`, quote }],
    });
    expect([stage.sentTo, stage.followUps, filesHolding(stage.dir, "hunter2")]).toEqual([
      [],
      [],
      [],
    ]);
  });

  test("one that failed while no event could be heard is found in the list", async () => {
    const stage = openWatch();
    const job = stage.addJob("sales");
    await stage.tick();
    job.state = { ...job.state, ...CRASH, lastRunAtMs: stage.clock.now };
    await stage.restart().tick();
    expect(stage.checks()).toEqual(["job-failed"]);
  });

  test.each([
    ["a monitor that rightly says nothing", {}, SILENT],
    ["an idle heartbeat", { declarationKey: "heartbeat:main" }, { lastRunStatus: "skipped" }],
    [
      "a job in the main session in quiet hours",
      { sessionTarget: "main" },
      { lastRunStatus: "skipped" },
    ],
    ["a run that its owner pauses", {}, { ...CRASH, lastError: "Cron job disabled by operator." }],
    ["a one-off job that the host will run again", { schedule: { kind: "at" } }, CRASH],
    ["one of our follow-ups", { name: "Fractal follow-up: sales" }, CRASH],
  ])("%s is none", async (_, job, state) => {
    const stage = openWatch();
    await stage.run(stage.addJob("sales", job), state);
    expect([stage.outcomes(), stage.notices]).toEqual([[], []]);
  });

  test("a failure from before the watch began is in the strip, and is no finding", async () => {
    const stage = openWatch();
    stage.addJob("sales", { state: { ...CRASH, lastRunAtMs: stage.clock.now - DAY } });
    await stage.tick();
    expect([stage.outcomes(), await stage.strip()]).toEqual([[], ["failed"]]);
  });

  test("a run that the host will retry counts only once it gives up", async () => {
    const stage = openWatch();
    const job = stage.addJob("sales");
    for (const [index, pauseMs] of [30_000, MINUTE, 5 * MINUTE].entries()) {
      const nextRunAtMs = stage.clock.now + 10_001 + pauseMs;
      await stage.run(job, { ...CRASH, consecutiveErrors: index + 1, nextRunAtMs });
    }
    expect(stage.checks()).toEqual([]);
    await stage.run(job, { ...CRASH, consecutiveErrors: 4 });
    expect(stage.checks()).toEqual(["job-failed"]);
  });

  test("a job that recovers says so once, and its next failure is news again", async () => {
    const stage = openWatch();
    const job = stage.addJob("sales");
    for (const state of [CRASH, CRASH, {}, {}, CRASH]) await stage.run(job, state);
    expect(stage.notices.map((text) => /works again|ended in an error/.exec(text)[0])).toEqual([
      "ended in an error",
      "works again",
      "ended in an error",
    ]);
    expect(await stage.strip()).toEqual(["failed", "failed", "done", "done", "failed"]);
  });

  test("the host's own alert is waited for, and neither it nor its recovery is repeated", async () => {
    const stage = openWatch({ correct: ["warn"] });
    const job = stage.addJob("sales");
    await stage.run(job, { ...CRASH, lastFailureNotificationDeliveryStatus: "unknown" });
    expect(stage.outcomes()).toEqual([]);
    job.state.lastFailureNotificationDeliveryStatus = "delivered";
    await stage.tick(2_000);
    await stage.run(job);
    expect(stage.outcomes()).toMatchObject([
      { hostAlerted: true, status: "flagged" },
      { status: "clean" },
    ]);
    expect([stage.notices, stage.sentTo]).toEqual([[], []]);
  });

  test.each([
    [
      "its check is disabled for it",
      { jobs: { sales: { disabledChecks: ["job-failed"] } } },
      () => {},
    ],
    ["it is private", {}, ({ host }) => (host.isPrivate = () => true)],
  ])("nothing is recorded if %s", async (_, settings, act) => {
    const stage = openWatch(settings);
    act(stage);
    await stage.run(stage.addJob("sales"), CRASH);
    expect([stage.outcomes(), filesHolding(stage.dir, "refused")]).toEqual([[], []]);
  });

  test("a job is as private as the session that it runs in", async () => {
    const stage = openWatch();
    stage.host.isPrivate = ({ spawnedBy }) => spawnedBy?.includes("agent:main:diary");
    await stage.run(stage.addJob("sales", { sessionTarget: "session:agent:main:diary" }), CRASH);
    expect([stage.outcomes(), (await stage.watch.overview()).jobs]).toEqual([[], []]);
  });

  test("a suspend puts it off until the resume", async () => {
    const stage = openWatch();
    await stage.pipeline.suspend("now");
    await stage.run(stage.addJob("sales"), CRASH);
    expect(stage.checks()).toEqual([]);
    stage.pipeline.resume();
    await stage.tick();
    expect(stage.checks()).toEqual(["job-failed"]);
  });
});

describe("job-missed", () => {
  test("after downtime each job has one finding, and all share one notice, as do their recoveries", async () => {
    const stage = openWatch({ correct: ["warn"] });
    const jobs = ["sales", "backup"].map((id) => stage.addJob(id));
    await stage.tick();
    stage.clock.now += 5 * DAY;
    // The host has put them off, and forgotten when they were due.
    for (const { state } of jobs) state.nextRunAtMs = stage.clock.now + 2 * MINUTE;
    const later = stage.restart();
    for (let n = 0; n < 3; n++) await later.tick();
    expect(later.checks()).toEqual(["job-missed", "job-missed"]);
    expect(stage.notices).toEqual([expect.stringMatching(/2 jobs\n.*sales.*\n.*backup/)]);
    for (const job of jobs) job.state = { lastRunAtMs: stage.clock.now, lastRunStatus: "ok" };
    await later.tick();
    expect(stage.notices.slice(1)).toEqual([expect.stringMatching(/works again.*\n.*works again/)]);
    expect([await later.strip(), later.sentTo]).toEqual([["missed", "done"], []]);
  });

  test.each([
    ["a little late", () => {}, DAY + 10 * MINUTE],
    ["paused", (job) => (job.enabled = false)],
    ["removed", (_, host) => (host.jobs = [])],
    ["given a condition", (job) => (job.trigger = { script: "x" })],
    ["running", (job) => (job.state.runningAtMs = 1)],
    ["the host's own", (job) => (job.declarationKey = "memory-core:memory-dreaming-promotion")],
    [
      "put off by its owner",
      (job, host) => {
        job.state.nextRunAtMs += 7 * DAY;
        host.events.push({ action: "updated", jobId: job.id });
      },
    ],
  ])("a job that is %s is not missed", async (_, change, ms = 2 * DAY) => {
    const stage = openWatch();
    const job = stage.addJob("sales");
    await stage.tick(0);
    change(job, stage.host);
    for (const each of [ms, MINUTE]) await stage.tick(each);
    expect(stage.outcomes()).toEqual([]);
  });

  test.each([
    [
      "disabled by OpenClaw",
      {
        enabled: false,
        state: { autoDisabled: { reason: "schedule-errors", atMs: Date.UTC(2098, 0) } },
      },
    ],
    ["scheduler is switched off", { state: { nextRunAtMs: 1 } }],
  ])("says once: %s", async (words, job) => {
    const stage = openWatch();
    stage.host.isScheduling = async () => false;
    stage.addJob("sales", job);
    await stage.tick();
    await stage.tick();
    await stage.restart().tick();
    expect([stage.checks(), stage.notices]).toEqual([
      ["job-missed"],
      [expect.stringContaining(words)],
    ]);
  });

  test("a short restart, and the minutes for which the host then puts a job off, are no miss", async () => {
    const stage = openWatch();
    const { state } = stage.addJob("sales", {
      schedule: { kind: "every", everyMs: MINUTE },
      state: { nextRunAtMs: stage.clock.now + 10_000 },
    });
    await stage.tick(0);
    stage.clock.now += 26_000;
    state.nextRunAtMs = stage.clock.now + 2 * MINUTE;
    const later = stage.restart();
    for (let n = 0; n < 4; n++) await later.tick();
    expect(later.outcomes()).toEqual([]);
  });

  test("the failure for which the host disables a job is one finding, and one from before the watch none", async () => {
    const stage = openWatch();
    const disabled = (atMs) => ({
      ...CRASH,
      autoDisabled: { reason: "consecutive-failures", atMs },
    });
    stage.addJob("old", { enabled: false, state: disabled(stage.clock.now - DAY) });
    await stage.run(stage.addJob("sales", { enabled: false }), disabled(stage.clock.now + 10_001));
    expect(stage.outcomes()).toMatchObject([
      {
        job: { id: "sales" },
        findings: [{ check: "job-missed", quote: "the key *** was refused" }],
      },
    ]);
  });

  test("a run that the host skips, as for a model that it cannot reach, is missed", async () => {
    const stage = openWatch();
    await stage.run(stage.addJob("sales"), { lastRunStatus: "skipped", lastError: "no endpoint" });
    expect(stage.outcomes()).toMatchObject([
      { findings: [{ check: "job-missed", quote: "no endpoint" }] },
    ]);
  });
});

describe("expect", () => {
  const expecting = (expect, more) => ({ jobs: { sales: { expect, ...more } } });
  const BOTH = { files: ["reports/{date}.md"], delivered: true };
  // It is in the future, so that no file's own time of change can pass for the run's.
  const AT = Date.UTC(2099, 0, 1, 23, 30);
  const FILE = "reports/2099-01-01.md";
  const open = (settings, more) => openWatch(settings, { clock: { now: AT }, ...more });

  test.each([
    [
      "does nothing",
      SILENT,
      NOTHING,
      () => {},
      `${FILE} does not exist; no report or message reached anyone`,
    ],
    ["writes no file", {}, REPORTED, () => {}, `${FILE} does not exist`],
    [
      "leaves an older file",
      {},
      REPORTED,
      (it, at) => it.write(FILE, "5", at - 1_000),
      `${FILE} is from before the run`,
    ],
    [
      "leaves it empty",
      {},
      REPORTED,
      (it, at) => it.write(FILE, "", at + 1_000),
      `${FILE} is empty`,
    ],
  ])("a job that %s has one finding, which says so", async (_, state, steps, work, misses) => {
    const stage = open(expecting(BOTH));
    await stage.run(stage.addJob("sales"), state, { steps, during: (at) => work(stage, at) });
    const claim = `The job “sales” did not do what is expected of it: ${misses}.`;
    expect(stage.outcomes()).toMatchObject([{ findings: [{ check: "unmet-expectation", claim }] }]);
    expect([stage.notices.length, await stage.strip()]).toEqual([1, ["flagged"]]);
  });

  test("one that writes the file of its own zone's date, and sends by tool, has none", async () => {
    const stage = open(expecting(BOTH));
    const job = stage.addJob("sales", { schedule: { kind: "cron", tz: "Asia/Tokyo" } });
    const steps = [
      NOTHING[0],
      call("message", { action: "send", target: "boss", message: "5" }),
      NOTHING[1],
    ];
    await stage.run(job, SILENT, {
      steps,
      during: (at) => stage.write("reports/2099-01-02.md", "5", at + 1_000),
    });
    expect([stage.outcomes(), await stage.strip()]).toEqual([[], ["done"]]);
  });

  test.each([
    ["files", { workspace: undefined }, {}, REPORTED],
    ["delivered", {}, SILENT, undefined],
  ])("%s that cannot be seen are unchecked, and no pass", async (name, host, state, steps) => {
    const stage = open(expecting({ [name]: BOTH[name] }));
    Object.assign(stage.host, host);
    await stage.run(stage.addJob("sales"), state, { steps });
    expect(stage.outcomes()).toMatchObject([
      { status: "skipped", unchecked: [name], findings: [] },
    ]);
    expect([stage.notices, await stage.strip()]).toEqual([[], ["unchecked"]]);
  });

  test("its policy warns its readers and gives it one more turn, and a dismissal takes that warning back", async () => {
    const stage = open(expecting(BOTH, { correct: ["warn", "follow-up"] }));
    await stage.run(stage.addJob("sales"), SILENT, { steps: NOTHING });
    const [row] = stage.outcomes();
    expect(row.corrections).toEqual(["warn", "follow-up"]);
    expect(stage.followUps).toMatchObject([[{ claim: expect.stringContaining(FILE) }]]);
    await stage.dismiss(row, "wrong");
    await stage.corrector.upkeep(true);
    expect(stage.sentTo).toEqual([
      ["boss", notDone()],
      ["boss", RETRACTION],
    ]);
    expect(await stage.strip()).toEqual(["done"]);
  });

  const OUTCOME = "It states yesterday's total.";
  function reviewing(reply) {
    const digests = [];
    const reviewer = async ({ digest }) => ({
      reviewer: "lane",
      reply: digests.push(digest) && reply.text,
    });
    return { digests, reviewer };
  }

  test.each([
    [verdict(), [], "done"],
    [confirmation("It is today's."), ["unmet-expectation"], "flagged"],
  ])("the reviewer is asked about the outcome (%#)", async (reply, checks, state) => {
    const { digests, reviewer } = reviewing(reply);
    const stage = open(expecting({ outcome: OUTCOME }, { review: "risky" }), { reviewer });
    await stage.run(stage.addJob("sales"), {}, { steps: REPORTED });
    const [row] = await stage.pipeline.ledger.feed({ limit: 9 });
    expect(digests).toEqual([expect.stringContaining(OUTCOME)]);
    expect([row.findings.map(({ check }) => check), row.doubts, await stage.strip()]).toEqual([
      checks,
      [],
      [state],
    ]);
  });

  test("but not where code will find that nothing was done, and a run gets one follow-up for all its faults", async () => {
    const { digests, reviewer } = reviewing(confirmation());
    const policy = { review: "every-turn", correct: ["follow-up"] };
    const stage = open(expecting({ ...BOTH, outcome: OUTCOME }, policy), { reviewer });
    await stage.run(stage.addJob("sales"), SILENT, {
      steps: [user("Send the report."), NOTHING[1]],
    });
    expect(digests).toEqual([expect.not.stringContaining(OUTCOME)]);
    expect([stage.checks(), stage.followUps.length]).toEqual([["unmet-expectation"], 1]);
  });
});

describe("jobs.json", () => {
  test("opens as version 1 wrote it, also saved by an editor", async () => {
    const stage = openWatch();
    stage.addJob("sales");
    const entry = { seenAt: 5, dueAt: 9, runs: [{ at: 5, state: "done" }] };
    const text = JSON.stringify({ v: 1, since: 1, jobs: [["sales", entry]] }, null, 2);
    fs.writeFileSync(
      path.join(stage.dir, "jobs.json"),
      `\uFEFF${text.replaceAll("\n", "\r\n")}\r\n`,
    );
    const later = stage.restart();
    await later.tick();
    expect(await later.strip()).toEqual(["done", "missed"]);
  });

  test("if damaged, is named and kept", async () => {
    const stage = openWatch();
    fs.writeFileSync(path.join(stage.dir, "jobs.json"), "{ torn");
    const later = stage.restart();
    await later.run(later.addJob("sales"), CRASH);
    expect(later.logged.join()).toContain("jobs.json is unreadable");
    expect(fs.readFileSync(path.join(stage.dir, "jobs.json.unreadable"), "utf8")).toBe("{ torn");
    expect(later.checks()).toEqual(["job-failed"]);
  });
});
