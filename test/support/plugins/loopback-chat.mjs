import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const id = "loopback-chat";

function record({ to, text, mediaUrl }) {
  const line = JSON.stringify({ to, text, mediaUrl });
  fs.appendFileSync(path.join(os.homedir(), "loopback-chat.jsonl"), `${line}\n`);
  return { channel: id, messageId: String(Math.random()) };
}

/** A channel whose outgoing messages land in a file. `loopback.receive` plays an incoming one. */
export default {
  id,
  register(api) {
    api.registerChannel({
      plugin: {
        id,
        meta: { id, label: id, selectionLabel: id, docsPath: "/", blurb: "For tests." },
        capabilities: { chatTypes: ["direct"], media: true },
        config: { listAccountIds: () => ["default"], resolveAccount: () => ({}) },
        // The gateway is not ready until the account runs.
        gateway: { startAccount: ({ abortSignal }) => once(abortSignal, "abort") },
        outbound: { deliveryMode: "direct", sendText: record, sendMedia: record },
      },
    });
    api.registerGatewayMethod("loopback.receive", async ({ params: { from, text }, respond }) => {
      const replies = [];
      const { reply } = api.runtime.channel;
      await reply.dispatchReplyWithBufferedBlockDispatcher({
        cfg: api.runtime.config.current(),
        ctx: reply.finalizeInboundContext({
          Body: text,
          CommandBody: text,
          CommandAuthorized: true,
          From: `${id}:${from}`,
          To: `${id}:bot`,
          SenderId: from,
          Provider: id,
          Surface: id,
          ChatType: "direct",
          SessionKey: `agent:main:${id}:direct:${from}`,
        }),
        dispatcherOptions: { deliver: async (payload) => void replies.push(payload.text) },
      });
      respond(true, { replies });
    });
  },
};
