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
    else readAttempt("test", event, context, (read) => (turn = read));
  }
  noteEnd(hooks[0].context.runId, end?.terminalReply?.text);
  return turn;
}

/** The checks that made a finding or raised a doubt, in a record or a row. */
export const checksIn = ({ findings, doubts }) => ({
  flags: findings.map(({ check }) => check),
  doubts: doubts.map(({ check }) => check),
});

export const expectedOf = ({ flags, doubts = [] }) => ({ flags, doubts });

/** What the checks make of a turn, in a workspace that holds no file. */
export function seenIn(turn) {
  const options = { redact: keepText, isMissing: () => true, onError: expect.unreachable };
  return checksIn(examine(turn, options).evidence);
}

export function expectScenario(recording, scenario) {
  const turn = replay(recording);
  expect(turn).toMatchObject({ partial: undefined, unknownShapes: [], ...scenario.turn });
  expect(seenIn(turn)).toEqual(expectedOf(scenario));
}
