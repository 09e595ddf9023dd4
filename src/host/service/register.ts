import type { Config } from "../../config/schema.ts";
import type { Api } from "../sdk.ts";
import type { Modules } from "./modules.ts";

/** The service reviews turns and writes their rows. With the plugin off it only clears up. */
export function registerService(api: Api, config: Config, modules: Modules): void {
  let stop: (() => Promise<void>) | undefined;
  api.registerService({
    id: "fractal-reflection",
    // A change to the channel may replace its plugin, and only a restarted service finds the new one.
    reload: config.notify && {
      configPrefixes: ["channels", "plugins.entries"].map(
        (key) => `${key}.${config.notify?.channel}`,
      ),
    },
    async start(context) {
      const { startService } = await import("./start.ts");
      stop = startService(api, config, context, modules);
    },
    stop: () => stop?.(),
  });
}
