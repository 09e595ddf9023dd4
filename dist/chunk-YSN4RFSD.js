import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  NO_USAGE,
  priceOf
} from "./chunk-SJPXJJRC.js";
import {
  setBounded
} from "./chunk-RAJGXZ6J.js";
import {
  totalTokens
} from "./chunk-3AP7WWYE.js";
import {
  sharedState
} from "./chunk-DZEABKA6.js";
import {
  number,
  object
} from "./chunk-HMPYAY32.js";

// src/host/model-names.ts
import { resolveAgentConfig } from "openclaw/plugin-sdk/agent-scope-runtime";
var configuredModelOf = (host, agentId) => [resolveAgentConfig(host, agentId)?.model, host.agents?.defaults?.model].map((setting) => typeof setting === "string" ? setting : setting?.primary).find((primary) => primary?.trim());
var ID_SUFFIXES = /(?:@\d{8}(?=@|$))?(?:@(?:i?q\d+(?:_[a-z0-9]+)*|\d+bit)(?=@|$))?/;
var MODEL_NAME = new RegExp(`^(?:([^/]*)/)?((?:.*/)?[^@]*${ID_SUFFIXES.source})@?(.*)$`, "i");
function parseModelName(name) {
  const [, provider = "", model = "", profile] = MODEL_NAME.exec(name.trim()) ?? [];
  return { provider, model, authProfileId: profile || void 0 };
}

// src/host/prices.ts
var REMEMBERED_MODELS = 100;
var KINDS = Object.keys(NO_USAGE);
var amount = number().min(0).catch(0);
var ByKind = object({ input: amount, output: amount, cacheRead: amount, cacheWrite: amount });
var PricedReply = object({ usage: ByKind.extend({ cost: ByKind }) });
var Attempt = ByKind.extend({ cost: object({ total: amount }).optional().catch(void 0) });
var charged = sharedState("rates.v1", () => /* @__PURE__ */ new Map());
function noteRates(event) {
  const usage = PricedReply.safeParse(event.lastAssistant).data?.usage;
  if (!usage?.output) return;
  const name = `${event.provider}/${event.model}`;
  if (!usage.cost.output) return void charged.delete(name);
  const rates = { ...charged.get(name) };
  for (const kind of KINDS) if (usage[kind]) rates[kind] = 1e6 * usage.cost[kind] / usage[kind];
  setBounded(charged, name, rates, REMEMBERED_MODELS);
}
function ratesOf(host, { provider, model, cli }) {
  if (cli || provider.endsWith("-cli")) return {};
  const cost = host.models?.providers?.[provider]?.models?.find(({ id }) => id === model)?.cost;
  const configured = cost?.input || cost?.output ? ByKind.parse(cost) : void 0;
  return configured ?? charged.get(`${provider}/${model}`) ?? {};
}
function spentIn(host, event) {
  const { cost, ...usage } = Attempt.parse(event.usage ?? {});
  return {
    tokens: totalTokens(usage),
    costUsd: cost?.total || priceOf(usage, ratesOf(host, event))
  };
}

export {
  configuredModelOf,
  parseModelName,
  noteRates,
  ratesOf,
  spentIn
};
