import type { Ledger } from "./ledger.ts";
import { MIN_PART_CHARS, type Row } from "./row.ts";

/** The request is well formed, but names no single row, finding, session or agent. */
export class NoMatch extends Error {}

/** Whether an id is this run's, or its start or end. */
export const namesRun = (id: string, runId: string): boolean =>
  id === runId || (id.length >= MIN_PART_CHARS && (runId.startsWith(id) || runId.endsWith(id)));

/** The row of a run id, of its start or end, or of a finding id. Throws `NoMatch` unless exactly one fits. */
export async function findRow(ledger: Ledger, id: string): Promise<Row> {
  const [row, other] = await ledger.query("find", id);
  if (!row) throw new NoMatch(`No run or finding has the id ${id}.`);
  if (!other) return row;
  throw new NoMatch(
    `${id} fits several runs, such as ${row.parentRunId} and ${other.parentRunId}.`,
  );
}
