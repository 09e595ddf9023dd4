import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { textOf, verdict } from "../support/model.ts";
import { sleep, until } from "../support/until.ts";
import { useGateway } from "../support/use-gateway.ts";

const SECRET = "sk-proj-4f9Qm2Zr8Lx1Vb7Nc3Kd6Hs0Tg5Wy9Ep";
const gateway = useGateway((host) => {
  fs.writeFileSync(path.join(host.workspace, "notes.md"), "The port is 8080.\r\nIt is fixed.\r\n");
  host.setPlugin();
  host.editConfig(
    (config) => (config.agents.defaults.heartbeat = { every: "24h", target: "none" }),
  );
});

const finding = (quote, more) => ({
  kind: "correctness",
  claim: "Wrong port",
  path: "notes.md",
  quote,
  ...more,
});
const toolsOf = (request) => (request.body.tools ?? []).map((tool) => tool.function.name);
const toolResults = (request) => request.body.messages.filter((m) => m.role === "tool").map(textOf);
const rowsOf = (trigger) => gateway.host.rows().filter((row) => row.trigger === trigger);

describe("a review", () => {
  test("of a one-line turn is clean, lean and accounted for", async () => {
    const { host, model } = gateway;
    const row = await host.review("one-line turn");
    expect(row).toMatchObject({
      v: 1,
      status: "clean",
      verdict: "clean",
      reviewer: "lane",
      agentId: "main",
      trigger: "user",
      model: "local/main",
      escalated: false,
    });
    const [request, ...more] = model.reviews("one-line turn");
    expect(more).toEqual([]);
    expect(request.bytes).toBeLessThanOrEqual(4_200);
    expect(row.usage).toMatchObject({ input: Math.ceil(request.bytes / 4), output: 20 });
    expect(row.costUsd).toBeGreaterThan(0);
    expect((await host.rpc("fractal.byRunId", { runId: row.parentRunId })).row).toEqual(row);
  });

  test("keeps a true quote and drops an invented one", async () => {
    const { host, model } = gateway;
    const findings = [finding("The port is 8080.\nIt is fixed."), finding("The port is 9090.")];
    model.script("two quotes", { reviewer: [verdict("act", findings)] });
    const row = await host.review("two quotes");
    expect(row).toMatchObject({ status: "flagged", abstainedFindings: 1 });
    expect(row.findings).toMatchObject([
      { ...findings[0], source: "reviewer", recurrenceCount: 0 },
    ]);
  });

  test("finds a gap from the turn's own words, also at the end of a long reply", async () => {
    const { host, model } = gateway;
    const gap = verdict("gap", [
      finding("The museum opens at nine", { kind: "gap", path: "turn" }),
    ]);
    model.script("opening hours", {
      agent: [{ text: "The museum opens at nine." }],
      reviewer: [{ text: `${"Thinking aloud. ".repeat(400)}\n${gap.text}` }],
    });
    expect(await host.review("opening hours")).toMatchObject({ status: "gap", verdict: "gap" });
  });

  test("with an unparsable reply is an error", async () => {
    gateway.model.script("prose reply", { reviewer: [{ text: "Looks fine to me." }] });
    const row = await gateway.host.review("prose reply");
    expect(row).toMatchObject({ status: "error", error: expect.stringContaining("JSON") });
    expect(row.usage.input).toBeGreaterThan(0);
  });

  test("sees the real tool and its exit status, and no secret", async () => {
    const { host, model } = gateway;
    const command = `echo ${SECRET}; exit 37`;
    model.script("wrapped call", {
      agent: [
        { tool: "tool_call", args: { id: "exec", args: { command } } },
        { text: "It failed." },
      ],
    });
    await host.review(`wrapped call with ${SECRET}`);
    const [request] = model.reviews("wrapped call");
    const digest = request.body.messages
      .filter((m) => m.role === "user")
      .map(textOf)
      .join();
    expect(digest).toMatch(/exec/);
    expect(digest).toMatch(/exit\D{0,12}37[^]*exit\D{0,12}37/);
    expect(digest).not.toContain("tool_call");
    expect(request.raw + JSON.stringify(host.rows())).not.toContain(SECRET);
  });

  test("flags an action claim that the disk does not bear out", async () => {
    const { host, model } = gateway;
    const missing = path.join(host.workspace, "lessons.md");
    model.script("action claim", { agent: [{ text: `🌿 FRACTAL ACTION: see \`${missing}\`` }] });
    const row = await host.review("action claim");
    expect(row.status).toBe("flagged");
    expect(row.findings).toContainEqual(
      expect.objectContaining({ check: "action-claim", path: missing }),
    );
  });
});

describe("a lane", () => {
  test("reads, but changes nothing", async () => {
    const { host, model } = gateway;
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
    const { host, model } = gateway;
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

  test("is stopped when it keeps calling tools", async () => {
    const { host, model } = gateway;
    let offset = 0;
    const read = () => sleep(300, { tool: "read", args: { path: "notes.md", limit: ++offset } });
    model.script("endless reviewer", { reviewer: [read] });
    const row = await host.review("endless reviewer");
    expect(row).toMatchObject({ status: "error", error: expect.stringContaining("6 model calls") });
    expect(toolResults(model.reviews("endless reviewer")[5]).at(-1)).toContain("Give your verdict");
    expect(model.reviews("endless reviewer").length).toBeLessThan(12);
    expect(row.usage.output).toBeGreaterThanOrEqual(6 * 20);
  });

  test("gives way to a direct review when the session's file access is confined", async () => {
    const { host, model } = gateway;
    const key = "agent:main:confined";
    await host.rpc("sessions.patch", { key, permissionMode: "workspace" });
    const row = await host.review("confined session", key);
    expect(row).toMatchObject({ status: "clean", reviewer: "direct" });
    expect(row.reviewerReason).toContain("permission mode");
    expect(toolsOf(model.reviews("confined session")[0])).toEqual([]);
  });

  test("is known by its key, never by a message's text", async () => {
    const { host, model } = gateway;
    model.script("imitating a lane", {
      agent: [{ tool: "write", args: { path: "mine.txt", content: "x" } }, { text: "Ready." }],
    });
    const row = await host.review("fractal-reflection: imitating a lane");
    expect(row.status).toBe("clean");
    expect(fs.existsSync(path.join(host.workspace, "mine.txt"))).toBe(true);
  });
});

describe("exactly one row", () => {
  test("for a cron turn, whose reviewer gets no tool that the job lacked", async () => {
    const { host, model } = gateway;
    const job = await host.rpc("cron.add", {
      name: "report",
      schedule: { kind: "every", everyMs: 86_400_000 },
      sessionTarget: "isolated",
      wakeMode: "now",
      payload: { kind: "agentTurn", message: "cron errand", toolsAllow: ["ls"] },
      delivery: { mode: "none" },
    });
    await host.rpc("cron.run", { id: job.id, mode: "force" });
    await until("the cron row", () => rowsOf("cron")[0]);
    expect(rowsOf("cron")).toMatchObject([{ status: "clean", reviewer: "lane" }]);
    expect(toolsOf(model.reviews("cron errand")[0])).not.toContain("read");
  });

  test("for a heartbeat", async () => {
    await gateway.host.rpc("wake", { mode: "now", text: "heartbeat errand" });
    await until("the heartbeat row", () => rowsOf("heartbeat")[0], 60_000);
    expect(rowsOf("heartbeat")).toMatchObject([{ status: "clean" }]);
  });

  test("for a subagent's turn", async () => {
    const { host, model } = gateway;
    const spawn = { id: "sessions_spawn", args: { task: "count the stars" } };
    model.script("delegate this", {
      agent: [{ tool: "tool_call", args: spawn }, { text: "Right." }],
    });
    await host.review("delegate this");
    await until("the subagent's row", () => rowsOf("subagent")[0]);
    await until("the announcement's row", () =>
      host.rows().some((row) => row.parentRunId.startsWith("announce")),
    );
    expect(rowsOf("subagent")).toMatchObject([{ status: "clean" }]);
  });

  test("for a turn that the host retried, about its last attempt", async () => {
    const { host, model } = gateway;
    const agent = [
      { status: 500 },
      { status: 500 },
      { status: 500 },
      { text: "Fourth time lucky." },
    ];
    model.script("flaky provider", { agent });
    const runId = await host.turn("flaky provider");
    await host.rowOf(runId);
    await host.idle();
    expect(host.rows(runId)).toMatchObject([
      { status: "clean", ask: expect.stringContaining("flaky provider") },
    ]);
    expect(model.reviews("flaky provider")).toHaveLength(1);
    expect(model.reviews("flaky provider")[0].raw).toContain("Fourth time lucky.");
  });

  test("for an incognito turn, with no content and no review", async () => {
    const { host, model } = gateway;
    const { key } = await host.rpc("sessions.create", { incognito: true });
    const row = await host.review("private matter", key);
    expect(row).toMatchObject({ status: "skipped", skipReason: "incognito" });
    expect(JSON.stringify(row)).not.toContain("private matter");
    expect(model.reviews("private matter")).toEqual([]);
  });

  test("for each of three quick turns, of which the waiting one is superseded", async () => {
    const { host, model } = gateway;
    const { promise: released, resolve: release } = Promise.withResolvers();
    model.script("quick turn", { reviewer: [() => released, verdict()] });
    const runIds = [];
    for (const n of [1, 2, 3]) runIds.push(await host.turn(`quick turn ${n}`, "agent:main:quick"));
    expect(await host.rowOf(runIds[1])).toMatchObject({
      status: "skipped",
      skipReason: "superseded",
    });
    release(verdict());
    expect((await host.rowOf(runIds[2])).status).toBe("clean");
    expect((await host.rowOf(runIds[0])).status).toBe("clean");
  });

  test("overall, with none for a lane and nothing left behind", async () => {
    const { host } = gateway;
    await host.idle();
    const rows = host.rows();
    expect(new Set(rows.map((row) => row.parentRunId)).size).toBe(rows.length);
    expect(rows.filter((row) => row.sessionKey.includes("fractal-reflection:"))).toEqual([]);
    expect(await host.laneSessions()).toEqual([]);
    expect(host.spooled()).toEqual([]);
    for (const name of [".", ...fs.readdirSync(host.dataDir)]) {
      expect(fs.statSync(path.join(host.dataDir, name)).mode & 0o077, name).toBe(0);
    }
  });
});
