import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  audit
} from "./chunk-NKLHNAXG.js";
import {
  Forecaster
} from "./chunk-H3LO6SKF.js";
import {
  openHistory
} from "./chunk-5DPBHDPX.js";
import {
  triage_prompt_default
} from "./chunk-NXUS7B7J.js";
import {
  readRules
} from "./chunk-FMREFXXI.js";
import {
  configuredModelOf,
  noteRates,
  parseModelName,
  ratesOf
} from "./chunk-YSN4RFSD.js";
import {
  policyOf,
  spawnerOf
} from "./chunk-VUSCWHI5.js";
import {
  isRecord
} from "./chunk-UGT5FAYN.js";
import {
  redact
} from "./chunk-7R66K4WE.js";

// src/host/cli/forecast.ts
import { getRuntimeConfig } from "openclaw/plugin-sdk/runtime-config-snapshot";
var notingRates = (history) => ({
  ...history,
  load(...args) {
    const events = history.load(...args);
    for (const { message } of events.filter(isRecord)) {
      if (!isRecord(message) || message.role !== "assistant") continue;
      const { provider, model } = message;
      noteRates({ provider: String(provider), model: String(model), lastAssistant: message });
    }
    return events;
  }
});
function reviewersOf(host) {
  return {
    prompt: triage_prompt_default,
    modelFor({ triageModel }, { audited: { agentId, agentModel = "unknown" } }) {
      const own = configuredModelOf(host, agentId);
      const isPlain = own?.includes("/") && !agentModel.includes("-cli/");
      return triageModel ?? (isPlain ? own : agentModel);
    },
    async rulesFor(policy, { whose, audited }) {
      const sdk = policy.rulesFrom[0] ? await import("openclaw/plugin-sdk/health") : void 0;
      const dir = sdk?.resolveAgentWorkspaceDir(host, spawnerOf(whose) ?? audited.agentId);
      return (await readRules(policy, dir, redact)).text;
    },
    ratesOf: (name) => ratesOf(host, parseModelName(name))
  };
}
async function forecastFor(config, { triageModel = config.triageModel } = {}) {
  const host = getRuntimeConfig();
  const forecaster = new Forecaster({ ...config, triageModel }, reviewersOf(host), Date.now());
  await audit(notingRates(openHistory(host, config)), {
    redact,
    since: forecaster.since,
    disabledFor: (whose) => policyOf(config, whose).disabledChecks,
    onTurn: (past) => forecaster.add(past)
  });
  return forecaster.result();
}

export {
  notingRates,
  reviewersOf,
  forecastFor
};
