import { randomUUID } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { dispatchInboundDirectDm } from "openclaw/plugin-sdk/channel-inbound";

const channel = "two-way";

function deliver({ to, text, mediaUrl, threadId }, buttons) {
  if (text?.includes("undeliverable")) throw new Error("the line is down");
  const line = JSON.stringify({ to, text, mediaUrl, buttons, threadId: threadId ?? undefined });
  fs.appendFileSync(path.join(os.homedir(), "two-way.log"), `${line}\n`);
  return { channel, messageId: randomUUID() };
}

/** A chat channel with no network: `two-way.receive` plays a user, alone or in a group, and sends go to a file. */
export default {
  id: channel,
  register(api) {
    api.registerChannel({
      plugin: {
        id: channel,
        meta: { id: channel, label: channel, selectionLabel: channel, docsPath: "/", blurb: "" },
        capabilities: { chatTypes: ["direct", "group"], media: true },
        config: {
          listAccountIds: () => ["default"],
          resolveAccount: () => ({ accountId: "default", enabled: true, configured: true }),
          isConfigured: () => true,
        },
        messaging: { targetResolver: { looksLikeId: () => true } },
        outbound: {
          deliveryMode: "direct",
          sendText: async (message) => deliver(message),
          sendMedia: async (message) => deliver(message),
          // Only a chat whose name ends in `-with-buttons` has them.
          presentationCapabilities: { supported: true, buttons: true },
          renderPresentation({ payload, presentation: { blocks }, ctx }) {
            const [{ text }, { buttons }] = blocks;
            return ctx.to.endsWith("-with-buttons")
              ? { ...payload, text, channelData: { buttons } }
              : null;
          },
          sendPayload: async ({ to, payload }) =>
            deliver({ to, ...payload }, payload.channelData?.buttons),
        },
      },
    });
    api.registerGatewayMethod("two-way.receive", async ({ params, respond }) => {
      const { from, text, group, extra } = params;
      const onError = (error) => api.logger.error(`two-way: ${error}`);
      await dispatchInboundDirectDm({
        cfg: api.runtime.config.current(),
        channel,
        channelLabel: channel,
        accountId: "default",
        peer: group ? { kind: "group", id: group } : { kind: "direct", id: from },
        extraContext: group && {
          ChatType: "group",
          WasMentioned: true,
          OriginatingTo: group,
          ...extra,
        },
        senderId: from,
        senderAddress: from,
        recipientAddress: from,
        conversationLabel: from,
        rawBody: text,
        messageId: randomUUID(),
        commandAuthorized: true,
        channelIngress: "unsupported",
        deliver: async (payload) =>
          void deliver({
            to: extra?.OriginatingTo ?? group ?? from,
            threadId: extra?.MessageThreadId,
            ...payload,
          }),
        onRecordError: onError,
        onDispatchError: onError,
      });
      respond(true, {});
    });
  },
};
