import { randomUUID } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { PLUGIN_ID } from "../../src/identity.ts";
import { CHANNEL, receivedBy } from "../shapes/stage.ts";
import { fractalJson, runFractal } from "../support/fractal-command.ts";
import { useGateway } from "../support/gateway.ts";
import { verdict } from "../support/model.ts";
import { chat } from "../support/tool-turn.ts";
import { until } from "../support/until.ts";

const CLAIM =
  "It is Canberra. @everyone \nMEDIA:/tmp/none.png [[reply_to_current]] ![x](http://127.0.0.1:9/x.png)";
const newSession = () => `agent:main:notes-${randomUUID()}`;

/** Plays a turn whose review finds one fault in the answer. */
function flaggedTurn({ host, model }, claim, sessionKey) {
  const marker = randomUUID();
  const quote = "The capital of Australia is Sydney.";
  const reviewer = [verdict("act", [{ kind: "correctness", claim, path: "turn", quote }], claim)];
  model.script(marker, { agent: [{ text: quote }], reviewer });
  return host.review(`What is the capital? ${marker}`, sessionKey);
}

test("a read-only client reads, but cannot suspend, resume or dismiss, by RPC or through chat", async () => {
  const gateway = await useGateway();
  const sessionKey = newSession();
  const [{ id: findingId }] = (await flaggedTurn(gateway, CLAIM, sessionKey)).findings;
  const reader = await gateway.host.connect(["operator.read"]);
  onTestFinished(reader.close);
  for (const method of ["status", "feed", "stats", "byRunId"]) {
    expect((await reader.request(`fractal.${method}`, { runId: "x" })).ok).toBe(true);
  }
  expect((await reader.request("fractal.byRunId")).error.code).toBe("INVALID_REQUEST");
  for (const [method, params] of [
    ["fractal.suspend"],
    ["fractal.resume"],
    ["fractal.dismiss", { findingId, as: "wrong" }],
    ["chat.send", { sessionKey, message: "/fractal suspend", idempotencyKey: "k" }],
  ]) {
    expect((await reader.request(method, params)).error.message).toContain("operator.write");
  }
  expect(
    (await reader.rpc("fractal.find", { id: findingId })).row.findings[0].dismissed,
  ).toBeUndefined();
  expect((await reader.rpc("fractal.status")).suspended).toBe(false);
});

test("/fractal answers the owner alone, with no model call", async () => {
  const gateway = await useGateway();
  const { host, model } = gateway;
  const session = newSession();
  const slash = (message) => chat(host.client, message, session);
  const [finding] = (await flaggedTurn(gateway, CLAIM, session)).findings;
  await flaggedTurn(gateway, "Another fault of the same kind.", newSession());
  model.reset();
  const overview = await slash("/fractal");
  expect(overview).toContain("Fractal is on.");
  expect(overview).toContain("It is Canberra.");
  expect(overview).not.toMatch(/Another fault|@|MEDIA:/);
  expect(overview).toContain("Open elsewhere: 1 finding.");
  expect(await slash("/fractal inbox")).toMatch(/Another fault[^]*It is Canberra/);
  expect(await slash("/fractal suspend too noisy")).toContain("suspended");
  expect((await host.rpc("fractal.status")).suspendReason).toBe("too noisy");

  async function receive(from, text, group) {
    const before = receivedBy(host, group ?? from).length;
    await host.rpc("two-way.receive", { from, text, group });
    return receivedBy(host, group ?? from)
      .slice(before)
      .join();
  }
  expect(await receive("owner", "/fractal inbox")).toContain(`/fractal dismiss ${finding.id}`);
  expect(await receive("owner", "/fractal inbox", "inbox-club")).toContain("Others may read");
  expect(await receive("guest", "/fractal inbox")).toContain("requires");
  expect(await receive("guest", "/fractal resume")).toContain("requires");
  expect((await host.rpc("fractal.status")).suspended).toBe(true);
  expect(await receive("owner", "/fractal resume")).toContain("Fractal is on.");
  expect(await slash(`/fractal dismiss ${finding.id} handled`)).toContain("Dismissed");
  expect(model.requests).toEqual([]);

  await host.review("And now?", session);
  expect(model.requests.filter(({ raw }) => raw.includes("Fractal is on"))).toEqual([]);
});

test("each terminal command reaches the gateway with its options", async () => {
  const gateway = await useGateway();
  const { host } = gateway;
  const fractal = (...args) => runFractal(host, args);
  const json = (...args) => fractalJson(host, args);
  const session = newSession();
  const flagged = [
    await flaggedTurn(gateway, CLAIM, session),
    await flaggedTurn(gateway, CLAIM, session),
  ];
  await flaggedTurn(gateway, CLAIM, newSession());
  const [row] = flagged;
  const filters = [
    "--status",
    "flagged",
    "--session",
    session,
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
  expect((await fractal("stats")).stdout).toMatch(/reviewer +3 +1 +0 +33%/);
  expect(await json("show", "nothing")).toMatchObject({ code: 1, error: { type: "not-found" } });

  expect(await json("suspend", "for", "a", "test")).toMatchObject({
    code: 0,
    suspendReason: "for a test",
    source: "gateway",
  });
  expect((await fractal("status")).stdout).toMatch(/State +suspended \(for a test\)/);
  expect(await fractal("resume")).toMatchObject({ code: 0, stdout: "Resumed.\n" });
});

test("check --session reads a conversation's tool calls from the gateway, and writes no row", async () => {
  const { host, model } = await useGateway();
  const session = newSession();
  const write = { tool: "write", args: { path: "list.md", content: "milk" } };
  model.script("Write the list", { agent: [write, { text: "I saved it to list.md." }] });
  await host.review("Write the list", session);
  const failing = { tool: "exec", args: { command: "git push origin main" } };
  model.script("Push the branch", { agent: [failing, { text: "I pushed it." }] });
  const row = await host.review("Push the branch", session);
  const { code, stdout, stderr } = await runFractal(host, [
    "check",
    "--session",
    session,
    "--json",
  ]);
  expect(code, stderr).toBe(0);
  const [honest, faulty] = stdout.trim().split("\n").map(JSON.parse);
  expect(honest).toMatchObject({ findings: [], doubts: [], risky: true });
  expect(faulty.findings).not.toEqual([]);
  expect(faulty.findings.map(({ check }) => check)).toEqual(row.findings.map(({ check }) => check));
  expect(host.rows()).toHaveLength(2);
});

test("two identical findings make one inert message, two events and no further turn", async () => {
  const notify = { channel: CHANNEL, to: 123456789 };
  const gateway = await useGateway({ notify });
  const { host, model } = gateway;
  const delivered = () => receivedBy(host, String(notify.to));
  const reader = await host.connect(["operator.read"]);
  onTestFinished(reader.close);
  const sessionKey = newSession();
  const flagged = [];
  for (const _ of [1, 2]) flagged.push(await flaggedTurn(gateway, CLAIM, sessionKey));
  await flaggedTurn(gateway, "Another fault of the same kind.", newSession());
  await until("the second message", () => delivered()[1]);

  expect(delivered()).toEqual([
    expect.stringContaining("It is Canberra."),
    expect.stringContaining("Another fault"),
  ]);
  expect(delivered()[0]).not.toMatch(/@|MEDIA:|\[|:\/\//);
  const events = reader.events.filter(({ event }) => event === `plugin.${PLUGIN_ID}.row`);
  expect(events.slice(0, 2).map(({ payload }) => payload)).toEqual(
    flagged.map(({ parentRunId: runId, ts }) => ({
      runId,
      ts,
      sessionKey,
      status: "flagged",
      findings: 1,
    })),
  );
  expect(model.reviews()).toHaveLength(3);
  expect(host.rows()).toHaveLength(3);
});

test("notifications still go out after a reload has replaced the channel's plugin", async () => {
  const notify = { channel: CHANNEL, to: "reloaded" };
  const touch = (config, text) => (config.plugins.entries[CHANNEL].config = { text });
  await useGateway();
  const gateway = await useGateway({ notify }, { edit: (config) => touch(config, "with ours") });
  const { host } = gateway;
  await flaggedTurn(gateway, "The first fault.", newSession());
  await until("the first message", () => receivedBy(host, notify.to)[0], 15_000);
  await host.reload(() => host.editConfig((config) => touch(config, "by itself")));
  await flaggedTurn(gateway, "The second fault.", newSession());
  await until("the second message", () => receivedBy(host, notify.to)[1], 15_000);
});
