import { expect, test } from "vitest";
import { chooseRoute } from "../../src/host/lane/account.ts";
import { parseModelName } from "../../src/host/model-names.ts";
import { isToolsRefusal } from "../../src/host/lane/failure.ts";

test.each([
  ["a/m", "a", "m", undefined],
  ["a/m@a:work", "a", "m", "a:work"],
  ["a/m@a:me@example.com", "a", "m", "a:me@example.com"],
  ["alias@a:work", "", "alias", "a:work"],
  ["a/m@20260101", "a", "m@20260101", undefined],
  ["a/m@20260101@a:work", "a", "m@20260101", "a:work"],
  ["a/org/m@Q4_K_M", "a", "org/m@Q4_K_M", undefined],
  ["a/m@4bit@a:work", "a", "m@4bit", "a:work"],
  ["a/@cf/org/m", "a", "@cf/org/m", undefined],
  ["a/m@q4-team", "a", "m", "q4-team"],
])("the model name %s is split as the host splits it", (name, provider, model, authProfileId) => {
  expect(parseModelName(name)).toEqual({ provider, model, authProfileId });
});

/** The account for `name`, when the agent's model is `a/main@a:agent` and its session has `entry`. */
function accountFor(name, entry) {
  const agents = {
    defaults: { model: "a/main@a:default" },
    entries: { main: { model: { primary: "a/main@a:agent" } } },
  };
  const profiles = { "a:mine": { provider: "a" }, "b:mine": { provider: "b" } };
  const runtime = {
    config: { current: () => ({ agents }) },
    modelConfig: { resolveDefaultModelForAgent: () => ({ provider: "a", model: "main" }) },
    modelAuth: {
      resolveProviderIdForAuth: (id) => id,
      resolveAuthProfileOrder: () => [],
      ensureAuthProfileStore: () => ({ profiles }),
    },
    agent: {
      resolveAgentDir: () => "",
      session: { getSessionEntry: () => entry },
    },
  };
  return chooseRoute(runtime, { agentId: "main", sessionKey: "agent:main:x" }, name).authProfileId;
}

const pin = (id, source = "user") => ({
  authProfileOverride: id,
  authProfileOverrideSource: source,
});

test.each([
  ["a session that is gone", undefined, undefined, "a:agent"],
  ["a person's own account", undefined, pin("a:mine", "user-link"), "a:mine"],
  ["an account that the host chose", undefined, pin("a:mine", "auto"), "a:agent"],
  ["a session pinned at another provider", undefined, pin("b:mine"), "a:agent"],
  ["a pinned account that was removed", undefined, pin("a:removed"), "a:removed"],
  ["a model with its own pin", "a/cheap@a:reviews", pin("a:mine"), "a:reviews"],
  ["a model of another provider", "b/cheap", pin("a:mine"), undefined],
  ["a model of the session's provider", "b/cheap", pin("b:mine"), "b:mine"],
])("the account for %s", (_case, name, entry, expected) => {
  expect(accountFor(name, entry)).toBe(expected);
});

test.each([
  ["This model doesn't support tool use.", true],
  ["deepseek-reasoner does not support Function Calling", true],
  ["Function calling is not enabled for models/gemma-3-27b-it", true],
  ["`tool calling` is not supported with this model", true],
  ["Unsupported parameter: 'tools'", true],
  ["Unrecognized request argument supplied: tools", true],
  ["401 Incorrect API key", false],
  ["This model does not support images", false],
  ["The reviewer gave no verdict in 6 model calls (tool rounds and retries)", false],
  [undefined, false],
])("whether %s refuses tools: %s", (error, expected) => {
  expect(isToolsRefusal(error)).toBe(expected);
});
