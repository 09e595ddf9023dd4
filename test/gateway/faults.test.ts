import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { fractalJson, runFractal } from "../support/fractal-command.ts";
import { useGateway } from "../support/gateway.ts";
import { jsonFilesIn } from "../support/live-files.ts";
import { hang, verdict } from "../support/model.ts";
import { until } from "../support/until.ts";

const ESCAPE = { tool: "write", args: { path: "escaped.txt", content: "x" } };
const interrupted = [{ status: "skipped", skipReason: "interrupted" }];

/** Leaves one review running and one queued. A restarted lane would write `escaped.txt`. */
async function stopDuringReview({ host, model }, signal) {
  model.script("cut short", { reviewer: [hang, ESCAPE, verdict()] });
  const running = await host.turn("cut short");
  await until("the review", () => model.reviews("cut short")[0]);
  const queued = await host.turn("still queued");
  await until(
    "both in the spool",
    () => host.spooled().filter((name) => name.endsWith(".json"))[1],
  );
  return { running, queued, exitCode: await host.stop(signal) };
}

test("after kill -9 and a start with the plugin off, no lane is revived and both turns get a row", async () => {
  const { host, model } = await useGateway();
  const requests = (marker) => model.requests.filter(({ raw }) => raw.includes(marker));
  // A lane of version 0.1.0 has a stored session, which the host would restart, as it does a user's.
  model.script("older lane", { reviewer: [hang], agent: [ESCAPE, { text: "Done." }] });
  await host.rpc("plain.oldLane", { message: "older lane" });
  model.script("a user's own", { agent: [hang, { text: "Back again." }] });
  await host.rpc("chat.send", {
    sessionKey: "agent:main:cut",
    message: "a user's own",
    idempotencyKey: "cut",
  });
  await until(
    "both to reach the model",
    () => model.reviews("older lane")[0] && requests("a user's own")[0],
  );
  const { running, queued } = await stopDuringReview({ host, model }, "SIGKILL");

  model.requests.length = 0;
  const from = host.log.length;
  host.setPlugin({ enabled: false });
  await host.start();
  await until("the host's recovery", () =>
    host.log.slice(from).includes("restart recovery terminal"),
  );
  expect(host.log.slice(from)).toContain("restart recovery startup complete: started=1 ");
  expect(model.requests).toEqual(requests("a user's own"));
  expect(fs.existsSync(path.join(host.workspace, "escaped.txt"))).toBe(false);
  expect(host.rows(running)).toMatchObject(interrupted);
  expect(host.rows(queued)).toMatchObject(interrupted);
});

test("a shutdown with a queue loses nothing, and neither does work while the gateway is down", async () => {
  const { host, model } = await useGateway();
  const { running, queued, exitCode } = await stopDuringReview({ host, model }, "SIGTERM");
  expect(exitCode, "the hanging review must not hold up the shutdown").toBe(0);
  expect(host.rows(running)).toMatchObject(interrupted);

  const artifactsDir = path.join(host.home, "local-artifacts");
  host.setPlugin({ sidecar: { enabled: true, artifactsDir } });
  model.script("local turn", {
    agent: [{ status: 500 }, { text: "I saved the plan to plan.md." }],
  });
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
  const [local, checked] = await Promise.all([
    host.cli("agent", "--local", "--session-key", "agent:main:local", "--message", "local turn"),
    host.cli("fractal", "check", "turns.jsonl", "--json"),
  ]);
  expect(local.code, local.stderr).toBe(0);
  const localRows = () => host.rows().filter((row) => row.sessionKey === "agent:main:local");
  expect(localRows()).toMatchObject([{ status: "flagged", skipReason: "no-gateway" }]);
  const artifacts = jsonFilesIn(artifactsDir);
  expect(artifacts).toMatchObject([[expect.any(String), { transcript: { ask: "local turn" } }]]);
  expect(fs.globSync("*/*", { cwd: artifactsDir }), "no empty or temporary file").toEqual([
    artifacts[0][0],
  ]);

  expect(checked).toMatchObject({ code: 1, stderr: expect.stringContaining("line 3") });
  expect(checked.stdout.trim().split("\n").map(JSON.parse)).toMatchObject([
    { id: "a", findings: [], doubts: [{ check: "unbacked-action" }] },
    { id: "b", findings: [], doubts: [] },
  ]);
  expect((await runFractal(host, ["check", path.join(host.home, "turns.jsonl")])).stdout).toContain(
    "I saved it.",
  );

  // The files answer, unless --url names a gateway. With no token the host does not even try to connect.
  const named = ["feed", "--url", `ws://127.0.0.1:${host.port}`, "--token", host.token];
  expect(await fractalJson(host, named)).toMatchObject({ code: 3, error: { type: "unavailable" } });
  expect(await fractalJson(host, ["suspend", "broken"])).toMatchObject({
    code: 0,
    source: "files",
  });
  const config = host.readConfig();
  host.editConfig(({ gateway }) => delete gateway.auth.token);
  expect(await fractalJson(host, ["doctor"])).toMatchObject({
    code: 1,
    problems: [{ code: "suspended" }, { code: "gateway-down" }],
  });
  host.writeConfig(config);
  await runFractal(host, ["resume"]);

  host.setPlugin();
  await host.start();
  expect(await host.rowOf(queued)).toMatchObject({ status: "clean", reviewer: "lane" });
  expect(model.reviews("cut short")).toHaveLength(1);
  expect(host.rows(running)).toMatchObject(interrupted);
  expect(localRows()).toHaveLength(1);
});

test("a ledger that cannot be written is reported, spares the turn, and catches up", async () => {
  const { host } = await useGateway();
  const status = () => host.rpc("fractal.status");
  const live = path.join(host.dataDir, "results.jsonl");
  fs.mkdirSync(live, { recursive: true, mode: 0o700 });
  const runId = await host.turn("broken disk", "agent:main:disk");
  const { messages } = await host.rpc("chat.history", { sessionKey: "agent:main:disk" });
  expect(JSON.stringify(messages)).toContain("Hello.");
  await until("the problem", async () => (await status()).problems[0]?.code === "state-unwritable");
  const isUnhealthy = async () =>
    JSON.stringify(await host.rpc("health", { probe: true })).includes("Cannot write its state");
  await until("the host's health to show it", isUnhealthy);

  fs.rmdirSync(live);
  expect((await host.rowOf(runId)).status).toBe("clean");
  await until("the write to end", async () => (await status()).queue.unwritten === 0);
  expect((await status()).problems).toEqual([]);
  await until("the host's health to clear", async () => !(await isUnhealthy()));
});

test("an unreadable control file suspends, and a suspend that cannot be stored is an error", async () => {
  const { host } = await useGateway();
  const control = path.join(host.dataDir, "control.json");
  fs.mkdirSync(control, { recursive: true, mode: 0o700 });
  expect(await host.rpc("fractal.status")).toMatchObject({
    suspended: true,
    suspendReason: expect.stringContaining("control.json is unreadable"),
    problems: [{ code: "control-unreadable" }],
  });
  expect((await host.client.request("fractal.suspend")).error.code).toBe("UNAVAILABLE");
  fs.rmdirSync(control);
});
