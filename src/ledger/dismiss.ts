// Dismissing a finding, and which other findings that dismissal covers.
import { appendDismissal, type Dismissal, type Dismissals, readDismissals } from "./dismissals.ts";
import { findRow, NoMatch } from "./find.ts";
import type { Ledger } from "./ledger.ts";
import { type Finding, type Row, standingIn, type TypedIn } from "./row.ts";
import { fingerprintOf, isByCheck, repeatKey, withJob } from "./same-finding.ts";
import { openIn } from "./traits.ts";

interface DismissRequest {
  findingId: string;
  /** Null takes a dismissal back. */
  as: Dismissal["as"] | null;
  note?: string;
  typedIn?: TypedIn;
  byOwner?: boolean;
}

/**
 * Stores the dismissal. `was` in the result is how the finding was dismissed before, if it was.
 * Throws `NoMatch` if the id names no single finding.
 */
export async function dismiss(ledger: Ledger, request: DismissRequest, now: number) {
  const row = await findRow(ledger, request.findingId);
  const finding = row.findings.find(({ id }) => id === request.findingId);
  if (!finding) {
    const ids = row.findings.map(({ id }) => id).join(", ");
    throw new NoMatch(
      `${request.findingId} is a run, not a finding. Its findings: ${ids || "none"}.`,
    );
  }
  const record = { ts: new Date(now).toISOString(), runId: row.parentRunId, ...request };
  const keys = { fingerprint: fingerprintOf(finding), repeat: repeatKey(row, finding) };
  const was = (await readDismissals(ledger.dir)).get(finding.id)?.as;
  if (request.as || was) await appendDismissal(ledger.dir, { ...record, ...keys });
  const isOpen = openIn(row, () => request.as !== null).includes(finding);
  return { ...record, claim: finding.claim, was, isOpen };
}

/** Any dismissal settles its fault in its own run. Only `wrong` also settles that fault in other runs. */
export const appliesToRun = (dismissal: Dismissal, runId: string | undefined): boolean =>
  dismissal.as === "wrong" || dismissal.runId === runId;

/** Whether a dismissal covers a fault of this run, of which only the fingerprint and `faultKey` were kept. */
export function settles(
  dismissal: Dismissal,
  { fingerprint, key }: { fingerprint: string; key?: string },
  runId: string,
): boolean {
  if (!appliesToRun(dismissal, runId)) return false;
  return dismissal.runId !== runId && key && dismissal.repeat
    ? dismissal.repeat.endsWith(`:${key}`)
    : dismissal.fingerprint === fingerprint;
}

/** The `repeatKey` of the row's finding with this fingerprint. Undefined if the row is gone or erased. */
function keyIn(row: Row | undefined, fingerprint: string): string | undefined {
  const finding = row && standingIn(row).find((each) => fingerprintOf(each) === fingerprint);
  return finding && repeatKey(withJob(row), finding);
}

/**
 * Whether a dismissed finding is this one in other words. A stored row may hold a check's former
 * wording, or a check's finding that is now a doubt for the reviewer. So check, quote and ask are
 * compared.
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

/** A cache of the row that each dismissal is about. It empties when the file of dismissals is read again. */
const dismissedRows = new WeakMap<Dismissal, Row | undefined>();

/**
 * The dismissals that cover this finding: its own, and those of its repeats. A stored dismissal with
 * no `repeat` key gets one from its row. If that row is gone, it covers every finding with its
 * fingerprint.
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
