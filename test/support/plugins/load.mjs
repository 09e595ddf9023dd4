/** For the benchmarks: adds many jobs as a plugin would, and tells the processor time that the gateway has used on all its threads. */
export default {
  id: "load",
  register(api) {
    api.registerService({
      id: "load",
      // The host runs a method in another copy of the plugin than its service.
      start: ({ getCron }) => void (globalThis.loadCron = getCron),
    });
    api.registerGatewayMethod("load.addJobs", async ({ params, respond }) => {
      const ids = [];
      for (const job of params.jobs) ids.push((await globalThis.loadCron().add(job)).id);
      respond(true, { ids });
    });
    api.registerGatewayMethod("load.cpu", ({ respond }) => {
      const { user, system } = process.cpuUsage();
      respond(true, { ms: (user + system) / 1000 });
    });
  },
};
