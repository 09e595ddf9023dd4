import type { Config } from "../../config/schema.ts";
import { type Api, loggerOf } from "../../host/sdk.ts";
import { TICK_JOB } from "./cadence.ts";
import { registerGate } from "./hooks.ts";
import { registerTools } from "./tools.ts";

export function registerProactivity(api: Api, config: Config): void {
  const { proactivity } = config;
  registerGate(api, config);
  registerTools(api, config);

  api.registerCommand({
    name: "proactivity",
    description: "Goals, the audit, and the actions that wait for approval",
    acceptsArgs: true,
    requiredScopes: ["operator.admin"],
    async handler(request) {
      const { runCommand } = await import("./command.ts");
      return { text: await runCommand(proactivity, request) };
    },
  });

  api.on("cron_changed", async ({ action, job }) => {
    if (action !== "finished" || job?.name !== TICK_JOB) return;
    void (await import("./service.ts")).tidyTickJobs(loggerOf(api));
  });

  let stop: (() => void) | undefined;
  api.registerService({
    id: "fractal-proactivity",
    async start(context) {
      const { startService } = await import("./service.ts");
      stop = startService(proactivity, context, loggerOf(api));
    },
    stop: () => stop?.(),
  });
}
