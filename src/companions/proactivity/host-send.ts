import { sendDurableMessageBatch } from "openclaw/plugin-sdk/channel-outbound";
import { messageOf } from "../../errors.ts";
import type { HostConfig } from "../../host/sdk.ts";
import type { HeldMessage } from "./store.ts";

/** Hands a message to the host, whose queue owns any retries. Rejects if it did not go out. */
export async function hostSend(cfg: HostConfig, { text, mediaUrls, ...target }: HeldMessage) {
  const result = await sendDurableMessageBatch({ cfg, ...target, payloads: [{ text, mediaUrls }] });
  if (result.status === "sent") return;
  throw new Error(result.status === "suppressed" ? result.reason : messageOf(result.error));
}
