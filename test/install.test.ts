import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { PLUGIN_ID } from "../src/identity.ts";
import { Host } from "./support/host.ts";
import { exec, stagePackage } from "./support/package.ts";
import { tempDir } from "./support/temp-dir.ts";

// The gateway tests run the `npm pack` tarball of the same build.
test("an install from a git URL loads the committed build, with no dependency beside it", async () => {
  const repository = await stagePackage(tempDir());
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  for (const args of [["init"], ["add", "."], [...identity, "commit", "-m", "Release"]]) {
    await exec("git", args, { cwd: repository });
  }
  const model = { url: "http://127.0.0.1:9/v1" };
  const host = await Host.create(model, { source: `git:file://${repository}` });
  onTestFinished(() => host.dispose());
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
    "gateway_start",
    "llm_output",
    "model_call_started",
    "session_end",
    "subagent_ended",
  ]);
  expect(tools).toEqual([]);
  expect([commands, services].join()).not.toMatch(/sidecar|proactivity/);
});
