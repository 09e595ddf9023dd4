import { listAgentIds } from "openclaw/plugin-sdk/agent-scope-runtime";
import { getRuntimeConfig } from "openclaw/plugin-sdk/runtime-config-snapshot";
import { isKeptFromModels, policyOf } from "../../config/policy.ts";
import type { Config } from "../../config/schema.ts";
import { Ledger } from "../../ledger/ledger.ts";
import type { Row } from "../../ledger/row.ts";
import { agentIn } from "../../ledger/same-finding.ts";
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
    const agentId = listAgentIds(getRuntimeConfig())[0] ?? "main";
    // With no model named, a turn would go to its own agent's or job's reviewer, which may be another.
    const hasSameReviewer = (row: Row) =>
      agentIn(row) === agentId &&
      policyOf(config, row).triageModel === policyOf(config, { agentId }).triageModel;
    const isWanted = (row: Row) =>
      !isKeptFromModels(config, row) && (models.length > 0 || hasSameReviewer(row));
    // Another machine's findings are not here.
    const own = context.local ? await ownCases(new Ledger(dataDir()), isWanted) : [];
    return trial({
      models,
      agentId,
      cases: [...shippedCases(), ...own],
      spender: spenderOf(options),
    })(context);
  };
