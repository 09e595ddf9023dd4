/** Answers with the processor time that the gateway has used, on all its threads. */
export default {
  id: "cpu",
  register(api) {
    api.registerGatewayMethod("cpu.used", ({ respond }) => {
      const { user, system } = process.cpuUsage();
      respond(true, { ms: (user + system) / 1000 });
    });
  },
};
