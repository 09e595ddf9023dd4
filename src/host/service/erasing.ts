import type { Config } from "../../config/schema.ts";
import { type Logger, messageOf } from "../../errors.ts";
import { pruneVerdicts } from "../../ledger/audit-verdicts.ts";
import { removeRowsBefore } from "../../ledger/erase.ts";
import { EVIDENCE_DAYS, pruneEvidence } from "../../ledger/evidence.ts";
import { Rebuilding } from "../../ledger/index/client.ts";
import { coreErasers } from "../../pipeline/erasers.ts";
import type { Pipeline } from "../../pipeline/pipeline.ts";
import type { Eraser, Stores } from "../../ledger/forget.ts";
import { DAY_MS, HOUR_MS } from "../../time.ts";
import type { Watch } from "../../watch/watch.ts";
import { inbox } from "../inbox.ts";
import { dataDir } from "../sdk.ts";
import { listHostSessions } from "../session-list.ts";

/** Everything that `forget` must reach in a running gateway, where some of it is also in memory. */
export function storesOf(pipeline: Pipeline, { promises }: Watch, erasers: Eraser[]): Stores {
  return {
    dir: pipeline.ledger.dir,
    async waiting(selection, isDryRun) {
      if (!isDryRun) inbox.forget(selection);
      return { waiting: await pipeline.forget(selection, isDryRun) };
    },
    others: [
      ...coreErasers(pipeline.ledger.dir, () => [
        pipeline.corrector.cases,
        pipeline.corrector.misled,
        promises.store,
      ]),
      ...erasers,
    ],
    listHost: listHostSessions,
  };
}

/** Removes old evidence, audit verdicts and rows, and returns how long to wait until the next time. It never rejects. */
export async function removeExpired({ enabled, retentionDays }: Config, log: Logger) {
  const daysAgo = (days: number) => Date.now() - days * DAY_MS;
  try {
    const days = (enabled && retentionDays) || Infinity;
    await pruneEvidence(dataDir(), daysAgo(Math.min(days, EVIDENCE_DAYS)));
    if (days < Infinity) await pruneVerdicts(dataDir(), daysAgo(days));
    const removed = days < Infinity ? await removeRowsBefore(dataDir(), daysAgo(days)) : 0;
    if (removed > 0) log.info(`Removed ${removed} row(s) older than retentionDays.`);
  } catch (error) {
    if (error instanceof Rebuilding) return HOUR_MS / 60;
    log.warn(`Could not remove what is too old to keep: ${messageOf(error)}`);
  }
  return HOUR_MS;
}
