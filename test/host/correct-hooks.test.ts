import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { WAYS } from "../../src/config/schema.ts";
import { MAX_DELAY_MS } from "../../src/correct/corrector.ts";
import { registerCorrections } from "../../src/host/correct/hooks.ts";
import { setRunning } from "../../src/host/service/running.ts";
import { CHAT, LINE, openCorrector, PUSHED, SAVED } from "../correct/support.ts";

/** The three hooks that can change a turn, over a corrector that has something for each to do. */
async function openHooks() {
  const stage = openCorrector({ correct: [...WAYS], review: "never" });
  const { config, pipeline, capture } = stage;
  await stage.play("noted", PUSHED);
  const other = { ...CHAT, sessionKey: "agent:main:other" };
  stage.holdRun("warned");
  stage.send(capture("warned", PUSHED, other), { chat: {} });
  const attempts = { captureDraft: () => capture("revised", SAVED, other) };
  setRunning({
    config,
    pipeline,
    attempts,
    takeInbox() {},
    stopping: new AbortController().signal,
  });
  onTestFinished(() => setRunning(undefined));
  const hooks = {};
  const warn = vi.fn();
  const api = { on: (name, hook) => (hooks[name] ??= hook), config: {}, logger: { warn } };
  registerCorrections(api, config);
  const reply = { payload: { text: "Pushed." }, kind: "final", channel: "chat", runId: "warned" };
  const callAll = () =>
    Promise.all([
      hooks.before_prompt_build({ prompt: "" }, { runId: "next", ...CHAT }),
      hooks.before_agent_finalize({ messages: [], runId: "revised" }, other),
      hooks.reply_payload_sending(reply, {}),
    ]);
  const send = (change) => hooks.reply_payload_sending({ ...reply, ...change }, {});
  return { dismissals: path.join(stage.dir, "dismissals.jsonl"), hooks, callAll, send, warn };
}

const UNCHANGED = [undefined, undefined, undefined];

test("dismissals that cannot be read let the turn through unchanged, and are logged", async () => {
  const { dismissals, callAll, warn } = await openHooks();
  fs.mkdirSync(dismissals);
  expect(await callAll()).toEqual(UNCHANGED);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining("is not a regular file"));
  fs.rmdirSync(dismissals);
  expect((await callAll()).map(Object.keys)).toEqual([
    ["prependContext"],
    ["action", "reason", "retry"],
    ["payload"],
  ]);
});

test("so does a disk that never answers", async () => {
  const { dismissals, callAll, warn } = await openHooks();
  fs.writeFileSync(dismissals, "\n");
  const never = { [Symbol.asyncIterator]: () => ({ next: () => new Promise(() => {}) }) };
  const stalled = vi.spyOn(fs, "createReadStream").mockReturnValue(never);
  onTestFinished(() => stalled.mockRestore());
  expect(await callAll()).toEqual(UNCHANGED);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining(`more than ${MAX_DELAY_MS} ms`));
});

test("so does a service that is not running", async () => {
  const { callAll } = await openHooks();
  setRunning(undefined);
  expect(await callAll()).toEqual(UNCHANGED);
});

test("a turn that another agent starts is given no note", async () => {
  const { hooks } = await openHooks();
  const context = { runId: "next", ...CHAT, inputProvenance: { kind: "inter_session" } };
  expect(await hooks.before_prompt_build({ prompt: "Hello." }, context)).toBeUndefined();
});

test("the line goes on the answer itself, once, and keeps its media", async () => {
  const { send } = await openHooks();
  expect(await send({ kind: "tool" })).toBeUndefined();
  expect(await send({ payload: { text: "Hm.", isReasoning: true } })).toBeUndefined();
  expect(await send({ runId: "another" })).toBeUndefined();
  expect(await send({ payload: { text: "Pushed.", mediaUrl: "a.png" } })).toEqual({
    payload: {
      text: `Pushed.\n\n${LINE}`,
      mediaUrl: "a.png",
    },
  });
  expect(await send({ payload: { text: "Anything else?" } })).toBeUndefined();
});
