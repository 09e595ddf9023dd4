import { expect, test } from "vitest";
import { Stage, text, tool } from "../shapes/stage.ts";
import { fractalJson, runFractal } from "../support/fractal-command.ts";
import { setBundledPlugins, useGateway } from "../support/gateway.ts";
import { interrupted, stopDuringReview } from "../support/interruption.ts";
import { addRoles } from "../support/operators.ts";

test("a shutdown loses neither its queue nor a note, and work while the gateway is down is kept", async () => {
  const settings = { correct: ["note"] };
  const { host, model } = await useGateway(settings);
  const noted = new Stage({ host, model });
  const push = tool("exec", { command: "git push origin main" });
  const flagged = await host.rowOf(await noted.chat("Push it.", push, text("Pushed to origin.")));
  model.reset();
  await host.rpc("sessions.create", { key: "agent:main:unspoken-while-down" });
  const { running, queued, exitCode } = await stopDuringReview({ host, model }, "SIGTERM");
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
  expect(told.corrects, "the note outlasts the stop").toBe(flagged.parentRunId);
});
