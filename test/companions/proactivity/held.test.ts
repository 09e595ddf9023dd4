// Messages over a limit: what the recipient gets, what the owner is told, and what the disk keeps.
import fs from "node:fs";
import { expect, test } from "vitest";
import { answer } from "../../../src/companions/proactivity/approvals.ts";
import { droppedProblems, ownerRoute } from "../../../src/companions/proactivity/dropped.ts";
import { limitsOf, MAX_HELD } from "../../../src/companions/proactivity/envelope.ts";
import { forget } from "../../../src/companions/proactivity/forget.ts";
import { Releaser } from "../../../src/companions/proactivity/releaser.ts";
import { briefing } from "../../../src/companions/proactivity/tool-calls.ts";
import { OWNER, setUp } from "./support.ts";

const DAY = 86_400;
const ONE_AT_A_TIME = { recentContactThreshold: 1 };
const NOTIFY = { notify: { channel: "chat", to: "boss" } };
const JOB = "agent:main:cron:payroll";

/** A channel behind the gate, as the host's is. Each `pass` is that of a new service. */
function open(settings = {}, core = NOTIFY, host = {}) {
  const module = setUp(settings, core);
  const { store, log, whole, gate, wait } = module;
  const delivered = [];
  const channel = { transmit: async () => {} };
  async function post(to, text, more?) {
    const reason = await module.send(to, text, more);
    if (reason) return reason;
    await channel.transmit(text);
    delivered.push({ to, text });
    return undefined;
  }
  const send = async ({ to, text }) => expect(await post(to, text)).toBeUndefined();
  const courier = { store, now: Date.now, send };
  async function pass(seconds = 0, limits = {}) {
    wait(seconds);
    const releaser = new Releaser({
      ...courier,
      log,
      limits: limitsOf({ ...whole.proactivity, ...limits }),
      owner: () => ownerRoute(whole, host),
      isPrivate: () => false,
      isStopping: () => false,
    });
    await releaser.pass();
    return releaser;
  }
  return {
    ...module,
    channel,
    post,
    pass,
    async postAll(to, ...texts) {
      for (const text of texts) await post(to, text);
    },
    endJob: (job, content) => gate.afterJob(`${job}:run:1`, [{ role: "assistant", content }]),
    command: (args) => answer(courier, args),
    got: (who) => delivered.filter(({ to }) => to === who).map(({ text }) => text),
    disk: () => fs.readFileSync(module.file, "utf8"),
  };
}

test("held messages arrive as the window frees, in order and once, across a restart", async () => {
  const { postAll, pass, got, wait, forgetMemory, rows } = open();
  const long = "5".repeat(20_000);
  await postAll("ann", "1", "2", "3", "4", long, "6");
  await pass(299);
  expect(got("ann")).toEqual(["1", "2", "3"]);
  forgetMemory();
  wait(1);
  await postAll("ann", "7");
  await Promise.all([pass(), pass()]);
  expect(got("ann")).toEqual(["1", "2", "3", "4", long, "6"]);
  for (const seconds of [300, 300]) await pass(seconds);
  expect(got("ann")).toEqual(["1", "2", "3", "4", long, "6", "7"]);
  expect(rows().map(({ payload }) => payload)).toEqual(Array(7).fill(null));
  expect(got("boss")).toEqual([]);
});

test("the cap holds messages too, and one recipient's line blocks no other", async () => {
  const { post, postAll, pass, got } = open({ ...ONE_AT_A_TIME, perTickCap: 1 });
  await postAll("ann", "1", "2");
  for (const to of ["bo", "cy"]) await post(to, "News.");
  await pass(60);
  expect(["ann", "bo", "cy"].map(got)).toEqual([["1"], ["News."], []]);
  await pass(60);
  expect(got("cy")).toEqual(["News."]);
});

test("a window of a week is waited out", async () => {
  const { postAll, pass, got } = open({ ...ONE_AT_A_TIME, recentSeconds: 7 * DAY });
  await postAll("ann", "1", "2");
  for (const days of [3, 4]) await pass(days * DAY);
  expect(got("ann")).toEqual(["1", "2"]);
});

test("the agent is told not to resend, and a resend is not delivered twice", async () => {
  const { gate, post, pass, got, config } = open(ONE_AT_A_TIME);
  await post("ann", "1");
  await gate.beforeTool({ target: "ann", message: "2" }, { ...OWNER, toolName: "message" });
  for (let n = 0; n < 2; n++) await post("ann", "2");
  expect(gate.takeDenials(OWNER.sessionKey)).toEqual([
    expect.stringMatching(/is held.*Do not send it again/),
    expect.stringContaining("which is still held"),
  ]);
  expect((await briefing(config, OWNER)).recentActions[1].held).toContain("Do not send it again");
  for (const seconds of [300, 300]) await pass(seconds);
  expect(got("ann")).toEqual(["1", "2"]);
});

test("the owner may send a held message at once, or deny it", async () => {
  const { postAll, pass, got, rows, command } = open(ONE_AT_A_TIME);
  await postAll("ann", "1", "2", "3");
  const [, second, third] = rows().map(({ id }) => id);
  expect(await command("")).toContain("Waiting for the limits: 2");
  expect(await command(`approve ${third}`)).toBe("Approved and sent.");
  expect(await command(`deny ${second}`)).toBe("Denied.");
  await pass(300);
  expect([got("ann"), got("boss")]).toEqual([["1", "3"], []]);
});

test("an approved message to the notify chat cannot be sent twice", async () => {
  const { post, got, rows, command } = open({ dryRun: true });
  await post("boss", "May I?", OWNER);
  for (let n = 0; n < 2; n++) await command(`approve ${rows()[0].id}`);
  expect(got("boss")).toEqual(["May I?"]);
});

test("in a dry run, a held message goes on to wait for approval", async () => {
  const { postAll, pass, got, rows, command } = open(ONE_AT_A_TIME);
  await postAll("ann", "1", "2");
  await pass(300, { dryRun: true });
  expect(got("ann")).toEqual(["1"]);
  expect(await command("")).toContain("Waiting for approval: 1");
  await command(`approve ${rows()[1].id}`);
  expect(got("ann")).toEqual(["1", "2"]);
});

test.each([
  ["has expired", "within a day", ({ wait }) => wait(2 * DAY)],
  [
    "is refused by the channel",
    "no such chat",
    ({ channel }) => {
      channel.transmit = async (text) => text === "Late." && Promise.reject("no such chat");
    },
  ],
  [
    "was on its way in a crash",
    "may not have arrived",
    async ({ channel, pass, forgetMemory }) => {
      await new Promise((resolve) => {
        channel.transmit = () => new Promise(() => resolve(undefined));
        void pass(300);
      });
      channel.transmit = async () => {};
      forgetMemory();
    },
  ],
])("the owner is told once of a message that %s", async (_, reason, befall) => {
  const stage = open(ONE_AT_A_TIME);
  await stage.postAll("ann", "First.", "Late.");
  await befall(stage);
  for (const seconds of [300, 3_600]) await stage.pass(seconds);
  expect(stage.got("ann")).toEqual(["First."]);
  expect(stage.got("boss")).toEqual([expect.stringMatching(`to ann: Late. · .*${reason}`)]);
});

test("the line is bounded, and one notice covers all that did not fit", async () => {
  const { postAll, pass, got } = open(ONE_AT_A_TIME);
  await postAll("ann", ...Array.from({ length: MAX_HELD.perRecipient + 13 }, (_, n) => `${n}`));
  await pass();
  expect(got("boss")).toEqual([expect.stringMatching(/12 messages.*Too many.*And 2 more/s)]);
});

test("without notify, the notice goes to the owner's own chat", async () => {
  const commands = { ownerAllowFrom: ["*", "profile:1", "chat:*", "chat:me"] };
  const { post, pass, got } = open({ perTickCap: 0 }, {}, { commands, channels: { chat: {} } });
  await post("ann", "Late.");
  await pass();
  expect(got("me")).toEqual([expect.stringContaining("to ann: Late.")]);
});

test("with no chat to tell, the status says so until the owner has looked", async () => {
  const { post, pass, command } = open({ perTickCap: 0 }, {});
  const problems = async () => droppedProblems((await pass()).untold);
  await post("ann", "Late.");
  expect(await problems()).toMatchObject([{ code: "messages-dropped" }]);
  expect(await command("")).toContain("to ann: Late.");
  expect(await problems()).toEqual([]);
});

test.each([
  ["an incognito session", "The merger.", { sessionKey: "agent:main:dashboard:incognito-1" }],
  ["an excluded job", "The merger.", OWNER],
  ["an excluded job, reworded by the host", "[bot] The merger.", OWNER],
])("a message of %s is held off the disk", async (source, text, context) => {
  const stage = open(ONE_AT_A_TIME, { ...NOTIFY, exclude: { sessions: [JOB] } });
  const { post, pass, got, disk } = stage;
  await post("ann", "1");
  if (source.includes("job")) stage.endJob(JOB, "The merger.");
  for (const ending of ["", " Again."]) await post("ann", text + ending, context);
  expect(disk()).not.toContain("merger");
  await pass(300);
  stage.forgetMemory();
  await pass(300);
  expect(got("ann")).toEqual(["1", text]);
  expect(got("boss")).toEqual([expect.stringContaining("only in memory")]);
  expect(got("boss")[0]).not.toMatch(/merger|to ann/);
  expect(disk()).not.toContain("merger");
});

test("forgetting a job erases its held report, and no other job's", async () => {
  const { post, pass, got, disk, file, endJob } = open(ONE_AT_A_TIME);
  await post("ann", "1");
  endJob(JOB, "The **merger** is on.");
  endJob("agent:main:cron:weather", "Rain.");
  for (const text of ["The merger is on.", "Rain."]) await post("ann", text, OWNER);
  await forget(file, { sessions: [JOB] }, false);
  expect(disk()).not.toContain("merger");
  await pass(300);
  expect(got("ann")).toEqual(["1", "Rain."]);
  expect(got("boss")).toEqual([expect.stringMatching(/\n\w{8} · Its session was forgotten.$/)]);
});
