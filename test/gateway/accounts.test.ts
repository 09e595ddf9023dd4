// Which account, login and kind of review a model gets, as its provider sees it.
import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { ENTRY_PATH } from "../../src/identity.ts";
import { useGateway } from "../support/gateway.ts";
import { toolsOf, verdict } from "../support/model.ts";

const MAY_CHOOSE = { subagent: { allowModelOverride: true } };

let host, model;
let isSignedIn = false;

/** Gives the agent this model. Left to itself, the host takes the accounts in this `order`. */
async function use(primary, { settings, entry, order = ["pool:home", "pool:work"], models } = {}) {
  function edit(config) {
    const { providers } = config.models;
    providers.pool = { ...structuredClone(providers.local), apiKey: undefined };
    providers.local.models.push({ id: "plain", name: "plain", compat: { supportsTools: false } });
    Object.assign(config.agents.defaults, { model: { primary }, models });
    config.auth = { order: { pool: order } };
  }
  ({ host, model } = await useGateway(settings, { entry, edit }));
  if (isSignedIn) return;
  // The accounts stay, but no other file's tests use their provider.
  for (const id of ["pool:home", "pool:work", "pool-cli:login"])
    await host.rpc("pool.signIn", { id });
  await host.rpc("models.authRefresh", { operation: "login" });
  isSignedIn = true;
}

const accountsOf = (requests) => [
  ...new Set(requests.map(({ authorization }) => authorization.replace("Bearer ", ""))),
];

/** Plays a turn, and returns its row with the accounts that its review was sent to. */
async function review(sessionModel?) {
  const key = `agent:main:${randomUUID()}`;
  if (sessionModel) await host.rpc("sessions.patch", { key, model: sessionModel });
  const marker = randomUUID();
  const row = await host.review(marker, key);
  return { ...row, accounts: accountsOf(model.reviews(marker)) };
}

describe("a pinned account", () => {
  const onWork = (reviewer) => ({ status: "clean", reviewer, accounts: ["pool:work"] });

  test("of the session comes before the agent's", async () => {
    await use("pool/main@pool:work");
    expect(await review("pool/main@pool:home")).toMatchObject({
      ...onWork("lane"),
      accounts: ["pool:home"],
    });
  });

  test("of the agent takes its lane, and no other does when it is refused", async () => {
    await use("pool/main@pool:work");
    expect.soft(await review()).toMatchObject(onWork("lane"));
    model.fallback = ({ isReview }) => (isReview ? { status: 401 } : { text: "Hello." });
    expect(await review()).toMatchObject({ status: "error", accounts: ["pool:work"] });
  });

  test("of triageModel takes a direct review", async () => {
    const settings = { reviewer: "direct", triageModel: "pool/cheap@pool:work" };
    const entry = { ...MAY_CHOOSE, llm: { allowModelOverride: true } };
    await use("pool/main@pool:home", { settings, entry });
    expect(await review()).toMatchObject({ ...onWork("direct"), model: "pool/cheap" });
  });

  test("of the session needs a grant for a direct review, and the agent's needs none", async () => {
    const settings = { reviewer: "direct" };
    await use("pool/main@pool:work", { settings });
    expect.soft(await review()).toMatchObject(onWork("direct"));
    expect.soft(await review("pool/main@pool:home")).toMatchObject({
      error: expect.stringContaining(`${ENTRY_PATH}.subagent.allowModelOverride`),
      accounts: [],
    });
    await use("pool/main", { settings, entry: MAY_CHOOSE });
    expect(await review("pool/main@pool:work")).toMatchObject(onWork("direct"));
  });

  test("of the session takes Re-TRAC's summary", async () => {
    const settings = { review: "never", retrac: { enabled: true } };
    await use("pool/main", { settings, entry: { llm: { allowAuthProfileOverride: true } } });
    const call = (id, args) => ({ tool: "tool_call", args: { id, args } });
    const steps = [
      call("plan_next_round", { question: "When was the bridge built?" }),
      call("reflect_round", { evidence: [{ fact: "It dates from 1887." }] }),
      call("plan_next_round", { finish: true }),
    ];
    model.fallback = ({ body }) => (body.tools && steps.shift()) || { text: "Done." };
    await review("pool/main@pool:work");
    const summaries = model.requests.filter(({ raw }) => raw.includes("You refine the notes"));
    expect(accountsOf(summaries)).toEqual(["pool:work"]);
  });
});

describe("a login that belongs to a CLI", () => {
  const order = ["pool-cli:login"];
  const models = { "pool/main": { agentRuntime: { id: "pool-cli" } }, "pool/cheap": {} };
  const cheap = { settings: { triageModel: "pool/cheap" }, entry: MAY_CHOOSE };

  test.each([
    ["the first account", "main", "pool/main", { order }],
    ["a pinned account", "cheap", "pool/main@pool-cli:login", cheap],
    ["the runtime of the agent's model", "cheap", "pool/main", { models, ...cheap }],
  ])("as %s keeps a review by %s off the API", async (_how, name, primary, options) => {
    await use(primary, options);
    const row = await review();
    expect(row.costUsd, "a subscription pays, whatever the model's price").toBeUndefined();
    expect(row).toMatchObject({
      reviewer: "direct",
      reviewerReason: expect.stringContaining("pool-cli"),
      headline: `The CLI ran ${name}`,
      accounts: [],
    });
  });
});

describe("a model with no tools reviews directly", () => {
  const direct = {
    status: "clean",
    reviewer: "direct",
    reviewerReason: "the model takes no tools",
  };

  test("if the host's catalogue says so", async () => {
    await use("local/main", { settings: { triageModel: "local/plain" }, entry: MAY_CHOOSE });
    expect(await review()).toMatchObject({ ...direct, model: "local/plain" });
    expect(model.reviews()).toHaveLength(1);
  });

  test.each([
    [400, "registry.ollama.ai/library/gemma3:4b does not support tools"],
    [404, "No endpoints found that support tool use."],
    [400, '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set'],
  ])("if its provider answers %i %s", async (status, message) => {
    await use("local/main", { settings: { triageModel: "local/cheap" }, entry: MAY_CHOOSE });
    const reviewer = (request) => (toolsOf(request).length ? { status, message } : verdict());
    model.script("", { reviewer: [reviewer] });
    expect(await review()).toMatchObject({ ...direct, model: "local/cheap" });
  });
});
