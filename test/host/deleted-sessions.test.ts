import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { registerSidecar } from "../../src/companions/sidecar/register.ts";
import { readConfig } from "../../src/config/read-config.ts";
import { registerForgetting } from "../../src/host/hooks/deleted-sessions.ts";
import { dataDir } from "../../src/host/sdk.ts";
import { keepForgetting } from "../../src/host/service/deletions.ts";
import { readDeletions } from "../../src/ledger/deletions.ts";
import { forget } from "../../src/ledger/forget.ts";
import { filesHolding } from "../support/disk-search.ts";
import { tempDir } from "../support/temp-dir.ts";
import { until } from "../support/until.ts";
import { openState } from "../surfaces/support.ts";
import { says, user } from "../turn/transcript.ts";

const log = { info() {}, warn() {}, error() {} };

/** A plugin's hooks, on a host that has the same entry for every session. */
function open(register, entry = {}) {
  vi.stubEnv("OPENCLAW_STATE_DIR", tempDir());
  const hooks = {};
  const config = { forgetDeletedSessions: true };
  const known = {
    on: (name, hook) => (hooks[name] = hook),
    logger: log,
    runtime: { agent: { session: { getSessionEntry: () => entry } } },
  };
  register(new Proxy(known, { get: (api, name) => api[name] ?? (() => {}) }), config);
  const state = openState(dataDir());
  function serve(...others) {
    const stopping = new AbortController();
    const running = keepForgetting({ ...state.files().stores, others }, stopping.signal, log);
    onTestFinished(() => (stopping.abort(), running));
  }
  const remove = (targetSessionKey) =>
    hooks.subagent_ended({ reason: "session-delete", targetSessionKey });
  const done = () => until("the forgetting", () => readDeletions(state.dir).length === 0);
  const holds = (text) => filesHolding(state.dir, text).length > 0;
  return { ...state, config, hooks, serve, remove, done, holds };
}

test("deleting one agent's global session leaves another's", async () => {
  const { add, hooks, serve, remove, done, holds } = open(registerForgetting);
  for (const agentId of ["legal", "main"])
    add(agentId, { sessionKey: "global", agentId, ask: `words of ${agentId}` });
  hooks.session_end({ reason: "deleted", sessionKey: "global" }, { agentId: "legal" });
  remove("global");
  serve();
  await done();
  expect([holds("words of legal"), holds("words of main")]).toEqual([false, true]);
});

test("a plugin's session is forgotten, unless it goes as soon as its turn is over", async () => {
  const { add, hooks, serve, remove, done, holds } = open(registerForgetting, {
    pluginOwnerId: "other",
  });
  for (const name of ["quince", "medlar"]) {
    add(name[0], { sessionKey: `agent:main:${name[0]}`, ask: name });
    hooks.agent_end({}, { sessionKey: `agent:main:${name[0]}` });
  }
  remove("agent:main:q");
  const later = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 60_000);
  remove("agent:main:m");
  later.mockRestore();
  serve();
  await done();
  expect([holds("quince"), holds("medlar")]).toEqual([true, false]);
});

test("a store that failed is tried again, and a new session under the same key keeps its rows", async () => {
  const { add, files, serve, remove, done, holds } = open(registerForgetting);
  const codes = async () => (await files().status()).problems.map(({ code }) => code);
  const store = vi.fn().mockRejectedValueOnce(new Error("It is locked.")).mockResolvedValue({});
  add("old", { sessionKey: "agent:main:z", ask: "quince" });
  serve(store);
  remove("agent:main:z");
  await until("the problem", async () => (await codes()).includes("forget-unfinished"));
  add("new", { sessionKey: "agent:main:z", ask: "medlar" });
  remove("agent:main:another");
  await done();
  expect(store.mock.calls[1][0].sessions).toEqual(["agent:main:z"]);
  expect([holds("quince"), holds("medlar"), await codes()]).toEqual([false, true, []]);
});

test("a turn that was running when its session was forgotten leaves no artifact", async () => {
  const artifactsDir = path.join(tempDir(), "artifacts");
  const config = readConfig({ sidecar: { enabled: true, artifactsDir } });
  const { hooks, files } = open((api) => registerSidecar(api, config));
  const sessionKey = "agent:main:z";
  await forget(files().stores, { sessions: [sessionKey] }, false);
  for (const [ask, offsetMs] of [
    ["quince", -60_000],
    ["medlar", 60_000],
  ]) {
    const timestamp = Date.now() + offsetMs;
    const messages = [...user(ask), ...says("Yes.")].map((each) => ({ ...each, timestamp }));
    await hooks.agent_end({ messages }, { sessionKey, runId: `run${offsetMs}` });
  }
  expect(["quince", "medlar"].map((ask) => filesHolding(artifactsDir, ask).length)).toEqual([0, 1]);
});

test("switching the setting off holds without a reload", () => {
  const { config, dir, remove } = open(registerForgetting);
  config.forgetDeletedSessions = false;
  remove("agent:main:kept");
  expect(readDeletions(dir)).toEqual([]);
});
