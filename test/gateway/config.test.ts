import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { ENTRY_PATH } from "../../src/identity.ts";
import { filesHolding } from "../support/disk-search.ts";
import { runFractal } from "../support/fractal-command.ts";
import { useGateway } from "../support/gateway.ts";
import { costOf, hang, toolsOf, verdict } from "../support/model.ts";
import { until } from "../support/until.ts";

/** Starts a review that goes on until it is released. */
async function holdReview({ host, model }, ask) {
  const reply = Promise.withResolvers();
  model.script(ask, { reviewer: [() => reply.promise] });
  const runId = await host.turn(ask);
  await until("the review", () => model.reviews(ask)[0]);
  return { runId, release: () => reply.resolve(verdict()) };
}

const problemsOf = async (host) =>
  (await host.rpc("fractal.status")).problems.map(({ code }) => code);

// It comes first, since it needs a gateway that has not reloaded yet.
test("settings that are saved during a review hold, though the host refuses to reload", async () => {
  const entry = { subagent: { allowModelOverride: true } };
  const { host, model } = await useGateway({}, { entry });
  // A host that has reloaded a plugin before may let the reload through, which ends the review.
  if (host.hasReloaded) await host.restart();
  async function save(settings) {
    const from = host.log.length;
    host.setPlugin(settings, entry);
    await until("the host's refusal", () => host.log.slice(from).includes("retained work"));
  }
  const running = await holdReview({ host, model }, "goes on");
  const queued = await host.turn("queued and private", "agent:main:private-1");
  const settings = {
    exclude: { sessions: ["agent:main:private-*"] },
    laneConcurrency: 2,
    triageTimeoutSeconds: 3,
    maxSpawnsPerHour: 700,
    triageModel: "local/cheap",
  };
  await save(settings);
  const excluded = { status: "skipped", skipReason: "excluded" };
  expect(await host.rowOf(queued, 15_000)).toMatchObject(excluded);
  expect(await host.review("later and private", "agent:main:private-2")).toMatchObject(excluded);
  model.script("beside it", { reviewer: [hang] });
  expect((await host.review("beside it")).error).toContain("timed out after 3 s");
  await until("the request to be dropped", () => model.reviews("beside it")[0].isClosed);
  expect(model.reviews("beside it")[0].body.model).toBe("cheap");
  expect((await host.rpc("fractal.status")).bucketRemaining).toBeGreaterThan(600);
  expect(await problemsOf(host)).not.toContain("restart-needed");

  // This one needs a hook, and so the reload. It is named until the gateway is idle.
  await save({ ...settings, correct: ["note"] });
  await until("the notice", async () => (await problemsOf(host)).includes("restart-needed"));
  const { stdout } = await runFractal(host, ["doctor"]);
  expect(stdout.replace(/\s+/g, " ")).toMatch(/not applied correct, .*openclaw gateway restart/);
  running.release();
  await until("the reload", async () => {
    const { payload } = await host.client.request("config.get");
    return payload && payload.configRevisionHash === payload.appliedConfigHash;
  });
  expect(await problemsOf(host)).not.toContain("restart-needed");
  expect(host.rows(running.runId)).toMatchObject([{ status: "clean" }]);
  expect(model.reviews("and private")).toEqual([]);
  expect(filesHolding(host.dataDir, "and private")).toEqual([]);
});

test.each([
  [
    "lane",
    "subagent",
    { subagent: { allowModelOverride: true, allowedModels: ["local/main"] } },
    [],
  ],
  ["direct", "llm", {}, [{ code: "model-override" }]],
])(
  "a %s review takes no triageModel that %s does not grant",
  async (reviewer, api, entry, problems) => {
    const { host, model } = await useGateway({ reviewer, triageModel: "local/cheap" }, { entry });
    expect((await host.rpc("fractal.status")).problems).toMatchObject(problems);
    const refused = await host.review("refused model");
    expect(refused.status).toBe("error");
    expect(refused.error).toContain(`${ENTRY_PATH}.${api}.allowModelOverride`);
    expect(model.reviews("refused model")).toEqual([]);
  },
);

test("a reload leaks no signal listener, and its service can still call another model", async () => {
  const { host, model } = await useGateway();
  // Writing a row loads the lock library, which listens for signals.
  await host.review("before the reload");
  const before = await host.rpc("probe.listeners");
  expect(before.count).toBeGreaterThan(0);

  const settings = { reviewer: "direct", triageModel: "local/cheap" };
  await host.reloadPlugin(settings, { llm: { allowModelOverride: true } });
  model.script("after the reload", { reviewer: [{ ...verdict(), cached: 500 }] });
  const row = await host.review("after the reload");
  expect(row).toMatchObject({ status: "clean", reviewer: "direct", model: "local/cheap" });
  const [request] = model.reviews("after the reload");
  expect([request.body.model, toolsOf(request)]).toEqual(["cheap", []]);
  expect(row.costUsd).toBeCloseTo(costOf(request, 500), 9);
  expect(await host.rpc("probe.listeners")).toEqual(before);
});

test("a second agent is reviewed by its own model, in a lane or directly", async () => {
  const edit = ({ agents, models }) => {
    // As for a provider that the host knows by itself, the config gives no price.
    const agentDir = path.join(agents.defaults.workspace, "..", "agents", "listed", "agent");
    fs.mkdirSync(agentDir, { recursive: true });
    fs.writeFileSync(
      path.join(agentDir, "models.json"),
      JSON.stringify({ providers: { listed: models.providers.local } }),
    );
    models.providers.listed = { ...models.providers.local, models: [] };
    agents.ownership = "explicit";
    agents.entries = {
      main: { workspace: agents.defaults.workspace },
      thrifty: { model: "local/cheap" },
      listed: { model: "listed/main" },
    };
  };
  const { host, model } = await useGateway({}, { edit });
  const thrifty = { status: "clean", agentId: "thrifty", model: "local/cheap" };
  expect(await host.review("lane", "agent:thrifty:a")).toMatchObject({
    ...thrifty,
    reviewer: "lane",
  });
  await host.rpc("sessions.patch", { key: "agent:thrifty:b", permissionMode: "workspace" });
  const direct = await host.review("no grant", "agent:thrifty:b");
  expect(direct).toMatchObject({ ...thrifty, reviewer: "direct", usageEstimated: true });
  expect(model.reviews("no grant")[0].body.model).toBe("cheap");

  // The host reports neither tokens nor cost for such a review.
  await host.rpc("sessions.patch", { key: "agent:listed:a", permissionMode: "workspace" });
  const listed = await host.review("priced by the catalogue", "agent:listed:a");
  expect(listed).toMatchObject({ status: "clean", model: "listed/main", usageEstimated: true });
  for (const { usage, costUsd } of [direct, listed])
    expect(costUsd).toBeCloseTo((3 * usage.input + 15 * usage.output) / 1e6, 9);
  expect((await runFractal(host, ["status"])).stdout).toMatch(/Today +3 reviews.* about \$0\.0/);
});

test("switching off in the middle of a review ends it, with one row for it and for the queue", async () => {
  const { host, model } = await useGateway();
  const runIds = [
    (await holdReview({ host, model }, "mid-review")).runId,
    await host.turn("queued"),
  ];
  host.setPlugin({ enabled: false });
  await until("the request to be dropped", () => model.reviews("mid-review")[0].isClosed, 20_000);
  for (const runId of runIds) await host.rowOf(runId);
  await host.reloadPlugin({ maxSpawnsPerHour: 499 });
  const interrupted = [{ skipReason: "interrupted" }];
  expect(runIds.map((runId) => host.rows(runId))).toMatchObject([interrupted, interrupted]);
  expect(model.reviews("queued")).toEqual([]);
});
