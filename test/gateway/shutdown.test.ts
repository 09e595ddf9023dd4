import { expect, test } from "vitest";
import { LINE } from "../correct/support.ts";
import { receivedBy, Stage, text, tool } from "../shapes/stage.ts";
import { fractalJson, runFractal } from "../support/fractal-command.ts";
import { setBundledPlugins, useGateway } from "../support/gateway.ts";
import { interrupted, stopDuringReview } from "../support/interruption.ts";
import { addRoles } from "../support/operators.ts";
import { until } from "../support/until.ts";

test("a shutdown loses no queued turn, note or waiting reply, and work while the gateway is down is kept", async () => {
  const settings = { correct: ["note", "warn"], holdSeconds: 60 };
  const { host, model } = await useGateway(settings);
  const noted = new Stage({ host, model });
  const push = tool("exec", { command: "git push origin main" });
  const flagged = await host.rowOf(await noted.chat("Push it.", push, text("Pushed to origin.")));
  model.reset();
  await host.rpc("sessions.create", { key: "agent:main:unspoken-while-down" });
  async function leaveReplyWaiting() {
    model.script("Push mine.", { agent: [push, text("Pushed to origin.")] });
    host.rpc("two-way.receive", { from: "kept-waiting", text: "Push mine." }).catch(() => {});
    await until("its turn's end", () => host.spooled().length === 3);
  }
  const { running, queued, exitCode } = await stopDuringReview(
    { host, model },
    "SIGTERM",
    leaveReplyWaiting,
  );
  expect(exitCode, "the hanging review must not hold up the shutdown").toBe(0);
  expect(host.rows(running)).toMatchObject(interrupted);

  setBundledPlugins(host, false);
  const forgetting = host.cli(
    "fractal",
    "forget",
    "--session",
    "Unspoken-While-Down",
    "--yes",
    "--json",
  );
  // The files answer, unless --url names a gateway. With no token the host does not even try to connect.
  const named = ["feed", "--url", `ws://127.0.0.1:${host.port}`, "--token", host.token];
  expect(await fractalJson(host, named)).toMatchObject({ code: 3, error: { type: "unavailable" } });
  expect(await fractalJson(host, ["suspend", "broken"])).toMatchObject({
    code: 0,
    source: "files",
  });
  expect(JSON.parse((await forgetting).stdout)).toMatchObject({
    source: "files",
    sessionKey: "agent:main:unspoken-while-down",
  });
  const config = host.readConfig();
  host.editConfig(({ gateway }) => delete gateway.auth.token);
  expect(await fractalJson(host, ["doctor"])).toMatchObject({
    code: 1,
    problems: [{ code: "suspended" }, { code: "gateway-down" }],
  });
  host.writeConfig(config);
  await runFractal(host, ["resume"]);

  // The next file needs roles, and would otherwise have to restart the gateway.
  host.editConfig(addRoles);
  await host.start();
  expect(await host.rowOf(queued)).toMatchObject({ status: "clean", reviewer: "lane" });
  expect(model.reviews("cut short")).toHaveLength(1);
  expect(host.rows(running)).toMatchObject(interrupted);
  const told = await host.rowOf(await noted.chat("And now?", text("The push had failed.")));
  expect(receivedBy(host, "kept-waiting")).toEqual([`Pushed to origin.\n\n${LINE}`]);
  expect(told.corrects, "the note outlasts the stop").toBe(flagged.parentRunId);
});
