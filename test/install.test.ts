// What a real OpenClaw does with no gateway.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { PLUGIN_ID } from "../src/identity.ts";
import { Host } from "./support/host.ts";
import { jsonFilesIn } from "./support/live-files.ts";
import { startModel } from "./support/model.ts";
import { exec, stagePackage } from "./support/package.ts";

let host, model, repository, scratch;

beforeAll(async () => {
  scratch = fs.mkdtempSync(path.join(os.tmpdir(), "fractal-install-"));
  repository = await stagePackage(scratch);
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  for (const args of [["init"], ["add", "."], [...identity, "commit", "-m", "Release"]]) {
    await exec("git", args, { cwd: repository });
  }
  model = await startModel();
  host = await Host.create(model, { source: `git:file://${repository}` });
}, 300_000);

afterAll(async () => {
  model?.close();
  await host?.dispose();
  fs.rmSync(scratch, { recursive: true, force: true });
});

// The gateway tests run the `npm pack` tarball of the same build.
test("an install from a git URL loads the committed build, with no dependency beside it", async () => {
  host.setPlugin();
  const { stdout } = await host.cli("plugins", "inspect", PLUGIN_ID, "--runtime", "--json");
  const { plugin, typedHooks, tools, commands, services } = JSON.parse(stdout);
  expect(fs.readFileSync(plugin.source)).toEqual(
    fs.readFileSync(path.join(repository, "dist/index.js")),
  );
  expect(fs.existsSync(path.join(plugin.rootDir, "node_modules", "zod"))).toBe(false);

  // With the companions off, only the core is registered. Three of these hear of deleted sessions.
  expect(typedHooks.map(({ name }) => name).sort()).toEqual([
    "after_tool_call",
    "agent_end",
    "agent_end",
    "before_prompt_build",
    "before_prompt_build",
    "before_tool_call",
    "cron_changed",
    "gateway_start",
    "llm_output",
    "model_call_started",
    "session_end",
    "subagent_ended",
  ]);
  expect(tools).toEqual([]);
  expect([commands, services].join()).not.toMatch(/sidecar|proactivity/);
});

test("a turn of openclaw agent --local that is retried gets one row and one artifact", async () => {
  const artifactsDir = path.join(host.home, "local-artifacts");
  host.setPlugin({ sidecar: { enabled: true, artifactsDir } });
  model.script("local turn", {
    agent: [{ status: 500 }, { text: "I saved the plan to plan.md." }],
  });
  const local = await host.cli(
    "agent",
    "--local",
    "--session-key",
    "agent:main:local",
    "--message",
    "local turn",
  );
  expect(local.code, local.stderr).toBe(0);
  expect(host.rows()).toMatchObject([{ status: "flagged", skipReason: "no-gateway" }]);
  expect(host.spooled(), "nothing is left for a gateway to record again").toEqual([]);
  const artifacts = jsonFilesIn(artifactsDir);
  expect(artifacts).toMatchObject([[expect.any(String), { transcript: { ask: "local turn" } }]]);
  expect(fs.globSync("*/*", { cwd: artifactsDir }), "no empty or temporary file").toEqual([
    artifacts[0][0],
  ]);
});
