import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  requestTo
} from "./chunk-I5ERMH5F.js";
import {
  ask,
  screenOfProcess
} from "./chunk-Y44AOEK2.js";
import {
  Failure
} from "./chunk-7V7JAKIV.js";
import {
  parseModelName,
  ratesOf
} from "./chunk-YSN4RFSD.js";
import {
  NO_USAGE,
  priceOf
} from "./chunk-SJPXJJRC.js";

// src/host/cli/spending.ts
import { addGatewayClientOptions } from "openclaw/plugin-sdk/gateway-runtime";
import { getRuntimeConfig } from "openclaw/plugin-sdk/runtime-config-snapshot";
var TIMEOUT_MS = 36e5;
var PRINT_MS = 500;
var addSpendingOptions = (command) => addGatewayClientOptions(
  command.option("--yes", "Do not ask before spending").option("--json", "Print JSON")
).setOptionValueWithSource("timeout", String(TIMEOUT_MS), "default");
function spenderOf(options) {
  const request = requestTo(options, getRuntimeConfig());
  const interrupt = new AbortController();
  return {
    interrupted: interrupt.signal,
    async review(params) {
      const outcome = await request("fractal.review", params, "operator.admin");
      const rates = ratesOf(getRuntimeConfig(), parseModelName(outcome.model ?? ""));
      return { ...outcome, costUsd: outcome.costUsd ?? priceOf(outcome.usage ?? NO_USAGE, rates) };
    },
    async confirm(statement) {
      const lines = screenOfProcess().prose(statement).join("\n");
      if (options.yes) process.stderr.write(`${lines}
`);
      else if (!process.stdin.isTTY)
        throw new Failure("usage", `${statement} To go ahead, add --yes.`);
      else if (!/^y(?:es)?$/i.test((await ask(`${lines}
Go ahead? [y/N] `)).trim()))
        throw new Failure("usage", "Nothing was spent.");
      process.on("SIGINT", () => {
        interrupt.abort();
        setTimeout(() => process.stdout.write("", () => process.exit()), PRINT_MS).unref();
      });
    }
  };
}

export {
  addSpendingOptions,
  spenderOf
};
