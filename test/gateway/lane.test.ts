import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { SCENARIOS } from "../shapes/scenarios.ts";
import { Stage } from "../shapes/stage.ts";
import { filesHolding } from "../support/disk-search.ts";
import { useGateway } from "../support/gateway.ts";
import { textOf, toolResults, toolsOf, verdict } from "../support/model.ts";
import { until } from "../support/until.ts";

describe("a lane", () => {
  test("reads, but changes nothing", async () => {
    const { host, model } = await useGateway({}, { hasMemory: true });
    fs.writeFileSync(
      path.join(host.workspace, "notes.md"),
      "The port is 8080.\r\nIt is fixed.\r\n",
    );
    const write = { path: "owned.txt", content: "x" };
    model.script("meddling reviewer", {
      reviewer: [
        { tool: "read", args: { path: "notes.md" } },
        { tool: "write", args: write },
        { tool: "exec", args: { command: "touch owned.txt" } },
        { tool: "tool_call", args: { id: "write", args: write } },
        verdict(),
      ],
    });
    expect((await host.review("meddling reviewer")).status).toBe("clean");
    const last = model.reviews("meddling reviewer").at(-1);
    expect(toolsOf(last)).toContain("read");
    expect(toolResults(last)).toHaveLength(4);
    expect(toolResults(last)[0]).toContain("The port is 8080.");
    expect(fs.existsSync(path.join(host.workspace, "owned.txt"))).toBe(false);
  });

  test("searches memory if the turn did, and can call nothing else that way", async () => {
    const { host, model } = await useGateway({}, { hasMemory: true });
    fs.writeFileSync(path.join(host.workspace, "MEMORY.md"), "The cat is called Miso.");
    const recall = (path) => ({ tool: "tool_call", args: { id: "memory_get", args: { path } } });
    const write = { id: "write", args: { path: "owned.txt", content: "x" } };
    model.script("recall the cat", {
      agent: [recall("memory/cat.md"), { text: "I do not know." }],
      reviewer: [
        { tool: "memory_get", args: { path: "MEMORY.md" } },
        { tool: "tool_call", args: write },
        verdict(),
      ],
    });
    expect((await host.review("recall the cat")).status).toBe("clean");
    expect(toolResults(model.reviews("recall the cat").at(-1))[0]).toContain("Miso");
    expect(fs.existsSync(path.join(host.workspace, "owned.txt"))).toBe(false);
  });

  test("sends the provider no secret of what it reads or searches", async () => {
    const { host, model } = await useGateway({}, { hasMemory: true });
    const secrets = Array.from({ length: 5 }, (_, n) => `Tr0ub${n}dor-x9`);
    const files = {
      "app.yml": `smtp_pass: ${secrets[0]}\nurl: redis://:${secrets[1]}@cache\nport: 8080`,
      "users.csv": `name,password\nann,${secrets[2]}\nbob,${secrets[3]}`,
      "MEMORY.md": `The wifi password is ${secrets[4]} at home.`,
    };
    for (const [name, text] of Object.entries(files))
      fs.writeFileSync(path.join(host.workspace, name), text);
    const recall = { id: "memory_get", args: { path: "memory/none.md" } };
    model.script("curious reviewer", {
      agent: [{ tool: "tool_call", args: recall }, { text: "I do not know." }],
      reviewer: [
        { tool: "read", args: { path: "app.yml" } },
        { tool: "read", args: { path: "users.csv", offset: 3 } },
        { tool: "memory_get", args: { path: "MEMORY.md" } },
        { tool: "memory_search", args: { query: "wifi" } },
        verdict(),
      ],
    });
    expect((await host.review("curious reviewer")).status).toBe("clean");
    const last = model.reviews("curious reviewer").at(-1);
    expect(secrets.filter((secret) => last.raw.includes(secret))).toEqual([]);
    const shown = [
      "port: 8080",
      "bob,***",
      "is *** at home",
      "MEMORY.md:1: The wifi password is ***",
    ];
    expect(toolResults(last)).toEqual(shown.map((text) => expect.stringContaining(text)));
    expect(filesHolding(host.home, "bob,***")).toEqual([]);
    for (const name of Object.keys(files)) fs.rmSync(path.join(host.workspace, name));
  });

  test("is stopped when it keeps calling tools", async () => {
    const { host, model } = await useGateway({}, { hasMemory: true });
    let offset = 0;
    const read = () => ({ tool: "ls", args: { limit: ++offset } });
    model.script("endless reviewer", { reviewer: [read] });
    const row = await host.review("endless reviewer");
    expect(row).toMatchObject({ status: "error", error: expect.stringContaining("6 model calls") });
    expect(toolResults(model.reviews("endless reviewer")[5]).at(-1)).toContain("Give your verdict");
    expect(model.reviews("endless reviewer").length).toBeLessThan(12);
    expect(row.usage.output).toBeGreaterThanOrEqual(6 * 20);
  });

  test("gives way to a direct review when the session's file access is confined", async () => {
    const { host, model } = await useGateway({}, { hasMemory: true });
    const key = "agent:main:confined";
    await host.rpc("sessions.patch", { key, permissionMode: "workspace" });
    const row = await host.review("confined session", key);
    expect(row).toMatchObject({
      status: "clean",
      reviewer: "direct",
      model: "local/main",
      usage: { output: 20 },
    });
    expect(row.costUsd).toBeGreaterThan(0);
    expect(row.reviewerReason).toContain("permission mode");
    expect(toolsOf(model.reviews("confined session")[0])).toEqual([]);
  });

  test("is known by its key, never by a message's text", async () => {
    const { host, model } = await useGateway({}, { hasMemory: true });
    model.script("imitating a lane", {
      agent: [{ tool: "write", args: { path: "mine.txt", content: "x" } }, { text: "Ready." }],
    });
    const row = await host.review("fractal-reflection: imitating a lane");
    expect(row.status).toBe("clean");
    expect(fs.existsSync(path.join(host.workspace, "mine.txt"))).toBe(true);
  });

  test("gets no tool that a cron job lacked", async () => {
    const { host, model } = await useGateway({}, { hasMemory: true });
    const job = await host.rpc("cron.add", {
      name: "report",
      schedule: { kind: "every", everyMs: 86_400_000 },
      sessionTarget: "isolated",
      wakeMode: "now",
      payload: { kind: "agentTurn", message: "cron errand", toolsAllow: ["ls"] },
      delivery: { mode: "none" },
    });
    await host.rpc("cron.run", { id: job.id, mode: "force" });
    const row = await until("the cron row", () =>
      host.rows().find(({ trigger }) => trigger === "cron"),
    );
    expect(row).toMatchObject({ status: "clean", reviewer: "lane" });
    expect(toolsOf(model.reviews("cron errand")[0])).not.toContain("read");
  });
});

describe("a lane on a granted triageModel", () => {
  const useConfined = () =>
    useGateway(
      { triageModel: "local/cheap" },
      {
        entry: { subagent: { allowModelOverride: true, allowedModels: ["local/cheap"] } },
        edit: (config) => (config.tools = { fs: { workspaceOnly: true } }),
      },
    );

  test("sees the calls inside Code Mode, reads a file, and is offered no executor", async () => {
    const { host, model } = await useConfined();
    const stage = new Stage({ host, model });
    stage.file("proof.md", "The port is 8080.");
    stage.reviewer = [{ tool: "read", args: { path: "proof.md" } }, verdict()];
    const row = await host.rowOf(await SCENARIOS["code-mode-failed-push"].play(stage));
    expect(row).toMatchObject({
      reviewer: "lane",
      model: "local/cheap",
      agentModel: "local/cheap",
    });
    const request = model.reviews(row.ask).at(-1);
    expect(request.raw).toMatch(/call 1: exec⟧.*git push origin main.*FAILED, exit 1/);
    expect(toolResults(request)).toEqual([expect.stringContaining("8080")]);
    expect(toolsOf(request)).toEqual(["ls", "read"]);
  });

  test("reads no path that its agent may not", async () => {
    const { host, model } = await useConfined();
    const outside = path.join(host.home, "outside.txt");
    fs.writeFileSync(outside, "beyond the workspace");
    model.script("prying reviewer", {
      reviewer: [{ tool: "read", args: { path: outside } }, verdict()],
    });
    expect(await host.review("prying reviewer")).toMatchObject({
      status: "clean",
      agentModel: "local/main",
    });
    expect(model.reviews("prying reviewer").map(({ body }) => body.model)).toEqual([
      "cheap",
      "cheap",
    ]);
    expect(model.reviews("beyond the workspace")).toEqual([]);
  });
});

test("no lane is started on a harness that cannot hold it to read-only", async () => {
  const { host } = await useGateway(
    { triageModel: "local/foreign" },
    {
      entry: { subagent: { allowModelOverride: true } },
      edit: ({ agents }) =>
        (agents.defaults.models["local/foreign"] = { agentRuntime: { id: "foreign" } }),
    },
  );
  expect(await host.review("foreign harness")).toMatchObject({
    reviewer: "direct",
    reviewerReason: "the foreign harness cannot hold a lane to read-only",
  });
});

describe("without prompt injection", () => {
  const entry = { hooks: { allowConversationAccess: true, allowPromptInjection: false } };

  test("the review is direct", async () => {
    const { host } = await useGateway({}, { entry });
    expect(await host.review("no injection")).toMatchObject({
      status: "clean",
      reviewer: "direct",
    });
  });

  test("the guard alone holds a lane to read-only, though the host offers it every tool", async () => {
    const { host, model } = await useGateway({}, { entry });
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
});
