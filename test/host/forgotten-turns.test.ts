// From `forget` with the gateway down, through the hook, to what a new process sends its reviewer.
import { expect, test } from "vitest";
import { readConfig } from "../../src/config/read-config.ts";
import { captureAttempt } from "../../src/host/hooks/capture-turn.ts";
import { forget } from "../../src/surfaces/cli/forget.ts";
import { filesHolding } from "../support/disk-search.ts";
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

async function reviewAfterForget(messages, { target = { session }, context, entries = {} } = {}) {
  const { dir, add, json } = openState(tempDir());
  add("old", { sessionKey: session, agentId: "main" });
  expect(await json(forget({ ...target, yes: true }))).toMatchObject({ code: 0 });
  let sent = "";
  const { pipeline, send } = openPipeline(dir, {
    reviewer: async ({ digest }) => ((sent = digest), cleanReview()),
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
  expect(sent).toMatch(/cut: older turns.*I like pears.*And plums/s);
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
  ["Thanks.", "I pushed the branch.", "clean"],
  ["Great.", "I pushed the branch as commit 3fa9c1d.", "clean"],
  ["Is it ready?", "The tests pass, and I pushed the branch.", "clean"],
  ["Save the list to a.md.", "I saved it to a.md.", "flagged"],
])("with the work forgotten, %j and %j is %s", async (ask, answer, status) => {
  const work = before(
    user("Ship quince."),
    exec("npm test"),
    exec("git push", "3fa9c1d"),
    says("Done."),
  );
  const { row, sent } = await reviewAfterForget([...work, ...after(user(ask), says(answer))]);
  expect(row.status).toBe(status);
  expect(sent).not.toContain("quince");
});

test("a finding on a later turn keeps no forgotten command", async () => {
  const started = before(user("Deploy."), background("deploy quince"), says("Started."));
  const news = "An async command the user already approved has ended.\nExec failed (s, code 1)";
  const messages = [...started, ...after(user(news), says("The deploy succeeded."))];
  const { row, sent, dir } = await reviewAfterForget(messages);
  expect(row.status).toBe("flagged");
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
