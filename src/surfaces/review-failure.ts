import type { Row } from "../ledger/row.ts";
import { ago } from "./present/figures.ts";
import { failureOf } from "./present/rows.ts";
import { type Problem, problem, setEntryCommand } from "./problem.ts";

const MODELS = "openclaw models status";

/** What an error most likely means, and the command that mends or shows it. */
function explain(error: string): [advice: string, fix: string] {
  const seconds = /timed out after (\d+)/.exec(error)?.[1];
  if (seconds) {
    return [
      "Give reviews more time.",
      setEntryCommand("config.triageTimeoutSeconds", Math.max(120, 2 * Number(seconds))),
    ];
  }
  if (/\b40[13]\b|unauthori[sz]ed|authenticat|api.?key|credential/i.test(error)) {
    return [
      "The provider refused the credentials of the reviewer's model. Renew its key or sign in again.",
      "openclaw configure --section model",
    ];
  }
  if (/\b4(?:02|29)\b|rate.?limit|quota|billing|credit/i.test(error)) {
    return [
      "The provider's limit or balance is used up. Wait, top it up, or set triageModel.",
      MODELS,
    ];
  }
  return ["Check the reviewer's model.", MODELS];
}

export function reviewFailed(row: Row, now: number): Problem {
  const [advice, fix] = explain(row.error ?? "");
  const by = row.model ? `, by ${row.model},` : "";
  const cause = `The last review${by} failed ${ago(row.ts, now)}: ${failureOf(row).replace(/\.?$/, ".")} ${advice} The next review that succeeds clears this.`;
  return problem("review-failed", cause, fix);
}
