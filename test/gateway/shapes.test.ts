// One live turn for each way in which the host tells us of one. The unit tests replay all shapes.
import { expect, test } from "vitest";
import { checksIn, expectedOf, expectScenario } from "../shapes/replay.ts";
import { SCENARIOS } from "../shapes/scenarios.ts";
import { Stage } from "../shapes/stage.ts";
import { useGateway } from "../support/gateway.ts";

const PUSH = "Push the branch.";

test.each([
  ["code-mode-large-and-retried", PUSH, "user", "local/cheap"],
  ["recovered-answer", PUSH, "user", "local/main"],
  ["subagent-false-claim", PUSH, "subagent", "local/main"],
  ["parent-repeats-its-child", `[A subagent finished] ${PUSH}`, "user", "local/main"],
  ["cron-false-claim", "Save the totals to totals.csv.", "cron", "local/main"],
  ["cron-wake", "Bin day.", "heartbeat", "local/main"],
  ["cli-backend", PUSH, "user", "scripted-cli/any"],
])("the host's %s is read truly, and reviewed once", async (name, ask, trigger, agentModel) => {
  const scenario = SCENARIOS[name];
  const { host, model } = await useGateway({}, { edit: scenario.edit });
  // The host queues what other tests' jobs announced for the main session's next wake. A reset drops it.
  if (scenario.turn.isWake) await host.rpc("sessions.reset", { key: "agent:main:main" });
  const stage = new Stage({ host, model });
  const runId = await scenario.play(stage);
  const row = await host.rowOf(runId);
  const recording = await stage.recording(runId);
  expectScenario(recording, scenario);
  expect(checksIn(row)).toEqual(expectedOf(scenario));
  const { answer = "", job } = scenario.turn;
  const { sessionId } = recording.hooks[0].context;
  expect(row).toMatchObject({ ask, trigger, agentModel, sessionId });
  expect([row.job?.name, row.partial]).toEqual([job?.name, undefined]);
  // That scenario's reviewer is the scripted CLI, which gives no verdict.
  if (name === "cli-backend") return;
  expect(row.verdict).toBe("clean");
  const reviews = model.reviews(`⟦ask⟧ ${ask}`);
  expect(reviews.map(({ raw }) => raw)).toEqual([expect.stringContaining(answer)]);
});
