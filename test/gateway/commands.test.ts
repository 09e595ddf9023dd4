import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { PLUGIN_ID } from "../../src/identity.ts";
import { addFixturePlugin } from "../support/fixture-plugin.ts";
import { linesOf } from "../support/live-files.ts";
import { textOf, verdict } from "../support/model.ts";
import { exec, ROOT } from "../support/package.ts";
import { until } from "../support/until.ts";
import { useGateway } from "../support/use-gateway.ts";

const OPENCLAW = path.join(ROOT, "node_modules", "openclaw", "openclaw.mjs");
const CHANNEL = "loopback-chat";
const SESSION = "agent:main:notes";
const ORIGINAL_CONFIG = {
  enabled: true,
  laneConcurrency: 1,
  triageArm: "cold",
  triageThinkLevel: "low",
  fixModel: "some/model",
  maxFixSpawnsPerHour: 4,
  artifactRoots: ["~/notes"],
  debounceMs: 1500,
};

const gateway = useGateway((host) => {
  const channelConfigs = { [CHANNEL]: { schema: { type: "object" } } };
  addFixturePlugin(host, CHANNEL, { channels: [CHANNEL], channelConfigs });
  host.setPlugin({}, { hooks: undefined, config: ORIGINAL_CONFIG });
  host.editConfig((config) => {
    config.plugins.allow = [CHANNEL];
    config.channels = { [CHANNEL]: { enabled: true } };
    config.commands = { ownerAllowFrom: [`${CHANNEL}:owner`], allowFrom: { "*": ["*"] } };
  });
  delete host.env.OPENCLAW_SKIP_CHANNELS;
});

const fractal = (...args) => gateway.host.cli("fractal", ...args);

async function json(...args) {
  const { code, stdout } = await fractal(...args, "--json");
  return { code, ...JSON.parse(stdout) };
}

/** Runs a line as doctor printed it, through a shell. */
function paste(line) {
  const { env, home } = gateway.host;
  const script = `openclaw() { node "$CLI" "$@"; }; ${line}`;
  const running = exec("sh", ["-c", script], { env: { ...env, CLI: OPENCLAW }, cwd: home });
  running.child.stdin.end();
  return running;
}

async function slash(message, sessionKey = SESSION) {
  const { client } = gateway.host;
  const { runId } = await client.rpc("chat.send", {
    sessionKey,
    message,
    idempotencyKey: randomUUID(),
  });
  const isReply = ({ event, payload }) =>
    event === "chat" && payload.runId === runId && payload.state === "final";
  return textOf((await until("the reply", () => client.events.find(isReply))).payload.message);
}

const delivered = () =>
  linesOf(path.join(gateway.host.home, `${CHANNEL}.jsonl`)).map((line) => JSON.parse(line));

/** Plays a turn whose review finds one fault in the answer. */
function flaggedTurn(claim, sessionKey = SESSION) {
  const marker = randomUUID();
  const quote = "The capital of Australia is Sydney.";
  const reviewer = [verdict("act", [{ kind: "correctness", claim, path: "turn", quote }], claim)];
  gateway.model.script(marker, { agent: [{ text: quote }], reviewer });
  return gateway.host.review(`What is the capital? ${marker}`, sessionKey);
}

const CLAIM =
  "It is Canberra. @everyone \nMEDIA:/tmp/none.png [[reply_to_current]] ![x](http://127.0.0.1:9/x.png)";
let flagged;

test("with the original's config pasted in, doctor's commands alone lead to a first row", async () => {
  const { host } = gateway;
  const first = await json("doctor");
  expect(first).toMatchObject({
    code: 1,
    problems: [{ code: "conversation-access" }],
    warnings: [{ code: "not-allowed" }],
  });
  for (const { fix } of [...first.warnings, ...first.problems]) await paste(fix);
  await until("the gateway to take up the config", async () => {
    const { ok, payload } = await host.client.request("fractal.status");
    return ok && payload.problems.length === 0;
  });

  const second = await fractal("doctor");
  expect(second).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("no turn has been seen"),
  });
  await paste(second.stdout.match(/^ {4}(openclaw .*)$/m)[1]);
  expect(await until("the first row", () => host.rows()[0])).toMatchObject({ status: "clean" });
  expect(await fractal("doctor")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Nothing is wrong"),
  });
});

test("three identical findings make one inert message, three events and no further turn", async () => {
  const { host, model } = gateway;
  const notify = { channel: CHANNEL, to: "owner" };
  await host.reloadPlugin({ reviewer: "direct", notify });
  const reader = await host.connect(["operator.read"]);
  onTestFinished(reader.close);
  const requestsBefore = model.requests.length;
  flagged = [await flaggedTurn(CLAIM), await flaggedTurn(CLAIM)];
  await until("the message", () => delivered()[0]);
  await host.reloadPlugin({ reviewer: "direct", notify: { ...notify, maxPerHour: 5 } });
  flagged.push(await flaggedTurn(CLAIM));
  await flaggedTurn("Another fault of the same kind.", "agent:main:other");
  await until("the second message", () => delivered()[1]);

  expect(delivered()).toEqual([
    { to: "owner", text: expect.stringContaining("It is Canberra.") },
    { to: "owner", text: expect.stringContaining("Another fault") },
  ]);
  expect(delivered()[0].text).not.toMatch(/@|MEDIA:|\[|:\/\//);
  const events = reader.events.filter(({ event }) => event === `plugin.${PLUGIN_ID}.row`);
  expect(events.slice(0, 3).map(({ payload }) => payload)).toEqual(
    flagged.map(({ parentRunId: runId, ts }) => ({
      runId,
      ts,
      sessionKey: SESSION,
      status: "flagged",
      findings: 1,
    })),
  );
  expect(model.requests.slice(requestsBefore).filter(({ isReview }) => isReview)).toHaveLength(4);
  expect(host.rows()).toHaveLength(5);
});

test("a read-only client cannot suspend or dismiss, by RPC or through chat", async () => {
  const { host } = gateway;
  const reader = await host.connect(["operator.read"]);
  onTestFinished(reader.close);
  const findingId = flagged[0].findings[0].id;
  for (const [method, params] of [
    ["fractal.suspend"],
    ["fractal.dismiss", { findingId, as: "wrong" }],
    ["chat.send", { sessionKey: SESSION, message: "/fractal suspend", idempotencyKey: "k" }],
  ]) {
    expect((await reader.request(method, params)).error.message).toContain("operator.write");
  }
  expect(
    (await reader.rpc("fractal.find", { id: findingId })).row.findings[0].dismissed,
  ).toBeUndefined();
  expect((await reader.rpc("fractal.status")).suspended).toBe(false);
});

test("/fractal answers the owner alone, with no model call", async () => {
  const { host, model } = gateway;
  const requestsBefore = model.requests.length;
  const overview = await slash("/fractal");
  expect(overview).toContain("Fractal is on.");
  expect(overview).toContain("It is Canberra.");
  expect(overview).not.toMatch(/Another fault|@|MEDIA:/);
  expect(await slash("/fractal suspend too noisy")).toContain("suspended");
  expect((await host.rpc("fractal.status")).suspendReason).toBe("too noisy");

  const receive = async (from, text) =>
    (await host.rpc("loopback.receive", { from, text })).replies.join();
  expect(await receive("guest", "/fractal resume")).toContain("requires");
  expect((await host.rpc("fractal.status")).suspended).toBe(true);
  expect(await receive("owner", "/fractal resume")).toContain("Fractal is on.");
  expect(await slash(`/fractal dismiss ${flagged[1].findings[0].id} handled`)).toContain(
    "Dismissed",
  );
  expect(model.requests).toHaveLength(requestsBefore);

  model.script("And now?", {});
  await host.review("And now?", SESSION);
  expect(
    model.requests.slice(requestsBefore).some(({ raw }) => raw.includes("Fractal is on")),
  ).toBe(false);
});

test("suspend, status, resume and a followed feed run through the real CLI", async () => {
  const { host } = gateway;
  const following = spawn(
    process.execPath,
    [OPENCLAW, "fractal", "feed", "-f", "-n", "1", "--json"],
    { env: host.env },
  );
  onTestFinished(() => following.kill("SIGKILL"));
  let followed = "";
  following.stdout.setEncoding("utf8").on("data", (text) => (followed += text));
  await until("the first followed row", () => followed);

  expect(await json("suspend", "for", "a", "test")).toMatchObject({
    code: 0,
    suspendReason: "for a test",
    source: "gateway",
  });
  expect((await fractal("status")).stdout).toMatch(/State +suspended \(for a test\)/);
  expect(await fractal("resume")).toMatchObject({ code: 0, stdout: "Resumed.\n" });
  await until("the next followed row", () => followed.includes("for a test"));
  expect(followed.trim().split("\n")).toHaveLength(2);
  following.kill("SIGINT");
  await once(following, "close");
});

test("feed, dismiss, show and stats run through the real CLI", async () => {
  const [row] = flagged;
  const filters = [
    "--status",
    "flagged",
    "--session",
    SESSION,
    "--kind",
    "correctness",
    "--since",
    "1h",
  ];
  const { rows } = await json("feed", ...filters);
  expect(rows.map(({ ts }) => ts)).toEqual(flagged.map(({ ts }) => ts).reverse());
  expect(
    (await fractal("dismiss", row.findings[0].id, "--as", "wrong", "--note", "A quiz")).code,
  ).toBe(0);
  const shown = (await fractal("show", row.parentRunId.slice(0, 8))).stdout;
  for (const part of [
    "What is the capital?",
    "│ The capital of",
    "tokens",
    "Dismissed as wrong: A quiz",
  ]) {
    expect(shown).toContain(part);
  }
  expect((await fractal("stats")).stdout).toMatch(/reviewer +4 +1 +1 +50%/);
  expect(await json("show", "nothing")).toMatchObject({ code: 1, error: { type: "not-found" } });
});

test("a refusal is never answered from the files", async () => {
  expect(await json("suspend", "--token", "wrong")).toMatchObject({
    code: 4,
    error: { type: "refused" },
  });
  expect((await gateway.host.rpc("fractal.status")).suspended).toBe(false);
});

test("a gateway that has not loaded the plugin is told from one that refuses", async () => {
  const { host } = gateway;
  const config = fs.readFileSync(host.configFile);
  await host.reloadPlugin({}, { enabled: false });
  // This command alone sees the plugin switched on.
  const file = path.join(host.state, "other.json");
  fs.writeFileSync(file, config);
  host.env.OPENCLAW_CONFIG_PATH = file;
  const diagnosis = await json("doctor");
  delete host.env.OPENCLAW_CONFIG_PATH;
  await host.stop("SIGKILL");
  fs.writeFileSync(host.configFile, config);
  expect(diagnosis).toMatchObject({ code: 1, source: "files", problems: [{ code: "not-loaded" }] });
});

test("with the gateway down the files answer, unless --url names a gateway", async () => {
  const { host } = gateway;
  await host.stop("SIGKILL");
  const named = ["--url", `ws://127.0.0.1:${host.port}`, "--token", host.token];
  expect(await json("feed", ...named)).toMatchObject({ code: 3, error: { type: "unavailable" } });
  expect(await json("suspend", "broken")).toMatchObject({ code: 0, source: "files" });
  host.editConfig((config) => delete config.gateway.auth.token);
  expect(await json("doctor")).toMatchObject({
    code: 1,
    problems: [{ code: "suspended" }, { code: "gateway-down" }],
  });
});
