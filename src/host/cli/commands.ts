import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { listAgentIds } from "openclaw/plugin-sdk/agent-scope-runtime";
import { addGatewayClientOptions, type GatewayRpcOpts } from "openclaw/plugin-sdk/gateway-runtime";
import { getRuntimeConfig } from "openclaw/plugin-sdk/runtime-config-snapshot";
import { waysOf } from "../../config/policy.ts";
import type { Config } from "../../config/schema.ts";
import { STATUS_FILTERS } from "../../ledger/traits.ts";
import { Client } from "../../surfaces/cli/client.ts";
import * as commands from "../../surfaces/cli/commands.ts";
import { exportRows } from "../../surfaces/cli/export.ts";
import { forget } from "../../surfaces/cli/forget.ts";
import type { Eraser } from "../../ledger/forget.ts";
import { openOffline } from "../../surfaces/offline.ts";
import { missingFromAllowlist, missingGrants } from "../grants.ts";
import { dataDir } from "../sdk.ts";
import { listHostSessions } from "../session-list.ts";
import { timeZoneOf } from "../time-zone.ts";
import { checkPolicies } from "./check-policies.ts";
import { isOwnGateway, requestTo } from "./connection.ts";
import { ask, screenOfProcess } from "./screen.ts";

type Parser = Parameters<typeof addGatewayClientOptions>[0];
type Options = GatewayRpcOpts & { json?: boolean };

const POLL_MS = 2_000;
const LONG_TIMEOUT_MS = 600_000;

function contextFor(options: Options, config: Config, erasers: Eraser[]): commands.Context {
  const { stdout, stderr } = process;
  const dir = dataDir();
  const host = getRuntimeConfig();
  const problems = missingGrants(host, config);
  const notAllowed = missingFromAllowlist(host);
  const isOwn = isOwnGateway(options, host);
  const request = requestTo(options, host);
  const files = isOwn
    ? openOffline(
        dir,
        config,
        config.enabled ? problems : [],
        erasers,
        listHostSessions,
        timeZoneOf(host),
      )
    : undefined;
  const agentId = listAgentIds(host)[0] ?? "main";
  return {
    client: new Client(request, files),
    request,
    local: isOwn
      ? {
          dir,
          isEnabled: config.enabled,
          agentId,
          problems,
          notAllowed,
          supersede: config.supersede,
          correct: waysOf(config),
          checkPolicies: (isUp) => checkPolicies(host, config, isUp ? request : undefined),
        }
      : undefined,
    screen: screenOfProcess(),
    timeZone: isOwn ? timeZoneOf(host) : undefined,
    json: options.json === true,
    stdout: (text) => stdout.write(text) || once(stdout, "drain").catch(() => {}),
    stderr: (text) => stderr.write(text),
    pause: () => sleep(POLL_MS, true),
    ask: process.stdin.isTTY ? ask : undefined,
  };
}

export function addCommands(root: Parser, config: Config, erasers: Eraser[]): void {
  const define = (usage: string, description: string) =>
    root.command(usage).description(description);
  const finish = (parser: Parser, commandOf: (parser: Parser) => commands.Command) =>
    addGatewayClientOptions(parser.option("--json", "Print JSON")).action(async () => {
      const context = contextFor(parser.opts(), config, erasers);
      process.exitCode = await commands.run(commandOf(parser), context);
    });

  finish(define("status", "Show the state, the queue and today's spend"), () => commands.status);
  const byWhom = (parser: Parser) =>
    parser
      .option("--agent <id>", "Only this agent")
      .option("--model <provider/model>", "Only turns of this model")
      .option("--trigger <trigger>", "Only user, cron, heartbeat or subagent turns")
      .option("--job <job>", "Only this cron job, by id or name");
  const filtered = (parser: Parser) =>
    byWhom(parser)
      .option("--status <status>", `Only this status: ${STATUS_FILTERS.join(", ")}`)
      .option("--session <key>", "Only this session, such as agent:main:main")
      .option("--kind <kind>", "Only turns with a finding of this kind, such as correctness")
      .option("--since <time>", "From this time on: 30m, 2h, 7d or a date")
      .option("--until <time>", "Up to this time");
  finish(
    filtered(define("feed", "List the latest turns"))
      .option("-n, --limit <rows>", "How many rows, up to 500 (default: 20)")
      .option("-f, --follow", "Keep printing new rows"),
    (parser) => commands.feed(parser.opts()),
  );
  finish(
    define("show <run>", "Tell a turn's story, with its findings, by run id or finding id"),
    ({ args: [run = ""] }) => commands.show(run),
  );
  finish(
    byWhom(define("stats", "Sum up verdicts, spend and the dismissed share of each check")).option(
      "--since <time>",
      "From this time on: 2h, 7d or a date (default: 24h)",
    ),
    (parser) => commands.stats(parser.opts()),
  );
  finish(
    define("scorecard", "Rank agents, models and jobs by their share of flagged turns")
      .option("--by <what>", "agent, model or job (default: all three)")
      .option("--since <time>", "From this time on: 7d or a date (default: 30d)"),
    (parser) => commands.scorecard(parser.opts()),
  );
  finish(
    define("jobs", "List the cron jobs with their recent runs, and the open promises"),
    () => commands.jobs,
  );
  finish(
    filtered(define("export", "Print every row that passes the filters")).option(
      "--format <format>",
      "csv (the default) or jsonl",
    ),
    (parser) => exportRows(parser.opts()),
  );
  finish(define("suspend [reason...]", "Stop all reviews and checks until resumed"), ({ args }) =>
    commands.suspend(args.join(" ")),
  );
  finish(
    define("resume", "Undo a suspend").option("--retry", "Also end an open breaker's wait"),
    (parser) => commands.resume(parser.opts()),
  );
  finish(
    define(
      "dismiss <finding>",
      "Mark a finding as wrong, which silences its repeats, or as handled",
    )
      .option("--as <why>", "wrong or handled")
      .option("--note <text>", "A remark to keep with it")
      .option("--undo", "Take a dismissal back"),
    (parser) => commands.dismiss(parser.args[0] ?? "", parser.opts()),
  );
  finish(
    define(
      "correct <id> [text...]",
      "Send the reviewer's sentence, or your own, to the chat that was misled",
    ),
    ({ args: [id = "", ...words] }) => commands.correct(id, words.join(" ")),
  );
  finish(
    define("forget", "Erase a session's or an agent's text from all that the plugin has stored")
      .option(
        "--session <key>",
        "This session, with its subagents and helpers. agent:ID: may be left out",
      )
      .option("--agent <id>", "Every session of this agent")
      .option("--yes", "Do not ask"),
    (parser) => forget(parser.opts()),
  ).setOptionValueWithSource("timeout", String(LONG_TIMEOUT_MS), "default");
  finish(
    define("trial", "Try models as the reviewer, on labelled turns and your dismissed findings")
      .option(
        "--model <provider/model>",
        "A model to try. Give it once for each (default: the present reviewer)",
        (model, earlier: string[] = []) => [...earlier, model],
      )
      .option("--yes", "Do not ask before spending"),
    // Imported here, so that other commands do not load the checks and the labelled turns.
    (parser) => async (context) =>
      (await import("./trial.ts")).trialCommand(parser.opts(), config)(context),
  ).setOptionValueWithSource("timeout", String(LONG_TIMEOUT_MS), "default");
  finish(
    define("doctor", "Say why nothing is happening, and how to fix it"),
    () => commands.doctor,
  );
}
