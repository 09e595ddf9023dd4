// One real gateway for all the gateway tests. Starting one takes as long as fifty turns.
import fs from "node:fs";
import path from "node:path";
import { expect, inject, onTestFinished } from "vitest";
import { PLUGIN_ID } from "../../src/identity.ts";
import { prepareStage } from "../shapes/stage.ts";
import { addFixturePlugin } from "./fixture-plugin.ts";
import { Host } from "./host.ts";
import { startModel } from "./model.ts";

/** The Control UI is served here, and the plugin's page must work all the same. */
export const BASE_PATH = "/console";

async function install() {
  const model = await startModel();
  const host = await Host.create(model, {
    under: inject("scratch"),
    env: {
      // One process for each command and restart, and fewer garbage collections.
      OPENCLAW_NO_RESPAWN: "1",
      NODE_OPTIONS: "--max-semi-space-size=64",
      // The host reads all its bundled plugins at each start and reload, which makes it a third slower.
      OPENCLAW_DISABLE_BUNDLED_PLUGINS: "1",
    },
  });
  prepareStage(host);
  addFixturePlugin(host, "plain-subagent");
  addFixturePlugin(host, "probe");
  addFixturePlugin(host, "pool-cli", {
    cliBackends: ["pool-cli"],
    providerAuthAliases: { "pool-cli": "pool" },
  });
  host.editConfig(({ plugins, gateway }) => {
    plugins.allow = Object.keys(plugins.entries);
    gateway.controlUi = { communityInvite: false, basePath: BASE_PATH };
  });
  return { host, model, base: host.readConfig() };
}

let installing;

/** Whether the host has its bundled plugins from its next start on. */
export function setBundledPlugins({ env }, hasThem) {
  env.OPENCLAW_DISABLE_BUNDLED_PLUGINS = hasThem ? undefined : "1";
}

/** What must hold after any test: a row for no turn twice and for no lane, and nothing left over. */
async function expectTidy(host) {
  await host.idle();
  const rows = host.rows();
  expect(new Set(rows.map((row) => row.parentRunId)).size).toBe(rows.length);
  expect(rows.filter((row) => row.sessionKey.includes("fractal-reflection:"))).toEqual([]);
  expect(host.spooled()).toEqual([]);
  for (const name of fs.globSync([".", "*"], { cwd: host.dataDir })) {
    const file = path.join(host.dataDir, name);
    expect((fs.statSync(file, { throwIfNoEntry: false })?.mode ?? 0) & 0o077, name).toBe(0);
  }
}

/** Whether one more failed review would open the breaker, if it is not open yet. */
function isBreakerStrained(host) {
  const file = path.join(host.dataDir, "spend.json");
  const breaker = fs.existsSync(file) && JSON.parse(fs.readFileSync(file, "utf8")).breaker;
  return breaker && !(breaker.failures < 2);
}

/**
 * The gateway, running with an empty ledger and an unscripted model. Call it first in each test.
 * `settings` is the plugin's config, `entry` overrides its entry, and `edit` changes the host's
 * config. `hasMemory` loads the host's own memory plugin. Tests that ask for the same config in a row save a reload.
 */
export async function useGateway(settings = {}, { entry, edit, hasMemory } = {}) {
  const { host, model, base } = await (installing ??= install());
  const wanted = { ...structuredClone(base), meta: host.readConfig().meta };
  wanted.plugins.entries[PLUGIN_ID] = Host.entryFor(settings, entry);
  edit?.(wanted);
  if (hasMemory) wanted.plugins.allow.push("memory-core");
  if (hasMemory && host.env.OPENCLAW_DISABLE_BUNDLED_PLUGINS) {
    setBundledPlugins(host, true);
    await host.stop();
  }
  const remove = (...names) =>
    names.forEach((name) =>
      fs.rmSync(path.join(host.dataDir, name), { force: true, recursive: true }),
    );

  onTestFinished(async ({ task }) => {
    // A failed test may leave anything behind, so the next one gets a new process.
    if (task.result?.state === "fail") await host.stop();
    else await expectTidy(host);
  });

  if (host.isRunning) {
    await host.idle();
    if (isBreakerStrained(host)) await host.reloadPlugin({ enabled: false });
    await host.applyConfig(wanted, () =>
      remove("spend.json", "corrections.json", "misled.json", "promises.json"),
    );
    remove("results.jsonl", "dismissals.jsonl", "spend.jsonl", "control.json", "evidence");
  }
  if (!host.isRunning) {
    remove(".");
    host.writeConfig(wanted);
    await host.start();
  }
  // A check asks whether a file exists, so no test may find another's. The host's own are in capitals.
  for (const name of fs.globSync("*.*", { cwd: host.workspace }).filter((it) => /^[a-z]/.test(it)))
    fs.rmSync(path.join(host.workspace, name), { force: true, recursive: true });
  model.reset();
  return { host, model };
}
