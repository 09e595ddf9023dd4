import { buildAgentMainSessionKey } from "openclaw/plugin-sdk/routing";
import { deliveryContextFromSession } from "openclaw/plugin-sdk/session-store-runtime";
import type { Capture } from "../../capture/capture.ts";
import { canReach, type Chat, names, type Route } from "../../correct/turn.ts";
import { currentHostConfig, type Runtime } from "../sdk.ts";

export interface JobRoute {
  sessionKey?: string;
  delivery?: Route & { mode?: string };
}

/**
 * The full address of the chat in which a turn's reply was read. A session remembers only its latest
 * chat, which may by now be someone else's, so an address counts only if it names the run's own.
 */
export function routeOf(
  runtime: Runtime,
  { agentId = "main", sessionKey, trigger, body }: Capture,
  chat: Chat,
  job?: JobRoute,
) {
  const isByTool = body.type === "content" && body.repliedBy === "tool";
  if (trigger === "cron" && job?.delivery?.mode !== "announce" && !isByTool) return undefined;
  // For a job that runs in a group's session, the host names that group wherever the report goes.
  const { mode, ...announced } = job?.delivery ?? {};
  if (mode === "announce" && announced.channel !== "last" && canReach(announced) && !isByTool) {
    const { channel, to, accountId, threadId } = announced;
    return { channel, to, accountId, threadId };
  }
  const { session, agents } = currentHostConfig(runtime);
  const heartbeat = { ...agents?.defaults?.heartbeat, ...agents?.entries?.[agentId]?.heartbeat };
  const main = buildAgentMainSessionKey({ agentId, mainKey: session?.mainKey });
  const latest = (key: string) =>
    deliveryContextFromSession(runtime.agent.session.getSessionEntry({ agentId, sessionKey: key }));
  const known: (Route | undefined)[] = [
    job?.delivery,
    trigger === "heartbeat" ? { ...heartbeat, channel: heartbeat.target } : undefined,
    latest(job?.sessionKey ?? sessionKey),
    trigger === "user" ? undefined : latest(main),
  ];
  for (const { channel: named = "last", to, accountId, threadId } of known.filter((it) => !!it)) {
    const channel = named === "last" ? chat.channel : named;
    if (!to || !channel || channel !== chat.channel) continue;
    if (names(to, chat.channelId) || names(to, chat.senderId)) {
      return { channel, to, accountId, threadId };
    }
  }
  return undefined;
}
