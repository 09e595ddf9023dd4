import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  array,
  object,
  unknown
} from "./chunk-HMPYAY32.js";
import "./chunk-UOFCCHBS.js";

// src/host/cli/check.ts
import {
  addGatewayClientOptions,
  callGatewayFromCli
} from "openclaw/plugin-sdk/gateway-runtime";
import { sanitizeTerminalText } from "openclaw/plugin-sdk/text-chunking";
var MAX_SESSION_MESSAGES = 2e3;
var Session = object({ messages: array(unknown()) });
async function loadSession(key, options) {
  const params = { key, limit: MAX_SESSION_MESSAGES };
  const scopes = ["operator.read"];
  const reply = await callGatewayFromCli("sessions.get", options, params, { scopes });
  const { messages } = Session.parse(reply);
  if (messages.length === MAX_SESSION_MESSAGES) {
    process.stderr.write(`Checking the last ${MAX_SESSION_MESSAGES} messages only.
`);
  }
  return messages;
}
function addCheckCommand(root, config, zone) {
  const command = root.command("check").description("Run the model-free checks on a transcript or a conversation").argument(
    "[file]",
    "An OpenClaw, pi or Claude Code transcript, a trajectory export, or { id, messages } records"
  ).option("--session <key>", "Check this conversation in the running gateway instead").option("--json", "Print one JSON line per turn").option("--digest", "Also print the digest that a reviewer would see").option("--workspace <dir>", "Also look in this directory for files that a turn claims");
  addGatewayClientOptions(command).action(
    async (file, options) => {
      const { runCheckCommand } = await import("./command-VSZB3ITE.js");
      const { redact } = await import("./redact-54AQBXRB.js");
      process.exitCode = await runCheckCommand(
        { ...options, file },
        {
          redact,
          disabled: config.disabledChecks,
          zone: zone(),
          stdout: process.stdout,
          stderr: process.stderr,
          sanitize: sanitizeTerminalText,
          loadSession: (key) => loadSession(key, options)
        }
      );
    }
  );
}
export {
  addCheckCommand
};
