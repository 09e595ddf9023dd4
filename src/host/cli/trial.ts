import { listAgentIds } from "openclaw/plugin-sdk/agent-scope-runtime";
import { getRuntimeConfig } from "openclaw/plugin-sdk/runtime-config-snapshot";
import type { Config } from "../../config/schema.ts";
import { Ledger } from "../../ledger/ledger.ts";
import { ownCases, shippedCases } from "../../surfaces/trial/cases.ts";
import type { Command } from "../../surfaces/cli/commands.ts";
import { badOption } from "../../surfaces/cli/options.ts";
import { trial } from "../../surfaces/trial/command.ts";
import { whyBadModel } from "../grants.ts";
import { dataDir } from "../sdk.ts";
import { spenderOf, type SpendingOptions } from "./spending.ts";

export const trialCommand =
  (options: SpendingOptions & { model?: string[] }, config: Config): Command =>
  async (context) => {
    const { model: models = [] } = options;
    const bad = models.find((triageModel) => whyBadModel({ triageModel }));
    if (bad !== undefined) throw badOption("--model", bad, "a provider, a slash and a model");
    // Another machine's findings are not here.
    const own = context.local ? await ownCases(new Ledger(dataDir()), config.exclude) : [];
    return trial({
      models,
      agentId: listAgentIds(getRuntimeConfig())[0] ?? "main",
      cases: [...shippedCases(), ...own],
      spender: spenderOf(options),
    })(context);
  };
