import type { OpenClawPluginServiceContext } from "openclaw/plugin-sdk/plugin-entry";
import type { Config } from "../../config/schema.ts";
import { type Logger, messageOf } from "../../errors.ts";
import { isUnproven, type Row, standingIn } from "../../ledger/row.ts";
import { isCutShort } from "../../ledger/traits.ts";
import type { Pipeline } from "../../pipeline/pipeline.ts";
import { Notifier } from "../../surfaces/notify/notifier.ts";
import { dataDir } from "../sdk.ts";
import type { Send } from "./channels.ts";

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

/** Undefined if notifications are off. */
export function createNotifier(
  send: Send,
  config: Config,
  log: Logger,
  { ledger, corrector }: Pipeline,
) {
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
    ledger: () => ledger.failFast,
    canCorrect: (row, finding) => corrector.misled.readersOf(row.parentRunId, [finding]).length > 0,
    target: JSON.stringify([channel, route.to, route.accountId, route.threadId]),
    now: Date.now,
    log,
    send: (text, rich) => send(route, text, rich),
  });
}
