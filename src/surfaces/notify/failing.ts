// The agents and jobs whose reviews keep failing. Each may have a model or a key of its own, so another's success hides nothing.
import { causeIn } from "../../ledger/failure-cause.ts";
import type { Ledger } from "../../ledger/ledger.ts";
import type { Row } from "../../ledger/row.ts";
import type { Outage } from "./memory.ts";

const FAILURES_IN_A_ROW = 3;
/** How many rows one search reads. */
const MAX_ROWS = 50;
export const TRIED = { isTurn: true, isTried: true };

type Reviewed = NonNullable<Outage["of"]>;

export const causeOfRow = (row: Row) => (row.errorCause ?? causeIn(row.error ?? "")).code;

/** A job counts apart from its agent only if it has a policy. */
export const reviewedIn = ({ agentId, job, policy, model }: Row): Reviewed => ({
  agentId,
  job: policy?.job && job?.id,
  model,
});

/** The latest rows for which a model was asked, newest first. */
export async function latestTries(ledger: Ledger, { agentId, job }: Reviewed): Promise<Row[]> {
  const rows = await ledger.feed({ having: TRIED, agentId, job, limit: MAX_ROWS });
  return rows.filter((row) => reviewedIn(row).job === job).slice(0, FAILURES_IN_A_ROW);
}

/** Of each, the last failure since a time. One failure is enough if waiting cannot mend it, or the breaker has opened. */
export async function lastingFailures(ledger: Ledger, since: number, isBreakerClosed: boolean) {
  const having = { ...TRIED, hasFailed: true };
  const failed = (await ledger.feed({ having, since, limit: MAX_ROWS })).map(reviewedIn);
  const lasting: Row[] = [];
  for (const [each] of Map.groupBy(failed, ({ agentId, job }) => `${agentId} ${job}`).values()) {
    const tries = await latestTries(ledger, each!);
    const [last] = tries;
    if (last?.error === undefined) continue;
    const isRepeated = tries.filter(({ error }) => error).length === FAILURES_IN_A_ROW;
    if (isRepeated || !isBreakerClosed || /credentials|balance/.test(causeOfRow(last)))
      lasting.push(last);
  }
  return lasting;
}
