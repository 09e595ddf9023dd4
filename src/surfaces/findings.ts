import {
  appendDismissal,
  type Dismissal,
  type Dismissals,
  readDismissals,
} from "../ledger/dismissals.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { Finding, Row } from "../ledger/row.ts";
import { fingerprintOf } from "../ledger/same-finding.ts";

/** A shorter piece of a run id would match by chance. */
const MIN_PART_CHARS = 4;
/** Past this many rows, a piece of an id that has matched once counts as unique. */
const UNIQUE_AMONG_ROWS = 10_000;

/** A turn's row may be written after that of the next turn, if its review takes long. */
const REVIEW_LAG_MS = 3_600_000;

export type ShownFinding = Finding & { dismissed?: Pick<Dismissal, "as" | "note" | "ts"> };
export interface ShownRow extends Row {
  findings: ShownFinding[];
  /** The later turn that answered this one's note or follow-up. */
  answeredBy?: { runId: string; recheck?: string };
}

/** The request is well formed, but names no single row or finding. */
export class NoMatch extends Error {}

/** For readers that must answer anyway. The status names the problem. */
export const dismissalsOrNone = (dir: string): Promise<Dismissals> =>
  readDismissals(dir).catch(() => new Map());

export function withDismissals(row: Row, dismissals: Dismissals): ShownRow {
  const findings = row.findings.map((finding) => {
    const found = dismissals.get(finding.id);
    if (!found) return finding;
    return { ...finding, dismissed: { as: found.as, note: found.note, ts: found.ts } };
  });
  return { ...row, findings };
}

/** A row as the views of a single turn show it. */
export async function inFull(ledger: Ledger, row: Row): Promise<ShownRow> {
  const shown = withDismissals(row, await dismissalsOrNone(ledger.dir));
  if (!row.corrections?.some((way) => way === "note" || way === "follow-up")) return shown;
  const sessionKey = row.trigger === "cron" ? undefined : row.sessionKey;
  const since = Date.parse(row.ts) - REVIEW_LAG_MS;
  await ledger.scan({ sessionKey, since }, ({ row: { corrects, parentRunId, recheck } }) => {
    if (corrects === row.parentRunId) shown.answeredBy = { runId: parentRunId, recheck };
    return !shown.answeredBy;
  });
  return shown;
}

/** The row of a run id, of its start or end, or of a finding id. */
export async function findRow(ledger: Ledger, id: string): Promise<Row> {
  const exact = await ledger.byRunId(id);
  if (exact) return exact;
  const isPartOf = (runId: string) =>
    id.length >= MIN_PART_CHARS && (runId.startsWith(id) || runId.endsWith(id));
  const matches: Row[] = [];
  let visited = 0;
  await ledger.scan({}, ({ row }) => {
    if (isPartOf(row.parentRunId) || row.findings.some((each) => each.id === id)) matches.push(row);
    return matches.length < (++visited < UNIQUE_AMONG_ROWS ? 2 : 1);
  });
  const [row, other] = matches;
  if (!row) throw new NoMatch(`No run or finding has the id ${id}.`);
  if (!other) return row;
  throw new NoMatch(
    `${id} fits several runs, such as ${row.parentRunId} and ${other.parentRunId}.`,
  );
}

export interface DismissRequest {
  findingId: string;
  /** Null takes a dismissal back. */
  as: Dismissal["as"] | null;
  note?: string;
}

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
  await appendDismissal(ledger.dir, { ...record, fingerprint: fingerprintOf(finding) });
  return { ...record, claim: finding.claim };
}
