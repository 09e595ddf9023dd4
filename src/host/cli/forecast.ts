// The forecast's view of the host: which model reviews, with what rules, and at what price.
import { getRuntimeConfig } from "openclaw/plugin-sdk/runtime-config-snapshot";
import TRIAGE_PROMPT from "../../../triage-prompt.md";
import { policyOf, spawnerOf } from "../../config/policy.ts";
import type { Config } from "../../config/schema.ts";
import { readRules } from "../../review/rules.ts";
import { audit } from "../../surfaces/audit/audit.ts";
import { type Forecast, Forecaster, type Reviewers } from "../../surfaces/audit/forecast.ts";
import type { History } from "../../surfaces/audit/history.ts";
import { isRecord } from "../../json.ts";
import { configuredModelOf, parseModelName } from "../model-names.ts";
import { noteRates, ratesOf } from "../prices.ts";
import { redact } from "../redact.ts";
import type { HostConfig } from "../sdk.ts";
import { openHistory } from "./history.ts";

export type { Forecast };

/** The same history, which notes what the host charged for each reply as it is read. */
export const notingRates = (history: History): History => ({
  ...history,
  load(...args) {
    const events = history.load(...args);
    for (const { message } of events.filter(isRecord)) {
      if (!isRecord(message) || message.role !== "assistant") continue;
      const { provider, model } = message;
      noteRates({ provider: String(provider), model: String(model), lastAssistant: message });
    }
    return events;
  },
});

export function reviewersOf(host: HostConfig): Reviewers {
  return {
    prompt: TRIAGE_PROMPT,
    modelFor({ triageModel }, { audited: { agentId, agentModel = "unknown" } }) {
      const own = configuredModelOf(host, agentId);
      // Only a gateway can resolve an alias, the host's default or a CLI login. The turn shows what came of them.
      const isPlain = own?.includes("/") && !agentModel.includes("-cli/");
      return triageModel ?? (isPlain ? own! : agentModel);
    },
    async rulesFor(policy, { whose, audited }) {
      // That module is slow to load, and only files of rules need it.
      const sdk = policy.rulesFrom[0] ? await import("openclaw/plugin-sdk/health") : undefined;
      const dir = sdk?.resolveAgentWorkspaceDir(host, spawnerOf(whose) ?? audited.agentId);
      return (await readRules(policy, dir, redact)).text;
    },
    ratesOf: (name) => ratesOf(host, parseModelName(name)),
  };
}

/** A month's reviews under this config, or undefined with no recent history. It needs no gateway. */
export async function forecastFor(
  config: Config,
  { triageModel = config.triageModel }: { triageModel?: string } = {},
): Promise<Forecast | undefined> {
  const host = getRuntimeConfig();
  const forecaster = new Forecaster({ ...config, triageModel }, reviewersOf(host), Date.now());
  await audit(notingRates(openHistory(host, config)), {
    redact,
    since: forecaster.since,
    disabledFor: (whose) => policyOf(config, whose).disabledChecks,
    onTurn: (past) => forecaster.add(past),
  });
  return forecaster.result();
}
