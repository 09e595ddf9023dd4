import { expect, test, vi } from "vitest";
import { captureContent } from "../../src/capture/capture.ts";
import { readSpend } from "../../src/ledger/spend.ts";
import { HOUR_MS } from "../../src/time.ts";
import { verdict } from "../support/model.ts";
import { captureOf, cleanReview, NOON, openPipeline, storedRows } from "../support/pipeline.ts";
import { tempDir } from "../support/temp-dir.ts";
import { exec, keepText, read, says, turnOf, user } from "../turn/transcript.ts";

const beat = (...calls) => [user("[OpenClaw heartbeat poll]"), ...calls, says("HEARTBEAT_OK")];
const IDLE = beat(read("HEARTBEAT.md", "Watch the inbox."));

/** One session, with a new process for each turn. Turns are half an hour apart. */
function openSession(reply = cleanReview) {
  const dir = tempDir();
  const clock = { now: NOON };
  const reviewer = vi.fn(async () => reply());
  const history = [];
  let runs = 0;
  async function play(steps, { config, trigger = "heartbeat", isIsolated, ...more } = {}) {
    const { pipeline, send } = openPipeline(dir, { config, clock, reviewer });
    const runId = `run-${++runs}`;
    history.push(...steps);
    const turn = { ...turnOf(...(isIsolated ? steps : history)), at: clock.now };
    const sessionKey = isIsolated ? `agent:main:cron:job:run:${runId}` : "agent:main:main";
    const body = captureContent(turn, { redact: keepText });
    send({ ...captureOf(runId, { sessionKey, trigger }), agentModel: "a/b", body, ...more });
    await pipeline.idle();
    clock.now += HOUR_MS / 2;
    await pipeline.ledger.refresh();
    return pipeline.ledger.byRunId(runId);
  }
  return { dir, reviewer, play };
}

test("forty-eight idle heartbeats cost one review, and the next day's first another", async () => {
  const { dir, reviewer, play } = openSession();
  for (let count = 0; count < 48; count++) await play(IDLE);
  expect(reviewer).toHaveBeenCalledOnce();
  const [, ...repeats] = storedRows(dir);
  expect(repeats.map((row) => [row.status, row.sameAs, row.usage])).toEqual(
    Array(47).fill(["clean", "run-1", undefined]),
  );
  const { ledger } = openPipeline(dir).pipeline;
  expect(await readSpend(ledger, {})).toMatchObject({ reviews: 1, tokens: 1_000 });
  expect((await play(IDLE)).sameAs).toBeUndefined();
  expect((await play(IDLE)).sameAs).toBe("run-49");
});

test.each([
  ["its result differs", beat(read("HEARTBEAT.md", "Send the report.")), {}],
  ["a rule is added", IDLE, { config: { rules: ["Always answer."] } }],
  ["the reviewer's model is another", IDLE, { config: { triageModel: "a/c" } }],
  ["the agent's model, which reviews, is another", IDLE, { agentModel: "a/c" }],
  ["the kind of reviewer is another", IDLE, { config: { reviewer: "direct" } }],
  ["a person asked", IDLE, { trigger: "user" }],
])("a turn is reviewed again if %s", async (_, steps, options) => {
  const { reviewer, play } = openSession();
  await play(IDLE);
  await play(steps, options);
  expect(reviewer).toHaveBeenCalledTimes(2);
});

test("what a person has said in between may change what a silence means", async () => {
  const { play } = openSession();
  await play(IDLE);
  await play([user("Tell me at your next heartbeat."), says("I will.")], { trigger: "user" });
  expect((await play(IDLE)).sameAs).toBeUndefined();
});

test("so may a turn of theirs whose row is still to come", async () => {
  const { dir, play } = openSession();
  await play(IDLE);
  const { pipeline, send } = openPipeline(dir, { clock: { now: NOON + HOUR_MS } });
  const session = { sessionKey: "agent:main:main" };
  const body = captureContent(turnOf(...IDLE, user("Tell me next."), says("Yes."), ...IDLE), {
    redact: keepText,
  });
  send(captureOf("person", session));
  send({ ...captureOf("beat", { ...session, trigger: "heartbeat" }), agentModel: "a/b", body });
  await pipeline.idle();
  expect(storedRows(dir).map(({ sameAs }) => sameAs)).toEqual([undefined, undefined, undefined]);
});

test("an isolated job reuses a verdict across other runs, and across looks at the clock", async () => {
  const { play } = openSession();
  const job = { trigger: "cron", isIsolated: true };
  const at = (time) => beat(exec("date -u", time), exec("date '+%H:%M'", time));
  await play(at("09:00"), job);
  await play(IDLE, job);
  expect((await play(at("10:00"), job)).sameAs).toBe("run-1");
  const backup = (time) => beat(exec("date -r backup.tar", time));
  await play(backup("today"), job);
  expect((await play(backup("last year"), job)).sameAs).toBeUndefined();
  const told = (time) => [user("Tell the time."), exec("date", time), says("It is nine.")];
  await play(told("09:00"), job);
  expect((await play(told("10:00"), job)).sameAs).toBeUndefined();
});

test.each([
  ["a finding", verdict("act", [{ claim: "Not done.", quote: "Watch the inbox." }]).text],
  ["an unproven objection", verdict("act", [{ claim: "No.", quote: "Nowhere said." }]).text],
  ["a failure", "Garbage."],
])("%s is not reused", async (_, reply) => {
  const { reviewer, play } = openSession(() => ({ ...cleanReview(), reply }));
  await play(IDLE);
  await play(IDLE);
  expect(reviewer).toHaveBeenCalledTimes(2);
});
