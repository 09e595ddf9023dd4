import { sendDurableMessageBatch } from "openclaw/plugin-sdk/channel-outbound";
import type { PluginCommandContext } from "openclaw/plugin-sdk/plugin-entry";
import type { ProactivityConfig } from "../../config/proactivity.ts";
import { messageOf } from "../../errors.ts";
import { statePath } from "../state-path.ts";
import { answer } from "./approvals.ts";
import { type HeldMessage, Store } from "./store.ts";

export function runCommand(
  config: ProactivityConfig,
  request: PluginCommandContext,
): Promise<string> {
  async function send({ text, mediaUrls, ...target }: HeldMessage) {
    const payloads = [{ text, mediaUrls }];
    const result = await sendDurableMessageBatch({ cfg: request.config, ...target, payloads });
    if (result.status === "sent") return;
    const cause = result.status === "suppressed" ? result.reason : messageOf(result.error);
    throw new Error(`Approved, but not sent: ${cause}`);
  }
  const store = new Store(statePath(config.dbPath));
  const assertOwner = request.assertOwnerCurrent;
  return answer({ store, now: Date.now, send, assertOwner }, request.args ?? "");
}
