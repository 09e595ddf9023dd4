import fs from "node:fs";
import { expect } from "vitest";
import { examine } from "../../src/checks/examine.ts";
import { noteCall, noteEnd, noteStart, readAttempt } from "../../src/host/hooks/runs.ts";
import { keepText } from "../turn/transcript.ts";

export const recorded = (name) =>
  JSON.parse(fs.readFileSync(new URL(`recorded/${name}.json`, import.meta.url), "utf8"));

/** The turn that the plugin reads from a run's hook events and its end. */
export function replay({ hooks, end }) {
  let turn;
  for (const { hook, event, context } of hooks) {
    if (hook === "before_prompt_build") noteStart(context.runId, event.prompt);
    else if (hook === "after_tool_call") noteCall(context.runId, event);
    else readAttempt("test", event, context.runId, (read) => (turn = read));
  }
  noteEnd(hooks[0].context.runId, end?.terminalReply?.text);
  return turn;
}

export function flagsOf(turn) {
  const { findings } = examine(turn, { redact: keepText, onError: expect.unreachable });
  return findings.map(({ check }) => check);
}

export function expectScenario(recording, scenario) {
  const turn = replay(recording);
  expect(turn).toMatchObject({ partial: undefined, unknownShapes: [], ...scenario.turn });
  expect(flagsOf(turn)).toEqual(scenario.flags);
}
