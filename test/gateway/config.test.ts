import { expect, test } from "vitest";
import { ENTRY_PATH } from "../../src/identity.ts";
import { useGateway } from "../support/gateway.ts";
import { hang, toolsOf, verdict } from "../support/model.ts";
import { until } from "../support/until.ts";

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
  const before = await host.rpc("listeners.count");
  expect(before.count).toBeGreaterThan(0);

  const settings = { reviewer: "direct", triageModel: "local/cheap" };
  await host.reloadPlugin(settings, { llm: { allowModelOverride: true } });
  const row = await host.review("after the reload");
  expect(row).toMatchObject({ status: "clean", reviewer: "direct", model: "local/cheap" });
  const [request] = model.reviews("after the reload");
  expect([request.body.model, toolsOf(request)]).toEqual(["cheap", []]);
  expect(await host.rpc("listeners.count")).toEqual(before);
});

test("a second agent is reviewed by its own model, in a lane or directly", async () => {
  const edit = ({ agents }) => {
    agents.ownership = "explicit";
    agents.entries = {
      main: { workspace: agents.defaults.workspace },
      thrifty: { model: "local/cheap" },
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
});

test("a hanging model is cut off at the timeout", async () => {
  const { host, model } = await useGateway({ triageTimeoutSeconds: 4 });
  model.script("slow review", { reviewer: [hang] });
  const row = await host.review("slow review");
  expect(row).toMatchObject({ status: "error", error: expect.stringContaining("timed out") });
  await until("the request to be dropped", () => model.reviews("slow review")[0].isClosed);
});

test("switching off in the middle of a review leaves one row for it and for the queue", async () => {
  const { host, model } = await useGateway();
  const reply = Promise.withResolvers();
  model.script("mid-review", { reviewer: [() => reply.promise] });
  const runIds = [await host.turn("mid-review 1"), await host.turn("mid-review 2")];
  await until("the review", () => model.reviews("mid-review")[0]);
  const from = host.log.length;
  host.setPlugin({ enabled: false });
  // The host may refuse a reload while a lane runs, and does not try again.
  await until("the host's decision", () =>
    /reload (applied|failed)|retained work/.test(host.log.slice(from)),
  );
  reply.resolve(verdict());
  for (const runId of runIds) await host.rowOf(runId);
  await host.idle();
  await host.reloadPlugin({ maxSpawnsPerHour: 499 });
  expect(runIds.map((runId) => host.rows(runId).length)).toEqual([1, 1]);
});
