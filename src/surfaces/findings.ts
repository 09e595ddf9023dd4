import { type Story, storyOf } from "../digest/story.ts";
import {
  appendDismissal,
  type Dismissal,
  type Dismissals,
  readDismissals,
} from "../ledger/dismissals.ts";
import { readEvidence } from "../ledger/evidence.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { Finding, Row, TypedIn } from "../ledger/row.ts";
import { fingerprintOf, repeatKey } from "../ledger/same-finding.ts";
import type { Setting } from "./setting.ts";

export type ShownFinding = Finding & { dismissed?: Pick<Dismissal, "as" | "note" | "ts"> };
export interface ShownRow extends Row {
  findings: ShownFinding[];
  /** The later turn that answered this one's note or follow-up. */
  answeredBy?: { runId: string; recheck?: string };
  /** From the kept record of a turn with findings. */
  story?: Story;
  /** The conversation in the Control UI. */
  link?: string;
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
export async function inFull(
  { ledger, setting }: { ledger: Ledger; setting?: Setting },
  row: Row,
): Promise<ShownRow> {
  const shown = withDismissals(row, await dismissalsOrNone(ledger.dir));
  shown.link = setting?.linkTo(row.sessionKey);
  const evidence = row.forgotten ? undefined : readEvidence(ledger.dir, row.parentRunId);
  if (evidence) shown.story = storyOf(evidence);
  const [answer] = row.corrections
    ? await ledger.feed({ corrects: row.parentRunId, limit: 1 })
    : [];
  if (answer) shown.answeredBy = { runId: answer.parentRunId, recheck: answer.recheck };
  return shown;
}

/** The row of a run id, of its start or end, or of a finding id. */
export async function findRow(ledger: Ledger, id: string): Promise<Row> {
  const [row, other] = await ledger.query("find", id);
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
  typedIn?: TypedIn;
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
  const keys = { fingerprint: fingerprintOf(finding), repeat: repeatKey(row, finding) };
  await appendDismissal(ledger.dir, { ...record, ...keys });
  return { ...record, claim: finding.claim };
}
