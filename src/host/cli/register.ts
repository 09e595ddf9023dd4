import type { Config } from "../../config/schema.ts";
import { CLI_COMMAND } from "../../identity.ts";
import type { Eraser } from "../../ledger/forget.ts";
import type { Api } from "../sdk.ts";
import { timeZoneOf } from "../time-zone.ts";

/** `openclaw fractal …`. Its code is loaded only when the command is run. */
export function registerCli(api: Api, config: Config, erasers: Eraser[]): void {
  api.registerCli(
    async ({ program }) => {
      const { addCommands } = await import("./commands.ts");
      const { addCheckCommand } = await import("./check.ts");
      const { addAuditCommand } = await import("./audit.ts");
      const { addSetupCommand } = await import("./setup.ts");
      const root = program.command(CLI_COMMAND.name).description(CLI_COMMAND.description);
      addSetupCommand(root);
      addCommands(root, config, erasers);
      addCheckCommand(root, config, () => timeZoneOf(api.config));
      addAuditCommand(root, config);
    },
    { descriptors: [CLI_COMMAND] },
  );
}
