import { CLI_COMMAND } from "../../identity.ts";
import { runChatCommand } from "../../surfaces/chat/command.ts";
import { limitService } from "../../surfaces/service.ts";
import { runningService } from "./running.ts";
import type { Api } from "../sdk.ts";
import { commandSeesAll, ownSession } from "./caller.ts";

export function registerChatCommand(api: Api): void {
  api.registerCommand({
    name: CLI_COMMAND.name,
    description:
      "Review status, findings, jobs and a turn's story; suspend, resume, dismiss or correct",
    acceptsArgs: true,
    // With a scope named, the host admits only gateway clients that hold it and a channel's owner.
    requiredScopes: ["operator.write"],
    async handler(request) {
      // The host lists no sessions to a command, but it has let the sender into this one.
      const seesAll = commandSeesAll(api.runtime, request.gatewayClientScopes);
      const visible = seesAll ? undefined : ownSession(api.runtime, request.sessionKey);
      const service = runningService().then((running) => limitService(running, visible));
      const isOwner =
        request.gatewayClientScopes?.includes("operator.admin") ?? request.senderIsOwner;
      return { text: await runChatCommand(service, { ...request, isOwner }) };
    },
  });
}
