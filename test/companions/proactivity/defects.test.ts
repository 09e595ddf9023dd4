// One test for each defect of the plugin that this module replaces.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { answer } from "../../../src/companions/proactivity/approvals.ts";
import { setCadence } from "../../../src/companions/proactivity/cadence.ts";
import { MAX_ATTEMPTS } from "../../../src/companions/proactivity/envelope.ts";
import { briefing, goal } from "../../../src/companions/proactivity/tool-calls.ts";
import { manifest } from "../../../src/config/manifest.ts";
import { OWNER, SECRET, setUp } from "./support.ts";

const PRIVATE = { sessionKey: "agent:main:dashboard:incognito-1" };

test("1: the soft cap counts only allowed actions, and expires", async () => {
  const { send, gate, wait, outcomes } = setUp({ governedTools: ["exec"] });
  for (let day = 0; day < 10; day++, wait(86_400)) {
    expect(await send("ann", "Good morning.")).toBeUndefined();
  }
  for (let minute = 0; minute < 6; minute++, wait(60))
    await gate.beforeTool({ minute }, { toolName: "exec" });
  expect(outcomes().slice(10).join()).toBe(
    "taken,taken,taken,soft_cap_denied,soft_cap_denied,taken",
  );
});

test("2: leftover tick jobs are removed by id, and other jobs stay", async () => {
  let jobs = ["proactivity-tick", "backup", "proactivity-tick", "proactivity-tick"].map(
    (name, n) => ({ id: `id${n}`, name, createdAtMs: n }),
  );
  const cron = {
    list: async () => jobs,
    update: async (id, patch) =>
      Object.assign(
        jobs.find((job) => job.id === id),
        patch,
      ),
    remove: async (id) => (jobs = jobs.filter((job) => job.id !== id)),
  };
  await setCadence(cron, "Every 30m", {});
  expect(jobs).toMatchObject([{ name: "backup" }, { id: "id3", schedule: { everyMs: 1_800_000 } }]);
});

test("3: failClosed is in the schema, and denies what cannot be checked", async () => {
  expect(manifest.configSchema.properties.proactivity.properties).toHaveProperty("failClosed");
  const { file, send, gate } = setUp({ failClosed: true, governedTools: ["exec"] });
  fs.mkdirSync(file);
  expect(await send("ann", "Hi")).toContain("could not be checked");
  expect(await gate.beforeTool({}, { toolName: "exec" })).toContain("could not be checked");
  gate.conversations.replying({ channel: "chat", ids: ["ann"] }, "Yes.");
  expect(await send("ann", "Yes.")).toBeUndefined();
});

test.each(['{"goals": [', "", "[]", '{"goals": {}}', '{"attempts": [7]}', '{"fractalVersion": 2}'])(
  "4: the corrupt store %j is reported and never overwritten",
  async (text) => {
    const { file, send, log, config } = setUp();
    fs.writeFileSync(file, text);
    expect(await send("ann", "Hi")).toBeUndefined();
    expect(log.warn).toHaveBeenCalledWith(expect.stringContaining(`${file} is unreadable`));
    const create = { op: "create", title: "T", reasoning: "r" };
    await expect(goal(config, OWNER, create)).rejects.toThrow("is unreadable");
    expect(fs.readFileSync(file, "utf8")).toBe(text);
  },
);

test("5: a dry run passes replies, audits duplicates, and an approval serves once", async () => {
  const { send, gate, store, rows, outcomes, wait, config } = setUp({
    dryRun: true,
    governedTools: ["exec"],
  });
  const resend = async ({ to, text }) => expect(await send(to, text)).toBeUndefined();
  const command = (args) => answer({ store, now: Date.now, send: resend }, args);
  const exec = () => gate.beforeTool({ command: "ls" }, { ...OWNER, toolName: "exec" });
  gate.conversations.replying({ channel: "chat", ids: ["ann"] }, "Yes.");
  expect(await send("ann", "Yes.")).toBeUndefined();
  await Promise.all([send("bo", "May I?"), send("bo", "May I?"), exec(), send("cy", "And I?")]);
  expect(outcomes().join()).toBe("pending_approval,hard_denied,pending_approval,pending_approval");

  const [message, , tool, unwanted] = rows().map(({ id }) => id.slice(0, 8));
  expect(await command("")).toContain(`${message} message to bo: May I?`);
  expect(await command(`approve ${message}`)).toBe("Approved and sent.");
  expect(await command(`approve ${message}`)).toContain("not the id of one held action");
  expect(await command(`deny ${unwanted}`)).toBe("Denied.");
  await command(`approve ${tool}`);
  wait(3_600);
  const { recentActions } = await briefing(config, OWNER);
  expect(recentActions.find(({ approved }) => approved).params).toEqual({ command: "ls" });
  expect(await exec()).toBeUndefined();
  wait(600);
  expect(await exec()).toContain("dryRun holds this");
  wait(86_400);
  expect(await command("")).toBe("No action waits for approval.");
});

test("6: a paused goal resumes, and a finished one cannot change", async () => {
  const { config } = setUp();
  const created = await goal(config, OWNER, { op: "create", title: "T", reasoning: "r" });
  const apply = async (op) =>
    (await goal(config, OWNER, { op, goalId: created.goal.id, priority: "low", reasoning: "r" }))
      .goal.status;
  expect([await apply("pause"), await apply("resume")]).toEqual(["paused", "active"]);
  await apply("complete");
  for (const op of ["update", "reprioritize", "pause", "resume"]) {
    await expect(apply(op)).rejects.toThrow("is completed and cannot change");
  }
  expect(await apply("archive")).toBe("archived");
});

test("7: a row is corrected by its delivery, and a failed send may be repeated", async () => {
  const { send, gate, rows } = setUp({ perTickCap: 1 });
  await send("ann", "Hi");
  expect(rows()).toMatchObject([{ governanceOutcome: "taken", completedAt: null }]);
  await gate.afterSend({ to: "ann", content: "Hi", success: false, error: "offline" });
  expect(await send("ann", "Hi")).toBeUndefined();
  await gate.afterSend({ to: "ann", content: "Hi", success: true });
  expect(rows()).toMatchObject([
    { governanceOutcome: "failed", error: "offline", completedAt: null },
    { governanceOutcome: "taken", error: null, completedAt: expect.any(String) },
  ]);
});

test("8: limits hold over a restart and a tick's edge, and attachments tell sends apart", async () => {
  const { send, wait, forgetMemory } = setUp({ perTickCap: 3 });
  const photo = (url) => send("ann", "Look", { metadata: { mediaUrls: [url] } });
  expect([await photo("a.png"), await photo("b.png")]).toEqual([undefined, undefined]);
  forgetMemory();
  wait(2);
  expect(await photo("a.png")).toContain("duplicate of attempt");
  expect(await send("bo", "Hi")).toBeUndefined();
  expect(await send("cy", "Hi")).toContain("cap of 3");
});

test("9: the store is bounded and keeps no whole text, briefings stay apart, and ~ expands", async () => {
  const { send, store, rows, file, home, config } = setUp({
    dbPath: "~/proactivity.json",
    perTickCap: 2,
  });
  await send("ann", `${SECRET} ${"word ".repeat(40)}the end`, { sessionKey: "agent:main:a" });
  await send("bo", "Off the record", PRIVATE);
  expect(fs.readFileSync(path.join(home, "proactivity.json"), "utf8")).not.toMatch(
    new RegExp(`${SECRET}|the end|Off the record`),
  );
  expect(fs.statSync(file).mode & 0o777).toBe(0o600);
  const seenBy = async (sessionKey) =>
    (await briefing(config, { ...OWNER, sessionKey })).recentActions;
  expect(await seenBy("agent:main:a")).toMatchObject([
    { action: "message", target: { to: "ann" } },
  ]);
  expect(await seenBy("agent:main:b")).toEqual([]);

  await send("bo", "Off the record", PRIVATE);
  await store.update(({ attempts }) =>
    attempts.push(...Array.from({ length: MAX_ATTEMPTS }, () => ({ ...attempts[2] }))),
  );
  await send("bo", "Off the record", PRIVATE);
  expect(rows()).toHaveLength(MAX_ATTEMPTS);
  expect(await send("cy", "Still over")).toContain("cap of 2");
});
