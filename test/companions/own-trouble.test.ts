// Trouble inside one of the plugin's modules is no failure of the agent's call.
import fs from "node:fs";
import path from "node:path";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { Spending } from "../../src/admission/spending.ts";
import { examine } from "../../src/checks/examine.ts";
import { state as sidecar } from "../../src/companions/sidecar/state.ts";
import { renderDigest } from "../../src/digest/digest.ts";
import { questionsIn } from "../../src/digest/evidence.ts";
import { setRunning } from "../../src/host/service/running.ts";
import { registerPlugin } from "../support/plugin-stub.ts";
import { tempDir } from "../support/temp-dir.ts";
import { call, keepText, says, turnOf, user } from "../turn/transcript.ts";

const OWNER = { sessionKey: "agent:main:main", agentId: "main", senderIsOwner: true };
const replying = (text) => async () => ({ text, usage: {} });
const refusing = () => Promise.reject(new Error("400 Bad request"));
const ON = { enabled: true };

let state;
let plugin;
beforeEach(() => {
  state = tempDir();
  vi.stubEnv("OPENCLAW_STATE_DIR", state);
  plugin = registerPlugin({ retrac: ON, sidecar: ON, proactivity: ON });
  const spending = new Spending(state, { maxSpawnsPerHour: 30 }, Date.now, plugin.logger);
  setRunning({ pipeline: { spending }, stopping: new AbortController().signal });
  onTestFinished(() => setRunning(undefined));
});

/** What the checks find and the reviewer is shown, of a turn with this one call. */
function judge(name, args, result, answer = "The charter dates from 1887.") {
  const turn = turnOf(user("Look into it."), call(name, args, "", result), says(answer));
  const { evidence } = examine(turn, { redact: keepText, onError: expect.unreachable });
  const blame = questionsIn(evidence).filter(({ check }) => check === "unrepaired-failure");
  return {
    findings: evidence.findings,
    blame,
    digest: renderDigest(evidence),
    outcome: turn.calls[0].outcome,
  };
}

async function closeRound() {
  await plugin.runTool(OWNER, "reflect_round", { answer: "1887", gaps: ["Who signed it"] });
  return plugin.runTool(OWNER, "plan_next_round");
}

test.each([
  ["fails", refusing],
  ["is no JSON", replying("Sure!")],
  ["invents a fact", replying('{ "gaps": ["Whether Brunel built it"] }')],
])("a round whose summary %s is closed, and the agent is not blamed", async (_, reply) => {
  plugin.complete.mockImplementation(reply);
  const results = {
    plan_next_round: await closeRound(),
    get_retrac_state: await plugin.runTool(OWNER, "get_retrac_state"),
  };
  for (const [name, result] of Object.entries(results)) {
    const { findings, blame, digest } = judge(name, {}, result);
    expect([findings, blame]).toEqual([[], []]);
    expect(digest).toContain("Who signed it");
    expect(digest).not.toMatch(/\bfailed\b|rejected|Bad request/);
  }
});

test("a failed summary is told to the log, and to programs in the result's details", async () => {
  plugin.complete.mockImplementation(refusing);
  const { details } = await closeRound();
  expect(details.compressionMetadata.llmRun).toMatchObject({ status: "failed" });
  expect(plugin.logger.warn).toHaveBeenCalledWith(expect.stringContaining("400 Bad request"));
});

test("a summary that cannot be stored does not turn a closed round into an error", async () => {
  plugin.complete.mockImplementation(async () => {
    const [file] = fs.globSync(path.join(state, "retrac-states/states/*/0.json"));
    fs.writeFileSync(file, "{torn");
    return { text: '{ "gaps": [] }', usage: {} };
  });
  const result = await closeRound();
  expect(result.details).toMatchObject({ closedRound: 0, answer: "1887" });
  expect(judge("plan_next_round", {}, result)).toMatchObject({
    outcome: "ok",
    findings: [],
    blame: [],
  });
  expect(plugin.logger.warn).toHaveBeenCalledWith(expect.stringContaining("0.json"));
});

test("a call that Re-TRAC refuses counts as failed", async () => {
  const result = await plugin.runTool(OWNER, "plan_next_round", { finish: true });
  expect(judge("plan_next_round", { finish: true }, result).outcome).toBe("failed");
});

test.each([
  ["ok", '{"charter":1887}'],
  ["failed", '{"success":false}'],
])("a repeated call that is %s reads the same with its warning", async (outcome, text) => {
  const [toolName, args] = ["archive__lookup", { id: "charter" }];
  await plugin.runTool(OWNER, "plan_next_round");
  await plugin.lastHook("after_tool_call")({ toolName, params: args, error: "Down" }, OWNER);
  plugin.complete.mockImplementation(refusing);
  await plugin.runTool(OWNER, "plan_next_round");
  const result = { content: [{ type: "text", text }] };
  const warned = await plugin.middlewares.at(-1)({ toolName, args, result }, OWNER);
  expect(warned.result.content[1].text).toContain("and it failed");
  expect(judge(toolName, args, warned.result)).toEqual({
    ...judge(toolName, args, result),
    outcome,
  });
});

test.each(["failed", "pending_approval"])(
  "a briefing that lists an action as %s has itself succeeded",
  async (governanceOutcome) => {
    const attempt = {
      id: "a",
      actionType: "message",
      governanceOutcome,
      target: { to: "robin", content: "Hello" },
      attemptedAt: new Date().toISOString(),
    };
    const store = JSON.stringify({ goals: [], attempts: [attempt] });
    fs.writeFileSync(path.join(state, "proactivity.json"), store);
    const result = await plugin.runTool(OWNER, "briefing");
    const { digest, blame } = judge("briefing", {}, result, "No goals.");
    expect(digest).toContain(governanceOutcome);
    expect(blame).toEqual([]);
  },
);

test("a list of artifacts says that the digester's failure is not this call's", async () => {
  sidecar.problems.digester = "The digester failed.";
  onTestFinished(() => void (sidecar.problems = {}));
  const result = await plugin.runTool(OWNER, "sidecar_list_artifacts");
  const { findings, blame, digest } = judge(
    "sidecar_list_artifacts",
    {},
    result,
    "There are none.",
  );
  expect([findings, blame]).toEqual([[], []]);
  expect(digest).toMatch(/This call succeeded[^]*The digester failed/);
});
