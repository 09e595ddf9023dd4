import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { registerRetrac } from "../../../src/companions/retrac/register.ts";
import { manifest } from "../../../src/config/manifest.ts";
import { readConfig } from "../../../src/config/read-config.ts";
import { tempDir } from "../../support/temp-dir.ts";
import { filesIn } from "./support.ts";

const LEAD = "agent:main:main";

/** Collects what the module registers. How the host calls it is tested on a gateway. */
function register(settings) {
  const storagePath = tempDir();
  const seen = { storagePath, hooks: {}, factories: [], logged: [] };
  const api = {
    on: (name, handler) => (seen.hooks[name] = handler),
    registerTool: (factory) => seen.factories.push(factory),
    registerAgentToolResultMiddleware: (handler) => (seen.middleware = handler),
    logger: { warn: (message) => seen.logged.push(message) },
    runtime: { agent: { session: { getSessionEntry: () => ({}) } } },
  };
  const retrac = { enabled: true, storagePath, compressionStrategy: "rules", ...settings };
  registerRetrac(api, readConfig({ retrac }));
  const toolsOf = (sessionKey) =>
    seen.factories.flatMap((factory) => factory({ sessionKey }) ?? []);
  const run = (name, params) =>
    toolsOf(LEAD)
      .find((tool) => tool.name === name)
      .execute("id", params);
  return { ...seen, toolsOf, run };
}

test("the original's settings load unchanged", () => {
  const retrac = {
    storagePath: "~/.openclaw/retrac-states",
    enableRedundancyCheck: true,
    maxStoredTrajectories: 100,
    summarizerModelSource: "openclaw_default",
    compressionStrategy: "hybrid",
  };
  expect(readConfig({ retrac }).retrac).toEqual({ enabled: false, ...retrac });
});

test("the six tools are declared, and refuse bad parameters by name", async () => {
  const { toolsOf, run, storagePath } = register();
  const names = toolsOf(LEAD).map(({ name }) => name);
  expect(names).toHaveLength(6);
  expect(manifest.contracts.tools).toEqual(expect.arrayContaining(names));
  const errorOf = async (name, params) => (await run(name, params)).details.error;
  expect(await errorOf("plan", { roundIndex: -1 })).toContain("roundIndex");
  expect(await errorOf("reflect", { evidence: [{ source: "a" }] })).toContain("evidence/0/fact");
  expect(await errorOf("reflect", { findings: ["a"] })).toContain("findings");
  expect(filesIn(storagePath)).toEqual({});
  expect((await run("plan", undefined)).details).toMatchObject({ roundIndex: 0 });
});

test.each(["agent:main:fractal-reflection:1", "agent:main:subagent:incognito-1"])(
  "%s has no tools and is not recorded, even as a member's child",
  async (sessionKey) => {
    const { toolsOf, run, hooks, storagePath } = register();
    await run("plan", {});
    const before = filesIn(storagePath);
    await hooks.subagent_spawned({ childSessionKey: sessionKey }, { requesterSessionKey: LEAD });
    await hooks.after_tool_call({ toolName: "read", params: { path: "a" } }, { sessionKey });
    expect(toolsOf(sessionKey)).toEqual([]);
    expect(filesIn(storagePath)).toEqual(before);
  },
);

test("results of any shape are recorded, with the true outcome", async () => {
  const { run, hooks } = register();
  await run("plan", {});
  const events = [{ result: "text" }, { result: { exit_code: 2 } }, { error: "No such host" }, {}];
  for (const event of events) {
    await hooks.after_tool_call({ toolName: "probe", params: {}, ...event }, { sessionKey: LEAD });
  }
  const { details } = await run("get_retrac_state", { view: "trajectory" });
  expect(details.trajectory.toolCalls).toMatchObject([
    { outcome: "ok", result: "text" },
    { outcome: "failed", exitCode: 2 },
    { outcome: "failed", result: "No such host" },
    { outcome: "ok", result: "" },
  ]);
});

test("the middleware leaves the result alone when it fails, and says so once", async () => {
  const { run, middleware, storagePath, logged } = register();
  await run("plan", { explorationGroupKey: "task" });
  const event = { toolName: "read", args: { path: "a" }, result: { content: [] } };
  fs.writeFileSync(path.join(storagePath, "groups", "task.json"), "{torn");
  for (let n = 0; n < 3; n++) expect(await middleware(event, { sessionKey: LEAD })).toBeUndefined();
  expect(logged).toEqual([expect.stringContaining("task.json")]);
});

test("with enableRedundancyCheck off, no middleware is registered", () => {
  expect(register({ enableRedundancyCheck: false }).middleware).toBeUndefined();
});
