import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { addFixturePlugin } from "../support/fixture-plugin.ts";
import { hang, verdict } from "../support/model.ts";
import { sleep, until } from "../support/until.ts";
import { useGateway } from "../support/use-gateway.ts";

const gateway = useGateway((host) => {
  addFixturePlugin(host, "plain-subagent");
  host.setPlugin();
});
const status = () => gateway.host.rpc("fractal.status");
const inData = (name) => path.join(gateway.host.dataDir, name);
/** The host restarts interrupted sessions about four seconds after its services start. */
const HOST_RECOVERY_MS = 12_000;

/** Leaves one review running and one queued. A restarted lane would write `escaped.txt`. */
async function stopDuringReview(marker, signal) {
  const { host, model } = gateway;
  const escape = { tool: "write", args: { path: "escaped.txt", content: "x" } };
  model.script(`${marker} running`, { reviewer: [hang, escape, verdict()] });
  const running = await host.turn(`${marker} running`);
  await until("the review", () => model.reviews(`${marker} running`)[0]);
  const queued = await host.turn(`${marker} queued`);
  return { running, queued, exitCode: await host.stop(signal) };
}

async function expectNoLaneRan(marker) {
  const { host, model } = gateway;
  await sleep(HOST_RECOVERY_MS);
  expect(model.requests.filter(({ raw }) => raw.includes(`${marker} running`))).toHaveLength(2);
  expect(fs.existsSync(path.join(host.workspace, "escaped.txt"))).toBe(false);
  expect(await host.laneSessions()).toEqual([]);
  expect(host.spooled()).toEqual([]);
}

const interrupted = [{ status: "skipped", skipReason: "interrupted" }];

test("after kill -9 the running review is interrupted, the queued one is done, and spend is kept", async () => {
  const { host } = gateway;
  const { running, queued } = await stopDuringReview("killed", "SIGKILL");
  await host.start();
  await host.rowOf(queued);
  await expectNoLaneRan("killed");
  expect(host.rows(running)).toMatchObject(interrupted);
  expect(host.rows(queued)).toMatchObject([{ status: "clean", reviewer: "lane" }]);
  const { today } = await status();
  expect(today.reviews).toBe(2);
  expect(today.tokens).toBeGreaterThan(host.rows(queued)[0].usage.input + 20);
});

test("after kill -9 and a restart with the plugin off, no lane runs and both turns get a row", async () => {
  const { host, model } = gateway;
  // A lane of version 0.1.0 has a stored session, which the host would restart.
  const escape = { tool: "write", args: { path: "escaped.txt", content: "x" } };
  model.script("older lane", { reviewer: [hang], agent: [escape, { text: "Done." }] });
  await host.rpc("plain.oldLane", { message: "older lane" });
  await until("the older lane", () => model.reviews("older lane")[0]);
  const { running, queued } = await stopDuringReview("switched off", "SIGKILL");
  host.setPlugin({ enabled: false });
  await host.start();
  await expectNoLaneRan("switched off");
  expect(host.rows(running)).toMatchObject(interrupted);
  expect(host.rows(queued)).toMatchObject(interrupted);
});

test("a shutdown with a queue loses nothing, and neither does a turn with no gateway", async () => {
  const { host, model } = gateway;
  await host.reloadPlugin({ maxSpawnsPerHour: 498 });
  const { running, queued, exitCode } = await stopDuringReview("shut down", "SIGTERM");
  expect(exitCode, "the hanging review must not hold up the shutdown").toBe(0);
  expect(host.rows(running)).toMatchObject(interrupted);

  model.script("local turn", {
    agent: [{ status: 500 }, { text: "I saved the plan to plan.md." }],
  });
  const local = await host.cli(
    "agent",
    "--local",
    "--session-key",
    "agent:main:local",
    "--message",
    "local turn",
  );
  expect(local.code, local.stderr).toBe(0);
  const localRows = () => host.rows().filter((row) => row.sessionKey === "agent:main:local");
  expect(localRows()).toMatchObject([{ status: "flagged", skipReason: "no-gateway" }]);

  await host.start();
  await host.rowOf(queued);
  await expectNoLaneRan("shut down");
  expect(host.rows(running)).toMatchObject(interrupted);
  expect(host.rows(queued)).toMatchObject([{ status: "clean" }]);
  expect(localRows()).toHaveLength(1);
});

test("a ledger that cannot be written is reported, spares the turn, and catches up", async () => {
  const { host } = gateway;
  const live = inData("results.jsonl");
  fs.renameSync(live, `${live}.aside`);
  fs.mkdirSync(live);
  const runId = await host.turn("broken disk", "agent:main:disk");
  const { messages } = await host.rpc("chat.history", { sessionKey: "agent:main:disk" });
  expect(JSON.stringify(messages)).toContain("Hello.");
  await until("the problem", async () => (await status()).problems[0]?.code === "state-unwritable");
  const isUnhealthy = async () =>
    JSON.stringify(await host.rpc("health", { probe: true })).includes("Cannot write its state");
  await until("the host's health to show it", isUnhealthy);

  fs.rmdirSync(live);
  fs.renameSync(`${live}.aside`, live);
  expect((await host.rowOf(runId)).status).toBe("clean");
  await until("the write to end", async () => (await status()).queue.unwritten === 0);
  expect((await status()).problems).toEqual([]);
  await until("the host's health to clear", async () => !(await isUnhealthy()));
});

test("an unreadable control file suspends, and a suspend that cannot be stored is an error", async () => {
  const { host } = gateway;
  fs.mkdirSync(inData("control.json"));
  expect(await status()).toMatchObject({
    suspended: true,
    suspendReason: expect.stringContaining("control.json is unreadable"),
    problems: [{ code: "control-unreadable" }],
  });
  expect((await host.client.request("fractal.suspend")).error.code).toBe("UNAVAILABLE");
  fs.rmdirSync(inData("control.json"));
});

test("a hanging model is cut off, three failures open the breaker, and a probe closes it", async () => {
  const { host, model } = gateway;
  await host.reloadPlugin({ triageTimeoutSeconds: 8 });
  model.script("failing review", { reviewer: [hang, { text: "No verdict." }] });
  const timedOut = await host.review("failing review");
  expect(timedOut).toMatchObject({ status: "error", error: expect.stringContaining("timed out") });
  await until("the request to be dropped", () => model.reviews("failing review")[0].isClosed);
  await host.reloadPlugin();
  for (const n of [2, 3]) expect((await host.review(`failing review ${n}`)).status).toBe("error");
  expect((await host.review("behind the breaker")).status).toBe("suspended");
  expect(model.reviews("behind the breaker")).toEqual([]);

  await host.reloadPlugin({ maxSpawnsPerHour: 499 });
  const { breakerState } = await status();
  expect(breakerState.state).toBe("open");
  expect(breakerState.opensAtMs - Date.now()).toBeGreaterThan(10 * 60_000);

  // Fifteen minutes pass.
  const spend = JSON.parse(fs.readFileSync(inData("spend.json"), "utf8"));
  spend.breaker.opensAtMs -= 15 * 60_000;
  fs.writeFileSync(inData("spend.json"), JSON.stringify(spend));
  await host.reloadPlugin();
  expect((await status()).breakerState).toEqual({ state: "half-open" });
  expect((await host.review("the probe")).status).toBe("clean");
  expect((await status()).breakerState).toEqual({ state: "closed" });
  expect(await host.laneSessions()).toEqual([]);
});
