import { addGatewayClientOptions, type GatewayRpcOpts } from "openclaw/plugin-sdk/gateway-runtime";
import { getRuntimeConfig } from "openclaw/plugin-sdk/runtime-config-snapshot";
import type { Outcome } from "../../pipeline/rows.ts";
import { priceOf } from "../../review/price.ts";
import { NO_USAGE } from "../../review/reviewer.ts";
import { Failure } from "../../surfaces/cli/failure.ts";
import type { Spender } from "../../surfaces/cli/spender.ts";
import { parseModelName } from "../model-names.ts";
import { ratesOf } from "../prices.ts";
import { requestTo } from "./connection.ts";
import { ask, screenOfProcess } from "./screen.ts";

type Parser = Parameters<typeof addGatewayClientOptions>[0];
export type SpendingOptions = GatewayRpcOpts & { yes?: boolean; json?: boolean };

/** The gateway ends a review by itself, after `triageTimeoutSeconds`. */
const TIMEOUT_MS = 3_600_000;
/** How long a command has to print its result after Ctrl-C. */
const PRINT_MS = 500;

export const addSpendingOptions = (command: Parser): Parser =>
  addGatewayClientOptions(
    command.option("--yes", "Do not ask before spending").option("--json", "Print JSON"),
  ).setOptionValueWithSource("timeout", String(TIMEOUT_MS), "default");

export function spenderOf(options: SpendingOptions): Spender {
  const request = requestTo(options, getRuntimeConfig());
  const interrupt = new AbortController();
  return {
    interrupted: interrupt.signal,
    async review(params) {
      const outcome = (await request("fractal.review", params, "operator.admin")) as Outcome;
      // The history that this process has read may hold a price that the gateway has not seen yet.
      const rates = ratesOf(getRuntimeConfig(), parseModelName(outcome.model ?? ""));
      return { ...outcome, costUsd: outcome.costUsd ?? priceOf(outcome.usage ?? NO_USAGE, rates) };
    },
    async confirm(statement) {
      const lines = screenOfProcess().prose(statement).join("\n");
      if (options.yes) process.stderr.write(`${lines}\n`);
      else if (!process.stdin.isTTY)
        throw new Failure("usage", `${statement} To go ahead, add --yes.`);
      else if (!/^y(?:es)?$/i.test((await ask(`${lines}\nGo ahead? [y/N] `)).trim()))
        throw new Failure("usage", "Nothing was spent.");
      // The host leaves Ctrl-C to any other listener. Ours must stay, since one key press can come
      // twice: from the terminal, and from the host's launcher, which ends us a second later.
      process.on("SIGINT", () => {
        interrupt.abort();
        // A review that is under way would keep the process alive.
        setTimeout(() => process.stdout.write("", () => process.exit()), PRINT_MS).unref();
      });
    },
  };
}
