import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  messageOf
} from "./chunk-AHUGCJHV.js";

// src/companions/proactivity/host-send.ts
import { sendDurableMessageBatch } from "openclaw/plugin-sdk/channel-outbound";
async function hostSend(cfg, { text, mediaUrls, ...target }) {
  const result = await sendDurableMessageBatch({ cfg, ...target, payloads: [{ text, mediaUrls }] });
  if (result.status === "sent") return;
  throw new Error(result.status === "suppressed" ? result.reason : messageOf(result.error));
}

export {
  hostSend
};
