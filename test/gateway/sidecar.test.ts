import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { PLUGIN_ID } from "../../src/identity.ts";
import { jsonFilesIn, linesOf } from "../support/live-files.ts";
import { textOf } from "../support/model.ts";
import { chat, scriptCalls } from "../support/tool-turn.ts";
import { sleep, until } from "../support/until.ts";
import { useGateway } from "../support/use-gateway.ts";

const SECRET = "sk-proj-Zm9vYmFyYmF6cXV4MTIzNDU2Nzg5MGFiY2RlZg";
const DIGESTER = `
import fs from "node:fs";
const { runId, transcript } = JSON.parse(fs.readFileSync(0, "utf8"));
if (transcript.ask.includes("upset")) throw new Error("cannot digest this");
fs.appendFileSync("digested.log", runId + " " + transcript.answer + "\\n");`;

const gateway = useGateway((host) => {
  fs.writeFileSync(path.join(host.home, "digest.mjs"), DIGESTER);
  host.setPlugin({ sidecar: { enabled: true, digesterScript: "~/digest.mjs" } });
});

const dir = () => path.join(gateway.host.workspace, "projects/reflective-sidecar/artifacts");
const stored = () => jsonFilesIn(dir()).map(([name, artifact]) => ({ name, ...artifact }));
const artifactOf = (runId) => until("the artifact", () => stored().find((a) => a.runId === runId));
const digested = (runId) =>
  linesOf(path.join(gateway.host.home, "digested.log")).filter((line) => line.startsWith(runId));

let first;

test("a web chat turn leaves one redacted artifact that joins the ledger, and its lane none", async () => {
  const { host, model } = gateway;
  const echo = { tool: "exec", args: { command: `echo OPENAI_API_KEY=${SECRET}; exit 3` } };
  model.script("Show the key", { agent: [echo, { text: "It failed.\n\nSorry." }] });
  const row = await host.review("Show the key");
  first = await artifactOf(row.parentRunId);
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
  const { host, model } = gateway;
  await host.idle();
  await host.reloadPlugin({
    review: "never",
    sidecar: { enabled: true, digesterScript: "~/digest.mjs" },
  });
  model.script("Try hard", { agent: [{ status: 500 }, { status: 500 }, { text: "At last." }] });
  const runId = await host.turn("Try hard");
  await until("the digester", () => digested(runId)[0]);
  await sleep(1_000);
  expect(digested(runId)).toEqual([`${runId} At last.`]);
  expect(stored().filter((artifact) => artifact.runId === runId)).toMatchObject([
    { transcript: { ask: expect.stringContaining("Try hard"), answer: "At last." } },
  ]);
});

test("a repeated turn, an incognito one and one while suspended leave none", async () => {
  const { host } = gateway;
  await artifactOf(await host.turn("Say it twice"));
  const before = stored().length;
  await host.turn("Say it twice");
  const { key } = await host.rpc("sessions.create", { incognito: true });
  expect(await host.review("Off the record", key)).toMatchObject({ skipReason: "incognito" });
  await host.rpc("fractal.suspend");
  await host.review("While suspended");
  await host.rpc("fractal.resume");
  await artifactOf(await host.turn("Back again"));
  expect(stored()).toHaveLength(before + 1);
});

test("the model lists and reads artifacts for the owner, by either name", async () => {
  const { host, model } = gateway;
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
  const { host } = gateway;
  expect(await chat(host.client, `/sidecar-read ${first.name}`)).toContain(first.runId);
  expect(await chat(host.client, "/sidecar-read")).toContain("Usage");
  const { name } = await artifactOf(await host.turn("This will upset the digester"));
  await until("the warning", () => host.log.includes(`failed on ${name}, which is kept`));
  const listing = await chat(host.client, "/sidecar-artifacts");
  expect(listing).toContain(first.name);
  expect(listing).toContain("cannot digest this");
  const health = async () => JSON.stringify(await host.rpc("health", { probe: true }));
  await until("the health report", async () => (await health()).includes("The digester"), 20_000);
});

test("someone who is not the owner gets neither the tools nor the commands", async () => {
  const { host, model } = gateway;
  const guest = await host.connect(["operator.read", "operator.write"]);
  const { marker, raw } = scriptCalls(model, [["sidecar_list_artifacts"]]);
  await chat(guest, marker);
  expect(raw[0]).toMatch(/unknown tool/i);
  expect(await chat(guest, "/sidecar-artifacts")).toMatch(/requires/i);
  guest.close();
});

test("with the companions off, the model's request is as without the plugin, and the hooks are the core's", async () => {
  const { host, model } = gateway;
  const requestWith = async (config, entry?) => {
    await host.reloadPlugin({ review: "never", ...config }, entry);
    await host.turn("The same words", "agent:main:toggled");
    const { body } = model.requests.at(-1);
    return JSON.stringify([body.tools, textOf(body.messages[0])]);
  };
  const on = await requestWith({ sidecar: { enabled: true }, proactivity: { enabled: true } });
  await host.idle();
  const off = await requestWith({});
  await host.idle();
  const { stdout } = await host.cli("plugins", "inspect", PLUGIN_ID, "--runtime", "--json");
  const { typedHooks, tools, commands, services } = JSON.parse(stdout);
  const turnHooks = typedHooks
    .map(({ name }) => name)
    .filter((name) => !name.startsWith("gateway_"));
  expect(turnHooks.sort()).toEqual([
    "after_tool_call",
    "agent_end",
    "before_prompt_build",
    "before_prompt_build",
    "before_tool_call",
    "llm_output",
    "model_call_started",
  ]);
  expect(tools).toEqual([]);
  expect([commands, services].join()).not.toMatch(/sidecar|proactivity/);
  expect(off).toBe(await requestWith({}, { enabled: false }));
  expect(on).toMatch(/set_cadence.*sidecar_read_artifact/);
});

test("a turn with no gateway leaves its artifact too", async () => {
  const { host } = gateway;
  await host.stop();
  host.setPlugin({ sidecar: { enabled: true } });
  const { code, stderr } = await host.cli("agent", "--local", "--agent", "main", "-m", "All alone");
  expect(code, stderr).toBe(0);
  expect(stored().filter(({ transcript }) => transcript.ask.includes("All alone"))).toHaveLength(1);
  const files = fs.globSync("*/*", { cwd: dir() }).sort();
  expect(files, "no empty or temporary file is left").toEqual(stored().map(({ name }) => name));
});
