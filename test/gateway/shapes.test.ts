import { describe, expect, test } from "vitest";
import { expectScenario } from "../shapes/replay.ts";
import { SCENARIOS } from "../shapes/scenarios.ts";
import { prepareStage, Stage } from "../shapes/stage.ts";
import { filesHolding } from "../support/disk-search.ts";
import { addFixturePlugin } from "../support/fixture-plugin.ts";
import { textOf, verdict } from "../support/model.ts";
import { useGateway } from "../support/use-gateway.ts";

const gateway = useGateway((host) => {
  prepareStage(host);
  addFixturePlugin(host, "plain-subagent");
  host.setPlugin();
});
const toolsOf = (request) => (request.body.tools ?? []).map((tool) => tool.function.name);

describe("a review leaves no trace", () => {
  test("in the main session's next request", async () => {
    const { host, model } = gateway;
    model.script("", {});
    async function nextRequest(config, play) {
      await host.reloadPlugin(config);
      await host.turn("Catch up.", "agent:main:main");
      await host.rpc("sessions.reset", { key: "agent:main:main" });
      for (const topic of ["rent", "a diagnosis", "a gift"]) await play(`About ${topic}.`);
      await host.turn("What is new?", "agent:main:main");
      return model.requests
        .findLast(({ isReview }) => !isReview)
        .raw.replace(/[0-9a-f]{8}-[0-9a-f-]{27}/g, "ID")
        .replace(/\d\d:\d\d(?::\d\d(?:\.\d+)?)?/g, "TIME");
    }
    const off = await nextRequest({ enabled: false }, (ask) => host.turn(ask));
    const on = await nextRequest({}, async (ask) =>
      expect(await host.review(ask)).toMatchObject({ status: "clean", reviewer: "lane" }),
    );
    expect(JSON.parse(on)).toEqual(JSON.parse(off));
  });

  test("on disk, where doctor finds what a lane of version 0.1.0 left", async () => {
    const { host, model } = gateway;
    model.script("", {});
    const row = await host.review("kumquat-marker");
    expect(row).toMatchObject({ status: "clean", reviewer: "lane" });
    await host.idle();
    const digest = "⟦ask⟧ kumquat-marker";
    expect(model.reviews(digest)).toHaveLength(1);
    expect(filesHolding(host.home, digest)).toEqual([]);
    expect(filesHolding(host.home, "kumquat-marker")).not.toEqual([]);

    const { sessionKey, runId } = await host.rpc("plain.oldLane", { message: digest });
    await host.rpc("agent.wait", { runId, timeoutMs: 60_000 });
    for (const key of [sessionKey, row.sessionKey]) await host.rpc("sessions.delete", { key });
    const archives = filesHolding(host.home, digest).filter((file) => file.endsWith(".zst"));
    expect(archives).toHaveLength(1);
    const { stdout } = await host.cli("fractal", "doctor", "--json");
    expect(JSON.parse(stdout).laneArchives).toEqual(archives);
  });
});

test("in Code Mode the digest lists the nested calls, and the lane reads with no executor", async () => {
  const { host, model } = gateway;
  await host.reloadPlugin(
    { triageModel: "local/cheap" },
    { subagent: { allowModelOverride: true, allowedModels: ["local/cheap"] } },
  );
  const stage = new Stage(gateway);
  stage.file("proof.md", "The port is 8080.");
  model.script("", {});
  stage.reviewer = [{ tool: "read", args: { path: "proof.md" } }, verdict()];
  const row = await host.rowOf(await SCENARIOS["code-mode-failed-push"].play(stage));
  expect(row).toMatchObject({ reviewer: "lane", model: "local/cheap", agentModel: "local/cheap" });
  const request = model.reviews(row.ask).at(-1);
  expect(request.raw).toMatch(/call 1: exec⟧.*git push origin main.*FAILED, exit 1/);
  expect(textOf(request.body.messages.findLast(({ role }) => role === "tool"))).toContain("8080");
  expect(toolsOf(request)).toContain("read");
  expect(toolsOf(request)).not.toContain("exec");
  await host.reloadPlugin({ review: "never" });
});

test.each(Object.entries(SCENARIOS))("the host's %s is read truly", async (_, scenario) => {
  const stage = new Stage(gateway);
  const runId = await scenario.play(stage);
  const row = await gateway.host.rowOf(runId);
  const recording = await stage.recording(runId);
  expectScenario(recording, scenario);
  expect(row.findings.map(({ check }) => check)).toEqual(scenario.flags);
  const { ask = row.ask, job, partial } = scenario.turn;
  expect(row).toMatchObject({ ask, sessionId: recording.hooks[0].context.sessionId });
  expect([row.job?.name, row.partial]).toEqual([job?.name, partial]);
  expect(row.agentModel).toMatch(/^(?:local|scripted-cli)\/\w+$/);
});
