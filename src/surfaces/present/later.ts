// How every surface words a later outcome: what became of a job or a promise.
import { isLaterOutcome, type Row } from "../../ledger/row.ts";

export const LATER = "Later outcome";

/** What to call one with no finding. Its stored status, `clean` or `skipped`, would speak of a review. */
export function laterStatusOf(row: Row): "unchecked" | "recovered" | undefined {
  if (!isLaterOutcome(row) || row.findings.length > 0) return undefined;
  return row.status === "clean" ? "recovered" : "unchecked";
}

const UNCHECKED = new Map([
  ["files", "whether the job wrote its files"],
  ["delivered", "whether its report reached anyone"],
]);

/** Sentences on what the row's other fields say. */
export const laterNotes = ({ recovers, hostAlerted, unchecked = [] }: Row): string[] =>
  [
    recovers ? "The job works again." : "",
    hostAlerted ? "OpenClaw has sent an alert of its own about this." : "",
    unchecked.length > 0
      ? `It could not be checked ${unchecked.map((each) => UNCHECKED.get(each) ?? each).join(", or ")}. That is not a pass.`
      : "",
  ].filter(Boolean);

/** The rows that it leads back to. */
export const leadsOf = ({ about, recovers }: Row): { label: string; runId: string }[] => [
  ...(about ? [{ label: "The turn that it concerns", runId: about }] : []),
  ...(recovers ? [{ label: "The earlier fault", runId: recovers }] : []),
];
