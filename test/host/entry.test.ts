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

test.each([
  ["warn", ["reply_payload_sending"]],
  ["note", ["before_prompt_build"]],
  ["revise", ["before_agent_finalize", "model_call_started", "llm_output"]],
  ["follow-up", ["llm_output", "cron_changed"]],
])("%s adds only its own hooks, and unset there are none that change a reply", (way, added) => {
  const unset = hooksWith({ enabled: true });
  expect(unset.filter((name) => /finalize|sending|cron/.test(name))).toEqual([]);
  expect(hooksWith({ enabled: true, correct: [way] })).toEqual([...unset, ...added]);
});
