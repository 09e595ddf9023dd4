import fs from "node:fs";
import path from "node:path";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { filesHolding } from "../support/disk-search.ts";
import { useGateway } from "../support/gateway.ts";
import { jsonFilesIn, linesOf } from "../support/live-files.ts";
import { textOf } from "../support/model.ts";
import { chat, scriptCalls } from "../support/tool-turn.ts";
import { until } from "../support/until.ts";

const SECRET = "sk-proj-Zm9vYmFyYmF6cXV4MTIzNDU2Nzg5MGFiY2RlZg";
const DIGESTER = `
import fs from "node:fs";
const { runId, transcript } = JSON.parse(fs.readFileSync(0, "utf8"));
if (transcript.ask.includes("upset")) throw new Error("cannot digest this");
fs.appendFileSync("digested.log", runId + " " + transcript.answer + "\\n");`;

let host;
let model;
beforeEach(async () => {
  ({ host, model } = await useGateway({
    sidecar: { enabled: true, digesterScript: "~/digest.mjs" },
  }));
  fs.writeFileSync(path.join(host.home, "digest.mjs"), DIGESTER);
  fs.rmSync(dir(), { recursive: true, force: true });
});

const dir = () => path.join(host.dataDir, "artifacts");
const stored = () => jsonFilesIn(dir()).map(([name, artifact]) => ({ name, ...artifact }));
const artifactOf = (runId) => until("the artifact", () => stored().find((a) => a.runId === runId));
const digested = (runId) =>
  linesOf(path.join(host.home, "digested.log")).filter((line) => line.startsWith(runId));

test("a web chat turn leaves one redacted artifact that joins the ledger, and its lane none", async () => {
  const echo = { tool: "exec", args: { command: `echo OPENAI_API_KEY=${SECRET}; exit 3` } };
  model.script("Show the key", { agent: [echo, { text: "It failed.\n\nSorry." }] });
  const row = await host.review("Show the key");
  const first = await artifactOf(row.parentRunId);
  expect(row.triageRunId).toBeDefined();
  expect(stored()).toHaveLength(1);
  expect(first.name).toMatch(/^\d{4}-\d\d-\d\d\/\d\d-\d\d-\d\d\.json$/);
  expect(first).toMatchObject({
    sessionKey: row.sessionKey,
    agentId: "main",
    model: "local/main",
    transcript: {
      ask: expect.stringContaining("Show the key"),
      calls: [{ name: "exec", outcome: "failed", exitCode: 3 }],
      answer: "It failed.\n\nSorry.",
    },
  });
  expect(JSON.stringify(first)).not.toContain(SECRET);
  await until("the digester", () => digested(first.runId)[0]);
});

test("a retried turn leaves one artifact and one digest, of its last attempt", async () => {
  model.script("Try hard", { agent: [{ status: 500 }, { text: "At last." }] });
  const runId = await host.turn("Try hard");
  // The digester takes turns in order, so by the next turn's digest any double would show.
  const next = await host.turn("And another");
  await until("the digester", () => digested(next)[0]);
  expect(digested(runId)).toEqual([`${runId} At last.`]);
  expect(stored().filter((artifact) => artifact.runId === runId)).toMatchObject([
    { transcript: { ask: expect.stringContaining("Try hard"), answer: "At last." } },
  ]);
});

test("the model lists and reads artifacts for the owner, by either name", async () => {
  const first = await artifactOf(await host.turn("To be read by the model"));
  const { marker, results } = scriptCalls(model, [
    ["sidecar_list_artifacts", { count: 50 }],
    ["sidecar_read_artifact", { filename: first.name.replace("/", "-") }],
    ["sidecar_read_artifact", { filename: "notes.json" }],
  ]);
  await host.turn(marker);
  const [{ artifacts }, read, refused] = results;
  expect(artifacts.at(-1)).toMatchObject({ filename: first.name, size: expect.any(Number) });
  expect(JSON.parse(read.content).runId).toBe(first.runId);
  expect(JSON.stringify(refused)).toContain("An artifact is named like");
});

test("both commands answer the owner, and a digester's failure is reported and loses nothing", async () => {
  const first = await artifactOf(await host.turn("To be read in chat"));
  expect(await chat(host.client, `/sidecar-read ${first.name}`)).toContain(first.runId);
  expect(await chat(host.client, "/sidecar-read")).toContain("Usage");
  const { name } = await artifactOf(await host.turn("This will upset the digester"));
  await until("the warning", () => host.log.includes(`failed on ${name}, which is kept`));
  const listing = await chat(host.client, "/sidecar-artifacts");
  expect(listing).toContain(first.name);
  expect(listing).toContain("cannot digest this");
  const health = async () => JSON.stringify(await host.rpc("health", { probe: true }));
  await until("the health report", async () => (await health()).includes("The digester"), 20_000);
  await host.turn("This will mend it");
  await until("the report to clear", async () => !(await health()).includes("The digester"));
});

test("someone who is not the owner gets neither the tools nor the commands", async () => {
  const guest = await host.connect(["operator.read", "operator.write"]);
  onTestFinished(guest.close);
  const { marker, raw } = scriptCalls(model, [["sidecar_list_artifacts"]]);
  await chat(guest, marker);
  expect(raw[0]).toMatch(/unknown tool/i);
  expect(await chat(guest, "/sidecar-artifacts")).toMatch(/requires/i);
});

test("no transcript is in the workspace", async () => {
  const runId = await host.turn("I live at 4 Quince Lane");
  await until("the digester", () => digested(runId)[0]);
  expect(filesHolding(host.workspace, "Quince Lane")).toEqual([]);
});

test("a subagent of someone who is not the owner does not get the tools", async () => {
  const guest = await host.connect(["operator.read", "operator.write"]);
  onTestFinished(guest.close);
  // The host may offer a tool directly or through its catalogue, so the subagent tries both.
  const tool = "sidecar_list_artifacts";
  const tries = [
    { tool, args: {} },
    { tool: "tool_call", args: { id: tool, args: {} } },
  ];
  model.script("List the artifacts", { agent: [...tries, { text: "I cannot." }] });
  const task = {
    task: "List the artifacts",
    model: "local/cheap",
    expectsCompletionMessage: false,
  };
  await chat(guest, scriptCalls(model, [["sessions_spawn", task]]).marker);
  const results = await until("the subagent's calls", () =>
    model.requests
      .map(({ body }) => body.messages.filter(({ role }) => role === "tool").map(textOf))
      .find((texts) => texts.length === 2),
  );
  const refusal = expect.stringMatching(/unknown tool|tool \w+ not found/i);
  expect(results).toEqual([refusal, refusal]);
  await until("both turns' rows", () => host.rows().length >= 2);
});
