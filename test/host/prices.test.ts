import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { explainFailure } from "../../src/host/lane/failure.ts";
import { completeDirectly } from "../../src/host/lane/direct.ts";
import { noteRates, ratesOf, spentIn } from "../../src/host/prices.ts";
import { priceOf, spentOn } from "../../src/review/price.ts";
import { NO_USAGE } from "../../src/review/reviewer.ts";
import { openPipeline } from "../support/pipeline.ts";
import { verdict } from "../support/model.ts";
import { tempDir } from "../support/temp-dir.ts";

const RATES = { input: 3, output: 15, cacheRead: 0.3, cacheWrite: 3.75 };
const USAGE = { input: 1_000, output: 100, cacheRead: 10_000, cacheWrite: 2_000 };
const COST = 0.003 + 0.0015 + 0.003 + 0.0075;
const hostWith = (model, cost) => ({
  models: { providers: { p: { models: [{ id: model, cost }] } } },
});
const newModel = () => ({ provider: "p", model: randomUUID() });

test("cached tokens are priced at their own rate", () => {
  const it = newModel();
  expect(priceOf(USAGE, ratesOf(hostWith(it.model, RATES), it))).toBeCloseTo(COST, 9);
});

test.each([
  ["is not in the config", undefined, {}],
  ["has the zeros that the host fills in", NO_USAGE, {}],
  ["is reached through a subscription's CLI", RATES, { cli: "claude-cli" }],
])("a model that %s has no price", (_, cost, route) => {
  const it = { ...newModel(), ...route };
  expect(priceOf(USAGE, ratesOf(hostWith(it.model, cost), it))).toBeUndefined();
});

test("a model of the host's own catalogue is priced by what the host charged for it", () => {
  const it = newModel();
  const reply = (usage, cost) => noteRates({ ...it, lastAssistant: { usage: { ...usage, cost } } });
  reply({ input: 2_000, output: 10 }, { input: 0.006, output: 0.00015 });
  expect(priceOf({ ...NO_USAGE, input: 1_000, output: 100 }, ratesOf({}, it))).toBeCloseTo(
    0.0045,
    9,
  );
  expect(priceOf(USAGE, ratesOf({}, it)), "no cached token was charged yet").toBeUndefined();
  reply(USAGE, { input: 0.003, output: 0.0015, cacheRead: 0.003, cacheWrite: 0.0075 });
  reply(NO_USAGE, NO_USAGE);
  for (const lastAssistant of [undefined, "text", { usage: null }])
    noteRates({ ...it, lastAssistant });
  expect(priceOf(USAGE, ratesOf({}, it))).toBeCloseTo(COST, 9);
  expect(ratesOf({}, newModel())).toEqual({});
  reply(USAGE, NO_USAGE);
  expect(ratesOf({}, it), "the host no longer charges for it").toEqual({});
});

test("a correcting pass costs what the host says, or else what the rates do", () => {
  const it = newModel();
  const host = hostWith(it.model, RATES);
  const spent = (usage) => spentIn(host, { ...it, usage });
  expect(spent({ ...USAGE, cost: { total: 0.5 } })).toEqual({ tokens: 13_100, costUsd: 0.5 });
  expect(spent({ ...USAGE, cost: { total: 0 } }).costUsd).toBeCloseTo(COST, 9);
  expect(spent(undefined)).toEqual({ tokens: 0 });
});

test("a review's row has the host's cost, or ours, which is an estimate if its tokens are", async () => {
  async function play(result) {
    const reviewer = async () => ({ reviewer: "direct", reply: verdict().text, ...result });
    const { play, pipeline } = openPipeline(tempDir(), { reviewer });
    const row = await play("run");
    expect([row.rates, pipeline.spending.status().today.costUsd]).toEqual([
      undefined,
      row.costUsd ?? 0,
    ]);
    return row;
  }
  expect((await play({ usage: USAGE, costUsd: 0.5, rates: RATES })).costUsd).toBe(0.5);
  const priced = await play({ usage: USAGE, rates: RATES });
  expect([priced.costUsd, priced.usageEstimated]).toEqual([expect.closeTo(COST, 9), undefined]);
  const { usage, costUsd, usageEstimated } = await play({ rates: RATES });
  expect([costUsd, usageEstimated]).toEqual([
    expect.closeTo((3 * usage.input + 15 * usage.output) / 1e6, 9),
    true,
  ]);
  expect(await play({ usage: USAGE, costUsd: 0 })).not.toHaveProperty("costUsd");
});

test.each([
  ["lane", "The provider answered 429: slow down"],
  ["lane", "The provider answered 503: try later"],
  ["direct", "The review failed: 401 Incorrect API key"],
])("a %s review that the provider refuses costs nothing: %s", async (kind, error) => {
  const reviewer = async () => ({ reviewer: kind, error, rates: RATES });
  const { play, pipeline } = openPipeline(tempDir(), { reviewer });
  const { usage, costUsd, usageEstimated } = await play("run");
  expect([usage, costUsd, usageEstimated]).toEqual([NO_USAGE, undefined, undefined]);
  expect(pipeline.spending.status().today).toMatchObject({ tokens: 0, costUsd: 0 });
});

test("what a failed call used before a refusal, or may have used before a timeout, is paid for", () => {
  const refused = { error: "The provider answered 429: slow down", usage: USAGE, rates: RATES };
  expect(spentOn(refused, "").costUsd).toBeCloseTo(COST, 9);
  const late = { error: "The review timed out after 500 s", rates: RATES };
  expect(spentOn(late, "four".repeat(1_000))).toMatchObject({ costUsd: 0.003, isEstimate: true });
});

test.each([
  ["a:key", 0.0045],
  ["a-cli:login", undefined],
])("a direct call on the account %s, which the host prices alike, costs %s", async (id, cost) => {
  const host = { ...hostWith("main", RATES), auth: { order: { p: [id] } } };
  const usage = { inputTokens: 1_000, outputTokens: 100, costUsd: 0.0045 };
  const runtime = {
    config: { current: () => host },
    modelConfig: { resolveDefaultModelForAgent: () => ({ provider: "p", model: "main" }) },
    modelAuth: {
      resolveProviderIdForAuth: (provider) => provider,
      ensureAuthProfileStore: () => ({ profiles: { [id]: { provider: id.split(":")[0] } } }),
    },
    agent: {
      resolveAgentDir: () => "",
      normalizeThinkingLevel: () => undefined,
      session: { getSessionEntry: () => undefined },
    },
    llm: { complete: async () => ({ text: "", provider: "p", model: "main", usage }) },
  };
  const completion = { agentId: "main", sessionKey: "agent:main:x", timeoutSeconds: 1 };
  const call = await completeDirectly(runtime, completion, undefined, explainFailure);
  const { tokens, costUsd } = spentOn(call, "");
  expect([tokens, costUsd]).toEqual([1_100, cost]);
});
