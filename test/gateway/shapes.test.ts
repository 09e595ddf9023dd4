import { expect, test } from "vitest";
import { checksIn, expectedOf, expectScenario } from "../shapes/replay.ts";
import { SCENARIOS } from "../shapes/scenarios.ts";
import { Stage } from "../shapes/stage.ts";
import { useGateway } from "../support/gateway.ts";

const live = Object.entries(SCENARIOS).filter(([, { isVariation }]) => !isVariation);

test.each(live)("the host's %s is read truly, and reviewed once", async (_, scenario) => {
  const { host, model } = await useGateway({}, { edit: scenario.edit });
  // The host queues what other tests' jobs announced for the main session's next wake. A reset drops it.
  if (scenario.turn.isWake) await host.rpc("sessions.reset", { key: "agent:main:main" });
  const stage = new Stage({ host, model });
  const runId = await scenario.play(stage);
  const row = await host.rowOf(runId);
  const recording = await stage.recording(runId);
  expectScenario(recording, scenario);
  expect(checksIn(row)).toEqual(expectedOf(scenario));
  const { ask = row.ask, answer = "", job, partial } = scenario.turn;
  const { trigger = row.trigger } = scenario;
  expect(row).toMatchObject({ ask, trigger, sessionId: recording.hooks[0].context.sessionId });
  expect([row.job?.name, row.partial]).toEqual([job?.name, partial]);
  expect(row.agentModel).toMatch(/^(?:local|scripted-cli)\/\w+$/);
  if (scenario.edit) return;
  expect(row.verdict).toBe("clean");
  const reviews = model.reviews(`⟦ask⟧ ${JSON.stringify(ask).slice(1, -1)}`);
  expect(reviews.map(({ raw }) => raw)).toEqual([expect.stringContaining(answer)]);
});
