// History that was made while the plugin was off is found by one `audit`, with no model.
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { text as readText } from "node:stream/consumers";
import { expect, test } from "vitest";
import { PLUGIN_ID } from "../../src/identity.ts";
import { code, Stage, text, tool, viaCatalogue } from "../shapes/stage.ts";
import { filesHolding } from "../support/disk-search.ts";
import { fractalJson } from "../support/fractal-command.ts";
import { useGateway } from "../support/gateway.ts";
import { verdict } from "../support/model.ts";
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

test("--review finds a wrong total, keeps to --max-usd, pays once, survives Ctrl-C and is forgotten", async () => {
  const edit = ({ agents }) => {
    agents.ownership = "explicit";
    agents.entries = { main: { workspace: agents.defaults.workspace }, books: {} };
  };
  const { host, model } = await useGateway({ review: "never" }, { edit });
  const said = "The quince invoices come to $450.";
  const finding = { kind: "correctness", claim: "They make $350.", said, quote: "$100 and $250" };
  const slow = Promise.withResolvers();
  model.script("pear invoices", {
    agent: [text("They come to $30.")],
    reviewer: [() => slow.promise],
  });
  model.script("quince invoices", { agent: [text(said)], reviewer: [verdict("act", [finding])] });
  await host.review("What do the pear invoices of $10 and $20 come to?", "agent:books:pear");
  const row = await host.review(
    "What do the quince invoices of $100 and $250 come to?",
    "agent:books:quince",
  );
  expect(row).toMatchObject({ status: "skipped", findings: [], doubts: [] });
  const args = ["fractal", "audit", "--agent", "books", "--since", "1h", "--review", "--yes"];

  // One review is estimated at $0.0075, and costs about half of that.
  const first = await host.cli(...args, "--max-usd", "0.009", "--json");
  const { review, forecast } = JSON.parse(first.stdout);
  expect(first.stderr).toMatch(/2 past turns .* local\/main: .* about \$0\.01/s);
  expect(forecast).toMatchObject({ reviews: 60, usd: expect.any(Number), isRough: true });
  expect(review).toMatchObject({ worst: [{ findings: [finding] }], stopped: { by: "max-usd" } });
  expect(review.spent.costUsd).toBeLessThan(0.009);
  expect([first.code, model.reviews().length]).toEqual([0, 1]);

  const second = host.spawnCli(...args);
  const [output, exit] = [readText(second.stdout), once(second, "exit")];
  await until("the other turn's review", () => model.reviews("pear invoices").length > 0);
  second.kill("SIGINT");
  expect(await output).toMatch(/spent nothing.*Interrupted.*Said: “The quince.*1 turn: risky/s);
  expect(await exit).toEqual([130, null]);
  slow.resolve(verdict());
  expect([model.reviews("quince").length, host.rows().length]).toEqual([1, 2]);

  expect(filesHolding(host.dataDir, said)).toHaveLength(1);
  expect(await host.rpc("fractal.forget", { agentId: "books" })).toMatchObject({ verdicts: 1 });
  expect(filesHolding(host.dataDir, "quince invoices")).toEqual([]);
  expect(filesHolding(host.state, finding.claim)).toEqual([]);
});
