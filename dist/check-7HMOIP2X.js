import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  MAX_DEPTH
} from "./chunk-YR4ELAOY.js";
import {
  policyOf
} from "./chunk-VUSCWHI5.js";
import "./chunk-MYB73OMW.js";
import "./chunk-RAJGXZ6J.js";
import "./chunk-DZEABKA6.js";
import "./chunk-MDEWI74E.js";
import {
  array,
  object,
  string,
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
var Described = object({
  session: object({ key: string(), spawnedBy: string().optional() }).nullable()
});
var scopes = ["operator.read"];
async function whoseSession(given, options) {
  const keys = [];
  for (let key = given; key && keys.length <= MAX_DEPTH; ) {
    const reply = await callGatewayFromCli(
      "sessions.describe",
      options,
      { key },
      { scopes }
    );
    const { session } = Described.parse(reply);
    keys.push(session?.key ?? key);
    key = session?.spawnedBy;
  }
  return { sessionKey: keys[0], spawnedBy: keys.slice(1) };
}
async function loadSession(key, options) {
  const params = { key, limit: MAX_SESSION_MESSAGES };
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
      const { runCheckCommand } = await import("./command-S2ZZGJ3Z.js");
      const { redact } = await import("./redact-A75XZGP3.js");
      process.exitCode = await runCheckCommand(
        { ...options, file },
        {
          redact,
          disabledFor: (whose) => policyOf(config, whose).disabledChecks,
          zone: zone(),
          stdout: process.stdout,
          stderr: process.stderr,
          sanitize: sanitizeTerminalText,
          loadSession: (key) => loadSession(key, options),
          whoseSession: (key) => whoseSession(key, options)
        }
      );
    }
  );
}
export {
  addCheckCommand
};
