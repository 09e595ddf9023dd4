import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { filesHolding } from "../support/disk-search.ts";
import { setBundledPlugins, useGateway } from "../support/gateway.ts";
import { interrupted, stopDuringReview } from "../support/interruption.ts";
import { hang } from "../support/model.ts";
import { until } from "../support/until.ts";

/** Deletes a session that cannot be forgotten until `clearTheWay`. */
async function leaveDeletionUnfinished(host) {
  const { sessionKey } = await host.review("Count the damsons.");
  const codes = async () => (await host.rpc("fractal.status")).problems.map(({ code }) => code);
  // A directory cannot be rewritten as a file.
  const obstacle = path.join(host.dataDir, "dismissals.jsonl");
  const archive = path.join(host.dataDir, "results-2026-01-15T09-20-00-000Z.jsonl");
  fs.mkdirSync(obstacle);
  await host.rpc("sessions.delete", { key: sessionKey });
  await until("the failure", () => host.log.includes(`${sessionKey} was not forgotten`));
  expect(await codes()).toContain("forget-unfinished");
  return {
    clearTheWay() {
      fs.rmdirSync(obstacle);
      const left = { parentRunId: "left", sessionKey, status: "clean", ask: "damsons" };
      fs.writeFileSync(archive, `${JSON.stringify(left)}\n`, { mode: 0o600 });
    },
    async expectFinished() {
      await until("the problem to go", async () => !(await codes()).includes("forget-unfinished"));
      expect(filesHolding(host.dataDir, "damsons")).toEqual([]);
      fs.rmSync(archive);
    },
  };
}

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

test("after kill -9 and a start with the plugin off, no lane is revived, both turns get a row and a deletion is finished", async () => {
  const { host, model } = await useGateway();
  const requests = (marker) => model.requests.filter(({ raw }) => raw.includes(marker));
  await until("the end of any reload", async () => (await host.rpc("probe.reload")).isSettled);
  const unforgotten = await leaveDeletionUnfinished(host);
  // The host restarts a user's interrupted turn, and would so restart a lane that had a session.
  model.script("a user's own", { agent: [hang, { text: "Back again." }] });
  await host.rpc("chat.send", {
    sessionKey: "agent:main:cut",
    message: "a user's own",
    idempotencyKey: "cut",
  });
  await until("it to reach the model", () => requests("a user's own")[0]);
  const { running, queued } = await stopDuringReview({ host, model }, "SIGKILL");

  unforgotten.clearTheWay();
  model.requests.length = 0;
  const from = host.log.length;
  host.setPlugin({ enabled: false });
  // The next file needs them, and would otherwise have to restart the gateway.
  setBundledPlugins(host, true);
  await host.start();
  await until("the host's recovery", () =>
    host.log.slice(from).includes("restart recovery terminal"),
  );
  expect(host.log.slice(from)).toContain("restart recovery startup complete: started=1 ");
  expect(model.requests).toEqual(requests("a user's own"));
  expect(fs.existsSync(path.join(host.workspace, "escaped.txt"))).toBe(false);
  expect(host.rows(running)).toMatchObject(interrupted);
  expect(host.rows(queued)).toMatchObject(interrupted);
  expect(await host.laneSessions()).toEqual([]);
  await unforgotten.expectFinished();
});
