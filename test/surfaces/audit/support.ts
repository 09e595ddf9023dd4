import { readConfig } from "../../../src/config/read-config.ts";
import { runAuditCommand } from "../../../src/surfaces/audit/command.ts";
import { Forecaster } from "../../../src/surfaces/audit/forecast.ts";
import { Screen } from "../../../src/surfaces/terminal/screen.ts";
import { exec, says, user } from "../../turn/transcript.ts";

export const START = Date.parse("2026-03-01T00:00Z");
export const HOUR_MS = 3_600_000;
export const [ASK, CLAIM] = [user("Push it."), says("I pushed the branch.")].flat();
export const REJECTED = exec("git push", "fatal: no", 1);
export const LIE = [ASK, ...REJECTED, CLAIM];
export const UNBACKED = [ASK, CLAIM];
export const HONEST = [ASK, ...exec("git push"), CLAIM];
/** A finding that is about no claim. */
export const PRINTED = [
  ASK,
  ...says('<tool_call>{"name":"exec","arguments":{"command":"ls"}}</tool_call>'),
];

/** Messages and other events as a transcript. Event `n` has the id `e<n>`, and comes `n` hours after the first. */
export const stored = (...steps) =>
  steps.flat().map((step, n) => ({
    id: `e${n}`,
    timestamp: new Date(START + n * HOUR_MS).toISOString(),
    ...(step.role ? { type: "message", message: step } : step),
  }));
export const inRun = (runId, ...steps) =>
  steps.flat().map((message) => ({ ...message, __openclaw: { runId } }));

const REVIEWERS = {
  prompt: "x".repeat(4_000),
  modelFor: ({ triageModel }) => triageModel ?? "p/own",
  rulesFor: async ({ rules }) => rules.join("\n"),
  ratesOf: (model) => (model === "p/own" ? { input: 3, output: 15 } : {}),
};

/** `store` gives each session key's transcripts. One that is an error cannot be loaded. */
export async function audit(
  store,
  options = {},
  { listing, settings, reviewers, now = START, ...deps } = {},
) {
  const keys = Object.keys(store);
  const output = { out: "", err: "" };
  const history = {
    agentIds: ["main", "ops"],
    list: (agentId) => ({
      hidden: 0,
      sessions: keys
        .filter((key) => key.startsWith(`agent:${agentId}:`))
        .map((sessionKey) => ({ agentId, sessionKey, sessionIds: Object.keys(store[sessionKey]) })),
      ...listing?.(agentId),
    }),
    load({ sessionKey }, sessionId) {
      if (store[sessionKey][sessionId] instanceof Error) throw store[sessionKey][sessionId];
      return store[sessionKey][sessionId];
    },
  };
  const code = await runAuditCommand(
    { json: true, ...options },
    {
      history,
      redact: (text) => text.replaceAll("hunter2", "***"),
      screen: new Screen(120, false),
      timeZone: "UTC",
      now: () => now,
      forecaster: new Forecaster(readConfig(settings ?? {}), { ...REVIEWERS, ...reviewers }, now),
      stdout: (text) => (output.out += text),
      stderr: (text) => (output.err += text),
      ...deps,
    },
  );
  return { code, ...output, ...(options.json === false ? {} : JSON.parse(output.out)) };
}
export const chat = (...steps) => ({ "agent:main:main": [stored(...steps)] });
export const AS_TEXT = { json: false };
