import { expect, test, vi } from "vitest";
import plugin from "../../index.ts";

/** Registers the plugin with a host that only takes note, and returns the hooks that it asked for. */
function hooksWith(pluginConfig) {
  const on = vi.fn();
  const known = {
    on,
    pluginConfig,
    registrationMode: "full",
    session: { controls: { registerControlUiDescriptor() {} } },
  };
  plugin.register(new Proxy(known, { get: (api, name) => api[name] ?? (() => {}) }));
  return on.mock.calls.map(([name]) => name);
}

test("with the master switch off no hook is registered, even for a module that is on", () => {
  const modules = {
    sidecar: { enabled: true },
    proactivity: { enabled: true },
    retrac: { enabled: true },
  };
  expect(hooksWith({ enabled: false, ...modules })).toEqual([]);
  expect(hooksWith({ enabled: true })).toContain("agent_end");
  expect(hooksWith({ enabled: true, ...modules })).toContain("message_sending");
});

/** The host stops streaming replies, or holds them back, once one of these is registered. */
const holdsReplies = (name) => /finalize|sending/.test(name);

test.each([
  [[], []],
  [["note", "follow-up"], []],
  [["warn"], ["reply_payload_sending", "message_sending"]],
  [["revise"], ["before_agent_finalize"]],
])("with correct set to %j, replies wait only for the hooks %j", (correct, hooks) => {
  expect(hooksWith({ enabled: true, correct }).filter(holdsReplies)).toEqual(hooks);
});
