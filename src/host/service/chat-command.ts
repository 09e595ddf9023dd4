import type { PluginCommandContext } from "openclaw/plugin-sdk/plugin-entry";
import { names } from "../../correct/turn.ts";
import { CLI_COMMAND } from "../../identity.ts";
import { isGroup } from "../../sessions.ts";
import { runChatCommand } from "../../surfaces/chat/command.ts";
import { limitService } from "../../surfaces/service.ts";
import { runningService } from "./running.ts";
import type { Api, Runtime } from "../sdk.ts";
import { commandSeesAll, ownSession } from "./caller.ts";

/** Whether only the sender will read the reply. The host does not tell a command, so in doubt the answer is no. */
export function isPrivateChat(runtime: Runtime, request: PluginCommandContext): boolean {
  const { sessionKey = "", gatewayClientScopes, from, senderId, config } = request;
  if (isGroup(sessionKey)) return false;
  const isOnePersons = sessionKey.includes(":direct:");
  // A reply in web chat stays in the session, for all who may open that.
  if (gatewayClientScopes) return !isOnePersons && commandSeesAll(runtime, []);
  if (isOnePersons) return true;
  // Any other session, such as the main one, may serve groups too. In those, `from` is mostly the group.
  const routes = [config, ...(config.bindings ?? [])];
  const takesGroups = routes.some((it) => "session" in it && it.session?.groupScope === "main");
  return !takesGroups && names(from, senderId);
}

export function registerChatCommand(api: Api): void {
  api.registerCommand({
    name: CLI_COMMAND.name,
    description:
      "Review status, findings, inbox, jobs and a turn's story; suspend, resume, dismiss or correct",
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
      const isPrivate = isPrivateChat(api.runtime, request);
      return { text: await runChatCommand(service, { ...request, isOwner, isPrivate }) };
    },
  });
}
