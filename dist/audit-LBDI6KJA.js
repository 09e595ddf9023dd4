import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  screenOfProcess
} from "./chunk-ESKEYEA2.js";
import "./chunk-DFCB4UAL.js";
import {
  timeZoneOf
} from "./chunk-RQM4IWVL.js";
import {
  policyOf
} from "./chunk-4DPJM7Y5.js";
import "./chunk-PM4MGTBD.js";
import "./chunk-MYB73OMW.js";
import "./chunk-MDEWI74E.js";
import "./chunk-UOFCCHBS.js";

// src/host/cli/audit.ts
import { getRuntimeConfig } from "openclaw/plugin-sdk/runtime-config-snapshot";
function addAuditCommand(root, config) {
  root.command("audit").description("Run the model-free checks on all the history that OpenClaw holds here").option("--agent <id>", "Only this agent").option("--since <time>", "From this time on: 2h, 7d or a date").option("--json", "Print JSON").action(async (options) => {
    const { runAuditCommand } = await import("./command-H6G3ZX63.js");
    const { openHistory } = await import("./history-2RSCNQAP.js");
    const { redact } = await import("./redact-A75XZGP3.js");
    const { stdout, stderr } = process;
    process.exitCode = await runAuditCommand(options, {
      history: openHistory(getRuntimeConfig(), config),
      redact,
      disabledFor: (whose) => policyOf(config, whose).disabledChecks,
      screen: screenOfProcess(),
      timeZone: timeZoneOf(getRuntimeConfig()),
      now: Date.now,
      stdout: (text) => stdout.write(text),
      stderr: (text) => stderr.write(text)
    });
  });
}
export {
  addAuditCommand
};
