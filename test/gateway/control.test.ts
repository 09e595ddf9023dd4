import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { ENTRY_PATH, PLUGIN_ID } from "../../src/identity.ts";
import { legacyLedger } from "../support/legacy-ledger.ts";
import { hang, textOf, verdict } from "../support/model.ts";
import { sleep, until } from "../support/until.ts";
import { useGateway } from "../support/use-gateway.ts";

const ORIGINAL_CONFIG = {
  enabled: true,
  laneConcurrency: 1,
  triageArm: "fork-warm",
  triageThinkLevel: "low",
  fixModel: "some/model",
  fixThinkLevel: "max",
  maxFixTurnsCeiling: 12,
  maxFixSpawnsPerHour: 4,
  artifactRoots: ["~/notes"],
  debounceMs: 1500,
};

const gateway = useGateway((host) => {
  fs.mkdirSync(host.dataDir, { recursive: true });
  fs.writeFileSync(path.join(host.dataDir, "results.jsonl"), legacyLedger(Date.now()));
  host.setPlugin({}, { hooks: undefined, config: ORIGINAL_CONFIG });
  host.editConfig(({ agents }) => {
    agents.defaults.models = {
      "local/main": {},
      "local/cheap": {},
      "local/foreign": { agentRuntime: { id: "foreign" } },
    };
  });
});

const status = () => gateway.host.rpc("fractal.status");

test("the original's config loads, and the missing grant is named once with its fix", async () => {
  const fix = `openclaw config set ${ENTRY_PATH}.hooks.allowConversationAccess true`;
  expect(await status()).toMatchObject({
    enabled: true,
    suspended: false,
    breakerState: { state: "closed" },
    governorMode: "full",
    derivedPressure: 0,
    bucketRemaining: 30,
    problems: [{ code: "conversation-access", message: expect.stringContaining(fix) }],
  });
  expect(gateway.host.log.split(fix)).toHaveLength(2);
});

test("a ledger in the original's older shapes reads back through every RPC", async () => {
  const { host } = gateway;
  const { rows } = await host.rpc("fractal.feed");
  expect(rows.map((row) => row.status)).toEqual(["skipped", "proposed", "acted"]);
  expect((await host.rpc("fractal.feed", { status: "acted", limit: 9_999 })).rows).toHaveLength(1);
  expect((await host.rpc("fractal.byRunId", { runId: "old-1" })).row).toMatchObject({
    lane: "fix",
    findings: [{ kind: "orca-miss", claim: "Stale port", path: "notes.md", quote: "port 80" }],
  });
  expect(await host.rpc("fractal.byRunId", { runId: "none" })).toEqual({
    runId: "none",
    row: null,
  });
  expect((await host.client.request("fractal.byRunId")).error.code).toBe("INVALID_REQUEST");
  expect(await host.rpc("fractal.stats")).toMatchObject({
    windowHours: 24,
    stats: {
      fires: 2,
      byStatus: { acted: 1, proposed: 1, "skipped:quota": 1 },
      p50TimeToDockMs: 700,
    },
    pressure: { governorMode: "full" },
    missedTurns: null,
  });
  expect((await status()).lastTurnAt).toBe(rows[0].ts);
});

test("a read-only client reads, but cannot suspend or resume", async () => {
  const reader = await gateway.host.connect(["operator.read"]);
  for (const method of ["status", "feed", "stats", "byRunId"]) {
    expect((await reader.request(`fractal.${method}`, { runId: "x" })).ok).toBe(true);
  }
  for (const method of ["suspend", "resume"]) {
    expect((await reader.request(`fractal.${method}`)).error.message).toContain("operator.write");
  }
  reader.close();
});

test("toggling a running gateway neither loses nor doubles a row, nor changes a user's request", async () => {
  const { host, model } = gateway;
  const requestOf = async () => {
    const runId = await host.turn("same words", "agent:main:toggled");
    const { body } = model.requests.findLast((request) => !request.isReview);
    return { runId, sent: { tools: body.tools, system: textOf(body.messages[0]) } };
  };
  await host.reloadPlugin();
  const on = await requestOf();
  await host.rowOf(on.runId);

  await host.reloadPlugin({ enabled: false });
  expect(await status()).toMatchObject({ enabled: false, problems: [] });
  const off = await requestOf();
  const inspected = await host.cli("plugins", "inspect", PLUGIN_ID, "--runtime", "--json");
  expect(JSON.parse(inspected.stdout).typedHooks).toEqual([]);
  expect(off.sent).toEqual(on.sent);

  await host.reloadPlugin();
  const again = await requestOf();
  await host.rowOf(again.runId);
  await host.idle();
  expect([on, off, again].map(({ runId }) => host.rows(runId).length)).toEqual([1, 0, 1]);
});

test("switching off in the middle of a review leaves one row for it and for the queue", async () => {
  const { host, model } = gateway;
  model.script("mid-review", {
    reviewer: [() => sleep(8_000, model.fallback({ isReview: true }))],
  });
  const runIds = [await host.turn("mid-review 1"), await host.turn("mid-review 2")];
  host.setPlugin({ enabled: false });
  for (const runId of runIds) await host.rowOf(runId);
  await host.idle();
  // The host may refuse a reload while a lane runs, and does not try again.
  await host.reloadPlugin({ maxSpawnsPerHour: 499 });
  expect(runIds.map((runId) => host.rows(runId).length)).toEqual([1, 1]);
  expect(await host.laneSessions()).toEqual([]);
});

test("a direct review has no tools and no session, and reports its usage", async () => {
  const { host, model } = gateway;
  await host.reloadPlugin({ reviewer: "direct" });
  const row = await host.review("direct review");
  expect(row).toMatchObject({
    status: "clean",
    reviewer: "direct",
    model: "local/main",
    usage: { output: 20 },
  });
  expect(row.costUsd).toBeGreaterThan(0);
  expect(model.reviews("direct review")[0].body.tools ?? []).toEqual([]);
});

test.each([
  ["lane", "subagent"],
  ["direct", "llm"],
])("triageModel for a %s review is an error until %s grants it", async (reviewer, api) => {
  const { host, model } = gateway;
  const config = { reviewer, triageModel: "local/cheap" };
  await host.reloadPlugin(config);
  expect((await status()).problems).toMatchObject([{ code: "model-override" }]);
  const refused = await host.review(`refused ${reviewer}`);
  expect(refused.status).toBe("error");
  expect(refused.error).toContain(`${ENTRY_PATH}.${api}.allowModelOverride`);
  expect(model.reviews(`refused ${reviewer}`)).toEqual([]);

  await host.reloadPlugin(config, { [api]: { allowModelOverride: true } });
  expect(await host.review(`granted ${reviewer}`)).toMatchObject({
    status: "clean",
    reviewer,
    model: "local/cheap",
  });
  expect(model.reviews(`granted ${reviewer}`)[0].body.model).toBe("cheap");
});

test("a lane takes no triageModel that allowedModels leaves out", async () => {
  const { host, model } = gateway;
  const subagent = { allowModelOverride: true, allowedModels: ["local/main"] };
  await host.reloadPlugin({ triageModel: "local/cheap" }, { subagent });
  expect((await host.review("unlisted model")).error).toContain("subagent.allowedModels");
  expect(model.reviews("unlisted model")).toEqual([]);
});

test("a lane reads no path that its agent may not", async () => {
  const { host, model } = gateway;
  const outside = path.join(host.home, "outside.txt");
  fs.writeFileSync(outside, "beyond the workspace");
  await host.reload(() => {
    host.setPlugin();
    host.editConfig((config) => (config.tools = { fs: { workspaceOnly: true } }));
  });
  model.script("prying reviewer", {
    reviewer: [{ tool: "read", args: { path: outside } }, verdict()],
  });
  expect((await host.review("prying reviewer")).status).toBe("clean");
  expect(model.reviews("prying reviewer")).toHaveLength(2);
  expect(model.reviews("beyond the workspace")).toEqual([]);
});

test("no lane is started on a harness that cannot hold it to read-only", async () => {
  const { host } = gateway;
  await host.reloadPlugin(
    { triageModel: "local/foreign" },
    { subagent: { allowModelOverride: true } },
  );
  expect(await host.review("foreign harness")).toMatchObject({
    reviewer: "direct",
    reviewerReason: "the foreign harness cannot hold a lane to read-only",
  });
});

test("without prompt injection the review is direct", async () => {
  const { host } = gateway;
  await host.reloadPlugin(
    {},
    { hooks: { allowConversationAccess: true, allowPromptInjection: false } },
  );
  expect(await host.review("no injection")).toMatchObject({ status: "clean", reviewer: "direct" });
});

test("the guard alone holds a lane to read-only when the host offers it every tool", async () => {
  const { host, model } = gateway;
  const hooks = { allowConversationAccess: true, allowPromptInjection: false };
  await host.reloadPlugin({ maxSpawnsPerHour: 498 }, { hooks });
  fs.writeFileSync(path.join(host.workspace, "open.txt"), "free to read");
  const write = { path: "owned.txt", content: "x" };
  model.script("unknown lane", {
    agent: [
      { tool: "write", args: write },
      { tool: "exec", args: { command: "touch owned.txt" } },
      { tool: "tool_call", args: { id: "write", args: write } },
      { tool: "read", args: { path: "open.txt" } },
      { text: "Done." },
    ],
  });
  const sessionKey = "agent:main:fractal-reflection:unknown";
  const runId = await host.turn("unknown lane", sessionKey);
  const { messages } = model.requests.at(-1).body;
  expect(messages.filter((message) => message.role === "tool").map(textOf)).toEqual([
    ...Array(3).fill(expect.stringContaining("The reviewer is read-only")),
    expect.stringContaining("free to read"),
  ]);
  expect(fs.existsSync(path.join(host.workspace, "owned.txt"))).toBe(false);
  await host.idle();
  expect(host.rows(runId)).toEqual([]);
  await host.rpc("sessions.delete", { key: sessionKey });
});

test("many reloads leak no signal listener and leave the service a live scope", () => {
  expect(
    gateway.host.log.match(/SIG\w+ listeners added|inventory has retired/)?.[0],
  ).toBeUndefined();
});

test("a suspend stops running and queued reviews, and survives a restart", async () => {
  const { host, model } = gateway;
  await host.reloadPlugin();
  model.script("to be stopped", { reviewer: [hang] });
  const runIds = [await host.turn("to be stopped 1"), await host.turn("to be stopped 2")];
  const running = await until("the review", () => model.reviews("to be stopped")[0]);
  expect(await host.rpc("fractal.suspend", { reason: "costs" })).toEqual({
    suspended: true,
    suspendReason: "costs",
  });
  for (const runId of runIds) expect((await host.rowOf(runId)).status).toBe("suspended");
  await until("the request to be dropped", () => running.isClosed);
  expect(host.rows()).toContainEqual(
    expect.objectContaining({ sessionKey: "control", status: "suspended" }),
  );
  expect((await host.review("while suspended")).status).toBe("suspended");

  await host.stop();
  await host.start();
  expect(await status()).toMatchObject({ suspended: true, suspendReason: "costs" });
  expect((await host.review("while suspended")).status).toBe("suspended");
  expect(model.reviews("while suspended")).toEqual([]);
  expect(model.reviews("to be stopped")).toHaveLength(1);
  expect(await host.rpc("fractal.resume")).toEqual({ suspended: false });
  expect((await host.review("resumed")).status).toBe("clean");
  expect(await host.laneSessions()).toEqual([]);
});
