import {
  addGatewayClientOptions,
  callGatewayFromCli,
  type GatewayRpcOpts,
} from "openclaw/plugin-sdk/gateway-runtime";
import { sanitizeTerminalText } from "openclaw/plugin-sdk/text-chunking";
import * as z from "zod";
import { policyOf, type Whose } from "../../config/policy.ts";
import type { Config } from "../../config/schema.ts";
import type { CheckCommandOptions } from "../../surfaces/check/command.ts";
import { MAX_DEPTH } from "../session-keys.ts";

type Command = Parameters<typeof addGatewayClientOptions>[0];

const MAX_SESSION_MESSAGES = 2_000;
const Session = z.object({ messages: z.array(z.unknown()) });
const Described = z.object({
  session: z.object({ key: z.string(), spawnedBy: z.string().optional() }).nullable(),
});
const scopes = ["operator.read" as const];

/** The gateway completes a key that names no agent, and knows what spawned a subagent. */
async function whoseSession(given: string, options: GatewayRpcOpts): Promise<Whose> {
  const keys: string[] = [];
  for (let key: string | undefined = given; key && keys.length <= MAX_DEPTH;) {
    const reply: unknown = await callGatewayFromCli(
      "sessions.describe",
      options,
      { key },
      { scopes },
    );
    const { session } = Described.parse(reply);
    keys.push(session?.key ?? key);
    key = session?.spawnedBy;
  }
  return { sessionKey: keys[0], spawnedBy: keys.slice(1) };
}

async function loadSession(key: string, options: GatewayRpcOpts): Promise<unknown[]> {
  // Unlike `chat.history`, this method returns tool calls and their results uncut.
  const params = { key, limit: MAX_SESSION_MESSAGES };
  const reply = await callGatewayFromCli("sessions.get", options, params, { scopes });
  const { messages } = Session.parse(reply);
  if (messages.length === MAX_SESSION_MESSAGES) {
    process.stderr.write(`Checking the last ${MAX_SESSION_MESSAGES} messages only.\n`);
  }
  return messages;
}

export function addCheckCommand(root: Command, config: Config, zone: () => string): void {
  const command = root
    .command("check")
    .description("Run the model-free checks on a transcript or a conversation")
    .argument(
      "[file]",
      "An OpenClaw, pi or Claude Code transcript, a trajectory export, or { id, messages } records",
    )
    .option("--session <key>", "Check this conversation in the running gateway instead")
    .option("--json", "Print one JSON line per turn")
    .option("--digest", "Also print the digest that a reviewer would see")
    .option("--workspace <dir>", "Also look in this directory for files that a turn claims");
  addGatewayClientOptions(command).action(
    async (file: string | undefined, options: CheckCommandOptions & GatewayRpcOpts) => {
      // Imported here, so that other commands do not load the checks.
      const { runCheckCommand } = await import("../../surfaces/check/command.ts");
      const { redact } = await import("../redact.ts");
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
          whoseSession: (key) => whoseSession(key, options),
        },
      );
    },
  );
}
