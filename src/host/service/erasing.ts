import { setTimeout as sleep } from "node:timers/promises";
import { reasonEraser } from "../../admission/kill-switch.ts";
import type { Config } from "../../config/schema.ts";
import { Cases } from "../../correct/cases.ts";
import type { Corrector } from "../../correct/corrector.ts";
import { type Logger, messageOf } from "../../errors.ts";
import { removeRowsBefore } from "../../ledger/erase.ts";
import { EVIDENCE_DAYS, pruneEvidence } from "../../ledger/evidence.ts";
import { Rebuilding } from "../../ledger/index/client.ts";
import { emptied } from "../../pipeline/capture.ts";
import type { Pipeline } from "../../pipeline/pipeline.ts";
import { isSelected } from "../../sessions.ts";
import type { Eraser, Stores } from "../../ledger/forget.ts";
import { hub } from "../hub.ts";
import { dataDir } from "../sdk.ts";
import { listHostSessions } from "../session-list.ts";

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
      reasonEraser(dir),
      async (...args) => ({
        corrections: (corrector ?? new Cases(dir, Date.now, log)).forget(...args),
      }),
      ...erasers,
    ],
    listHost: listHostSessions,
  };
}

/** Removes old notes, evidence and rows, now and every hour until the signal. It never rejects. */
export async function keepRetention(
  { enabled, retentionDays }: Config,
  signal: AbortSignal,
  log: Logger,
) {
  const daysAgo = (days: number) => Date.now() - days * 24 * HOUR_MS;
  while (!signal.aborted) {
    let pauseMs = HOUR_MS;
    try {
      // With corrections on, the corrector does this.
      if (!hub.corrections) new Cases(dataDir(), Date.now, log).sweep();
      const days = (enabled && retentionDays) || Infinity;
      await pruneEvidence(dataDir(), daysAgo(Math.min(days, EVIDENCE_DAYS)));
      const removed = days < Infinity ? await removeRowsBefore(dataDir(), daysAgo(days)) : 0;
      if (removed > 0) log.info(`Removed ${removed} row(s) older than retentionDays.`);
    } catch (error) {
      if (error instanceof Rebuilding) pauseMs = HOUR_MS / 60;
      else log.warn(`Could not remove what is too old to keep: ${messageOf(error)}`);
    }
    await sleep(pauseMs, undefined, { signal, ref: false }).catch(() => {});
  }
}
