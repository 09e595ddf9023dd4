import { expect, test } from "vitest";
import { MAX_CALLS } from "../../../src/companions/retrac/recorder.ts";
import { tempDir } from "../../support/temp-dir.ts";
import { filesIn, openResearch } from "./support.ts";

const open = (config) => openResearch(tempDir(), config);
const labels = (view) => view.trajectories.map(({ label }) => label);

test("a session that never plans or reflects leaves nothing, and its results are not even read", () => {
  const { lead, recorder, dir } = open();
  const unread = () => expect.unreachable();
  for (const { sessionKey, context } of [lead, lead.spawn("child")]) {
    recorder.record({ sessionKey }, unread);
    recorder.report({ sessionKey }, unread);
    recorder.ended(sessionKey, "ok");
    expect(recorder.warning(sessionKey, unread) ?? context()).toBeUndefined();
  }
  expect(lead.view()).toMatchObject({ state: null });
  expect(filesIn(dir)).toEqual({});
});

test("an empty round stays open, also when it has only spawned branches", async () => {
  const { lead } = open();
  expect(await lead.plan({ question: "Why?" })).toMatchObject({
    roundIndex: 0,
    branches: [{ kind: "question", task: "Why?" }],
  });
  lead.call("sessions_spawn", { task: "look" });
  lead.spawn("a");
  await lead.reflect({ gaps: [" "] });
  expect(await lead.plan()).toMatchObject({
    roundIndex: 0,
    closedRound: null,
    stillRunning: [{ label: "a" }],
  });
});

test("a child whose spawn hook is late joins by itself, once, and so does its own child", async () => {
  const { lead, recorder } = open();
  await lead.reflect({ gaps: ["the date"] });
  await lead.plan();
  const child = lead.spawn("late", { isHookLate: true });
  expect(child.context()).toContain("the date");
  child.call("read", { path: "a" });
  child.spawn("grandchild");
  child.end("Done");
  recorder.spawned(child.sessionKey, "lead");
  expect(lead.view().trajectories).toMatchObject([
    { label: "late", calls: 1, status: "ok" },
    { label: "grandchild", status: "running" },
  ]);
});

test("a child from before the group began stays outside it", async () => {
  const { lead, clock } = open();
  const earlier = lead.spawn("earlier");
  clock.now++;
  await lead.plan();
  earlier.call("read", { path: "a" });
  expect(labels(lead.view())).toEqual([]);
});

test("a branch that outlives its round is named, and its later work reaches the next state", async () => {
  const { lead } = open({ maxStoredTrajectories: 0 });
  await lead.plan();
  const [slow, failed] = [lead.spawn("slow"), lead.spawn("broken")];
  failed.end("", "timeout");
  expect(await lead.plan()).toMatchObject({ closedRound: 0, stillRunning: [{ label: "slow" }] });
  expect(lead.context()).toContain("The branch broken did not finish (timeout)");
  slow.end("It was 1887.");
  expect(await lead.plan()).toMatchObject({ closedRound: 1, stillRunning: [] });
  expect(lead.context()).toContain("(a branch's report) It was 1887.");
});

test("a branch cannot close or finish its siblings' round", async () => {
  const { lead } = open();
  await lead.plan();
  const child = lead.spawn("a");
  child.call("read", { path: "a" });
  expect(await child.plan({ finish: true, roundIndex: 5 })).toMatchObject({ closedRound: null });
  await expect(child.reflect({ roundIndex: 5 })).rejects.toThrow("Round 5 has not begun");
  expect(lead.view()).toMatchObject({ roundIndex: 0, isFinished: false });
});

test("an explicit roundIndex starts, keeps, skips to or adds to that round", async () => {
  const { lead } = open();
  expect(await lead.reflect({ roundIndex: 2, gaps: ["first"] })).toMatchObject({ roundIndex: 2 });
  expect(await lead.plan({ roundIndex: 2 })).toMatchObject({ roundIndex: 2, closedRound: null });
  expect(await lead.plan({ roundIndex: 5 })).toMatchObject({ roundIndex: 5, closedRound: 2 });
  await lead.reflect({ roundIndex: 2, gaps: ["afterthought"] });
  expect(lead.context()).not.toContain("afterthought");
  await lead.reflect({ roundIndex: 6, gaps: ["unfolded"] });
  expect(lead.view().state).toMatchObject({ roundIndex: 5, gaps: ["first", "afterthought"] });
  expect(await lead.plan({ roundIndex: 3 })).toMatchObject({
    roundIndex: 6,
    branches: [{ task: "Find out: first" }],
  });
  expect(lead.view({ roundIndex: 6 }).state.gaps).toContain("unfolded");
  expect(() => lead.view({ roundIndex: 4 })).toThrow("no round 4");
});

test("two plans at once close one round", async () => {
  const { lead } = open({ compressionStrategy: "hybrid", summarize: async (state) => state });
  await lead.reflect({ gaps: ["a"] });
  const results = await Promise.all([lead.plan(), lead.plan()]);
  expect(results.map(({ closedRound }) => closedRound)).toEqual([0, null]);
});

test("a round is closed before the summarizer answers, and work done meanwhile is kept", async () => {
  const answered = Promise.withResolvers();
  const summarize = (state) => answered.promise.then(() => ({ ...state, answer: "refined" }));
  const { lead } = open({ compressionStrategy: "hybrid", summarize });
  await lead.reflect({ answer: "rough" });
  const planning = lead.plan();
  expect(lead.spawn("meanwhile").context()).toContain("rough");
  answered.resolve();
  expect(await planning).toMatchObject({ answer: "refined" });
  expect(labels(lead.view())).toEqual(["meanwhile"]);
});

test("finishing, a day's silence and a reset each stop recording; the task can be resumed", async () => {
  const { lead, clock, recorder, dir } = open();
  const explorationGroupKey = "task";
  await expect(lead.plan({ finish: true })).rejects.toThrow("no research task");
  await lead.reflect({ explorationGroupKey, answer: "42" });
  const stops = [
    () => lead.plan({ finish: true }),
    () => (clock.now += 24 * 3_600_000),
    () => recorder.leave("lead"),
  ];
  for (const stop of stops) {
    await stop();
    const before = filesIn(dir);
    lead.call("read", { path: "a" });
    expect(lead.context() ?? lead.spawn("x").context()).toBeUndefined();
    expect(filesIn(dir)).toEqual(before);
    await lead.plan({ explorationGroupKey });
    expect(lead.context()).toContain("42");
  }
  await lead.plan({ finish: true });
  expect(await lead.plan()).toMatchObject({ roundIndex: 0, answer: null });
});

test("a key names a group only within one conversation", async () => {
  const { lead, session } = open();
  const named = { explorationGroupKey: "task" };
  const { trajectoryId } = await lead.reflect({ ...named, answer: "private" });
  await lead.plan();
  const stranger = session("stranger");
  expect(stranger.view(named)).toMatchObject({ state: null });
  expect(await stranger.plan(named)).toMatchObject({ roundIndex: 0, answer: null });
  expect(() => stranger.view({ trajectoryId })).toThrow("no such trajectory");
  expect(lead.view({ trajectoryId }).trajectory.reflection.answer).toBe("private");

  await lead.plan({ explorationGroupKey: "second" });
  expect(lead.view(named).state.answer).toBe("private");
  expect(() => lead.spawn("a").view(named)).toThrow('a branch of "second"');
});

test("siblings of a parent that never planned meet through an explicit key", async () => {
  const { lead } = open();
  const [a, b] = [lead.spawn("a"), lead.spawn("b")];
  for (const child of [a, b]) await child.reflect({ explorationGroupKey: "shared" });
  a.call("read", { path: "x" });
  expect(b.call("read", { path: "x" })).toContain("same source");
});

test("a trajectory is redacted and bounded, and a reflection past its limit is refused whole", async () => {
  const { lead, dir } = open();
  await lead.plan({ question: "hunter2?", explorationGroupKey: "key hunter2" });
  const result = `hunter2 ${"word ".repeat(100_000)}`;
  for (let n = 0; n < MAX_CALLS + 5; n++) {
    const args = { url: `https://me:pass@a.example/${n}?k=hunter2`, query: n % 2 ? "hunter2" : "" };
    lead.call("web_fetch", args, { result, outcome: "failed" });
  }
  const gaps = (from) => Array.from({ length: 20 }, (_, n) => `hunter2 gap ${from + n}`);
  await lead.reflect({ gaps: gaps(0), evidence: [{ fact: "hunter2", source: "hunter2.txt" }] });
  await lead.reflect({ gaps: gaps(20) });
  await expect(lead.reflect({ answer: "x", gaps: gaps(40) })).rejects.toThrow("gaps holds at most");
  const { trajectory } = lead.view({ view: "trajectory" });
  expect(trajectory).toMatchObject({ calls: MAX_CALLS + 5, droppedCalls: 5 });
  expect(trajectory.reflection.answer).toBeUndefined();
  expect(trajectory.sources[0].source).not.toContain("pass");
  await lead.plan();
  const everything = JSON.stringify(filesIn(dir));
  expect(everything).not.toContain("hunter2");
  expect(everything.length).toBeLessThan(200_000);
});
