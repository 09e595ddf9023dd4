import { AsyncLocalStorage } from "node:async_hooks";
import type { Config } from "../../config/schema.ts";
import { hub } from "../hub.ts";
import type { Api } from "../sdk.ts";

/** The service reviews turns and writes their rows. With the plugin off it only clears up. */
export function registerService(api: Api, config: Config): void {
  let stop: (() => Promise<void>) | undefined;
  api.registerService({
    id: "fractal-reflection",
    async start(context) {
      // After a config reload the host starts us in an async scope that it soon closes, and model
      // calls from there fail. The scope of the gateway's own start stays open, so we keep using it.
      hub.inFirstScope ??= AsyncLocalStorage.snapshot();
      const { startService } = await import("./start.ts");
      stop = await hub.inFirstScope(() => startService(api, config, context));
    },
    stop: () => stop?.(),
  });
}
