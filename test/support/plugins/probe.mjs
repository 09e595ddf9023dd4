/** The ids of the plugins that the host would now refuse to reload, read as it reads them itself. */
function heldPlugins() {
  const { activeRegistry } = globalThis[Symbol.for("openclaw.pluginRegistryState")];
  const { records } = globalThis[Symbol.for("openclaw.pluginInstanceState")];
  return activeRegistry.plugins
    .filter((plugin) => records.get(plugin)?.instance?.retainedWork.size)
    .map(({ id }) => id);
}

/** Tells the tests things about the gateway's process that no RPC of the host does. */
export default {
  id: "probe",
  register(api) {
    // The host itself leaves this signal alone.
    api.registerGatewayMethod("probe.listeners", ({ respond }) =>
      respond(true, { count: process.listenerCount("SIGVTALRM") }),
    );
    api.registerGatewayMethod("probe.reload", ({ respond, context }) =>
      respond(true, { isSettled: context.isConfigReloadSettled(), held: heldPlugins() }),
    );
  },
};
