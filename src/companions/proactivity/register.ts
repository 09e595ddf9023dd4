import type { Config } from "../../config/schema.ts";
import { type Api, loggerOf } from "../../host/sdk.ts";
import { registerGate } from "./hooks.ts";
import { registerTools } from "./tools.ts";

export function registerProactivity(api: Api, config: Config): void {
  const { proactivity } = config;
  registerGate(api, config);
  registerTools(api, proactivity);

  api.registerCommand({
    name: "proactivity",
    description: "List, approve or deny the actions that a dry run holds",
    acceptsArgs: true,
    requiredScopes: ["operator.admin"],
    async handler(request) {
      const { runCommand } = await import("./command.ts");
      return { text: await runCommand(proactivity, request) };
    },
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
