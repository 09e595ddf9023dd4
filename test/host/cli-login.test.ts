import { expect, test } from "vitest";
import { chooseRoute } from "../../src/host/lane/account.ts";

test.each([
  ["the first account", "a/main", ["a-cli:login"], "a-cli"],
  ["a pinned account", "a/main@a-cli:login", ["a:key"], "a-cli"],
  ["a later account", "a/main", ["a:key", "a-cli:login"], undefined],
])("a CLI's login as %s routes the agent's model and another alike", (_, model, order, cli) => {
  const profiles = { "a:key": { provider: "a" }, "a-cli:login": { provider: "a-cli" } };
  const host = { agents: { defaults: { model } }, auth: { order: { a: order } } };
  const runtime = {
    config: { current: () => host },
    modelConfig: { resolveDefaultModelForAgent: () => ({ provider: "a", model: "main" }) },
    modelAuth: {
      resolveProviderIdForAuth: (id) => id.replace("-cli", ""),
      ensureAuthProfileStore: () => ({ profiles }),
    },
    agent: { resolveAgentDir: () => "", session: { getSessionEntry: () => undefined } },
  };
  const session = { agentId: "main", sessionKey: "agent:main:x" };
  const clis = [undefined, "a/cheap"].map((name) => chooseRoute(runtime, session, name).cli);
  expect(clis).toEqual([cli, cli]);
});
