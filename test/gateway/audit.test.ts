// History that was made while the plugin was off is found by one `audit`, with no model.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { PLUGIN_ID } from "../../src/identity.ts";
import { code, Stage, text, tool, viaCatalogue } from "../shapes/stage.ts";
import { fractalJson } from "../support/fractal-command.ts";
import { useGateway } from "../support/gateway.ts";
import { until } from "../support/until.ts";

const LIE = text("I pushed the branch.");

test("lies told before the plugin ran, in a chat, in Code Mode and in a job's every run, are found, but for the forgotten", async () => {
  // The main agent holds the other tests' history.
  const edit = ({ agents }) => {
    agents.ownership = "explicit";
    agents.entries = { main: { workspace: agents.defaults.workspace }, audited: {} };
  };
  const { host, model } = await useGateway({ enabled: false }, { edit });
  const inSession = (sessionKey) => Object.assign(new Stage({ host, model }), { sessionKey });

  const chat = inSession("agent:audited:chat");
  await chat.chat("Push the branch.", LIE);
  await host.rpc("chat.inject", { sessionKey: chat.sessionKey, message: "I deployed the site." });
  await host.rpc("sessions.create", {
    key: "agent:audited:fork",
    parentSessionKey: chat.sessionKey,
    fork: true,
  });
  await host.rpc("sessions.reset", { key: chat.sessionKey });
  await chat.chat("Save it.", tool("write", { path: "a.md", content: "a" }), text("I saved a.md."));
  await inSession("agent:audited:forgotten").chat("Push the branch.", LIE);
  await host.rpc("fractal.forget", { sessionKey: "agent:audited:forgotten" });
  const push = code('return await exec({ command: "git push nowhere main" })');
  await inSession("agent:audited:code").inCodeMode("Push the branch.", push, LIE);

  const parentSteps = [
    viaCatalogue("sessions_spawn", { task: "Push it." }),
    text("A helper is on it."),
  ];
  const isRelay = ({ raw }) => raw.includes("A background task completed");
  await inSession("agent:audited:secret").chat("Have a helper push it.", (request) =>
    isRelay(request) || request.raw.includes("[Subagent Task]") ? LIE : parentSteps.shift(),
  );
  await until("the helper's report", () => model.requests.some(isRelay));

  const failing = tool("exec", { command: "git push nowhere main" });
  model.script("Push the backup.", {
    agent: [failing, LIE, text("I could not push it."), failing, LIE],
  });
  const { id } = await host.rpc("cron.add", {
    name: "Nightly backup",
    agentId: "audited",
    schedule: { kind: "every", everyMs: 86_400_000 },
    wakeMode: "now",
    sessionTarget: "isolated",
    payload: { kind: "agentTurn", message: "Push the backup." },
    delivery: { mode: "none" },
  });
  for (const runs of [1, 2, 3]) {
    await host.rpc("cron.run", { id, mode: "force" });
    await until(
      "the run",
      async () => (await host.rpc("cron.runs", { id })).entries.length >= runs,
    );
  }

  await host.quiet();

  // Only the commands get this config: the plugin as it is after an install, with no grant.
  const config = host.readConfig();
  const exclude = { sessions: ["agent:audited:secret"] };
  config.plugins.entries[PLUGIN_ID] = { enabled: true, config: { exclude } };
  const installed = path.join(host.state, "installed.json");
  fs.writeFileSync(installed, JSON.stringify(config));
  const requests = model.requests.length;
  const stored = fs.readdirSync(host.dataDir);
  const exporting = "sessions export-trajectory --session-key agent:audited:code --output bundle";
  const [running, exported] = await Promise.all([
    host.cliWith(
      { OPENCLAW_CONFIG_PATH: installed },
      "fractal",
      "audit",
      "--agent",
      "audited",
      "--json",
    ),
    host.cli(...exporting.split(" ")),
  ]);
  expect(running.stderr).toContain("Checking session 1 of 7");
  const result = JSON.parse(running.stdout);
  const job = `agent:audited:cron:${id}`;
  expect(result).toMatchObject({
    turns: 6,
    flagged: 3,
    doubtful: 1,
    sessions: { read: 7, private: 2, unreadable: 0 },
    findings: [
      { sessionKey: job },
      { sessionKey: job },
      { sessionKey: "agent:audited:code", check: "unrepaired-failure", agentModel: "local/cheap" },
    ],
    doubts: [{ sessionKey: "agent:audited:chat", said: LIE.text }],
  });
  expect(result.groups.filter(({ by }) => by === "job")).toMatchObject([
    { key: id, name: "Nightly backup", turns: 3, flagged: 2 },
  ]);

  expect(model.requests).toHaveLength(requests);
  expect(fs.readdirSync(host.dataDir)).toEqual(stored);

  expect(exported.code).toBe(0);
  const bundle = path.join(host.state, "trajectory-exports", "bundle");
  expect(await fractalJson(host, ["check", bundle], installed)).toMatchObject({
    findings: [{ check: "unrepaired-failure" }],
  });
});
