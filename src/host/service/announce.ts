import { AsyncLocalStorage } from "node:async_hooks";
import type { OpenClawPluginServiceContext } from "openclaw/plugin-sdk/plugin-entry";
import type { Config } from "../../config/schema.ts";
import { type Logger, messageOf } from "../../errors.ts";
import type { Ledger } from "../../ledger/ledger.ts";
import { isUnproven, type Row, standingIn } from "../../ledger/row.ts";
import { isCutShort } from "../../ledger/traits.ts";
import { Notifier } from "../../surfaces/notify/notifier.ts";
import type { Route } from "../correct/route.ts";
import { currentHostConfig, dataDir, inOwnScope, type Runtime } from "../sdk.ts";

/** Broadcast as `plugin.<id>.row`. It holds no text of the turn; clients ask for the row. */
export function emitRow(context: OpenClawPluginServiceContext, row: Row, log: Logger): void {
  const { parentRunId: runId, sessionKey, status, ts } = row;
  const payload = {
    runId,
    sessionKey,
    status,
    ts,
    findings: standingIn(row).length,
    ...(isUnproven(row) && { unproven: true }),
    ...(isCutShort(row) && { ending: row.ending }),
  };
  try {
    context.gatewayEvents?.emit("row", payload, { scope: "operator.read" });
  } catch (error) {
    log.info(`No event was sent for run ${runId}: ${messageOf(error)}`);
  }
}

/** Resolves to false if a hook, such as the proactivity gate, held the message back. */
export type Send = (
  route: Route & { channel: string; to: string },
  text: string,
) => Promise<boolean>;

/**
 * Create it in the async scope in which the host starts the service. The host looks channels up
 * there, and an older scope may hold retired ones.
 */
export function createSender(runtime: Runtime): Send {
  // No session is named, so the host copies the message into no conversation and starts no turn.
  const deliver: Send = async (route, text) => {
    const { sendDurableMessageBatch } = await import("openclaw/plugin-sdk/channel-outbound");
    const cfg = currentHostConfig(runtime);
    const result = await sendDurableMessageBatch({ cfg, ...route, payloads: [{ text }] });
    if (result.status === "failed" || result.status === "partial_failed") throw result.error;
    return result.status === "sent";
  };
  // A row may be written during an RPC, whose async scope closes before the message is sent.
  return AsyncLocalStorage.bind<Send>((route, text) => inOwnScope(() => deliver(route, text)));
}

/** Undefined if notifications are off. */
export function createNotifier(send: Send, config: Config, log: Logger, ledger: () => Ledger) {
  if (!config.enabled || !config.notify) return undefined;
  const { channel, to, accountId, threadId, ...settings } = config.notify;
  const route = {
    channel,
    to: to.toString(),
    accountId: accountId?.toString(),
    threadId: threadId?.toString(),
  };
  return new Notifier({
    ...settings,
    dir: dataDir(),
    ledger,
    target: JSON.stringify([channel, route.to, route.accountId, route.threadId]),
    now: Date.now,
    log,
    send: (text) => send(route, text),
  });
}
