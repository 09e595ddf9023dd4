// What the owner is told, and can look up.
import fs from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { answer } from "../../../src/companions/proactivity/approvals.ts";
import { goal } from "../../../src/companions/proactivity/tool-calls.ts";
import { setRunning } from "../../../src/host/service/running.ts";
import { Notifier } from "../../../src/surfaces/notify/notifier.ts";
import { OWNER, SECRET, setUp } from "./support.ts";

/** A dry run whose notices pass through the gate, as the host's sends do. */
function setUpDryRun() {
  const core = { notify: { channel: "chat", to: 42 }, exclude: { agents: ["legal"] } };
  const module = setUp({ dryRun: true, governedTools: ["exec"] }, core);
  const { home: dir, log, send } = module;
  const notices = [];
  const deliver = async (text) => (await send("42", text)) ?? notices.push(text);
  const options = { dir, log, target: "42", maxPerHour: 6, now: Date.now, send: deliver };
  const notifier = new Notifier(options);
  setRunning({ notifier, stopping: new AbortController().signal });
  onTestFinished(() => setRunning(undefined));
  return { ...module, told: () => notifier.settle().then(() => notices) };
}

test("a held message to the owner's own chat makes one notice, which is not held in its turn", async () => {
  const { gate, send, rows, told } = setUpDryRun();
  const message = `@all ${SECRET} ${"word ".repeat(900)}`;
  await gate.beforeTool({ target: "42", message }, { ...OWNER, toolName: "message" });
  expect(await send("42", message)).toContain("dryRun holds this");
  expect(await send("42", message)).toContain("duplicate");
  const notices = await told();
  expect(notices).toEqual([expect.stringContaining(`approve ${rows()[0].id.slice(0, 8)}`)]);
  expect(notices[0]).toContain("message to 42: ＠all");
  expect(notices[0]).not.toMatch(new RegExp(`${SECRET}|⟦cut`));
  expect(rows()).toHaveLength(2);
});

test.each(["agent:legal:main", "agent:main:dashboard:incognito-1"])(
  "the notice of an action of %s holds only its id",
  async (sessionKey) => {
    const { gate, send, told } = setUpDryRun();
    await send("lawyer", "The merger.", { sessionKey });
    await gate.beforeTool({ command: "cat merger" }, { sessionKey, toolName: "exec" });
    const notices = await told();
    expect(notices).toHaveLength(2);
    expect(notices.join()).not.toMatch(/lawyer|merger|exec|legal|incognito/);
  },
);

test("goals lists the open ones, each on one line", async () => {
  const { config, store } = setUp();
  const command = () => answer({ store, now: Date.now }, " Goals ");
  expect(await command()).toBe("Open goals: none");
  const change = async (params) => (await goal(config, OWNER, { reasoning: "r", ...params })).goal;
  const { id } = await change({ op: "create", title: "Ship\n``` it", nextActions: "Test" });
  await change({ op: "complete", goalId: (await change({ op: "create", title: "Old" })).id });
  expect((await command()).split("\n")).toEqual([
    "Open goals: 1",
    "```",
    `${id.slice(0, 8)} · active · medium · Ship \`\u200b\`\` it · next: Test`,
    "```",
  ]);
});

test("audit lists the newest actions with their outcomes, and masks the original plugin's rows", async () => {
  const { file, store, send, wait } = setUp({ dryRun: true });
  const target = { to: "ann", content: `Use ${SECRET}` };
  const old = {
    id: "old",
    attemptedAt: "2025-01-01T00:00:00Z",
    governanceOutcome: "taken",
    target,
  };
  fs.writeFileSync(file, JSON.stringify({ attempts: Array(20).fill(old) }));
  await send("bo", "Stale.");
  wait(86_400);
  await send("bo", "May I?");
  await send("bo", "May I?");
  const reply = await answer({ store, now: Date.now, timeZone: "Asia/Kolkata" }, "audit");
  const lines = reply.split("\n");
  expect(lines).toHaveLength(18);
  expect(lines.slice(0, 6)).toEqual([
    "Governed actions: 23, the newest 15 shown",
    "```",
    expect.stringContaining("message to bo · May I? · hard_denied · This is a duplicate"),
    expect.stringMatching(/^1 Apr 2026, 14:00 GMT\+5:30 · \w{8} · .* · pending_approval$/),
    expect.stringContaining("Stale. · dropped · Nobody approved it"),
    expect.stringMatching(/message to ann · Use .* · taken$/),
  ]);
  expect(reply).not.toContain(SECRET);
});
