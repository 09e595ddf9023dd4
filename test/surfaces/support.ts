import { readConfig } from "../../src/config/read-config.ts";
import { appendRow } from "../../src/ledger/files.ts";
import { readRow } from "../../src/ledger/row.ts";
import { sharedState } from "../../src/shared-state.ts";
import { Absent, Client } from "../../src/surfaces/cli/client.ts";
import { run } from "../../src/surfaces/cli/commands.ts";
import { openOffline } from "../../src/surfaces/offline.ts";
import { Screen } from "../../src/surfaces/terminal/screen.ts";

export const findingOf = (more = {}) => ({
  kind: "correctness",
  claim: "The file was never written.",
  path: "turn",
  quote: "I saved the notes.",
  source: more.check ? "check" : "reviewer",
  ...more,
});

export const rowOf = (parentRunId, more = {}) =>
  readRow({
    ts: Date.now(),
    parentRunId,
    sessionKey: "agent:main:main",
    status: more.findings ? "flagged" : "clean",
    ...more,
  });

/** The counters belong to the process, which test files share. */
export function resetMetrics() {
  for (const store of Object.values(sharedState("metrics.v1", () => ({})))) store.clear();
}

const down = () => Promise.reject(new Absent("down"));

/** The commands over a real directory. By default the gateway is this machine's, and down. */
export function openState(dir, settings = {}, timeZone = "UTC") {
  const config = readConfig({ enabled: true, ...settings });
  const files = () => openOffline(dir, config, [], [], undefined, timeZone);
  const add = (...args) => {
    const row = rowOf(...args);
    appendRow(dir, row, Date.now());
    return row;
  };
  async function cli(
    command,
    { request = down, isOwn = true, width = 100, hasColor = false, ...more } = {},
  ) {
    const result = { stdout: "", stderr: "" };
    const code = await run(command, {
      client: new Client(request, isOwn ? files() : undefined),
      request,
      local: isOwn ? { dir, isEnabled: config.enabled, agentId: "main", problems: [] } : undefined,
      screen: new Screen(width, hasColor),
      timeZone: isOwn ? timeZone : undefined,
      json: false,
      stdout: (text) => (result.stdout += text),
      stderr: (text) => (result.stderr += text),
      pause: async () => false,
      ...more,
    });
    return { code, ...result };
  }
  const json = async (command, options) => {
    const { code, stdout } = await cli(command, { json: true, ...options });
    return { code, ...JSON.parse(stdout) };
  };
  return { dir, files, add, cli, json };
}
