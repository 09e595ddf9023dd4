import { verifyActionClaims } from "../../checks/on-disk.ts";
import type { Config } from "../../config/schema.ts";
import { messageOf } from "../../errors.ts";
import { erased } from "../../ledger/erase.ts";
import { appendRowSync } from "../../ledger/files.ts";
import { Ledger } from "../../ledger/ledger.ts";
import type { Capture } from "../../pipeline/capture.ts";
import { buildRow, keepRecord, outcomeWithoutContent, skipped } from "../../pipeline/rows.ts";
import { Spool } from "../../pipeline/spool.ts";
import { hub } from "../hub.ts";
import { isSandboxed } from "../lane/confinement.ts";
import { type Api, loggerOf } from "../sdk.ts";

/** After this long with no new attempt, the row is written although the process is still running. */
const QUIET_MS = 3 * 60_000;

const pendingWrites = new Set<() => void>();
const writeAll = () => pendingWrites.forEach((write) => write());

/**
 * Records a turn in a process with no service, such as `openclaw agent --local`. Nothing here can
 * tell whether the host will retry, so the row waits until the process exits or goes quiet. A later
 * attempt, or a service that starts after all, takes the capture out of the inbox first.
 */
export async function recordWithoutGateway(
  api: Api,
  config: Config,
  capture: Capture,
  dir: string,
): Promise<void> {
  const { body, runId } = capture;
  const spool = new Spool(dir);
  const wasSpooled = spool.has(runId);
  const ledger = new Ledger(dir);
  const visibleDir = isSandboxed(api.runtime, capture) ? undefined : capture.workspaceDir;
  const checked =
    body.type === "content" ? await verifyActionClaims(body.actionClaims, visibleDir) : [];
  const outcome = body.type === "content" ? skipped("no-gateway") : outcomeWithoutContent(body);
  const row = await ledger.withRecurrences(buildRow(capture, outcome, checked, Date.now()));
  const isStored = await ledger.hasRecent(runId);
  const log = loggerOf(api);

  const write = () => {
    pendingWrites.delete(write);
    if (pendingWrites.size === 0) process.off("exit", writeAll);
    if (hub.inbox.get(runId) !== capture) return;
    try {
      // A gateway that started meanwhile may have taken the turn from the spool.
      const isTaken = wasSpooled && !spool.has(runId);
      if (!isStored && !isTaken) {
        // `forget`, run meanwhile in another process, can reach only the spool.
        const isForgotten = spool.isForgotten(runId);
        appendRowSync(dir, isForgotten ? erased(row) : row, Date.now());
        if (!isForgotten) keepRecord(row, capture, { dir, config, log });
      }
      hub.inbox.delete(runId);
      spool.remove(runId);
    } catch (error) {
      log.warn(`The row for run ${runId} waits for the next gateway: ${messageOf(error)}`);
    }
  };
  if (pendingWrites.size === 0) process.on("exit", writeAll);
  pendingWrites.add(write);
  setTimeout(write, QUIET_MS).unref();
}
