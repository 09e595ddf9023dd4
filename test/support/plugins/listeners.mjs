/** Tells how many listeners the gateway's process has for a signal that the host itself leaves alone. */
export default {
  id: "listeners",
  register(api) {
    api.registerGatewayMethod("listeners.count", ({ respond }) =>
      respond(true, { count: process.listenerCount("SIGVTALRM") }),
    );
  },
};
