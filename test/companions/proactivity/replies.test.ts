import { expect, test } from "vitest";
import { setUp } from "./support.ts";

const ANN = { channel: "chat", ids: ["chat:ann"], sessionKey: "agent:main:main" };
const CRON = "agent:main:cron:job:run:1";

/** With a cap of 0, whatever goes out was taken for a reply. */
function setUpMuted(core?) {
  const module = setUp({ perTickCap: 0 }, core);
  const { gate, send } = module;
  const passes = async (...args) => (await send(...args)) === undefined;
  return {
    ...module,
    passes,
    start: (trigger, sessionKey = ANN.sessionKey) =>
      gate.conversations.runStarted({ channel: "chat", ids: [], sessionKey, runId: "r", trigger }),
    async toolPasses(sessionKey, target, message) {
      const call = { toolName: "message", sessionKey, toolCallId: "c" };
      await gate.beforeTool({ action: "send", target, message }, call);
      const isSent = await passes(target ?? "somewhere", message);
      await gate.afterTool({}, call);
      return isSent;
    },
  };
}

test("each part of a reply passes, however the channel splits, rewords or addresses it", async () => {
  const { gate, passes } = setUpMuted();
  for (const text of ["One. Two.", "Three.", "Four.", ""]) gate.conversations.replying(ANN, text);
  expect(await passes("room-7", "Four.")).toBe(true);
  for (const text of ["One.", "Two.", "[bot] Three.", ""]) {
    expect(await passes("ann", text), text).toBe(true);
  }
  expect(await passes("ann", "Unasked.")).toBe(false);
  expect(await passes("bo", "One.")).toBe(false);
});

test("a turn may answer for hours, but only its asker and only until it ends", async () => {
  const { gate, passes, toolPasses, start, wait } = setUpMuted();
  gate.conversations.asked(ANN);
  start("user");
  wait(5 * 3_600);
  expect(await toolPasses(ANN.sessionKey, undefined, "Working.")).toBe(true);
  expect(await toolPasses(ANN.sessionKey, "user:Ann", "Working.")).toBe(true);
  expect(await passes("ann", "May I run this command?")).toBe(true);
  expect(await toolPasses(ANN.sessionKey, "bo", "Working.")).toBe(false);
  expect(gate.takeDenials(ANN.sessionKey)).toEqual([expect.stringContaining("Not sent to bo")]);
  gate.conversations.runEnded(ANN.sessionKey, "r");
  expect(await passes("ann", "Unasked.")).toBe(false);
});

test("a retried turn still knows its asker", async () => {
  const { gate, toolPasses, start } = setUpMuted();
  gate.conversations.asked(ANN);
  start("user");
  gate.conversations.runEnded(ANN.sessionKey, "r");
  start("user");
  expect(await toolPasses(ANN.sessionKey, "ann", "At last.")).toBe(true);
});

test("a scheduled run's send is no reply, even while the user waits for one", async () => {
  const { gate, passes, toolPasses, start, rows } = setUpMuted();
  gate.conversations.asked(ANN);
  start("user");
  start("cron", CRON);
  gate.conversations.replying(ANN, "Yes.");
  expect(await toolPasses(CRON, "ann", "Tick.")).toBe(false);
  expect(await passes("ann", "Yes.")).toBe(true);
  expect(rows()).toMatchObject([{ conversation: "agent:main:cron:job" }]);
});

test("a command's answer passes, with or without the host's notice", async () => {
  const { gate, passes, wait } = setUpMuted();
  gate.conversations.asked(ANN);
  expect([await passes("ann", "Status"), await passes("ann", "More")]).toEqual([true, false]);
  expect(await passes("ann", "Status", { metadata: { threadId: undefined } })).toBe(true);
  gate.conversations.asked(ANN);
  wait(3_600);
  expect(await passes("ann", "Unasked.")).toBe(false);
});

test("the plugin's own notifications pass, and the agent's sends to that chat do not", async () => {
  const { passes, toolPasses } = setUpMuted({ notify: { channel: "chat", to: "ann" } });
  expect(await passes("ann", "A finding.")).toBe(true);
  expect(await passes("ann", "A heartbeat.", { sessionKey: ANN.sessionKey })).toBe(false);
  expect(await toolPasses(CRON, "ann", "Tick.")).toBe(false);
});
