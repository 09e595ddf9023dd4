import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Host } from "../support/host.ts";
import { startModel } from "../support/model.ts";
import { exec, stagePackage } from "../support/package.ts";

// Every other gateway test installs the `npm pack` tarball.
test(
  "it installs from a git URL and reviews a turn, also for a second agent",
  { timeout: 1_800_000 },
  async () => {
    const repository = await stagePackage(fs.mkdtempSync(path.join(os.tmpdir(), "fractal-git-")));
    onTestFinished(() => fs.rmSync(repository, { recursive: true }));
    const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
    for (const args of [["init"], ["add", "."], [...identity, "commit", "-m", "Release"]]) {
      await exec("git", args, { cwd: repository });
    }
    const model = await startModel();
    onTestFinished(() => model.close());
    const host = await Host.create(model, { source: `git:file://${repository}` });
    onTestFinished(() => host.dispose());
    host.setPlugin();
    host.editConfig(({ agents }) => {
      agents.ownership = "explicit";
      agents.entries = { main: {}, thrifty: { model: "local/cheap" } };
    });
    await host.start();

    expect(await host.review("from git")).toMatchObject({ status: "clean", agentId: "main" });
    const thrifty = { status: "clean", agentId: "thrifty", model: "local/cheap" };
    expect(await host.review("lane", "agent:thrifty:a")).toMatchObject({
      ...thrifty,
      reviewer: "lane",
    });
    await host.reloadPlugin({ reviewer: "direct" });
    expect(await host.review("no grant", "agent:thrifty:b")).toMatchObject({
      ...thrifty,
      usageEstimated: true,
    });
    expect(model.reviews("no grant")[0].body.model).toBe("cheap");
  },
);
