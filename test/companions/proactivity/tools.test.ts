import fs from "node:fs";
import { expect, test } from "vitest";
import { parseSchedule } from "../../../src/companions/proactivity/cadence.ts";
import { MAX_OPEN_GOALS } from "../../../src/companions/proactivity/goals.ts";
import { briefing, cadence, goal } from "../../../src/companions/proactivity/tool-calls.ts";
import { readConfig } from "../../../src/config/read-config.ts";
import { dataDir } from "../../../src/host/sdk.ts";
import { appendDismissal } from "../../../src/ledger/dismissals.ts";
import { appendRow } from "../../../src/ledger/files.ts";
import { OWNER, SECRET, setUp } from "./support.ts";

const create = (more = {}) => ({ op: "create", title: "T", reasoning: "r", ...more });

test("the original's settings load unchanged", () => {
  const proactivity = {
    perTickCap: 2,
    governedTools: ["exec"],
    tickSeconds: 30,
    recentContactThreshold: 1,
    dryRun: true,
    failClosed: true,
    sessionKey: "agent:main:main",
    entityId: "me",
    dbPath: "~/.openclaw/proactivity.json",
  };
  expect(readConfig({ proactivity }).proactivity).toEqual({ enabled: false, ...proactivity });
});

test("the original's store opens whole, with a BOM, CRLF and unknown fields, and loses nothing", async () => {
  const { file, config, send } = setUp({ recentContactThreshold: 1 });
  const theirs = {
    note: { kept: true },
    goals: [{ id: "g", title: "Old", status: "paused", colour: "red" }],
    attempts: [
      {
        id: "a",
        actionType: "message",
        governanceOutcome: "taken",
        target: { to: "ann", content: `The key is ${SECRET}` },
        payload: "theirs",
        attemptedAt: new Date().toISOString(),
      },
      { id: "b", target: null, extra: [1] },
    ],
  };
  const bytes = `\uFEFF${JSON.stringify(theirs, null, 2).replaceAll("\n", "\r\n")}\r\n\r\n`;
  fs.writeFileSync(file, bytes);
  const told = await briefing(config, OWNER);
  expect(told).toMatchObject({ goals: theirs.goals, recentActions: [{}, { outcome: "taken" }] });
  expect(JSON.stringify(told)).not.toContain(SECRET);
  expect(await send("ann", "Again")).toContain("already 1 actions to ann");
  await goal(config, OWNER, { op: "resume", goalId: "g", reasoning: "r" });
  expect(JSON.parse(fs.readFileSync(file, "utf8"))).toMatchObject({
    note: theirs.note,
    goals: [{ ...theirs.goals[0], status: "active" }],
    attempts: [...theirs.attempts, {}],
  });
  expect(fs.readFileSync(`${file}.original`, "utf8")).toBe(bytes);
});

test("goal has the original's defaults, and update changes only what is given", async () => {
  const { config } = setUp();
  const { goal: made } = await goal(config, OWNER, create());
  expect(made).toMatchObject({
    entityId: "openclaw",
    objective: "",
    nextActions: null,
    creationReasoning: "r",
    status: "active",
    priority: "medium",
  });
  const change = (params) => goal(config, OWNER, { goalId: made.id, reasoning: "r", ...params });
  expect((await change({ op: "update", findings: "F" })).goal).toEqual({ ...made, findings: "F" });
  await expect(change({ op: "reprioritize" })).rejects.toThrow("needs a priority");
  await expect(change({ op: "pause", goalId: "x" })).rejects.toThrow("no goal x");
  await expect(change(create({ title: " " }))).rejects.toThrow("needs a title");
  for (let n = 1; n < MAX_OPEN_GOALS; n++) await change(create());
  await expect(change(create())).rejects.toThrow("Complete or archive one");
});

test("a commitment is open until dismissed, taken on or a week old, to those who may see it", async () => {
  const { config, wait } = setUp();
  for (const [id, sessionKey, kind = "commitment"] of [
    ["own-id", "agent:main:guest"],
    ["other-id", "agent:main:main"],
    ["foreign-id", "agent:work:main"],
    ["fault-id", "agent:main:main", "correctness"],
  ]) {
    const row = {
      ts: Date.now(),
      parentRunId: id,
      sessionKey,
      status: "flagged",
      findings: [{ id, kind }],
    };
    await appendRow(dataDir(), row, Date.now());
  }
  const seenBy = async (caller) =>
    (await briefing(config, { agentId: "main", ...caller })).commitments.map(({ id }) => id);
  expect(await seenBy({ sessionKey: "agent:main:cron:job:run:1" })).toEqual(["other-id", "own-id"]);
  expect(await seenBy({ sessionKey: "agent:main:guest" })).toEqual(["own-id"]);
  expect(await seenBy({ ...OWNER, sessionKey: "agent:main:chat:group:7" })).toEqual([]);
  await appendDismissal(dataDir(), { ts: "", findingId: "own-id", runId: "own-id", as: "handled" });
  expect(await seenBy(OWNER)).toEqual(["other-id"]);
  await goal(config, OWNER, create({ objective: "Keep other-id" }));
  expect(await seenBy(OWNER)).toEqual([]);
  expect(await seenBy({ ...OWNER, agentId: "work" })).toEqual(["foreign-id"]);
  wait(8 * 86_400);
  expect(await seenBy({ ...OWNER, agentId: "work" })).toEqual([]);
});

test("parameters are duplicates in any key order, and are stored redacted", async () => {
  const { gate, file } = setUp({ governedTools: ["post"] });
  const post = (params) => gate.beforeTool(params, { toolName: "post" });
  expect(await post({ key: SECRET, to: { a: 1, b: 2 } })).toBeUndefined();
  expect(await post({ to: { b: 2, a: 1 }, key: SECRET })).toContain("duplicate");
  expect(fs.readFileSync(file, "utf8")).not.toContain(SECRET);
});

test("schedules are read as people write them, and a bad one is named", async () => {
  for (const text of ["every 90m", "EVERY  1h30m", "every 1.5 hours", "every 1 hr 30 min"]) {
    expect(parseSchedule(text), text).toEqual({ kind: "every", everyMs: 5_400_000 });
  }
  expect(parseSchedule("0 9 * * 1")).toEqual({ kind: "cron", expr: "0 9 * * 1" });
  for (const text of [
    "every 30",
    "every 0m",
    "every 2 months",
    "every -1h",
    "every now and then",
  ]) {
    expect(() => parseSchedule(text), text).toThrow("is no interval");
  }
  await expect(cadence(setUp().config, OWNER, "every 1h")).rejects.toThrow(
    "needs a running gateway",
  );
});
