// Whether a finding is news to the recipient.
import type { Dismissal, Dismissals } from "../../ledger/dismissals.ts";
import type { Ledger } from "../../ledger/ledger.ts";
import { type Finding, type Row, standingIn } from "../../ledger/row.ts";
import { fingerprintOf, isByCheck, repeatKey } from "../../ledger/same-finding.ts";
import { ownerOf } from "../../sessions.ts";
import { sha256 } from "../../storage/files.ts";

/** A finding that has stayed away this long is news again. */
export const FOLD_MS = 7 * 24 * 3_600_000;
/** A job's fault is news again this long after its message: under a day, as a daily run may end early. */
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

/** Rows of version 0.1.0 name their cron job only at the start of the ask. */
function withJob(row: Row): Row {
  const [, id, name = "", ask] =
    (!row.job && /^\[cron:(\S+) ([^\]]*)\] ([^]*)/.exec(row.ask ?? "")) || [];
  return id ? { ...row, job: { id, name }, ask } : row;
}

/** The key of the finding with this fingerprint, if the row is there and still has its words. */
function keyIn(row: Row | undefined, fingerprint: string): string | undefined {
  const finding = row && standingIn(row).find((each) => fingerprintOf(each) === fingerprint);
  return finding && repeatKey(withJob(row), finding);
}

/**
 * Checks have been reworded, and what one found alone may now be a doubt that the reviewer confirms. So an
 * old finding is also known by its check, its quote and its ask.
 */
function isReworded(old: Row, findingId: string, row: Row, finding: Finding): boolean {
  const { check, quote, support } = old.findings.find(({ id }) => id === findingId) ?? {};
  const isSameFault =
    (!support || !isByCheck(finding)) &&
    check === finding.check &&
    [finding.quote, finding.said].includes(quote);
  const upgraded = withJob(old);
  return (
    isSameFault &&
    upgraded.ask === row.ask &&
    repeatKey(upgraded, finding) === repeatKey(row, finding)
  );
}

/** The rows of older dismissals. An entry goes when the file of dismissals is read again. */
const dismissedRows = new WeakMap<Dismissal, Row | undefined>();

/**
 * The dismissals of this finding and of its repeats. An older line has only a fingerprint, so its row
 * is asked whose fault it was. If that row is gone, the line covers every finding with those words.
 */
export async function dismissalsOf(row: Row, finding: Finding, all: Dismissals, ledger: Ledger) {
  const [key, fingerprint] = [repeatKey(row, finding), fingerprintOf(finding)];
  async function covers(dismissal: Dismissal): Promise<boolean> {
    const { repeat, as } = dismissal;
    if (repeat === key) return true;
    const hasSameWords = !repeat && dismissal.fingerprint === fingerprint;
    const mayBeReworded = !!finding.check && as === "wrong" && !(repeat && isByCheck(finding));
    if (!hasSameWords && !mayBeReworded) return false;
    if (!dismissedRows.has(dismissal)) {
      await ledger.byRunId(dismissal.runId).then(
        (found) => dismissedRows.set(dismissal, found),
        () => {},
      );
    }
    const old = dismissedRows.get(dismissal);
    if (hasSameWords && (keyIn(old, fingerprint) ?? key) === key) return true;
    return mayBeReworded && old !== undefined && isReworded(old, dismissal.findingId, row, finding);
  }
  const found: Dismissal[] = [];
  for (const dismissal of all.values()) if (await covers(dismissal)) found.push(dismissal);
  return found;
}

/**
 * Older releases remembered a finding by its fingerprint or its `repeatKey`, and so sent only the first
 * of several that shared it. This moves such an entry to that first one, or to this one if no row tells.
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

/** The recipient was told of it recently, and nobody has called it handled since. */
export const isFolded = (row: Row, at: number | undefined, dismissals: Dismissal[], now: number) =>
  at !== undefined &&
  now - at < (isUnattended(row) ? REMIND_MS : FOLD_MS) &&
  !dismissals.some(({ as, ts }) => as === "handled" && Date.parse(ts) > at);
