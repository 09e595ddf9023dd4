import { CLI_COMMAND } from "../../identity.ts";
import { runChatCommand } from "../../surfaces/chat/command.ts";
import { runningService } from "../hub.ts";
import type { Api } from "../sdk.ts";

export function registerChatCommand(api: Api): void {
  api.registerCommand({
    name: CLI_COMMAND.name,
    description: "Review status and findings; suspend, resume or dismiss",
    acceptsArgs: true,
    // With a scope named, the host admits only gateway clients that hold it and a channel's owner.
    requiredScopes: ["operator.write"],
    handler: async (request) => ({ text: await runChatCommand(runningService(), request) }),
  });
}
