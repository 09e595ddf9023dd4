import path from "node:path";
import { Command } from "commander";
import { vi } from "vitest";
import { readConfig } from "../../src/config/read-config.ts";
import { PLUGIN_ID } from "../../src/identity.ts";

/**
 * Runs `openclaw fractal …` against a test host inside this process, through the real parser and
 * the host's real client. A process of its own would take seconds. `configFile` is what it reads.
 */
export async function runFractal(host, args, configFile = host.configFile) {
  // The host's modules read these as they load, so they are imported only afterwards.
  vi.stubEnv("HOME", host.home);
  vi.stubEnv("OPENCLAW_HOME", host.home);
  vi.stubEnv("OPENCLAW_STATE_DIR", path.dirname(host.configFile));
  vi.stubEnv("OPENCLAW_CONFIG_PATH", configFile);
  for (const name of ["URL", "PORT", "TOKEN"]) vi.stubEnv(`OPENCLAW_GATEWAY_${name}`, undefined);
  const snapshot = await import("openclaw/plugin-sdk/runtime-config-snapshot");
  const { registerCli } = await import("../../src/host/cli/register.ts");
  const { companionErasers } = await import("../../src/companions/erasers.ts");
  snapshot.clearRuntimeConfigSnapshot();
  const config = readConfig(snapshot.getRuntimeConfig().plugins.entries[PLUGIN_ID].config);
  const program = new Command().exitOverride();
  let adding;
  registerCli(
    { registerCli: (add) => (adding = add({ program })) },
    config,
    companionErasers(config),
  );
  await adding;

  const output = { stdout: "", stderr: "" };
  const spies = Object.keys(output).map((name) =>
    vi.spyOn(process[name], "write").mockImplementation((text) => Boolean((output[name] += text))),
  );
  try {
    await program.parseAsync(["fractal", ...args], { from: "user" });
    return { code: process.exitCode, ...output };
  } finally {
    spies.forEach((spy) => spy.mockRestore());
    process.exitCode = undefined;
  }
}

/** The same with `--json`: the exit code beside the fields that were printed. */
export async function fractalJson(host, args, configFile?) {
  const { code, stdout } = await runFractal(host, [...args, "--json"], configFile);
  return { code, ...JSON.parse(stdout) };
}
