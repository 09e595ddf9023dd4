import { type Capture, whoseIs } from "../../capture/capture.ts";
import { Spool } from "../../capture/spool.ts";
import { policyOf } from "../../config/policy.ts";
import type { Config } from "../../config/schema.ts";
import { messageOf } from "../../errors.ts";
import { Ledger } from "../../ledger/ledger.ts";
import { RowWriter } from "../../pipeline/row-writer.ts";
import { entryOf, outcomeWithoutContent, rowOf, skipped } from "../../pipeline/rows.ts";
import type { Arrival } from "../../pipeline/turns.ts";
import { inbox } from "../inbox.ts";
import { isSandboxed } from "../lane/confinement.ts";
import { type Api, loggerOf } from "../sdk.ts";

/** After this long with no new attempt, the row is written although the process is still running. */
const QUIET_MS = 3 * 60_000;

const pendingWrites = new Set<() => void>();
const writeAll = () => pendingWrites.forEach((write) => write());

/**
 * Says when a turn's row is written in a process with no service, such as `openclaw agent --local`.
 * Nothing here can tell whether the host will retry, so the row waits until the process exits or goes quiet.
 */
export async function recordWithoutGateway(
  api: Api,
  config: Config,
  arrival: Arrival,
  dir: string,
): Promise<void> {
  const { capture } = arrival;
  const { body, runId } = capture;
  const [log, now, spool] = [loggerOf(api), Date.now, new Spool(dir)];
  const wasSpooled = spool.has(runId);
  const seesFilesOf = (it: Capture) => !isSandboxed(api.runtime, it);
  const outcome = body.type === "content" ? skipped("no-gateway") : outcomeWithoutContent(body);
  const row = await rowOf(capture, outcome, { seesFilesOf, log, now });
  const writer = new RowWriter({ ledger: new Ledger(dir), spool, now, log });
  const commit = await writer.prepare(
    entryOf(row, { capture, policy: policyOf(config, whoseIs(capture)) }),
  );

  const write = () => {
    pendingWrites.delete(write);
    if (pendingWrites.size === 0) process.off("exit", writeAll);
    try {
      // A gateway that started meanwhile may have taken the turn from the spool.
      if (inbox.take(arrival) && (spool.has(runId) || !wasSpooled)) commit();
    } catch (error) {
      log.warn(`The row for run ${runId} waits for the next gateway: ${messageOf(error)}`);
    }
  };
  if (pendingWrites.size === 0) process.on("exit", writeAll);
  pendingWrites.add(write);
  setTimeout(write, QUIET_MS).unref();
}
