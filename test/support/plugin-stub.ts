import { vi } from "vitest";
import plugin from "../../index.ts";

/** The plugin, registered with a host that only takes note. How a real one calls it is tested on a gateway. */
export function registerPlugin(settings, hostConfig = {}) {
  const hooks = [];
  const factories = [];
  const commands = [];
  const services = [];
  const middlewares = [];
  const logger = { info: vi.fn(), warn: vi.fn(), error: vi.fn() };
  const complete = vi.fn();
  const known = {
    logger,
    pluginConfig: { enabled: true, ...settings },
    registrationMode: "full",
    on: (name, handler) => hooks.push({ name, handler }),
    registerTool: (factory) => factories.push(factory),
    registerCommand: (command) => commands.push(command),
    registerService: (service) => services.push(service),
    registerAgentToolResultMiddleware: (handler) => middlewares.push(handler),
    session: { controls: { registerControlUiDescriptor() {} } },
    runtime: {
      agent: {
        session: { getSessionEntry: () => ({}) },
        normalizeThinkingLevel() {},
        resolveAgentDir() {},
      },
      modelConfig: { resolveDefaultModelForAgent: () => ({ provider: "local", model: "main" }) },
      modelAuth: {
        resolveProviderIdForAuth: (provider) => provider,
        ensureAuthProfileStore: () => ({ profiles: {} }),
        resolveAuthProfileOrder: () => [],
      },
      llm: { complete },
      config: { current: () => hostConfig },
    },
  };
  plugin.register(new Proxy(known, { get: (api, name) => api[name] ?? (() => {}) }));
  const toolsOf = (caller) => factories.flatMap((factory) => factory(caller) ?? []);
  return {
    logger,
    /** The host's call to a model. */
    complete,
    services,
    middlewares,
    toolsOf,
    /** A module's handler, since the modules register after the core. */
    lastHook: (name) => hooks.findLast((hook) => hook.name === name).handler,
    runTool: (caller, name, params = {}) =>
      toolsOf(caller)
        .find((tool) => tool.name === name)
        .execute("id", params),
    command: async (name, context) =>
      (await commands.find((command) => command.name === name).handler(context)).text,
  };
}
