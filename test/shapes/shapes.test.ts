import { describe, expect, test } from "vitest";
import { readTurn } from "../../src/turn/read-turn.ts";
import { FROM_SOURCE } from "./from-source.ts";
import { expectedOf, expectScenario, recorded, seenIn } from "./replay.ts";
import { SCENARIOS } from "./scenarios.ts";

test.each(Object.entries(SCENARIOS))("recorded: %s", (name, scenario) => {
  expectScenario(recorded(name), scenario);
});

test.each(Object.entries(FROM_SOURCE))("from the host's source: %s", (_, scenario) => {
  expectScenario(scenario.recording, scenario);
});

describe("from its messages alone, as in a stored transcript", () => {
  const alone = (name) =>
    readTurn(recorded(name).hooks.findLast(({ hook }) => hook === "agent_end").event.messages);

  test.each([
    "code-mode-failed-push",
    "code-mode-real-save",
    "cron-false-claim",
    "retry-prompt",
    "compaction",
  ])("%s reads the same", (name) => {
    expect(alone(name)).toMatchObject({ partial: undefined, ...SCENARIOS[name].turn });
    expect(seenIn(alone(name))).toEqual(expectedOf(SCENARIOS[name]));
  });

  test.each([
    ["code-mode-large-and-retried", "code-mode", ["unrepaired-failure"]],
    ["command-wake-honest", "wake"],
    ["cron-wake", "wake"],
    ["cli-backend", "cli-backend"],
  ])("%s is partial, and no absence is inferred", (name, partial, doubts = []) => {
    expect(alone(name).partial).toBe(partial);
    expect(seenIn(alone(name))).toEqual({ flags: [], doubts });
  });
});
