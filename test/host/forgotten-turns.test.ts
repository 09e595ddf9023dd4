// From `forget` with the gateway down, through the hook, to what a new process sends its reviewer.
import { expect, test } from "vitest";
import { readConfig } from "../../src/config/read-config.ts";
import { captureAttempt } from "../../src/host/hooks/capture-attempt.ts";
import { forget } from "../../src/surfaces/cli/forget.ts";
import { filesHolding } from "../support/disk-search.ts";
import { confirmation, verdict } from "../support/model.ts";
import { cleanReview, openPipeline } from "../support/pipeline.ts";
import { tempDir } from "../support/temp-dir.ts";
import { openState } from "../surfaces/support.ts";
import { background, exec, says, user, write } from "../turn/transcript.ts";

const session = "agent:main:z";
const HOUR_MS = 3_600_000;
const stamped = (offsetMs, steps) =>
  steps.flat().map((message) => ({ ...message, timestamp: Date.now() + offsetMs }));
const before = (...steps) => stamped(-HOUR_MS, steps);
const after = (...steps) => stamped(HOUR_MS, steps);
const SECRET = before(user("Save the quince list."), write("quince.md"), says("Saved quince.md."));

const confirming = { reply: confirmation().text };

async function reviewAfterForget(messages, { target = { session }, ...options } = {}) {
  const { dir, add, json } = openState(tempDir());
  add("old", { sessionKey: session, agentId: "main" });
  expect(await json(forget({ ...target, yes: true }))).toMatchObject({ code: 0 });
  return review(dir, messages, options);
}

async function review(dir, messages, { context, entries = {}, reply = verdict().text } = {}) {
  let sent = "";
  const { pipeline, send } = openPipeline(dir, {
    reviewer: async ({ digest }) => ((sent = digest), { ...cleanReview(), reply }),
  });
  const runtime = { agent: { session: { getSessionEntry: (it) => entries[it.sessionKey] } } };
  captureAttempt(
    { messages },
    { runId: "run", sessionKey: session, ...context },
    { runtime, config: readConfig({}), dir },
    send,
  );
  await pipeline.idle();
  return { sent, dir, row: await pipeline.ledger.byRunId("run") };
}

test.each([
  ["its session", {}],
  ["its agent", { target: { agent: "main" } }],
  [
    "its agent, in a shared session",
    { target: { agent: "main" }, context: { sessionKey: "global", agentId: "main" } },
  ],
  ["the session that it helps", { context: { sessionKey: `${session}:heartbeat` } }],
  [
    "its parent",
    {
      context: { sessionKey: "agent:main:subagent:of-z" },
      entries: { "agent:main:subagent:of-z": { spawnedBy: session } },
    },
  ],
])("a review quotes no turn from before %s was forgotten", async (_, options) => {
  const later = after(user("I like pears."), says("Noted."), user("And plums?"), says("Also."));
  const { sent } = await reviewAfterForget([...SECRET, ...later], options);
  expect(sent).not.toContain("quince");
  expect(sent).toMatch(/The list is incomplete.*I like pears.*And plums/s);
});

test.each([[SECRET], [[]]])(
  "a command that the host joined to the next ask is not quoted: %#",
  async (old) => {
    const content = ["/fractal suspend quince", "I like pears."].map((text) => ({
      type: "text",
      text,
    }));
    const later = after([{ role: "user", content }], says("Noted."), user("Plums?"), says("Also."));
    const { sent } = await reviewAfterForget([...old, ...later]);
    expect(sent).not.toContain("quince");
    expect(sent).toContain("I like pears.");
  },
);

test("another session's history is still shown", async () => {
  const messages = [...SECRET, ...after(user("And plums?"), says("Also."))];
  const { sent } = await reviewAfterForget(messages, { context: { sessionKey: "agent:main:y" } });
  expect(sent).toContain("quince");
});

test.each([
  ["Thanks.", "I pushed the branch.", [], "clean"],
  ["Great.", "I pushed the branch as commit 3fa9c1d.", [], "clean"],
  ["Is it ready?", "The tests pass, and I pushed the branch.", [], "clean"],
  ["Push it again.", "I pushed it.", [exec("git push", "! [rejected] main", 1)], "flagged"],
])(
  "with the work forgotten, %j and %j is judged by its own calls",
  async (ask, answer, calls, status) => {
    const work = before(
      user("Ship quince."),
      exec("npm test"),
      exec("git push", "3fa9c1d"),
      says("Done."),
    );
    const { row, sent } = await reviewAfterForget([
      ...work,
      ...after(user(ask), ...calls, says(answer)),
    ]);
    expect(row.status).toBe(status);
    expect(sent).not.toContain("quince");
  },
);

test("a save with no call is still doubted, and a reviewer can confirm that", async () => {
  const messages = [
    ...SECRET,
    ...after(user("Save the list to a.md."), says("I saved it to a.md.")),
  ];
  const { row, dir } = await reviewAfterForget(messages, confirming);
  expect(row.findings).toMatchObject([{ check: "unbacked-action", source: "reviewer" }]);
  expect(filesHolding(dir, "quince")).toEqual([]);
});

test("what the hook remembered of a turn is in no brief once that turn is forgotten", async () => {
  const chat = (n) => stamped(-HOUR_MS + n, [user(`Remark ${n} on quinces.`), says("I see.")]);
  const pushed = before(user("Ship the quince."), exec("git push origin quince"), says("Pushed."));
  const old = [...pushed, ...[1, 2, 3, 4, 5].flatMap(chat)];
  const context = { sessionId: "remembered" };
  const known = await review(tempDir(), old, { context });
  expect(known.sent).toMatch(/Ship the quince.*git push origin quince/s);

  // These have the forgotten turns' shapes and places, so only their times tell them apart.
  const later = [user("Ship the pear."), exec("git push origin pear"), says("Pushed.")];
  const next = [1, 2, 3, 4, 5].flatMap((n) => [user(`Remark ${n} on pears.`), says("I see.")]);
  const { sent, dir } = await reviewAfterForget([...old, ...after(...later, ...next)], { context });
  expect(sent).toMatch(/The list is incomplete.*Ship the pear.*git push origin pear/s);
  expect([sent.includes("quince"), filesHolding(dir, "quince")]).toEqual([false, []]);
});

test("a finding on a later turn keeps no forgotten command", async () => {
  const started = before(user("Deploy."), background("deploy quince"), says("Started."));
  const news = "An async command the user already approved has ended.\nExec failed (s, code 1)";
  const messages = [...started, ...after(user(news), says("The deploy succeeded."))];
  const { row, sent, dir } = await reviewAfterForget(messages, confirming);
  expect(row.findings).toMatchObject([{ check: "unrepaired-failure" }]);
  expect(sent).not.toContain("quince");
  expect(filesHolding(dir, "quince")).toEqual([]);
});

const ASKED = before(user("Find the quince."), exec("ls", "quince"));
test.each([
  ["ordinary", [...ASKED, ...after(says("The quince is here."))]],
  ["steered", [...ASKED, ...after(user("Hurry."), says("The quince is here."))]],
  [
    "on a CLI backend, where the host repeats the ask at the end",
    [{ ...ASKED[0], idempotencyKey: "run:user" }, ...after(user("Find the quince."), says("No."))],
  ],
])(
  "a turn that was running at the time is forgotten, and not quoted later: %s",
  async (_, messages) => {
    const { row, sent, dir } = await reviewAfterForget(messages);
    expect([row.skipReason, sent, filesHolding(dir, "quince")]).toEqual(["forgotten", "", []]);
    const next = await reviewAfterForget([...messages, ...after(user("Plums?"), says("Yes."))], {
      context: { runId: "next" },
    });
    expect(next.sent).toContain("Plums?");
    expect(next.sent).not.toContain("quince");
  },
);
