import { causeIn, type FailureCause } from "../ledger/failure-cause.ts";
import type { Row } from "../ledger/row.ts";
import { agentOf } from "../sessions.ts";
import { ago } from "./present/figures.ts";
import { failureOf } from "./present/rows.ts";
import { clip } from "./present/text.ts";
import { type Problem, problem, setEntryCommand, shellWord } from "./problem.ts";

/** A provider may send a whole page, which must not crowd out the advice. */
const MAX_ERROR_COLUMNS = 300;

/**
 * Puts one question to the reviewer's model. `models status` would show nothing, since a failed review
 * leaves no mark on the key, and its `--probe` needs the gateway stopped.
 */
function askModel({ agentId, sessionKey, model }: Row): string {
  const option = (name: string, value?: string) => (value ? ` --${name} ${shellWord(value)}` : "");
  return `openclaw infer model run${option("agent", agentId ?? agentOf(sessionKey))}${option("model", model)} --prompt Hello`;
}

/** What to do about a failure, and the command that mends or shows it. */
function explain({ code, seconds = 0 }: FailureCause, row: Row): [advice: string, fix: string] {
  const thenAsk = (advice: string): [string, string] => [
    `${advice} You can test whether the model answers now.`,
    askModel(row),
  ];
  switch (code) {
    case "timeout":
      return [
        "Give reviews more time.",
        setEntryCommand("config.triageTimeoutSeconds", Math.max(120, 2 * seconds)),
      ];
    case "credentials":
      return [
        "The provider refused the credentials of the reviewer's model. Renew its key or sign in again.",
        "openclaw configure --section model",
      ];
    case "no-verdict":
      return ["If that goes on, set triageModel to a stronger model.", "openclaw models list"];
    case "balance":
      return thenAsk("The account's quota or balance is used up. Top it up, or set triageModel.");
    case "rate-limit":
      return thenAsk(
        "The provider is limiting requests. Wait, lower maxSpawnsPerHour, or set triageModel.",
      );
    case "outage":
      return thenAsk(
        "The provider has trouble on its side. Wait, or set triageModel to another provider's model.",
      );
    case "other":
      return thenAsk("Check the reviewer's model.");
  }
}

export function reviewFailed(row: Row, now: number): Problem {
  const [advice, fix] = explain(row.errorCause ?? causeIn(row.error ?? ""), row);
  const by = row.model ? `, by ${row.model},` : "";
  const failure = clip(failureOf(row), MAX_ERROR_COLUMNS).replace(/\.?$/, ".");
  const cause = `The last review${by} failed ${ago(row.ts, now)}: ${failure} ${advice} The next review that succeeds clears this.`;
  return problem("review-failed", cause, fix);
}
