import { isLaterOutcome, type Row } from "../../ledger/row.ts";

const SHOWN = "review reviewer triageModel rules rulesFrom disabledChecks correct holdFor".split(
  " ",
);

/** The policy that applied to a turn: whose it is, then each setting by its name. Empty if the row has none. */
export function policyLines(row: Row): string[] {
  const { policy } = row;
  if (!policy) return [];
  const { agent, job } = policy;
  const whose = [agent && `agent ${agent}`, job && `job ${job}`].filter(Boolean).join(" and ");
  return [
    whose ? `For ${whose}` : "The top level's",
    ...(isLaterOutcome(row) ? ["disabledChecks", "correct"] : SHOWN)
      .filter((key) => policy[key])
      .map((key) => `${key}: ${[policy[key]].flat().join(", ")}`),
  ];
}
