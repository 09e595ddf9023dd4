// The prices in the host's catalogue. Its SDK cannot look one up, so they come from two places: the
// owner's config, and what the host has just charged for a model's reply.
import * as z from "zod";
import { setBounded } from "../bounded-map.ts";
import { totalTokens, type Usage } from "../ledger/row.ts";
import type { Spent } from "../ledger/spend.ts";
import { priceOf } from "../review/price.ts";
import { NO_USAGE, type Rates } from "../review/reviewer.ts";
import { sharedState } from "../shared-state.ts";
import type { HostConfig } from "./sdk.ts";

const REMEMBERED_MODELS = 100;
const KINDS = Object.keys(NO_USAGE) as (keyof Usage)[];

const amount = z.number().min(0).catch(0);
const ByKind = z.object({ input: amount, output: amount, cacheRead: amount, cacheWrite: amount });
const PricedReply = z.object({ usage: ByKind.extend({ cost: ByKind }) });
/** The host sums an attempt's cost, tiers and all, though its type does not declare that. */
const Attempt = ByKind.extend({ cost: z.object({ total: amount }).optional().catch(undefined) });

interface Model {
  provider: string;
  model: string;
}

const charged = sharedState("rates.v1", () => new Map<string, Rates>());

/** For `llm_output`. Notes the rate of each kind of token that the model's last reply used. */
export function noteRates(event: Model & { lastAssistant?: unknown }): void {
  const usage = PricedReply.safeParse(event.lastAssistant).data?.usage;
  if (!usage?.output) return;
  const name = `${event.provider}/${event.model}`;
  if (!usage.cost.output) return void charged.delete(name);
  const rates = { ...charged.get(name) };
  for (const kind of KINDS) if (usage[kind]) rates[kind] = (1e6 * usage.cost[kind]) / usage[kind];
  setBounded(charged, name, rates, REMEMBERED_MODELS);
}

/** A call through a CLI backend is paid for by its login's subscription, and so has no price. */
export function ratesOf(
  host: HostConfig,
  { provider, model, cli }: Model & { cli?: string },
): Rates {
  if (cli || provider.endsWith("-cli")) return {};
  const cost = host.models?.providers?.[provider]?.models?.find(({ id }) => id === model)?.cost;
  // The host fills in zeros for a model that the owner has not priced.
  const configured = cost?.input || cost?.output ? ByKind.parse(cost) : undefined;
  return configured ?? charged.get(`${provider}/${model}`) ?? {};
}

/** What the attempt of an `llm_output` event used. */
export function spentIn(host: HostConfig, event: Model & { usage?: unknown }): Spent {
  const { cost, ...usage } = Attempt.parse(event.usage ?? {});
  return {
    tokens: totalTokens(usage),
    costUsd: cost?.total || priceOf(usage, ratesOf(host, event)),
  };
}
