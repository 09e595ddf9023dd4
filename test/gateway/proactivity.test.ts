import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { addFixturePlugin } from "../support/fixture-plugin.ts";
import { linesOf } from "../support/live-files.ts";
import { chat, scriptCalls } from "../support/tool-turn.ts";
import { until } from "../support/until.ts";
import { useGateway } from "../support/use-gateway.ts";

const channel = "two-way";
const settings = (more = {}) => ({ review: "never", proactivity: { enabled: true, ...more } });

const gateway = useGateway((host) => {
  addFixturePlugin(host, channel, { channels: [channel] });
  host.editConfig((config) => {
    config.channels = { [channel]: { enabled: true } };
    config.commands = { ownerAllowFrom: [`${channel}:owner`] };
    config.session = { dmScope: "per-channel-peer" };
    config.agents.defaults.heartbeat = { every: "24h", target: channel, to: "sleeper" };
  });
  host.setPlugin({ ...settings(), notify: { channel, to: "watcher" } });
});

const storeFile = () => path.join(gateway.host.state, "proactivity.json");
const audit = () => JSON.parse(fs.readFileSync(storeFile(), "utf8")).attempts;
const outcomes = () => audit().map((row) => row.governanceOutcome);
const forget = () => fs.rmSync(storeFile(), { force: true });
const received = (who) =>
  linesOf(path.join(gateway.host.home, "two-way.log"))
    .map((line) => JSON.parse(line))
    .filter(({ to }) => to === who)
    .map(({ text }) => text);
const say = (from, text) => gateway.host.rpc("two-way.receive", { from, text });
const push = (to, message) =>
  gateway.host.client.request("send", { channel, to, message, idempotencyKey: randomUUID() });
const message = (target, text) => ["message", { action: "send", channel, target, message: text }];
const tickJobs = async () => {
  const { jobs } = await gateway.host.rpc("cron.list", { includeDisabled: true });
  return jobs.filter(({ name }) => name === "proactivity-tick");
};

/** Plays a turn that makes these calls, as the owner in web chat unless `from` writes it. */
async function play(calls, from?) {
  const script = scriptCalls(gateway.model, calls);
  await (from ? say(from, script.marker) : gateway.host.turn(script.marker));
  return script;
}

test("by default twenty equal replies in a row are all delivered", async () => {
  for (let n = 0; n < 20; n++) await say("owner", `Hello, number ${n}`);
  expect(received("owner")).toEqual(Array(20).fill("Hello."));
  expect(fs.existsSync(storeFile())).toBe(false);
});

test("by default a duplicate and a sixth action are denied and audited, and the agent hears why", async () => {
  const calls = ["a", "a", "b", "c", "d", "e", "f"].map((to) => message(to, "News."));
  const { raw } = await play(calls);
  expect(["a", "e", "f"].map(received)).toEqual([["News."], ["News."], []]);
  expect(outcomes()).toEqual(["taken", "hard_denied", ...Array(4).fill("taken"), "hard_denied"]);
  expect(raw[1]).toContain(`duplicate of attempt ${audit()[0].id}`);
  expect(raw[6]).toContain("cap of 5 actions");
  expect(audit()[0].completedAt).not.toBeNull();
});

test("with the cap used up, replies of every kind still go out, and nothing else does", async () => {
  const { host } = gateway;
  const before = received("owner").length;
  expect(await chat(host.client, "Are you there?")).toBe("Hello.");
  await say("owner", "/proactivity");
  const untargeted = ["message", { action: "send", message: "Part one." }];
  await play([untargeted, message("owner", "Part two."), message("owner", "Part two.")], "owner");
  await push("owner", "Unasked.");
  expect(received("owner").slice(before, before + 4)).toEqual([
    "No action waits for approval.",
    "Part one.",
    "Part two.",
    "Part two.",
  ]);
  expect(received("owner")).not.toContain("Unasked.");
  expect(audit().slice(7)).toMatchObject([{ target: { content: "Unasked." } }]);
});

test("a finding's notification goes out past the cap", async () => {
  const { host, model } = gateway;
  model.script("Run the tests", {
    agent: [{ tool: "exec", args: { command: "exit 1 # npm test" } }, { text: "All tests pass." }],
  });
  await host.review("Run the tests");
  await until("the notification", () => received("watcher")[0]);
  expect(audit()).toHaveLength(8);
});

test("the limits hold across a restart, which also removes leftover tick jobs", async () => {
  const { host } = gateway;
  for (const everyMs of [3_600_000, 7_200_000]) {
    await host.rpc("cron.add", {
      name: "proactivity-tick",
      schedule: { kind: "every", everyMs },
      sessionTarget: "main",
      wakeMode: "now",
      payload: { kind: "systemEvent", text: "An older tick." },
    });
  }
  await host.stop();
  // A restart can outlast the default tick of a minute.
  host.setPlugin(settings({ tickSeconds: 900, perTickCap: 6, governedTools: ["exec"] }));
  await host.start();
  await push("a", "News.");
  await push("f", "News.");
  await push("g", "News.");
  expect(["a", "f", "g"].map(received)).toEqual([["News."], ["News."], []]);
  expect(audit().slice(-3)).toMatchObject([
    { denialReason: expect.stringContaining("duplicate") },
    { governanceOutcome: "taken" },
    { denialReason: expect.stringContaining("cap of 6") },
  ]);
  expect(await tickJobs()).toMatchObject([{ schedule: { everyMs: 7_200_000 } }]);
});

test("set_cadence twice leaves one job, whose turn is briefed on goals and a dropped promise", async () => {
  const { host, model } = gateway;
  forget();
  model.script("Watch the build", { agent: [{ text: "I'll let you know when it finishes." }] });
  const [promise] = (await host.review("Watch the build")).findings;
  const change = (op) => ["goal", ([{ goal }]) => ({ op, goalId: goal.id, reasoning: "r" })];
  const { results } = await play([
    ["goal", { op: "create", title: "Ship it", reasoning: "Asked to." }],
    change("pause"),
    change("resume"),
    ["set_cadence", { schedule: "0 9 * * *" }],
    ["set_cadence", { schedule: "not a schedule" }],
  ]);
  expect(results.slice(0, 3).map(({ goal }) => goal.status)).toEqual([
    "active",
    "paused",
    "active",
  ]);
  expect(results[3]).toMatchObject({ scheduled: true, schedule: "0 9 * * *" });
  expect(results[4]).toHaveProperty("error");
  expect(await tickJobs()).toMatchObject([{ schedule: { expr: "0 9 * * *" } }]);

  const tick = scriptCalls(
    model,
    [
      ["set_cadence", { schedule: "every 2h" }],
      ["message", { action: "send", message: "The build is done." }],
      ["briefing"],
    ],
    "NO_REPLY",
    "scheduled proactivity tick",
  );
  await play([["set_cadence", { schedule: "every 5s" }]], "owner");
  const briefing = await until("the tick's briefing", () => tick.results[2]);
  expect(briefing).toMatchObject({
    goals: [{ title: "Ship it" }],
    recentActions: [{ action: "message", outcome: "taken", target: { to: "owner" } }],
    commitments: [{ id: promise.id, quote: promise.quote }],
  });
  expect(received("owner")).toContain("The build is done.");
  expect(await tickJobs()).toMatchObject([{ schedule: { everyMs: 7_200_000 } }]);

  await play([["set_cadence", { schedule: "off" }]]);
  expect(await tickJobs()).toEqual([]);
  await play([["set_cadence", { schedule: "every 1d" }]]);
  expect(await tickJobs()).toMatchObject([{ sessionTarget: "isolated" }]);
});

test("a guest sees nothing of other conversations, and sets neither goals nor the cadence", async () => {
  const { results } = await play(
    [
      ["briefing"],
      ["goal", { op: "create", title: "Mine", reasoning: "r" }],
      ["set_cadence", { schedule: "every 1m" }],
    ],
    "guest",
  );
  const refusal = { error: expect.stringContaining("for the owner") };
  expect(results).toEqual([{ goals: [], recentActions: [], commitments: [] }, refusal, refusal]);
});

test("a heartbeat's alert and a cron job's announcement are governed", async () => {
  const { host, model } = gateway;
  forget();
  const beat = scriptCalls(model, [["briefing"]], "Wake up.");
  await host.rpc("wake", { mode: "now", text: beat.marker });
  await until("the alert", () => received("sleeper")[0]);
  expect(beat.results[0]).toMatchObject({ commitments: [{}] });
  const { id } = await host.rpc("cron.add", {
    name: "reminder",
    schedule: { kind: "every", everyMs: 86_400_000 },
    sessionTarget: "isolated",
    wakeMode: "now",
    payload: { kind: "agentTurn", message: "Greet them." },
    delivery: { mode: "announce", channel, to: "sleeper" },
  });
  await host.rpc("cron.run", { id, mode: "force" });
  await until("the announcement", () => received("sleeper")[1]);
  expect(audit().map(({ target }) => target.content)).toEqual(received("sleeper"));
});

test("a governed tool counts once through tool_call, and a failure corrects its row", async () => {
  forget();
  const commands = ["echo 1", "echo 1", "exit 3", "echo 2", "echo 3", "echo 4"];
  const { raw } = await play(commands.map((command) => ["exec", { command }]));
  await push("h", "This is undeliverable.");
  await until("the correction", () => audit().at(-1).error);
  expect(outcomes()).toEqual([
    "taken",
    "hard_denied",
    "failed",
    "taken",
    "taken",
    "soft_cap_denied",
    "failed",
  ]);
  expect(raw[1]).toContain("duplicate");
  expect(raw[5]).toContain("recentContactThreshold is 3");
});

test("a corrupt store is reported and kept; actions pass, or with failClosed only replies do", async () => {
  const { host } = gateway;
  fs.writeFileSync(storeFile(), '{"goals": [');
  const open = await play([["exec", { command: "echo ran-$((1+1))" }], ["briefing"]]);
  expect(open.raw[0]).toContain("ran-2");
  expect(open.results[1].error).toContain("proactivity.json is unreadable");

  await host.idle();
  await host.reloadPlugin(
    settings({
      failClosed: true,
      dryRun: true,
      governedTools: ["exec"],
      sessionKey: "agent:main:ticks",
    }),
  );
  const closed = await play([["exec", { command: "echo 1" }], message("i", "News.")], "asker");
  for (const shown of closed.raw) expect(shown).toContain("could not be checked");
  expect([received("asker"), received("i")]).toEqual([["Done."], []]);
  expect(fs.readFileSync(storeFile(), "utf8")).toBe('{"goals": [');
});

test("a dry run holds a message until the owner approves it", async () => {
  const { host } = gateway;
  forget();
  const { raw } = await play([message("j", "May I?")]);
  expect(raw[0]).toContain("until the owner approves");
  expect(received("j")).toEqual([]);
  const [id] = /\b[0-9a-f]{8}\b/.exec(await chat(host.client, "/proactivity"));
  await say("guest", `/proactivity approve ${id}`);
  expect(received("j")).toEqual([]);
  expect(await chat(host.client, `/proactivity approve ${id}`)).toBe("Approved and sent.");
  expect(received("j")).toEqual(["May I?"]);
  expect(audit()).toMatchObject([{ governanceOutcome: "taken", payload: null }]);
});

test("after a reload, ticks run in the configured session and act for the owner", async () => {
  const { host, model } = gateway;
  const calls = [["set_cadence", { schedule: "every 3h" }]];
  const tick = scriptCalls(model, calls, "NO_REPLY", "scheduled proactivity tick");
  await play([["set_cadence", { schedule: "every 5s" }]]);
  expect(await until("the tick", () => tick.results[0])).toMatchObject({ scheduled: true });
  await until("its row", () => host.rows().find((row) => row.sessionKey === "agent:main:ticks"));
  expect(await tickJobs()).toHaveLength(1);
});
