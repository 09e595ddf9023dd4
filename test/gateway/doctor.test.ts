import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ENTRY_PATH, PLUGIN_ID } from "../../src/identity.ts";
import { diagnose } from "../../src/surfaces/doctor.ts";
import { fractalJson, runFractal } from "../support/fractal-command.ts";
import { useGateway } from "../support/gateway.ts";
import { until } from "../support/until.ts";

const ORIGINAL_CONFIG = {
  enabled: true,
  laneConcurrency: 1,
  triageArm: "fork-warm",
  triageThinkLevel: "low",
  fixModel: "some/model",
  fixThinkLevel: "max",
  maxFixTurnsCeiling: 12,
  maxFixSpawnsPerHour: 4,
  artifactRoots: ["~/notes"],
  debounceMs: 1500,
};

test("from the original's config, doctor's commands alone lead to a row that a followed feed shows", async () => {
  const { host } = await useGateway();
  const from = host.log.length;
  await host.reload(() =>
    host.editConfig(({ plugins }) => {
      plugins.entries[PLUGIN_ID] = { enabled: true, config: ORIGINAL_CONFIG };
      plugins.allow = plugins.allow.filter((id) => id !== PLUGIN_ID);
    }),
  );
  const grant = `openclaw config set ${ENTRY_PATH}.hooks.allowConversationAccess true`;
  const status = await host.rpc("fractal.status");
  expect(status).toMatchObject({
    enabled: true,
    suspended: false,
    breakerState: { state: "closed" },
    governorMode: "full",
    derivedPressure: 0,
    bucketRemaining: 30,
    problems: [{ code: "conversation-access", message: expect.stringContaining(grant) }],
  });
  expect(host.log.slice(from).split(grant), "the log names the fix once").toHaveLength(2);

  const found = await fractalJson(host, ["doctor"]);
  expect(found).toMatchObject({ code: 1, problems: [{ code: "conversation-access" }] });
  const notAllowed = found.warnings.find(({ code }) => code === "not-allowed");
  const allow = [...host.readConfig().plugins.allow, PLUGIN_ID];
  expect(notAllowed.fix).toBe(`openclaw config set plugins.allow '${JSON.stringify(allow)}'`);
  // That fix is made by hand, to save a process. The running gateway needs no reload for it.
  host.editConfig(({ plugins }) => (plugins.allow = allow));
  await host.reload(() => host.paste(found.problems[0].fix));
  expect((await host.rpc("fractal.status")).problems).toEqual([]);
  // The host applies the manifest's defaults, and must not save one as if the owner had chosen it.
  expect(host.readConfig().plugins.entries[PLUGIN_ID].config).toEqual(ORIGINAL_CONFIG);

  // This gateway has seen other tests' turns, so doctor is asked what it would say if it had not.
  const fresh = { ...status, problems: [], lastTurnAt: null };
  const [noTurn] = diagnose({ status: fresh, recentRows: [], now: Date.now() }).problems;
  expect(noTurn.code).toBe("no-turn");
  await host.review("An earlier turn");
  const following = host.spawnCli("fractal", "feed", "-f", "-n", "1", "--json");
  onTestFinished(() => following.kill("SIGKILL"));
  let followed = "";
  following.stdout.setEncoding("utf8").on("data", (text) => (followed += text));
  await Promise.all([until("the first followed row", () => followed), host.paste(noTurn.fix)]);
  await until("the new row", () => followed.includes('"ask":"Hello"'));
  following.kill("SIGINT");
  await once(following, "close");
  const rows = followed.trim().split("\n").map(JSON.parse);
  expect(rows.at(-1)).toMatchObject({ ask: "Hello", status: "clean" });
  expect(new Set(rows.map((row) => row.parentRunId)).size).toBe(rows.length);
  expect(await runFractal(host, ["doctor"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Nothing is wrong"),
  });
});

test("a gateway that has not loaded the plugin is told from one that refuses", async () => {
  const { host } = await useGateway();
  const refused = await fractalJson(host, ["suspend", "--token", "wrong"]);
  expect(refused).toMatchObject({ code: 4, error: { type: "refused" } });
  expect((await host.rpc("fractal.status")).suspended).toBe(false);

  // The command alone sees the plugin switched on.
  const switchedOn = path.join(host.state, "other.json");
  fs.copyFileSync(host.configFile, switchedOn);
  await host.reloadPlugin({}, { enabled: false });
  const diagnosis = await fractalJson(host, ["doctor"], switchedOn);
  expect(diagnosis).toMatchObject({ code: 1, source: "files", problems: [{ code: "not-loaded" }] });
});
