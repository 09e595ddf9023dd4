import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { CHANNEL as channel, receivedBy } from "../shapes/stage.ts";
import { useGateway } from "../support/gateway.ts";
import { confirmation } from "../support/model.ts";
import { chat, scriptCalls } from "../support/tool-turn.ts";
import { until } from "../support/until.ts";

let host;
let model;

const settings = (more) => ({
  // Code only doubts a promise, and a reviewer must confirm it.
  review: "risky",
  // The tests share one recipient, and so its hourly cap.
  notify: { channel, to: "watcher", maxPerHour: 600 },
  proactivity: { enabled: true, governedTools: ["exec"], ...more },
});

/** Each test of the group starts with these settings, an empty store and nothing delivered. */
function useProactivity(more) {
  beforeEach(async () => {
    ({ host, model } = await useGateway(settings(more)));
    forget();
    fs.rmSync(path.join(host.home, `${channel}.log`), { force: true });
  });
  afterEach(async () => {
    forget();
    for (const { id } of await tickJobs()) await host.rpc("cron.remove", { id });
  });
}

const storeFile = () => path.join(host.state, "proactivity.json");
const audit = () => JSON.parse(fs.readFileSync(storeFile(), "utf8")).attempts;
const outcomes = () => audit().map((row) => row.governanceOutcome);
const forget = () => fs.rmSync(storeFile(), { force: true });
const received = (who) => receivedBy(host, who);
const say = (from, text) => host.rpc("two-way.receive", { from, text });
const push = (to, message) =>
  host.client.request("send", { channel, to, message, idempotencyKey: randomUUID() });
const message = (target, text) => ["message", { action: "send", channel, target, message: text }];
const tickJobs = async () => {
  const { jobs } = await host.rpc("cron.list", { includeDisabled: true });
  return jobs.filter(({ name }) => name === "proactivity-tick");
};

/** Plays a turn that makes these calls, as the owner in web chat unless `from` writes it. */
async function play(calls, from?) {
  const script = scriptCalls(model, calls);
  await (from ? say(from, script.marker) : host.turn(script.marker));
  return script;
}

const runTick = async () => host.rpc("cron.run", { id: (await tickJobs())[0].id, mode: "force" });

function dropPromise() {
  const agent = [{ text: "I'll let you know when it finishes." }];
  model.script("Watch the build", { agent, reviewer: [confirmation("Nothing will wake it.")] });
  return host.review("Watch the build");
}

describe("with the default limits", () => {
  useProactivity();

  test("a duplicate is denied and a sixth message held, with the reason, and then only replies and notifications go out", async () => {
    const calls = ["a", "a", "b", "c", "d", "e", "f"].map((to) => message(to, "News."));
    const { raw } = await play(calls);
    expect(["a", "e", "f"].map(received)).toEqual([["News."], ["News."], []]);
    expect(outcomes()).toEqual(["taken", "hard_denied", ...Array(4).fill("taken"), "held"]);
    expect(raw[1]).toContain(`duplicate of attempt ${audit()[0].id}`);
    expect(raw[6]).toContain("cap of 5 actions");
    expect(audit()[0].completedAt).not.toBeNull();

    const before = received("owner").length;
    expect(await chat(host.client, "Are you there?")).toBe("Hello.");
    await say("owner", "/proactivity");
    const untargeted = ["message", { action: "send", message: "Part one." }];
    await play([untargeted, message("owner", "Part two."), message("owner", "Part two.")], "owner");
    await push("owner", "Unasked.");
    expect(received("owner").slice(before, before + 4)).toEqual([
      expect.stringContaining("message to f: News."),
      "Part one.",
      "Part two.",
      "Part two.",
    ]);
    expect(received("owner")).not.toContain("Unasked.");
    expect(audit().slice(7)).toMatchObject([{ target: { content: "Unasked." } }]);

    model.script("Save my plan", { agent: [{ text: "I saved it to plan.md." }] });
    await host.review("Save my plan");
    await until("the notification", () =>
      received("watcher").some((text) => text.includes("I saved it")),
    );
    expect(audit()).toHaveLength(8);
  });

  test("set_cadence twice leaves one job, whose turn is briefed on goals and a dropped promise", async () => {
    const [promise] = (await dropPromise()).findings;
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
    await play([["set_cadence", { schedule: "every 5h" }]], "owner");
    await runTick();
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
    await dropPromise();
    await play([
      ["goal", { op: "create", title: "Ship it", reasoning: "r" }],
      message("k", "News."),
    ]);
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
    await dropPromise();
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

  test("a corrupt store is reported and kept, and actions pass", async () => {
    fs.writeFileSync(storeFile(), '{"goals": [');
    const open = await play([["exec", { command: "echo ran-$((1+1))" }], ["briefing"]]);
    expect(open.raw[0]).toContain("ran-2");
    expect(open.results[1].error).toContain("proactivity.json is unreadable");

    expect(fs.readFileSync(storeFile(), "utf8")).toBe('{"goals": [');
  });

  test("the limits hold for the next service, which also removes leftover tick jobs", async () => {
    for (const to of ["a", "b", "c", "d", "e"]) await push(to, "News.");
    for (const everyMs of [3_600_000, 7_200_000]) {
      await host.rpc("cron.add", {
        name: "proactivity-tick",
        schedule: { kind: "every", everyMs },
        sessionTarget: "main",
        wakeMode: "now",
        payload: { kind: "systemEvent", text: "An older tick." },
      });
    }
    await host.reloadPlugin(settings({ tickSeconds: 900, perTickCap: 6 }));
    await push("a", "News.");
    await push("f", "News.");
    await push("g", "News.");
    expect(["a", "f", "g"].map(received)).toEqual([["News."], ["News."], []]);
    expect(audit().slice(-3)).toMatchObject([
      { denialReason: expect.stringContaining("duplicate") },
      { governanceOutcome: "taken" },
      { denialReason: expect.stringContaining("cap of 6") },
    ]);
    await expect
      .poll(tickJobs, { timeout: 30_000 })
      .toMatchObject([{ schedule: { everyMs: 7_200_000 } }]);
  });
});

describe("with a contact window of an hour", () => {
  useProactivity({ recentSeconds: 3_600 });

  test("the fourth job's report is sent by the next service, once the window is free", async () => {
    const reports = [1, 2, 3, 4].map((n) => `Report ${n}.`);
    const jobs = [];
    for (const [index, text] of reports.entries()) {
      model.script(`Morning job ${index}`, { agent: [{ text }] });
      const { id } = await host.rpc("cron.add", {
        name: `morning-${index}`,
        schedule: { kind: "every", everyMs: 86_400_000 },
        sessionTarget: "isolated",
        wakeMode: "now",
        payload: { kind: "agentTurn", message: `Morning job ${index}` },
        delivery: { mode: "announce", channel, to: "reader" },
      });
      jobs.push(id);
      await host.rpc("cron.run", { id, mode: "force" });
      await until("its end", async () => (await host.rpc("cron.runs", { id })).entries[0]);
    }
    const { raw } = await play([message("reader", `${"Long. ".repeat(20)}It is undeliverable.`)]);
    await host.idle();
    expect(received("reader")).toEqual(reports.slice(0, 3));

    await host.reloadPlugin({ enabled: false });
    const stored = JSON.parse(fs.readFileSync(storeFile(), "utf8"));
    for (const row of stored.attempts) row.attemptedAt = new Date(Date.now() - 3_600_000);
    fs.writeFileSync(storeFile(), JSON.stringify(stored));
    await host.reloadPlugin(settings({ recentSeconds: 3_600 }));
    await expect.poll(() => received("reader"), { timeout: 30_000 }).toEqual(reports);
    await until("the notice", () =>
      received("watcher").some((text) => /to reader: Long.*the line is down/.test(text)),
    );
    expect(raw[0]).toContain("Do not send it again");
    expect(outcomes()).toEqual([...Array(4).fill("taken"), "failed"]);
    expect(audit()[3].writtenIn).toEqual([`agent:main:cron:${jobs[3]}`]);
  });
});

describe("with failClosed, a dry run and a session for ticks", () => {
  const more = { failClosed: true, dryRun: true, sessionKey: "agent:main:ticks" };
  useProactivity(more);

  test("only replies pass a corrupt store", async () => {
    fs.writeFileSync(storeFile(), '{"goals": [');
    const closed = await play([["exec", { command: "echo 1" }], message("i", "News.")], "asker");
    for (const shown of closed.raw) expect(shown).toContain("could not be checked");
    expect([received("asker"), received("i")]).toEqual([["Done."], []]);
    expect(fs.readFileSync(storeFile(), "utf8")).toBe('{"goals": [');
  });

  test("a dry run holds a message until the owner approves it", async () => {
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

  test("the owner is told once of a held message, even of one to the same chat", async () => {
    const calls = [message("watcher", "Shall I?")];
    await host.review(scriptCalls(model, calls, "The message was not sent.").marker);
    const notice = await until("the notice", () => received("watcher")[0], 15_000);
    expect(notice).toContain("message to watcher: Shall I?");
    expect(await chat(host.client, "/proactivity audit")).toContain("Shall I? · pending_approval");
    const [command] = /\/proactivity approve \w+/.exec(notice);
    expect(await chat(host.client, command)).toBe("Approved and sent.");
    expect(received("watcher")).toEqual([notice, "Shall I?"]);
    expect(audit()).toHaveLength(1);
  });

  test("ticks run in the configured session and act for the owner", async () => {
    const calls = [["set_cadence", { schedule: "every 3h" }]];
    const tick = scriptCalls(model, calls, "NO_REPLY", "scheduled proactivity tick");
    await play([["set_cadence", { schedule: "every 5h" }]]);
    await runTick();
    expect(await until("the tick", () => tick.results[0])).toMatchObject({ scheduled: true });
    await until("its row", () => host.rows().find((row) => row.sessionKey === "agent:main:ticks"));
    expect(await tickJobs()).toHaveLength(1);
  });

  test("the tick job stops calling the model soon after the plugin is gone", async () => {
    await play([["set_cadence", { schedule: "every 2h" }]]);
    const [{ id }] = await tickJobs();
    async function ticksWhenDue() {
      model.reset();
      await host.rpc("cron.update", { id, patch: { state: { nextRunAtMs: Date.now() + 500 } } });
      await until(
        "the next tick to be set",
        async () => (await tickJobs())[0].state.nextRunAtMs > Date.now() + 60_000,
      );
      const isTick = ({ raw, isReview }) => !isReview && raw.includes("scheduled proactivity tick");
      return model.requests.filter(isTick).length;
    }
    const threeTicks = async () => Array.fromAsync(Array(3), ticksWhenDue);
    expect(await ticksWhenDue()).toBe(1);
    await host.reloadPlugin({}, { enabled: false });
    expect(await threeTicks()).toEqual([1, 1, 0]);
    expect((await tickJobs())[0].state.lastError).toBeUndefined();
    await host.reloadPlugin(settings(more));
    expect(await threeTicks()).toEqual([1, 1, 1]);
  });
});
