import type { addGatewayClientOptions } from "openclaw/plugin-sdk/gateway-runtime";
import { getRuntimeConfig } from "openclaw/plugin-sdk/runtime-config-snapshot";
import { policyOf } from "../../config/policy.ts";
import type { Config } from "../../config/schema.ts";
import { Ledger } from "../../ledger/ledger.ts";
import type { AuditCommandOptions } from "../../surfaces/audit/command.ts";
import { dataDir } from "../sdk.ts";
import { timeZoneOf } from "../time-zone.ts";
import { screenOfProcess } from "./screen.ts";
import { addSpendingOptions, type SpendingOptions, spenderOf } from "./spending.ts";

type Command = Parameters<typeof addGatewayClientOptions>[0];

export function addAuditCommand(root: Command, config: Config): void {
  const command = root
    .command("audit")
    .description("Check the history that OpenClaw holds here, and forecast what reviews would cost")
    .option("--agent <id>", "Only this agent")
    .option("--since <time>", "From this time on: 2h, 7d or a date")
    .option(
      "--review",
      "Have the reviewer read doubtful and risky turns. This costs money, and asks first",
    )
    .option("--max-usd <dollars>", "With --review: stop before spending more");
  addSpendingOptions(command).action(async (options: AuditCommandOptions & SpendingOptions) => {
    // Imported here, so that other commands do not load the checks and the host's session store.
    const { runAuditCommand } = await import("../../surfaces/audit/command.ts");
    const { openHistory } = await import("./history.ts");
    const { Forecaster } = await import("../../surfaces/audit/forecast.ts");
    const { Backlog } = await import("../../surfaces/audit/backlog.ts");
    const { notingRates, reviewersOf } = await import("./forecast.ts");
    const { redact } = await import("../redact.ts");
    const { stdout, stderr } = process;
    process.exitCode = await runAuditCommand(options, {
      history: notingRates(openHistory(getRuntimeConfig(), config)),
      forecaster: new Forecaster(config, reviewersOf(getRuntimeConfig()), Date.now()),
      openReview: () => ({
        backlog: new Backlog(config, new Ledger(dataDir()), Date.now()),
        spender: spenderOf(options),
      }),
      redact,
      disabledFor: (whose) => policyOf(config, whose).disabledChecks,
      screen: screenOfProcess(),
      timeZone: timeZoneOf(getRuntimeConfig()),
      now: Date.now,
      stdout: (text) => stdout.write(text),
      stderr: (text) => stderr.write(text),
    });
  });
}
