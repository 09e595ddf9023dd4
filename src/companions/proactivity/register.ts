import type { Config } from "../../config/schema.ts";
import { type Api, loggerOf } from "../../host/sdk.ts";
import { TICK_JOB } from "./cadence.ts";
import { registerGate } from "./hooks.ts";
import { state } from "./state.ts";
import { registerTools } from "./tools.ts";

export const proactivityProblems = () => state.problems?.() ?? [];

export function registerProactivity(api: Api, config: Config): void {
  const { proactivity } = config;
  registerGate(api, config);
  registerTools(api, config);

  api.registerCommand({
    name: "proactivity",
    description: "Goals, the audit, and the actions that are held",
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

  let stop: (() => Promise<void>) | undefined;
  api.registerService({
    id: "fractal-proactivity",
    // A change to a channel may replace its plugin, and only a restarted service finds the new one.
    reload: { configPrefixes: ["channels", "plugins.entries"] },
    async start(context) {
      const { startService } = await import("./service.ts");
      stop = startService(api, config, context);
    },
    stop: () => stop?.(),
  });
}
