import { setTimeout as sleep } from "node:timers/promises";
import type { Config } from "../../config/schema.ts";
import { Cases } from "../../correct/cases.ts";
import type { Corrector } from "../../correct/corrector.ts";
import { type Logger, messageOf } from "../../errors.ts";
import { removeRowsBefore } from "../../ledger/erase.ts";
import { emptied } from "../../pipeline/capture.ts";
import type { Pipeline } from "../../pipeline/pipeline.ts";
import { isSelected } from "../../sessions.ts";
import type { Eraser, Stores } from "../../surfaces/forget.ts";
import { hub } from "../hub.ts";
import { dataDir } from "../sdk.ts";

const HOUR_MS = 3_600_000;

/** Everything that `forget` must reach in a running gateway, where some of it is also in memory. */
export function storesOf(
  pipeline: Pipeline,
  corrector: Corrector | undefined,
  erasers: Eraser[],
  log: Logger,
): Stores {
  const { dir } = pipeline.ledger;
  return {
    dir,
    async waiting(selection, isDryRun) {
      for (const [runId, capture] of isDryRun ? [] : hub.inbox) {
        if (isSelected(selection, capture)) hub.inbox.set(runId, emptied(capture, "forgotten"));
      }
      return { waiting: await pipeline.forget(selection, isDryRun) };
    },
    others: [
      async (...args) => ({
        corrections: (corrector ?? new Cases(dir, Date.now, log)).forget(...args),
      }),
      ...erasers,
    ],
  };
}

/** Removes old rows now and every hour, until the signal. It never rejects. */
export async function keepRetention(
  { enabled, retentionDays }: Config,
  signal: AbortSignal,
  log: Logger,
) {
  if (!enabled || retentionDays === undefined) return;
  while (!signal.aborted) {
    try {
      const removed = await removeRowsBefore(dataDir(), Date.now() - retentionDays * 24 * HOUR_MS);
      if (removed > 0) log.info(`Removed ${removed} row(s) older than retentionDays.`);
    } catch (error) {
      log.warn(`Could not remove old rows: ${messageOf(error)}`);
    }
    await sleep(HOUR_MS, undefined, { signal, ref: false }).catch(() => {});
  }
}
