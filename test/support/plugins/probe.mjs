/** Tells the tests two things about the gateway's process that no RPC of the host does. */
export default {
  id: "probe",
  register(api) {
    // The host itself leaves this signal alone.
    api.registerGatewayMethod("probe.listeners", ({ respond }) =>
      respond(true, { count: process.listenerCount("SIGVTALRM") }),
    );
    api.registerGatewayMethod("probe.reload", ({ respond, context }) =>
      respond(true, { isSettled: context.isConfigReloadSettled() }),
    );
  },
};
