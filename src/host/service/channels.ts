import { AsyncLocalStorage } from "node:async_hooks";
import { resolveCommandAuthorization } from "openclaw/plugin-sdk/command-auth-native";
import type { Config } from "../../config/schema.ts";
import type { Channels, Route } from "../../correct/turn.ts";
import { inertSentence } from "../../surfaces/chat/text.ts";
import type { WithButtons } from "../../surfaces/notify/message.ts";
import { idOf } from "../../surfaces/setup/chats.ts";
import { currentHostConfig, inOwnScope, type Runtime } from "../sdk.ts";

/** `rich` stands in for the text where the channel has buttons. */
export type Send = (
  ...args: [...Parameters<Channels["send"]>, rich?: WithButtons]
) => Promise<boolean>;

function payloadOf(text: string, rich?: WithButtons) {
  if (!rich) return { text };
  const buttons = rich.buttons.map(({ label, command }) => ({
    label,
    action: { type: "command" as const, command },
  }));
  const blocks = [
    { type: "text" as const, text: rich.text },
    { type: "buttons" as const, buttons },
  ];
  return { text, presentation: { blocks }, presentationTextMode: "fallback" as const };
}

/**
 * Create it in the async scope in which the host starts the service. The host looks channels up
 * there, and an older scope may hold retired ones.
 */
export function createChannels(runtime: Runtime, config: Config): Channels & { send: Send } {
  // No session is named, so the host copies the message into no conversation and starts no turn.
  const deliver: Send = async (route, text, rich) => {
    const { sendDurableMessageBatch } = await import("openclaw/plugin-sdk/channel-outbound");
    const cfg = currentHostConfig(runtime);
    const payloads = [payloadOf(text, rich)];
    const result = await sendDurableMessageBatch({ cfg, ...route, payloads });
    if (result.status === "failed" || result.status === "partial_failed") throw result.error;
    return result.status === "sent";
  };

  /** A direct chat with one whom the host takes for an owner, or the chat that gets all findings anyway. */
  function isOwners({ channel, to, accountId }: Route): boolean {
    if (!channel || !to) return false;
    const person = idOf({ channel, to });
    const { notify } = config;
    const isWholeChat = notify?.channel === channel && notify.threadId === undefined;
    if (isWholeChat && idOf(notify) === person) return true;
    const ctx = { Provider: channel, SenderId: person, AccountId: accountId };
    const cfg = currentHostConfig(runtime);
    return resolveCommandAuthorization({ ctx, cfg, commandAuthorized: false }).senderIsOwner;
  }

  return {
    // A row may be written during an RPC, whose async scope closes before the message is sent.
    send: AsyncLocalStorage.bind<Send>((...args) => inOwnScope(() => deliver(...args))),
    isOwners: AsyncLocalStorage.bind(isOwners),
    inert: inertSentence,
  };
}
