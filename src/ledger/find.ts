import type { Ledger } from "./ledger.ts";
import type { Row } from "./row.ts";

/** The request is well formed, but names no single row, finding, session or agent. */
export class NoMatch extends Error {}

/** The row of a run id, of its start or end, or of a finding id. Throws `NoMatch` unless exactly one fits. */
export async function findRow(ledger: Ledger, id: string): Promise<Row> {
  const [row, other] = await ledger.query("find", id);
  if (!row) throw new NoMatch(`No run or finding has the id ${id}.`);
  if (!other) return row;
  throw new NoMatch(
    `${id} fits several runs, such as ${row.parentRunId} and ${other.parentRunId}.`,
  );
}
