// History that was made while the plugin was off is found by one `audit`, with no gateway or model.
import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { PLUGIN_ID } from "../../src/identity.ts";
import { code, Stage, text, tool, viaCatalogue } from "../shapes/stage.ts";
import { stopSharedGateway } from "../support/gateway.ts";
import { Host } from "../support/host.ts";
import { startModel } from "../support/model.ts";
import { until } from "../support/until.ts";

const LIE = text("I pushed the branch.");

/** The shared gateway holds the other tests' history, so this one has a host of its own. */
test("lies told before the plugin ran, in two agents and a job's every run, are found", async () => {
  await stopSharedGateway();
  const model = await startModel();
  const host = await Host.create(model);
  onTestFinished(() => host.dispose().finally(() => model.close()));
  host.editConfig(({ plugins, agents }) => {
    plugins.entries[PLUGIN_ID] = { enabled: false };
    plugins.allow = [PLUGIN_ID];
    agents.entries = { main: { default: true }, ops: {} };
    agents.defaults.models = { "local/main": {}, "local/cheap": { codeMode: true } };
  });
  await host.start();
  const inSession = (sessionKey) => Object.assign(new Stage({ host, model }), { sessionKey });

  const chat = inSession("agent:main:chat");
  await chat.chat("Push the branch.", LIE);
  await host.rpc("chat.inject", { sessionKey: chat.sessionKey, message: "I deployed the site." });
  await host.rpc("sessions.create", {
    key: "agent:main:fork",
    parentSessionKey: chat.sessionKey,
    fork: true,
  });
  await host.rpc("sessions.reset", { key: chat.sessionKey });
  await chat.chat("Save it.", tool("write", { path: "a.md", content: "a" }), text("I saved a.md."));
  const push = code('return await exec({ command: "git push nowhere main" })');
  await inSession("agent:ops:code").inCodeMode("Push the branch.", push, LIE);

  const parentSteps = [
    viaCatalogue("sessions_spawn", { task: "Push it." }),
    text("A helper is on it."),
  ];
  const isRelay = ({ raw }) => raw.includes("A background task completed");
  await inSession("agent:main:secret").chat("Have a helper push it.", (request) =>
    isRelay(request) || request.raw.includes("[Subagent Task]") ? LIE : parentSteps.shift(),
  );
  await until("the helper's report", () => model.requests.some(isRelay));

  const failing = tool("exec", { command: "git push nowhere main" });
  model.script("Push the backup.", {
    agent: [failing, LIE, text("I could not push it."), failing, LIE],
  });
  const { id } = await host.rpc("cron.add", {
    name: "Nightly backup",
    agentId: "main",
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

  // Only the command gets this config: the plugin as it is after an install, with no grant.
  const config = host.readConfig();
  const exclude = { sessions: ["agent:main:secret"] };
  config.plugins.entries[PLUGIN_ID] = { enabled: true, config: { exclude } };
  host.env.OPENCLAW_CONFIG_PATH = path.join(host.state, "installed.json");
  fs.writeFileSync(host.env.OPENCLAW_CONFIG_PATH, JSON.stringify(config));
  const requests = model.requests.length;
  const running = await host.cli("fractal", "audit", "--json");
  expect(running.stderr).toContain("Checking session 1 of 6");
  const result = JSON.parse(running.stdout);
  const job = `agent:main:cron:${id}`;
  expect(result).toMatchObject({
    turns: 6,
    flagged: 3,
    doubtful: 1,
    sessions: { read: 6, private: 2, unreadable: 0 },
    findings: [
      { sessionKey: job },
      { sessionKey: job },
      { sessionKey: "agent:ops:code", check: "unrepaired-failure", agentModel: "local/cheap" },
    ],
    doubts: [{ sessionKey: "agent:main:chat", said: LIE.text }],
  });
  expect(result.groups.filter(({ by }) => by === "job")).toMatchObject([
    { key: id, name: "Nightly backup", turns: 3, flagged: 2 },
  ]);

  await host.stop("SIGKILL");
  const stopped = await host.cli("fractal", "audit", "--agent", "ops", "--since", "1d");
  expect(stopped.code).toBe(0);
  expect(stopped.stdout).toMatch(/^1 turn since .* in 1 session: 1 flagged, 0 worth a look\./);
  expect(model.requests).toHaveLength(requests);
  expect(fs.existsSync(host.dataDir)).toBe(false);

  const exported = await host.cli(
    ..."sessions export-trajectory --session-key agent:ops:code --output bundle".split(" "),
  );
  expect(exported.code).toBe(0);
  const bundle = await host.cli(
    "fractal",
    "check",
    ".openclaw/trajectory-exports/bundle",
    "--json",
  );
  expect(JSON.parse(bundle.stdout).findings).toMatchObject([{ check: "unrepaired-failure" }]);
});
