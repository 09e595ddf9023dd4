// Whether a finding is news to the recipient.
import type { Dismissal } from "../../ledger/dismissals.ts";
import type { Ledger } from "../../ledger/ledger.ts";
import { type Finding, type Row, standingIn } from "../../ledger/row.ts";
import { fingerprintOf, repeatKey, withJob } from "../../ledger/same-finding.ts";
import { ownerOf } from "../../sessions.ts";
import { sha256 } from "../../storage/files.ts";

/** A finding notifies again once it has not been seen for this long. */
export const FOLD_MS = 7 * 24 * 3_600_000;
/** A job's repeated fault notifies again after this long. Under a day, so that a daily job reminds daily. */
const REMIND_MS = 22 * 3_600_000;

const spawningJob = ({ spawnedBy = [] }: Row): string | undefined =>
  spawnedBy.find((key) => /^agent:[^:]+:cron:/.test(key));

/** Nobody watches a cron job, its subagents or a heartbeat, so nobody else will see their faults. */
export const isUnattended = (row: Row): boolean =>
  row.trigger === "cron" ||
  row.trigger === "heartbeat" ||
  row.job !== undefined ||
  spawningJob(row) !== undefined;

/** What a finding shares with its repeats: its `repeatKey`, and the people who were misled. */
export function toldKey(row: Row, finding: Finding): string {
  const conversation = row.job?.id ?? ownerOf(spawningJob(row) ?? row.sessionKey);
  const people = sha256(JSON.stringify([conversation, row.audience])).slice(0, 16);
  return `${repeatKey(row, finding)}:${people}`;
}

/**
 * Converts an entry of `told` that is stored under a fingerprint or a `repeatKey` to a `toldKey`. Of
 * the findings that share the old key only the first was sent, so the entry goes to that one, or to
 * this one if the ledger has no such row.
 */
export async function rekey(told: Map<string, number>, row: Row, finding: Finding, ledger: Ledger) {
  for (const oldKeyOf of [(_: Row, each: Finding) => fingerprintOf(each), repeatKey]) {
    const oldKey = oldKeyOf(row, finding);
    const seenAt = told.get(oldKey);
    if (seenAt === undefined) continue;
    let key = toldKey(row, finding);
    const filter = { kind: finding.kind, since: seenAt - FOLD_MS, until: seenAt };
    for (const older of await Array.fromAsync(ledger.rows(filter), withJob).catch(() => [])) {
      const same = standingIn(older).find((each) => oldKeyOf(older, each) === oldKey);
      if (same) key = toldKey(older, same);
    }
    told.delete(oldKey);
    if (!told.has(key)) told.set(key, seenAt);
  }
}

/**
 * Whether to leave a repeat unsent: the recipient was told at `at`, recently, and it has not been
 * dismissed as handled since.
 */
export const isFolded = (row: Row, at: number | undefined, dismissals: Dismissal[], now: number) =>
  at !== undefined &&
  now - at < (isUnattended(row) ? REMIND_MS : FOLD_MS) &&
  !dismissals.some(({ as, ts }) => as === "handled" && Date.parse(ts) > at);
