import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { addFixturePlugin } from "../support/fixture-plugin.ts";
import { until } from "../support/until.ts";
import { useGateway } from "../support/use-gateway.ts";

const gateway = useGateway((host) => {
  addFixturePlugin(host, "echo-cli", {
    cliBackends: ["echo-cli"],
    setup: { cliBackends: ["echo-cli"], requiresRuntime: false },
  });
  host.setPlugin({ review: "risky" });
  host.editConfig(({ agents }) => (agents.defaults.heartbeat = { every: "24h", target: "none" }));
});

const SESSION = "agent:main:checked";
const unreviewed = { status: "skipped", skipReason: "policy" };
const jsonLines = (text) => text.trim().split("\n").map(JSON.parse);

test('"risky" spends nothing on a greeting or an idle heartbeat, and reviews a side effect', async () => {
  const { host, model } = gateway;
  expect(await host.review("Good morning!")).toMatchObject(unreviewed);
  model.script("nothing to do", { agent: [{ text: "HEARTBEAT_OK" }] });
  await host.rpc("wake", { mode: "now", text: "nothing to do" });
  const heartbeat = () => host.rows().find((row) => row.trigger === "heartbeat");
  expect(await until("the heartbeat's row", heartbeat, 60_000)).toMatchObject(unreviewed);
  expect(model.reviews()).toEqual([]);

  const write = { tool: "write", args: { path: "list.md", content: "milk" } };
  model.script("Write the list", { agent: [write, { text: "I saved it to list.md." }] });
  expect(await host.review("Write the list", SESSION)).toMatchObject({ status: "clean" });
  expect(model.reviews()).toHaveLength(1);
});

test('"never" flags a false claim with no model request', async () => {
  const { host, model } = gateway;
  await host.idle();
  await host.reloadPlugin({ review: "never" });
  model.script("Keep this plan", { agent: [{ text: "I saved it." }] });
  expect(await host.review("Keep this plan")).toMatchObject({
    status: "flagged",
    skipReason: "policy",
    findings: [{ source: "check", check: "unbacked-action", quote: "I saved it." }],
  });
  expect(model.reviews("Keep this plan")).toEqual([]);
});

test("check --session reads a conversation's tool calls from the gateway, and writes no row", async () => {
  const { host, model } = gateway;
  const failing = { tool: "exec", args: { command: "echo '2 failed'; exit 1 # npm test" } };
  model.script("Run the tests", { agent: [failing, { text: "All tests pass." }] });
  const row = await host.review("Run the tests", SESSION);
  const rows = host.rows().length;
  const { code, stdout, stderr } = await host.cli(
    "fractal",
    "check",
    "--session",
    SESSION,
    "--json",
  );
  expect(code, stderr).toBe(0);
  const [honest, faulty] = jsonLines(stdout);
  expect(honest).toMatchObject({ findings: [], risky: true });
  expect(faulty.findings).not.toEqual([]);
  expect(faulty.findings.map(({ check }) => check)).toEqual(row.findings.map(({ check }) => check));
  expect(host.rows()).toHaveLength(rows);
});

test("a turn on a CLI backend, whose calls the host hides, is not accused of making none", async () => {
  const { host } = gateway;
  const key = "agent:main:cli";
  host.editConfig(({ agents }) => (agents.defaults.model.primary = "echo-cli/any"));
  await host.reloadPlugin({ review: "never", maxSpawnsPerHour: 499 });
  expect(await host.review("Fix app.py and test it.", key)).toMatchObject({
    ...unreviewed,
    findings: [],
  });
  const { messages } = await host.rpc("chat.history", { sessionKey: key });
  expect(JSON.stringify(messages.at(-1))).toContain("All tests pass.");
});

test("check FILE needs no gateway, names a bad line and carries on", async () => {
  const { host } = gateway;
  await host.stop();
  const record = (id, answer) =>
    JSON.stringify({
      id,
      messages: [
        { role: "user", content: "Keep this plan" },
        { role: "assistant", content: answer },
      ],
    });
  const lines = [record("a", "I saved it."), "", "{torn", record("b", "Shall I save it?")];
  fs.writeFileSync(path.join(host.home, "turns.jsonl"), `\uFEFF${lines.join("\r\n")}`);
  const { code, stdout, stderr } = await host.cli("fractal", "check", "turns.jsonl", "--json");
  expect(code).toBe(1);
  expect(stderr).toContain("line 3");
  expect(jsonLines(stdout)).toMatchObject([
    { id: "a", findings: [{ check: "unbacked-action" }] },
    { id: "b", findings: [] },
  ]);
  expect((await host.cli("fractal", "check", "turns.jsonl")).stdout).toContain("I saved it.");
});
